"""A whole sheet as spins and games: its titles, its headers, and the rows under each."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice

from dreamgames.classroom.pooling.cells import count_in, face_in, places_in
from dreamgames.classroom.pooling.headers import ROLES, meaning
from dreamgames.classroom.pooling.layout import layout_of
from dreamgames.classroom.pooling.records import ColumnsError, GameResult, PoolError, Skipped
from dreamgames.classroom.pooling.rows import RowReader
from dreamgames.classroom.pooling.survey import SAMPLE_ROWS, Survey, is_full_header
from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Spin
from dreamgames.storage.spreadsheet import Row, column_letter
from dreamgames.wording import listed

MAX_SPINS = 6_000_000
_TIME = re.compile(r"\d:\d\d:\d\d")
# Where spaces separate cells, these belong together: 1 & 2, Player 3, 44 turns, left spinner.
_JOINED = re.compile(
    r"(?i)\t(?:[&+/]|and)\t(?=\w)|\b(?:player|spinner|spin|group|team|table)\t(?=\d+\b)|"
    r"\d\t(?=(?:turns|players)\b)|\b(?:left|right|first|second)\t(?=spin)|\bwho\t"
)


def is_known(cell: str) -> bool:
    """Whether a cell is a value or a header of ours, which shows that its row was split rightly."""
    if face_in(cell):
        return True
    return len(cell) < 60 and not re.search("[,;|\t]", cell) and meaning(cell) in ROLES


@dataclass
class SheetContents:
    """`content` stands for all of a sheet's cells. `opening` stands for a form's first timed answer."""

    name: str
    spins: list[Spin] = field(default_factory=list)
    games: list[GameResult] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    content: str = ""
    opening: str = ""

    def keep(self, found: list[Spin] | GameResult | str, row: Row) -> None:
        if isinstance(found, str):
            self.skipped.append(Skipped(self.name, row.number, found))
            return
        if not (self.spins or self.games) and any(map(_TIME.search, row.cells)):
            self.opening = _fingerprint(row.cells)
        if isinstance(found, GameResult):
            self.games.append(found)
            return
        self.spins += found
        if len(self.spins) > MAX_SPINS:
            raise PoolError(f"{self.name} holds too many spins: the limit is {MAX_SPINS:,}.")


def _fingerprint(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]


def _watched(rows: Iterable[Row], see: Callable[[bytes], None]) -> Iterator[Row]:
    """The cells decide what a sheet is, so another name, separator or encoding changes nothing."""
    for row in rows:
        see(unicodedata.normalize("NFC", "\x1f".join(row.cells) + "\x1e").encode(errors="replace"))
        yield row


def _rejoined(row: Row) -> Row:
    """A row that was split at spaces, with a leading name and each phrase in one cell again."""
    if len(row.cells) <= 2 or all(map(face_in, row.cells)):
        return row
    cells = _JOINED.sub(lambda found: found[0].replace("\t", " "), "\t".join(row.cells)).split("\t")
    words = next((at for at, cell in enumerate(cells) if is_known(cell) or count_in(cell)), 0)
    if words > 1 and not is_full_header(Row(row.number, tuple(cells))):
        cells[:words] = [" ".join(cells[:words])]
    return Row(row.number, tuple(cells))


def _read_spaced(row: Row, width: int, table: RowReader) -> list[Spin] | GameResult | str:
    """Words past the usual `width` belong to a name in front or to a remark behind."""
    extra = len(row.cells) - width
    if extra <= 0 or not (face_in(row.cells[-1]) or places_in(row.cells[-1], MAX_PLAYERS)):
        return table.read(row)
    if 0 in table.columns.values():
        return "This row has more values than the others."
    return table.read(Row(row.number, (" ".join(row.cells[: extra + 1]), *row.cells[extra + 1 :])))


def _table_under(row: Row, name: str, rules: Rules, players: int | None) -> RowReader | None:
    """A second table on the sheet, if `row` is its header."""
    try:
        layout = layout_of(Survey([row], name, rules, players), {}) if is_full_header(row) else None
    except ColumnsError:
        return None
    return RowReader(layout, rules, players) if layout else None


def _doubts(reading: SheetContents) -> list[str]:
    read = len(reading.spins) + len(reading.games)
    if not (read or reading.skipped):
        return [f"{reading.name} has a header and no rows."]
    strange = sum(bool(re.match(r"The \d+ in .* face", each.why)) for each in reading.skipped)
    if strange >= 3 and strange > read / 5:
        return [f"{reading.name}: many numbers are not on these spinners. Was it made under other rules?"]
    return []


def read_rows(
    rows: Iterable[Row],
    name: str,
    rules: Rules,
    columns: Mapping[str, str],
    players: int | None,
    *,
    spaced: bool = False,
    headed_only: bool = False,
) -> SheetContents | None:
    """None if the rows hold neither spins nor games. With `headed_only`, a header has to say that they do."""
    digest = hashlib.sha256()
    stream = _watched(rows, digest.update)
    if spaced:
        stream = map(_rejoined, stream)
    top = list(islice(stream, SAMPLE_ROWS))
    survey = Survey(top, name, rules, players)
    if headed_only and not (survey.header and is_full_header(survey.header)):
        return None
    if (layout := layout_of(survey, columns)) is None:
        return None
    reading, table, width = SheetContents(name), RowReader(layout, rules, players), survey.usual_width
    for row in chain(top, stream):
        if row.number < survey.first_row:
            # Titles are not skipped rows, but values above the header would be lost unnoticed.
            if row != layout.header and not isinstance(table.read(row), str):
                reading.keep("This row is above the header.", row)
            continue
        found = _read_spaced(row, width, table) if spaced else table.read(row)
        wordy = isinstance(found, str) and not any(row.cell(c).isdigit() for c in table.columns.values())
        if wordy and table.is_header(row):
            continue
        if wordy and (below := _table_under(row, name, rules, players)):
            table, width = below, len(row.cells)
        else:
            reading.keep(found, row)
    if inferred := [f"column {column_letter(layout.columns[r])} as “{r}”" for r in layout.inferred]:
        reading.notes.append(f"{name}: read {listed(inferred)}, going by the cells.")
    reading.notes += _doubts(reading)
    # The same sheet under another choice of columns is other data.
    chosen = sorted(layout.columns.items())
    reading.content = _fingerprint(digest.digest(), chosen)
    reading.opening = reading.opening and _fingerprint(reading.opening, chosen)
    return reading
