"""Crops a stored picture to a frame of a fixed shape, and reads that frame from a form."""

import io
import secrets
from functools import partial
from typing import Annotated, Any

from django import forms
from PIL import Image
from pydantic import Field

from plumbing.pages import NumberField
from plumbing.pictures import by_the_decoder
from plumbing.problems import Invalid
from saga.values import fields_of, value

MOST_ZOOM = 600


@value
class Crop:
    """A frame on the upright picture. Each number is a percentage, so any crop fits any picture."""

    zoom: Annotated[float, Field(ge=100, le=MOST_ZOOM)] = 100
    """At 100 the frame is the largest that fits, and at 200 half as wide."""
    across: Annotated[float, Field(ge=0, le=100)] = 50
    """At 0 it touches the left edge, and at 100 the right."""
    down: Annotated[float, Field(ge=0, le=100)] = 50
    """At 0 it touches the top, and at 100 the bottom."""


def cropped(webp: bytes, crop: Crop | None, size: tuple[int, int]) -> bytes:
    """Cuts out a frame of the shape of `size`, and shrinks it to that. With no crop, all of it is shrunk.

    It takes a WebP that `pictures.redrawn` made, or an archive brought. Keep it out of transactions.
    """
    return by_the_decoder(partial(_cut, webp, crop, size))


def _cut(webp: bytes, crop: Crop | None, size: tuple[int, int]) -> bytes:
    try:
        with Image.open(io.BytesIO(webp), formats=["WEBP"]) as whole:
            part = whole.crop(_box(crop, whole.size, size)) if crop else whole.copy()
    except OSError as error:
        raise Invalid("The stored picture is damaged, so it can't be cropped. Upload it again.") from error
    part.thumbnail(size)
    out = io.BytesIO()
    part.save(out, "WEBP", quality=85)
    return out.getvalue()


def _box(crop: Crop, whole: tuple[int, int], shape: tuple[int, int]) -> tuple[int, int, int, int]:
    scale = min(whole[0] / shape[0], whole[1] / shape[1]) * 100 / crop.zoom
    width, height = (max(1, round(side * scale)) for side in shape)
    left, top = round((whole[0] - width) * crop.across / 100), round((whole[1] - height) * crop.down / 100)
    return left, top, left + width, top + height


def new_version() -> int:
    """Picks a number that tells one state of a picture from another."""
    return 1 + secrets.randbelow(10**9)


def _slider(label: str, least: int, most: int) -> forms.FloatField:
    return forms.FloatField(
        label=label, min_value=least, max_value=most, widget=forms.NumberInput({"type": "range"})
    )


class CropForm(forms.Form):
    """The sliders that `crop.js` draws a frame for, and the version of the picture that the page showed."""

    zoom = _slider("Zoom", 100, MOST_ZOOM)
    across = _slider("Left to right", 0, 100)
    down = _slider("Top to bottom", 0, 100)
    seen = NumberField(widget=forms.HiddenInput)

    def __init__(self, sent: Any, crop: Crop | None, version: int) -> None:
        super().__init__(sent, initial=fields_of(crop or Crop()) | {"seen": version})

    def crop(self) -> Crop:
        return Crop(**{name: self.cleaned_data[name] for name in ("zoom", "across", "down")})
