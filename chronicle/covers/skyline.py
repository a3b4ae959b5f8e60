"""Draws a city's skyline as SVG, which is always the same for a campaign's name."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

WIDTH, HEIGHT = 1200, 400
INK, LIGHT = "#17161c", "#ffe98a"
_RAYS = 14


class Sky(NamedTuple):
    top: str
    horizon: str
    sun: str
    far: str
    near: str


_SKIES = (
    Sky("#c2263f", "#ffb03b", "#fff3c2", "#a3294a", "#4d1d45"),
    Sky("#1b2a78", "#37b6d9", "#fffdf6", "#24539e", "#1a2659"),
    Sky("#4a1f8a", "#ff7aa8", "#ffe98a", "#6d3296", "#331c5c"),
    Sky("#0b5e6b", "#c5e863", "#fffdf6", "#1c7f78", "#0e4450"),
    Sky("#233a9c", "#ff9a5c", "#ffe98a", "#5c4499", "#2a2260"),
)


@lru_cache(maxsize=200)
def svg(name: str) -> str:
    chance = Random(name)
    sky, sun_x, sun_y = chance.choice(_SKIES), chance.randint(720, 840), chance.randint(140, 180)
    far, _ = _towers(chance, lowest=130, highest=250)
    near, near_windows = _towers(chance, lowest=80, highest=190)
    front, front_windows = _towers(chance, lowest=30, highest=110)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        f'<linearGradient id="sky" x2="0" y2="1"><stop stop-color="{sky.top}"/>'
        f'<stop offset=".8" stop-color="{sky.horizon}"/></linearGradient>'
        '<pattern id="dots" width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">'
        f'<circle cx="4" cy="4" r="1.8" fill="{sky.top}"/></pattern>'
        f'<path fill="url(#sky)" d="M0 0h{WIDTH}v{HEIGHT}H0z"/>'
        f'<path fill="#fff" opacity=".14" d="{_rays(sun_x, sun_y)}"/>'
        f'<path fill="url(#dots)" opacity=".45" d="M0 0h{WIDTH}v{HEIGHT}H0z"/>'
        f'<circle cx="{sun_x}" cy="{sun_y}" r="112" fill="{sky.sun}" stroke="{INK}" stroke-width="4"/>'
        f'<path fill="{sky.far}" d="{far}"/>'
        f'<path fill="{sky.near}" d="{near}"/><path fill="{sky.horizon}" opacity=".7" d="{near_windows}"/>'
        f'<path fill="{INK}" d="{front}"/><path fill="{LIGHT}" d="{front_windows}"/></svg>'
    )


def _rays(x: int, y: int) -> str:
    def tip(turn: float) -> str:
        angle = math.tau * turn / _RAYS
        return f"{x + WIDTH * math.cos(angle):.0f} {y + WIDTH * math.sin(angle):.0f}"

    return "".join(f"M{x} {y}L{tip(ray)}L{tip(ray + 0.5)}z" for ray in range(_RAYS))


def _towers(chance: Random, *, lowest: int, highest: int) -> tuple[str, str]:
    """Returns the paths of a row of buildings, and of their lit windows."""
    walls, windows, left = [], [], -chance.randint(0, 30)
    while left < WIDTH:
        width, top = 14 * chance.randint(3, 6) + 8, HEIGHT - chance.randint(lowest, highest)
        walls += [f"M{left} {top}h{width + 1}V{HEIGHT}H{left}z", _roof(chance, left + width // 2, top + 1)]
        windows += [
            f"M{x} {y}h6v9h-6z"
            for x in range(left + 8, left + width - 8, 14)
            for y in range(top + 12, HEIGHT, 19)
            if chance.random() < 0.28
        ]
        left += width
    return "".join(walls), "".join(windows)


def _roof(chance: Random, x: int, y: int) -> str:
    stepped = f"M{x - 18} {y}v-14h8v-14h8l2-30 2 30h8v14h8v14z"
    water_tower = f"M{x - 10} {y}v-10h-2v-18l12-8 12 8v18h-2v10h-3v-10h-14v10z"
    mast = f"M{x + 8} {y}v-36h3v36z"
    penthouse = f"M{x - 16} {y}v-12h26v12z"
    return chance.choice((stepped, water_tower, mast, penthouse, "", ""))
