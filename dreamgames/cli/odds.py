"""`dreamgames odds`: exact figures for a set of rules."""

import json
from typing import TYPE_CHECKING

import click

from dreamgames.engine.rules import Rules

if TYPE_CHECKING:
    from dreamgames.lab.exact.odds import Odds


def _together(exact: "Odds", players: int, strategy: str, as_json: bool) -> str:
    """A game that stops when it is won has no exact length."""
    from dreamgames.render.numbers import percent
    from dreamgames.render.tables import Table

    chance, cards = exact.win_chance(players, strategy), exact.expected_cards(players, strategy)[1]
    if as_json:
        setting = {"players": players, "strategy": strategy, "hours": exact.rules.hours}
        return json.dumps({**setting, "win_chance": chance, "expected_cards": [cards]}, indent=2)
    rows = [["Chance to win", percent(chance, 4)], ["Expected cards", f"{cards:.4f}"]]
    title = f"Together, exactly: one {strategy} player, midnight at hour {exact.rules.hours}"
    return f"{title}\n\n{Table(['ALONE', ''], rows).text()}"


@click.command("odds")
@click.option(
    "--players", type=int, metavar="N", help="From 2 to 4, or 1 in Together.  [default: 4, or that 1]"
)
@click.option(
    "--strategy", default="greedy", show_default=True, metavar="NAME", help="random, greedy or optimal."
)
@click.option("--rules", "rules_file", metavar="FILE", help="A rules file. Without one, the classic game.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")
def command(players: int | None, strategy: str, rules_file: str | None, as_json: bool) -> None:
    """Work out Dream Date's exact odds: the length of a game, and the cards to expect."""
    from dreamgames.lab.exact.odds import PLACES, odds
    from dreamgames.lab.exact.policies import checked_strategy
    from dreamgames.render.numbers import percent
    from dreamgames.render.tables import Table

    exact, strategy = odds(None if rules_file is None else Rules.load(rules_file)), checked_strategy(strategy)
    if exact.rules.together:
        click.echo(_together(exact, 1 if players is None else players, strategy, as_json))
        return
    players = 4 if players is None else players
    expected = exact.expected_cards(players, strategy)
    mean, length, steps = exact.mean_turns(), exact.length(), exact.steps()
    forward, back = exact.chance("tick = 1"), exact.chance("tick = -1")
    fraction = f"{mean.numerator}/{mean.denominator}"
    if as_json:
        figures = {
            "players": players,
            "strategy": strategy,
            "hours": exact.rules.hours,
            "mean_turns": float(mean),
            "mean_turns_exact": fraction,
            "sd_turns": length.sd,
            "mode_turns": length.mode,
            "median_turns": length.median,
            "percentile_turns": {str(rank): length.percentile(rank) for rank in (5, 25, 75, 95)},
            "mean_steps": float(steps.mean),
            "clock_forward": float(forward),
            "clock_back": float(back),
            "expected_cards": list(expected.values()),
        }
        click.echo(json.dumps(figures, indent=2))
        return
    spin = [
        ["Mean steps", str(steps.mean), f"{float(steps.mean):.4f}"],
        ["Clock goes forward", str(forward), percent(forward, 2)],
        ["Clock goes back", str(back), percent(back, 2)],
    ]
    turns = [
        ["Mean", f"{float(mean):,.4f}"],
        ["Standard deviation", f"{length.sd:,.4f}"],
        ["Mode", f"{length.mode:,}"],
        ["Median", f"{length.median:,}"],
        ["5th to 95th percentile", f"{length.percentile(5):,} to {length.percentile(95):,}"],
    ]
    cards = [[f"Going {PLACES[place - 1]}", f"{each:.4f}"] for place, each in expected.items()]
    sections = [
        f"Dream Date, exactly: {players} {strategy} players, midnight at hour {exact.rules.hours}",
        Table(["ONE SPIN", "", ""], spin).text(),
        Table(["TURNS IN A GAME", ""], turns).text() + f"\nThe mean is exactly {fraction}.",
        Table(["EXPECTED CARDS", ""], cards).text(),
    ]
    click.echo("\n\n".join(sections))
