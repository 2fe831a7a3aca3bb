"""Dream Date's strategies: functions from a player's view to a direction or one of its options."""

from collections.abc import Callable

from dreamgames.engine.board import Direction
from dreamgames.engine.dream_date import checked_move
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
        return view.any_of([option for option in options if option.needed] or options)
    cards = [option.direction for option in view.options if option.new_card]
    return cards[0] if len(cards) == 1 else view.coin


def optimal(view: DreamDateView) -> str | Option:
    """Go the way that ends with the most cards on average; on a tie, clockwise."""
    # NumPy loads, and the rules are solved, at the first choice.
    from dreamgames.lab.exact.outlook import best_direction

    return greedy(view) if view.rules.is_variant else best_direction(view)


STRATEGIES: dict[str, Strategy] = {"random": random, "greedy": greedy, "optimal": optimal}


def strategy_named(name: str) -> Strategy:
    found = STRATEGIES.get(name.strip().casefold()) if isinstance(name, str) else None
    if found is None:
        raise SetupError(
            f"There is no strategy called {brief(name)}. Choose {listed(list(STRATEGIES), 'or')}."
        )
    return found


def choose(strategy: Strategy, view: DreamDateView) -> Direction:
    return chosen(strategy, view).direction


def chosen(strategy: Strategy, view: DreamDateView) -> Option:
    """The one of `view.options` that the strategy takes. A direction alone means the spin's sum."""
    try:
        result: object = strategy(view)
    except (Exception, SystemExit) as problem:
        raise _failure(strategy, view, f"{blame.what_raised(strategy, problem)}.") from problem
    try:
        move = move_of(result)
        assert view.spin is not None
        steps = checked_move(view.rules, view.position, view.spin, move).steps or view.steps
    except IllegalActionError:
        expected = (
            "a move is one of view.options"
            if view.rules.picks
            else 'a direction is "clockwise" or "counterclockwise"'
        )
        what = f"{blame.what_returned(result)}, but {expected}."
        raise _failure(strategy, view, what + blame.defined_at(strategy)) from None
    option = view.going(move.direction or "clockwise", steps)
    return (
        next(each for each in view.options if each.position == option.position)
        if view.rules.picks
        else option
    )


def _failure(strategy: Strategy, view: DreamDateView, what: str) -> StrategyError:
    cards = listed(list(view.cards)) if view.cards else "no cards"
    return StrategyError(
        f"The strategy {blame.function_name(strategy)} {what} It was choosing for {view.me} at hour "
        f"{view.hour} of {view.rules.hours}, on {view.position.path} space {view.position.space}, with "
        f"{view.steps} step{'s' * (view.steps != 1)} to move, holding {cards}."
    )
