"""Runs a prepared scene. The players get the cast as it stands, and the prose that still fits it."""

from django.db.models import Q

from combat import notifications, roster, venues
from combat.models import Happenings, Step
from combat.scenes import playing
from combat.scenes.selectors import Look
from saga.d20 import Scene, commands
from saga.d20.state import Participant


def staying(look: Look) -> list[Participant]:
    """Returns the cast, less the heroes who have since been archived or lost their invitation (D14)."""
    party = roster.party(look.member, look.encounter)
    return [each for each in look.scene.participants if not each.hero or each.character in party]


def run(look: Look, step: Step) -> tuple[Scene, Happenings]:
    venues.unveil(look.encounter, look.member)
    cast = staying(look)
    moves: list[commands.Command] = [
        commands.Leave(by=p.id) for p in look.scene.participants if p not in cast
    ]
    for hero in (each for each in cast if each.hero):
        if (sheet := roster.latest_sheet(look.member, hero.character)) != hero.full_sheet:
            moves.append(commands.ReplaceSheet(who=hero.id, sheet=sheet))
    scene, happened = playing.play(step, look.scene, look.catching_up, [*moves, commands.Unveil()])
    look.encounter.checkpoints.all().delete()  # The players have seen it, so there is no going back.
    look.encounter.deadline = None
    _open_the_prose(look, scene)
    return scene, happened[len(happened) - len(scene.participants) :]


def _open_the_prose(look: Look, scene: Scene) -> None:
    """Publishes the prepared prose. What was said by someone out of sight stays with the GMs."""
    posts = look.encounter.posts
    in_sight = {each.id: each.name for each in scene.participants if not each.hidden}
    voices = {"": ""} | {
        each.name: in_sight[each.id] for each in look.scene.participants if each.id in in_sight
    }
    posts.update(public=False, edited=None)
    posts.filter(text="").update(recipient=None)  # A withdrawn whisper never reached them.
    posts.filter(~Q(voice__in=voices) & Q(recipient=None)).update(whisper=True)
    for post in posts.exclude(text="").select_related("step", "author").order_by("number"):
        post.voice = voices.get(post.voice, "" if post.recipient_id else post.voice)
        post.public = not (post.whisper or post.hidden)
        post.character_id = post.character_id if post.voice else None
        post.save(update_fields=["voice", "character", "public"])
        notifications.of_a_post(post)
