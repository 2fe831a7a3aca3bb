"""One table as it would be added: what counts, what is skipped, and what must be asked first."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from dreamgames.classroom.pooling import doubts, overlaps
from dreamgames.classroom.pooling.choices import (
    ReadingOptions,
    Roles,
    columns_called,
    is_complete,
    letters_of,
)
from dreamgames.classroom.pooling.layouts import SheetLayout, layout_of
from dreamgames.classroom.pooling.ledger import FiledEntry
from dreamgames.classroom.pooling.receipts import SheetReading
from dreamgames.classroom.pooling.records import Entry, PoolError, ReadingChoice, Skipped, rules_id
from dreamgames.classroom.pooling.rows import IS_TOTAL, RowReader, Value
from dreamgames.classroom.pooling.tables import MAX_COLUMNS, SheetTable, is_value
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.engine.spinners import CLOCK
from dreamgames.errors import brief
from dreamgames.storage.spreadsheet import SheetRow, column_letter

MAX_VALUES = 6_000_000
_MOST_CHOICES = 6


class Query(NamedTuple):
    words: str
    choices: Sequence[ReadingChoice]
    is_of_file: bool = False
    row: int = 0


class Draft:
    """`number` counts tables through all that was given. `scope` ends the keys that are for this one alone.

    `misfit` says why columns that were chosen for every table are not this one's.
    """

    def __init__(self, table: SheetTable, number: int, scope: str, options: ReadingOptions) -> None:
        self.table, self.number, self.scope, self.options = table, number, scope, options
        self.misfit, self.is_chosen = "", False
        self.layout = layout_of(table, options.rules)
        if said := options.roles_said(number):
            self._choose(said)
        self.roles = self.layout.roles if self.layout else {}
        self.reader = RowReader(table, self.roles, options) if is_complete(self.roles) else None
        self.skipped: dict[int, str] = {}
        self.counted: list[SheetRow] = []
        self.values: list[Value] = []
        self._strangers: list[int] = []
        self._skip, self._keep = (options.rows(key, number) for key in ("skip_rows", "keep_rows"))
        if self.reader:
            self._read(self.reader)

    def _choose(self, said: dict[str, str]) -> None:
        is_own = any(f"{role}@{self.number}" in self.options.columns for role in said)
        try:
            chosen = {role: columns_called(given, self.table) for role, given in said.items()}
        except LookupError as missing:
            self.misfit = f"No column is called {brief(missing.args[0])}."
            return
        taken = set(chain(*chosen.values()))
        roles = {role: columns for role, columns in chosen.items() if columns and role != "ignore"}
        if self.layout and (not is_complete(roles) or "turns" in roles):
            rest = {
                role: tuple(c for c in columns if c not in taken)
                for role, columns in self.layout.roles.items()
            }
            filled = {role: columns for role, columns in rest.items() if columns} | roles
            roles = filled if is_complete(filled) else roles
        columns = [
            c for role, each in roles.items() for c in each if role != "right" or each != roles.get("left")
        ]
        doubt = ""
        if len(set(columns)) < len(columns):
            doubt = "A column is chosen twice."
        elif not is_complete(roles):
            doubt = (
                "These columns are not a whole layout: a spin needs a "
                "left and a right, and a game needs turns and a winner."
            )
        elif not (is_own or self._fits(roles)):
            doubt = "The chosen columns do not hold such values."
        if doubt and not is_own:
            self.misfit = doubt
        else:
            self.layout, self.is_chosen = SheetLayout(roles, doubt), True

    def _fits(self, roles: Roles) -> bool:
        if not (is_complete(roles) and self.table.rows):
            return is_complete(roles)
        reader = RowReader(self.table, roles, replace(self.options, players=MAX_PLAYERS))
        return any(found.values or 6 in found.strangers for found in map(reader.read, self.table.sample))

    def _read(self, reader: RowReader) -> None:
        labels = {row.number: why for row in self.table.rows if (why := reader.why_not_data(row))}
        # A class's total is the data, where it is all that there is.
        if reader.tallied and not any(
            reader.read(row).values for row in self.table.rows if row.number not in labels
        ):
            labels = {number: why for number, why in labels.items() if why != IS_TOTAL}
        span = self.table.span
        is_part = len(span) < MAX_COLUMNS
        for row in self.table.rows:
            found = reader.read(row)
            if is_part and not any(row.cells[span.start : span.stop]):
                continue
            if row.number in self._skip:
                self.skipped[row.number] = "You left this row out."
            elif row.number in labels and row.number not in self._keep:
                self.skipped[row.number] = labels[row.number]
            else:
                if found.why:
                    self.skipped[row.number] = found.why
                    self._strangers += found.strangers
                if found.values:
                    self.counted.append(row)
                    for value, times in found.values:
                        self.values += [value] * times
                if len(self.values) + len(self._strangers) > MAX_VALUES:
                    raise PoolError(f"{self.table.file} holds too many spins: the limit is {MAX_VALUES:,}.")

    def said(self, key: str) -> str:
        return self.options.said(key, self.number)

    @property
    def is_included(self) -> bool:
        """A remark beside codes can look like a table, and must not hold the codes up."""
        if self.layout is None or self.said("table") == "skip":
            return False
        is_unsure = self.table.typed or bool(self.layout.doubt)
        return not (self.table.beside_codes and is_unsure) or self.said("table") == "read"

    @cached_property
    def _counted_numbers(self) -> set[int]:
        return {row.number for row in self.counted}

    def lit(self, row: SheetRow) -> Sequence[int]:
        """The columns of this row that count."""
        counts = self.is_included and row.number in self._counted_numbers
        return self.reader.read(row).lit if self.reader and counts else ()

    def choice(self, label: str, **words: str) -> ReadingChoice:
        return self.options.saying(words, self.scope).as_choice(label)

    def moving(self, keep: Iterable[int] = (), skip: Iterable[int] = ()) -> ReadingOptions:
        """The options with these rows counted, and those left out."""
        rows = {"keep_rows": self._keep - {*skip} | {*keep}, "skip_rows": self._skip - {*keep} | {*skip}}
        return self.options.saying(
            {key: ",".join(map(str, sorted(each))) for key, each in rows.items() if each or self.said(key)},
            self.scope,
        )

    def reading(self, roles: Roles) -> SheetReading:
        table, used = self.table, set(chain(*roles.values()))
        numeric = [column_letter(c) for c in table.columns if c not in used and table.mostly(c, is_value)]
        letters = {role: tuple(map(column_letter, columns)) for role, columns in roles.items()}
        return SheetReading(
            table.file, letters, tuple(numeric), bool(self.options.six_is_clock) and "turns" not in roles
        )

    @cached_property
    def mark(self) -> str:
        """By which a table that was listed as left out leaves that list, once it is added."""
        return overlaps.fingerprint(*(cell for row in self.table.rows[:20] for cell in row.cells))[:10]

    @cached_property
    def filed(self) -> FiledEntry:
        """The cells and their reading decide what a sheet is, whatever its name, separator or encoding."""
        table, reader = self.table, self.reader
        assert reader is not None
        roles = str(sorted(self.roles.items()))
        cells = overlaps.fingerprint(roles, "\x1e".join(["\x1f".join(row.cells) for row in table.rows]))
        values: dict[str, Any] = {reader.kind: tuple(self.values)}
        entry = Entry(cells, rules=rules_id(self.options.rules), tallied=reader.tallied, **values)
        skipped = tuple(Skipped(table.file, number, why) for number, why in self.skipped.items())
        marks = overlaps.row_marks(self.counted) if "count" not in self.roles else ()
        notes, readings = tuple(self._notes()), (self.reading(self.roles),)
        return FiledEntry(entry, table.file, 1, skipped, notes, cells, readings, self.mark, marks)

    def _notes(self) -> Iterator[str]:
        table = self.table
        if not table.rows:
            yield f"{table.file} has a header and no rows."
        if table.turned:
            yield (
                f"{table.file} has its headers down the side, so "
                f"its rows and columns are named the other way round."
            )
        if not (table.header or self.is_chosen) and self.roles.get("left") != self.roles.get("right"):
            yield f"{table.file} has no header. {self.reading(self.roles)}"
        if len(self._strangers) - self.sixes >= 2 and len(self._strangers) > max(2, len(self.values) / 5):
            yield f"{table.file}: many numbers are not on these spinners. Was it made under other rules?"
        if self.sixes and self.options.six_is_clock is None:
            yield (
                f"{table.file}: its sixes are skipped. If they "
                f"are from dice, read it again with 6 as the clock."
            )

    @property
    def sixes(self) -> int:
        fits = self.options.dice_fit and self.reader and self.reader.kind != "moves"
        return self._strangers.count(6) if fits else 0

    @property
    def as_dice(self) -> ReadingChoice:
        return replace(self.options, six_is_clock=True).as_choice("Read 6 as the clock")

    def _layouts(self, layout: SheetLayout) -> list[ReadingChoice]:
        choices = {}
        for roles in filter(self._fits, (layout.roles, *layout.others)):
            said = letters_of(roles)
            # What a header suggests must not come back where the choice has left it out.
            if spare := tuple(set(chain(*layout.roles.values())) - set(chain(*roles.values()))):
                said |= letters_of({"ignore": tuple(sorted(spare))})
            label = self.reading(roles).offer
            choices[label] = self.options.with_roles(said, self.scope).as_choice(label)
        return list(choices.values())[:_MOST_CHOICES]

    def query(self) -> Query | None:
        """The first thing to ask about this table by itself."""
        layout, reader, options = self.layout, self.reader, self.options
        leave = self.choice("Leave this table out", table="skip")
        if layout and layout.doubt:
            return Query(layout.doubt, [*self._layouts(layout), leave])
        if reader is None:
            return None
        if not (self.said("table") or self.is_chosen):
            doubt = doubts.tally_doubt(reader, self.counted) if reader.tallied else ""
            if self.table.typed:
                doubt = "These messages look like spins typed into a chat."
            elif self.table.is_foretold:
                doubt = "Its title speaks of predictions or expected results."
            if doubt:
                return Query(doubt, [self.choice("Count them as they are", table="read"), leave])
        if reader.kind == "games" and "players" not in self.roles and not options.players:
            sizes = range(MAX_PLAYERS, MIN_PLAYERS - 1, -1)
            choices = [replace(options, players=size).as_choice(f"{size} players") for size in sizes]
            return Query("No column gives the number of players. How many played each game?", choices)
        faces = chain.from_iterable(value if isinstance(value, tuple) else (value,) for value in self.values)
        # Without its sixes, a sheet of dice would be a class that never spun a clock.
        if (
            self.sixes
            and options.six_is_clock is None
            and CLOCK not in faces
            and 2 * self.sixes > len(self._strangers)
        ):
            without = replace(options, six_is_clock=False).as_choice("Leave out the sixes")
            return Query(
                "It has sixes and no clock. If these were dice, 6 can be the clock.", [self.as_dice, without]
            )
        return self._row_query(reader)

    def _row_query(self, reader: RowReader) -> Query | None:
        settled = self._keep | self._skip
        found = [d for d in doubts.row_doubts(reader, self.counted, self.skipped) if d.row not in settled]
        if found:
            row, question, instead, alike = found[0]
            answers = {
                f"Leave out row {row}": self.moving(skip=[row]),
                f"Count row {row} too": self.moving(keep=[row]),
            }
            if instead:
                answers[f"Count row {row} alone"] = self.moving([row], instead)
            if alike and len(rows := [each.row for each in found if each.alike]) > 1:
                question += f" There are {len(rows):,} rows with such words."
                answers[f"Leave out all {len(rows):,}"] = self.moving(skip=rows)
                answers[f"Count all {len(rows):,}"] = self.moving(keep=rows)
            return Query(question, [each.as_choice(label) for label, each in answers.items()], row=row)
        # One misspelt face would take a whole share out of a tally.
        for each in self.table.sample if "count" in self.roles else ():
            why, strangers = reader.read(each)[2:]
            is_unread = why and why == self.skipped.get(each.number) and not strangers
            has_count = each.cell(reader.used[0]) and any(is_value(each.cell(c)) for c in self.roles["count"])
            if is_unread and has_count and not doubts.is_working(each):
                row = each.number
                words = f"Row {row} of the tally cannot be read. {why} Mend it in the sheet, or leave it out."
                return Query(words, [self.moving(skip=[row]).as_choice(f"Leave out row {row}")], row=row)
        return None
