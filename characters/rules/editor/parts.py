"""An entry as a tree of forms, one for each use, outcome and rule.

A part keeps its id from one round trip to the next, so what was typed in it stays with it.
"""

import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from django import forms
from django.utils.datastructures import MultiValueDict

from characters.rules.editor import fields, labels
from characters.rules.editor.fields import ROOT, Menus, Ticks
from characters.sheets.fields import ListField
from plumbing.edits import mark
from plumbing.problems import Invalid
from saga.building.house_definitions import DefinedEntry
from saga.catalogue.checks import MOST_PARTS_IN_AN_ENTRY
from saga.effects.vocabulary import MOST_PARTS
from saga.values import dump, load

_ROOT_ID = "entry"
_NEW = "n"
"""Begins the id of a part that was added. A stored part's id is a hash of what it says."""
_SLOT = re.compile(r"([a-z0-9]{1,12})\.([a-z_]{1,30})\.([A-Za-z]{1,30})\.([a-z0-9]{1,12})")


class Slot(NamedTuple):
    """Where a part is, and its kind."""

    parent: str
    field: str
    kind: str
    id: str


class Draft:
    """An entry that is being edited: which parts it has, and what their fields hold."""

    def __init__(self, menus: Menus, slots: list[Slot], typed: "MultiValueDict[str, str]") -> None:
        self.menus, self.slots, self.typed = menus, slots, typed
        self.focus = ""
        """The id of the part, or the list, that has just changed."""

    @classmethod
    def of(cls, entry: DefinedEntry, menus: Menus) -> "Draft":
        draft, plain = cls(menus, [], MultiValueDict()), dump(entry)
        draft._take_in(ROOT, _ROOT_ID, plain.pop("definition") | plain)
        return draft

    @classmethod
    def sent(cls, shape: str, typed: "MultiValueDict[str, str]", menus: Menus) -> "Draft":
        return cls(menus, _slots_in(shape, menus), typed)

    @property
    def shape(self) -> str:
        return "-".join(".".join(slot) for slot in self.slots)

    def _take_in(self, kind: str, part_id: str, plain: dict[str, Any]) -> None:
        lists = self.menus.lists(kind)
        self._fill(part_id, {name: held for name, held in plain.items() if name not in lists})
        for name, kinds in lists.items():
            for place, part in enumerate(plain[name]):
                its_kind = next(each for each in kinds if fields.tags_of(each).items() <= part.items())
                slot = Slot(part_id, name, its_kind, mark((part_id, name, place, part))[:6])
                self.slots.append(slot)
                self._take_in(its_kind, slot.id, part)

    def _fill(self, part_id: str, plain: dict[str, Any]) -> None:
        for name, held in plain.items():
            texts = held if isinstance(held, list) else [] if held is None or held is False else [str(held)]
            self.typed.setlist(f"{part_id}-{name}", texts)

    def reshape(self, shape: str) -> bool:
        """Takes the parts that an earlier visit left it with, unless one has changed. Says if it did."""
        slots = _slots_in(shape, self.menus)
        added = set(slots) - set(self.slots)
        if not all(slot.id.startswith(_NEW) for slot in added):
            return False
        self.slots = slots
        for slot in added:
            self._fill(slot.id, self.menus.defaults(slot.kind))
        return True

    def add(self, place: str) -> None:
        """Adds to a list, which is named as `part-field`, a part of the kind that its menu shows."""
        parent, _, field = place.partition("-")
        kinds = _kinds_for(parent, field, self.slots, self.menus)
        kind = self.typed.get(f"{place}-kind") or kinds[0]
        if kind not in kinds:
            raise _damaged()
        if len(self.within(parent, field)) >= MOST_PARTS:
            raise Invalid(f"One list has at most {MOST_PARTS} parts.")
        if len(self.slots) >= MOST_PARTS_IN_AN_ENTRY:
            raise Invalid(f"An entry has at most {MOST_PARTS_IN_AN_ENTRY} uses, outcomes and rules in all.")
        slot = Slot(parent, field, kind, _NEW + secrets.token_hex(3))
        self.slots.append(slot)
        self._fill(slot.id, self.menus.defaults(kind))
        self.focus = slot.id

    def remove(self, part_id: str) -> None:
        gone = {part_id}
        for slot in self.slots:  # A part comes after its parent.
            if slot.parent in gone:
                gone.add(slot.id)
            if slot.id == part_id:
                self.focus = f"{slot.parent}-{slot.field}"
        self.slots = [slot for slot in self.slots if slot.id not in gone]

    def within(self, parent: str, field: str) -> list[Slot]:
        return [slot for slot in self.slots if (slot.parent, slot.field) == (parent, field)]

    def root(self) -> "Part":
        return Part(self, ROOT, _ROOT_ID)


def _damaged() -> Invalid:
    return Invalid("This form is damaged. Open the page again.")


def _kinds_for(parent: str, field: str, slots: list[Slot], menus: Menus) -> list[str]:
    kinds = {_ROOT_ID: ROOT} | {slot.id: slot.kind for slot in slots}
    if parent not in kinds or field not in menus.lists(kinds[parent]):
        raise _damaged()
    return menus.lists(kinds[parent])[field]


def _slots_in(shape: str, menus: Menus) -> list[Slot]:
    slots: list[Slot] = []
    for text in shape.split("-") if shape else ():
        match = _SLOT.fullmatch(text)
        if not match or len(slots) >= MOST_PARTS_IN_AN_ENTRY:
            raise _damaged()
        slot = Slot(*match.groups())
        is_taken = slot.id == _ROOT_ID or any(slot.id == each.id for each in slots)
        if is_taken or slot.kind not in _kinds_for(slot.parent, slot.field, slots, menus):
            raise _damaged()
        slots.append(slot)
        if sum(1 for each in slots if each[:2] == slot[:2]) > MOST_PARTS:
            raise _damaged()
    return slots


class TickList(NamedTuple):
    """A field of checkboxes, folded under what is ticked."""

    field: forms.BoundField
    ticked: str


class Group(NamedTuple):
    """Some of a part's fields and lists, sorted by how they are laid out."""

    fields: list[forms.BoundField]
    tick_lists: list[TickList]
    lists: list["PartList"]


class PartList:
    def __init__(self, draft: Draft, parent: "Part", name: str, kinds: list[str]) -> None:
        self.name, self.id = name, f"{parent.id}-{name}"
        self.label = labels.of_field(parent.kind, name)
        self.noun = {"uses": "use", "rules": "rule"}.get(name, "outcome")
        self.add_label = f"Add an {self.noun}" if self.noun == "outcome" else f"Add a {self.noun}"
        self.menu = [(kind, labels.of_part(kind)) for kind in kinds] if len(kinds) > 1 else []
        self.chosen = draft.typed.get(f"{self.id}-kind", "Impose")
        self.has_focus = draft.focus == self.id
        self.parts = [
            Part(draft, slot.kind, slot.id, self._heading(slot.kind, place))
            for place, slot in enumerate(draft.within(parent.id, name), 1)
        ]

    def _heading(self, kind: str, place: int) -> str:
        """Uses and rules have the numbers by which a refusal names them."""
        numbered = {"use": f"Use {place}", "rule": f"Rule {place}: {labels.of_part(kind)}"}
        return numbered.get(self.noun) or labels.of_part(kind)


class Part:
    def __init__(self, draft: Draft, kind: str, part_id: str, heading: str = "") -> None:
        self.kind, self.id, self.heading, self.has_focus = kind, part_id, heading, draft.focus == part_id
        self.noun = "use" if kind == "Use" else "outcome" if "outcome" in fields.tags_of(kind) else "rule"
        self.help = "" if kind in (ROOT, "Use") else labels.help_for_part(kind, fields.docstring_of(kind))
        self._section, self._defaults = draft.menus.section, draft.menus.defaults(kind)
        prefix = f"{part_id}-"
        shown = {
            key.removeprefix(prefix): held for key, held in draft.typed.lists() if key.startswith(prefix)
        }
        self.form = forms.Form(draft.typed, prefix=part_id, use_required_attribute=False)
        self.form.fields = draft.menus.fields(kind, shown)
        for name, field in self.form.fields.items():
            if isinstance(field, ListField):
                draft.typed[prefix + name] = "\n".join(shown.get(name, ()))
        self.lists = [PartList(draft, self, name, kinds) for name, kinds in draft.menus.lists(kind).items()]

    def _everything(self) -> Iterator["Part"]:
        yield self
        for part in (part for each in self.lists for part in each.parts):
            yield from part._everything()

    def _plain(self) -> dict[str, Any]:
        given = {name: held for name, held in self.form.cleaned_data.items() if held not in ("", None)}
        parts = {each.name: [part._plain() for part in each.parts] for each in self.lists}
        return fields.tags_of(self.kind) | given | parts

    def entry(self) -> DefinedEntry | None:
        """What the whole tree says, or None if one of its fields has an error."""
        if not all(part.form.is_valid() for part in self._everything()):
            return None
        plain = self._plain() | {"section": self._section}
        beside = {name: plain.pop(name) for name in ("suit", "works_as") if name in plain}
        return load(DefinedEntry, {"definition": plain} | beside)

    def _is_folded(self, field: forms.BoundField) -> bool:
        with suppress(forms.ValidationError):
            unset = field.field.clean(field.data) in ("", None, [], self._defaults.get(field.name))
            return unset and labels.is_folded(self.kind, field.name)
        return False

    def _group(self, *, folded: bool) -> Group:
        here = [field for field in self.form if self._is_folded(field) == folded]
        return Group(
            fields=[field for field in here if not isinstance(field.field, Ticks)],
            tick_lists=[_tick_list(field) for field in here if isinstance(field.field, Ticks)],
            lists=[
                each
                for each in self.lists
                if folded == (labels.is_folded(self.kind, each.name) and not (each.parts or each.has_focus))
            ],
        )

    def in_sight(self) -> Group:
        return self._group(folded=False)

    def more(self) -> Group | None:
        group = self._group(folded=True)
        return group if any(group) else None


def _tick_list(field: forms.BoundField) -> TickList:
    offered: Any = getattr(field.field, "choices", ())
    return TickList(field, "; ".join(label for key, label in offered if key in field.data))
