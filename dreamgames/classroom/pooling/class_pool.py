"""The pool: everything that a class has handed in."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dreamgames.classroom.pooling import display, result_codes, sources, stored_pool
from dreamgames.classroom.pooling.choices import Columns, ReadingOptions
from dreamgames.classroom.pooling.contents import PoolContents
from dreamgames.classroom.pooling.drafts import Draft
from dreamgames.classroom.pooling.intake import Intake
from dreamgames.classroom.pooling.ledger import FiledEntry, Ledger, Refusal
from dreamgames.classroom.pooling.receipts import Added, BrokenCode, Receipt
from dreamgames.classroom.pooling.records import (
    MAX_BYTES,
    PASTED,
    Entry,
    GameResult,
    PoolError,
    Skipped,
    rules_id,
)
from dreamgames.classroom.pooling.result_codes import Observations, Predicted, Spins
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
        name: str = PASTED,
        *,
        columns: Columns | None = None,
        players: int | None = None,
        six_is_clock: bool | None = None,
    ) -> Receipt:
        """Add every code in a chat log, or cells copied from a spreadsheet."""
        if not isinstance(text, str):
            raise PoolError(f"Expected text, not {brief(text)}.")
        opened = sources.of_text(text, name)
        return self.add_intake(self.intake(opened, columns, players, six_is_clock).checked())

    def add_file(
        self,
        data: bytes | memoryview,
        name: str,
        *,
        columns: Columns | None = None,
        players: int | None = None,
        six_is_clock: bool | None = None,
    ) -> Receipt:
        """Add a save, a chat log, a sheet, or a zip of those. The options are as for `pool`."""
        if not isinstance(data, bytes | bytearray | memoryview):
            raise PoolError(f"Expected a file's bytes, not {brief(data)}.")
        opened = sources.of_file(bytes(data[: MAX_BYTES + 1]), name)
        return self.add_intake(self.intake(opened, columns, players, six_is_clock).checked())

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

    def intake(
        self,
        opened: Sequence[sources.Source],
        columns: Columns | None = None,
        players: int | None = None,
        six_is_clock: bool | None = None,
        *,
        scoped: bool = False,
    ) -> Intake:
        """What would be added, to look at first."""
        options = ReadingOptions.checked(self.rules, columns, players, six_is_clock)
        return Intake(opened, options, self._ledger, scoped=scoped)

    def add_intake(self, intake: Intake) -> Receipt:
        if intake.question:
            raise intake.question
        for key in intake.replaced:
            self._ledger.held.pop(key, None)
        receipt = Receipt(*self._enter(intake.found, intake.refused))
        receipt.readings = tuple(reading for each in intake.found for reading in each.readings)
        receipt.broken, receipt.offers = self._still_broken(intake.broken), tuple(intake.offers)
        receipt.replaced = len(intake.replaced)
        self._broken += receipt.broken
        return receipt

    def add_activities(self, intake: Intake, lesson: int) -> None:
        """Only what the codes in an intake bring to one lesson."""
        self._enter(each for each in intake.found if each.entry.lesson == lesson)

    def trial_of(self, drafts: Iterable[Draft]) -> "Pool":
        """A pool of these tables alone, as they stand and whatever is still in doubt."""
        alone = Pool(self.rules)
        alone._ledger.held = {(0, str(d.number)): d.filed for d in drafts if d.reader and d.is_included}
        return alone

    def _enter(self, found: Iterable[FiledEntry], refused: Mapping[Skipped, Refusal] | None = None) -> Added:
        before = self.totals
        duplicates, skipped = self._ledger.enter(found, refused or {})
        return self.totals.since(before)._replace(duplicates=duplicates, skipped=skipped)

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
    """Pool saves, chat logs, sheets of spins or games, and zips of those.

    `columns` chooses by header, letter or number, as in `{"left": "B", "right": "C"}`; a file that has
    no such columns is read by its own headers. `players` is for games whose sheet does not say.
    `six_is_clock=True` reads sheets of dice as the classic spinners.
    """
    pooled, opened = Pool(rules), []
    namesakes = Counter(Path(path).name for path in {str(path) for path in paths})
    for path in paths:
        data, name = files.read_bytes(path, MAX_BYTES, PoolError), Path(path).name
        opened += sources.of_file(data, str(Path(*Path(path).parts[-2:])) if namesakes[name] > 1 else name)
    pooled.add_intake(pooled.intake(opened, columns, players, six_is_clock).checked())
    return pooled
