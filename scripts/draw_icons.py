"""Draws the home screen's icons into static/root: `.venv/bin/python scripts/draw_icons.py`."""

import math
from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path(__file__).parents[1] / "static/root"
SIDE = 2048
INK, YELLOW, RED, DOTS = "#17161c", "#ffd43b", "#d92638", "#a81626"
LETTER = ((-0.17, -0.36), (0.07, -0.36), (-0.03, 0.13), (0.33, 0.13), (0.28, 0.36), (-0.32, 0.36))
SPIKES = 12

Points = list[tuple[float, float]]


def placed(points: Points, scale: float, shift: float = 0) -> Points:
    """Turns points around (0, 0), where 1 is half a side, into pixels."""
    return [((1 + x * scale + shift) * SIDE / 2, (1 + y * scale + shift) * SIDE / 2) for x, y in points]


def burst() -> Points:
    reaches = [0.68 if place % 2 else 0.9 if place % 4 else 1.0 for place in range(2 * SPIKES)]
    angles = [math.pi * place / SPIKES - 0.2 for place in range(2 * SPIKES)]
    return [
        (reach * math.cos(angle), reach * math.sin(angle))
        for reach, angle in zip(reaches, angles, strict=True)
    ]


def icon(scale: float) -> Image.Image:
    picture = Image.new("RGB", (SIDE, SIDE), RED)
    pen, step = ImageDraw.Draw(picture), SIDE / 14
    for row in range(29):
        for column in range(15):
            pen.circle(((column + row % 2 / 2) * step, row * step / 2), step * (0.05 + row / 140), DOTS)
    pen.polygon(placed(burst(), scale, shift=0.04), INK)
    pen.polygon(placed(burst(), scale), INK)
    pen.polygon(placed(burst(), scale * 0.91), YELLOW)
    pen.polygon(placed(list(LETTER), scale * 1.05), INK)
    return picture


def rounded(picture: Image.Image) -> Image.Image:
    corners = Image.new("L", picture.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, SIDE, SIDE), SIDE / 6, 255)
    picture.putalpha(corners)
    return picture


def badge() -> Image.Image:
    """Draws the mark for a phone's status bar, which uses only its outline."""
    picture = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(picture)
    pen.polygon(placed(burst(), 1), "white")
    pen.polygon(placed(list(LETTER), 1.05), (0, 0, 0, 0))
    return picture


def main() -> None:
    pictures = {
        "icon-192": (rounded(icon(0.9)), 192),
        "icon-512": (rounded(icon(0.9)), 512),
        "icon-maskable": (icon(0.76), 512),  # A phone may cut away all but the middle 80%.
        "apple-touch-icon": (icon(0.88), 180),
        "badge": (badge(), 96),
    }
    for name, (picture, side) in pictures.items():
        small = picture.resize((side, side), Image.Resampling.LANCZOS)
        small.quantize(128).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
