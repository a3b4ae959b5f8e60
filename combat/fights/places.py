"""A place's name and picture, from the tracker's form or the API. The name alone is an ordinary command."""

from dataclasses import replace
from hashlib import sha256

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST
from rest_framework.request import Request

from campaign import selectors as campaigns
from campaign.access.endpoint import Endpoint
from campaign.access.guards import signed_in
from campaign.models import Rules, User
from combat import pictures, selectors
from combat.fights import services
from combat.forms import cleaned
from plumbing.api.endpoint import KEY_HEADER, operation
from plumbing.pages import LineField
from plumbing.pictures import from_base64
from plumbing.problems import Invalid
from saga.cards.commands import FARTHEST_POSITION, NamePlace, Position
from saga.cards.places import LONGEST_PLACE_NAME, Place, place_at
from saga.values import to_json, value


def change(
    *, user: User, encounter_id: int, command: NamePlace, upload: bytes | None, key: str | None
) -> Place:
    """Gives the command, with an uploaded picture if there is one, as one step."""
    _, member = selectors.locate(user=user, encounter_id=encounter_id, rules=Rules.CARDS)
    campaigns.require_gm(member)
    webp = None if upload is None else pictures.redrawn(upload)
    as_sent = to_json(command) + sha256(upload or b"").hexdigest()
    with services.locked(user=user, encounter_id=encounter_id) as look:
        is_repeat = key is not None and look.encounter.steps.filter(author=user, key=key).exists()
        if webp and not is_repeat:
            command = replace(command, picture=pictures.store(look.encounter, user, webp).key)
        _, look = services.take_step(look, command, key=key, as_sent=as_sent)
    return place_at(look.state.places, command.at)


class _PlaceForm(forms.Form):
    at = forms.IntegerField(label="Place", min_value=-FARTHEST_POSITION, max_value=FARTHEST_POSITION)
    name = LineField(max_length=LONGEST_PLACE_NAME, required=False)
    picture = forms.FileField(required=False)
    remove = forms.ChoiceField(choices=[("picture", "picture"), ("both", "both")], required=False)


@signed_in
@require_POST
def save(request: HttpRequest, user: User, encounter_id: int) -> HttpResponse:
    campaigns.require_gm(selectors.locate(user=user, encounter_id=encounter_id, rules=Rules.CARDS)[1])
    chosen, upload = cleaned(_PlaceForm(request.POST, request.FILES)), None
    if chosen["remove"]:
        command = NamePlace(at=chosen["at"], name="" if chosen["remove"] == "both" else None, picture="")
    elif chosen["name"] or chosen["picture"]:
        command = NamePlace(at=chosen["at"], name=chosen["name"] or None)
        upload = chosen["picture"].read() if chosen["picture"] else None
    else:
        raise Invalid("Give the place a name, or choose a picture.")
    change(user=user, encounter_id=encounter_id, command=command, upload=upload, key=request.POST.get("key"))
    return HttpResponse(status=204)


@value
class PlacePicture:
    at: Position
    picture: str
    """In base64: a JPEG, PNG, WebP, GIF, HEIC or AVIF of up to 25 MB."""


class PlacePictures(Endpoint):
    @operation("encounters", "picture_place", body=PlacePicture, returns=Place, keeps_keys=True, slow=True)
    def post(self, request: Request, encounter_id: int, body: PlacePicture) -> Place:
        """GM only: give a place a picture. The command `name_place` names it, or takes the picture away."""
        return change(
            user=self.user,
            encounter_id=encounter_id,
            command=NamePlace(at=body.at),
            upload=from_base64(body.picture),
            key=request.headers.get(KEY_HEADER),
        )
