"""Draws an emblem as SVG, on a square of 100 that still reads when it is cut to a circle."""

from characters.faces.emblems import Colour, Emblem, Mark, Shape, Skin

INK, WHITE = "#17161c", "#fffdf6"
COLOURS: dict[Colour, str] = {
    "red": "#d42a3a",
    "orange": "#ff9433",
    "yellow": "#ffd43b",
    "lime": "#b2e04a",
    "green": "#1f8a42",
    "teal": "#0f8a8a",
    "sky": "#7fd0f7",
    "blue": "#2361cf",
    "purple": "#7a38b8",
    "pink": "#ff9ac4",
    "silver": "#d3d7df",
    "charcoal": "#45435a",
}
SKINS: dict[Skin, str] = {
    "ivory": "#fbdcc4",
    "sand": "#efc08e",
    "tan": "#cf9560",
    "brown": "#a2673c",
    "ebony": "#74472b",
    "jade": "#8fcf8a",
}

# Each is about 20 across, and centred on the origin.
_MARKS: dict[Mark, str] = {
    "none": "",
    "bolt": "M3-11-7 2h6l-2 9L7-3H1z",
    "star": "M0-11 3-4l8 .5-6 5L7 9 0 5l-7 4 2-7.5-6-5L-3-4z",
    "moon": "M4-10a10 10 0 1 0 6 14A9 9 0 0 1 4-10z",
    "diamond": "M0-11 8 0 0 11-8 0z",
    "flame": "M1-11c0 6 7 8 7 14a8 8 0 0 1-16 0c0-3 2-5 3-7l2 3c0-4 1-8 4-10z",
    "ring": "M0-9a9 9 0 1 0 0 18A9 9 0 1 0 0-9zm0 5a4 4 0 1 1 0 8 4 4 0 1 1 0-8z",
    "chevron": "M-10-8 0 0l10-8v9L0 9l-10-8z",
}
# The backdrop runs past the square, to fill a frame of any shape.
_BACKDROP = "M-200-200h500v500h-500z"
_RAYS = "".join(
    f'<path transform="rotate({turn} 50 50)" d="M50 50 8-270h84z"/>' for turn in range(0, 360, 30)
)
_SHOULDERS = '<path fill="{costume}" d="M8 104c2-16 16-20 30-24h24c14 4 28 8 30 24z"/>'
_HEAD = "M24 42c0-18 10-29 26-29s26 11 26 29c0 14-2 23-9 32-5 7-10 10-17 10s-12-3-17-10c-7-9-9-18-9-32z"
_FACE = f'{_SHOULDERS}<path fill="{{skin}}" d="{_HEAD}"/>'
_COVERED = f'{_SHOULDERS}<path fill="{{costume}}" d="{_HEAD}"/>'
_EYES = f'<path fill="{WHITE}" stroke-width="2" d="M31 45l15 5c-3 6-13 5-15-5zM69 45l-15 5c3 6 13 5 15-5z"/>'
_MOUTH = '<path fill="none" d="M43 71q8 3 15-2"/>'
_JAW = '<path fill="{skin}" d="M32 64l18-4 18 4v8c-5 8-11 12-18 12s-13-4-18-12z"/>'
_UNMASKED = (
    '<path fill="none" d="M34 44l10-1M66 44l-10-1M51 54l2 8h-4"/>'
    f'<path stroke-width="4.5" d="M39 50v2M61 50v2"/>{_MOUTH}'
)
_LONG_HAIRED = (
    f'<path fill="{INK}" d="M50 8C24 8 15 28 16 50c0 14-5 22-8 30 10 8 74 8 84 0-3-8-8-16-8-30'
    f'C85 28 76 8 50 8z"/>{_FACE}'
    f'<path fill="{INK}" d="M23 44C20 20 34 11 50 11s30 9 27 33c-5-6-12-12-27-14-15 2-22 8-27 14z"/>'
)

# Each shape's parts, and where its mark goes: how far down, and how large.
_SHAPES: dict[Shape, tuple[str, int, float]] = {
    "domino": (
        f'{_FACE}<path fill="{INK}" d="M23 40C19 18 34 8 52 9c18-1 29 12 25 31-5-6-7-10-9-15'
        '-12 6-26 6-36 3z"/>'
        '<path fill="{costume}" d="M19 38c12 0 22 2 31 6 9-4 19-6 31-6-2 16-8 22-17 22-6 0-10-4-14-4'
        f's-8 4-14 4c-9 0-15-6-17-22z"/>{_EYES}{_MOUTH}',
        93,
        0.6,
    ),
    "cowl": (
        '<path fill="{costume}" d="M27 50 11 17l21 12zM73 50l16-33-21 12z"/>'
        f"{_COVERED}{_JAW}{_EYES}{_MOUTH}",
        29,
        0.95,
    ),
    "visor": (
        f'{_COVERED}{_JAW}<path fill="{INK}" d="M20 42h60l-3 15H23z"/>'
        f'<path stroke="{{backdrop}}" stroke-width="4" d="M29 49.5h42"/>{_MOUTH}',
        28,
        0.85,
    ),
    "helmet": (
        f"{_SHOULDERS}"
        '<path fill="{costume}" d="M21 44c0-20 11-32 29-32s29 12 29 32l-2 28-18 14H41L23 72z"/>'
        f'<path fill="{INK}" d="M28 43l22 5 22-5-2 13-14 4v25H44V60l-14-4z"/>'
        f'<path stroke="{WHITE}" d="M34 49l9 3M66 49l-9 3"/>',
        29,
        0.95,
    ),
    "hood": (
        f'{_SHOULDERS}<path fill="{{costume}}" d="M50 5c20 10 33 30 33 54 0 14-18 24-33 30-15-6-33-16-33-30'
        f' 0-24 13-44 33-54z"/><path fill="{INK}" d="M50 35c12 2 22 8 22 22 0 10-12 19-22 23-10-4-22-13-22-23'
        f' 0-14 10-20 22-22z"/><g transform="translate(0 5)">{_EYES}</g>',
        23,
        0.75,
    ),
    "bandit": (
        f'{_FACE}<path fill="{{costume}}" d="M23 38c0-17 11-27 27-27s27 10 27 27z'
        'M24 59l26-4 26 4c-3 14-14 24-26 32-12-8-23-18-26-32z"/>'
        '<path fill="none" d="M32 44l13 3M68 44l-13 3M39 48v2M61 48v2"/>',
        71,
        0.85,
    ),
    "tiara": (
        f"{_LONG_HAIRED}"
        '<path fill="{costume}" d="M24 29l14-3 12-13 12 13 14 3-1 9-25-2-25 2z"/>'
        f'<path fill="{{costume}}" stroke-width="2" d="M23 42l27 6 27-6-6 16-12 2-9-5-9 5-12-2z"/>'
        f'<g transform="translate(0 2)">{_EYES}</g>'
        f'<path fill="{COLOURS["red"]}" stroke-width="1.5" d="M42 71q4-4 8-2 4-2 8 2-8 8-16 0z"/>',
        27,
        0.6,
    ),
    "goggles": (
        f'{_FACE}<path fill="{{costume}}" d="M22 62V42c0-19 11-31 28-31s28 12 28 31v20l-8-4V38H30v20z"/>'
        f'<path stroke-width="7" d="M23 48h54"/><g fill="{{backdrop}}" stroke-width="4">'
        '<circle cx="37" cy="49" r="10"/><circle cx="63" cy="49" r="10"/></g>'
        f'<path stroke="{WHITE}" stroke-width="2.5" d="M33 49l4-4M59 49l4-4"/>'
        f'<path fill="{WHITE}" stroke-width="2" d="M40 68h20c-3 10-17 10-20 0z"/>',
        25,
        0.75,
    ),
    "hat": (
        f'{_FACE}<path fill="{INK}" d="M24 40h52l-2 17-16 2-8-4-8 4-16-2z"/>'
        f'<g transform="translate(0 1)">{_EYES}</g>{_MOUTH}'
        '<path fill="{costume}" d="M27 33l5-22c8-3 12 2 18 2s10-5 18-2l5 22z"/>'
        '<path fill="{costume}" d="M10 36c14-6 66-6 80 0-10 9-70 9-80 0z"/>',
        23,
        0.65,
    ),
    "bare": (
        f'{_FACE}<path fill="{INK}" d="M23 44C19 18 34 8 52 9c18-1 29 12 25 35-5-6-7-12-9-17'
        f'-12 6-26 6-36 3z"/>{_UNMASKED}',
        93,
        0.6,
    ),
    "tresses": (f"{_LONG_HAIRED}{_UNMASKED}", 93, 0.6),
    "cap": (
        f'{_FACE}{_UNMASKED}<path fill="{{costume}}" d="M24 31l-6-13c16-14 48-14 64 0l-6 13z"/>'
        f'<path fill="{INK}" d="M23 30h54c-6 11-48 11-54 0z"/>',
        19,
        0.7,
    ),
    "robot": (
        f'{_SHOULDERS}<path fill="{WHITE}" d="M16 42h68v18H16zM50 20V8"/>'
        '<rect fill="{costume}" x="23" y="18" width="54" height="63" rx="10"/>'
        f'<g fill="{WHITE}"><circle cx="38" cy="50" r="7"/><circle cx="62" cy="50" r="7"/>'
        '<path stroke-width="2" d="M36 65h28v9H36zM43 65v9M50 65v9M57 65v9"/></g>'
        '<path d="M38 50h.1M62 50h.1"/>',
        31,
        0.75,
    ),
    "badge": ('<path fill="{costume}" d="M50 12l33 11v26c0 20-15 33-33 41-18-8-33-21-33-41V23z"/>', 49, 2.1),
    "thing": (
        '<path fill="{costume}" d="M50 15l31 15v39L50 86 19 69V30z"/>'
        '<path fill="none" d="M19 30l31 16 31-16M50 46v40"/>',
        30,
        0.7,
    ),
}


def svg(emblem: Emblem) -> str:
    parts, down, size = _SHAPES[emblem.shape]
    backdrop = COLOURS[emblem.backdrop]
    figure = parts.format(costume=COLOURS[emblem.costume], backdrop=backdrop, skin=SKINS[emblem.skin])
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" preserveAspectRatio="xMidYMax">'
        f'<path fill="{backdrop}" d="{_BACKDROP}"/><g fill="#fff" opacity=".25">{_RAYS}</g>'
        f'<g stroke="{INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">{figure}'
        f'<path fill="{WHITE}" fill-rule="evenodd" stroke-width="1.5" '
        f'transform="translate(50 {down}) scale({size})" d="{_MARKS[emblem.mark]}"/></g></svg>'
    )
