"""Sealing a quiz under its reveal word, and opening it. The cipher is AES-SIV, with a key from scrypt."""

import base64
import json
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from dreamgames.classroom.quizzes.building import questions_of
from dreamgames.classroom.quizzes.reveal_words import letters_of
from dreamgames.classroom.quizzes.sealed_questions import Sealed, ShownQuestion
from dreamgames.classroom.quizzes.source import QuizError, QuizSource, source_from
from dreamgames.engine.rules import Rules
from dreamgames.storage.codes import MAX_UNPACKED


@lru_cache(maxsize=64)
def key_of(word: str, quiz_id: str) -> bytes:
    """Each guess costs 32 MB and about a tenth of a second."""
    from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

    salt = f"dreamgames quiz {quiz_id}".encode()
    return Scrypt(salt, length=64, n=2**15, r=8, p=1).derive(letters_of(word).encode())


def sealed(quiz: QuizSource, rules: Rules, word: str) -> QuizSource:
    """The same each time, since this cipher needs no nonce."""
    from cryptography.hazmat.primitives.ciphers.aead import AESSIV

    shown = tuple(map(ShownQuestion.of, questions_of(quiz, rules)))
    keys = AESSIV(key_of(word, quiz.id)).encrypt(zlib.compress(json.dumps(quiz.fields()).encode()), None)
    seal = Sealed(
        follows_rules=quiz.follows_rules,
        shown=shown,
        keys=base64.b64encode(keys).decode(),
    )
    return QuizSource(title=quiz.title, id=quiz.id, number=quiz.number, sealed=seal)


def opened(quiz: QuizSource, words: Iterable[str]) -> QuizSource | None:
    """The quiz that was sealed, if it was under one of these words."""
    from cryptography.exceptions import InvalidTag
    from cryptography.hazmat.primitives.ciphers.aead import AESSIV

    if quiz.sealed is None:
        return quiz
    for word in words:
        with suppress(InvalidTag):
            try:
                packed = AESSIV(key_of(word, quiz.id)).decrypt(base64.b64decode(quiz.sealed.keys), None)
                inside = source_from(json.loads(zlib.decompressobj().decompress(packed, MAX_UNPACKED)))
            except (ValueError, zlib.error, RecursionError):
                inside = None
            if inside is None or inside.id != quiz.id or inside.sealed:
                raise QuizError("This quiz’s sealed keys are damaged. Ask for its code again.")
            return inside
    return None
