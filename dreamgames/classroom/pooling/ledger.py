"""Which entries count: each id once, and the longest of those that grow."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from dreamgames.classroom.pooling.receipts import SheetReading
from dreamgames.classroom.pooling.records import Entry, Skipped, rules_id, same_spinners
from dreamgames.engine.rules import Rules


class FiledEntry(NamedTuple):
    """An entry, where it came from, and what else came of reading it."""

    entry: Entry
    file: str
    row: int = 1
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()
    # Stands for a sheet's cells and the roles of its columns.
    opening: str = ""
    readings: tuple[SheetReading, ...] = ()
    # That of the code which brought it.
    mark: str = ""
    # A few digits for each of a sheet's first rows, to know a later copy by.
    rows: tuple[str, ...] = ()


class Refusal(NamedTuple):
    """`mark` is a broken code's. A code of an `other_kind`, such as an answers code, is nobody's fault."""

    mark: str = ""
    other_kind: bool = False


def _fitted(held: FiledEntry, rules: Rules) -> FiledEntry:
    """Without what was made under other rules and cannot be reported apart."""
    entry, own = held.entry, rules_id(rules)
    reasons = []
    left, right = map(set, rules.spinners)
    possible = all(spin.left in left and spin.right in right for spin in set(entry.spins))
    if entry.spins and not (possible and same_spinners(entry.rules, own)):
        entry = replace(entry, spins=())
        kept = " Its game is reported apart." if entry.games else ""
        reasons.append(f"Its spins were made with other spinners, so they are left out.{kept}")
    if entry.rules != own and (entry.prediction is not None or entry.observations):
        entry = replace(entry, prediction=None, observations={})
        reasons.append("Its prediction and observations were made under other rules, so they are left out.")
    if not reasons:
        return held
    return held._replace(entry=entry, skipped=(Skipped(held.file, held.row, " ".join(reasons)),))


@dataclass
class Ledger:
    """`refused` and `duplicates` keep each row once, so that a log pasted twice lists its faults once."""

    rules: Rules
    held: dict[tuple[int, str], FiledEntry] = field(default_factory=dict)
    refused: dict[Skipped, Refusal] = field(default_factory=dict)
    duplicates: dict[Skipped, None] = field(default_factory=dict)

    def copy(self) -> "Ledger":
        return Ledger(self.rules, self.held.copy(), self.refused.copy(), self.duplicates.copy())

    def enter(self, found: Iterable[FiledEntry], skipped: Mapping[Skipped, Refusal]) -> tuple[int, int]:
        """Returns how many were duplicates, and how many rows were skipped."""
        refused = dict(skipped)
        whole = {each.mark for each in self.held.values()}
        repeats, bad_rows = [], 0
        for each in found:
            new = _fitted(each, self.rules)
            whole.add(new.mark)
            key = new.entry.lesson, new.entry.id
            old = self.held.get(key)
            if old is None:
                why = ""
            elif new.entry == old.entry:
                why = "This was given before, and counts once."
            elif not (new.entry.lesson or new.opening or new.readings):
                ending = "This is another ending of a game that is already counted."
                refused[Skipped(new.file, new.row, ending)] = Refusal()
                continue
            else:
                why = "A longer version of this counts instead."
                if new.entry.size >= old.entry.size:
                    repeats.append(Skipped(old.file, old.row, "A later version of this counts instead."))
                    why = ""
            if why:
                repeats.append(Skipped(new.file, new.row, why))
            else:
                self.held[key] = new
                bad_rows += len(new.skipped)
        # A broken code is no fault once the whole of it has come.
        whole.discard("")
        self.refused = {row: why for row, why in (self.refused | refused).items() if why.mark not in whole}
        self.duplicates.update(dict.fromkeys(repeats))
        return len(repeats), len(refused.keys() & self.refused.keys()) + bad_rows
