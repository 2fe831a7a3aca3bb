"""Which of a file's tables count. A second one could be the first one's tally, or what was predicted."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from dreamgames.classroom.pooling.doubts import SPEAKS_OF_EXAMPLE
from dreamgames.classroom.pooling.drafts import Draft, Query
from dreamgames.engine.spinners import Spin
from dreamgames.errors import brief
from dreamgames.storage.spreadsheet import column_letter

_OFFERED = 8
_GROUP = re.compile(r"(?i)(?:group|team|table|pair) (\d+|[a-z])(?: ?[:(–-].*)?$")


def _is_tallied(draft: Draft) -> bool:
    return bool(draft.reader and draft.reader.tallied)


def _tallies(summary: Draft, others: Sequence[Draft]) -> bool:
    """Whether it counts just what the others hold, as whole spins, faces or moves."""
    values = list(chain(*(each.values for each in others)))
    spins = [value for value in values if isinstance(value, Spin)]
    ways = (Counter(values), Counter(chain(*spins)), Counter(spin.steps for spin in spins))
    return bool(summary.values) and Counter(summary.values) in ways


def _summaries(drafts: Sequence[Draft]) -> list[Draft]:
    raw = [draft for draft in drafts if not _is_tallied(draft)]
    return [
        draft
        for draft in filter(_is_tallied, drafts[-_OFFERED:] if len(drafts) > 50 else drafts)
        if any(_tallies(draft, each) for each in (raw, *zip(raw)))
        or (len(drafts) > 2 and _tallies(draft, [each for each in drafts if each is not draft]))
    ]


def _is_one_list(drafts: Sequence[Draft]) -> bool:
    """Blocks under the same headers on one tab, whose rows are numbered on, or which are each a group's."""
    tables = [draft.table for draft in drafts]
    headers = {(t.tab, *(t.heading(c).casefold() for c in t.columns if t.heading(c))) for t in tables}
    if len(headers) > 1 or any(map(_is_tallied, drafts)):
        return False
    if any(table.is_foretold or SPEAKS_OF_EXAMPLE.search(table.title) for table in tables):
        return False
    groups = {found[1].casefold() for table in tables if (found := _GROUP.search(table.title))}
    numbers = [row.cell(draft.table.span.start) for draft in drafts for row in draft.counted]
    is_numbered = len(numbers) > 6 and numbers == [str(n) for n in range(1, len(numbers) + 1)]
    return len(groups) == len(tables) or (is_numbered and not any(table.title for table in tables[1:]))


def _title(draft: Draft, drafts: Sequence[Draft]) -> str:
    """One with no title is known by its first cell, if it shares its tab."""
    table = draft.table
    if not table.title and sum(each.table.tab == table.tab for each in drafts) > 1:
        cell = f"{column_letter(table.span.start)}{(table.header or table.rows[0]).number}"
        return f"table {draft.number} (from cell {cell})"
    return f"table {draft.number} ({brief(table.caption)})" if table.caption else f"table {draft.number}"


def which_count(drafts: Sequence[Draft]) -> Query | None:
    if len(drafts) < 2 or all(draft.said("table") for draft in drafts) or _is_one_list(drafts):
        return None
    real = [draft for draft in drafts if not draft.table.is_foretold]
    summaries = _summaries(real)
    kept = [draft for draft in real if draft not in summaries]
    sets = {f"Only {_title(draft, drafts)}": [draft] for draft in [*kept, *drafts][:_OFFERED]}
    if 1 < len(kept) < len(drafts):
        sets = {"All but the summary" if summaries else "All but the predictions": kept} | sets
    words = f"It has {len(drafts)} tables. Which of them hold results that should count?"
    if summaries:
        words += f" Table {summaries[0].number} is a tally of results that are already there."
    else:
        sets["All of them"] = list(drafts)
    choices = [
        drafts[0]
        .options.saying({f"table{d.scope}": "read" if d in each else "skip" for d in drafts})
        .as_choice(label)
        for label, each in sets.items()
    ]
    return Query(words, choices, is_of_file=True)
