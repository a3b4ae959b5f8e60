"""Deciding what each item is: a skill, a power, gear, a hindrance, or text for the notes."""

from dataclasses import replace
from typing import Any

from saga.abilities import Ability
from saga.catalogue import calling_named, hindrance_named, name_key, power_named, skill_named
from saga.catalogue.entries import Effect
from saga.catalogue.weapons import is_worn, reach_by_name, sounds_like_armor
from saga.sheet import HIGHEST_INTENSITY, MOST_SUITS, Battlesuit, Frame, Gear, Power, SkillClass, Wealth
from saga.statblock import remarks
from saga.statblock.draft import Draft, tidy_name
from saga.statblock.entries import (
    Entry,
    as_skill,
    class_prefix,
    is_known,
    is_limit,
    split_outside_brackets,
    take_apart,
    with_details,
)
from saga.statblock.vocabulary import Section
from saga.values import LONGEST_NAME, LONGEST_PHRASE

_WEALTH = {name_key(level): level for level in Wealth}
_NOTHING = {"none", "na", "nil", "nothing", "no"}
_MOST_WORDS_IN_A_NAME = 6
_TAKE_A_BONUS = (Effect.ARMOR, Effect.RESISTANCE, Effect.WEAPON)
_LARGEST_PENALTY = 5


def _slotted(entry: Entry) -> list[str]:
    """Returns the powers in an entry's brackets, if they hold nothing else and it isn't one itself."""
    for group in () if is_known(entry.name) else entry.groups:
        items = split_outside_brackets(group, ",;")
        if all(power_named(take_apart(item).name) for item in items):
            return items
    return []


class Sorter:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.house = draft, draft.house
        self.loosely = False
        """The last label is some way back, so the catalogue outranks it."""
        self.detail_list = False
        """Stunts or limits are being listed one to a line."""
        self.suit: Ability | None = None
        """The ability that the items follow, whose suit a skill among them has."""
        self.latest: list[Any] = []
        """The list that the last power or piece of gear went into."""

    def is_sentence(self, text: str, section: Section | None) -> bool:
        if section in (Section.STUNTS, Section.LIMITS):
            return False
        name = take_apart(text).name
        listed = all(map(is_known, name.split(" and ")[:5])) or self.house.section_of(name)
        bare = text == name and (section is None or self.loosely)
        return len(name.split()) > (3 if bare else _MOST_WORDS_IN_A_NAME) and not listed

    def takes_subject(self, text: str, following: str, section: Section | None) -> bool:
        entry = take_apart(text)
        known = power_named(entry.name)
        wants_one = (
            (known and not entry.rated) or section is Section.HINDRANCES or hindrance_named(entry.name)
        )
        protects = known and known.effect in (Effect.RESISTANCE, Effect.INVULNERABILITY)
        next_entry = is_known(following) and not (protects and not take_apart(following).rated)
        return bool(wants_one and following) and len(following.split()) <= 4 and not next_entry

    def beside_stat(self, stat: str, aside: str) -> None:
        """Reads the brackets after a stat: skills in `Strength 9C (Brawling)`, and otherwise commentary."""
        items = split_outside_brackets(aside, ",;")
        if any(skill_named(take_apart(item).name) for item in items):
            for item in items:
                self.take(item, Section.SKILLS)
        else:
            self.draft.unread(f"{stat} ({aside})", "has a remark in brackets")

    def take(self, text: str, section: Section | None) -> None:
        if name_key(text) in _NOTHING or not any(map(str.isalnum, text)):
            return
        entry = take_apart(text)
        entry.name, classes = class_prefix(entry.name)
        entry.groups += classes
        both = text.split(" and ")
        if (len(both) == 2 and not is_known(text) and all(map(is_known, both))) or (
            len(both) == 2 and entry.leftover and is_known(both[1])
        ):
            self.take(both[0], section)
            self.take(both[1], section)
            return
        if self._limits_the_last(text, entry, section):
            if section is not Section.LIMITS:
                self.draft.warn("assumed", f"{text} is taken to be a limit on {self.latest[-1].name}.")
            self._detail(text, Section.LIMITS)
            return
        placed = self._section_for(entry, section)
        if (
            placed in (Section.POWERS, Section.EQUIPMENT)
            and entry.intensity is not None
            and len(_slotted(entry)) > 1
        ):
            placed = Section.BATTLESUIT  # `Exo-Frame 12 (Body Armor, Flight)`
        match placed:
            case Section.SKILLS:
                self._skill(text, entry)
            case Section.POWERS:
                self._power(text, entry, self.draft.powers)
            case Section.EQUIPMENT:
                self._power(text, entry, self.draft.equipment)
            case Section.BATTLESUIT | Section.UTILITY_BELT | Section.QUIVER if not is_known(text):
                self._suit(text, entry, Frame(str(placed)))
            case Section.BATTLESUIT | Section.UTILITY_BELT | Section.QUIVER | Section.SLOTS:
                self._power(
                    text, entry, self.draft.suits[-1][1] if self.draft.suits else self.draft.equipment
                )
            case Section.STUNTS | Section.LIMITS:
                self._detail(text, section or Section.STUNTS)
            case Section.HINDRANCES:
                self._hindrance(text, entry)
            case Section.CALLING:
                self._calling(text, entry)
            case Section.WEALTH if name_key(text) in _WEALTH:
                self.draft.wealth = _WEALTH[name_key(text)]
            case Section.FAILED_STUNTS:
                self.draft.add_phrase(self.draft.failed_stunts, text)
            case _:
                self.draft.unread(
                    text, hint=remarks.hint(entry.name, self.house, Section.SKILLS, Section.POWERS)
                )

    def amend(self, text: str, **facts: Any) -> None:
        """Gives a trump suit or a number on a line of its own to the power above, if that lacks one."""
        if not self.latest or any(getattr(self.latest[-1], name) is not None for name in facts):
            self.draft.unread(text, "follows no power that lacks it")
            return
        amended = replace(self.latest[-1], **facts)
        if self.draft.fits(text, amended):
            self.latest[-1] = amended
            if amended.rating:
                self.draft.take_back(remarks.lacks_a_number(amended))

    def _limits_the_last(self, text: str, entry: Entry, section: Section | None) -> bool:
        """Says whether this is a limit on the power before it, and not a power called Charged."""
        among_powers = section in (None, Section.POWERS, Section.EQUIPMENT, Section.SLOTS, Section.LIMITS)
        return bool(among_powers and self.latest and is_limit(text)) and not self.house.section_of(entry.name)

    def _section_for(self, entry: Entry, section: Section | None) -> Section | None:
        name, power = entry.name, power_named(entry.name)
        if section in (Section.STUNTS, Section.LIMITS):
            if not (entry.rated and (power or self.detail_list)):
                return section
            section = Section.EQUIPMENT if self.latest is self.draft.equipment else Section.POWERS
        if section in (Section.NAME, Section.STATS):
            section = None
        misplaced = (section is Section.SKILLS and entry.rated and not skill_named(name)) or (
            section is Section.POWERS and skill_named(name) and not entry.rated
        )
        if section and not self.loosely and not misplaced:
            return section
        if power:
            return Section.POWERS
        if skill_named(name) and not entry.rated:
            return Section.SKILLS
        if hindrance_named(name):
            return Section.HINDRANCES
        if theirs := self.house.section_of(name):
            return theirs
        if not entry.rated and not entry.groups and (calling_named(name) or name_key(name) in _WEALTH):
            return Section.CALLING if calling_named(name) else Section.WEALTH
        imitates = any(power_named(take_apart(group).name) for group in entry.groups)
        if not (entry.rated or imitates):
            return Section.SKILLS if as_skill(name, entry.groups)[0].level is not SkillClass.SKILLED else None
        if section in (Section.POWERS, Section.EQUIPMENT):
            return section
        gear = entry.bonus is not None or imitates or reach_by_name(name) or sounds_like_armor(name)
        return Section.EQUIPMENT if gear or is_worn(name, has_bonus=False) else Section.POWERS

    def _skill(self, text: str, entry: Entry) -> None:
        known = skill_named(entry.name)
        theirs = self.house.named(Section.SKILLS, entry.name)
        name = known.name if known else theirs or tidy_name(entry.name)
        if any(name_key(skill.name) == name_key(name) for skill in self.draft.skills):
            self.draft.unread(text, "repeats a skill")
            return
        if not self.draft.has_room(text, name, self.draft.skills):
            return
        skill, unread = as_skill(name, entry.groups)
        if not (known or theirs):
            skill = replace(skill, suit=skill.suit or self.suit)
        self.draft.remark(remarks.on_skill(skill, self.house))
        if unread or entry.leftover or entry.rated:
            self.draft.unread(text, "says more than a skill's name and class")
        self.draft.skills.append(skill)

    def _power(self, text: str, entry: Entry, entries: list[Any]) -> None:
        name = self.house.named(Section.POWERS, entry.name) or tidy_name(entry.name)
        kind = Gear if entries is self.draft.equipment else Power
        power = kind(name=name, intensity=entry.intensity, bonus=entry.bonus)
        for group in entry.groups:
            power = with_details(power, group)
        if not (self.draft.has_room(text, power.name, entries) and self.draft.fits(text, power)):
            self.latest = []
            return
        power = self._as_armour(self._without_dash(power))
        self.draft.remark(remarks.on_power(power, self.house, slotted=self.draft.is_slots(entries)))
        if entry.leftover:
            only_nicknames = entry.leftover == entry.nicknames
            self.draft.unread(text, "has a nickname" if only_nicknames else "is only partly understood")
        entries.append(power)
        self.latest = entries

    def _without_dash(self, power: Power) -> Power:
        """Reads a dash before a number: a separator in `Flight -8`, and a minus in `Sword -1`."""
        if power.intensity is not None or power.bonus is None or power.bonus >= 0:
            return power
        undashed = replace(power, intensity=-power.bonus, bonus=None)
        if not (power.entry.effect in _TAKE_A_BONUS if power.entry else isinstance(power, Gear)):
            return undashed
        is_penalty = -power.bonus <= _LARGEST_PENALTY
        taken = "a penalty" if is_penalty else f"an intensity of {undashed.intensity}"
        self.draft.warn("assumed", f"{power.name} {power.rating} has a dash, and is read as {taken}.")
        return power if is_penalty else undashed

    def _as_armour(self, power: Power) -> Power:
        unexplained = isinstance(power, Gear) and not (power.entry or power.kind or power.reach)
        if not (unexplained and power.rating and is_worn(power.name, has_bonus=power.bonus is not None)):
            return power
        self.draft.warn("assumed", f"{power.name} is taken to be armour.")
        return replace(power, works_as="Body Armor")

    def _suit(self, text: str, entry: Entry, frame: Frame) -> None:
        name = str(frame).title() if entry.name.isdecimal() else tidy_name(entry.name)
        intensity = int(entry.name) if entry.name.isdecimal() and len(entry.name) < 3 else entry.intensity
        triggers = [group[8:].strip() for group in entry.groups if group.casefold().startswith("trigger:")]
        trigger = "".join(triggers[:1])
        holdable = (
            0 < len(name) <= LONGEST_NAME
            and len(trigger) <= LONGEST_PHRASE
            and len(self.draft.suits) < MOST_SUITS
        )
        if intensity is None or intensity > HIGHEST_INTENSITY or not holdable:
            self.draft.unread(text, f"isn't a {frame} with a name and an intensity")
            return
        groups_read = len(triggers[:1])
        if _slotted(entry):
            groups_read += 1
        if entry.leftover or entry.bonus is not None or len(entry.groups) > groups_read:
            self.draft.unread(text, "is only partly understood", " List its powers after “Slots:”.")
        self.draft.suits.append(
            (Battlesuit(name=name, frame=frame, intensity=intensity, trigger=trigger), [])
        )
        for item in _slotted(entry):
            self._power(item, take_apart(item), self.draft.suits[-1][1])

    def _detail(self, text: str, section: Section) -> None:
        """Gives a stunt or a limit on a line of its own to the power above it."""
        if not self.latest:
            self.draft.unread(text, f"is listed under {section}, but follows no power")
            return
        detailed = with_details(self.latest[-1], f"{section}: {text}")
        if self.draft.fits(text, detailed):
            self.latest[-1] = detailed

    def _hindrance(self, text: str, entry: Entry) -> None:
        known = hindrance_named(entry.name) or self.house.named(Section.HINDRANCES, entry.name)
        if known == Wealth.DESTITUTE:
            self.draft.wealth = Wealth.DESTITUTE
        self.draft.remark(remarks.on_hindrance(text, self.house, known=bool(known)))
        detailed = known and not entry.rated and not entry.leftover
        self.draft.add_phrase(
            self.draft.hindrances, f"{known}{''.join(f' ({g})' for g in entry.groups)}" if detailed else text
        )

    def _calling(self, text: str, entry: Entry) -> None:
        known = calling_named(entry.name) or self.house.named(Section.CALLING, entry.name)
        if self.draft.calling or len(text) > LONGEST_PHRASE:
            self.draft.unread(text, "is more than a sheet's one calling")
            return
        self.draft.calling = known or text
        if not known:
            self.draft.remark(remarks.on_calling(text, self.house))
        elif entry.groups or entry.rated:
            self.draft.unread(text, "says more than the calling's name")
