"""The REST API for a campaign's cover."""

import base64

from rest_framework.request import Request

from campaign.access.endpoint import CampaignEndpoint
from characters.roster.api import Picture, PictureToCrop
from characters.roster.face_api import Uncropped
from chronicle.covers import selectors, services
from plumbing.api.endpoint import operation
from plumbing.cropping import Crop
from plumbing.pictures import from_base64


class OneCover(CampaignEndpoint):
    @operation("campaigns", "get_cover", returns=Picture)
    def get(self, request: Request, campaign_id: int) -> Picture:
        """As it is cropped. Not found, if no GM has set one."""
        return Picture(picture=base64.b64encode(selectors.picture(member=self.member(campaign_id))).decode())

    @operation("campaigns", "set_cover", body=PictureToCrop, slow=True)
    def put(self, request: Request, campaign_id: int, body: PictureToCrop) -> None:
        """GM only. It is cropped to three times as wide as it is high."""
        content = from_base64(body.picture)
        services.set_cover(user=self.user, campaign_id=campaign_id, content=content, crop=body.crop)

    @operation("campaigns", "remove_cover")
    def delete(self, request: Request, campaign_id: int) -> None:
        """GM only. The home shows a skyline again."""
        services.remove(user=self.user, campaign_id=campaign_id)


class CoverCrop(CampaignEndpoint):
    @operation("campaigns", "get_cover_crop", returns=Uncropped)
    def get(self, request: Request, campaign_id: int) -> Uncropped:
        """GM only: the whole picture, and how it is cropped."""
        cover = selectors.uncropped(member=self.member(campaign_id))
        return Uncropped(picture=base64.b64encode(cover.whole).decode(), crop=cover.crop)

    @operation("campaigns", "crop_cover", body=Crop, slow=True)
    def put(self, request: Request, campaign_id: int, body: Crop) -> None:
        """GM only: cut the cover afresh from the whole picture."""
        services.set_crop(user=self.user, campaign_id=campaign_id, crop=body)
