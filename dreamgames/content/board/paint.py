"""The board's colourings, and the ornaments that its parts share."""

from dataclasses import dataclass, replace

from dreamgames.content.board.geometry import Box, polar
from dreamgames.content.themes import Theme
from dreamgames.render.palette import GOLD, INK, SHAPES
from dreamgames.render.svg import placed, text_width, wrap

# Each is 11 px as shown: the first beside the controls on a laptop, the second across a phone.
SMALLEST_TEXT = 12.5
SMALL_BOARD_TEXT = 26
# Just 11 px too, where every unit counts.
SMALL_BOARD_NAME = 25.1
BRONZE = "#8a5410"
PALE_GOLD = "#ffe9a8"
SPARKLE = "M0 -10Q1.3 -1.3 10 0Q1.3 1.3 0 10Q-1.3 1.3 -10 0Q-1.3 -1.3 0 -10Z"


@dataclass(frozen=True)
class Paint:
    """One colouring. Tuples are the stops of gradients, which `fill` refers to by name."""

    prefix: str
    sky: tuple[str, ...]
    velvet: tuple[str, ...]
    enamel: tuple[str, ...]
    accent: str
    deep: str
    tint: str
    edge: str
    motif: str
    gold: tuple[str, ...] = ("#fff3bd", "#f6c445", "#d18f1b", "#ffe58f", "#eeb230", "#b87414")
    daytime: bool = False
    paper: bool = False
    small: bool = False

    def fill(self, name: str) -> str:
        return f"url(#{self.prefix}-{name})"

    @property
    def lettering(self) -> str:
        """The colour of words written straight on the sky or the velvet."""
        return INK if self.paper else "#fff"

    @property
    def frame(self) -> str:
        """Gold for a thin line, which on paper has to be solid to show."""
        return GOLD if self.paper else self.fill("gold")

    def shadow(self, drop: float = 3) -> str:
        """Attributes that turn a copy of a shape into its shadow."""
        return f'fill="#16062e" opacity="{0 if self.paper else 0.32}" transform="translate(0 {drop})"'

    def gradients(self) -> str:
        kinds = {
            "sky": ("linear", 'x2="0" y2="1"', self.sky),
            "gold": ("linear", 'x2=".7" y2="1"', self.gold),
            "velvet": ("radial", 'cy=".45" r=".62"', self.velvet),
            "enamel": ("radial", 'cy=".3" r=".75"', self.enamel),
            "pearl": ("radial", 'cx=".38" cy=".3" r=".8"', ("#fff", "#fff", self.tint)),
        }
        parts = [
            f'<pattern id="{self.prefix}-quilt" width="22" height="22" patternUnits="userSpaceOnUse">'
            '<path d="M0 0L22 22M22 0L0 22" stroke="#fff" opacity=".09"/></pattern>'
        ]
        for name, (kind, shape, colours) in kinds.items():
            stops = "".join(
                f'<stop offset="{index / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
                for index, colour in enumerate(colours)
            )
            parts.append(f'<{kind}Gradient id="{self.prefix}-{name}" {shape}>{stops}</{kind}Gradient>')
        return f"<defs>{''.join(parts)}</defs>"


_EVENING = Paint(
    prefix="classic",
    sky=("#24124f", "#46197a", "#7c2390", "#c2348c", "#f56f95"),
    velvet=("#e83e8c", "#c2185b", "#7d0c46"),
    enamel=("#ff8fc0", "#f0438f", "#b3145f"),
    accent="#d81f72",
    deep="#34175f",
    tint="#fbd9ea",
    edge="#e79cc3",
    motif=SHAPES["heart"],
)
_SEASIDE = Paint(
    prefix="friends",
    sky=("#10265c", "#14468a", "#1673a6", "#1fa5b0", "#7fd9b6"),
    velvet=("#14a8a2", "#0a7f80", "#064a5c"),
    enamel=("#ffb37d", "#f7793f", "#cf4a1e"),
    accent="#0a7f80",
    deep="#10305f",
    tint="#d3f1f0",
    edge="#7cc6c9",
    motif=SHAPES["star"],
    daytime=True,
)


def paint_for(theme: Theme, use: str, *, paper: bool = False, small: bool = False) -> Paint:
    """The theme's colouring, with ids of its own so that several pictures can share a page."""
    paint = _SEASIDE if theme.name == "friends" else _EVENING
    paint = replace(paint, prefix=f"dream-{use}-{paint.prefix}{'-paper' if paper else ''}", small=small)
    if not paper:
        return paint
    white = ("#fff", "#fff")
    gold = ("#fffae3", "#fbe7a9")
    return replace(paint, sky=white, velvet=white, enamel=("#fff", paint.tint), gold=gold, paper=True)


def rounded(box: Box, attributes: str, inset: float = 0) -> str:
    width, height = box.half_width - inset, box.half_height - inset
    return (
        f'<rect x="{box.x - width:.1f}" y="{box.y - height:.1f}" width="{2 * width:.1f}" '
        f'height="{2 * height:.1f}" rx="{max(box.corner - inset, 0):.1f}" {attributes}/>'
    )


def line(outline: str, colour: str, width: float, attributes: str = "") -> str:
    return (
        f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width:.1f}" '
        f'stroke-linecap="round" stroke-linejoin="round" {attributes}/>'
    )


def ornament(outline: str, x: float, y: float, radius: float, colour: str) -> str:
    """A shape about 20 units across, drawn at another size."""
    return placed(f'<path d="{outline}" fill="{colour}"/>', x, y, radius / 10)


def sector(radius: float, first: float, last: float) -> str:
    """The outline of a slice of the disc round the origin."""
    (x0, y0), (x1, y1) = polar(radius, first), polar(radius, last)
    return f"M0 0L{x0:.2f} {y0:.2f}A{radius:g} {radius:g} 0 {int(last - first > 180)} 1 {x1:.2f} {y1:.2f}Z"


def caption(kind: str, size: float, width: float, most: int) -> list[str]:
    """A kind's name on at most `most` lines, cut short only if it cannot fit."""
    lines = wrap(kind[:1].upper() + kind[1:], size, width)
    if len(lines) > most:
        last = lines[most - 1]
        while text_width(f"{last}…", size) > width:
            last = last[:-1]
        lines[most - 1 :] = [f"{last}…"]
    return lines
