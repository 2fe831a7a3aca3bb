"""What a pool holds, seen as spins, faces, games and lessons."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TypeVar

from dreamgames.classroom.pooling.ledger import Ledger
from dreamgames.classroom.pooling.receipts import Added, SheetReading
from dreamgames.classroom.pooling.records import (
    Entry,
    GameGroup,
    GameResult,
    HeartthrobResult,
    Number,
    Prediction,
    Score,
    Skipped,
    rules_id,
    rules_label,
)
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Face, Spin, rank

Played = TypeVar("Played", GameResult, HeartthrobResult)
# So many equal spins in a row do not come by chance.
_SAME_SEED = 12


def _once(games: Iterable[Played]) -> Iterator[Played]:
    """A game can arrive by its own code and inside an activity's."""
    seen = set()
    for game in games:
        if not game.id or game.id not in seen:
            seen.add(game.id)
            yield game


class PoolContents:
    """The half of `Pool` that changes nothing."""

    _ledger: Ledger

    @property
    def rules(self) -> Rules:
        return self._ledger.rules

    def _entries(self, lesson: int | None = None) -> list[Entry]:
        return [held.entry for held in self._ledger.held.values() if lesson in (None, held.entry.lesson)]

    @property
    def totals(self) -> Added:
        """How much the pool holds of each kind."""
        entries = self._entries()
        return Added(
            spins=sum(len(each.spins) for each in entries),
            games=sum(1 for _ in _once(chain.from_iterable(each.games for each in entries))),
            scores=len(self.scores),
            predictions=sum(each.prediction is not None for each in entries),
            observations=sum(len(values) for each in entries for values in each.observations.values()),
            single_faces=sum(len(each.single_faces) for each in entries),
            moves=sum(len(each.moves) for each in entries),
            trials=sum(each.trials for each in entries),
            duplicates=len(self._ledger.duplicates),
            skipped=len(self._ledger.refused) + sum(len(each.skipped) for each in self._ledger.held.values()),
        )

    @property
    def spin_runs(self) -> list[tuple[Spin, ...]]:
        """The spins of each game, activity and sheet, in the order spun or tallied."""
        return [each.spins for each in self._entries() if each.spins]

    @property
    def ordered_runs(self) -> list[tuple[Spin, ...]]:
        """The `spin_runs` in which a streak means something: all but the tallies."""
        return [each.spins for each in self._entries() if each.spins and not each.tallied]

    @property
    def tallied_spins(self) -> list[Spin]:
        return [spin for each in self._entries() if each.tallied for spin in each.spins]

    @property
    def single_face_runs(self) -> list[tuple[Face, ...]]:
        """The unpaired faces of each sheet that lists them one by one, row after row."""
        return [each.single_faces for each in self._entries() if each.single_faces and not each.tallied]

    @property
    def single_faces(self) -> dict[Face, int]:
        """How often each face came up in sheets that do not pair them."""
        seen = Counter(chain.from_iterable(each.single_faces for each in self._entries()))
        return {face: seen[face] for face in sorted(set(chain(*self.rules.spinners)), key=rank)}

    @property
    def moves(self) -> dict[int, int]:
        """How often each move came up in sheets that give moves without their faces."""
        return dict(sorted(Counter(chain.from_iterable(each.moves for each in self._entries())).items()))

    @property
    def spins(self) -> list[Spin]:
        return list(chain.from_iterable(self.spin_runs))

    @property
    def pairs(self) -> dict[Spin, int]:
        """How often each possible spin came up."""
        seen = Counter(chain.from_iterable(self.spin_runs))
        lefts, rights = (sorted(set(faces), key=rank) for faces in self.rules.spinners)
        return {spin: seen[spin] for spin in (Spin(left, right) for left in lefts for right in rights)}

    @property
    def faces(self) -> dict[Face, int]:
        """How often each face came up, on both spinners together, paired or not."""
        counts = self.single_faces
        for spin, count in self.pairs.items():
            for face in spin:
                counts[face] += count
        return counts

    @property
    def results(self) -> list[GameGroup]:
        """Dream Date's games, apart for each set of rules and number of players; the pool's rules first."""
        own = rules_id(self.rules)
        groups: dict[tuple[bool, str, int], list[GameResult]] = {}
        for game in _once(game for each in self._entries() for game in each.games):
            groups.setdefault((game.rules != own, game.rules, game.players), []).append(game)
        return [
            GameGroup(rules_label(rules), not other, players, tuple(games))
            for (other, rules, players), games in sorted(groups.items())
        ]

    def games(self, players: int | None = None) -> list[GameResult]:
        """The games under the pool's own rules, with so many players or with any number."""
        groups = [group for group in self.results if group.own_rules and players in (None, group.players)]
        return [game for group in groups for game in group.each]

    @property
    def scores(self) -> list[Score]:
        """Each person's score in each game of Heartthrob."""
        games = _once(game for each in self._entries() for game in each.heartthrob_games)
        return [Score(right, game.out_of) for game in games for right in game.rights]

    @property
    def lessons(self) -> list[int]:
        """The lessons that have an activity here."""
        return sorted({each.lesson for each in self._entries()} - {0})

    def predictions(self, lesson: int) -> list[Prediction]:
        return [each.prediction for each in self._entries(lesson) if each.prediction is not None]

    def activities(self, lesson: int) -> list[dict[str, list[Number]]]:
        """Each student's observations by name, for a chart that keeps students apart."""
        entries = [each for each in self._entries(lesson) if each.observations]
        return [{name: list(values) for name, values in each.observations.items()} for each in entries]

    def observations(self, lesson: int) -> dict[str, list[Number]]:
        """The whole class's observations by name."""
        joined: dict[str, list[Number]] = {}
        for activity in self.activities(lesson):
            for name, values in activity.items():
                joined.setdefault(name, []).extend(values)
        return joined

    @property
    def skipped(self) -> list[Skipped]:
        """Each row or code that was left out, with the reason."""
        rows = [
            *chain.from_iterable(each.skipped for each in self._ledger.held.values()),
            *self._ledger.refused,
        ]
        return sorted(rows, key=lambda each: (each.file, each.row))

    @property
    def faults(self) -> list[Skipped]:
        """`skipped`, without answers codes and class codes, which have their own uses."""
        harmless = {row for row, why in self._ledger.refused.items() if why.other_kind}
        return [row for row in self.skipped if row not in harmless]

    @property
    def readings(self) -> list[SheetReading]:
        """How each sheet was read."""
        return [reading for each in self._ledger.held.values() for reading in each.readings]

    @property
    def duplicates(self) -> list[Skipped]:
        """Each code or file that was given again."""
        return list(self._ledger.duplicates)

    @property
    def notes(self) -> list[str]:
        """What the teacher should check: columns read by their cells alone, and signs of a shared seed."""
        notes = [note for each in self._ledger.held.values() for note in each.notes]
        openings = Counter(run[:_SAME_SEED] for run in self.ordered_runs if len(run) >= _SAME_SEED)
        if alike := sum(count for count in openings.values() if count > 1):
            notes.append(
                f"{alike} games, activities or sheets begin with the same {_SAME_SEED} spins as another. "
                "They all count, but they may be copies or share a seed."
            )
        return notes
