"""Which of several options the coach recommends in a variant, and why."""

from collections.abc import Mapping
from dataclasses import replace

from dreamgames.engine.dream_date_view import DreamDateView, Option
from dreamgames.lab.bots.strategies import choose, optimal
from dreamgames.lab.exact import outlook

# Values closer than this look the same on the screen, and a simulated chance cannot tell them apart.
_SAME = 0.005
_SAME_IF_SIMULATED = 0.02


def recommendation(view: DreamDateView, values: Mapping[Option, float]) -> tuple[Option | None, str]:
    """`values` are expected cards, or in Together the table's chances."""
    rules = view.rules
    if rules.together and not any(values.values()):
        return _for_the_count(view)
    same = _SAME_IF_SIMULATED if rules.together and len(view.players) > 1 else _SAME
    good = [option for option, value in values.items() if value > max(values.values()) - same]
    if len(good) == len(values) and len({option.needed for option in good}) == 1:
        return None, "Any of these will do: they all leave you about as well placed."
    move = choose(optimal, view)
    planned = view.going(move.direction or "clockwise", move.steps or view.steps)
    best = planned if planned in good else max(good, key=values.__getitem__)
    return best, f"Go {view.words_for(best)}: {_why(view, best)}."


def _for_the_count(view: DreamDateView) -> tuple[Option | None, str]:
    """With the win out of reach, the table plays as one player would for the most cards."""
    if set(view.wanted) == set(view.lost):
        return None, "Any of these will do: there is no card left to collect."
    hands = {**view.hands, view.me: view.shared}
    values = outlook.option_values(replace(view, rules=view.rules.replace(goal="most"), hands=hands))
    end = max(values, key=values.__getitem__)
    best = view.going(end.direction, end.steps)
    return best, f"Go {view.words_for(best)}: that gives you the best count."


def _why(view: DreamDateView, best: Option) -> str:
    in_locket, missed = view.position.path == "locket", [each for each in view.options if each.needed]
    if best.needed and len(missed) == 1:
        return f"it is the only way to a card that is needed, the {best.kind} card"
    if best.needed:
        return f"you get the {best.kind} card, and that space leaves you well placed for the rest"
    if missed:
        return f"you miss the {missed[0].kind} card for now, but that space leads to more later"
    if not in_locket:
        return "no card is in reach, but from there the missing ones are easiest to get"
    if best.steps == max(option.steps for option in view.options):
        return "it takes you furthest, which leaves more time for the cards ahead"
    return "a shorter move leaves a better chance of the gifts ahead"
