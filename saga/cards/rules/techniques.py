"""C1, C2, C5, C7: turns a technique into an effort. What both rule sets share is in `saga.techniques`."""

from collections.abc import Sequence

from saga import techniques as shared
from saga.abilities import Ability, ability_named
from saga.breakdown import add_up, term
from saga.cards.rules.trump import trump_suits
from saga.cards.state import Combatant, Effort, Strike
from saga.catalogue import power_named, words_in
from saga.catalogue.entries import DamageKind, Effect, Reach, SkillUse
from saga.damage import protected
from saga.effects.vocabulary import Feature, Trait
from saga.in_play import altering, attacking, query
from saga.in_play.remembering import while_unaffected
from saga.refusal import Refusal
from saga.sheet import Gear, Power, Skill
from saga.techniques import Parts, Technique
from saga.values import amended

_ALSO_HELP_A_DODGE = (SkillUse.UNARMED, SkillUse.FLYING)


def check_further_skills(actor: Combatant, names: Sequence[str]) -> None:
    """C1: refuses a second skill that would change the difficulty or the trump."""
    for skill in filter(None, (shared.skill_of(actor, name) for name in names)):
        if skill.use is not SkillUse.ALONGSIDE:
            raise Refusal("C1", f"Only one skill may change an action, so {skill.name} can't be added.")


def _read(actor: Combatant, technique: Technique) -> Parts:
    """Looks up a technique's names, leaving out a skill that doesn't touch the card play."""
    parts = shared.read(actor, technique)
    if not actor.effects:
        power, gear = (each and shared.as_before_effects(each) for each in (parts.power, parts.gear))
        parts = amended(parts, power=power, gear=gear)
    if parts.power and parts.gear and parts.power.entry is not parts.gear.entry:
        shared.check_one_tool(parts, "C2")
    return amended(parts, skill=None) if parts.skill and parts.skill.use is SkillUse.ALONGSIDE else parts


def by_ability(actor: Combatant, ability: Ability, skill: Skill | None, tool: Power | None = None) -> Effort:
    return Effort(
        label=shared.label(tool.name if tool else ability.label, skill),
        base=actor.terms(ability, "C2" if tool else "B5"),
        trumps=trump_suits(ability, skill),
        skill=skill.name if skill else None,
        ability=ability if actor.effects else None,
    )


def by_intensity(power: Power, skill: Skill | None) -> Effort:
    intensity = shared.intensity_of(power, "C6", "act")
    return Effort(
        label=shared.label(power.name, skill),
        base=(term(power.name, intensity, "C6" if power.counts_as_power else "C2"),),
        trumps=trump_suits(power.ability, skill),
        skill=skill.name if skill else None,
        power=power.name if power.counts_as_power else None,
    )


def by_power(actor: Combatant, power: Power, skill: Skill | None) -> Effort:
    """An effort by a power's intensity, which names whatever has shifted that."""
    effort = by_intensity(power, skill)
    return amended(effort, base=altering.named_in(effort.base, actor, power)) if actor.conditions else effort


def _intensity_decides(tool: Power, skill: Skill | None) -> bool:
    """C2: whether the tool gives the base number. Power beats skill, and skill beats equipment."""
    return tool.intensity is not None and (tool.counts_as_power or skill is None)


def for_action(actor: Combatant, technique: Technique) -> Effort:
    parts = _read(actor, technique)
    if parts.tool and _intensity_decides(parts.tool, parts.skill):
        return by_power(actor, parts.tool, parts.skill)
    return by_ability(actor, shared.ability_to_act(parts, "B5", "action"), parts.skill, parts.tool)


@while_unaffected
def for_attack(actor: Combatant, technique: Technique, band: int) -> Effort:
    parts = _read(actor, technique)
    effort = _bare_attack(actor, parts, band)
    working = (
        attacking.working_of_attack(actor, parts.tool, add_up(*effort.base).total) if parts.tool else None
    )
    if working is None or effort.strike is None:
        return effort
    strike = attacking.shaped(effort.strike, working.use, working.label)
    strike = amended(
        strike, controls=working.use.has(Feature.COVERT), reach=working.use.reach or strike.reach
    )
    if parts.tool and parts.tool.reach:  # The sheet's own reach stands.
        strike = amended(strike, reach=parts.tool.reach)
    return amended(effort, strike=strike, working=working)


def _bare_attack(actor: Combatant, parts: Parts, band: int) -> Effort:
    ability, tool, skill = parts.ability, parts.tool, parts.skill
    if tool and tool.effect is Effect.FLIGHT:
        return _from_the_air(actor, tool, skill)
    if tool and tool.effect not in (Effect.ATTACK, Effect.WEAPON):
        raise Refusal(
            "C6", f"{tool.name} isn't an attack. Pick one of its uses, or make a plain action with it."
        )
    shared.check_fits(skill, tool, "B6")
    strike = _strike(tool)
    if tool and band and actor.effects and is_hand_weapon(tool):
        strike = amended(strike, reach=Reach.THROWN)  # E6
    if tool and tool.effect is Effect.ATTACK and (_intensity_decides(tool, skill) or tool.intensity is None):
        return amended(by_power(actor, tool, skill), strike=strike)
    allowed = _abilities_to_hit(strike.reach, skill, band)
    bruiser = query.having(actor, Trait.HITS_WITH_AGILITY) if strike.reach is Reach.MELEE else None
    if ability and ability not in allowed and not (bruiser and ability is Ability.AGILITY):
        names = " or ".join(each.label for each in allowed)
        raise Refusal("C2", f"This attack hits with {names}, not {ability.label}.")
    if tool and tool.intensity is not None:
        strike = amended(strike, in_place_of_base=term(tool.name, tool.intensity, "C2"))
    elif bruiser:
        strength = attacking.bruising(actor.terms(Ability.STRENGTH, "B1"), bruiser)
        strike = amended(strike, in_place_of_base=strength)
    return amended(
        by_ability(actor, Ability.AGILITY if bruiser else ability or allowed[0], skill, tool), strike=strike
    )


def is_hand_weapon(tool: Power) -> bool:
    """E6: whether a melee weapon can be thrown. Claws and the like can't."""
    return isinstance(tool, Gear) and tool.entry is None and tool.farthest_reach is Reach.MELEE


def _strike(tool: Power | None) -> Strike:
    harm = shared.harm_of(tool, "B10")
    return Strike(
        kind=harm.kind,
        reach=harm.reach,
        bonus=harm.bonus,
        elements=harm.elements,
        area=harm.area,
        controls=tool is not None and tool.entry is power_named("Mind Control"),
    )


def _abilities_to_hit(reach: Reach, skill: Skill | None, band: int) -> tuple[Ability, ...]:
    if skill and skill.name == "Martial Arts":
        return (Ability.AGILITY, Ability.STRENGTH)  # C5
    return shared.abilities_to_hit(reach, skill, close=band == 0)


def _from_the_air(actor: Combatant, flight: Power, skill: Skill | None) -> Effort:
    """C5: reads an attack in which Flight stands in for Strength, which takes Aerial Combat."""
    if not query.sheet_grants(actor.sheet, Trait.FIGHTS_ALOFT):
        raise Refusal("C5", f"Attacking with {flight.name} takes the Aerial Combat skill.")
    if skill and skill.use is not SkillUse.FLYING:
        raise Refusal("C1", f"Aerial Combat already changes this attack, so {skill.name} can't be added.")
    return amended(by_power(actor, flight, skill), strike=Strike())


def pulled(effort: Effort) -> Effort:
    """C15: the same attack as a pulled punch, which gives up trump."""
    strike = amended(effort.strike or Strike(), pulled=True)
    return amended(effort, label=f"{effort.label}, pulled", trumps=(), strike=strike)


@while_unaffected
def for_defence(
    dodger: Combatant, technique: Technique, kind: DamageKind, opposed_by: Ability | None = None
) -> Effort:
    """B9, B10, E1: reads a dodge, or the resistance to an attack on the mind or on Strength."""
    mental = kind is DamageKind.MENTAL
    skill = shared.skill_of(dodger, technique.skill)
    if skill and not (
        _helps_to_defend(skill, mental=mental) or (not mental and skill == _shield_skill(dodger))
    ):
        raise Refusal("B6", f"{skill.name} doesn't help against this attack.")
    if opposed_by is Ability.STRENGTH:
        if ability_named(technique.using or opposed_by) is not opposed_by:
            raise Refusal("E1", "This is resisted with Strength.")
        return by_ability(dodger, opposed_by, skill)
    usual = shared.ability_to_defend(mental=mental)
    named = ability_named(technique.using or usual)
    power = None if named else dodger.sheet.power(technique.using or "")
    stand_in = (
        power
        if power and (shared.power_defends(power, mental=mental) or power == reflector(dodger, kind))
        else None
    )
    if mental:
        if named is not usual and not stand_in:
            raise Refusal("B10", "A mental attack is opposed by Willpower or Psi-Screen.")
        base = protected(dodger.sheet, kind, dodger.terms(usual, "B10"))
        return amended(by_ability(dodger, usual, skill), base=base)
    if named is usual:
        return by_ability(dodger, usual, skill)
    if stand_in:
        return by_power(dodger, stand_in, skill)
    raise Refusal(
        "C7",
        f"{dodger.name} can't dodge with {technique.using}. Only Agility, or one's own "
        "Danger Sense or Lightning Speed, will do.",
    )


def reflector(dodger: Combatant, kind: DamageKind) -> Power | None:
    """E3: the power with which they could turn this kind of attack back."""
    held = query.having(dodger, Trait.REFLECTS) if kind is DamageKind.ENERGY else None
    power = dodger.sheet.power(held.label) if held else None
    return power if power and power.intensity is not None else None


def _shield_skill(dodger: Combatant) -> Skill | None:
    """E7: the skill that fits their dodge because they hold a shield."""
    held = query.having(dodger, Trait.DODGES_WITH_SHIELD)
    has_shield = held and any("shield" in words_in(each.name) for each in dodger.sheet.equipment)
    return dodger.sheet.skill(held.label) if held and has_shield else None


def _helps_to_defend(skill: Skill, *, mental: bool) -> bool:
    if skill.use is SkillUse.ANY_ATTACK:
        return True
    return shared.skill_defends(skill, mental=mental, also=_ALSO_HELP_A_DODGE)


def defences(dodger: Combatant, kind: DamageKind, opposed_by: Ability | None = None) -> list[Technique]:
    """The ways that someone can defend now, best first."""
    mental = kind is DamageKind.MENTAL
    if opposed_by is Ability.STRENGTH:
        grappling = (name for name in ("Wrestling", "Sumo") if dodger.sheet.skill(name))
        return [Technique(using=opposed_by.label, skill=next(grappling, None))]
    skill = next((s.name for s in dodger.sheet.skills if shared.skill_defends(s, mental=mental)), None)
    if not (skill or mental) and (shield := _shield_skill(dodger)):
        skill = shield.name
    by_usual = Technique(using=shared.ability_to_defend(mental=mental).label, skill=skill)
    if mental:
        return [by_usual]  # Its base already counts any screen.
    by_powers = [
        Technique(using=power.name, skill=skill)
        for power in (
            *shared.powers_to_defend(dodger.sheet, mental=False),
            *filter(None, [reflector(dodger, kind)]),
        )
        if power.name not in dodger.used_powers
    ]
    return sorted(
        [by_usual, *by_powers], key=lambda each: -add_up(*for_defence(dodger, each, kind).base).total
    )
