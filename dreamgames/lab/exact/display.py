"""Exact answers as text and as HTML tables."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from html import escape

from dreamgames.render.palette import BLUSH, CREAM, GRID, INK, MUTED

Number = Fraction | float
Rows = Sequence[Sequence[str]]
_LONGEST_DENOMINATOR = 10**8


def percent(chance: Number) -> str:
    """A chance that never looks impossible or certain unless it is.

    >>> percent(Fraction(1, 6)), percent(1e-9), percent(0), percent(0.99999)
    ('16.67%', '<0.01%', '0%', '>99.99%')
    """
    if chance == 0 or abs(float(chance) - 1) < 1e-12:
        return f"{float(chance):.0%}"
    return "<0.01%" if chance < 1e-4 else ">99.99%" if chance > 1 - 1e-4 else f"{float(chance):.2%}"


def readable_fractions(numbers: Iterable[Number]) -> bool:
    return all(isinstance(each, Fraction) and each.denominator < _LONGEST_DENOMINATOR for each in numbers)


def text_table(headings: Sequence[str], rows: Rows) -> str:
    """The first column to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in (headings, *rows)
    )


def html_table(caption: str, headings: Sequence[str], rows: Rows) -> str:
    """A table with its own colours, so that it reads in a light or a dark notebook."""

    def line(row: Sequence[str], scope: str) -> str:
        cells = []
        for index, text in enumerate(row):
            tag = "th" if scope == "col" or index == 0 else "td"
            weight = 700 if scope == "col" else 400
            cells.append(
                f"<{tag}{f' scope={scope}' if tag == 'th' else ''} "
                f'style="padding:3px 10px;white-space:nowrap;text-align:{"right" if index else "left"};'
                f'font-weight:{weight};border-bottom:1px solid {GRID}">{escape(text)}</{tag}>'
            )
        return f'<tr style="background:{BLUSH if scope == "col" else CREAM}">{"".join(cells)}</tr>'

    return (
        f'<table style="border-collapse:collapse;table-layout:auto;margin:0;color:{INK};font-size:13px;'
        'font-variant-numeric:tabular-nums">'
        f'<caption style="caption-side:top;text-align:left;font-weight:700;padding:4px 0;color:{INK}">'
        f"{escape(caption)}</caption><thead>{line(headings, 'col')}</thead>"
        f"<tbody>{''.join(line(row, 'row') for row in rows)}</tbody></table>"
    )


def html_card(picture: str, table: str, note: str) -> str:
    """A chart beside its table, or above it on a narrow screen. The classes keep MathJax off the text."""
    return (
        '<div class="tex2jax_ignore mathjax_ignore" style="display:inline-flex;flex-wrap:wrap;gap:4px 20px;'
        f"align-items:flex-start;box-sizing:border-box;max-width:100%;padding:12px;background:{CREAM};"
        f'color:{INK};border:1px solid {GRID};border-radius:12px;font-family:system-ui,sans-serif">'
        f'<div style="flex:0 1 614px;min-width:0">{picture}'
        f'<p style="margin:4px 8px;font-size:13px;color:{MUTED}">{escape(note)}</p></div>'
        f'<div tabindex="0" role="group" aria-label="Table" style="max-width:100%;max-height:440px;'
        f'overflow:auto">{table}</div></div>'
    )
