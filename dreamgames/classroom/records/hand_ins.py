"""Students' answers codes and files, wherever they arrive: a chat log, a form's sheet, a zip of uploads."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from dreamgames.classroom.pooling import BrokenCode, PoolError, sources
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_facts import Unread
from dreamgames.classroom.records.work import Work
from dreamgames.errors import SaveError
from dreamgames.storage.code_search import Sender

PRACTICE = (
    "This is practice, not a secure exam: a student can see hints and solutions, copy a friend’s code, "
    "or edit their own file."
)
NO_ANSWERS = "It is not an answers file, and holds no answers code (one begins DGA)."


@dataclass
class FoundAnswers:
    """For each of `works`, `senders` has what a form said beside it, and `files` has its file.

    `broken` has the codes among `unread` again, with their lines. `marks` are those of whatever was read.
    """

    works: list[Work] = field(default_factory=list)
    senders: list[Sender] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    broken: list[BrokenCode] = field(default_factory=list)
    marks: set[str] = field(default_factory=set)

    def __bool__(self) -> bool:
        return bool(self.works or self.unread)

    def _keep(self, work: Work, name: str, sender: Sender) -> None:
        self.works.append(work)
        self.senders.append(sender)
        self.files.append(name)
        self.marks.add(name)

    def read(self, opened: Iterable[sources.Source]) -> list[sources.Source]:
        """Returns those that have nothing to do with answers."""
        others = []
        for source in opened:
            name, codes = source.name, [code for code in source.codes if code.kind == "A"]
            if source.is_answers_file:
                try:
                    self._keep(works.from_file(source.document, name), name, Sender())
                except SaveError as problem:
                    self.unread.append(Unread(name, 1, str(problem), name))
            elif not codes:
                others.append(source)
            for code in codes:
                try:
                    self._keep(works.from_code(code.text), name, code.sender)
                    self.marks.add(code.mark)
                except SaveError as problem:
                    self.unread.append(Unread(name, code.row, str(problem), code.mark))
                    self.broken.append(BrokenCode(name, code.row, str(problem), code.line))
        return others

    def leave(self, opened: Iterable[sources.Source], why: str = NO_ANSWERS) -> None:
        self.unread += [Unread(each.name, 1, each.problem or why, each.name) for each in opened]

    def read_file(self, read: Callable[[], bytes], name: str) -> None:
        """One file among many, which should hold answers. Any fault is listed, and not raised."""
        try:
            self.leave(self.read(sources.of_file(read(), name)))
        except (SaveError, PoolError) as problem:
            self.unread.append(Unread(name, 1, str(problem), name))


def found_in(data: bytes, name: str) -> FoundAnswers:
    """Every hand-in in one file, and whatever in it could not be read."""
    found = FoundAnswers()
    found.read_file(lambda: data, name)
    return found
