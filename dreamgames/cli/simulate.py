"""`dreamgames simulate`: many games of Dream Date, summed up."""

import json
import math
import re
from typing import TYPE_CHECKING, Any

import click

from dreamgames.engine.rules import Rules
from dreamgames.errors import brief

if TYPE_CHECKING:
    from dreamgames.lab.simulation.dream_date_results import Simulation
    from dreamgames.lab.simulation.estimates import Estimate

INTERRUPTED = 130


def _interval(estimate: "Estimate") -> list[float] | None:
    """JSON has no infinity, and one game's mean has no interval."""
    return [estimate.low, estimate.high] if math.isfinite(estimate.margin) else None


def _figures(games: "Simulation") -> dict[str, Any]:
    return {
        "games": games.games,
        "players": len(games.players),
        "strategies": games.strategies,
        "seed": games.seed,
        "interrupted": games.interrupted,
        "mean_turns": games.mean_turns,
        "mean_cards": games.mean_cards,
        "win_share": games.win_share,
        "shared_wins": games.shared_wins,
        "intervals": {
            "mean_turns": _interval(games.mean_turns),
            "mean_cards": [_interval(each) for each in games.mean_cards],
            "win_share": [_interval(each) for each in games.win_share],
            "shared_wins": _interval(games.shared_wins),
        },
    }


def _count(_context: click.Context, _option: click.Parameter, typed: str) -> int:
    """As people write a large number: 1000000, 1,000,000, 1_000_000 or 1e6."""
    grouped = re.fullmatch(r"\d{1,3}([,_ ]\d{3})+", typed.strip())
    try:
        number = float(re.sub("[,_ ]", "", typed) if grouped else typed)
    except ValueError:
        number = math.nan
    if not number.is_integer():
        raise click.BadParameter(f"expected a whole number such as 100000, not {brief(typed)}.")
    return int(number)


@click.command("simulate")
@click.option("--games", default="100000", callback=_count, show_default=True, metavar="N", help="How many.")
@click.option(
    "--players",
    type=int,
    metavar="N",
    help="Up to 4.  [default: one for each strategy, or 4]",
)
@click.option(
    "--strategy",
    default="greedy",
    show_default=True,
    metavar="NAME[,NAME...]",
    help="random, greedy or optimal: one for all, or one for each place.",
)
@click.option("--seed", type=int, metavar="K", help="The same seed gives the same games.")
@click.option("--rules", "rules_file", metavar="FILE", help="A rules file. Without one, the classic game.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
def command(
    games: int, players: int | None, strategy: str, seed: int | None, rules_file: str | None, as_json: bool
) -> None:
    """Play many games of Dream Date, and sum up their length, cards and wins by place."""
    from dreamgames.lab.simulation.dream_date import simulate

    rules = None if rules_file is None else Rules.load(rules_file)
    names = strategy.strip(", ").split(",")
    played = simulate(games, players, names if len(names) > 1 else names[0], rules, seed)
    if as_json:
        click.echo(json.dumps(_figures(played), indent=2))
    else:
        click.echo(repr(played))
    if played.interrupted:
        raise SystemExit(INTERRUPTED)
