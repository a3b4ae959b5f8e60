"""The builder's form: the sheet's own fields, and a list of rows for each kind of entry."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Literal

from django import forms
from django.http import QueryDict
from pydantic import ValidationError

from characters.sheets.fields import (
    KINDS,
    REACHES,
    SUITS,
    ListField,
    choice,
    filled_in,
    listed,
    number,
    rows_of,
    values_of,
)
from characters.sheets.reviews import Place
from characters.sheets.won_stunts import WonStunt
from plumbing.json_limits import bounded
from plumbing.pages import LineField, NumberField, ProseField
from plumbing.problems import Invalid
from saga import sheet as limits
from saga.abilities import HIGHEST_SCORE, Ability
from saga.building import explaining
from saga.building.explaining import Line
from saga.effects.uses import RuleSet
from saga.sheet import Frame, Sheet, Wealth
from saga.values import LONGEST_PHRASE, complaint, dump, from_json, load


class SheetForm(forms.Form):
    name = LineField()
    real_name = LineField(max_length=LONGEST_PHRASE, required=False)
    calling = LineField(max_length=LONGEST_PHRASE, required=False)
    wealth = forms.ChoiceField(choices=[(level.value, level.value) for level in Wealth])
    strength = number(0, HIGHEST_SCORE)
    agility = number(0, HIGHEST_SCORE)
    intellect = number(0, HIGHEST_SCORE)
    willpower = number(0, HIGHEST_SCORE)
    edge = number(0, limits.HIGHEST_EDGE)
    hand_size = number(1, limits.LARGEST_HAND, "By Edge", required=False)
    health = number(1, limits.MOST_HEALTH, "By Edge", required=False)
    hindrances = ListField(help_text="One may name its trigger, as in Susceptible (Fire).")
    failed_stunts = ListField()
    description = ProseField()
    notes = ProseField(help_text="Only the GMs and this hero's player see these.")

    def has_folded_errors(self) -> bool:
        """Says whether a field that the page folds away is wrong, so that the page opens the fold."""
        return any(map(self.has_error, ("hand_size", "health", "failed_stunts")))


class _EntryForm(forms.Form):
    """One row of a list. Its main fields are always in view, and the rest are folded away under a label."""

    main_names: tuple[str, ...]
    fold_label: str
    does: Sequence[Line] = ()

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.main_names]

    def folded_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in (*self.main_names, "DELETE")]


class SkillForm(_EntryForm):
    main_names = ("name", "level")
    fold_label = "Suit, second trump"

    name = listed("skills")
    level = forms.ChoiceField(
        label="Class",
        initial="skilled",
        choices=[("skilled", "Skilled"), ("master", "Master class"), ("world", "World class")],
    )
    second_trump = choice("Master's second trump", SUITS, "None")
    suit = choice("Ability", SUITS)


class PowerForm(_EntryForm):
    main_names = ("name", "intensity", "bonus")
    fold_label = "Stunts, limits, more"
    stunts_to_pick: Sequence[Line] = ()
    limits_to_pick = explaining.LIMITS_TO_PICK

    name = listed("powers")
    intensity = number(0, limits.HIGHEST_INTENSITY, required=False)
    bonus = number(-limits.HIGHEST_INTENSITY, limits.HIGHEST_INTENSITY, required=False, label="Or bonus (+)")
    stunts = ListField(help_text="Also what a Resistance names, or the ability that a boost raises.")
    limits = ListField()
    works_as = listed("powers", required=False, help_text="The catalogue power that it imitates, if any.")
    suit = choice("Trump suit", SUITS)
    kind = choice("Damage", KINDS)
    reach = choice("Reach", REACHES)
    area = forms.BooleanField(required=False, label="Covers an area, or can't be avoided")


class GearForm(PowerForm):
    name = LineField()
    complex = forms.BooleanField(required=False, label="Complex: counts as a power (C2)")


class SlotForm(PowerForm):
    intensity = number(0, limits.HIGHEST_INTENSITY, "Suit's", required=False)


class SuitForm(forms.Form):
    """P4: a suit's row. Each has a list of its own, for what is in its slots."""

    name = LineField()
    intensity = number(0, limits.HIGHEST_INTENSITY)
    frame = forms.ChoiceField(
        label="It is a", initial="battlesuit", choices=[(each.value, each.capitalize()) for each in Frame]
    )
    trigger = LineField(max_length=LONGEST_PHRASE, required=False, label="Shut down by")

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.slots = rows_of(SlotForm, limits.MOST_SLOTTED)(
            self.data if self.is_bound else None,
            prefix=f"{self.prefix}-powers",
            initial=self.initial.get("powers"),
        )

    def has_changed(self) -> bool:
        return super().has_changed() or (self.is_bound and self.slots.has_changed())

    def clean(self) -> dict[str, Any]:
        if not self.slots.is_valid():
            raise forms.ValidationError(
                " ".join(self.slots.non_form_errors()) or "A slot needs putting right."
            )
        return self.cleaned_data | {"powers": list(filter(None, map(filled_in, self.slots)))}


_LISTS = {
    "skills": rows_of(SkillForm, limits.MOST_ENTRIES),
    "powers": rows_of(PowerForm, limits.MOST_ENTRIES),
    "equipment": rows_of(GearForm, limits.MOST_ENTRIES),
    "battlesuits": rows_of(SuitForm, limits.MOST_SUITS),
}


def _in_use(rows: Any) -> list[Any]:
    """Returns the rows of a valid list that are neither empty nor removed."""
    return [row for row in rows if not row.is_bound or filled_in(row)]


class Builder:
    """The builder's forms, read together as one sheet.

    `sheet` is None until what was sent makes one; the reasons are then at their fields.
    """

    def __init__(self, sent: QueryDict | None, start: Sheet) -> None:
        self._start = dump(start)
        self.form = SheetForm(sent, initial=self._start | self._start["abilities"])
        self.lists = {
            name: rows(sent, prefix=name, initial=None if sent else self._start[name])
            for name, rows in _LISTS.items()
        }
        self.sheet = self._read() if sent else start

    def _read(self) -> Sheet | None:
        if not all([self.form.is_valid(), *(rows.is_valid() for rows in self.lists.values())]):
            return None
        document = dict(self.form.cleaned_data, letters=self._start["letters"])
        document["abilities"] = {ability.value: document.pop(ability.value) for ability in Ability}
        document |= {name: list(filter(None, map(filled_in, rows))) for name, rows in self.lists.items()}
        try:
            return load(Sheet, document)
        except ValidationError as error:  # The one rule that spans fields is about Edge.
            self.form.add_error("edge", complaint(error.errors()[0]))
            return None

    def suit_rows(self) -> list[SuitForm]:
        """Returns the rows that the sheet's suits came from, in order."""
        return _in_use(self.lists["battlesuits"])

    def explain(self, sheet: Sheet, rule_set: RuleSet, won: Sequence[WonStunt] = ()) -> list[_EntryForm]:
        """Tells each row what its entry does, and returns those rows. `sheet` is the one that they make."""
        skills = list(zip(_in_use(self.lists["skills"]), sheet.skills, strict=False))
        powers = [
            *zip(_in_use(self.lists["powers"]), sheet.powers, strict=False),
            *zip(_in_use(self.lists["equipment"]), sheet.equipment, strict=False),
        ]
        for row, suit in zip(self.suit_rows(), sheet.battlesuits, strict=False):
            powers += zip(_in_use(row.slots), suit.working(), strict=False)
        for row, skill in skills:
            row.does = explaining.of_skill(skill, rule_set)
        for row, power in powers:
            row.does = explaining.of_power(sheet, power, rule_set)
            its_own = [each.stunt for each in won if each.power == power.name]
            row.stunts_to_pick = explaining.stunts_to_pick(sheet, power, rule_set, its_own)
        return [row for row, _ in (*skills, *powers)]

    def _forms(self) -> Iterator[forms.Form]:
        yield self.form
        for rows in self.lists.values():
            for row in rows:
                if not row["DELETE"].value():
                    yield row
                    yield from (slot for slot in getattr(row, "slots", ()) if not slot["DELETE"].value())

    def field_errors(self) -> dict[str, list[str]]:
        """Returns each field's errors, by the id of its control."""
        return {
            field.auto_id: list(map(str, field.errors))
            for form in self._forms()
            for field in form
            if field.errors
        }

    def list_errors(self) -> list[str]:
        return [
            f"{name.capitalize()}: {error}"
            for name, rows in self.lists.items()
            for error in rows.non_form_errors()
        ]


class PlaceForm(forms.Form):
    """The builder's hidden fields: what the page began from, which window it is, and who wins a clash."""

    draft = NumberField()
    version = NumberField()
    based_on = NumberField()
    began = forms.CharField(required=False, strip=False)
    window = NumberField()
    prefer = forms.ChoiceField(choices=[("mine", "Keep mine"), ("theirs", "Take theirs")])

    def clean_began(self) -> Sheet | None:
        document = self.cleaned_data["began"]
        try:
            return from_json(Sheet, bounded(document.encode())) if document else None
        except ValidationError as error:
            raise forms.ValidationError("This isn't a sheet.") from error

    @cached_property
    def _sent(self) -> dict[str, Any]:
        return values_of(self)

    def place(self) -> Place:
        sent = self._sent
        if self.has_error("began"):
            raise Invalid("This form is damaged. Open the page again.")
        return Place(sent["draft"], sent["version"] or 0, sent["based_on"], sent["began"])

    def window_name(self) -> str:
        return str(self._sent["window"] or "")

    def preference(self) -> Literal["mine", "theirs"] | None:
        return "mine" if "overwrite" in self.data else self._sent["prefer"]
