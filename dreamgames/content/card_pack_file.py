"""Card packs as people save or type them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from dreamgames.content.card_check import MAX_BYTES, MAX_CARDS, checked_card
from dreamgames.content.card_pack_words import (
    checked_deck,
    checked_tags,
    deck_in,
    is_tags,
    role_of,
    tag_words,
)
from dreamgames.engine.heartthrob_view import Trait
from dreamgames.errors import RulesError, brief
from dreamgames.storage.spreadsheet import SheetRow, Worksheet, column_letter, csv_text, read_sheets
from dreamgames.wording import counted, listed

VERSION = 1
MAX_ROWS, MAX_COLUMNS = 5 * MAX_CARDS, 50
_PROBLEMS_SHOWN = 5
_VERSION = re.compile(r"version (\d{1,9})", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?…][\"”’')]?$")
# What `csv_text` puts after a semicolon, so that no spreadsheet finds a formula there.
_SHIELD = re.compile(r"(?<=;)'(?=[ \"]*[-=+@＝＋－＠])")
_ADVICE = "Start the file with the header deck,text,tags."


class _Entry(NamedTuple):
    """A card as typed. `extra` is a cell that belongs to no column."""

    row: int
    deck: str
    text: str
    tags: str = ""
    extra: str = ""


class _Columns(NamedTuple):
    """`width` is how many columns are accounted for. With no `deck`, the tab or a heading names it."""

    deck: int | None
    text: int
    tags: int | None
    width: int


def _header(row: SheetRow) -> _Columns | None:
    if any(map(deck_in, row.cells)):
        return None
    roles = [role_of(cell) for cell in row.cells]
    found = {
        role: [column for column, each in enumerate(roles) if each == role] for role in filter(None, roles)
    }
    texts = found.get("text") or found.get("card")
    others = [cell for cell, role in zip(row.cells, roles, strict=True) if not role]
    if found.keys() == {"deck", "tags"} and all(map(_VERSION.fullmatch, others)):
        raise RulesError(f"row {row.number}: no column holds the cards' text. {_ADVICE}")
    if not texts or not ("deck" in found or row.cells[texts[0]].casefold() in ("text", "card text")):
        return None
    decks = found.get("deck", [])
    decks = [column for column in decks if "deck" in row.cells[column].casefold()] or decks
    for what, columns in (("text", texts), ("deck", decks)):
        if len(columns) > 1:
            names = listed([brief(row.cells[column]) for column in columns])
            raise RulesError(f"row {row.number}: {names} could each be the {what}. Rename all but one.")
    return _Columns(next(iter(decks), None), texts[0], found.get("tags", [None])[0], len(roles))


def _guessed(rows: Sequence[SheetRow]) -> _Columns:
    """With no header, a column is known by what it holds."""
    decks = Counter(column for row in rows for column, cell in enumerate(row.cells) if deck_in(cell))
    full = [row for row in rows if len(row.cells) > 1 and any(map(deck_in, row.cells))]
    deck = decks.most_common(1)[0][0] if full else None
    tags, prose = Counter[int](), Counter[int]()
    for row in full or rows:
        cells = [(column, cell) for column, cell in enumerate(row.cells) if column != deck]
        tags.update(column for column, cell in cells if is_tags(cell))
        texts = [
            (column, cell) for column, cell in cells if not is_tags(cell) and re.search(r"[^\W\d]", cell)
        ]
        # Text that commas have cut up starts in its first column.
        prose.update(next(([column] for column, cell in texts if " " in cell), [c for c, _ in texts[:1]]))
    text = prose.most_common(1)[0][0] if prose else int(deck == 0)
    tagged = next((column for column, _ in tags.most_common() if column != text), None)
    if tagged is not None and tagged > text >= (deck or 0):
        tagged = text + 1
    width = max(deck or 0, text, tagged or 0) + 1
    # Where every row is as long as the next, the columns after the tags are real ones, such as authors.
    if tagged is not None and len(full) > 2 and len({len(row.cells) for row in full}) == 1:
        width = len(full[0].cells) if not any(is_tags(row.cells[-1]) for row in full) else width
    return _Columns(deck, text, tagged, width)


def _runs_on(text: str, cell: str, may_be_tags: bool) -> bool:
    """Whether `cell` is the rest of a text that was typed with a comma and no quotes."""
    if not cell or is_tags(cell) or _SENTENCE_END.search(text):
        return False
    words = tag_words(cell)
    mostly_tags = 2 * sum(map(is_tags, words)) >= len(words)
    return bool(_SENTENCE_END.search(cell)) or (not mostly_tags and len(words) > 1 + may_be_tags)


def _entry(row: SheetRow, columns: _Columns, deck: str, separator: str) -> _Entry:
    cells, at = list(row.cells), columns.text
    if (
        separator in (",", ";")
        and columns.width == max(at, columns.tags or 0) + 1
        and at >= (columns.deck or 0)
    ):
        while at + 1 < len(cells):
            # The middle of a list such as "red, white, and blue." is known by what follows it.
            listing = not _SENTENCE_END.search(cells[at]) and any(map(_SENTENCE_END.search, cells[at + 2 :]))
            if not (listing or _runs_on(cells[at], cells[at + 1], len(cells) <= columns.width)):
                break
            thousands = cells[at][-1:].isdigit() and re.match(r"\d{3}\b", cells[at + 1])
            cells[at : at + 2] = [(separator if thousands else f"{separator} ").join(cells[at : at + 2])]
    joined = SheetRow(row.number, tuple(cells))
    tags = [] if columns.tags is None else [joined.cell(columns.tags)]
    beyond = [cell for cell in cells[columns.width :] if tag_words(cell)]
    # Tags may spill into further cells, or have several columns of their own.
    tags += [cell for column, cell in enumerate(cells) if column not in columns[:3] and is_tags(cell)]
    extra = next((cell for cell in beyond if not is_tags(cell)), "")
    return _Entry(row.number, deck, joined.cell(at), " ".join(tags), extra)


def _by_column(header: SheetRow, rows: Iterable[SheetRow]) -> Iterator[_Entry]:
    """A column for each deck."""
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell and deck_in(header.cell(column)):
                yield _Entry(row.number, header.cell(column), cell)
            elif cell and column >= len(header.cells):
                raise RulesError(f"row {row.number}: column {column_letter(column)} has no deck at its top.")


def _by_row(rows: Sequence[SheetRow], columns: _Columns, sheet: Worksheet) -> Iterator[_Entry]:
    named = [] if columns.deck is None else [deck_in(row.cell(columns.deck)) for row in rows]
    # A deck that is named only once, as in a merged cell, holds for the rows below.
    carries = all(count == 1 for count in Counter(filter(None, named)).values())
    above = deck_in(sheet.name) or ""
    for row in rows:
        cells = list(filter(None, row.cells))
        deck = "" if columns.deck is None else row.cell(columns.deck)
        if len(cells) == 1 and carries and deck_in(cells[0]):
            above = cells[0]
        elif deck_in(deck) or not cells[0].startswith(("#", "```") if named else "```"):
            above = deck or (above if carries else "")
            yield _entry(row, columns, above, sheet.separator)


def _check_version(row: SheetRow) -> None:
    for found in filter(None, map(_VERSION.fullmatch, row.cells)):
        if int(found[1]) > VERSION:
            raise RulesError(f"row {row.number}: {found[0]} is from a newer dreamgames. Upgrade to open it.")


def _entries(sheet: Worksheet, rows: list[SheetRow]) -> Iterable[_Entry]:
    """Whatever stands above the header, or above the first deck, is a title."""
    for index, row in enumerate(rows):
        decks = [deck_in(cell) for cell in row.cells if cell]
        if len(set(decks) - {None}) > 1 and decks.count(None) < 2:
            return _by_column(row, rows[index + 1 :])
        if columns := _header(row):
            _check_version(row)
            again = [cell.casefold() for cell in row.cells]
            body = [each for each in rows[index + 1 :] if [cell.casefold() for cell in each.cells] != again]
            return _by_row(body, columns, sheet)
        if any(decks):
            break
    else:
        return _by_row(rows, _guessed(rows), sheet) if deck_in(sheet.name) else ()
    columns = _guessed(rows[index:])
    # A row that fills the cards' columns is a card with a misspelt deck, unless it reads as a header.
    cards_above = [
        row
        for row in rows[:index]
        if columns.deck is not None
        and row.cell(columns.deck)
        and " " in row.cell(columns.text)
        and not (role_of(row.cell(columns.deck)) or " " in row.cell(columns.deck))
    ]
    return _by_row([*cards_above, *rows[index:]], columns, sheet)


def _card(entry: _Entry) -> Trait:
    text = _SHIELD.sub("", entry.text)
    card = checked_card(checked_deck(entry.deck), text, checked_tags(entry.tags))
    if entry.extra:
        raise RulesError(
            f"{brief(entry.extra)} is neither a tag nor under a header. If it belongs to the text, put the "
            "text in quotes. To have its column ignored, add a header row such as deck,text,tags,notes."
        )
    return card


def read_cards(data: bytes, name: str) -> list[Trait]:
    """Every card in a file, a repeated one once. An error names the first few bad rows and their causes."""
    sheets = read_sheets(data, name, MAX_BYTES, RulesError)
    cards: dict[tuple[str, str], Trait] = {}
    problems, rows_left = [], MAX_ROWS
    for sheet in sheets:
        place = f"{name}, sheet {brief(sheet.name)}" if len(sheets) > 1 else name
        rows = list(islice(sheet, rows_left + 1))
        if (rows_left := rows_left - len(rows)) < 0:
            raise RulesError(f"{name} has over {MAX_ROWS:,} rows, and a pack holds {MAX_CARDS:,} cards.")
        if wide := next((row for row in rows if len(row.cells) > MAX_COLUMNS), None):
            raise RulesError(f"{place}, row {wide.number}: too many columns; the limit is {MAX_COLUMNS}.")
        try:
            entries = list(islice(_entries(sheet, rows), MAX_ROWS))
        except RulesError as problem:
            raise RulesError(f"{place}, {problem}") from None
        for entry in entries:
            try:
                card = _card(entry)
            except RulesError as problem:
                problems.append(f"{place}, row {entry.row}: {problem}")
            else:
                cards.setdefault((card.deck, card.text.casefold()), card)
    if problems:
        more = len(problems) - _PROBLEMS_SHOWN
        rest = [f"That leaves {counted(more, 'more row')} to mend."] if more > 0 else []
        raise RulesError("\n".join([*problems[:_PROBLEMS_SHOWN], *rest]))
    if not cards:
        raise RulesError(f"{name} has no cards: no row names a deck, such as yellow or hobby. {_ADVICE}")
    if len(cards) > MAX_CARDS:
        raise RulesError(f"{name} has {len(cards):,} cards, and a pack holds up to {MAX_CARDS:,}.")
    return list(cards.values())


def pack_text(cards: Iterable[Trait]) -> str:
    """The version is a header of its own, so that the file stays a plain table. The mark is for Excel."""
    rows = ((card.deck, card.text, " ".join(card.tags), "") for card in cards)
    return "\ufeff" + csv_text([("deck", "text", "tags", f"version {VERSION}"), *rows])
