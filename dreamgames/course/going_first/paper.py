"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import GAME, PaperPlay
from dreamgames.render.html import tag
from dreamgames.render.paper import form, numbered, ruled


def on_paper(lesson: Lesson) -> PaperPlay:
    places = list(lesson.experiment.detail.categories)
    return PaperPlay(
        needs=f"{GAME}, for each group of four",
        for_teacher=(
            "Groups of four play one whole game on the printed board, and record each place’s cards "
            "and the winner.",
            "Each group writes a headline from its own game. "
            "Then add up the class’s games, and find the first player’s proportion of wins.",
            "Ask if there are enough games for an interval: it needs 10 wins and 10 losses. "
            "Compare with the simulated figures in the answer key.",
        ),
        instructions=(
            "Play one whole game in a group of four. Note the order of play, "
            "and each player’s cards at midnight.",
            "From your game alone, write a headline about going first.",
        ),
        record=form(["Place", *places], ("Name", "Cards", "Won?"))
        + tag("p", tag("b", "Our headline"))
        + ruled(2),
        pooled=form(["Whole class", *places, "All games"], ("Wins", "Proportion of wins"))
        + numbered("Group", 8, ("First’s cards − fourth’s",)),
        aid=form(
            ["", "Games", "First player’s proportion", "Margin of error", "Interval"],
            ("Whole class", "Simulation"),
        ),
        written=(
            (
                "From your game alone, write a headline about going first.",
                "Any headline that fits the group’s game. The headlines will disagree, because one game "
                "cannot show whether going first helps.",
            ),
        ),
    )
