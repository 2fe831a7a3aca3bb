"""Reading a whole event from its words.

event       both ("or" both)...
both        simple ("and" simple)...
simple      "not" simple | "neither" simple "nor" simple | "(" event ")" | a stock phrase
            | a comparison | a count of faces
comparison  a subject, and a list of what is said of it: "total is odd but not a 5"

Where English allows two readings, the reader notes a doubt at that word and takes the first. Told to
`switch` at that word, it takes the second. event_text.py compares the two.
"""

from collections.abc import Callable

from dreamgames.engine.spinners import CLOCK
from dreamgames.lab.exact import event_words as words
from dreamgames.lab.exact.event_comparisons import ComparisonReader, Subject
from dreamgames.lab.exact.event_counts import ARTICLES
from dreamgames.lab.exact.event_parts import SpinSet, all_joined
from dreamgames.lab.exact.event_words import EXACTLY, MOVE


class EventReader(ComparisonReader):
    def event(self) -> SpinSet:
        if self._or_binds_first():
            return self._list(("and", "but"), lambda: self._list(("or",), self._simple))
        result = self._both()
        while self.take("or"):
            result = result.joined("or", self._both(after_or=True))
            if self.take("but"):
                result = result.joined("and", self._both())
        return result

    def _list(self, joiners: tuple[str, ...], read: Callable[[], SpinSet]) -> SpinSet:
        parts = [read()]
        while self.take(*joiners):
            parts.append(read())
        return all_joined(joiners[0], parts)

    def _both(self, after_or: bool = False) -> SpinSet:
        result = self._simple()
        while self.peek() in ("and", "but"):
            if after_or and self.peek() == "but" and self._second_reading(self.at):
                break
            self.skip()
            result = result.joined("and", self._simple())
        return result

    def _simple(self) -> SpinSet:
        if self.take("there"):
            self.require(self.phrase(words.IS))
        if self.take("not"):
            is_count = self.peek() in (*ARTICLES, CLOCK, "doubles") or (self.peek(),) in words.ROLL
            return self._not(self._with_more_denied(self._simple()) if is_count else self._simple())
        if stock := self.attempt(self._stock):
            return stock
        for read in (self._comparison, self._pair, self._count, self._neither, self._rolled, self._either):
            if clause := self.attempt(read):
                return clause
        clause = self.bracketed(self.event)
        return self._not(clause) if self.take("'") else clause

    def _stock(self) -> SpinSet:
        if self.peek() in ARTICLES and self.peek(1) == "double":
            self.skip()
        if self.peek() == "double" and (self.at_number(1) or self.peek(1) in words.PLURALS):
            self.skip()
            return self._counted(EXACTLY, 2, self._face())
        stock = self.require(self.phrase(words.STOCK))
        return self._clause(stock.words, stock.apply)

    def _neither(self) -> SpinSet:
        self.require(self.take("neither"))
        return self._not(self._list(("or", "nor"), self._simple))

    def _either(self) -> SpinSet:
        self.require(self.take("either"))
        return self._simple()

    def _rolled(self) -> SpinSet:
        """To "roll a 5" with two dice may be a total or a face."""
        start = self.at
        self.require(self.phrase(words.ROLL))
        if total := self.attempt(lambda: self._said_of(Subject(MOVE, False, True))):
            is_sound = self.at_clause_end() and self.peek() != "on" and not total.warnings
            if is_sound and not self._second_reading(start):
                return total
            self.at = start + 1
        return self._simple()
