"""Dream Date's strategies: functions from a player's view to a direction or one of its options."""

from collections.abc import Callable

from dreamgames.engine.dream_date import MoveAction, checked_move
from dreamgames.engine.dream_date_view import DreamDateView, Option, move_of
from dreamgames.errors import IllegalActionError, SetupError, StrategyError, brief
from dreamgames.lab.exact import blame
from dreamgames.wording import listed

Strategy = Callable[[DreamDateView], str | Option]


def random(view: DreamDateView) -> str | Option:
    """Flip a coin, or in Take your pick draw lots among the options."""
    return view.any_of(view.options) if view.rules.picks else view.coin


def greedy(view: DreamDateView) -> str | Option:
    """Take a card that is needed if there is one, and leave the rest to chance."""
    if view.rules.is_variant:
        options = view.options
        taken = view.any_of([option for option in options if option.needed] or options)
        return taken if view.rules.picks else taken.direction
    cards = [option.direction for option in view.options if option.new_card]
    return cards[0] if len(cards) == 1 else view.coin


def optimal(view: DreamDateView) -> str | Option:
    """Go the way that ends with the most cards on average; on a tie, clockwise.

    In Together, go the way that would most often win if every turn left were mine.
    """
    # NumPy loads, and the rules are solved, at the first choice.
    from dreamgames.lab.exact.outlook import best_move

    return best_move(view)


STRATEGIES: dict[str, Strategy] = {"random": random, "greedy": greedy, "optimal": optimal}


def strategy_named(name: str) -> Strategy:
    found = STRATEGIES.get(name.strip().casefold()) if isinstance(name, str) else None
    if found is None:
        raise SetupError(
            f"There is no strategy called {brief(name)}. Choose {listed(list(STRATEGIES), 'or')}."
        )
    return found


def choose(strategy: Strategy, view: DreamDateView) -> MoveAction:
    """The strategy's move. It returns one of `view.options`, or a direction in which to go the spin's sum."""
    try:
        result: object = strategy(view)
    except (Exception, SystemExit) as problem:
        raise _failure(strategy, view, f"{blame.what_raised(strategy, problem)}.") from problem
    try:
        move = move_of(result)
        return checked_move(view.rules, view.position, view.spin, move) if view.spin else move
    except IllegalActionError:
        expected = 'a direction is "clockwise" or "counterclockwise"'
        if view.rules.picks:
            expected = "a move is one of view.options"
        what = f"{blame.what_returned(result)}, but {expected}."
        raise _failure(strategy, view, what + blame.defined_at(strategy)) from None


def _failure(strategy: Strategy, view: DreamDateView, what: str) -> StrategyError:
    cards = listed(list(view.cards)) if view.cards else "no cards"
    return StrategyError(
        f"The strategy {blame.function_name(strategy)} {what} It was choosing for {view.me} at hour "
        f"{view.hour} of {view.rules.hours}, on {view.position.path} space {view.position.space}, with "
        f"{view.steps} step{'s' * (view.steps != 1)} to move, holding {cards}."
    )
