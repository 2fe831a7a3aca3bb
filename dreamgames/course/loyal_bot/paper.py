"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import PaperPlay
from dreamgames.course.loyal_bot.experiment import CASES
from dreamgames.render.paper import form, numbered


def on_paper(lesson: Lesson) -> PaperPlay:
    return PaperPlay(
        needs="a coin and a die, for each pair",
        for_teacher=(
            "In pairs, one student is the bot and secretly tosses a coin: heads is loyal. "
            "They name a first pick.",
            "A loyal bot rolls a die, rolling again on a 6, and repeats on 1 to 4. "
            "A random bot repeats on 1 or 2 out of all six.",
            f"The partner guesses loyal or random. Record {CASES} bots. "
            "Then count the class’s bots that repeated, and the loyal ones among them.",
        ),
        instructions=(
            "Your partner is the bot, and secretly tosses a coin: heads is loyal. "
            "Then they secretly roll a die. "
            "A **loyal** bot repeats on 1 to 4, switches on 5, and rolls again on 6. "
            "A **random** bot repeats on "
            "1 or 2.",
            "They say only “repeat” or “switch”. You guess loyal or random, then look at the coin. "
            f"Change roles after {CASES // 2} bots.",
        ),
        record=numbered("Bot", CASES, ("Repeated?", "My guess", "Loyal?")),
        pooled=form(
            ["", "Repeated", "Loyal among them", "Proportion", "Switched", "Loyal among them", "Proportion"],
            ("Mine", "Whole class"),
        ),
        aid=form(["Imagine 300 bots", "Repeat", "Switch", "Total"], ("Loyal", "Random", "Total")),
        uses_spinners=False,
    )
