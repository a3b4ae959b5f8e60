"""P8: a campaign's own definitions: changing them, and copying them to and from sheets.

A sheet only ever holds copies of its campaign's, so nobody can bring an effect of their own into play.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from saga.abilities import Ability
from saga.building.rules import MOST_HOUSE_ENTRIES, HeroRules, HouseEntry
from saga.catalogue import power_named
from saga.catalogue.checks import faults, faults_together
from saga.catalogue.definitions import find, find_hindrance, key_of, named_by
from saga.catalogue.entries import Effect, PowerEntry
from saga.catalogue.wording import of_definition
from saga.effects.definitions import Definition, Section
from saga.effects.uses import Use, UsedOn
from saga.in_play.repertoire import names_subjects
from saga.refusal import Refusal
from saga.sheet import Sheet
from saga.values import Name, value

SECTIONS: tuple[Section, ...] = ("power", "stunt", "condition", "hindrance", "manoeuvre")
"""Those in which a campaign may have definitions."""


@value
class DefinedEntry:
    """A definition, with what the campaign's catalogue also says of a power."""

    definition: Definition
    suit: Ability | None = None
    works_as: Name | None = None
    """One of our powers, whose armor, field, speed or attack it has as well."""


def _is_called(entry: Definition | HouseEntry, section: Section, name: str) -> bool:
    return entry.section == section and key_of(section, entry.name) == key_of(section, name)


def _house_entry(rules: HeroRules, section: Section, name: str) -> HouseEntry | None:
    named = (each for each in reversed(rules.catalogue) if _is_called(each, section, name))
    return next(named, None) if section == "power" else None


def _entry(rules: HeroRules, definition: Definition) -> DefinedEntry:
    listed = _house_entry(rules, definition.section, definition.name)
    if listed is None:
        return DefinedEntry(definition=definition)
    return DefinedEntry(definition=definition, suit=listed.suit, works_as=listed.works_as)


def own_entries(rules: HeroRules) -> list[DefinedEntry]:
    ordered = sorted(rules.definitions, key=lambda each: (SECTIONS.index(each.section), each.name.casefold()))
    return [_entry(rules, each) for each in ordered]


def entry_named(rules: HeroRules, section: Section, name: str) -> DefinedEntry | None:
    """The campaign's own entry of that name, or else ours."""
    definition = find(section, name, rules.definitions) if section in SECTIONS else None
    return _entry(rules, definition) if definition else None


def own_entry(rules: HeroRules, section: Section, name: str) -> DefinedEntry | None:
    entry = entry_named(rules, section, name)
    return entry if entry and entry.definition in rules.definitions else None


def words_for(entry: DefinedEntry, rules: HeroRules) -> tuple[str, ...]:
    """All that an entry does, in plain words."""
    imitated = [f"It works as {entry.works_as}."] if entry.works_as else []
    return (*imitated, *of_definition(entry.definition, (entry.definition, *rules.definitions)))


def copy_of(entry: DefinedEntry, name: str) -> DefinedEntry:
    """An entry that does the same under another name, with whatever our powers know by name alone."""
    definition = replace(entry.definition, name=name)
    ours = power_named(entry.definition.name) if definition.section == "power" else None
    if ours is None or entry.works_as:
        return replace(entry, definition=definition)
    if ours.effect is not Effect.PLAIN or ours.area:
        return DefinedEntry(definition=definition, suit=entry.suit or ours.suit, works_as=ours.name)
    uses = tuple(_spelt_out(use, ours) for use in definition.uses)
    return DefinedEntry(definition=replace(definition, uses=uses), suit=entry.suit or ours.suit)


def _spelt_out(use: Use, power: PowerEntry) -> Use:
    if use.on is UsedOn.SELF:
        return use
    kind = use.kind or (power.kind if use.is_attack else None)
    return replace(use, reach=use.reach or power.reach, kind=kind)


def faults_of(entry: DefinedEntry, rules: HeroRules, replacing: str | None = None) -> list[str]:
    """Why an entry can't go into the catalogue, in place of the campaign's own that is called `replacing`."""
    definition, section = entry.definition, entry.definition.section
    if section not in SECTIONS:
        return [f"A campaign can't change what a {section} does."]
    others = _without(rules.definitions, section, replacing)
    if any(_is_called(each, section, definition.name) for each in others):
        return [f"This campaign already has a {section} called {definition.name}."]
    if section != "power" and (entry.suit or entry.works_as):
        return ["Only a power has a suit, or works as another."]
    if entry.works_as and not power_named(entry.works_as):
        return [f"It can't work as {entry.works_as}, which isn't one of our powers."]
    if len(_catalogue_with(entry, rules, replacing)) > MOST_HOUSE_ENTRIES:
        return [f"A campaign has at most {MOST_HOUSE_ENTRIES} names with a suit. Remove one first."]
    return faults(definition, others) or faults_together((*others, definition))


def _without(house: Iterable[Definition], section: Section, name: str | None) -> tuple[Definition, ...]:
    return tuple(each for each in house if not (name and _is_called(each, section, name)))


def _catalogue_with(entry: DefinedEntry, rules: HeroRules, replacing: str | None) -> tuple[HouseEntry, ...]:
    section, name = entry.definition.section, entry.definition.name
    if section != "power":
        return rules.catalogue
    listed, suit, works_as = _house_entry(rules, section, name), entry.suit, entry.works_as
    if listed and not (replacing and _is_called(listed, section, replacing)):  # The GM wasn't shown these.
        suit, works_as = suit or listed.suit, works_as or listed.works_as
    listed = listed or _house_entry(rules, section, replacing or name)
    is_itself = works_as and key_of(section, works_as) == key_of(section, name)
    blank = HouseEntry(section="power", name=name)
    new = replace(listed or blank, name=name, suit=suit, works_as=None if is_itself else works_as)
    others = tuple(each for each in rules.catalogue if each is not listed)
    return others if new == blank else (*others, new)


def with_entry(rules: HeroRules, entry: DefinedEntry, replacing: str | None = None) -> HeroRules:
    if found := faults_of(entry, rules, replacing):
        raise Refusal("P8", " ".join(found))
    others = _without(rules.definitions, entry.definition.section, replacing)
    return replace(
        rules, definitions=(*others, entry.definition), catalogue=_catalogue_with(entry, rules, replacing)
    )


def without_entry(rules: HeroRules, definition: Definition) -> HeroRules:
    others = _without(rules.definitions, definition.section, definition.name)
    if found := faults_together(others):
        raise Refusal("P8", f"{definition.name} is still needed. {' '.join(found)}")
    catalogue = _catalogue_with(DefinedEntry(definition=definition), rules, definition.name)
    return replace(rules, definitions=others, catalogue=catalogue)


def listings_of_own_powers(rules: HeroRules) -> tuple[HouseEntry, ...]:
    """The catalogue's rows that give a defined power its suit, or what it works as."""
    return tuple(filter(None, (_house_entry(rules, each.section, each.name) for each in rules.definitions)))


def is_named_on(sheet: Sheet, definition: Definition) -> bool:
    """Whether one of a sheet's powers, stunts or hindrances is this entry."""
    section, powers = definition.section, sheet.everything()
    if section == "hindrance":
        found = (find_hindrance(line, (definition,)) for line in sheet.hindrances)
        return any(each and each[0] is definition for each in found)
    names = [stunt for power in powers for stunt in power.each_stunt] if section in ("power", "stunt") else []
    if section == "power":
        names += [name for power in powers for name in (power.name, power.works_as) if name]
    return any(_is_called(definition, section, name) for name in names)


def keeps_its_own(sheet: Sheet, entry: DefinedEntry) -> bool:
    """Whether a sheet has this power with another suit, or working as something else."""
    return any(
        entry.suit not in (None, power.ability) or entry.works_as not in (None, power.works_as)
        for power in sheet.everything()
        if _is_called(entry.definition, "power", power.name)
    )


def undefined_names(sheet: Sheet) -> list[str]:
    """A sheet's powers, stunts and hindrances that neither our catalogue nor its definitions know."""
    house = sheet.definitions
    powers = (*sheet.powers, *(power for suit in sheet.battlesuits for power in suit.powers))
    names = [each.name for each in powers if not (each.entry or find("power", each.name, house))]
    for power in sheet.everything():
        stunts = () if names_subjects(power, sheet.definition_of(power)) else power.each_stunt
        names += [name for name in stunts if not (find("stunt", name, house) or find("power", name, house))]
    return list(dict.fromkeys((*names, *(e for e in sheet.hindrances if not find_hindrance(e, house)))))


def _on_the_sheet(sheet: Sheet, house: tuple[Definition, ...]) -> Iterator[Definition | None]:
    for power in sheet.everything():
        names = filter(None, (power.name, power.works_as))
        own = next((found for name in names if (found := find("power", name, house)) in house), None)
        definition = own or (find("power", power.entry.name) if power.entry else None)
        yield definition
        # The stunts that it lists can be tried in a fight.
        for name in (*power.each_stunt, *(definition.stunts if definition else ())):
            yield find("stunt", name, house) or find("power", name, house)
    yield from (find("skill", skill.name) for skill in sheet.skills)
    yield from (named[0] for line in sheet.hindrances if (named := find_hindrance(line, house)))


def needed_by(sheet: Sheet, house: tuple[Definition, ...]) -> tuple[Definition, ...]:
    """Those of a campaign's definitions that a sheet's entries come to."""
    return tuple(named_by(filter(None, _on_the_sheet(sheet, house)), house)) if house else ()


def with_definitions(sheet: Sheet, rules: HeroRules) -> Sheet:
    """The sheet with the campaign's present definitions, in place of any that it had."""
    needed = needed_by(sheet, rules.definitions)
    return sheet if needed == sheet.definitions else replace(sheet, definitions=needed)


def adopting(rules: HeroRules, sheets: Iterable[Sheet]) -> HeroRules:
    """The rules with the definitions that these sheets bring from elsewhere, where they are sound.

    One with a name that the campaign or our catalogue has is passed over: it would change other characters.
    """
    for sheet in (each for each in sheets if each.definitions):
        house = rules.definitions
        strangers = {
            key_of(each.section, each.name): each
            for each in needed_by(sheet, sheet.definitions)
            if not find(each.section, each.name, house)
        }
        new = _sound(list(strangers.values()), house)
        catalogue = (*rules.catalogue, *_listings_from(sheet, new, rules))
        if new and len(catalogue) <= MOST_HOUSE_ENTRIES and not faults_together((*house, *new)):
            rules = replace(rules, definitions=(*house, *new), catalogue=catalogue)
    return rules


def _listings_from(sheet: Sheet, new: Iterable[Definition], rules: HeroRules) -> Iterator[HouseEntry]:
    """The suit of each new power, and which of ours it works as, as the sheet has them."""
    for name in (each.name for each in new if each.section == "power"):
        power = sheet.power(name)
        if power and not _house_entry(rules, "power", name):
            ours = power_named(power.works_as) if power.works_as else None
            if power.suit or ours:
                yield HouseEntry(
                    section="power", name=name, suit=power.suit, works_as=ours.name if ours else None
                )


def _sound(new: list[Definition], house: tuple[Definition, ...]) -> list[Definition]:
    """Drops those with faults, and then those that needed them."""
    while True:
        known = (*house, *new)
        new = [_listing_only(each, known) for each in new]
        sound = [each for each in new if not faults(each, known)]
        if len(sound) == len(new):
            return sound
        new = sound


def _listing_only(definition: Definition, known: tuple[Definition, ...]) -> Definition:
    stunts = (name for name in definition.stunts if find("stunt", name, known) or find("power", name, known))
    return replace(definition, stunts=tuple(stunts))


def arrival_notices(sheet: Sheet, rules: HeroRules, adopted: HeroRules | None = None) -> Iterator[str]:
    """What becomes of each definition that a sheet brings. `adopted` is the rules after a GM's import."""
    for each in sheet.definitions:
        what, present = f"The {each.section} {each.name}", find(each.section, each.name, rules.definitions)
        if present == each:
            continue
        if present:
            yield f"{what} works differently in this campaign, whose version is used."
        elif adopted is None:
            yield f"{what} isn't in this campaign's catalogue, so what it does is left out. A GM can add it."
        elif joining := find(each.section, each.name, adopted.definitions):
            yield f"{what} joins this campaign's catalogue, where players can read it."
            if replace(joining, stunts=each.stunts) != each:
                yield f"{what} works differently on another of these sheets, whose version is used."
            elif lost := [name for name in each.stunts if name not in joining.stunts]:
                yield f"{what} no longer lists these stunts, which are left out: {', '.join(lost)}."
        else:
            causes = faults(each, (*adopted.definitions, *sheet.definitions))
            cause = " ".join(causes) or "Nothing that is kept needs it, or the catalogue is full."
            yield f"{what} comes with an effect that is left out. {cause}"
