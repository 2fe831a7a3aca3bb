"""Questions to start from."""

from dreamgames.engine.rules import CLASSIC, Rules
from dreamgames.lab.questions.measures import Measure
from dreamgames.lab.questions.question import Clause, Comparison, Condition, GameQuestion, Joiner


def _so(measure: Measure, test: Comparison = "yes", number: int = 0) -> Condition:
    return Condition(measure=measure, test=test, number=number)


def _when(*conditions: Condition, joiner: Joiner = "and") -> Clause:
    return Clause(conditions=conditions, joiner=joiner)


def starters(rules: Rules = CLASSIC) -> dict[str, GameQuestion]:
    """By title. They use these rules' own cards and hours, and any that cannot be asked is left out."""
    halfway = rules.hours // 2 or None
    gifts, dates = rules.gifts or CLASSIC.gifts, rules.dates or CLASSIC.dates
    wins, cards, turns = Measure(name="wins", place=1), Measure(name="cards", place=1), Measure(name="turns")

    def holds(kind: str) -> Condition:
        return _so(Measure(name="holds", place=1, item=kind))

    questions = {
        f"Do I get {gifts[0]} and {gifts[-1]}?": GameQuestion(event=_when(holds(gifts[0]), holds(gifts[-1]))),
        "Three cards at half time. Do I win?": GameQuestion(
            event=_when(_so(wins)),
            given=_when(_so(Measure(name="cards", place=1, hour=halfway), "exactly", 3)),
        ),
        "Last at half time. Can I still win?": GameQuestion(
            event=_when(_so(wins)), given=_when(_so(Measure(name="trails", place=1, hour=halfway)))
        ),
        "Does the early leader hold on?": GameQuestion(
            event=_when(_so(wins)), given=_when(_so(Measure(name="leads", place=1, hour=halfway)))
        ),
        "Does going first help?": GameQuestion(event=_when(_so(wins))),
        "Can a coin beat the best player?": GameQuestion(
            event=_when(_so(wins)), strategies=("random", "optimal")
        ),
        "Can I win with no gift at all?": GameQuestion(
            event=_when(_so(wins)), given=_when(_so(Measure(name="gifts", place=1), "exactly", 0))
        ),
        "Could I get every single card?": GameQuestion(
            event=_when(_so(cards, "exactly", len(gifts + dates))), strategies=("optimal", "optimal")
        ),
        f"Do I get {dates[0]} or {dates[-1]}?": GameQuestion(
            event=_when(holds(dates[0]), holds(dates[-1]), joiner="or")
        ),
        "I moved 5. Was there a clock?": GameQuestion(
            event=_when(_so(Measure(name="clocks"), "exactly", 1)),
            given=_when(_so(Measure(name="steps"), "exactly", 5)),
        ),
        "How long does a game last?": GameQuestion(ask="distribution", quantity=turns),
        "Forty turns gone. How long in all?": GameQuestion(
            ask="mean", quantity=turns, given=_when(_so(turns, "at least", 41))
        ),
    }
    if rules.together:
        rivalries = ("Last at half time", "Does the early leader", "Can a coin", "Does going first")
        questions = {
            "Can I win alone?": GameQuestion(event=_when(_so(wins)), strategies=("optimal",)),
            "Is it easier with a friend?": GameQuestion(event=_when(_so(wins)), strategies=("optimal",) * 2),
            "Do four of us win?": GameQuestion(event=_when(_so(wins)), strategies=("optimal",) * 4),
            "How many cards get away?": GameQuestion(ask="distribution", quantity=Measure(name="missing")),
            **{title: each for title, each in questions.items() if not title.startswith(rivalries)},
        }
    return {title: question for title, question in questions.items() if not question.misfit(rules)}
