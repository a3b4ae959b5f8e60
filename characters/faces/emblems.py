"""The choices that make an emblem, and their code, which is both what is stored and its address."""

import hashlib
from dataclasses import fields
from typing import Literal

from saga.values import load, value

Shape = Literal[
    "domino",
    "cowl",
    "visor",
    "helmet",
    "hood",
    "bandit",
    "tiara",
    "goggles",
    "hat",
    "robot",
    "bare",
    "tresses",
    "cap",
    "badge",
    "thing",
]
Mark = Literal["none", "bolt", "star", "moon", "diamond", "flame", "ring", "chevron"]
Colour = Literal[
    "red", "orange", "yellow", "lime", "green", "teal", "sky", "blue", "purple", "pink", "silver", "charcoal"
]
Skin = Literal["ivory", "sand", "tan", "brown", "ebony", "jade"]

# What a name is given. A change to these would change the face of everyone who hasn't chosen their own.
_SHAPES: tuple[Shape, ...] = (
    "domino",
    "cowl",
    "visor",
    "helmet",
    "hood",
    "bandit",
    "tiara",
    "goggles",
    "hat",
)
_MARKS: tuple[Mark, ...] = ("bolt", "star", "moon", "diamond", "flame", "ring", "chevron")
_SKINS: tuple[Skin, ...] = ("ivory", "sand", "tan", "brown", "ebony")
_LIGHT: tuple[Colour, ...] = ("orange", "yellow", "lime", "sky", "pink", "silver")
_DARK: tuple[Colour, ...] = ("red", "green", "teal", "blue", "purple", "charcoal")


@value
class Emblem:
    shape: Shape
    mark: Mark
    costume: Colour
    backdrop: Colour
    skin: Skin

    @property
    def code(self) -> str:
        return f"{self.shape}-{self.mark}-{self.costume}-{self.backdrop}-{self.skin}"


def from_code(code: str) -> Emblem:
    """Reads an emblem's code. Raises `ValueError` if it isn't one."""
    names, parts = [each.name for each in fields(Emblem)], code.split("-")
    if len(parts) != len(names):
        raise ValueError(f"an emblem has {len(names)} parts")
    return load(Emblem, dict(zip(names, parts, strict=True)))


def for_name(name: str) -> Emblem:
    """Picks an emblem that is always the same for a name. Its costume stands out from its backdrop."""
    shape, mark, costume, backdrop, skin, way_round = hashlib.sha256(name.encode()).digest()[:6]
    front, back = (_LIGHT, _DARK) if way_round % 3 == 0 else (_DARK, _LIGHT)
    return Emblem(
        shape=_SHAPES[shape % len(_SHAPES)],
        mark=_MARKS[mark % len(_MARKS)],
        costume=front[costume % len(front)],
        backdrop=back[backdrop % len(back)],
        skin=_SKINS[skin % len(_SKINS)],
    )


def worn(name: str, chosen: str) -> Emblem:
    """Returns the emblem with the chosen code, or that of the name if none is chosen."""
    return from_code(chosen) if chosen else for_name(name)
