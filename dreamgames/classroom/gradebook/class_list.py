"""The class list: telling namesakes apart, taking another list into it, and changing one student."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from dreamgames.classroom.gradebook import matching
from dreamgames.classroom.gradebook.list_reading import (
    CANVAS_ID,
    LOGIN,
    MAX_STUDENTS,
    NAMESAKE,
    SCHOOL_ID,
    ClassListError,
)
from dreamgames.classroom.records.class_facts import Linked, Student
from dreamgames.classroom.records.gradebook_facts import BOOK, PracticeSet, marks_topic
from dreamgames.classroom.records.names import name_words, student_name
from dreamgames.classroom.records.record import ClassRecord


def labels_of(students: Sequence[Student]) -> dict[str, str]:
    """By id, each as the register has them. Namesakes have whatever tells them apart."""
    namesakes = Counter(name_words(each.name) for each in students)

    def label(student: Student) -> str:
        ids = (student.ids.get(key) for key in (SCHOOL_ID, LOGIN, CANVAS_ID, NAMESAKE))
        telling = student.email or next(filter(None, ids), "")
        name = student.listed_as or student.name
        return f"{name} ({telling})" if telling and namesakes[name_words(student.name)] > 1 else name

    labels = {each.id: label(each) for each in students}
    alike = Counter(labels.values())
    return {key: f"{each} ({key[:4]})" if alike[each] > 1 else each for key, each in labels.items()}


class ListChange(NamedTuple):
    """`read` is the listed student `known`, or may be any of `maybe`, or else is a newcomer."""

    read: Student
    known: Student | None = None
    maybe: tuple[Student, ...] = ()


def _marks_of(student: Student) -> dict[str, str]:
    """What no two students share."""
    found = {key: student.ids.get(key, "") for key in (CANVAS_ID, SCHOOL_ID, LOGIN)} | {"": student.email}
    return {key: value.casefold() for key, value in found.items() if value}


def _differ(one: Student, other: Student, keys: Iterable[str]) -> bool:
    mine, theirs = _marks_of(one), _marks_of(other)
    return any(key in mine and key in theirs and mine[key] != theirs[key] for key in keys)


def changes_for(listed: Sequence[Student], read: Mapping[int, Student]) -> dict[int, ListChange]:
    """By ids and emails first, and then by name among those who are left."""
    free, changes = {each.id: each for each in listed}, dict[int, ListChange]()
    marks = {each.id: _marks_of(each).items() for each in listed}
    # Brothers and sisters may share a parent's email.
    uses = Counter(mark for student in read.values() for mark in _marks_of(student).items())
    for row, student in read.items():
        own = {mark for mark in _marks_of(student).items() if uses[mark] == 1}
        fits = [each for each in free.values() if own & marks[each.id]]
        if len(fits) == 1 and not _differ(student, fits[0], [CANVAS_ID, SCHOOL_ID]):
            words, old = name_words(student.name), name_words(fits[0].name)
            is_sure = set(words) & set(old)
            changes[row] = (
                ListChange(student, free.pop(fits[0].id))
                if is_sure
                else ListChange(student, None, (fits[0],))
            )
    rest = {row: student for row, student in read.items() if row not in changes}
    namesakes = Counter(name_words(each.name) for each in rest.values())
    for row, student in rest.items():
        words = name_words(student.name)
        fits = [
            each
            for each in free.values()
            if name_words(each.name) == words and not _differ(student, each, [CANVAS_ID, SCHOOL_ID])
        ]
        is_only = len(fits) == namesakes[words] == 1 and not _differ(student, fits[0], [LOGIN, ""])
        # A bare name changes nothing about a student, so it cannot matter which namesake it is.
        if is_only or (fits and not _marks_of(student)):
            changes[row] = ListChange(student, free.pop(fits[0].id))
        else:
            changes[row] = ListChange(student, None, tuple(fits))
    return {row: changes[row] for row in read}


def take_list(record: ClassRecord, changes: Iterable[ListChange]) -> list[Student]:
    """Nobody is removed, and all keep their ids, codes and marks. Returns these students as they now are."""
    changes, listed = list(changes), record.class_list
    if len(listed) + sum(each.known is None for each in changes) > MAX_STUDENTS:
        raise ClassListError(f"A class has at most {MAX_STUDENTS} students. Make another class for the rest.")
    matching.settle(record)
    namesakes, taken = Counter(name_words(each.name) for each in listed), []
    for read, known, _ in changes:
        student, words = read, name_words(read.name)
        if known:
            update: dict[str, object] = {"email": read.email or known.email, "ids": known.ids | read.ids}
            is_same = words == name_words(known.name)
            # Some exports strip the accents that the list already has.
            is_poorer = is_same and read.name.isascii() and not known.name.isascii()
            if not (known.renamed or is_poorer) and (read.listed_as or not is_same):
                update |= {"name": read.name, "listed_as": read.listed_as}
            student = known.model_copy(update=update)
        else:
            namesakes[words] += 1
            if namesakes[words] > 1 and not _marks_of(read):
                student = read.model_copy(update={"ids": read.ids | {NAMESAKE: str(namesakes[words])}})
        record.enrol(student)
        taken.append(student)
    return taken


def rename(record: ClassRecord, student: Student, name: str) -> None:
    """No later list changes it back."""
    matching.settle(record)
    family, _, given = (part.strip() for part in student_name(name).rpartition(","))
    update = {"name": student_name(f"{given} {family}"), "listed_as": f"{family}, {given}" if family else ""}
    record.enrol(student.model_copy(update={**update, "renamed": True}))


def _take_off(record: ClassRecord, student: Student) -> None:
    record.facts.erase(BOOK, lambda fact: isinstance(fact, PracticeSet) and fact.student == student.id)
    record.facts.erase(
        "students", lambda fact: student.id == (fact.student if isinstance(fact, Linked) else fact.id)
    )


def combine(record: ClassRecord, twin: Student, student: Student) -> None:
    """One student is on the list twice. `student` gets all of `twin`'s work."""
    matching.settle(record)
    links = [each.identity for each in record.facts.of(Linked, "students") if each.student == twin.id]
    _take_off(record, twin)
    for identity in (twin.id, *links):
        record.link(identity, student.id)
    record.enrol(
        student.model_copy(update={"email": student.email or twin.email, "ids": twin.ids | student.ids})
    )


def remove(record: ClassRecord, student: Student) -> None:
    """With their work and their marks."""
    for piece in matching.pieces_of(record):
        if piece.student == student and piece.work:
            record.remove_student(piece.work.set_id, piece.work.id)
        elif piece.student == student:
            record.facts.erase(marks_topic(piece.column), piece.is_entered_as)
    _take_off(record, student)
