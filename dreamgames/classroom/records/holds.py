"""A class's holds, and its quizzes as they are given out: in numbered versions, and sealed while held."""

import secrets
from dataclasses import replace

from dreamgames.classroom.quizzes import exams, sealing
from dreamgames.classroom.quizzes.reveal_words import is_long_enough, new_word
from dreamgames.classroom.quizzes.source import MAX_VERSIONS, QuizError, QuizSource
from dreamgames.classroom.records import class_quizzes, class_setup, class_work, quiz_file
from dreamgames.classroom.records.question_set import SetId
from dreamgames.classroom.records.record import ClassRecord

_SECRET, _USUAL_COUNT = "secret", 30


def hold_back(record: ClassRecord, set_id: SetId, word: str = "") -> None:
    """It keeps its word when it is switched off and on, so a code already posted still opens."""
    old, is_quiz = record.words.get(set_id, ""), isinstance(set_id, str)
    if not word:
        word = old if old and (is_long_enough(old) or not is_quiz) else new_word(5 if is_quiz else 2)
    lock = class_setup.seal(word, set_id)
    if isinstance(set_id, str):
        class_quizzes.keep_words(record.facts, set_id, old, word)
    record.hold(set_id, word, lock)


def lift(record: ClassRecord, set_id: SetId) -> None:
    record.hold(set_id, record.words.get(set_id, ""), "")


def open_hand_ins(record: ClassRecord, word: str) -> int:
    """Mark the work that came sealed under `word`, and whatever else will. Returns how many there were."""
    count = 0
    for quiz_id in record.quizzes:
        for work in record.works(quiz_id):
            if work.quiz and work.quiz.sealed and (quiz := sealing.opened(work.quiz, [word])):
                class_quizzes.keep_words(record.facts, quiz_id, word)
                class_work.mark_again(record.facts, work, quiz)
                count += 1
    return count


def version_count(record: ClassRecord, quiz: QuizSource) -> int:
    chosen = record.setting(f"versions of {quiz.id}")
    return chosen if isinstance(chosen, int) else min(len(record.class_list), MAX_VERSIONS) or _USUAL_COUNT


def set_version_count(record: ClassRecord, quiz: QuizSource, count: int) -> None:
    record.set(f"versions of {quiz.id}", exams.checked_count(count))


def versions(record: ClassRecord, quiz: QuizSource) -> list[QuizSource]:
    """The first call makes the class's secret, which is only ever in the class's own file."""
    if quiz.varies and not record.setting(_SECRET):
        record.set(_SECRET, secrets.token_hex(16))
    return exams.versions_of(quiz, str(record.setting(_SECRET)), version_count(record, quiz))


def students_code(record: ClassRecord, quiz: QuizSource) -> str:
    """Once the hold is lifted, the code carries the words that open what students already have."""
    setup, word = record.setup, record.words.get(quiz.id)
    if quiz.sealed:
        raise QuizError("This quiz is sealed, so it cannot be given out from here.")
    if quiz.id not in setup.locks:
        return quiz_file.code_of(quiz, replace(setup, words=class_quizzes.words_of(record.facts, quiz.id)))
    if not word:
        raise QuizError("This hold was set somewhere else. Press “New reveal word” to make it your own.")
    return quiz_file.code_of(sealing.sealed(quiz, setup.rules, word), setup)
