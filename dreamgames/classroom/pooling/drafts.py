"""One table as it would be added: what counts, and what is skipped."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from typing import Any, NamedTuple

from dreamgames.classroom.pooling import overlaps
from dreamgames.classroom.pooling.cells import is_value
from dreamgames.classroom.pooling.choices import (
    ReadingOptions,
    Roles,
    columns_called,
    is_complete,
)
from dreamgames.classroom.pooling.layouts import SheetLayout
from dreamgames.classroom.pooling.ledger import FiledEntry
from dreamgames.classroom.pooling.offers import offers
from dreamgames.classroom.pooling.receipts import Added, SheetReading
from dreamgames.classroom.pooling.records import Entry, PoolError, ReadingChoice, Skipped, rules_id
from dreamgames.classroom.pooling.rows import IS_TOTAL, RowReader, Said, Value
from dreamgames.classroom.pooling.tables import SAMPLE_ROWS, SheetTable
from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.errors import brief
from dreamgames.storage.spreadsheet import SheetRow, column_letter

MAX_VALUES = 6_000_000


class TrialReading(NamedTuple):
    """The `share` of the rows with a value that a reading makes sense of, and what it would add."""

    share: float
    amount: str


class Draft:
    """`number` counts tables through all that was given. `scope` ends the keys that are for this one alone.

    `misfit` says why columns that were chosen for every table are not this one's.
    """

    def __init__(self, table: SheetTable, number: int, scope: str, options: ReadingOptions) -> None:
        self.table, self.number, self.scope, self.options = table, number, scope, options
        self.layout = SheetLayout(table, options.rules)
        self.roles, self.doubt = self.layout.roles, self.layout.doubt
        self.misfit, self.is_chosen = "", False
        if said := options.roles_said(number):
            self._choose(said)
        self.is_of_results = bool(self.roles) or any(
            self.trial(each).share for each in islice(offers(self.layout), 10)
        )
        self.reader = RowReader(table, self.roles, options, number) if is_complete(self.roles) else None
        self.skipped: dict[int, str] = {}
        self.counted: dict[int, SheetRow] = {}
        self.values: list[Value] = []
        # Why each row that has its cells filled cannot be read, and how many rows have each stray entry.
        self.unread: dict[int, str] = {}
        self.strangers = Counter[Said]()
        self.skip, self.keep = (options.rows(key, number) for key in ("skip_rows", "keep_rows"))
        if self.reader:
            self._read(self.reader)

    def _choose(self, said: dict[str, str]) -> None:
        try:
            chosen = {role: columns_called(given, self.table) for role, given in said.items()}
        except LookupError as missing:
            self.misfit = f"No column is called {brief(missing.args[0])}."
            return
        taken, doubt = set(chain(*chosen.values())), ""
        roles = {role: columns for role, columns in chosen.items() if columns and role != "ignore"}
        rest = {
            role: kept
            for role, each in self.roles.items()
            if (kept := tuple(c for c in each if c not in taken))
        }
        if is_complete(rest | roles) and (not is_complete(roles) or "turns" in roles):
            roles = rest | roles
        columns = [
            c for role, each in roles.items() for c in each if role != "right" or each != roles.get("left")
        ]
        is_own = any(f"{role}@{self.number}" in self.options.columns for role in said)
        if len(set(columns)) < len(columns):
            doubt = "A column is chosen twice."
        elif not is_complete(roles):
            doubt = "These columns are not a whole layout, such as a left and a right, or turns and a winner."
        elif not (is_own or self.trial(roles).share):
            doubt = "The chosen columns do not hold such values."
        if doubt and not is_own:
            self.misfit = doubt
        else:
            self.roles, self.doubt, self.is_chosen = roles, doubt, True

    def trial(self, roles: Roles) -> TrialReading:
        """Reads the first rows, with any number of players and with sixes as clocks."""
        options = replace(self.options, players=MAX_PLAYERS, six_is_clock=self.options.dice_fit)
        reader, rows = RowReader(self.table, roles, options, self.number), self.table.sample
        found = [reader.read(row) for row in rows if any(is_value(row.cell(c)) for c in reader.used)]
        share = sum(bool(each.lit) for each in found) / len(found) if found else not rows
        amount = Added(**{reader.kind: sum(times for each in found for _, times in each.values)}).amounts()
        is_all = amount and len(self.table.rows) <= SAMPLE_ROWS
        return TrialReading(share, amount if is_all else reader.kind.replace("_", " ").capitalize())

    def _read(self, reader: RowReader) -> None:
        rows = self.table.rows
        labels = {row.number: why for row in rows if (why := reader.why_not_data(row))}
        # A class's total is the data, where it is all that there is.
        if reader.tallied and not any(reader.read(row).values for row in rows if row.number not in labels):
            labels = {number: why for number, why in labels.items() if why != IS_TOTAL}
        labels = {n: why for n, why in labels.items() if n not in self.keep}
        labels |= dict.fromkeys(self.skip, "You left this row out.")
        for row in rows:
            if row.number in labels:
                self.skipped[row.number] = labels[row.number]
                continue
            values, _, why, strangers = reader.read(row)
            if why:
                self.skipped[row.number] = why
                self.strangers.update(set(strangers))
                cells = [row.cell(column) for column in reader.used]
                if all(cells[:2]) and any(map(str.isdigit, "".join(cells))):
                    self.unread[row.number] = why
            if values:
                self.counted[row.number] = row
                for value, times in values:
                    self.values += [value] * times
            if len(self.values) > MAX_VALUES:
                raise PoolError(f"{self.table.file} holds too many spins: the limit is {MAX_VALUES:,}.")

    def said(self, key: str) -> str:
        return self.options.said(key, self.number)

    @property
    def is_included(self) -> bool:
        """A remark beside codes can look like a table, and must not hold the codes up."""
        is_aside = self.table.beside_codes and (self.table.typed or bool(self.doubt))
        return self.is_of_results and (self.said("table") or ("skip" if is_aside else "read")) == "read"

    def lit(self, row: SheetRow) -> Sequence[int]:
        """The columns of this row that count."""
        counts = self.is_included and row.number in self.counted
        return self.reader.read(row).lit if self.reader and counts else ()

    def choice(self, label: str, **words: str) -> ReadingChoice:
        return self.options.saying(words, self.scope).as_choice(label)

    def moving(self, keep: Iterable[int] = (), skip: Iterable[int] = ()) -> ReadingOptions:
        """The options with these rows counted, and those left out."""
        rows = {"keep_rows": self.keep - {*skip} | {*keep}, "skip_rows": self.skip - {*keep} | {*skip}}
        words = {
            key: ",".join(map(str, sorted(each))) for key, each in rows.items() if each or self.said(key)
        }
        return self.options.saying(words, self.scope)

    @cached_property
    def _reading(self) -> SheetReading:
        used, is_dice = set(chain(*self.roles.values())), bool(self.reader and 6 in self.reader.clocks)
        numeric = [column_letter(c.at) for c in self.layout.columns if c.of_values and c.at not in used]
        letters = {role: tuple(map(column_letter, columns)) for role, columns in self.roles.items()}
        return SheetReading(self.table.file, letters, tuple(numeric), is_dice)

    @cached_property
    def mark(self) -> str:
        """By which a table that was listed as left out leaves that list, once it is added."""
        return overlaps.fingerprint(*(cell for row in self.table.rows[:20] for cell in row.cells))[:10]

    @cached_property
    def filed(self) -> FiledEntry:
        """The cells and their reading decide what a sheet is, whatever its name, separator or encoding."""
        table, reader, file, reading = self.table, self.reader, self.table.file, self._reading
        assert reader is not None
        roles = str(sorted(self.roles.items()))
        cells = overlaps.fingerprint(roles, "\x1e".join(["\x1f".join(row.cells) for row in table.rows]))
        values: dict[str, Any] = {reader.kind: tuple(self.values)}
        entry = Entry(cells, rules=rules_id(self.options.rules), tallied=reader.tallied, **values)
        skipped = tuple(Skipped(file, number, why) for number, why in self.skipped.items())
        marks = overlaps.row_marks(list(self.counted.values())) if "count" not in self.roles else ()
        return FiledEntry(entry, file, 1, skipped, tuple(self._notes()), cells, (reading,), self.mark, marks)

    def _notes(self) -> Iterator[str]:
        table, file = self.table, self.table.file
        if not table.rows:
            yield f"{file} has a header and no rows."
        if table.turned:
            yield f"{file} has its headers down the side, so rows and columns are named the other way round."
        if not (table.header or self.is_chosen) and self.roles.get("left") != self.roles.get("right"):
            yield f"{file} has no header. {self._reading}"
        if self.as_dice:
            yield f"{file}: its sixes are skipped. If they are from dice, read it again with 6 as the clock."

    @property
    def as_dice(self) -> ReadingChoice | None:
        is_open = self.strangers[6] and self.options.dice_fit and self.options.six_is_clock is None
        return replace(self.options, six_is_clock=True).as_choice("Read 6 as the clock") if is_open else None
