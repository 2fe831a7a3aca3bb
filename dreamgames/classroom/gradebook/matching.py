"""Whose each piece of work is. What fits exactly one student is theirs, and the teacher is asked the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from dreamgames.classroom.gradebook.list_reading import LOGIN, SCHOOL_ID
from dreamgames.classroom.records.class_facts import Linked, Student
from dreamgames.classroom.records.class_work import topic_of
from dreamgames.classroom.records.gradebook_facts import MAX_NOTE, Entered, FormSaid
from dreamgames.classroom.records.hand_ins import FoundAnswers
from dreamgames.classroom.records.names import name_words
from dreamgames.classroom.records.question_set import PRACTICE
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.work import Work

# In a link, where a student's id would be: not in this class, and not whoever it seemed to be.
NOBODY, UNKNOWN = "0" * 10, "f" * 10
# Some forms number their rows in a column called ID.
_SHORTEST_ID = 4


class Piece(NamedTuple):
    """A student's `work`, or a mark that was `entered`, in a `column` of the gradebook.

    Pieces with the same `claim` are one person's, so one answer from the teacher places them all.
    """

    column: str
    name: str
    claim: str
    student: Student | None
    is_set_aside: bool
    work: Work | None = None
    sent: FormSaid | None = None
    entered: Entered | None = None

    @property
    def identity(self) -> str:
        return self.work.id if self.work else self.entered.who if self.entered else ""

    def is_entered_as(self, fact: object) -> bool:
        return fact == self.entered


def name_claim(name: str) -> str:
    return f"name:{' '.join(name_words(name))}"[:200]


class Matcher:
    def __init__(self, record: ClassRecord) -> None:
        self.students = {each.id: each for each in record.class_list}
        links = {each.identity: each.student for each in record.facts.of(Linked, "students")}
        self.links = {key: key for key in self.students} | links
        self._by_words, self._by_id = (
            defaultdict[tuple[str, ...], list[str]](list),
            defaultdict[str, list[str]](list),
        )
        for student in self.students.values():
            self._by_words[name_words(student.name)].append(student.id)
            for key in {student.email, student.ids.get(LOGIN, ""), student.ids.get(SCHOOL_ID, "")} - {""}:
                self._by_id[key.casefold()].append(student.id)

    def named(self, name: str) -> list[str]:
        return self._by_words.get(name_words(name), [])

    def numbered(self, key: str) -> list[str]:
        """By an email, a username or a school's id."""
        return list(dict.fromkeys(self._by_id.get(key.casefold(), [])))

    def claim(self, own_id: str, name: str, sent: FormSaid | None, has_twin: bool) -> tuple[str, str]:
        """The claim, and the id of the student that it is linked to or fits, if any."""
        sent = sent or FormSaid(paste="")
        named = self.named(name) or self.named(sent.name)
        number = sent.id if len(sent.id) >= _SHORTEST_ID else ""
        by_name = name_claim(name)
        if sent.email or number:
            # A friend may have sent it, so the name is part of the claim.
            claim = f"{by_name}:{(sent.email or number).casefold()}"[:400]
        else:
            claim = own_id if len(named) > 1 or (has_twin and not named) else by_name
        if own_id in self.links:
            return own_id if self.links[own_id] == UNKNOWN else claim, self.links[own_id]
        if claim in self.links:
            return claim, self.links[claim]
        numbered = self.numbered(sent.email) or self.numbered(number)
        fits = [each for each in named if each in numbered] if named and numbered else named or numbered
        if not (named or numbered or has_twin) and by_name in self.links:
            return claim, self.links[by_name]
        return claim, fits[0] if len(fits) == 1 else ""

    def piece(self, column: str, name: str, claim: str, linked: str) -> Piece:
        return Piece(column, name, claim, self.students.get(linked), linked == NOBODY)


def pieces_of(record: ClassRecord) -> Iterator[Piece]:
    matcher = Matcher(record)
    for set_id in dict.fromkeys([*record.set_ids, PRACTICE.id]):
        works = record.works(set_id)
        names = Counter(name_words(work.name) for work in works)
        phones = {work.id: phone for phone, work in record.phones(set_id).items()}
        for work in works:
            sent, phone = record.facts.latest(FormSaid, topic_of(set_id, work.id)), phones.get(work.id, "")
            own_id = phone if phone in matcher.links and work.id not in matcher.links else work.id
            # “Phone 3” is somebody else in every lesson.
            has_twin = names[name_words(work.name)] > 1 or bool(phone)
            piece = matcher.piece(str(set_id), work.name, *matcher.claim(own_id, work.name, sent, has_twin))
            if piece.student or not phone or work.answered:
                yield piece._replace(work=work, sent=sent)
    for topic in record.facts.under("marks"):
        for entered in record.facts.of(Entered, topic):
            claimed = matcher.claim(entered.who, entered.name, None, not entered.who.startswith("name:"))
            yield matcher.piece(topic.removeprefix("marks/"), entered.name, *claimed)._replace(
                entered=entered
            )


def keep_senders(record: ClassRecord, paste: str, found: FoundAnswers) -> None:
    for work, sender in zip(found.works, found.senders, strict=True):
        said, topic = (
            {key: each[:MAX_NOTE] for key, each in sender._asdict().items()},
            topic_of(work.set_id, work.id),
        )
        known = [each.model_dump(exclude={"paste"}) for each in record.facts.of(FormSaid, topic)]
        if any(sender) and said not in known:
            record.facts.add(FormSaid(paste=paste, **said), topic)


def settle(record: ClassRecord) -> None:
    """Before the list changes: a namesake who joins later must not unsettle what is matched."""
    links = Matcher(record).links
    for piece in list(pieces_of(record)):
        if piece.student and piece.identity not in links:
            record.link(piece.identity, piece.student.id)


def unmatched(record: ClassRecord) -> dict[str, list[Piece]]:
    """By claim, in the order of their names."""
    claims = defaultdict[str, list[Piece]](list)
    for piece in sorted(pieces_of(record), key=lambda piece: (name_words(piece.name), piece.claim)):
        if piece.student is None and not piece.is_set_aside:
            claims[piece.claim].append(piece)
    return dict(claims)


def place(record: ClassRecord, claim: str, student_id: str) -> None:
    """This claim's work is that student's, or `NOBODY`'s, now and whenever it comes again."""
    for piece in unmatched(record).get(claim, []):
        record.link(piece.identity, student_id)
    record.link(claim, student_id)


def ask_again(record: ClassRecord, piece: Piece) -> None:
    record.facts.erase("students", lambda fact: isinstance(fact, Linked) and fact.identity == piece.claim)
    record.link(piece.identity, UNKNOWN)


def likeliest(students: list[Student], name: str) -> list[Student]:
    """Those who share a word of the name, or how a word begins, come first."""
    words = name_words(name)

    def shared(student: Student) -> int:
        pairs = ((mine, theirs) for mine in words for theirs in name_words(student.name))
        return sum((mine == theirs) + theirs.startswith(mine[:3]) for mine, theirs in pairs)

    return sorted(students, key=lambda student: -shared(student))
