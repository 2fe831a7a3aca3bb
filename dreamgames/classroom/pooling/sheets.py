"""A whole sheet as spins and games: its titles, its headers, and the rows under each."""

import hashlib
import re
import unicodedata
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice

from dreamgames.classroom.pooling.cells import count_in, face_in, places_in
from dreamgames.classroom.pooling.headers import (
    GAME_ROLES,
    ROLES,
    SPIN_ROLES,
    meaning,
    says_foretold,
)
from dreamgames.classroom.pooling.layout import layout_of
from dreamgames.classroom.pooling.receipts import SheetReading
from dreamgames.classroom.pooling.records import ColumnsError, GameResult, PoolError, ReadingChoice, Skipped
from dreamgames.classroom.pooling.rows import RowContents, RowReader
from dreamgames.classroom.pooling.sheet_top import (
    SAMPLE_ROWS,
    ReadingOptions,
    Roles,
    SheetTop,
    is_full_header,
    starts_table,
)
from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.engine.spinners import CLOCK, Face, Spin
from dreamgames.storage.spreadsheet import SheetRow, column_letter
from dreamgames.wording import listed

MAX_SPINS = 6_000_000
_FORETOLD = "This tally looks like what was expected, not what was spun. If it is real, add it by itself."
_DICE = "add --six-is-clock to the command or six_is_clock=True in Python"
# The end of a row of faces, inside a cell.
_SWALLOWED = re.compile(r"[,;\t](?:\d|clock)[,;\t](?:\d|clock)\n")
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
    single_faces: list[Face] = field(default_factory=list)
    games: list[GameResult] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    strangers: Counter[int] = field(default_factory=Counter)
    readings: list[SheetReading] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    offers: list[ReadingChoice] = field(default_factory=list)
    tallied: bool = False
    content: str = ""
    opening: str = ""

    @property
    def size(self) -> int:
        return len(self.spins) + len(self.single_faces) + len(self.games)

    def skip(self, row: SheetRow, why: str) -> None:
        self.skipped.append(Skipped(self.name, row.number, why))

    def keep(self, found: RowContents, row: SheetRow) -> None:
        if found.problems:
            self.skip(row, " ".join(found.problems))
            self.strangers.update(found.strangers)
        if "\n" in (text := "".join(row.cells)) and _SWALLOWED.search(text):
            self.skip(row, "A quotation mark joins several lines into one cell, so their spins are lost.")
        # A first row of dice opens the form whether or not its sixes are read.
        counts = not found.is_empty or 6 in found.strangers
        if counts and not (self.size or self.opening) and any(map(_TIME.search, row.cells)):
            self.opening = _fingerprint(row.cells)
        if found.game:
            self.games.append(found.game)
        self.spins += found.spins
        self.single_faces += found.single_faces
        if self.size > MAX_SPINS:
            raise PoolError(f"{self.name} holds too many spins: the limit is {MAX_SPINS:,}.")


def face_counts(spins: Iterable[Spin], single_faces: Iterable[Face]) -> Counter[Face]:
    return Counter(chain(chain.from_iterable(spins), single_faces))


def why_not_added(tally: Counter[Face], others: Counter[Face]) -> str | None:
    """Why a tally adds nothing to the `others` in its file, if it does not."""
    if tally and tally == others:
        return "This tally only sums up the file's other spins."
    is_level = len(tally) > 3 and len(set(tally.values())) == 1 and min(tally.values()) > 2
    return _FORETOLD if others and is_level else None


def _fingerprint(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]


def _watched(rows: Iterable[SheetRow], see: Callable[[bytes], None]) -> Iterator[SheetRow]:
    """The cells decide what a sheet is, so another name, separator or encoding changes nothing."""
    for row in rows:
        see(unicodedata.normalize("NFC", "\x1f".join(row.cells) + "\x1e").encode(errors="replace"))
        yield row


def _rejoined(row: SheetRow) -> SheetRow:
    """A row that was split at spaces, with a leading name and each phrase in one cell again."""
    if len(row.cells) <= 2 or all(map(face_in, row.cells)):
        return row
    cells = _JOINED.sub(lambda found: found[0].replace("\t", " "), "\t".join(row.cells)).split("\t")
    words = next((at for at, cell in enumerate(cells) if is_known(cell) or count_in(cell)), 0)
    if words > 1 and not is_full_header(SheetRow(row.number, tuple(cells))):
        cells[:words] = [" ".join(cells[:words])]
    return SheetRow(row.number, tuple(cells))


def _read_spaced(row: SheetRow, width: int, table: RowReader) -> RowContents:
    """Words past the usual `width` belong to a name in front or to a remark behind."""
    extra = len(row.cells) - width
    if extra <= 0 or not (face_in(row.cells[-1]) or places_in(row.cells[-1], MAX_PLAYERS)):
        return table.read(row)
    if table.open_ended and face_in(row.cell(table.used[0])):
        return table.read(row)
    if 0 in table.used:
        return RowContents(problems=["This row has more values than the others."])
    return table.read(SheetRow(row.number, (" ".join(row.cells[: extra + 1]), *row.cells[extra + 1 :])))


def _reading(top: SheetTop, roles: Roles) -> SheetReading:
    used = set(chain(*roles.values()))
    numeric = [c for c in range(top.width) if c not in used and top.mostly(c, count_in)]
    return SheetReading(
        top.name,
        {role: tuple(map(column_letter, columns)) for role, columns in roles.items()},
        tuple(map(column_letter, numeric)),
        bool(top.options.six_is_clock) and "turns" not in roles,
    )


def _layout_notes(top: SheetTop, roles: Roles) -> list[str]:
    unchosen = {role: columns[0] for role, columns in roles.items() if role not in top.options.columns}
    # A side is in doubt only where the spinners have a column each.
    by_column = "tallies" not in roles and len(set(chain(*roles.values()))) == len(roles)
    by_column &= roles.get("left", 0) != roles.get("right", 1)
    notes = []
    inferred = [
        f"column {column_letter(column)} as “{role}”"
        for role, column in unchosen.items()
        if role in (*SPIN_ROLES, *GAME_ROLES) and top.role(column) != role and by_column
    ]
    if inferred:
        notes.append(f"{top.name}: read {listed(inferred)}, going by the cells.")
    return notes


def _check_strangers(contents: SheetContents, options: ReadingOptions) -> None:
    """Numbers that no spinner has are slips, or a sign of dice or of other rules."""
    name, strangers = contents.name, contents.strangers.total()
    sixes = contents.strangers[6] if options.dice_fit else 0
    too_large = strangers - sixes
    is_unproven = contents.single_faces and CLOCK not in contents.single_faces and not options.columns
    if is_unproven and too_large > max(1, contents.size / 10):
        question = (
            f"{name} has no clock, and numbers that no spinner has, so these could be totals and not faces."
        )
        advice = "If they are faces, choose their column, as in --column faces=B or columns={'faces': 'B'}."
        raise ColumnsError(f"{question} {advice}", ("faces",), {}, question)
    if sixes and options.six_is_clock is None:
        dice = ReadingChoice("Read 6 as the clock", options.columns or None, options.players, True)
        # Without its sixes, a sheet of dice would be a class that never spun a clock.
        if sixes > max(1, strangers / 2) and not face_counts(contents.spins, contents.single_faces)[CLOCK]:
            question = f"{name} has sixes and no clock. If these were dice, 6 can be the clock."
            without = dice._replace(label="Leave out the sixes", six_is_clock=False)
            advice = f"For that, {_DICE}. To skip them, give --no-six-is-clock or six_is_clock=False."
            raise ColumnsError(f"{question} {advice}", (), {}, question, [dice, without])
        contents.offers.append(dice)
        contents.notes.append(
            f"{name}: its sixes are skipped. If they are from dice, 6 can be the clock: {_DICE}."
        )
    if too_large >= 2 and strangers >= 3 and strangers > contents.size / 5:
        contents.notes.insert(
            0, f"{name}: many numbers are not on these spinners. Was it made under other rules?"
        )


class _RowStream:
    """Rows one by one, with a look at those to come."""

    def __init__(self, rows: Iterator[SheetRow]) -> None:
        self._rows, self._waiting = rows, deque[SheetRow]()
        self.latest = deque[SheetRow](maxlen=2)

    def __iter__(self) -> Iterator[SheetRow]:
        while row := self._waiting.popleft() if self._waiting else next(self._rows, None):
            self.latest.append(row)
            yield row

    def coming(self) -> Sequence[SheetRow]:
        self._waiting += islice(self._rows, SAMPLE_ROWS - len(self._waiting))
        return list(self._waiting)


def _read_table(
    rows: _RowStream, top: SheetTop, roles: Roles, contents: SheetContents, spaced: bool
) -> SheetRow | None:
    """Add one table to `contents`. Returns the header of the next, if one follows."""
    table, width, following = RowReader(top, roles), top.usual_width, None
    spins_before, singles_before = len(contents.spins), len(contents.single_faces)
    above = top.titles[-1:] or list(rows.latest)[:1]
    is_foretold = any(says_foretold(" ".join(row.cells)) for row in above)
    # Under a second header of its own, a tally may sum up the first.
    stands_alone = table.tallied and not top.options.columns
    for row in rows:
        if row.number < top.first_row:
            # Titles are not skipped rows, but values above the header would be lost unnoticed.
            if row != top.header and not table.read(row).is_empty:
                contents.skip(row, "This row is above the header.")
            continue
        found = _read_spaced(row, width, table) if spaced else table.read(row)
        if found.problems or table.tallied:
            if (stands_alone or not table.is_header(row)) and starts_table(row, top.options):
                following = row
                break
            if table.is_header(row):
                continue
        contents.keep(found, row)
    if table.tallied:
        earlier = face_counts(contents.spins[:spins_before], contents.single_faces[:singles_before])
        own = face_counts(contents.spins[spins_before:], contents.single_faces[singles_before:])
        if why := _FORETOLD if is_foretold and (earlier or following) else why_not_added(own, earlier):
            del contents.spins[spins_before:], contents.single_faces[singles_before:]
            contents.skip(top.header or top.rows[0], why)
            return following
    contents.tallied |= table.tallied
    if (reading := _reading(top, roles)) not in contents.readings:
        contents.readings.append(reading)
        contents.notes += _layout_notes(top, roles)
    return following


def _read_later_table(
    rows: _RowStream, header: SheetRow, options: ReadingOptions, contents: SheetContents, spaced: bool
) -> SheetRow | None:
    top = SheetTop([header, *rows.coming()], contents.name, replace(options, columns={}))
    try:
        roles = layout_of(top) if top.header == header else None
    except PoolError:
        roles = None
    if roles:
        return _read_table(rows, top, roles, contents, spaced)
    for row in chain([header], rows):
        if row != header and starts_table(row, options):
            return row
        contents.skip(
            row, "This row is in a later table whose columns are unclear. Add that table by itself."
        )
    return None


def read_rows(
    rows: Iterable[SheetRow],
    name: str,
    options: ReadingOptions,
    *,
    spaced: bool = False,
    headed_only: bool = False,
) -> SheetContents | None:
    """None if the rows hold neither spins nor games. With `headed_only`, a header has to say that they do."""
    digest = hashlib.sha256()
    stream = _watched(rows, digest.update)
    ahead = _RowStream(map(_rejoined, stream) if spaced else stream)
    top = SheetTop(ahead.coming(), name, options)
    if headed_only and not (top.header and is_full_header(top.header)):
        return None
    if (roles := layout_of(top)) is None:
        return None
    contents = SheetContents(name)
    header = _read_table(ahead, top, roles, contents, spaced)
    while header:
        header = _read_later_table(ahead, header, options, contents, spaced)
    if not (contents.size or contents.skipped):
        contents.notes.append(f"{name} has a header and no rows.")
    _check_strangers(contents, options)
    # The same sheet under another choice of columns is other data. Stored pools hold these fingerprints.
    chosen = sorted(
        (role, columns[0] if len(columns) == 1 else list(columns)) for role, columns in roles.items()
    )
    contents.content = _fingerprint(digest.digest(), chosen)
    contents.opening = contents.opening and _fingerprint(contents.opening, chosen)
    return contents
