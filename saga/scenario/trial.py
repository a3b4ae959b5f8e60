"""Plays a campaign's entry against a dummy, so that its GM can see what it does before saving it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from saga.building.house_catalogue import as_the_campaign_has_it
from saga.building.rules import HeroRules
from saga.effects import outcomes as o
from saga.effects.definitions import Definition
from saga.effects.uses import RuleSet, Use, UsedOn
from saga.effects.vocabulary import Feature
from saga.in_play import repertoire
from saga.in_play.repertoire import Option
from saga.in_play.tools import ImposeTool, ObjectTool
from saga.lines import Line, line
from saga.options import Options
from saga.refusal import Refusal
from saga.scenario.sparring import DUMMY, FRIEND, TESTER, CardRing, DiceRing, Ring
from saga.sheet import Abilities, Gear, Power, Sheet, Skill
from saga.values import value

INTENSITY = 10
CAST = (
    f"Tester has abilities of 8, and the entry at {INTENSITY}. Dummy's are 6, or 25 when it is tough. "
    "Friend is on Tester's side."
)
_HEALTH = 60
_PARENT_POWER = "Practice power"
_CLOUDING = "Phobic"
_FUMBLE = Definition(
    section="manoeuvre",
    name="Practice fumble",
    uses=(
        Use(name="Own", on=UsedOn.SELF, cost="free", on_success=(o.Disarm(),)),
        Use(name="Other", on=UsedOn.ANYONE, cost="free", on_success=(o.Disarm(),)),
    ),
)
_RELIEFS = (o.EndCondition, o.Loosen, o.BreakBonds)


@value
class Bout:
    title: str
    lines: tuple[Line, ...]


def _sheet(name: str, score: int, *gear: Gear) -> Sheet:
    """Everyone has a club to drop, and a power to lose or have raised."""
    abilities = Abilities(strength=score, agility=score, intellect=score, willpower=score)
    return Sheet(
        name=name,
        abilities=abilities,
        edge=1,
        hand_size=5,
        health=_HEALTH,
        powers=(Power(name="Spare power", intensity=6),),
        equipment=(Gear(name="Club", bonus=2), *gear),
    )


def _tester(definition: Definition, rules: HeroRules) -> Sheet:
    gear = tuple(Gear(name=name) for name in dict.fromkeys(use.needs_gear for use in definition.uses) if name)
    # A rule may wait for what the sheet names.
    named = tuple(name for rule in definition.rules for name in rule.if_it_names[:1])
    sheet = _sheet("Tester", 8, *gear)
    if any(use.has(Feature.USUAL_SCORE) for use in definition.uses):
        sheet = replace(sheet, hindrances=(_CLOUDING,))
    match definition.section:
        case "power":
            sheet = replace(
                sheet, powers=(Power(name=definition.name, intensity=INTENSITY, stunts=named), *sheet.powers)
            )
        case "stunt":
            parent = Power(name=_PARENT_POWER, intensity=INTENSITY, stunts=(definition.name,))
            sheet = replace(sheet, powers=(parent, *sheet.powers))
        case "hindrance":
            sheet = replace(sheet, hindrances=(" ".join((definition.name, *named)),))
    return as_the_campaign_has_it(sheet, rules)


def _options(definition: Definition, tester: Sheet) -> list[Option]:
    if definition.section == "manoeuvre":
        return [
            Option(section="manoeuvre", source=definition.name, mode=use.name, use=use)
            for use in definition.uses
        ]
    found = repertoire.of_power(tester, tester.powers[0])
    return [option for option in found if option.section == definition.section]


def bouts(definition: Definition, rules: HeroRules, rule_set: RuleSet, options: Options) -> list[Bout]:
    """Each use with good luck and with bad, and a punch each way under its rules. It is among `rules`."""
    tester = _tester(definition, rules)
    friend = replace(_sheet("Friend", 6), skills=(Skill(name="Tactics"),))  # To lead a combined attack.
    shared = [*(each for each in rules.definitions if each.section in ("condition", "manoeuvre")), _FUMBLE]

    def bout(title: str, play: Callable[[Ring], None], *, lucky: bool = True) -> Bout:
        cast = {TESTER: tester, DUMMY: _sheet("Dummy", 6 if lucky else 25), FRIEND: friend}
        ring = (CardRing if rule_set == "cards" else DiceRing)(cast, shared, options, lucky=lucky)
        ring.next_round()
        ring.lines.clear()
        _attempt(ring, partial(play, ring))
        return Bout(title=title, lines=tuple(ring.lines))

    def each_bout() -> Iterator[Bout]:
        for option in _options(definition, tester):
            label = option.mode if option.stunt and option.mode else option.label
            if option.use.only_in not in (None, rule_set):
                note = line("It isn't offered in this campaign's rule set.", "E1", "quiet")
                yield Bout(title=label, lines=(note,))
            elif option.use.needs_play:
                tough = ", against a tough dummy" if option.use.is_attack else ""
                yield bout(f"{label}, with good luck", partial(_use, option, follow=True))
                yield bout(f"{label}, with bad luck{tough}", partial(_use, option, follow=False), lucky=False)
            else:
                yield bout(label, partial(_use, option, follow=True))
        if definition.rules or not _options(definition, tester):
            yield bout("A punch each way", partial(_bear, definition))

    return list(each_bout())


def _attempt(ring: Ring, deed: Callable[[], None], failed: str = "It can't be tried here.") -> None:
    try:
        deed()
    except Refusal as refusal:
        ring.lines.append(line(f"{failed} {refusal.message}", refusal.rule, "failure"))


def _punch(ring: Ring, by: str, target: str) -> None:
    _attempt(ring, partial(ring.punch, by, target), f"{by.capitalize()} tries a punch, in vain.")


def _bear(definition: Definition, ring: Ring) -> None:
    if definition.section == "condition":
        ring.intervene(TESTER, ImposeTool(condition=definition.name, source=DUMMY))
    elif definition.bites == "switch":
        ring.switch_on(definition.name)
    _punch(ring, DUMMY, TESTER)
    _punch(ring, TESTER, DUMMY)
    ring.next_round()


def _target_of(use: Use) -> str | None:
    if use.on in (UsedOn.FOE, UsedOn.ANYONE):
        return DUMMY
    return FRIEND if use.on is UsedOn.WILLING_OTHER else None


def _set_the_scene(ring: Ring, use: Use) -> None:
    """Gives a use something to end, heal, pick up, shake off or throw."""
    target = FRIEND if use.on is UsedOn.ALLIES else _target_of(use) or TESTER
    for outcome in (*use.at_once, *use.on_success, *use.on_wound):
        who = TESTER if outcome.to == "user" else target
        if isinstance(outcome, _RELIEFS):
            source = TESTER if getattr(outcome, "own_only", False) else DUMMY
            ring.intervene(who, ImposeTool(condition=outcome.condition, source=source))
        elif isinstance(outcome, o.Heal):
            ring.set_health(who, _HEALTH // 2)
        elif isinstance(outcome, o.Revive) and who != TESTER:
            ring.set_health(who, 0)
        elif isinstance(outcome, o.PickUp) and who == TESTER:
            ring.use(plays=False, use=_FUMBLE.name, mode="Own")
        elif isinstance(outcome, o.PickUp):
            ring.use(plays=False, use=_FUMBLE.name, mode="Other", target=who)
    if use.has(Feature.USUAL_SCORE):
        ring.switch_on(_CLOUDING)
    if use.has(Feature.THROWS):
        ring.intervene(TESTER, ObjectTool(name="Crate", material=4, weight=4))
    if use.has(Feature.CHARGES):
        ring.step_back(DUMMY)


def _use(option: Option, ring: Ring, *, follow: bool) -> None:
    use, outcomes = option.use, list(option.use.outcomes())
    _set_the_scene(ring, use)
    moves = any(isinstance(each, o.Displace) and each.where != "away" for each in outcomes)
    ring.use(
        plays=use.needs_play,
        use=option.source,
        mode=option.mode,
        target=_target_of(use),
        object=next((each.id for each in ring.everyone() if each.thing), None),
        to=1 if moves else 0 if use.on is UsedOn.PLACE else None,
        words="Something" if any(isinstance(each, o.Speak | o.AskGM) for each in outcomes) else "",
    )
    if follow and any(isinstance(each, o.Impose) for each in outcomes):
        _punch(ring, DUMMY, TESTER)
        ring.next_round()
        _punch(ring, TESTER, DUMMY)
