"""Lists a sheet's entries, each with what has become of it in play and the plays that it gives."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from combat.peek.records import AbilityInPlay, EffectInWords, EntryInPlay, PlayOnSheet, SectionInPlay
from saga.abilities import Ability
from saga.building import explaining
from saga.effects.uses import RuleSet
from saga.in_play import altering
from saga.in_play.bearer import Bearer
from saga.sheet import Power, Sheet, Skill, SkillClass


def _worded(lines: Iterable[explaining.Line]) -> tuple[EffectInWords, ...]:
    return tuple(EffectInWords(label=each.label, text=each.text) for each in lines)


@dataclass(frozen=True)
class Entries:
    written: Sheet
    bearer: Bearer | None
    """Whoever has the sheet at the table. None for a viewer who may not know how it has changed."""
    rule_set: RuleSet
    plays: Sequence[PlayOnSheet] = ()

    @property
    def present(self) -> Sheet:
        return self.bearer.sheet if self.bearer else self.written

    def abilities(self) -> tuple[AbilityInPlay, ...]:
        return tuple(map(self._ability, Ability))

    def sections(self) -> tuple[SectionInPlay, ...]:
        written, present = self.written, self.present
        suits = zip(written.battlesuits, present.battlesuits, strict=True)
        found = [
            ("Powers", self._powers(written.powers, present.powers)),
            *((own.name, self._powers(own.working(), now.working())) for own, now in suits),
            ("Equipment", self._powers(written.equipment, present.equipment)),
            ("Skills", map(self._skill, present.skills)),
            ("Hindrances", map(self._hindrance, present.hindrances)),
        ]
        sections = (SectionInPlay(title=title, entries=tuple(entries)) for title, entries in found)
        return tuple(each for each in sections if each.entries)

    def _ability(self, ability: Ability) -> AbilityInPlay:
        usual = self.written.abilities.of(ability)
        plain = [each for each in self.plays if each.do in ("action", "roll") and not each.skill]
        answers = [each for each in self.plays if each.do == "answer"]  # A skill that helps is always used.
        return AbilityInPlay(
            ability=ability,
            score=self.bearer.score(ability) if self.bearer else usual,
            usual=usual,
            letter=self.written.letter(ability),
            play=next((each for each in plain + answers if each.using == ability.label), None),
        )

    def _powers(self, written: Sequence[Power], present: Sequence[Power]) -> Iterator[EntryInPlay]:
        for power in present:
            yield EntryInPlay(
                name=power.name,
                rating=power.rating,
                suit=None if power.intensity is None else power.ability,
                change=self._change(power, written),
                does=_worded(explaining.of_power(self.present, power, self.rule_set)),
                plays=self._plays_with(power.name),
            )
        left = {each.name for each in present}
        for power in (each for each in written if each.name not in left):
            cause = altering.suppression(self.bearer, power.name) if self.bearer else None
            change = cause.label if cause else ""
            yield EntryInPlay(name=power.name, rating=power.rating, change=change, working=False)

    def _change(self, power: Power, written: Sequence[Power]) -> str:
        usual = [each.rating for each in written if each.name == power.name]
        if not usual:
            return "for now"
        if power.rating not in usual:
            return f"usually {usual[0]}"
        return "on" if self.bearer and power.name in self.bearer.powers_in_use else ""

    def _skill(self, skill: Skill) -> EntryInPlay:
        return EntryInPlay(
            name=skill.name,
            rating="" if skill.level is SkillClass.SKILLED else f"({skill.level} class)",
            suit=skill.ability,
            does=_worded(explaining.of_skill(skill, self.rule_set)),
            plays=self._plays_with(skill.name),
        )

    def _hindrance(self, line: str) -> EntryInPlay:
        return EntryInPlay(
            name=line,
            change="bites now" if self.bearer and line in self.bearer.biting else "",
            does=_worded(explaining.of_hindrance(self.present, line)),
        )

    def _plays_with(self, name: str) -> tuple[PlayOnSheet, ...]:
        found = (each for each in self.plays if name in (each.use, each.using, each.gear, each.skill))
        return tuple(sorted(found, key=lambda each: _unlikeliness(each, name)))


def _unlikeliness(play: PlayOnSheet, entry: str) -> int:
    """Ranks an entry's plays. Its own use beats a plain action even if closed: another target may open it."""
    if play.closed:
        return 1 if play.use == entry else 4
    if play.use not in (None, entry):
        return 3
    return 2 if play.do in ("action", "roll") else 0
