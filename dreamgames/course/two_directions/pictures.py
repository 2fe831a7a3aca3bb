"""Pictures of a map. Arrows and labels say whatever colour does."""

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.questions.model import Drawing
from dreamgames.course.two_directions.experiment import Map
from dreamgames.render import svg
from dreamgames.render.html import tag
from dreamgames.render.palette import INK
from dreamgames.wording import listed

_GOLD = "#ffd45e"


def _drawing(width: float, height: float, parts: list[str], words: str) -> Drawing:
    paper = tag("rect", width=width, height=height, rx=6, fill="#fff")
    return Drawing(svg.document(width, height, "".join([paper, *parts]), words), words)


def strip_parts(chart: Map, reach: int, width: float) -> list[str]:
    """Part of the ring laid out straight, with the house in the middle and a coin on each outing."""
    step = (width - 4) / (2 * reach + 1)
    parts = [
        svg.text("← counterclockwise", 2, 11, 12, anchor="start", bold=False),
        svg.text("clockwise →", width - 2, 11, 12, anchor="end", bold=False),
    ]
    for index, away in enumerate(range(-reach, reach + 1)):
        x = 2 + index * step
        parts.append(f'<rect x="{x:.1f}" y="16" width="{step:.1f}" height="26" fill="#fff" stroke="#555"/>')
        if away in chart.clockwise or -away in chart.counterclockwise:
            coin = 'cy="29" r="11" fill="#ffe9a3" stroke="#222" stroke-width="2"'
            parts.append(f'<circle cx="{x + step / 2:.1f}" {coin}/>')
        parts.append(svg.text(str(abs(away) or "You"), x + step / 2, 33.5, 12, bold=not away, width=step - 3))
    return parts


def ring_strip(chart: Map, reach: int) -> Drawing:
    width = max(260, 28 * (2 * reach + 1))
    return _drawing(width, 44, strip_parts(chart, reach, width), f"The outings are {chart.words}.")


def winning_moves(chart: Map, space: Space) -> Drawing:
    """A bar for each move, as tall as it is likely. Those that win are gold, with their directions below."""
    moves = {move: ways for move, ways in space.moves.items() if move}
    step, tallest = 284 / len(moves), max(moves.values())
    parts = [svg.text("Move", 3, 60, 12, anchor="start", bold=False)]
    for index, (move, ways) in enumerate(moves.items()):
        arrows = [-1] * (move in chart.counterclockwise) + [1] * (move in chart.clockwise)
        x, height = 34 + step * (index + 0.5), 33 * ways / tallest
        box = {"x": round(x - step * 0.42, 1), "y": round(47 - height, 1), "height": round(height, 1)}
        fill, edge = (_GOLD, INK) if arrows else ("#e9eef0", "#a9bcc4")
        parts.append(tag("rect", css="", width=round(step * 0.84, 1), fill=fill, stroke=edge, **box))
        parts.append(svg.text(str(ways), x, 44 - height, 12, bold=bool(arrows), width=step))
        parts.append(svg.text(str(move), x, 60, 12, bold=bool(arrows), width=step))
        for way in arrows:
            base = x + way * (1.5 if len(arrows) == 2 else -4)
            parts.append(tag("path", d=f"M{base:.1f} 64v10l{way * min(9, step / 3):.1f} -5z", fill=INK))
    ahead, behind = (
        listed([f"{n} ({moves[n]} of {space.size})" for n in each]) or "none" for each in chart[1:]
    )
    words = f"Moves that win clockwise: {ahead}. Moves that win counterclockwise: {behind}."
    return _drawing(320, 77, parts, words)
