"""A lesson's pooled results, as facts: each paste is stored as the difference that it made to the pool."""

from dreamgames.classroom.pooling import Pool
from dreamgames.classroom.records.class_facts import Pooled
from dreamgames.engine.rules import Rules
from dreamgames.storage.facts import FactSet


def difference(paste: str, before: Pool, after: Pool) -> Pooled | None:
    old, new, added = before._ledger, after._ledger, Pool(after.rules)
    held = {key: each for key, each in new.held.items() if old.held.get(key) != each}
    # An answers code is no result and no fault.
    refused = {row: why for row, why in new.refused.items() if row not in old.refused and not why.other_kind}
    # An entry that has grown needs no word, as the longer counts anyway, and another copy's may be longer.
    dropped = [
        key
        for key, each in old.held.items()
        if key not in new.held or new.held[key].entry.size < each.entry.size
    ]
    added._ledger.held, added._ledger.refused = held, refused
    if not (held or refused or dropped):
        return None
    return Pooled(paste=paste, pool=added.to_json(), dropped=dropped)


def leave_out(pool: Pool, other: Pool) -> None:
    """Take from `pool` each entry that `other` has just the same."""
    known = {key: each.entry for key, each in other._ledger.held.items()}
    pool._ledger.held = {key: each for key, each in pool._ledger.held.items() if known.get(key) != each.entry}


def pooled(facts: FactSet, number: int, rules: Rules) -> Pool:
    """Without students' hand-ins. It is not to be changed."""

    def replay() -> Pool:
        pool = Pool(rules)
        for each in facts.of(Pooled, f"pool/{number}"):
            for key in each.dropped:
                pool._ledger.held.pop(key, None)
            if each.pool:
                added = Pool.from_json(each.pool)._ledger
                pool._ledger.enter(added.held.values(), added.refused)
            if each.clears:
                pool.clear_skipped()
        return pool

    return facts.derived(f"pool/{number}", repr(rules), replay)
