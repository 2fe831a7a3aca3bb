"""Fonts for names that matplotlib's own font cannot write, in a figure that a user saves or shows."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.figure import Figure

DEFAULT = "DejaVu Sans"


@cache
def _family_with(character: str) -> str:
    from matplotlib import font_manager, ft2font

    fonts = sorted(font_manager.fontManager.ttflist, key=lambda f: (f.name != DEFAULT, "Sans" not in f.name))
    for font in fonts:
        if font.style == "normal" and "Last Resort" not in font.name and "Emoji" not in font.name:
            try:
                if ft2font.FT2Font(font.fname).get_char_index(ord(character)):
                    return font.name
            except (OSError, RuntimeError):
                continue
    return DEFAULT


def with_fonts(figure: "Figure") -> "Figure":
    """`figure`, with any installed font that its text needs added as a fallback."""
    from matplotlib.text import Text

    for text in figure.findobj(Text):
        needed = [_family_with(character) for character in text.get_text() if not character.isascii()]
        if others := [family for family in needed if family != DEFAULT]:
            text.set_fontfamily(list(dict.fromkeys([*text.get_fontfamily(), *others])))
    return figure
