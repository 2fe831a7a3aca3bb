"""Heartthrob in the lobby: its lid, its choices and its illustrated guide."""

from dreamgames.content import heartthrob_table, portraits
from dreamgames.content.themes import Theme
from dreamgames.engine.heartthrob_view import Candidate
from dreamgames.games.shelf import EXAMPLE_PLAYERS, GameBox, GuideStep, close_up
from dreamgames.render import svg
from dreamgames.render.palette import BLUSH, CREAM, GOLD, NIGHT


def _trio(theme: Theme) -> list[Candidate]:
    faces = portraits.cast(theme.name)
    return [Candidate(faces[i].name, (), faces[i].description, (), faces[i].id) for i in (0, 7, 17)]


def _lid(theme: Theme) -> str:
    return heartthrob_table.bare_table(theme, 1, _trio(theme))


def _guide(theme: Theme) -> list[GuideStep]:
    trio = _trio(theme)
    stage = heartthrob_table.portraits_only(theme, 1, trio)
    sheet = f'<rect width="240" height="170" fill="{NIGHT}"/>'
    sheet += f'<rect x="18" y="18" width="204" height="134" rx="8" fill="{CREAM}"/>'
    sheet += f'<rect x="24" y="26" width="192" height="38" rx="6" fill="{BLUSH}"/>'
    for row, (look, words) in enumerate(zip(EXAMPLE_PLAYERS, ("My pick:", "Teal:", "Gold:"), strict=True)):
        sheet += svg.placed(svg.badge(*look), 44, 45 + row * 40, 0.9)
        sheet += svg.text(f"{words} {trio[row % 2].name}", 66, 51 + row * 40, 17, anchor="start", width=146)
    circle = '<ellipse cx="118" cy="125" rx="94" ry="19" fill="none" stroke="#d8132f" stroke-width="3"/>'
    decks = "".join(
        svg.placed(heartthrob_table.blank_card(deck, 150, 84), 14 + 21 * i, 8 + 23 * i)
        for i, deck in enumerate(("yellow", "green", "peach", "purple"))
    )
    return [
        GuideStep(
            close_up(stage, 0, 0, 760),
            f"Meet three {theme.candidates}",
            "In round 1 you have only their faces and names to go on.",
        ),
        GuideStep(
            sheet,
            "Pick and guess in secret",
            "Mark your own favourite, then guess who each other player will pick.",
        ),
        GuideStep(
            sheet
            + circle
            + svg.placed(f'<circle r="20" fill="{GOLD}"/>{svg.text("+1", 0, 7, 20)}', 214, 142),
            "Reveal and score",
            "Each right guess is circled and scores a point. Your own pick scores nothing.",
        ),
        GuideStep(
            f'<rect width="240" height="170" fill="{NIGHT}"/>{decks}{svg.text("?", 152, 146, 48)}',
            "Learn more, think again",
            "Rounds 2 and 3 each deal two more cards to all three. The highest total wins. Bots have tastes "
            "that you can learn.",
        ),
    ]


BOX = GameBox(
    blurb="Pick in secret, and guess what your friends picked.",
    lid=_lid,
    guide=_guide,
    keys="1, 2 and 3 fill in a line of your sheet. N goes on, and F deals the remaining cards.",
    bots={"Bot": "greedy"},
    play_again="Another game",
    note_on_saves="Until every sheet of a round is in, its sheets are left out, and get filled in again.",
)
