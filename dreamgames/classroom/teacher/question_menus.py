"""The menus that build a question about the game. Whatever is chosen in them is a question."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, get_args

import ipywidgets

from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.engine.rules import Rules
from dreamgames.lab.questions.measures import TOPICS, Measure, Subject
from dreamgames.lab.questions.question import (
    COMPARISONS,
    MAX_CONDITIONS,
    MAX_NUMBER,
    Ask,
    Clause,
    Condition,
    GameQuestion,
    Joiner,
    StrategyName,
    time_words,
)
from dreamgames.render.html import tag
from dreamgames.storage.files import packaged
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen

STYLES = packaged("dreamgames.classroom.teacher", "question_menus.css")
_ASKS = {"probability": "A probability", "mean": "A mean", "distribution": "A distribution"}
_STRATEGIES = "Random chooses by chance. Greedy takes a new card if it can. Optimal plans ahead."
_SPIN, _GAME, _MIDNIGHT = "spin", "game", 0
_FIRST_CHOICE = Condition(measure=Measure(name="cards", place=1), test="at least", number=3)


def _offer(menu: kit.Widget, options: Mapping[Any, str], value: object) -> None:
    """Show `value` as chosen, or the first option if it is not among them. An empty menu is hidden."""
    kit.show(menu, options)
    pairs = tuple((label, option) for option, label in options.items())
    if pairs:
        if menu.options != pairs:
            menu.options = pairs
        menu.value = value if value in options else pairs[0][1]


class _Form:
    """What all the menus share. While they are being set, their changes are not the user's."""

    def __init__(self, screen: Screen, rules: Rules, edited: Callable[[], None]) -> None:
        self.screen, self.rules, self.edited = screen, rules, edited
        self.players = MAX_PLAYERS
        self.being_set = False

    def field(self, widget: kit.Widget, css: str = "bare") -> kit.Widget:
        self.screen.observe(widget, lambda _: None if self.being_set else self.edited())
        return kit.field(widget, css)

    def menu(self, label: str, css: str = "bare") -> kit.Widget:
        return self.field(ipywidgets.Dropdown(description=label), css)


class _ConditionRow:
    """With no `remove`, it chooses only a number to measure, and no test of it."""

    def __init__(self, form: _Form, label: str, remove: Callable[[], None] | None = None) -> None:
        self._form, self._has_test = form, remove is not None
        self.who, self._topic, self._item, self._test, self._hour = (
            form.menu(f"{label}: {part}") for part in ("about", "what", "which", "test", "when")
        )
        number = ipywidgets.BoundedIntText(max=MAX_NUMBER, description=f"{label}: number")
        self._number = form.field(number, "bare number")
        parts = [self.who, self._topic, self._item, self._test, self._number, self._hour]
        self.remove = remove and form.screen.button("✕", remove, "small", name=f"Remove {label.lower()}")
        self.widget = kit.row(*parts, *filter(None, [self.remove]), css="parts")

    def show(self, condition: Condition) -> None:
        measure = condition.measure
        who = measure.place or measure.topic.subject
        self._set(who, measure.name, measure.item, condition.test, measure.hour)
        self._number.value = condition.number

    def settle(self) -> None:
        """Let each menu follow from those before it."""
        self._set(self.who.value, self._topic.value, self._item.value, self._test.value, self._hour.value)

    def _set(self, who: object, name: str, item: object, test: object, hour: object) -> None:
        rules = self._form.rules
        players: dict[object, str] = {place: f"Player {place}" for place in range(1, self._form.players + 1)}
        _offer(self.who, players | {_GAME: "The game", _SPIN: "One spin"}, who)
        subject: Subject = "player" if self.who.value in players else self.who.value
        topics = {
            key: topic.label
            for key, topic in TOPICS.items()
            if topic.subject == subject
            and (self._has_test or topic.unit)
            and topic.fits(rules, self._form.players)
            and (topic.items is None or topic.items(rules))
        }
        _offer(self._topic, topics, name)
        topic = TOPICS[self._topic.value]
        _offer(self._item, {each: each for each in topic.items(rules)} if topic.items else {}, item)
        _offer(self._test, {each: each for each in (COMPARISONS if topic.unit else ("yes", "no"))}, test)
        kit.show(self._test, self._has_test)
        kit.show(self._number, self._has_test and topic.unit)
        hours = {each: f"at {time_words(each, rules)}" for each in range(rules.hours)}
        _offer(self._hour, hours if topic.timed else {}, hour or _MIDNIGHT)

    @property
    def condition(self) -> Condition:
        topic = TOPICS[self._topic.value]
        measure = Measure(
            name=self._topic.value,
            place=self.who.value if topic.subject == "player" else None,
            hour=(self._hour.value or None) if topic.timed else None,
            item=self._item.value if topic.items else None,
        )
        return Condition(
            measure=measure, test=self._test.value, number=self._number.value if topic.unit else 0
        )


class _ClauseMenus:
    """Rows are made when they are first needed, and then kept."""

    def __init__(self, form: _Form, heading: str, label: str, fewest: int) -> None:
        self._form, self._label, self._fewest = form, label, fewest
        self._rows: list[_ConditionRow] = []
        self._count = 0
        joiners: dict[Joiner, str] = {"and": "and (all)", "or": "or (any)"}
        self._joiner: ButtonGroup[Joiner] = ButtonGroup(
            form.screen, f"{label}s are joined by", joiners, "and", lambda _: form.edited()
        )
        for button in self._joiner.buttons.values():
            kit.styled(button, "small")
        self._add = form.screen.button("+ Add", self._add_one, "small", name=f"Add to the {label.lower()}")
        self._list = kit.column()
        top = kit.row(kit.markup(tag("h4", heading), "grow"), self._joiner.widget, self._add)
        self.widget = kit.column(top, self._list)

    def show(self, clause: Clause) -> None:
        self._count = len(clause.conditions)
        for index in range(len(self._rows), self._count):
            label = f"{self._label} {index + 1}"
            self._rows.append(_ConditionRow(self._form, label, partial(self._remove, index)))
        for row, condition in zip(self._rows, clause.conditions, strict=False):
            row.show(condition)
            kit.show(row.remove, self._count > self._fewest)
            kit.set_class(row.widget, "removable", self._count > self._fewest)
        self._list.children = [row.widget for row in self.rows]
        self._joiner.set(clause.joiner)
        kit.show(self._joiner.widget, self._count > 1)
        kit.show(self._add, self._count < MAX_CONDITIONS)

    @property
    def rows(self) -> list[_ConditionRow]:
        return self._rows[: self._count]

    @property
    def clause(self) -> Clause:
        conditions = tuple(row.condition for row in self.rows)
        return Clause(conditions=conditions, joiner=self._joiner.value if len(conditions) > 1 else "and")

    def _change_to(self, conditions: Sequence[Condition]) -> None:
        self._form.being_set = True
        self.show(Clause(conditions=tuple(conditions), joiner=self._joiner.value))
        self._form.edited()

    def _add_one(self) -> None:
        self._change_to([*self.clause.conditions, _FIRST_CHOICE])
        self._form.screen.focus(self.rows[-1].who)

    def _remove(self, index: int) -> None:
        self._change_to([row.condition for row in self.rows if row is not self._rows[index]])
        self._form.screen.focus(self._add)


class QuestionMenus:
    """`changed` is called with each new question that the user makes. The screen needs `STYLES`."""

    def __init__(
        self,
        screen: Screen,
        question: GameQuestion,
        rules: Rules,
        changed: Callable[[GameQuestion], object],
        asks: Sequence[Ask] = get_args(Ask),
    ) -> None:
        self._changed = changed
        self._form = form = _Form(screen, rules, self._edited)
        labels = {ask: _ASKS[ask] for ask in asks}
        self._ask = ButtonGroup(screen, "Find", labels, asks[0], lambda _: self._edited())
        self._event = _ClauseMenus(form, "The probability that", "Event", fewest=1)
        self._quantity = _ConditionRow(form, "Quantity")
        self._of_quantity = kit.column(kit.markup(tag("h4", "Of this number")), self._quantity.widget)
        self._given = _ClauseMenus(form, "Given that", "Condition", fewest=0)
        self._players = form.menu("Players", "")
        self._strategies = [form.menu(f"Player {place}", "") for place in range(1, MAX_PLAYERS + 1)]
        self._seats = kit.column(
            kit.row(self._players, *self._strategies, css="seats"), kit.markup(tag("p", _STRATEGIES), "soft")
        )
        self.widget = kit.column(
            self._ask.widget,
            self._event.widget,
            self._of_quantity,
            self._given.widget,
            self._seats,
            css="question-menus",
        )
        self.show(question, rules)

    def show(self, question: GameQuestion, rules: Rules) -> None:
        """Any part that is not on offer gives way to one that is, so `question` may then differ."""
        form, strategies = self._form, question.strategies
        form.rules, form.players, form.being_set = rules, max(rules.min_players, len(strategies)), True
        self._ask.set(question.ask if question.ask in self._ask.buttons else "mean")
        counts = {count: str(count) for count in range(rules.min_players, MAX_PLAYERS + 1)}
        _offer(self._players, counts, len(strategies))
        for menu, strategy in zip(self._strategies, strategies + ("greedy",) * MAX_PLAYERS, strict=False):
            _offer(menu, {name: name for name in get_args(StrategyName)}, strategy)
        self._event.show(question.event if question.event.conditions else Clause(conditions=(_FIRST_CHOICE,)))
        self._quantity.show(Condition(measure=question.quantity or _FIRST_CHOICE.measure, test="exactly"))
        self._given.show(question.given)
        self._settle()

    def _settle(self) -> None:
        form, ask = self._form, self._ask.value
        form.players, form.being_set = self._players.value, True
        try:
            for row in (*self._event.rows, self._quantity, *self._given.rows):
                row.settle()
        finally:
            form.being_set = False
        of_event = ask == "probability"
        self.question = GameQuestion(
            ask=ask,
            event=self._event.clause if of_event else Clause(),
            quantity=None if of_event else self._quantity.condition.measure,
            given=self._given.clause,
            strategies=tuple(menu.value for menu in self._strategies[: form.players]),
        )
        kit.show(self._event.widget, of_event)
        kit.show(self._of_quantity, not of_event)
        kit.show(self._seats, not self.question.about_one_spin)
        for index, menu in enumerate(self._strategies):
            kit.show(menu, index < form.players)

    def _edited(self) -> None:
        before = self.question
        self._settle()
        if self.question != before:
            self._changed(self.question)
