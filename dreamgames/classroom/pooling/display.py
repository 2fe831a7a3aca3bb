"""A pool as tables for people, as figures for programs, and as data frames."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from textwrap import indent
from typing import TYPE_CHECKING, Any

from dreamgames.classroom.pooling.contents import PoolContents
from dreamgames.classroom.pooling.records import PoolError, Skipped
from dreamgames.errors import brief
from dreamgames.render.html import Markup, tag
from dreamgames.render.numbers import percent, trimmed
from dreamgames.render.tables import Table, notebook_card
from dreamgames.wording import listed, printable

if TYPE_CHECKING:
    import pandas as pd

_ROWS_IN_A_PAGE = 200


def figures(pool: PoolContents) -> dict[str, Any]:
    return {
        "spins": pool.totals.spins,
        "faces": {str(face): count for face, count in pool.faces.items()},
        "single_faces": {str(face): count for face, count in pool.single_faces.items()},
        "moves": {str(move): count for move, count in pool.moves.items()},
        "pairs": {f"{left},{right}": count for (left, right), count in pool.pairs.items()},
        "results": [
            {
                key: getattr(group, key)
                for key in ("rules", "own_rules", "players", "games", "mean_turns", "wins", "mean_cards")
            }
            for group in pool.results
        ],
        "scores": [score._asdict() for score in pool.scores],
        "lessons": {
            str(lesson): {"predictions": pool.predictions(lesson), "observations": pool.observations(lesson)}
            for lesson in pool.lessons
        },
        "skipped": [each._asdict() for each in pool.skipped],
        "duplicates": [each._asdict() for each in pool.duplicates],
        "readings": [each.figures() for each in pool.readings],
        "notes": pool.notes,
    }


def _faces_table(pool: PoolContents) -> Table:
    faces = pool.faces
    total = sum(faces.values())
    rows = []
    if total:
        chances = [sum(each.count(face) / len(each) for each in pool.rules.spinners) / 2 for face in faces]
        rows = [
            ["Count", *(f"{count:,}" for count in faces.values())],
            ["Share", *(percent(count / total, 1) for count in faces.values())],
            ["Chance", *(percent(chance, 1) for chance in chances)],
        ]
    return Table(["Face", *faces], rows, "Faces, both spinners together")


def _pairs_table(pool: PoolContents) -> Table:
    counts = {(spin.left, spin.right): count for spin, count in pool.pairs.items()}
    lefts, rights = (list(dict.fromkeys(side)) for side in zip(*counts, strict=True))
    rows = [[left, *(f"{counts[left, right]:,}" for right in rights)] for left in lefts]
    caption = "Pairs: the left spinner down, the right across"
    return Table(["Left", *rights], rows if any(counts.values()) else [], caption)


def _games_table(pool: PoolContents) -> Table:
    rows = []
    for group in pool.results:
        wins = " / ".join(map(trimmed, group.wins))
        rows.append([group.rules, group.players, f"{group.games:,}", f"{group.mean_turns:.1f}", wins])
    return Table(
        ["Rules", "Players", "Games", "Mean turns", "Wins by place"], rows, "Dream Date games", (0, 4)
    )


def _scores_table(pool: PoolContents) -> Table:
    scores = sorted(Counter((score.out_of, score.right) for score in pool.scores).items())
    rows = [[f"{right} of {out_of}", people] for (out_of, right), people in scores]
    return Table(["Right", "People"], rows, "Heartthrob scores")


def _lessons_table(pool: PoolContents) -> Table:
    rows = []
    for lesson in pool.lessons:
        lists: list[tuple[str, Sequence[object]]] = [("predictions", pool.predictions(lesson))]
        for name, values in [*lists, *pool.observations(lesson).items()]:
            numbers = [value for value in values if isinstance(value, int | float)]
            mean = trimmed(sum(numbers) / len(numbers)) if numbers else ""
            if values:
                rows.append([lesson, name, f"{len(values):,}", mean])
    return Table(["Lesson", "What", "Count", "Mean"], rows, "Lessons", (0, 1))


def _listing(caption: str, rows: Iterable[Skipped]) -> Table:
    return Table(["File", "Row", "Why"], list(rows), caption, (0, 2))


def _tables(pool: PoolContents) -> list[Table]:
    tables = [
        *(make(pool) for make in (_faces_table, _pairs_table, _games_table, _scores_table, _lessons_table)),
        Table(
            ["Move", *pool.moves],
            [["Count", *pool.moves.values()]] if pool.moves else [],
            "Moves without faces",
        ),
        Table(["File", "Read as"], [[each.file, each.how] for each in pool.readings], "Sheets", (0, 1)),
        _listing("Skipped", pool.skipped),
        _listing("Duplicates", pool.duplicates),
    ]
    return [table for table in tables if table.rows]


def _headline(pool: PoolContents) -> str:
    return f"The pool holds {pool.totals.amounts() or 'nothing yet'}."


def as_text(pool: PoolContents) -> str:
    tables = [f"{table.caption}\n{indent(table.text(), '  ')}" for table in _tables(pool)]
    notes = [f"Note: {printable(note)}" for note in pool.notes]
    return "\n\n".join([_headline(pool), *tables, *notes])


def _first_page(table: Table) -> Table:
    more = len(table.rows) - _ROWS_IN_A_PAGE
    if more <= 0:
        return table
    caption = f"{table.caption} (the first {_ROWS_IN_A_PAGE}; {more:,} more are not shown)"
    return table._replace(rows=table.rows[:_ROWS_IN_A_PAGE], caption=caption)


def as_html(pool: PoolContents) -> Markup:
    own_line = "flex-basis:100%;margin:0"
    return notebook_card(
        tag("p", tag("strong", _headline(pool)), style=own_line),
        *(_first_page(table).notebook_html() for table in _tables(pool)),
        *(tag("p", f"Note: {note}", style=own_line) for note in pool.notes),
    )


def frame(pool: PoolContents, table: str | None) -> "pd.DataFrame":
    import pandas as pd

    tables: dict[str, tuple[str, Callable[[], Sequence[Sequence[object]]]]] = {
        "spins": ("left right steps clocks", lambda: [(*s, s.steps, s.clocks) for s in pool.spins]),
        "games": (
            "rules players turns winners cards",
            lambda: [(r.rules, g.players, g.turns, g.winners, g.cards) for r in pool.results for g in r.each],
        ),
        "scores": ("right out_of", lambda: pool.scores),
        "predictions": (
            "lesson prediction",
            lambda: [(n, p) for n in pool.lessons for p in pool.predictions(n)],
        ),
        "observations": (
            "lesson name value",
            lambda: [
                (n, k, v) for n in pool.lessons for k, each in pool.observations(n).items() for v in each
            ],
        ),
        "single_faces": ("face", lambda: [(face,) for face in Counter(pool.single_faces).elements()]),
        "moves": ("move", lambda: [(move,) for move in Counter(pool.moves).elements()]),
        "skipped": ("file row why", lambda: pool.skipped),
    }
    if table is None:
        table = next((name for name in tables if getattr(pool.totals, name)), "spins")
    if not isinstance(table, str) or table not in tables:
        raise PoolError(f"There is no table called {brief(table)}. Choose {listed(list(tables), 'or')}.")
    columns, rows = tables[table]
    return pd.DataFrame(list(rows()), columns=columns.split())
