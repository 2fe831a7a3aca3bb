"""A question that is answered in words, which the teacher scores against a model answer."""

from dataclasses import dataclass
from typing import ClassVar

from dreamgames.classroom.questions.model import MAX_REPLY, Question, Verdict, WrittenInput
from dreamgames.wording import printable


@dataclass(frozen=True, kw_only=True)
class WrittenQuestion(Question):
    model_answer: str

    marks_itself: ClassVar[bool] = False

    @property
    def input(self) -> WrittenInput:
        if not self.counts:
            return WrittenInput("Answer in your own words. It has no mark, but your teacher can read it.")
        return WrittenInput("Answer in your own words. Your teacher will mark it.")

    @property
    def key(self) -> str:
        return self.model_answer

    @property
    def right_reply(self) -> str:
        return self.model_answer

    def _judge(self, reply: str) -> Verdict:
        if not reply:
            return Verdict("unread", "Write your answer first.")
        if len(reply) > MAX_REPLY:
            return Verdict("unread", f"That has {len(reply):,} characters, and the limit is {MAX_REPLY:,}.")
        kept = "\n".join(printable(line.replace("\t", " ")) for line in reply.splitlines())
        reader = "Your teacher will mark this answer." if self.counts else "Your teacher can read this."
        return Verdict("unmarked", reader, reply=kept)
