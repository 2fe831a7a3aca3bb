"""All that some files would add to a pool, and what must be asked first. Nothing here changes the pool."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from dreamgames.classroom.pooling import overlaps, queries, result_codes
from dreamgames.classroom.pooling.choices import ReadingOptions
from dreamgames.classroom.pooling.drafts import Draft
from dreamgames.classroom.pooling.ledger import FiledEntry, Ledger, Refusal
from dreamgames.classroom.pooling.queries import Query
from dreamgames.classroom.pooling.receipts import BrokenCode
from dreamgames.classroom.pooling.records import (
    ColumnsError,
    NothingToPool,
    NotPooled,
    PoolError,
    ReadingChoice,
    Skipped,
)
from dreamgames.classroom.pooling.sources import Source
from dreamgames.errors import SaveError
from dreamgames.storage import codes
from dreamgames.storage.spreadsheet import column_letter
from dreamgames.tabletop import saves

NOTHING = (
    "It holds no result code, and no table of spins (columns “left” and “right”, or a tally) "
    "or of games (“players”, “turns” and “winner”)."
)
MAX_TABLES = 500


class Intake:
    """`found` and `refused` are for the ledger, which must first drop the keys in `replaced`.

    If it is `scoped`, even a lone table's answers carry its number, so that more files can join it.
    """

    def __init__(
        self, sources: Sequence[Source], options: ReadingOptions, ledger: Ledger, *, scoped: bool
    ) -> None:
        self.sources, self.options = sources, options
        self.found: list[FiledEntry] = []
        self.refused: dict[Skipped, Refusal] = {}
        self.broken: list[BrokenCode] = []
        self.offers: list[ReadingChoice] = []
        self.replaced: list[tuple[int, str]] = []
        # Two files can have one name.
        seen = Counter[str]()
        tables = []
        for source in sources:
            seen[source.name] += 1
            tables += [((source.file, seen[source.name]), table) for table in source.tables]
        if len(tables) > MAX_TABLES:
            raise PoolError(f"{sources[0].file} is too large: the limit is {MAX_TABLES} tables at once.")
        self.drafts = [
            Draft(table, n, f"@{n}" if scoped or len(tables) > 1 else "", options)
            for n, (_, table) in enumerate(tables, 1)
        ]
        self._files = {number: file for number, (file, _) in enumerate(tables, 1)}
        self._sheets = {key: each for key, each in ledger.held.items() if overlaps.is_sheet(each)}
        self._brought_by: dict[tuple[int, str], tuple[str, int]] = {}
        self._queries: list[tuple[Draft, Query]] = []
        included = (draft for draft in self.drafts if draft.is_included and draft.table.rows)
        for _, group in groupby(included, lambda draft: self._files[draft.number]):
            if query := queries.about_file(drafts := list(group)):
                self._queries.append((drafts[0], query))
        for draft in self.drafts:
            self._take(draft)
        readable = {draft.table.file for draft in self.drafts if draft.is_of_results}
        self.empty = [each for each in sources if not (each.codes or each.document or each.name in readable)]
        for source in sources:
            self._read_codes(source)
            if source.document:
                self._read_save(source)
        for source in self.empty:
            self._skip(source.name, 1, source.problem or NOTHING)

    def _skip(self, file: str, row: int, why: str, mark: str = "", *, other_kind: bool = False) -> None:
        self.refused[Skipped(file, row, why)] = Refusal(mark, other_kind)

    def _read_save(self, source: Source) -> None:
        name = source.name
        if source.is_answers_file:
            self._skip(name, 1, "This is an answers file, and holds no results.", other_kind=True)
            return
        try:
            entries = result_codes.entries_of_record(saves.read_record(source.document, name), name)
            self.found += [FiledEntry(entry, name) for entry in entries]
        except NotPooled as why:
            self._skip(name, 1, str(why))
        except SaveError as problem:
            self.empty.append(replace(source, problem=str(problem)))

    def _read_codes(self, source: Source) -> None:
        name = source.name
        for code in source.codes:
            if code.kind not in "RG":
                why = f"This is another kind of code ({codes.KINDS[code.kind]}), and holds no results."
                self._skip(name, code.row, why, other_kind=True)
                continue
            try:
                entries = result_codes.entries_of_code(code.kind, code.text)
                self.found += [FiledEntry(entry, name, code.row, mark=code.mark) for entry in entries]
            except NotPooled as reason:
                self._skip(name, code.row, str(reason))
            except SaveError as problem:
                self._skip(name, code.row, str(problem), code.mark)
                self.broken.append(BrokenCode(name, code.row, str(problem), code.line))

    def _leave(self, draft: Draft) -> None:
        table = draft.table
        first = table.start
        if not draft.is_of_results:
            has_others = any(other.is_of_results and other.table.file == table.file for other in self.drafts)
            if table.rows and has_others:
                self._skip(table.file, first, "The table that begins here holds no spins or games.")
        elif draft.said("table"):
            self._skip(table.file, first, "You left this table out.", draft.mark)
        else:
            self.offers.append(draft.choice("Count the spins beside the codes", table="read"))
            why = "This message looks like a typed spin. It is not counted unless you confirm it."
            for row in table.rows if table.typed else ():
                self._skip(table.file, row.number, why, draft.mark)
            if not table.typed:
                self._skip(table.file, first, "Only the codes are read: the columns are unclear.", draft.mark)

    def _take(self, draft: Draft) -> None:
        if not draft.is_included:
            self._leave(draft)
            return
        if query := next(queries.about_table(draft), None) or self._enter(draft):
            self._queries.append((draft, query))
        if draft.as_dice and draft.as_dice not in self.offers:
            self.offers.append(draft.as_dice)

    def _enter(self, draft: Draft) -> Query | None:
        new, answer, file = draft.filed, draft.said("overlap"), self._files[draft.number]
        earlier = {
            key: old
            for key, old in self._sheets.items()
            if self._brought_by.get(key) != file and overlaps.overlaps(new, old)
        }
        copies = [
            key for key, old in earlier.items() if overlaps.is_copy(new, old, list(draft.counted.values()))
        ]
        if copies and not answer:
            copied, old = copies[0], earlier[copies[0]]
            # The ledger keeps the longer of two with one id, unless the same cells are read another way.
            new = new._replace(entry=replace(new.entry, id=old.entry.id))
            self.replaced += [copied] if new.opening == old.opening and new.entry != old.entry else []
            self._sheets[copied] = max(new, old, key=lambda each: each.entry.size)
            self.found.append(new)
            return None
        if earlier and not answer:
            other = next(iter(earlier.values())).file
            choices = [
                draft.choice("Replace the earlier one", overlap="replace"),
                draft.choice("Add it as well", overlap="add"),
            ]
            return Query(
                f"It repeats results from {other}. Is it a later copy of that, or other results?", choices
            )
        if answer == "replace":
            self.replaced += earlier
            self.found = [each for each in self.found if (0, each.entry.id) not in earlier]
            self._sheets = {key: each for key, each in self._sheets.items() if key not in earlier}
        while (0, new.entry.id) in self._sheets:
            new = new._replace(entry=replace(new.entry, id=overlaps.fingerprint(new.entry.id)))
        self.found.append(new)
        self._sheets[0, new.entry.id], self._brought_by[0, new.entry.id] = new, file
        return None

    @cached_property
    def question(self) -> ColumnsError | None:
        """The first thing that only the teacher can settle. Each choice carries the answers so far."""
        unfitted = [draft for draft in self.drafts if draft.misfit]
        if unfitted and not any(draft.is_chosen for draft in self.drafts):
            draft, as_headed = unfitted[0], replace(self.options, columns={})
            query = Query(draft.misfit, [as_headed.as_choice("Go by the headers")])
        elif self._queries:
            draft, query = self._queries[0]
        else:
            return None
        headers = {column_letter(c): draft.table.heading(c) for c in draft.table.columns}
        name = self._files[draft.number][0] if query.is_of_file else draft.table.file
        return ColumnsError(name, query.words, query.choices, headers, draft.number, query.row)

    def checked(self) -> "Intake":
        """Raises if any file that was given holds nothing that can be read."""
        for given, count in Counter(source.given for source in self.sources).items():
            if len(empty := [source for source in self.empty if source.given == given]) == count:
                raise (
                    PoolError(empty[0].problem) if empty[0].problem else NothingToPool(f"{given}: {NOTHING}")
                )
        return self
