"""A question as a few lines of Python that give the same answers, using only the public names."""

import json
from collections.abc import Callable

from dreamgames.engine.rules import Rules, changes_in
from dreamgames.engine.rules_check import face_of
from dreamgames.lab.exact.hands import column_names
from dreamgames.lab.questions.exact import ExactMethod, exact_method
from dreamgames.lab.questions.measures import Measure
from dreamgames.lab.questions.question import Clause, Condition, GameQuestion

_SIGNS = {
    "exactly": "==",
    "at least": ">=",
    "at most": "<=",
    "more than": ">",
    "fewer than": "<",
    "anything but": "!=",
}


def python_for(question: GameQuestion, rules: Rules, games: int, seed: int, *, exact: bool = True) -> str:
    """It prints `simulated`, and `exact` if there is a method and that is asked for."""
    question.check(rules)
    changes = ", ".join(f"{key}={_literal(value)}" for key, value in changes_in(rules).items())
    strategies = _literal(question.strategies)
    lines = [
        "import dreamgames as dg",
        "",
        f"rules = dg.Rules({changes})",
        f"games = dg.simulate({games:_}, strategy={strategies}, rules=rules, seed={seed})",
        *_PandasLines(question, rules).lines,
        "print(simulated)",
    ]
    if exact and (method := exact_method(question, rules)):
        lines += ["", *_exact_lines(question, method), "print(exact)"]
    return "\n".join(lines)


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _compared(expression: str, condition: Condition) -> str:
    return f"{expression} {_SIGNS[condition.test]} {condition.number}"


class _PandasLines:
    """Every expression is a Series with a value for each game. A table is named when it is first needed."""

    def __init__(self, question: GameQuestion, rules: Rules) -> None:
        self.lines: list[str] = []
        self._rules, self._players = rules, len(question.strategies)
        if question.quantity:
            asked = self._name("value", self._measure(question.quantity))
        else:
            asked = self._name("happened", self._clause(question.event))
        if question.given.conditions:
            asked += f"[{self._name('given', self._clause(question.given))}]"
        summary = "value_counts(normalize=True).sort_index()" if question.ask == "distribution" else "mean()"
        self._name("simulated", f"{asked}.{summary}")

    def _name(self, name: str, expression: str) -> str:
        if (line := f"{name} = {expression}") not in self.lines:
            self.lines.append(line)
        return name

    def _clause(self, clause: Clause) -> str:
        parts = list(map(self._condition, clause.conditions))
        if len(parts) == 1:
            return parts[0]
        bracketed = (f"({part})" if " " in part else part for part in parts)
        return (" & " if clause.joiner == "and" else " | ").join(bracketed)

    def _condition(self, condition: Condition) -> str:
        expression = self._measure(condition.measure)
        if condition.test in _SIGNS:
            return _compared(expression, condition)
        return expression if condition.test == "yes" else f"~({expression})"

    def _results(self) -> str:
        return self._name("results", "games.to_pandas()")

    def _hand(self, place: int | None) -> str:
        hands = self._name("hands", 'games.to_pandas("hands")')
        return self._name(f"player_{place}", f'{hands}[{hands}.place == {place}].set_index("game")')

    def _turns(self, hour: int | None) -> str:
        turns = self._name("turns", 'games.to_pandas("turns")')
        if hour is None:
            return turns
        struck = self._name(f"struck_{hour}", f'turns[turns.hour == {hour}].groupby("game").turn.first()')
        # A game of Together may be won before that hour.
        last = f"turns.game.map({struck})" + ".fillna(turns.turn)" * self._rules.together
        return self._name(f"by_{hour}", f"turns[turns.turn <= {last}]")

    def _cards(self, hour: int | None) -> str:
        """A column for each place."""
        table = f'{self._turns(hour)}.groupby(["game", "place"]).card.count().unstack(fill_value=0)'
        if (hour or self._rules.hours) < self._players or self._rules.together:
            # Some players may have had no turn in any game.
            table += f".reindex(columns=range(1, {self._players + 1}), fill_value=0)"
        return self._name(f"cards_at_{hour}" if hour else "cards", table)

    def _measure(self, measure: Measure) -> str:
        if measure.topic.subject == "spin":
            return self._of_spin(measure)
        return self._of_player(measure) if measure.place else self._of_game(measure)

    def _of_spin(self, measure: Measure) -> str:
        first = f'{self._turns(None)}[turns.turn == 1].set_index("game")'
        self._name("spin", f'{first}[["left", "right"]].astype(object)')
        match measure.name:
            case "steps":
                return self._name(
                    "steps", 'spin.map(lambda face: 0 if face == "clock" else face).sum(axis=1)'
                )
            case "clocks":
                return self._name("clocks", '(spin == "clock").sum(axis=1)')
            case "double":
                return "spin.left == spin.right"
        return f"spin.{measure.name} == {_literal(face_of(measure.item))}"

    def _of_player(self, measure: Measure) -> str:
        place, hour = measure.place, measure.hour
        match measure.name, hour:
            case "wins", _:
                return f"{self._hand(place)}.won"
            case "leads" | "trails", _:
                cards, beyond = self._cards(hour), "> {}.max" if measure.name == "leads" else "< {}.min"
                return f"{cards}[{place}] {beyond.format(f'{cards}.drop(columns={place})')}(axis=1)"
            case "cards", None:
                return f"{self._hand(place)}.cards"
            case "cards", _:
                return f"{self._cards(hour)}[{place}]"
            case "dates", None:
                return f"{self._results()}.dates_{place}"
            case "gifts", None:
                return f"{self._results()}.cards_{place} - results.dates_{place}"
            case "holds", None:
                column = column_names(self._rules.gifts + self._rules.dates)[str(measure.item)]
                return f"{self._hand(place)}[{_literal(column)}]"
        turns = self._turns(hour)
        tests = {"house": 'path.eq("ring")', "holds": f"card.eq({_literal(measure.item)})"}
        test = tests.get(measure.name, f"card.isin(rules.{measure.name})")
        total = "sum" if measure.topic.unit else "any"
        return f"({turns}.place.eq({place}) & {turns}.{test}).groupby({turns}.game).{total}()"

    def _of_game(self, measure: Measure) -> str:
        hour = measure.hour
        match measure.name:
            case "shared":
                return f"{self._results()}.winners > 1"
            case "turns":
                return f'{self._turns(hour)}.groupby("game").size()' if hour else f"{self._results()}.turns"
            case "missing":
                return f'len(rules.gifts + rules.dates) - {self._turns(hour)}.groupby("game").card.nunique()'
            case "two_clocks":
                turns = self._turns(hour)
                return f'({turns}.left.eq("clock") & {turns}.right.eq("clock")).groupby({turns}.game).sum()'
        cards = self._cards(hour)
        return f"{cards}.max(axis=1)" + (f" - {cards}.min(axis=1)" if measure.name == "gap" else "")


def _exact_lines(question: GameQuestion, method: ExactMethod) -> list[str]:
    lines = ["odds = dg.odds(rules)"]
    if method.hour:
        lines = [f"odds = dg.odds(rules.replace(hours={method.hour}))  # a game that stops at that hour"]
    place = method.place or 1
    seat = f'{len(question.strategies)}, {place}, "{question.strategies[place - 1]}"'
    case, table = {
        "spins": ("spin", "odds.spins()"),
        "hands": ("hand", f"odds.hands({seat})"),
        "length": ("length", "odds.length()"),
        "house": ("arrived", "{True: house, False: 1 - house}"),
    }[method.basis]
    if method.basis == "house":
        lines.append(f'house = odds.landing({seat})["ring", 0]')
    given = _plain_clause(question.given)
    if question.quantity is None and method.basis in ("spins", "hands"):
        asked = "odds" if method.basis == "spins" else table
        condition = f", given=lambda {case}: {given}" if given else ""
        return [*lines, f"exact = {asked}.chance(lambda {case}: {_plain_clause(question.event)}{condition})"]
    kept = f" if {given}" if given else ""
    lines += [
        f"chances = {{{case}: p for {case}, p in {table}.items(){kept}}}",
        "total = sum(chances.values())",
    ]
    each = f"for {case}, p in chances.items()"
    if question.quantity is None:
        return [*lines, f"exact = sum(p {each} if {_plain_clause(question.event)}) / total"]
    value = _plain_measure(question.quantity)
    if question.ask == "mean":
        return [*lines, f"exact = sum({value} * p {each}) / total"]
    return [*lines, "exact = {}", f"{each}:", f"    exact[{value}] = exact.get({value}, 0) + p / total"]


_PLAIN: dict[str, Callable[[str | None], str]] = {
    "steps": lambda _: "spin.steps",
    "clocks": lambda _: "spin.clocks",
    "left": lambda face: f"spin.left == {_literal(face_of(face))}",
    "right": lambda face: f"spin.right == {_literal(face_of(face))}",
    "double": lambda _: "spin.left == spin.right",
    "cards": lambda _: "len(hand)",
    "gifts": lambda _: "len(hand & set(rules.gifts))",
    "dates": lambda _: "len(hand & set(rules.dates))",
    "holds": lambda kind: f"{_literal(kind)} in hand",
    "wins": lambda _: "len(hand) == len(rules.gifts + rules.dates)",
    "missing": lambda _: "(len(rules.gifts + rules.dates) - len(hand))",
    "house": lambda _: "arrived",
    "turns": lambda _: "length",
}


def _plain_measure(measure: Measure) -> str:
    return _PLAIN[measure.name](measure.item)


def _plain_clause(clause: Clause) -> str:
    parts = []
    for condition in clause.conditions:
        expression = _plain_measure(condition.measure)
        if condition.test in _SIGNS:
            parts.append(_compared(expression, condition))
        else:
            parts.append(expression if condition.test == "yes" else f"not ({expression})")
    return f" {clause.joiner} ".join(parts)
