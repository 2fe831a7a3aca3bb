"""The pool: everything that a class has handed in."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from dreamgames.classroom.pooling import display, result_codes, stored
from dreamgames.classroom.pooling.layout import Columns, checked_columns
from dreamgames.classroom.pooling.ledger import Ledger
from dreamgames.classroom.pooling.records import (
    MAX_BYTES,
    Added,
    ColumnsError,
    Entry,
    GameGroup,
    GameResult,
    Guessing,
    Number,
    PoolError,
    Prediction,
    Score,
    Skipped,
    rules_id,
    rules_label,
)
from dreamgames.classroom.pooling.result_codes import Observations, Predicted, Spins
from dreamgames.classroom.pooling.sources import Held, Source
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.engine.spinners import Face, Spin, rank
from dreamgames.errors import brief
from dreamgames.storage import files
from dreamgames.table.game import Game

if TYPE_CHECKING:
    import pandas as pd

Played = TypeVar("Played", GameResult, Guessing)
# So many equal spins in a row do not come by chance.
_SAME_SEED = 12


def _once(games: Iterable[Played]) -> Iterator[Played]:
    """A game can arrive by its own code and inside an activity's."""
    seen = set()
    for game in games:
        if not game.id or game.id not in seen:
            seen.add(game.id)
            yield game


class Pool:
    """A class's spins, games, scores and predictions. An addition that raises changes nothing.

    >>> results = Pool()
    >>> print(results.add_text("left,right\\n3,clock\\n9,1"))
    Added 1 spin. 1 skipped.
    >>> results.faces
    {1: 0, 2: 0, 3: 1, 4: 0, 5: 0, 'clock': 1}
    """

    def __init__(self, rules: Rules | None = None) -> None:
        self._ledger = Ledger(checked_rules(rules))

    @property
    def rules(self) -> Rules:
        return self._ledger.rules

    def add_text(
        self,
        text: str,
        name: str = "Pasted text",
        *,
        columns: Columns | None = None,
        players: int | None = None,
    ) -> Added:
        """Add every code in a chat log, or cells copied from a spreadsheet."""
        if not isinstance(text, str):
            raise PoolError(f"Expected text, not {brief(text)}.")
        files.check_size(text, MAX_BYTES, name, PoolError)
        source = self._source(name, columns, players)
        source.read_text(re.sub(r"\r\n?", "\n", text.encode(errors="replace").decode("utf-8-sig")))
        return self._enter(source.found, source.skipped)

    def add_file(
        self,
        data: bytes | memoryview,
        name: str,
        *,
        columns: Columns | None = None,
        players: int | None = None,
    ) -> Added:
        """Add a save, a chat log, or a CSV, TSV or xlsx file. `columns` and `players` are as for `pool`."""
        if not isinstance(data, bytes | bytearray | memoryview):
            raise PoolError(f"Expected a file's bytes, not {brief(data)}.")
        source = self._source(name, columns, players)
        source.read_file(bytes(data[: MAX_BYTES + 1]))
        return self._enter(source.found, source.skipped)

    def add_game(self, game: Game, name: str = "Live") -> Added:
        """Add a finished game, as its result code would."""
        entries = result_codes.finished_entries(game)
        if not entries:
            raise PoolError("This game is not over yet, so it has no result.")
        return self._enter([Held(entry, name) for entry in entries])

    def add_spins(self, spins: Spins, name: str = "Live") -> Added:
        """Add spins of the pool's spinners, each a left and a right face."""
        checked = result_codes.checked_spins(spins, self.rules)
        return self._enter([Held(Entry(result_codes.new_id(), 0, rules_id(self.rules), checked), name)])

    def add_activity(
        self,
        lesson: int,
        *,
        id: str,
        prediction: Predicted = None,
        spins: Spins = (),
        games: Iterable[Game | GameResult] = (),
        observations: Observations | None = None,
        name: str = "Live",
    ) -> Added:
        """Add what `activity_code` would carry. Call it again with the same `id` as the activity grows."""
        entry = result_codes.activity_entry(lesson, id, self.rules, prediction, spins, games, observations)
        listed_before = self._ledger.duplicates.copy()
        added = self._enter([Held(entry, name)])
        # A live update is expected, and is no duplicate to report.
        self._ledger.duplicates = listed_before
        return added._replace(duplicates=0)

    def _source(self, name: str, columns: Columns | None, players: int | None) -> Source:
        if players is not None and players not in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            raise PoolError(
                f"Dream Date is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {brief(players)}."
            )
        return Source(
            name, self.rules, checked_columns(columns or {}), None if players is None else int(players)
        )

    def _enter(self, found: Iterable[Held], skipped: Iterable[Skipped] = ()) -> Added:
        before = self.totals
        duplicates, bad = self._ledger.enter(found, skipped)
        gains = Added(*(now - then for now, then in zip(self.totals, before, strict=True)))
        return gains._replace(duplicates=duplicates, skipped=bad)

    def _entries(self, lesson: int | None = None) -> list[Entry]:
        return [held.entry for held in self._ledger.held.values() if lesson in (None, held.entry.lesson)]

    def for_lesson(self, lesson: int) -> "Pool":
        """A copy without other lessons' activities. Sheets and games belong to every lesson."""
        copy = Pool(self.rules)
        held = {key: each for key, each in self._ledger.held.items() if each.entry.lesson in (0, lesson)}
        copy._ledger = Ledger(self.rules, held, self._ledger.refused.copy(), self._ledger.duplicates.copy())
        return copy

    @property
    def totals(self) -> Added:
        """How much the pool holds of each kind."""
        entries = self._entries()
        games = (each.games for each in entries)
        # A sheet's games have no ids, so they are counted without a look at each.
        own = [each.games for each in entries if each.lesson or len(each.games) == 1]
        return Added(
            spins=sum(len(each.spins) for each in entries),
            games=sum(map(len, games)) - sum(map(len, own)) + sum(1 for _ in _once(chain(*own))),
            scores=len(self.scores),
            predictions=sum(each.prediction is not None for each in entries),
            observations=sum(len(values) for each in entries for values in each.observations.values()),
            duplicates=len(self._ledger.duplicates),
            skipped=len(self._ledger.refused) + sum(len(each.skipped) for each in self._ledger.held.values()),
        )

    @property
    def spin_runs(self) -> list[tuple[Spin, ...]]:
        """The spins of each game, activity and sheet, in the order spun."""
        return [each.spins for each in self._entries() if each.spins]

    @property
    def spins(self) -> list[Spin]:
        return list(chain.from_iterable(self.spin_runs))

    @property
    def pairs(self) -> dict[Spin, int]:
        """How often each possible spin came up."""
        seen = Counter(chain.from_iterable(self.spin_runs))
        lefts, rights = (sorted(set(faces), key=rank) for faces in self.rules.spinners)
        return {spin: seen[spin] for spin in (Spin(left, right) for left in lefts for right in rights)}

    @property
    def faces(self) -> dict[Face, int]:
        """How often each face came up, on both spinners together."""
        counts = dict.fromkeys(sorted(set(chain(*self.rules.spinners)), key=rank), 0)
        for spin, count in self.pairs.items():
            for face in spin:
                counts[face] += count
        return counts

    @property
    def results(self) -> list[GameGroup]:
        """Dream Date's games, apart for each set of rules and number of players; the pool's rules first."""
        own = rules_id(self.rules)
        groups: dict[tuple[bool, str, int], list[GameResult]] = {}
        for game in _once(game for each in self._entries() for game in each.games):
            groups.setdefault((game.rules != own, game.rules, game.players), []).append(game)
        return [
            GameGroup(rules_label(rules), not other, players, tuple(games))
            for (other, rules, players), games in sorted(groups.items())
        ]

    def games(self, players: int | None = None) -> list[GameResult]:
        """The games under the pool's own rules, with so many players or with any number."""
        groups = [group for group in self.results if group.own_rules and players in (None, group.players)]
        return [game for group in groups for game in group.each]

    @property
    def scores(self) -> list[Score]:
        """Each person's score in each game of Heartthrob."""
        games = _once(game for each in self._entries() for game in each.guessings)
        return [Score(right, game.out_of) for game in games for right in game.rights]

    @property
    def lessons(self) -> list[int]:
        """The lessons that have an activity here."""
        return sorted({each.lesson for each in self._entries()} - {0})

    def predictions(self, lesson: int) -> list[Prediction]:
        return [each.prediction for each in self._entries(lesson) if each.prediction is not None]

    def activities(self, lesson: int) -> list[dict[str, list[Number]]]:
        """Each student's observations by name, for a chart that keeps students apart."""
        entries = [each for each in self._entries(lesson) if each.observations]
        return [{name: list(values) for name, values in each.observations.items()} for each in entries]

    def observations(self, lesson: int) -> dict[str, list[Number]]:
        """The whole class's observations by name."""
        joined: dict[str, list[Number]] = {}
        for activity in self.activities(lesson):
            for name, values in activity.items():
                joined.setdefault(name, []).extend(values)
        return joined

    @property
    def skipped(self) -> list[Skipped]:
        """Each row or code that was left out, with the reason."""
        rows = [
            *chain.from_iterable(each.skipped for each in self._ledger.held.values()),
            *self._ledger.refused,
        ]
        return sorted(rows, key=lambda each: (each.file, each.row))

    @property
    def duplicates(self) -> list[Skipped]:
        """Each code or file that was given again."""
        return list(self._ledger.duplicates)

    @property
    def notes(self) -> list[str]:
        """What the teacher should check: columns read by their cells alone, and signs of a shared seed."""
        notes = [note for each in self._ledger.held.values() for note in each.notes]
        openings = Counter(run[:_SAME_SEED] for run in self.spin_runs if len(run) >= _SAME_SEED)
        if alike := sum(count for count in openings.values() if count > 1):
            notes.append(
                f"{alike} games, activities or sheets begin with the same {_SAME_SEED} spins as another. "
                "They all count, but they may be copies or share a seed."
            )
        return notes

    def to_dict(self) -> dict[str, Any]:
        """The figures, as `dreamgames pool --json` prints them."""
        return display.figures(self)

    def to_pandas(self, table: str | None = None) -> "pd.DataFrame":
        """A row for each of the "spins", "games", "scores", "predictions", "observations" or "skipped".

        With no `table`, it is the first of those that has rows.
        """
        return display.frame(self, table)

    def to_json(self) -> dict[str, Any]:
        """The whole pool as plain JSON values, for `Pool.from_json`."""
        return stored.document_of(self._ledger)

    @classmethod
    def from_json(cls, document: object) -> "Pool":
        restored = cls()
        restored._ledger = stored.ledger_in(document)
        return restored

    def __str__(self) -> str:
        return display.as_text(self)

    def __repr__(self) -> str:
        return f"<Pool of {self.totals.amounts() or 'nothing yet'}>"

    def _repr_html_(self) -> str:
        return display.as_html(self)


def pool(
    *paths: files.FilePath,
    rules: Rules | None = None,
    columns: Columns | None = None,
    players: int | None = None,
) -> Pool:
    """Pool saves, chat logs, and CSV, TSV or xlsx sheets of spins or games.

    `columns` chooses by header, letter or number, as in `{"left": "B", "right": "C"}`; a file that has
    no such columns is read by its own headers. `players` is for games whose sheet does not say.
    """
    pooled = Pool(rules)
    misfits: list[ColumnsError] = []
    chosen_somewhere = False
    namesakes = Counter(Path(path).name for path in {str(path) for path in paths})
    for path in paths:
        data = files.read_bytes(path, MAX_BYTES, PoolError)
        name = Path(path).name
        if namesakes[name] > 1:
            name = str(Path(*Path(path).parts[-2:]))
        source = pooled._source(name, columns, players)
        try:
            source.read_file(data)
            chosen_somewhere |= bool(source.tables)
        except ColumnsError as problem:
            misfits.append(problem)
            source = pooled._source(name, None, players)
            try:
                source.read_file(data)
            except PoolError:
                raise problem from None
        pooled._ledger.enter(source.found, source.skipped)
    if misfits and not chosen_somewhere:
        raise misfits[0]
    return pooled
