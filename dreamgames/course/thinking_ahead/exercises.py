"""The exercises in Python."""

from collections.abc import Callable
from typing import Any

from dreamgames.classroom.lessons import checks
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.engine.rules import Rules
from dreamgames.errors import DreamGamesError
from dreamgames.lab.exact.slips import Checked, result_of
from dreamgames.lab.simulation.dream_date import simulate
from dreamgames.lab.simulation.tournament import tournament
from dreamgames.render.numbers import percent


def _beats_greedy(rules: Rules) -> checks.Check:
    def judge(function: Callable[..., Any]) -> Checked:
        views: list[Any] = []

        def probe(view: Any) -> str:
            views.append(view)
            return "clockwise"

        simulate(10, 2, probe, rules, 1, progress=False)
        for view in views[:20]:
            result_of(function, (view,))
        try:
            result = tournament(
                {"yours": function, "greedy": "greedy"}, 10_000, rules=rules, seed=9, progress=False
            )
        except DreamGamesError as problem:
            return Checked("wrong", str(problem))
        share = result.win_share["yours"]
        said = f"It won {percent(share)} of 10,000 games. The margin of error is {percent(share.margin)}."
        if share - 2 * share.margin > 0.5:
            return Checked("right", f"{said} It is better than Greedy. Luck cannot explain that result.")
        return Checked(
            "wrong",
            f"{said} That is not clearly better than Greedy. Take a card when you can. "
            "Otherwise, choose the space "
            "with the higher probability of a card next turn.",
        )

    return checks.by(judge)


def exercises_for(rules: Rules) -> tuple[Exercise, ...]:
    return (
        exercise(
            "Write a strategy",
            intro="A strategy is a function. It gets a `view` of the game, and returns a direction. "
            "Each of `view.options` has a `direction`, the `space` that it reaches, the `kind` of outing "
            "there and `new_card`. `dg.tournament` plays strategies against each other.",
            example="""
                def lowest_space(view):
                    return min(view.options, key=lambda option: option.space).direction


                dg.tournament([lowest_space, "random"], games=2_000, rules=lesson.rules)
            """,
            task="Finish `my_strategy` so that it beats Greedy. `view.missing` lists the outings that you "
            "still need, and `view.rules.ring[space]` names the outing on a space. "
            "Then enter it in a tournament with Optimal and your friends’ strategies.",
            head="def my_strategy(view):",
            solution="""
                ring = view.rules.ring
                left, right = view.rules.spinners
                moves = [sum(face for face in (a, b) if face != "clock") for a in left for b in right]

                def value(option):
                    wanted = set(view.missing) - {option.kind}
                    good = {(at - option.space) % len(ring) for at, kind in enumerate(ring) if kind in wanted}
                    hits = sum(move in good or len(ring) - move in good for move in moves)
                    return option.new_card + hits / len(moves)

                return max(view.options, key=value).direction
            """,
            blunder='return "clockwise"',
            check=_beats_greedy(rules),
        ),
    )
