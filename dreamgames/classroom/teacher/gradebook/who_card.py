"""Asking, one name at a time, whose work it is."""

from dreamgames.classroom.gradebook import marks, matching
from dreamgames.classroom.gradebook.class_list import ListChange, labels_of, take_list
from dreamgames.classroom.gradebook.list_reading import ClassListError
from dreamgames.classroom.gradebook.matching import NOBODY, Piece
from dreamgames.classroom.records.class_facts import Student
from dreamgames.classroom.records.names import new_id, student_name
from dreamgames.classroom.teacher.controls import RevealSwitch
from dreamgames.classroom.teacher.gradebook.parts import Chooser, give_codes, soft
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.wording import counted, listed, printable


class WhoCard:
    def __init__(self, teacher: TeacherSession, names: RevealSwitch) -> None:
        self._teacher, self._names, screen = teacher, names, teacher.screen
        self._claims: dict[str, list[Piece]] = {}
        self._head, self._asked = kit.markup(css="grow"), kit.markup()
        self._see = screen.button("See who", names.turn_on, "primary small")
        self._all = screen.button("Make a class list of these names", self._add_all, "small")
        self._whose = Chooser(screen, "Whose is it?", css="bare grow")
        self._theirs = screen.button("It is theirs", self._place, "primary small")
        buttons = (
            screen.button("A new student", lambda: self._add(list(self._claims)[:1]), "small"),
            screen.button("Not in this class", lambda: self._place(NOBODY), "small"),
        )
        self._one = kit.column(self._asked, kit.row(self._whose.widget, self._theirs, *buttons))
        self._card = kit.column(kit.row(self._head, self._see, self._all), self._one, css="card asking")
        self._again = screen.button("Ask again about work that is set aside", self._bring_back, "small")
        self.widget = kit.column(self._card, kit.row(self._again))

    def cover(self) -> None:
        self._claims, self._asked.value = {}, ""
        self._whose.offer([])

    def draw(self) -> None:
        record, names, before = self._teacher.record, self._names.on, next(iter(self._claims), None)
        claims, students = matching.unmatched(record), record.class_list
        self._claims = claims if names else {}
        has_aside = names and any(piece.is_set_aside for piece in matching.pieces_of(record))
        self._head.value = tag("h3", f"{counted(len(claims), 'name')} to match with the class list")
        for widget, shown in (
            (self.widget, claims or has_aside),
            (self._card, claims),
            (self._again, has_aside),
            (self._see, not names),
            (self._all, names and not students),
            (self._one, self._claims and students),
        ):
            kit.show(widget, shown)
        if not self._claims:
            self.cover()
            return
        claim, pieces = next(iter(claims.items()))
        titles, sent = marks.every_column(record), next((each.sent for each in pieces if each.sent), None)
        works = list(
            dict.fromkeys(titles[each.column][1] if each.column in titles else "practice" for each in pieces)
        )
        asked = tag("p", "Who is ", tag("b", tag("bdi", pieces[0].name)), f", in {listed(works)}?")
        self._asked.value = asked + (soft(printable(sent.words)) if sent else "")
        labels = labels_of(students)
        options = ((labels[each.id], each.id) for each in matching.likeliest(students, pieces[0].name))
        self._whose.offer([("Choose a student…", ""), *options], None if claim == before else "")

    def _place(self, student_id: str = "") -> None:
        if not (student_id := student_id or self._whose.value):
            raise ClassListError("Choose a student first.")
        with self._teacher.store.changing() as record:
            matching.place(record, next(iter(self._claims)), student_id)
        self._teacher.redraw()

    def _add_all(self) -> None:
        self._add(list(self._claims))

    def _add(self, claims: list[str]) -> None:
        newcomers = {}
        for claim in claims:
            first = self._claims[claim][0]
            email = first.sent.email if first.sent else ""
            newcomers[claim] = Student(id=new_id(), name=student_name(first.name), email=email)
        with self._teacher.store.changing() as record:
            take_list(record, map(ListChange, newcomers.values()))
            for claim, student in newcomers.items():
                for identity in (claim, *(each.identity for each in self._claims[claim])):
                    record.link(identity, student.id)
            give_codes(record)
        self._teacher.redraw()

    def _bring_back(self) -> None:
        with self._teacher.store.changing() as record:
            record.facts.erase("students", lambda fact: getattr(fact, "student", "") == NOBODY)
        self._teacher.redraw()
