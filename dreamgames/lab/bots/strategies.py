"""Dream Date's strategies: functions from a player's view to a direction."""

from collections.abc import Callable

from dreamgames.engine.board import Direction, checked_direction
from dreamgames.engine.dream_date_view import DreamDateView, Option
from dreamgames.errors import IllegalActionError, SetupError, StrategyError, brief
from dreamgames.lab.exact import blame
from dreamgames.wording import listed

Strategy = Callable[[DreamDateView], str]


def random(view: DreamDateView) -> str:
    """Flip a coin."""
    return view.coin


def greedy(view: DreamDateView) -> str:
    """Take a new card if just one direction has one; otherwise flip a coin."""
    cards = [option.direction for option in view.options if option.new_card]
    return cards[0] if len(cards) == 1 else view.coin


def optimal(view: DreamDateView) -> str:
    """Go the way that ends with the most cards on average; on a tie, clockwise."""
    # NumPy loads, and the rules are solved, at the first choice.
    from dreamgames.lab.exact.outlook import best_direction

    return best_direction(view)


STRATEGIES: dict[str, Strategy] = {"random": random, "greedy": greedy, "optimal": optimal}


def strategy_named(name: str) -> Strategy:
    found = STRATEGIES.get(name.strip().casefold()) if isinstance(name, str) else None
    if found is None:
        raise SetupError(
            f"There is no strategy called {brief(name)}. Choose {listed(list(STRATEGIES), 'or')}."
        )
    return found


def choose(strategy: Strategy, view: DreamDateView) -> Direction:
    """The strategy's direction. It may also return one of `view.options`."""
    try:
        result: object = strategy(view)
    except (Exception, SystemExit) as problem:
        raise _failure(strategy, view, f"{blame.what_raised(strategy, problem)}.") from problem
    try:
        return checked_direction(result.direction if isinstance(result, Option) else result)
    except IllegalActionError:
        what = f'{blame.what_returned(result)}, but a direction is "clockwise" or "counterclockwise".'
        raise _failure(strategy, view, what + blame.defined_at(strategy)) from None


def _failure(strategy: Strategy, view: DreamDateView, what: str) -> StrategyError:
    cards = listed(list(view.cards)) if view.cards else "no cards"
    return StrategyError(
        f"The strategy {blame.function_name(strategy)} {what} It was choosing for {view.me} at hour "
        f"{view.hour} of {view.rules.hours}, on {view.position.path} space {view.position.space}, with "
        f"{view.steps} step{'s' * (view.steps != 1)} to move, holding {cards}."
    )
