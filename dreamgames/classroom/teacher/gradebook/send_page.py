"""Sending marks back: files for Canvas and Moodle, and a plain sheet."""

from collections.abc import Callable
from functools import partial

from dreamgames.classroom.gradebook import exports
from dreamgames.classroom.gradebook.exports import MarksFile
from dreamgames.classroom.gradebook.list_reading import ClassListError
from dreamgames.classroom.gradebook.marks import Gradebook, gradebook_of
from dreamgames.classroom.records.names import file_stem
from dreamgames.classroom.teacher.controls import RevealSwitch
from dreamgames.classroom.teacher.gradebook.parts import NAMES, NO_MARKS, refill, soft
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit

_BLANKS = "For Canvas and Moodle, work that is missing or still to score is left blank."


class SendPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._off: set[str] = set()
        self._offered: dict[str, str] = {}
        self._names = RevealSwitch(teacher, NAMES, self.draw)
        self._nothing, self._waiting, self._switches = kit.markup(), kit.markup(), kit.row()
        self._cards: dict[str, tuple[kit.Widget, kit.Widget]] = {
            system: (
                kit.markup(),
                screen.download_button(
                    f"Download for {system}", partial(self._file, system, write), "primary"
                ),
            )
            for system, write in exports.WRITERS.items()
        }
        plain = (
            kit.markup(
                tag("h3", "A spreadsheet") + tag("p", "Every student, with totals, late work and your notes.")
            ),
            screen.download_button("Download a plain sheet", partial(self._file, "", exports.plain_sheet)),
        )
        cards = (
            kit.column(words, kit.row(button), css="card") for words, button in (*self._cards.values(), plain)
        )
        heading = kit.row(kit.markup(tag("h3", "Which work"), "grow"), self._names.widget)
        self._body = kit.column(
            kit.column(heading, self._switches, self._waiting, css="card"), kit.row(*cards, css="ways-back")
        )
        self.widget = kit.column(self._nothing, self._body)

    def cover(self) -> None:
        for words, _ in self._cards.values():
            words.value = ""

    def _chosen(self, book: Gradebook) -> Gradebook:
        if not (keys := {each.key for each in book.columns} - self._off):
            raise ClassListError("Choose at least one piece of work.")
        return book.only(keys)

    def _file(self, system: str, write: Callable[[Gradebook], MarksFile]) -> tuple[str, bytes]:
        record = self._teacher.store.catch_up()
        return f"{file_stem(f'marks {record.name} {system}')}.csv", write(
            self._chosen(gradebook_of(record))
        ).data

    def _switch(self, key: str, on: bool) -> None:
        self._off = self._off - {key} if on else self._off | {key}
        self.draw()

    def draw(self) -> None:
        book = gradebook_of(self._teacher.record)
        self._nothing.value = "" if book.columns else NO_MARKS
        kit.show(self._body, book.columns)
        if (titles := {each.key: each.short for each in book.columns}) != self._offered:
            self._offered, switch = titles, self._teacher.screen.switch
            refill(
                self._switches, (switch(title, partial(self._switch, key)) for key, title in titles.items())
            )
        for key, button in zip(titles, self._switches.children, strict=True):
            button.on = key not in self._off
        waiting = sum(
            row.marks[key].status == "to score" for row in book.rows for key in titles.keys() - self._off
        )
        warning = (
            tag("p", f"Still to score, under “Written answers”: {waiting}.", css="dg-refused")
            if waiting
            else ""
        )
        self._waiting.value = soft(_BLANKS) + warning
        for system, (words, button) in self._cards.items():
            try:
                about, button.disabled = self._about(exports.WRITERS[system](self._chosen(book))), False
            except ClassListError as problem:
                about, button.disabled = soft(str(problem)), True
            words.value = tag("h3", system) + about

    def _about(self, made: MarksFile) -> Markup:
        if not made.left_out:
            return tag("p", made.advice)
        who = "; ".join(row.label for row in made.left_out) if self._names.on else len(made.left_out)
        return tag("p", made.advice) + tag(
            "p", f"Left out, as it would not know them: {who}.", css="dg-refused"
        )
