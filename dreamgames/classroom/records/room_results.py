"""The room's part in one lesson or quiz: hands up, guesses, and play on the projector."""

from dreamgames.classroom.records import class_facts as kinds
from dreamgames.classroom.records import work_facts
from dreamgames.classroom.records.names import new_id
from dreamgames.classroom.records.question_set import SetId
from dreamgames.classroom.records.work import Work, checked_work
from dreamgames.storage.facts import Fact, FactSet

_ON_THE_ROUTE = kinds.Hands | kinds.Guessed | kinds.CalledOut | kinds.OnProjector


class RoomResults:
    """A view of the class's facts. Change it only inside the store's `changing()`."""

    def __init__(self, facts: FactSet, set_id: SetId) -> None:
        self._facts, self._topic = facts, f"room/{set_id}"

    def add(self, fact: Fact) -> None:
        self._facts.add(fact, self._topic)

    @property
    def votes(self) -> dict[int, int]:
        return {each.option: each.count for each in self._facts.of(kinds.Hands, self._topic)}

    @property
    def guesses(self) -> list[float]:
        return [each.guess for each in self._facts.of(kinds.Guessed, self._topic)]

    @property
    def called(self) -> list[int]:
        return [result for each in self._facts.of(kinds.CalledOut, self._topic) for result in each.results]

    @property
    def asking(self) -> str:
        """What phones are asked now."""
        return (self._facts.latest(kinds.Asking, self._topic) or kinds.Asking(stage="wait")).stage

    @property
    def round(self) -> str:
        return (self._facts.latest(kinds.NewRound, self._topic) or kinds.NewRound(id="")).id

    def solution_shown(self, question_id: str) -> int:
        """When it was put on the projector, or 0."""
        shown = self._facts.timed(kinds.Projected, self._topic)
        return next((when for when, each in shown if each.question == question_id), 0)

    @property
    def projector(self) -> Work | None:
        stored, facts = self._facts.latest(kinds.OnProjector, self._topic), FactSet()
        if stored is None:
            return None
        facts.add_bare(stored.facts, "The room’s play")
        return checked_work(stored.work, facts, "The room’s play")

    @property
    def projected(self) -> bool:
        projector = self.projector
        return bool(
            self.guesses or self.called or any(self.votes.values()) or (projector and projector.trials)
        )

    def keep_projector(self, work: Work) -> None:
        # The guesses that its prediction stands for are counted already.
        bare = [each for each in work.note().bare() if each[1] != work_facts.Predicted.kind]
        self.add(kinds.OnProjector(work=work.id, facts=bare))

    def drop_last_guess(self) -> None:
        keys = [
            key for key in self._facts.keys(self._topic) if isinstance(self._facts.fact(key), kinds.Guessed)
        ]
        self._facts.erase_keys(keys[-1:])

    def clear_route(self) -> None:
        self._facts.erase(self._topic, lambda fact: isinstance(fact, _ON_THE_ROUTE))

    def clear(self) -> None:
        self._facts.erase(self._topic)
        self.add(kinds.NewRound(id=new_id()))
