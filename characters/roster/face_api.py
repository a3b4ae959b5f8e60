"""The REST API for a character's emblem, and for cropping their portrait."""

import base64

from rest_framework.request import Request

from campaign.access.endpoint import Endpoint
from characters.faces.emblems import Emblem
from characters.roster import portraits, restyling
from characters.sheets import selectors as sheets
from plumbing.api.endpoint import operation
from plumbing.cropping import Crop
from saga.values import value


class OneEmblem(Endpoint):
    @operation("characters", "get_emblem", returns=Emblem)
    def get(self, request: Request, character_id: int) -> Emblem:
        """What is drawn for them while they have no portrait."""
        return restyling.emblem_of(sheets.character(user=self.user, character_id=character_id)[0])

    @operation("characters", "change_emblem", body=restyling.EmblemChange, returns=Emblem)
    def patch(self, request: Request, character_id: int, body: restyling.EmblemChange) -> Emblem:
        """For a GM, or the hero's player. It needs no approval."""
        return restyling.restyle(user=self.user, character_id=character_id, changes=body)

    @operation("characters", "reset_emblem")
    def delete(self, request: Request, character_id: int) -> None:
        """Go back to the emblem that follows their name."""
        restyling.forget(user=self.user, character_id=character_id)


@value
class Uncropped:
    picture: str
    """The whole picture: a WebP, in base64."""
    crop: Crop | None


class PortraitCrop(Endpoint):
    @operation("characters", "get_portrait_crop", returns=Uncropped)
    def get(self, request: Request, character_id: int) -> Uncropped:
        """For a GM, or the hero's player: the whole picture, and how it is cropped."""
        whole, crop = portraits.uncropped(user=self.user, character_id=character_id)
        return Uncropped(picture=base64.b64encode(whole).decode(), crop=crop)

    @operation("characters", "crop_portrait", body=Crop, slow=True)
    def put(self, request: Request, character_id: int, body: Crop) -> None:
        """Cut a square afresh from the whole picture."""
        portraits.set_crop(user=self.user, character_id=character_id, crop=body)
