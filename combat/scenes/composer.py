"""Fills the composer's menus, and turns its choices into a post, alike for the preview and the play.

A blank is filled with a likely choice. A choice that has been made is never replaced: if it is no longer
open, it stays on show, and the post is refused until another is made.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from campaign import selectors as campaigns
from combat.forms import json_object
from combat.scenes import services, use_menus
from combat.scenes.composing import USE_DEEDS, Composition
from combat.scenes.menus import GONE, LAPSED, Menu, People, keeping, or_nobody_yet, ways
from combat.scenes.requests import NewPost
from combat.scenes.selectors import Look
from combat.scenes.use_menus import UseMenus
from combat.scenes.uses import Uses
from combat.talk import speech
from plumbing import prose
from plumbing.problems import Invalid, as_problem
from saga.d20.advice.offers import Choices
from saga.d20.advice.preview import Outlook
from saga.d20.authority import authorise
from saga.d20.commands import Attack, MakeUse, PlayerCommand
from saga.d20.view import ParticipantView, SceneView
from saga.difficulty import Difficulty
from saga.refusal import why_closed

_DEEDS = {
    "first": "Escape",
    "attack": "Attack",
    "use": "Use",
    "manoeuvre": "Manoeuvre",
    "roll": "Roll",
    "stabilise": "Stabilise",
    "stunt": "Stunt",
    "pass": "Pass",
}


@dataclass(frozen=True)
class Composer:
    draft: Composition
    """Exactly what the form will send if it is left alone."""
    menus: Mapping[str, Menu]
    voice: ParticipantView | None = None
    offers: Choices | None = None
    deeds: Menu = field(default_factory=dict)
    uses: UseMenus | None = None
    attack_does: str = ""
    may_pierce: bool = False


def audiences(look: Look) -> Menu:
    member = look.member
    menu = {"story": "In character"} if member.is_gm or look.viewer.heroes else {}
    menu |= {"aside": "Out of character", "gms": "As a whisper to the GMs"}
    people = campaigns.members(member=member).exclude(role="gm") if member.is_gm else []
    return menu | {str(each.user_id): f"As a whisper to {each.user.username}" for each in people}


def _voices(look: Look, view: SceneView) -> Menu:
    mine = [each for each in view.participants if each.yours]
    voices: Menu = {}
    if look.member.is_gm:
        voices[""] = "The Storyteller"
    elif not mine:
        voices[""] = "Yourself"
    return voices | {
        each.id: f"{each.name} (hidden: a whisper)" if each.visibility == "hidden" else each.name
        for each in mine
    }


def speaker_of(look: Look, view: SceneView, kept: Composition) -> str:
    """Unless they choose otherwise, a player speaks as whoever of theirs is awaited, and a GM narrates."""
    voices = _voices(look, view)
    if kept.voice in voices or (kept.voice and (kept.text.strip() or kept.deed)):
        return kept.voice
    mine = (each for each in view.participants if each.yours)
    return "" if "" in voices else max(mine, key=lambda each: (each.awaited, each.hero)).id


def _voice(view: SceneView, speaker: str) -> ParticipantView | None:
    return next((each for each in view.participants if each.yours and each.id == speaker), None)


def offer(look: Look, view: SceneView, kept: Composition) -> Composer:
    """Builds the composer for a draft."""
    speaker, heard_by = speaker_of(look, view, kept), audiences(look)
    audience = "aside" if kept.audience == "story" and "story" not in heard_by else kept.audience or "story"
    words = Composition(text=kept.text, voice=speaker, audience=audience)
    menus = {
        "voice": keeping(_voices(look, view), [speaker], GONE),
        "audience": keeping(heard_by, [audience], "A whisper to someone who has gone: choose again"),
    }
    voice = _voice(view, speaker)
    if voice is None:
        return Composer(words, menus)
    offered, people = look.offers(speaker), People(view, voice)
    waits = offered.turn is not None and kept.deed not in _DEEDS
    draft, more = _action_menus(view, people, offered, replace(kept, voice=speaker, audience=audience))
    uses = use_menus.fill(Uses(look, view, voice), people, draft, only_free=waits)
    if view.over or (waits and not uses.rows):
        return Composer(words, menus, voice, offered)
    is_open = {group: group in uses.rows for group in USE_DEEDS}
    if not waits:
        is_open |= {
            "attack": bool(more["further"]),
            "roll": True,
            "stabilise": bool(offered.patients),
            "stunt": bool(offered.stunt_powers),
            "pass": bool(view.phase),
        }
    labels = _DEEDS | _use_labels(uses)
    deeds = {deed: label for deed, label in labels.items() if deed == draft.deed or is_open.get(deed)}
    attack = dict(zip(ways(offered.attacks), offered.attacks, strict=True)).get(draft.attack)
    return Composer(
        uses.draft,
        menus | more | dict(uses.menus),
        voice,
        offered,
        {"": "Just write"} | deeds,
        uses,
        attack_does=attack.does if attack else "",
        may_pierce="armor_piercing" in draft.flags or _may_pierce(look, draft),
    )


def _use_labels(uses: UseMenus) -> Menu:
    """Names the way out of a plight, and a use that is the only one."""
    labels = {}
    if ways_out := uses.rows.get("first"):
        labels["first"] = "Escape" if any(row.key.endswith("Escape") for row in ways_out) else ways_out[0].key
    if len(own := uses.rows.get("use", [])) == 1:
        labels["use"] = f"Use {own[0].key}"
    return labels


def _may_pierce(look: Look, draft: Composition) -> bool:
    """E6: whether this person may make the attack that is picked an armor-piercing one."""
    using = json_object(draft.attack).get("using")
    attack = Attack(by=draft.voice, target=draft.voice, using=str(using or ""), armor_piercing=True)
    return not why_closed(partial(authorise, look.scene, look.viewer, attack))


def _action_menus(
    view: SceneView, people: People, offers: Choices, kept: Composition
) -> tuple[Composition, dict[str, Menu]]:
    voice, friends, foes = people.voice, people.friends, people.foes

    def likeliest(listed: Iterable[ParticipantView]) -> str:
        return next((each.id for each in listed if each.visibility != "hidden"), "")

    open_flags = {"armor_piercing": True, "killing": True, "area": True}
    open_flags |= {"reroll": bool(voice.hero_points), "accept_burnout": bool(voice.burnouts)}
    attacks, rolls = (
        ways(offers.attacks),
        {way.using or "": f"{way.label} {way.base}" for way in offers.rolls},
    )
    draft = replace(
        kept,
        deed=kept.deed if kept.deed in _DEEDS else "",
        phase=str(view.phase),
        target=kept.target or likeliest(each for each in foes if each.status == "ok"),
        patient=kept.patient or likeliest(each for each in friends if each.id in offers.patients),
        attack=kept.attack or next(iter(attacks)),
        using=kept.using or next(iter(rolls)),
        power=kept.power or next(iter(offers.stunt_powers), ""),
        difficulty=kept.difficulty if kept.difficulty in tuple(Difficulty) else Difficulty.EASY.value,
        flags=tuple(flag for flag in kept.flags if open_flags.get(flag)),
    )
    able = [each for each in friends + foes if each.actions_left] if offers.may_lead else []
    comatose = [each for each in friends + people.bystanders + foes if each.id in offers.patients]
    rivals = foes + friends + people.bystanders
    menus = {
        "target": people.targets(draft.target),
        "further": people.menu(people.foes_first, *draft.further, usual=foes),
        "partners": people.menu(able, *draft.partners, usual=friends),
        "patient": or_nobody_yet(people.menu(comatose, draft.patient, usual=friends), draft.patient),
        "rival": {"": "Nobody"} | people.menu(rivals, draft.rival, usual=foes),
        "attack": keeping(attacks, [draft.attack], LAPSED),
        "using": keeping(rolls, [draft.using], LAPSED),
        "skill": keeping({"": "None"} | {each: each for each in offers.skills}, [draft.skill], LAPSED),
        "power": keeping({each: each for each in offers.stunt_powers}, [draft.power], LAPSED),
    }
    return draft, menus


def for_another_use(look: Look, view: SceneView, draft: Composition) -> Composition:
    """Clears the particulars of the use that was picked before. A target that suits the new one stays."""
    voice = _voice(view, draft.voice)
    stays = voice is not None and Uses(look, view, voice).carries_over(draft.use_key, draft.aim)
    return replace(draft.without_particulars(), aim=draft.aim if stays else "", words=draft.words)


def wanted(look: Look, draft: Composition) -> NewPost:
    """Returns the post that these choices stand for."""
    if draft.audience not in ("story", *audiences(look)):
        raise Invalid("The person that this whisper was for has gone. Choose again who reads it.")
    if draft.voice and not (look.scene.participant(draft.voice) and look.viewer.runs(draft.voice)):
        raise Invalid("You can no longer speak for that character here. Choose again whom you post as.")
    if draft.use_key and (voice := _voice(view := look.view(), draft.voice)):
        return draft.post(Uses(look, view, voice).chosen(draft.use_key, draft.aim))
    return draft.post()


def preview(look: Look, draft: Composition) -> dict[str, Any]:
    """Gives the context of `scenes/preview.html`."""
    shown: dict[str, Any] = {"member": look.member, "draft": draft, "outlook": None, "obstacle": None}
    shown["draft_html"] = speech.as_html(draft.text, look.member.campaign_id)
    try:
        new = wanted(look, draft)
        prose.check(new.text.rstrip())
        new = services.as_posted(new)
        outlook = look.outlook(new.action) if isinstance(new.action, PlayerCommand) else None
    except Exception as error:
        if not (obstacle := as_problem(error)):
            raise
        return shown | {"obstacle": obstacle}
    return shown | {"outlook": outlook, "exposure": _exposure(look, draft, new, outlook or Outlook())}


def _exposure(look: Look, draft: Composition, new: NewPost, outlook: Outlook) -> list[str]:
    """Says who will see what, in sentences."""
    cast = {each.id: each for each in look.scene.participants}
    unseen = bool(new.voice and cast[new.voice].hidden and new.voice not in outlook.reveals)
    said = [f"This brings {cast[each].name} into sight." for each in outlook.reveals]
    said += [f"{cast[each].name} comes into sight only on losing." for each in outlook.may_reveal]
    if not services.is_whisper(new, unseen_speaker=unseen):
        when = " once the scene is run" if look.encounter.hidden else ""
        return [f"Everyone reads this{when}.", *said] if new.text else said
    said.insert(0, f"Only the GMs{' and that person' if new.recipient else ''} read this.")
    if new.action and not unseen:
        public = {
            "stunt": "The stunt and its name are",
            "roll": "“Doing what?” is whispered, but the roll is",
        }
        said.append(f"{public.get(draft.deed, 'The action is')} public.")
        if isinstance(new.action, MakeUse) and new.action.words:
            said.append("So is anything that its words show or name.")
    return said
