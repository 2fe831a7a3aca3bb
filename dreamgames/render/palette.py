"""The colours and shapes that tell players apart, and the colours of the four decks."""

from typing import NamedTuple

INK = "#3b1d3f"
CREAM = "#fffaf4"
ROSE = "#c2185b"
BLUSH = "#fde3ee"
GOLD = "#f2b632"
GRID = "#eadfe6"
MUTED = "#6d5470"
NIGHT = "#2c1b52"
# Whatever is lit up on a board.
LIT = "#ffe14d"


class Shades(NamedTuple):
    """`main` fills a piece, `dark` carries white text, and `light` carries INK text."""

    main: str
    dark: str
    light: str


COLOURS = {
    "pink": Shades("#ee4f9b", "#b3145f", "#fde0ee"),
    "teal": Shades("#12a5a0", "#076a67", "#d3f4f2"),
    "gold": Shades("#f0ad1c", "#855800", "#fdf0cd"),
    "violet": Shades("#8457d8", "#5a2fb0", "#e9e0fb"),
    "blue": Shades("#3d8fe8", "#165aa6", "#dcecfd"),
    "orange": Shades("#f0762b", "#a5430a", "#fee5d5"),
    "green": Shades("#5cab35", "#326b17", "#e1f3d7"),
    "red": Shades("#d8323c", "#9e1620", "#fcdddf"),
}

DECK_COLOURS = {
    "yellow": Shades("#f7d037", "#755c00", "#fff6c7"),
    "green": Shades("#6cc77c", "#1f6631", "#dcf6df"),
    "peach": Shades("#ffa67d", "#9a3f14", "#ffe6d9"),
    "purple": Shades("#ab86e6", "#572ca3", "#ece1fc"),
}

# SVG paths centred on the origin, about 20 units across.
SHAPES = {
    "heart": "M0 9C-14 -1 -9 -12 0 -5C9 -12 14 -1 0 9Z",
    "star": "M0 -10L2.9 -3.3L10 -2.7L4.6 2.1L6.2 9.2L0 5.4L-6.2 9.2L-4.6 2.1L-10 -2.7L-2.9 -3.3Z",
    "diamond": "M0 -10L8.5 0L0 10L-8.5 0Z",
    "moon": "M3 -9A9.2 9.2 0 1 0 9 4A7.6 7.6 0 0 1 3 -9Z",
    "circle": "M-8 0A8 8 0 1 0 8 0A8 8 0 1 0 -8 0Z",
    "triangle": "M0 -9L9.5 8H-9.5Z",
    "square": "M-7.5 -7.5H7.5V7.5H-7.5Z",
    "bolt": "M3 -10L-7 2H-1L-3 10L7 -2H1Z",
}
