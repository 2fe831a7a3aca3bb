"""Dream Date on paper: the board, its pieces and cards, and spinners for a pencil and a paper clip."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import islice

from dreamgames.content import board, pictures
from dreamgames.content.board.geometry import polar
from dreamgames.content.themes import Theme
from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.engine.rules import CLASSIC, Rules
from dreamgames.engine.spinners import Face
from dreamgames.render import svg
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.palette import COLOURS, INK, SHAPES
from dreamgames.render.paper import Printable, document, drawing, heading, page, rules_name
from dreamgames.render.prose import items
from dreamgames.wording import counted

CLIP = (
    "Lay a paper clip with one end over the dot, and hold it there with a pencil’s point. Flick the clip "
    "hard, and read where its far end points. On a line, spin again."
)


def dial(faces: Sequence[Face], label: str, millimetres: float) -> Markup:
    """A dial whose sectors' edges are dark enough to survive a photocopier."""
    step = 360 / len(faces)
    edges = "".join("M0 0L{:.1f} {:.1f}".format(*polar(97, (i + 0.5) * step)) for i in range(len(faces)))
    art = (
        board.dial_art(faces, 100)
        + f'<path d="{edges}" stroke="{INK}" stroke-width=".9"/>'
        + f'<circle r="5" fill="#fff" stroke="{INK}"/><circle r="1.8" fill="{INK}"/>'
    )
    return drawing(204, 204, svg.placed(art, 102, 102), f"{label}: {', '.join(map(str, faces))}", millimetres)


def _hours(rules: Rules) -> Markup:
    names = ["Start", *range(1, rules.hours), Markup("Mid&shy;night")]
    return tag("div", *(tag("span", name) for name in names), css="hours")


def dice_advice(rules: Rules) -> str:
    """Empty unless ordinary dice give the same probabilities as these spinners."""
    if any(Counter(faces) != Counter(CLASSIC.spinners[0]) for faces in rules.spinners):
        return ""
    return "No spinners? Two dice are the same game: use one for each spinner, and count 6 as the clock face."


def spinners(rules: Rules) -> str:
    """Two sets to a sheet, each with a track for the clock."""
    dials = [
        tag("figure", dial(faces, label, 78), tag("figcaption", label))
        for label, faces in zip(("Left spinner", "Right spinner"), rules.spinners, strict=True)
    ]
    clock = " Keep a coin on this track. One clock face: forward one hour. Two: back one hour."
    one = tag(
        "section",
        tag("p", tag("b", f"{rules_name(rules)}."), f" {CLIP} {dice_advice(rules)}"),
        tag("div", *dials, css="spread"),
        tag("p", tag("b", "The game clock."), clock),
        _hours(rules),
        css="half",
    )
    advice = "Cut the sheet in half: each pair of students needs one half, a pencil and a paper clip."
    return document("Spinners", page(one, tag("hr", css="cut"), one), advice=advice)


def how_to_play(rules: Rules, theme: Theme) -> tuple[str, ...]:
    date = theme.date
    players = "One to four play, as one team." if rules.together else "Two to four play."
    move = (
        "On your turn, **spin both spinners** and take your pick: move either number, or their total."
        if rules.picks
        else "On your turn, **spin both spinners** and move their total."
    )
    end = (
        "**You all win** as soon as every kind of card is held by somebody, even on the turn that strikes "
        "midnight. Nobody goes back to the locket, so mind the gifts. Then turn your cards over."
        if rules.together
        else f"Finish the turn that strikes midnight. **Most cards wins**; on a tie, most {date} cards; "
        "then the win is shared. Turn your cards over to see how it went."
    )
    return (
        f"{players} Stand your single figure on the start, "
        "and its partner by the house. Sort the cards into piles. "
        f"Put a coin on the game clock, {counted(rules.hours, 'hour')} before midnight.",
        "Each spin the left spinner. The highest goes first, and a clock face beats any number.",
        f"{move} With one clock face, move the number; "
        "the game clock moves forward one hour. With two, do not move, and the game clock moves back one "
        "hour, but never past its start.",
        "Cross the locket first. **End a move on a gift** to take its card. The house needs no exact count: "
        "stop there, and swap your figure for the pair.",
        f"On the outer path, spin and then choose either direction. **End a move on any {date}** to take its "
        "card. Nobody holds two cards of a kind.",
        end,
    )


def _stand_up(theme: Theme, colour: str, shape: str, figure: str) -> Markup:
    """A strip that folds into a tent, with the figure upright on both sides."""
    art = pictures.piece(theme.name, colour, shape, figure)
    body = (
        svg.placed(art, 30, 142, 1.05)
        + svg.placed(art, 30, 18, 1.05, turn=180)
        + '<path d="M0 80H60" stroke="#777" stroke-dasharray="3 2"/>'
    )
    return tag("div", drawing(60, 160, body, f"The {colour} {figure}", 18.5), css="piece")


def _card(kind: str, face: int, rules: Rules, theme: Theme) -> Markup:
    """The word side beside the picture side, to fold back to back."""
    colour, shape = list(COLOURS)[face], list(SHAPES)[face]
    if kind in rules.gifts:
        picture, title = svg.placed(pictures.surprise(kind, face), 140, 4, 0.667), pictures.surprise_title
    else:
        snapshot = pictures.snapshot(theme.name, kind, face, colour, shape)
        picture, title = svg.placed(snapshot, 126, 4, 0.675), pictures.snapshot_title
    body = (
        svg.placed(pictures.emblem(kind), 60, 42, 1.3)
        + svg.text(kind[:1].upper() + kind[1:], 60, 88, 14, width=108)
        + '<path d="M120 0V104" stroke="#777" stroke-dasharray="3 2"/>'
        + picture
        + svg.text(title(kind, face), 180, 97, 8.5, bold=False, width=114)
    )
    # As an image, a picture keeps its ids to itself.
    return svg.image(svg.document(240, 104, body), f"{kind}: {title(kind, face)}", "fold-card")


def game(rules: Rules, theme: Theme) -> str:
    art = board.board_art(rules, theme, paper=True)
    seats = list(islice(zip(COLOURS, SHAPES, strict=False), MAX_PLAYERS))
    pieces = join(_stand_up(theme, *seat, kind) for seat in seats for kind in ("walker", "partner", "pair"))
    cards = [_card(kind, face, rules, theme) for kind in (*rules.gifts, *rules.dates) for face in range(4)]
    dials = tag("div", *(dial(faces, "Spinner", 54) for faces in rules.spinners), css="spread")
    rules_list = tag("div", items(how_to_play(rules, theme), "ol"))
    cutting = (
        " cut along the solid lines and fold along the dashes. Stand the pieces like tents. "
        "Glue each card shut, and keep it word side up until midnight."
    )
    pages = (
        page(drawing(board.WIDTH, board.HEIGHT, art, f"The board of {theme.dream_date}", 247)),
        page(
            heading(rules_name(rules), f"How to play {theme.dream_date}"),
            tag(
                "div",
                rules_list,
                tag("div", dials, tag("p", f"{CLIP} {dice_advice(rules)}"), css="dials"),
                css="beside",
            ),
            tag("p", tag("b", "Pieces and cards:"), cutting),
            tag("div", pieces, css="cutouts"),
        ),
        page(tag("div", *cards, css="cutouts")),
    )
    advice = (
        "One set serves four players. To save cutting, use coins for pieces and write down the cards won."
    )
    return document(f"{theme.dream_date}: board, pieces and cards", *pages, advice=advice, landscape=True)


def printables(rules: Rules, theme: Theme) -> list[Printable]:
    name, whole_game = theme.dream_date, partial(game, rules, theme)
    return [
        Printable("spinners.html", name, "Spinners", "One sheet for two pairs.", partial(spinners, rules)),
        Printable(
            "board.html", name, "Board, pieces and cards", "One for each group of two to four.", whole_game
        ),
    ]
