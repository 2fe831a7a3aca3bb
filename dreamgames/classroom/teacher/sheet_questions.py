"""Asking the teacher how a sheet should be read, one sheet at a time."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import ipywidgets

from dreamgames.classroom.pooling import ColumnsError, PoolError, ReadingChoice
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

_ROLES = {
    "left": "Left spinner",
    "right": "Right spinner",
    "faces": "Single faces",
    "players": "Number of players",
    "turns": "Turns in the game",
    "winner": "Winner’s place",
    "count": "How many times",
}
_NO_COLUMN = {
    "players": [(f"No column: always {size}", size) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)],
    "count": [("No column: a row is one spin", 1)],
}


class _Question(NamedTuple):
    """With no `problem`, the sheet is in already and `choices` are other readings of it."""

    data: bytes
    name: str
    choices: Sequence[ReadingChoice]
    problem: ColumnsError | None = None


def _list_for(role: str, columns: Mapping[str, str]) -> kit.Widget:
    """Its value is a column's letter, or a number where the sheet has no such column."""
    options = [(f"{letter}: {title[:60]}" if title else letter, letter) for letter, title in columns.items()]
    headed = next((letter for letter, title in columns.items() if title.casefold() == role), "")
    return kit.field(
        ipywidgets.Dropdown(
            description=_ROLES.get(role, role.capitalize()),
            options=[("Choose…", ""), *options, *_NO_COLUMN.get(role, ())],
            value=headed,
        )
    )


class SheetQuestions:
    """`add(data, name, choice)` is called with each answer, and may raise a further question."""

    def __init__(self, screen: Screen, add: Callable[[bytes, str, ReadingChoice], None]) -> None:
        self._screen, self._add = screen, add
        self._waiting: list[_Question] = []
        self.widget = kit.column(css="card hidden")

    def ask(self, data: bytes, name: str, problem: ColumnsError) -> None:
        self._queue(_Question(data, name, problem.choices, problem))

    def offer(self, data: bytes, name: str, choices: Sequence[ReadingChoice]) -> None:
        self._queue(_Question(data, name, choices))

    def clear(self) -> None:
        self._waiting.clear()
        self._draw()

    def _queue(self, question: _Question) -> None:
        self._waiting.append(question)
        if len(self._waiting) == 1:
            self._draw()

    def _draw(self) -> None:
        old, self.widget.children = self.widget.children, ()
        kit.discard(*old)
        kit.show(self.widget, self._waiting)
        if not self._waiting:
            return
        _, name, choices, problem = self._waiting[0]
        heading = f"How should {name} be read?" if problem else f"{name} can be read another way"
        words = problem.question if problem else ""
        lists = {role: _list_for(role, problem.columns) for role in problem.roles} if problem else {}
        button = self._screen.button
        answers = [button(choice.label, partial(self._answer, choice)) for choice in choices]
        leave = button("Add nothing" if problem else "Keep it as it is", self._next)
        if lists:
            use = button("Use these columns", partial(self._use_columns, lists), "primary")
            rows = [kit.row(*answers), kit.row(*lists.values(), css="lists"), kit.row(use, leave)]
        else:
            rows = [kit.row(*answers, leave)]
        self.widget.children = [kit.markup(tag("h3", heading) + (tag("p", words) if words else "")), *rows]
        self._screen.announce(f"{heading} {words}")
        self._screen.focus([*answers, *lists.values(), leave][0])

    def _use_columns(self, lists: Mapping[str, kit.Widget]) -> None:
        chosen = {role: field.value for role, field in lists.items()}
        if not all(chosen.values()) or len(set(chosen.values())) < len(chosen):
            raise PoolError("Choose a different column in each list.")
        columns = {role: letter for role, letter in chosen.items() if isinstance(letter, str)}
        self._answer(ReadingChoice("", columns, None if "players" in columns else chosen.get("players")))

    def _answer(self, choice: ReadingChoice) -> None:
        data, name, _, asked = self._waiting[0]
        try:
            self._add(data, name, choice)
        except ColumnsError as problem:
            if asked and problem.roles and problem.roles == asked.roles:
                raise PoolError(f"Those columns of {name} will not do. {problem.question}") from None
            self._waiting.insert(1, _Question(data, name, problem.choices, problem))
        self._next()

    def _next(self) -> None:
        del self._waiting[:1]
        self._draw()
