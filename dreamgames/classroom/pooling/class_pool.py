"""The pool: everything that a class has handed in."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dreamgames.classroom.pooling import display, result_codes, stored_pool
from dreamgames.classroom.pooling.contents import PoolContents
from dreamgames.classroom.pooling.layout import Columns, checked_columns
from dreamgames.classroom.pooling.ledger import FiledEntry, Ledger
from dreamgames.classroom.pooling.receipts import Added, BrokenCode, Receipt
from dreamgames.classroom.pooling.records import (
    MAX_BYTES,
    ColumnsError,
    Entry,
    GameResult,
    PoolError,
    Skipped,
    rules_id,
)
from dreamgames.classroom.pooling.result_codes import Observations, Predicted, Spins
from dreamgames.classroom.pooling.sheet_top import ReadingOptions
from dreamgames.classroom.pooling.sources import SourceReader
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.errors import brief
from dreamgames.storage import files
from dreamgames.tabletop.game import Game

if TYPE_CHECKING:
    import pandas as pd


class Pool(PoolContents):
    """A class's spins, games, scores and predictions. An addition that raises changes nothing.

    >>> results = Pool()
    >>> print(results.add_text("left,right\\n3,clock\\n9,1"))
    Added 1 spin. 1 skipped.
    Read as a spin in each row: column A as “left” and column B as “right”.
    >>> results.faces
    {1: 0, 2: 0, 3: 1, 4: 0, 5: 0, 'clock': 1}
    """

    def __init__(self, rules: Rules | None = None) -> None:
        self._ledger = Ledger(checked_rules(rules))
        # These name their senders, so they are neither stored nor displayed with the pool.
        self._broken: list[BrokenCode] = []

    def add_text(
        self,
        text: str,
        name: str = "Pasted text",
        *,
        columns: Columns | None = None,
        players: int | None = None,
        six_is_clock: bool | None = None,
    ) -> Receipt:
        """Add every code in a chat log, or cells copied from a spreadsheet."""
        if not isinstance(text, str):
            raise PoolError(f"Expected text, not {brief(text)}.")
        files.check_size(text, MAX_BYTES, name, PoolError)
        source = self._source(name, columns, players, six_is_clock)
        source.read_text(re.sub(r"\r\n?", "\n", text.encode(errors="replace").decode("utf-8-sig")))
        return self._take(source)

    def add_file(
        self,
        data: bytes | memoryview,
        name: str,
        *,
        columns: Columns | None = None,
        players: int | None = None,
        six_is_clock: bool | None = None,
    ) -> Receipt:
        """Add a save, a chat log, or a CSV, TSV or xlsx file. The options are as for `pool`."""
        if not isinstance(data, bytes | bytearray | memoryview):
            raise PoolError(f"Expected a file's bytes, not {brief(data)}.")
        source = self._source(name, columns, players, six_is_clock)
        source.read_file(bytes(data[: MAX_BYTES + 1]))
        return self._take(source)

    def add_game(self, game: Game, name: str = "Live") -> Added:
        """Add a finished game, as its result code would."""
        entries = result_codes.finished_entries(game)
        if not entries:
            raise PoolError("This game is not over yet, so it has no result.")
        return self._enter([FiledEntry(entry, name) for entry in entries])

    def add_spins(self, spins: Spins, name: str = "Live") -> Added:
        """Add spins of the pool's spinners, each a left and a right face."""
        checked = result_codes.checked_spins(spins, self.rules)
        return self._enter([FiledEntry(Entry(result_codes.new_id(), 0, rules_id(self.rules), checked), name)])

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
        added = self._enter([FiledEntry(entry, name)])
        # A live update is expected, and is no duplicate to report.
        self._ledger.duplicates = listed_before
        return added._replace(duplicates=0)

    def _source(
        self, name: str, columns: Columns | None, players: int | None, six_is_clock: bool | None
    ) -> SourceReader:
        if players is not None and players not in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            raise PoolError(
                f"Dream Date is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {brief(players)}."
            )
        if six_is_clock not in (None, True, False):
            raise PoolError(f"six_is_clock= is True or False, not {brief(six_is_clock)}.")
        size = None if players is None else int(players)
        options = ReadingOptions(self.rules, checked_columns(columns or {}), size, six_is_clock)
        if six_is_clock and not options.dice_fit:
            raise PoolError(
                "Dice with 6 as the clock stand for the classic spinners, and these rules have others."
            )
        return SourceReader(name, options)

    def _enter(self, found: Iterable[FiledEntry]) -> Added:
        return self._take(SourceReader("", ReadingOptions(self.rules), list(found)))

    def _take(self, source: SourceReader) -> Receipt:
        before = self.totals
        duplicates, skipped = self._ledger.enter(source.found, source.refused)
        receipt = Receipt(*self.totals.since(before)._replace(duplicates=duplicates, skipped=skipped))
        receipt.readings = tuple(reading for each in source.found for reading in each.readings)
        receipt.broken = self._still_broken(source.broken)
        receipt.offers = tuple(source.offers)
        self._broken += receipt.broken
        return receipt

    def _still_broken(self, codes: Iterable[BrokenCode]) -> tuple[BrokenCode, ...]:
        refused = self._ledger.refused
        return tuple(code for code in codes if Skipped(code.file, code.row, code.why) in refused)

    @property
    def broken_codes(self) -> tuple[BrokenCode, ...]:
        """Each with its line, to show whom to ask. A copy or a stored pool has none."""
        return self._still_broken(dict.fromkeys(self._broken))

    def copy(self) -> "Pool":
        copy = Pool(self.rules)
        copy._ledger = self._ledger.copy()
        return copy

    def for_lesson(self, lesson: int) -> "Pool":
        """A copy without other lessons' activities. Sheets and games belong to every lesson."""
        copy, held = self.copy(), self._ledger.held
        copy._ledger.held = {key: each for key, each in held.items() if each.entry.lesson in (0, lesson)}
        return copy

    def take_back(self, before: "Pool", after: "Pool") -> None:
        """Undo what changed between two copies, and leave whatever has been added since."""
        self._ledger.take_back(before._ledger, after._ledger)

    def remove_activity(self, lesson: int, id: str) -> None:
        self._ledger.held.pop((lesson, result_codes.short_id(id)), None)

    def clear_skipped(self) -> None:
        self._ledger.refused.clear()
        self._ledger.held = {key: each._replace(skipped=()) for key, each in self._ledger.held.items()}

    def to_dict(self) -> dict[str, Any]:
        """The figures, as `dreamgames pool --json` prints them."""
        return display.figures(self)

    def to_pandas(self, table: str | None = None) -> "pd.DataFrame":
        """A row for each of the "spins", "games", "scores", "predictions", "observations" or "skipped".

        "single_faces" are those that a sheet did not pair. With no `table`, it is the first that has rows.
        """
        return display.frame(self, table)

    def to_json(self) -> dict[str, Any]:
        """The whole pool as plain JSON values, for `Pool.from_json`."""
        return stored_pool.document_of(self._ledger)

    @classmethod
    def from_json(cls, document: object) -> "Pool":
        restored = cls()
        restored._ledger = stored_pool.ledger_in(document)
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
    six_is_clock: bool | None = None,
) -> Pool:
    """Pool saves, chat logs, and CSV, TSV or xlsx sheets of spins or games.

    `columns` chooses by header, letter or number, as in `{"left": "B", "right": "C"}`; a file that has
    no such columns is read by its own headers. `players` is for games whose sheet does not say.
    `six_is_clock=True` reads sheets of dice as the classic spinners.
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
        source = pooled._source(name, columns, players, six_is_clock)
        try:
            source.read_file(data)
            chosen_somewhere |= bool(source.tables)
        except ColumnsError as problem:
            if not (columns and problem.roles):
                raise
            misfits.append(problem)
            source = pooled._source(name, None, players, six_is_clock)
            try:
                source.read_file(data)
            except PoolError:
                raise problem from None
        pooled._take(source)
    if misfits and not chosen_somewhere:
        raise misfits[0]
    return pooled
