"""The save format, version 1, and the way between it and a game. docs/saving.md describes it."""

import re
import warnings
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from dreamgames.content.card_pack import MAX_CARDS, checked_card, pack_of
from dreamgames.engine import dream_date, heartthrob
from dreamgames.engine.board import checked_direction
from dreamgames.engine.heartthrob import Sheet
from dreamgames.engine.names import checked_name
from dreamgames.engine.rules import Rules, settings_of
from dreamgames.errors import DreamGamesError, SaveError, brief
from dreamgames.lab.bots.strategies import Strategy
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.game import Game
from dreamgames.table.heartthrob import Action, Heartthrob
from dreamgames.table.seats import Bot, Player, Seat, strategy_label

MAX_ACTIONS = 50_000
MAX_GAMES = 500
FUNCTION = "function:"
Strategies = Mapping[str, Strategy]
Short = Annotated[str, Field(max_length=200)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class SavedSeat(_Strict):
    name: Short
    colour: Short
    shape: Short
    bot: Short | None


class SavedCard(_Strict):
    deck: Short
    text: Short
    tags: list[Short] = Field(max_length=20)


class Record(_Strict):
    """A whole game. Dream Date has `rules` and `first`; Heartthrob has `cards`, `dealt` and `revealed`."""

    game: Literal["dream-date", "heartthrob"]
    id: str = Field(pattern=r"^[0-9a-f]{10}$")
    seed: int
    theme: Short
    seats: list[SavedSeat] = Field(max_length=heartthrob.MAX_PLAYERS)
    tally: dict[Short, Annotated[int, Field(ge=0, le=10**6)]] = Field(max_length=500)
    rules: dict[Short, JsonValue] | None = None
    first: Short | None = None
    cards: list[SavedCard] | None = Field(default=None, max_length=MAX_CARDS)
    dealt: list[Short] | None = Field(default=None, max_length=MAX_GAMES)
    revealed: int | None = Field(default=None, ge=0, le=heartthrob.MAX_PLAYERS)
    actions: list[Short] = Field(max_length=MAX_ACTIONS)


def _saved_seat(seat: Seat) -> SavedSeat:
    bot = seat.strategy
    if bot is not None and not isinstance(bot, str):
        bot = FUNCTION + strategy_label(bot)[:100]
    return SavedSeat(name=seat.name, colour=seat.colour, shape=seat.shape, bot=bot)


def _dream_date_line(action: dream_date.Action) -> str:
    if isinstance(action, dream_date.MoveAction):
        return f"move {action.direction}"
    return " ".join(["real" if action.real else "spin", *map(str, action.faces)])


def _heartthrob_line(action: Action) -> str:
    if isinstance(action, str):
        return action
    seat, sheet = action
    return f"sheet {seat} {sheet.pick} {''.join('-' if g is None else str(g) for g in sheet.guesses)}"


def _without_secrets(game: Heartthrob) -> list[Action]:
    """The actions up to this round, and of its sheets only those that have been revealed."""
    start = max((index + 1 for index, each in enumerate(game.actions) if isinstance(each, str)), default=0)
    shown = game.state.rounds[-1].sheets[: game.revealed] if game.phase == "reveal" else ()
    return [*game.actions[:start], *enumerate(shown)]


def _dealt(game: Heartthrob) -> list[str]:
    state = game.state
    tables = [
        each.stands for each in state.rounds if each.game < state.game and each.number == heartthrob.ROUNDS
    ]
    tables.append(heartthrob.on_the_table(state))
    return [" ".join(card for stand in table for card in (stand.face, *stand.cards)) for table in tables]


def record_of(game: Game, *, for_page: bool = False) -> Record:
    """With `for_page`, the record leaves out sheets that are not yet revealed."""
    details: dict[str, object]
    if isinstance(game, DreamDate):
        details = {
            "rules": settings_of(game.rules),
            "first": None if game.start.first is None else game.players[game.start.first],
            "actions": [_dream_date_line(step.action) for step in game.steps],
        }
    else:
        assert isinstance(game, Heartthrob)
        actions = _without_secrets(game) if for_page else game.actions
        details = {
            "cards": game.pack
            and [{"deck": c.deck, "text": c.text, "tags": c.tags} for c in game.pack.cards],
            "dealt": _dealt(game),
            "revealed": game.revealed,
            "actions": [_heartthrob_line(action) for action in actions],
        }
        if game.state.game > MAX_GAMES:
            raise SaveError(f"A save holds up to {MAX_GAMES} games from the same decks.")
    if len(game.steps if isinstance(game, DreamDate) else actions) > MAX_ACTIONS:
        raise SaveError(f"A save holds up to {MAX_ACTIONS:,} actions.")
    seats = [_saved_seat(seat) for seat in game.seats]
    tally = {name: wins for name, wins in game.earlier_wins.items() if wins}
    return Record.model_validate(
        {
            "game": game.kind,
            "id": game.id,
            "seed": game.seed,
            "theme": game.theme,
            "seats": seats,
            "tally": tally,
        }
        | details
    )


def _entrant(seat: SavedSeat, record: Record, strategies: Strategies) -> Player | Bot:
    strategy: str | Strategy | None = seat.bot
    if seat.bot is not None and seat.bot.startswith(FUNCTION):
        strategy = strategies.get(seat.name) if record.game == "dream-date" else "greedy"
        if strategy is None:
            warnings.warn(
                f"{seat.name} was played by a Python function, which a save never holds, so a person plays "
                f"that seat now. To bring the bot back, load with strategies={{{seat.name!r}: function}}.",
                stacklevel=2,
            )
    if strategy is None:
        return Player(seat.name, colour=seat.colour, shape=seat.shape)
    return Bot(strategy, name=seat.name, colour=seat.colour, shape=seat.shape)


def _play_dream_date(game: DreamDate, line: str) -> None:
    verb, *rest = line.split() or [""]
    if verb == "move":
        game.act(dream_date.MoveAction(checked_direction(" ".join(rest))))
    elif verb == "spin" and not rest:
        game.spin()
    elif verb in ("spin", "real"):
        game.act(dream_date.SpinAction(dream_date.real_spin(game.state, rest).faces, real=verb == "real"))
    else:
        raise SaveError("It is not an action of this game.")


def _play_heartthrob(game: Heartthrob, line: str) -> None:
    if line == "next round":
        return game.act("next round")
    if line == "next game":
        if game.state.game >= MAX_GAMES:
            raise SaveError(f"The limit is {MAX_GAMES} games.")
        return game.act("next game")
    sheet = re.fullmatch(r"sheet ([0-7]) ([012]) ([012]*)-([012]*)", line)
    if not sheet or len(sheet[3]) != int(sheet[1]) or len(sheet[3] + sheet[4]) != len(game.seats) - 1:
        raise SaveError("It is not an action of this game.")
    guesses = (*map(int, sheet[3]), None, *map(int, sheet[4]))
    return game.act((int(sheet[1]), Sheet(int(sheet[2]), guesses)))


def _new_game(record: Record, strategies: Strategies) -> DreamDate | Heartthrob:
    players = [_entrant(seat, record, strategies) for seat in record.seats]
    if record.game == "dream-date":
        rules = Rules().replace(**record.rules or {})
        return DreamDate(players, rules=rules, seed=record.seed, first=record.first, theme=record.theme)
    pack = pack_of(checked_card(card.deck, card.text, card.tags) for card in record.cards or ())
    return Heartthrob(players, seed=record.seed, theme=record.theme, cards=pack if pack.cards else None)


def game_of(record: Record, strategies: Strategies | None = None) -> DreamDate | Heartthrob:
    """Play the record's actions again, so that only a legal game can come out."""
    if not isinstance(strategies or {}, Mapping):
        raise SaveError(f"strategies= takes {{name: function}}, not {brief(strategies)}.")
    game = _new_game(record, strategies or {})
    game.id = record.id
    game.earlier_wins = {checked_name(name): wins for name, wins in record.tally.items()}
    for number, line in enumerate(record.actions, 1):
        try:
            if isinstance(game, DreamDate):
                _play_dream_date(game, line)
            else:
                _play_heartthrob(game, line)
        except DreamGamesError as problem:
            raise SaveError(f"Action {number}, {brief(line)}, cannot be played. {problem}") from None
    if isinstance(game, Heartthrob):
        if record.dealt is not None and record.dealt != _dealt(game):
            raise SaveError("The cards that it lists are not the ones that its seed deals.")
        if len(game.people_to_choose) < sum(not seat.is_bot for seat in game.seats):
            # Only bots' sheets may be missing from a copy that was held in a page.
            game.play_bots()
        if game.phase == "reveal":
            game.revealed = min(record.revealed or 0, len(game.seats))
    return game
