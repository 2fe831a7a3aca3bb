"""Showing the teacher how sheets will be read, before anything in them is added."""

from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets

from dreamgames.classroom.pooling import ColumnsError, Pool, ReadingChoice
from dreamgames.classroom.pooling.choices import ReadingOptions
from dreamgames.classroom.pooling.drafts import Draft
from dreamgames.classroom.pooling.intake import Intake
from dreamgames.classroom.pooling.sources import Source, name_of
from dreamgames.classroom.teacher.sheet_grid import SheetGrid
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.tables import Table
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

_AS_HEADED = ReadingChoice("")


def _totals(pool: Pool) -> Markup:
    if groups := pool.results:
        rows = [[each.players, each.games, f"{each.mean_turns:.1f}"] for each in groups]
        return Table(["Players", "Games", "Mean turns"], rows).html("dg-table")
    label, counts = ("Move", pool.moves) if pool.moves else ("Face", pool.faces)
    table = Table([label, *counts], [["This table", *(f"{count:,}" for count in counts.values())]])
    return kit.table(table, "Totals") if any(counts.values()) else Markup()


class SheetReview:
    """Files wait here together. `add(sources, choice)` adds them, to the pool that `pool()` gives."""

    def __init__(
        self, screen: Screen, pool: Callable[[], Pool], add: Callable[[Sequence[Source], ReadingChoice], None]
    ) -> None:
        self._screen, self._pool, self._add = screen, pool, add
        self._sources: list[Source] = []
        self._choice, self._number = _AS_HEADED, 1
        self._intake: Intake | None = None
        self._heading, self._words, self._sums = (
            kit.markup(css="grow"),
            kit.markup(),
            kit.markup(css="sheet-totals"),
        )
        self._tables = screen.observe(
            kit.field(ipywidgets.Dropdown(description="Table"), "bare"), self._look_at
        )
        self._include = screen.button("Leave this table out", self._flip_table, "small")
        self._question, self._answers = kit.markup(), kit.row(css="sheet-answers")
        self._asking = kit.column(self._question, self._answers, css="sheet-question")
        self._grid = SheetGrid(screen, self._change)
        self._confirm = screen.button("Add", self._add_all, "primary")
        self._again = screen.button("Start again", partial(self._choose, _AS_HEADED), "small")
        cancel = screen.button("Add nothing", self.clear)
        self.widget = kit.column(
            kit.row(self._heading, self._confirm, cancel),
            self._asking,
            kit.row(self._tables, kit.styled(self._words, "grow"), self._include, self._again),
            self._grid.widget,
            kit.row(self._sums, *self._grid.controls, css="sheet-foot"),
            css="card sheet-check hidden",
        )

    def wait(self, sources: Sequence[Source]) -> None:
        self._pool().intake([*self._sources, *sources])
        self._sources += sources
        self._choose(self._choice)
        self._screen.scroll_into_view(self.widget)

    def clear(self) -> None:
        self._sources, self._choice, self._number, self._intake = [], _AS_HEADED, 1, None
        self._grid.clear()
        self._tables.options, self._heading.value, self._question.value = (), "", ""
        self._offer(())
        kit.show(self.widget, False)

    def _change(self, options: ReadingOptions) -> None:
        self._read(options.as_choice(""))
        self._draw()

    def _read(self, choice: ReadingChoice) -> Intake:
        self._intake = self._pool().intake(self._sources, *choice[1:], scoped=True)
        self._choice = choice
        return self._intake

    def _choose(self, choice: ReadingChoice) -> None:
        """Go on to the next question, or else to a table that counts."""
        intake = self._read(choice)
        included = [draft.number for draft in intake.drafts if draft.is_included]
        if intake.question:
            self._number = intake.question.table
        elif self._number not in included:
            self._number = next(iter(included), next((d.number for d in intake.drafts if d.is_of_results), 1))
        self._draw()
        self._screen.focus(self._answers.children[0] if intake.question else self._confirm)

    def _look_at(self, number: int | None) -> None:
        if self._intake and number and number != self._number:
            self._number = number
            self._draw()

    def _flip_table(self) -> None:
        if self._intake:
            draft = self._intake.drafts[self._number - 1]
            self._change(
                draft.options.saying({"table": "skip" if draft.is_included else "read"}, draft.scope)
            )

    def _offer(self, choices: Sequence[ReadingChoice]) -> None:
        old = self._answers.children
        self._answers.children = [
            self._screen.button(each.label, partial(self._choose, each)) for each in choices
        ]
        kit.discard(*old)
        kit.show(self._asking, choices)

    def _draw(self) -> None:
        intake, pool = self._intake, self._pool()
        assert intake is not None
        draft, question = intake.drafts[self._number - 1], intake.question
        heading = f"How should {question.name} be read?" if question else f"Check {name_of(self._sources)}"
        self._heading.value = tag("h3", heading)
        offered = "Some of it is not counted. You can read it another way."
        self._question.value = tag("p", question.question if question else offered)
        self._offer(question.choices if question else intake.offers)
        amounts = pool.trial_of(intake.drafts).totals.amounts()
        has_codes = any(source.codes or source.document for source in self._sources)
        self._confirm.description = {
            (True, True): f"Add {amounts} and the codes",
            (True, False): f"Add {amounts}",
            (False, True): "Add the codes",
            (False, False): "Nothing counts",
        }[bool(amounts), has_codes]
        self._confirm.disabled = not (amounts or has_codes)
        kit.show(self._confirm, not question)
        kit.show(self._again, self._choice[1:] != _AS_HEADED[1:])
        self._draw_table(intake, draft, pool)
        kit.show(self.widget)
        self._screen.announce(
            f"{heading} {question.question}" if question else f"{heading}: {amounts or 'nothing counts'}."
        )

    def _draw_table(self, intake: Intake, draft: Draft, pool: Pool) -> None:
        self._intake = None
        several = intake.drafts if intake.drafts[1:] else []
        self._tables.options = [(self._label(each, pool), each.number) for each in several]
        self._tables.value, self._intake = draft.number if several else None, intake
        kit.show(self._tables, several)
        self._include.description = "Leave this table out" if draft.is_included else "Count this table"
        kit.show(self._include, draft.is_of_results and not (intake.question and len(intake.drafts) == 1))
        notes = draft.filed.notes if draft.reader and draft.is_included else ()
        words = "Lit cells count. Press a row’s number to leave it out, or change a role above its column."
        if not draft.is_included:
            words = (
                "This table is left out."
                if draft.is_of_results
                else "No header here names spins or games. You can give its columns roles."
            )
        self._words.value = join(tag("p", each, css="dg-soft") for each in (words, *notes))
        asked = intake.question.row if intake.question and intake.question.table == draft.number else 0
        self._grid.show(draft, asked)
        self._sums.value = _totals(pool.trial_of([draft]))

    def _label(self, draft: Draft, pool: Pool) -> str:
        amounts = pool.trial_of([draft]).totals.amounts() or "left out"
        return f"Table {draft.number}, {(draft.table.caption or draft.table.file)[:40]}: {amounts}"

    def _add_all(self) -> None:
        try:
            self._add(self._sources, self._choice)
        except ColumnsError:
            # Another tab has added something that this overlaps.
            self._choose(self._choice)
        else:
            self.clear()
