"""A game's actions as text: a line each in a save, and a letter or a few in a code."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

A = TypeVar("A")
S = TypeVar("S")
NOT_AN_ACTION = "It is not an action of this game."


class ActionCodec(ABC, Generic[A, S]):
    """`A` is the game's action, and `S` its state."""

    @abstractmethod
    def write(self, action: A) -> str: ...

    @abstractmethod
    def read(self, line: str, state: S) -> A:
        """The action that a line stands for in `state`, or a `DreamGamesError`."""

    @abstractmethod
    def shorten(self, line: str) -> str:
        """Without whatever the seed supplies. Short forms need nothing between them."""

    @abstractmethod
    def expand(self, short: str, players: int) -> list[str]:
        """The lines in a run of short forms."""
