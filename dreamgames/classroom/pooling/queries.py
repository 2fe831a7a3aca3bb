"""What must be asked before a table counts, with the answers that settle it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain, islice
from typing import NamedTuple

from dreamgames.classroom.pooling import doubts
from dreamgames.classroom.pooling.choices import letters_of
from dreamgames.classroom.pooling.drafts import Draft
from dreamgames.classroom.pooling.headers import EXAMPLE, says_foretold
from dreamgames.classroom.pooling.offers import offers
from dreamgames.classroom.pooling.records import ReadingChoice
from dreamgames.classroom.pooling.rows import RowReader
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.engine.spinners import CLOCK, Spin
from dreamgames.errors import brief
from dreamgames.storage.spreadsheet import column_letter
from dreamgames.wording import listed

_OFFERED, _TRIED = 7, 100
# The share of its rows that a reading must make sense of.
_FITS = 2 / 3
# So many classic spins have a clock 39 times in 40.
_SURE_OF_A_CLOCK = 10
_GROUP = re.compile(r"(?i)\b(?:group|team|table|pair) (\d+|[a-z])(?: ?[:(–-].*)?$")


class Query(NamedTuple):
    words: str
    choices: Sequence[ReadingChoice]
    is_of_file: bool = False
    row: int = 0


def _layouts(draft: Draft) -> list[ReadingChoice]:
    """Each is named by what it would add. The last is to leave the table out."""
    choices: dict[str, ReadingChoice] = {}
    for roles in islice(offers(draft.layout), _TRIED):
        used = list(dict.fromkeys(chain(*roles.values())))
        # What a header suggests must not come back where the choice has left it out.
        spare = tuple(sorted(set(chain(*draft.roles.values())) - {*used}))
        if len(choices) < _OFFERED and (trial := draft.trial(roles)).share >= _FITS:
            names = (
                [*map(column_letter, sorted(used))]
                if used[3:]
                else [str(draft.layout.columns[c]) for c in used]
            )
            label = (
                f"{trial.amount} from {f'{names[0]} to {names[-1]}' if used[_OFFERED:] else listed(names)}"
            )
            options = draft.options.with_roles(letters_of(roles | {"ignore": spare}), draft.scope)
            choices.setdefault(label, options.as_choice(label))
    return [*choices.values(), draft.choice("Leave this table out", table="skip")]


def _about_clocks(draft: Draft, reader: RowReader) -> Iterator[Query]:
    """Without what was written for the clock, a class would seem never to have spun one."""
    strangers, options = draft.strangers, draft.options
    lacks = all(CLOCK not in (each if isinstance(each, Spin) else (each,)) for each in set(draft.values))
    if draft.as_dice and lacks and 2 * strangers[6] > strangers.total():
        without = replace(options, six_is_clock=False).as_choice("Leave out the sixes")
        words = "It has sixes and no clock. If these were dice, 6 can be the clock."
        yield Query(words, [draft.as_dice, without])
    found = [
        str(said)
        for said, rows in strangers.most_common(_OFFERED)
        if get_close_matches(CLOCK, [str(said)], cutoff=0.8)
        or (rows > 1 and said != 6 and (said == 0 or lacks) and 2 * rows > strangers.total())
    ]
    if found and not draft.said("clock"):
        answers = {"Read it as the clock": ",".join(found), "Leave it out": CLOCK}
        words = f"It has {listed(list(map(brief, found)))} in place of a face. Does that stand for the clock?"
        yield Query(words, [draft.choice(label, clock=said) for label, said in answers.items()])
    is_settled = draft.is_chosen or draft.said("clock") or options.six_is_clock is False
    # A tally's unread row may be the clock's, and has its own question.
    if not lacks or not draft.values or is_settled or (reader.tallied and draft.unread):
        return
    if reader.kind == "single_faces":
        words = "There is no clock among these numbers, so they could be counts or moves, and not faces."
        yield Query(words, _layouts(draft))
    elif reader.kind == "spins" and len(draft.values) >= _SURE_OF_A_CLOCK and draft.skipped:
        words = "No spin has a clock, and some rows are skipped. If those had clocks, type “clock” in them."
        yield Query(words, [draft.choice("Count it anyway", clock=CLOCK), _layouts(draft)[-1]])


def _about_rows(draft: Draft, reader: RowReader) -> Iterator[Query]:
    counted = list(draft.counted.values())
    for each in (doubts.labelled(reader, counted), doubts.worked_out(reader, counted, draft.skipped)):
        if found := [doubt for doubt in each if doubt.row not in draft.keep | draft.skip]:
            (row, words, instead), rows = found[0], [doubt.row for doubt in found]
            answers = {
                f"Leave out row {row}": draft.moving(skip=[row]),
                f"Count row {row} too": draft.moving([row]),
            }
            if instead:
                answers = {f"Count row {row} alone": draft.moving([row], instead)} | answers
            elif rows[1:]:
                words += f" There are {len(rows):,} such rows."
                answers[f"Leave out all {len(rows):,}"] = draft.moving(skip=rows)
                answers[f"Count all {len(rows):,}"] = draft.moving(rows)
            yield Query(words, [options.as_choice(label) for label, options in answers.items()], row=row)


def about_table(draft: Draft) -> Iterator[Query]:
    reader = draft.reader
    if draft.doubt or reader is None:
        yield Query(draft.doubt, _layouts(draft))
        return
    if reader.kind == "games" and "players" not in draft.roles and not draft.options.players:
        sizes = range(MAX_PLAYERS, MIN_PLAYERS - 1, -1)
        choices = [replace(draft.options, players=size).as_choice(f"{size} players") for size in sizes]
        yield Query("No column gives the number of players. How many played each game?", choices)
    yield from _about_clocks(draft, reader) if not draft.table.typed else ()
    counted = list(draft.counted.values())
    if not (draft.said("table") or draft.is_chosen) and (
        doubt := doubts.of_table(reader, counted, draft.unread)
    ):
        *others, leave = _layouts(draft)
        count = draft.choice("Count it anyway", table="read")
        yield Query(
            doubt, [*others, count, leave] if draft.trial(draft.roles).share < _FITS else [count, leave]
        )
    yield from _about_rows(draft, reader)


def _is_summary(draft: Draft, others: Sequence[Draft]) -> bool:
    """Whether it counts just what the others hold, as whole spins, faces or moves."""
    values = list(chain(*(each.values for each in others if each is not draft)))
    spins = [value for value in values if isinstance(value, Spin)]
    ways = (Counter(values), Counter(chain(*spins)), Counter(spin.steps for spin in spins))
    return bool(draft.values) and Counter(draft.values) in ways


def about_file(drafts: Sequence[Draft]) -> Query | None:
    """Which tables count. Lists under the same headers all do, if each is titled as another group's."""
    real = [draft for draft in drafts if not says_foretold(draft.table.caption)]
    lists = [draft for draft in real if not (draft.reader and draft.reader.tallied)]
    titles = [
        d.table.caption for d in lists if d.roles == drafts[0].roles and not EXAMPLE.search(d.table.caption)
    ]
    groups = {found[1].casefold() for found in map(_GROUP.search, titles) if found}
    if len(drafts) in (1, len(groups)) or all(draft.said("table") for draft in drafts):
        return None
    parts = [lists, *zip(lists[:_OFFERED]), *([real] if real[2:] else [])]
    summaries = [
        d for d in real[-_OFFERED:] if d not in lists and any(_is_summary(d, each) for each in parts)
    ]
    kept = [draft for draft in real if draft not in summaries]
    sets = (
        {f"All but the {'summary' if summaries else 'predictions'}": kept}
        if 1 < len(kept) < len(drafts)
        else {}
    )
    for draft in [*kept, *drafts][:_OFFERED]:
        place = brief(draft.table.caption) if draft.table.caption else f"from row {draft.table.start}"
        sets[f"Only table {draft.number} ({place})"] = [draft]
    words = f"It has {len(drafts)} tables. Which of them hold results that should count?"
    if summaries:
        words += f" Table {summaries[0].number} is a tally of results that are already there."
    else:
        sets["All of them"] = list(drafts)
    choices = []
    for label, each in sets.items():
        said = {f"table{draft.scope}": "read" if draft in each else "skip" for draft in drafts}
        choices.append(drafts[0].options.saying(said).as_choice(label))
    return Query(words, choices, is_of_file=True)
