"""The choices that make an emblem, and their short form, which is both what is stored and its address."""

import hashlib
from typing import Literal, get_args

from saga.values import value

Shape = Literal["domino", "cowl", "visor", "helmet", "hood", "bandit", "robot", "badge", "thing"]
Mark = Literal["none", "bolt", "star", "moon", "diamond", "flame", "ring", "chevron"]
Colour = Literal[
    "red", "orange", "yellow", "lime", "green", "teal", "sky", "blue", "purple", "pink", "silver", "charcoal"
]
Skin = Literal["ivory", "sand", "tan", "brown", "ebony", "jade"]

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


def for_name(name: str) -> Emblem:
    """Picks an emblem that is always the same for a name. Its costume stands out from its backdrop."""
    shape, mark, costume, backdrop, skin, way_round = hashlib.sha256(name.encode()).digest()[:6]
    front, back = (_LIGHT, _DARK) if way_round % 3 == 0 else (_DARK, _LIGHT)
    worn = [each for each in get_args(Shape) if each != "thing"]
    marks, skins = get_args(Mark)[1:], get_args(Skin)[:-1]
    return Emblem(
        shape=worn[shape % len(worn)],
        mark=marks[mark % len(marks)],
        costume=front[costume % len(front)],
        backdrop=back[backdrop % len(back)],
        skin=skins[skin % len(skins)],
    )
