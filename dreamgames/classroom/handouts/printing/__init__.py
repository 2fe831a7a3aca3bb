"""Everything that a lesson or a game needs on paper, as HTML files that are ready to print."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from dreamgames.classroom import lessons
from dreamgames.classroom.handouts.printing import lesson_sheets
from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.spins import Space
from dreamgames.content.themes import Theme
from dreamgames.engine.rules import Rules
from dreamgames.games.dream_date.printables import dice_advice
from dreamgames.games.shelf import ShelvedGame
from dreamgames.render.html import tag
from dreamgames.render.paper import Printable, document, heading, page, rules_name
from dreamgames.tabletop.registry import GAMES
from dreamgames.wording import counted

__all__ = ["Printable", "contents_page", "for_games", "for_lesson"]


def for_lesson(lesson: Lesson) -> list[Printable]:
    stem, subject = f"lesson-{lessons.slug(lesson.number)}", f"Lesson {lesson.number}"
    sheets = (
        ("worksheet", "Worksheet", "One each. It holds no answers.", lesson_sheets.worksheet),
        ("working", "The working", "One a pair, after they have played.", lesson_sheets.working),
        ("key", "Plan and answer key", "One, for you.", lesson_sheets.answer_key),
    )
    return [
        Printable(f"{stem}-{ending}.html", subject, title, copies, partial(make, lesson), lesson.title)
        for ending, title, copies, make in sheets
    ]


def for_games(rules: Rules, theme: Theme) -> list[Printable]:
    return [each for kind in GAMES for each in ShelvedGame(kind).printables.printables(rules, theme)]


def contents_page(printables: Sequence[Printable], rules: Rules) -> str:
    lists = []
    for group, members in groupby(printables, lambda each: each.group):
        links = [tag("li", tag("a", each.title, href=each.file_name), f". {each.copies}") for each in members]
        lists += [tag("h3", group), tag("ul", *links)]
    start = f"{counted(rules.hours, 'hour')} before midnight"
    about = tag("p", f"{Space(rules).described()} The game clock starts {start}. {dice_advice(rules)}")
    top = heading(rules_name(rules), "Printables")
    return document("Printables", page(top, about, tag("div", *lists, css="compact")))
