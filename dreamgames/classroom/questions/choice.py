"""A question that is answered by choosing one option, or several."""

import re
from dataclasses import dataclass
from string import ascii_uppercase as LETTERS
from typing import ClassVar

from dreamgames.classroom.questions.model import (
    MAX_REPLY,
    RIGHT,
    WRONG,
    ChoiceInput,
    LetteredOption,
    Question,
    Verdict,
    made,
)
from dreamgames.errors import brief
from dreamgames.wording import name_key, tidy

_LETTER = re.compile(r"(?:option |answer:? )?[(\[]?([a-z])[)\].:]*")


def lettered(texts: tuple[str, ...] | list[str]) -> tuple[LetteredOption, ...]:
    return tuple(map(LetteredOption, LETTERS, texts))


@dataclass(frozen=True, kw_only=True)
class ChoiceQuestion(Question):
    """`right` and each mistake's value are ids of `choices`. With `several`, a reply needs just those."""

    choices: tuple[LetteredOption, ...]
    right: tuple[str, ...]
    several: bool = False

    one_try: ClassVar[bool] = True

    @property
    def input(self) -> ChoiceInput:
        return ChoiceInput(
            "Choose every option that is right." if self.several else "", self.choices, self.several
        )

    @property
    def key(self) -> str:
        return self.reply_words(self.right_reply)

    @property
    def right_reply(self) -> str:
        return self.input.reply(self.right)

    def reply_words(self, reply: str) -> str:
        chosen = self.input.chosen(reply)
        return "; ".join(f"{id}. {text}" for id, text in self.choices if id in chosen)

    def option_in(self, typed: str) -> str | None:
        """The id of the option meant by its letter, its words or both. Case matters only where it must."""
        typed, key = tidy(typed), name_key(typed)
        letter = _LETTER.fullmatch(key)
        for fitting in (
            [id for id, _ in self.choices if id == typed],
            [id for id, text in self.choices if typed in (text, f"{id}. {text}")],
            [id for id, _ in self.choices if letter and id == letter[1].upper()],
            [id for id, text in self.choices if key in (name_key(text), name_key(f"{id}. {text}"))],
        ):
            if len(fitting) == 1:
                return fitting[0]
        return None

    def _chosen(self, reply: str) -> set[str]:
        """Empty unless every part of the reply is an option."""
        splits = (
            (r";", r"\s*(?:,|&|\band\b)\s*|\s+", r",|\band\b", r"(?<=[A-Z])(?=[A-Z])") if self.several else ()
        )
        for parts in ([reply], *(re.split(split, reply) for split in splits)):
            found = {self.option_in(part) for part in parts if part.strip()}
            if None not in found:
                return set(filter(None, found))
        return set()

    def _judge(self, reply: str) -> Verdict:
        chosen = self._chosen(reply) if len(reply) <= MAX_REPLY else set()
        if not chosen:
            last = self.choices[-1].id
            advice = f"Choose from A to {last}." if self.several else f"Choose one of A to {last}."
            return Verdict("unread", f"{brief(reply)} was not understood. {advice}" if reply else advice)
        slips = (made(mistake) for mistake in self.mistakes if mistake.value in chosen)
        verdict = RIGHT if chosen == set(self.right) else next(slips, WRONG)
        return verdict._replace(reply=self.input.reply(chosen))
