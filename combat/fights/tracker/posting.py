"""Turns the tracker's forms into the same requests that the API takes."""

from dataclasses import replace
from typing import Any

from django.http import QueryDict
from pydantic import ValidationError

from combat.asks.forms import check_called
from combat.fights.tracker.forms import AmbushForm, ToolForm
from combat.fights.tracker.selection import Selection
from combat.forms import additions, cleaned
from combat.hand import reading
from combat.requests import Request
from combat.selectors import Look
from plumbing.json_limits import bounded
from plumbing.problems import Invalid, invalid
from saga.cards import commands
from saga.cards.advice.offers import offers
from saga.cards.advice.preview import Playing, in_best_order
from saga.refusal import Refusal
from saga.values import adapter, fields_of


def read_request(sent: QueryDict, look: Look, selection: Selection) -> Request:
    """Returns the request that a press of a button makes.

    Most buttons carry the whole of it, as JSON. The play form and the smaller forms carry theirs in fields.
    """
    button = sent.get("command", "")
    if button == "play":
        if selection.pane == "stunt" and not selection.stunt_name:
            raise Invalid("Give the stunt a name.")
        return picked_play(look, selection)
    if reading.was_pressed(sent):
        return _checked(reading.command(sent), look)
    if button.startswith("{"):
        request = _checked(button, look)
        if isinstance(request, commands.Move) and selection.pane == "more" and request.by == selection.by:
            return _checked(fields_of(request) | selection.way_of_moving(), look)
        return request
    if button == "call_check":
        return _checked(check_called(sent), look)
    if button == "add":
        return _checked({"do": "add", "characters": additions(sent)}, look)
    arguments = ToolForm(sent).arguments()
    if button == "ambush":
        arguments["victims"] = cleaned(AmbushForm(sent))["victim_of_ambush"]
    return _checked(arguments | {"do": button}, look)


def picked_play(look: Look, selection: Selection) -> Request:
    """Turns a pane's choices into a command. Its preview and its play both come this way.

    Whatever the form doesn't ask is filled in here: a rescuer's skill, and the best order of the cards.
    """
    play = _checked(selection.command(), look)
    assert isinstance(play, Playing)
    if isinstance(play, commands.TryStunt) and not look.viewer.gm:
        return replace(play, difficulty=None, cards=())  # E4: the cards come once the GM has ruled.
    try:
        if isinstance(play, commands.Rescue):
            play = replace(play, skill=offers(look.state, look.viewer, play.by, with_uses=False).rescue_skill)
        return in_best_order(look.state, look.viewer, play)
    except Refusal:
        return play  # The engine will give its own reason, unless this is a repeat of a play that stood.


def _checked(wanted: str | dict[str, Any], look: Look) -> Request:
    checker = adapter(Request)
    try:
        request: Request = (
            checker.validate_json(bounded(wanted))
            if isinstance(wanted, str)
            else checker.validate_python(wanted)
        )
    except ValidationError as error:
        raise invalid(error, skip=1) from error
    if look.viewer.gm and isinstance(request, commands.TurnTaking):
        return replace(request, out_of_order=True)
    return request
