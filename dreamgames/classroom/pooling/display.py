"""A pool as tables for people, as figures for programs, and as data frames."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple

from dreamgames.classroom.pooling.records import PoolError, Skipped
from dreamgames.errors import brief
from dreamgames.wording import listed, showable

if TYPE_CHECKING:
    import pandas as pd

    from dreamgames.classroom.pooling.class_pool import Pool

_ROWS_IN_A_PAGE = 200


class _Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    # The columns of words, which go to the left.
    words: Sequence[int] = (0,)


def figures(pool: "Pool") -> dict[str, Any]:
    return {
        "spins": pool.totals.spins,
        "faces": {str(face): count for face, count in pool.faces.items()},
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
        "notes": pool.notes,
    }


def _short(number: float) -> str:
    return f"{number:,.2f}".rstrip("0").rstrip(".")


def _spin_tables(pool: "Pool") -> list[_Table]:
    pairs, faces = pool.pairs, pool.faces
    total = sum(faces.values())
    if not total:
        return []
    chances = [sum(each.count(face) / len(each) for each in pool.rules.spinners) / 2 for face in faces]
    lefts, rights = (list(dict.fromkeys(side)) for side in zip(*pairs, strict=True))
    counts = {(spin.left, spin.right): count for spin, count in pairs.items()}
    shares = [
        ["Count", *(f"{count:,}" for count in faces.values())],
        ["Share", *(f"{count / total:.1%}" for count in faces.values())],
        ["Chance", *(f"{chance:.1%}" for chance in chances)],
    ]
    grid = [[str(left), *(f"{counts[left, right]:,}" for right in rights)] for left in lefts]
    return [
        _Table("Faces, both spinners together", ["Face", *map(str, faces)], shares),
        _Table("Pairs: the left spinner down, the right across", ["Left", *map(str, rights)], grid),
    ]


def _listing(title: str, rows: Iterable[Skipped]) -> _Table:
    return _Table(title, ["File", "Row", "Why"], [[file, str(row), why] for file, row, why in rows], (0, 2))


def _tables(pool: "Pool") -> list[_Table]:
    games = [
        [g.rules, str(g.players), f"{g.games:,}", f"{g.mean_turns:.1f}", " / ".join(map(_short, g.wins))]
        for g in pool.results
    ]
    scores = sorted(Counter((score.out_of, score.right) for score in pool.scores).items())
    lessons = []
    for lesson in pool.lessons:
        lists: dict[str, Sequence[object]] = {"predictions": pool.predictions(lesson)}
        for name, values in [*lists.items(), *pool.observations(lesson).items()]:
            numbers = [value for value in values if isinstance(value, int | float)]
            mean = _short(sum(numbers) / len(numbers)) if numbers else ""
            lessons += [[str(lesson), name, f"{len(values):,}", mean]] if values else []
    tables = [
        *_spin_tables(pool),
        _Table(
            "Dream Date games", ["Rules", "Players", "Games", "Mean turns", "Wins by place"], games, (0, 4)
        ),
        _Table("Heartthrob scores", ["Right", "People"], [[f"{r} of {n}", str(k)] for (n, r), k in scores]),
        _Table("Lessons", ["Lesson", "What", "Count", "Mean"], lessons, (0, 1)),
        _listing("Skipped", pool.skipped),
        _listing("Duplicates", pool.duplicates),
    ]
    return [table for table in tables if table.rows]


def _headline(pool: "Pool") -> str:
    return f"The pool holds {pool.totals.amounts() or 'nothing yet'}."


def _printable(text: str) -> str:
    """A file's name or a list's could hold a terminal's control codes."""
    return text if text.isprintable() else "".join(c if showable(c) else "?" for c in text)


def as_text(pool: "Pool") -> str:
    blocks = [_headline(pool)]
    for table in _tables(pool):
        rows = [[_printable(cell) for cell in row] for row in (table.header, *table.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        pads = [f"{'<' if column in table.words else '>'}{width}" for column, width in enumerate(widths)]
        lines = ["  " + "  ".join(map(format, row, pads)).rstrip() for row in rows]
        blocks.append("\n".join([table.title, *lines]))
    return "\n\n".join([*blocks, *(f"Note: {_printable(note)}" for note in pool.notes)])


def _html_table(table: _Table) -> str:
    def line(tag: str, cells: Sequence[str]) -> str:
        sides = ["left" if column in table.words else "right" for column in range(len(cells))]
        pairs = zip(sides, map(escape, cells), strict=True)
        return (
            "<tr>" + "".join(f'<{tag} style="text-align:{s}">{cell}</{tag}>' for s, cell in pairs) + "</tr>"
        )

    more = len(table.rows) - _ROWS_IN_A_PAGE
    title = table.title + (f" (the first {_ROWS_IN_A_PAGE}; {more:,} more are not shown)" if more > 0 else "")
    return (
        '<table style="margin:0;table-layout:auto"><caption style="caption-side:top;text-align:left;'
        f'font-weight:600;color:inherit;padding:4px 0;white-space:nowrap">{title}</caption>'
        f"<thead>{line('th', table.header)}</thead>"
        f"<tbody>{''.join(line('td', row) for row in table.rows[:_ROWS_IN_A_PAGE])}</tbody></table>"
    )


def as_html(pool: "Pool") -> str:
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><p><strong>{_headline(pool)}</strong></p>'
        '<div style="display:flex;flex-wrap:wrap;gap:12px 32px;align-items:flex-start;margin-bottom:12px">'
        f"{''.join(map(_html_table, _tables(pool)))}</div>"
        f"{''.join(f'<p>Note: {escape(note)}</p>' for note in pool.notes)}</div>"
    )


def frame(pool: "Pool", table: str | None) -> "pd.DataFrame":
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
        "skipped": ("file row why", lambda: pool.skipped),
    }
    if table is None:
        table = next((name for name in tables if getattr(pool.totals, name)), "spins")
    if not isinstance(table, str) or table not in tables:
        raise PoolError(f"There is no table called {brief(table)}. Choose {listed(list(tables), 'or')}.")
    columns, rows = tables[table]
    return pd.DataFrame(list(rows()), columns=columns.split())
