"""Teachers and students on several computers do anything in any order, against a plain model."""

import shutil
import tempfile
from itertools import count, permutations
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from dreamgames.classroom.pooling import ReadingChoice
from dreamgames.classroom.pooling.sources import of_text
from dreamgames.classroom.quizzes.source import QuizSource, entry_from
from dreamgames.classroom.records import class_file
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_facts import Arrived
from dreamgames.classroom.records.question_set import question_set
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student.session import StudentSession
from dreamgames.classroom.student.work_store import WorkStore
from dreamgames.classroom.teacher import intake
from dreamgames.classroom.teacher.class_store import ClassStore
from dreamgames.engine.rules import CLASSIC
from dreamgames.errors import SaveError
from dreamgames.storage import facts
from tests.classroom.records.disks import fillable_disks
from tests.driver import Browser

SUMS = QuizSource.new("Sums").edited(
    entries=[entry_from({"prompt": f"{n} + 0?", "answer": n}) for n in (1, 2)]
)
ASKED = question_set(SUMS, CLASSIC)
DRAFTED = QuizSource.new("Being written")
COMPUTERS, NAMES = ("school", "home", "hub"), ("Ana", "Ben")
computers, names, picks = st.sampled_from(COMPUTERS), st.sampled_from(NAMES), st.integers(0, 99)
tabs = st.tuples(computers, st.sampled_from([1, 2]))


class Tab:
    """As much of a `Screen` as the stores use."""

    storage_failures = 0

    def __init__(self, browser):
        self.page, self.stored, self.stored_for_tab = object(), dict(browser.stored), {}
        self.store_facts, self.told = browser.merge_facts, []
        self.notify = lambda words, kind="": self.told.append(words)
        self.warn_once = lambda topic, words: self.told.append(words)
        self.store = self.offer_if_server_goes = lambda *_, **__: None


class School(RuleBasedStateMachine):
    """A try is (its place in time, the question, whether it was right). Every wrong reply is different."""

    def __init__(self, root, patch, full):
        super().__init__()
        self.root, self.patch, self.full = Path(tempfile.mkdtemp(dir=root)), patch, full
        self.ticks = count(1000)
        patch.setattr(facts, "now", lambda: 1000 * next(self.ticks))
        self.browsers = {computer: Browser() for computer in COMPUTERS}
        self.teachers, self.students = {}, {}
        self.record, self.spare = ClassRecord.new("9A"), ClassRecord.new("9B")
        self.record.keep_quiz(DRAFTED)
        self.began = {name: Work.begin(ASKED, name) for name in NAMES}
        self.tries = {(name, computer): frozenset() for name in NAMES for computer in COMPUTERS}
        self.codes = [(name, works.code_of(work), frozenset()) for name, work in self.began.items()]
        self.files = [class_file.text_of(self.record)]
        self.pastes, self.prompts, self.spare_deleted_at = {}, set(), set()
        for computer in COMPUTERS:
            store = self.kernel(computer)
            store.add(self.spare)
            store.add(self.record)

    def tab_at(self, computer):
        self.patch.setenv("DREAMGAMES_HOME", str(self.root / computer))
        return Tab(self.browsers[computer])

    def kernel(self, computer):
        store = ClassStore(self.tab_at(computer))
        store.recover()
        return store

    def teacher(self, tab):
        store = self.teachers[tab] = self.teachers.get(tab) or self.kernel(tab[0])
        store.open(store.classes[self.record.id])
        return store

    def student(self, name, computer):
        if (name, computer) not in self.students:
            store = WorkStore(tab := self.tab_at(computer), SUMS.id)
            self.students[name, computer] = StudentSession(
                tab, store, store.take(self.began[name]), lambda: None
            )
        return self.students[name, computer]

    @rule(
        name=names, computer=computers, at=st.sampled_from([0, 1]), right=st.booleans(), tab=st.none() | tabs
    )
    def answer(self, name, computer, at, right, tab):
        student, question, when = self.student(name, computer), ASKED.questions[at], next(self.ticks)
        if not any(each[1:] == (at, True) for each in self.tries[name, computer]):
            self.tries[name, computer] |= {(when, at, right)}
        student.submit(question, question.right_reply if right else str(when))
        student.work.step += 1
        student.save()
        self.codes.append((name, works.code_of(student.work), self.tries[name, computer]))
        if tab:
            self.paste(tab, -1)

    @rule(computer=computers, pick=picks)
    def bring_a_code(self, computer, pick):
        name, code, tries = self.codes[pick % len(self.codes)]
        student = self.student(name, computer)
        student.store.take(works.from_code(code))
        student.save()
        self.tries[name, computer] |= tries

    @rule(tab=tabs, pick=picks)
    def paste(self, tab, pick):
        (name, code, tries), paste = self.codes[pick % len(self.codes)], f"paste{next(self.ticks)}x"
        with self.teacher(tab).changing() as record:
            words = intake.take(record, paste, SUMS.id, of_text(code, "Chat"), ReadingChoice("")).words
        if "1 hand-in" in words:
            self.pastes[paste] = tab, name, tries
        else:
            assert "duplicate" in words

    @rule(pick=picks)
    def take_back(self, pick):
        if self.pastes:
            paste = list(self.pastes)[pick % len(self.pastes)]
            with self.teacher(self.pastes.pop(paste)[0]).changing() as record:
                record.take_back(paste)

    @rule(tab=tabs, name=names)
    def remove_a_hand_in(self, tab, name):
        with self.teacher(tab).changing() as record:
            for seen in record.facts.of(Arrived, f"work/{SUMS.id}/{self.began[name].id}"):
                self.pastes.pop(seen.paste, None)
            record.remove_student(SUMS.id, self.began[name].id)

    @rule(tab=tabs, edit=st.sampled_from(["add", "add", "remove", "reverse"]))
    def edit_a_quiz(self, tab, edit):
        with self.teacher(tab).changing() as record:
            entries = list(record.quizzes[DRAFTED.id].entries)
            if edit == "add":
                entries.append(entry_from({"prompt": f"Question {next(self.ticks)}", "answer": 1}))
                self.prompts.add(entries[-1].prompt)
            elif edit == "remove" and entries:
                self.prompts.discard(entries.pop(0).prompt)
            record.keep_quiz(DRAFTED.edited(entries=entries[::-1] if edit == "reverse" else entries))

    @rule(tab=tabs)
    def download(self, tab):
        self.files.append(class_file.text_of(self.teacher(tab).catch_up()))

    @rule(tab=tabs, pick=picks)
    def open_a_file(self, tab, pick):
        self.teacher(tab).add(class_file.read_record(self.files[pick % len(self.files)].encode(), "9a.json"))

    @rule(computer=computers, new_server=st.booleans())
    def restart(self, computer, new_server):
        self.teachers = {tab: each for tab, each in self.teachers.items() if tab[0] != computer}
        self.students = {who: each for who, each in self.students.items() if who[1] != computer}
        if new_server:
            shutil.rmtree(self.root / computer, ignore_errors=True)

    @rule(computer=computers)
    def fill_or_free_a_disk(self, computer):
        self.full ^= {self.root / computer}

    @rule(tab=tabs, delete=st.booleans())
    def use_the_other_class(self, tab, delete):
        store = self.teacher(tab)
        if self.spare.id in store.classes:
            store.open(store.classes[self.spare.id])
            if delete:
                store.forget()
                self.spare_deleted_at.add(tab[0])
                return
            try:
                with store.changing() as record:
                    record.name = f"9B at {next(self.ticks)}"
            except SaveError:
                assert tab[0] in self.spare_deleted_at

    def teardown(self):
        """Every kernel has stopped. What the disks and browsers hold is merged, with the stale files."""
        copies = []
        for computer in COMPUTERS:
            self.restart(computer, new_server=False)
            classes = self.kernel(computer).classes
            assert (self.spare.id in classes) == (computer not in self.spare_deleted_at)
            copies.append(classes[self.record.id].facts)
            for name in NAMES:
                assert standing(self.student(name, computer).work) == expected(self.tries[name, computer])
        stale = [class_file.read_record(each.encode(), "9a.json").facts for each in self.files]
        handed_in = {}
        for _, name, tries in self.pastes.values():
            handed_in[name] = handed_in.get(name, frozenset()) | tries
        wanted, texts = sorted((name, expected(tries)) for name, tries in handed_in.items()), set()
        for first, *others in permutations(copies):
            merged = ClassRecord(self.record.id, first.copy())
            for each in (*others[:1], *stale, *others, first):
                merged.facts.merge(each)
            assert sorted((work.name, standing(work)) for work in merged.students(SUMS.id)) == wanted
            assert sorted(each.prompt for each in merged.quizzes[DRAFTED.id].entries) == sorted(self.prompts)
            texts.add(class_file.text_of(merged))
        assert len(texts) == 1


def standing(work):
    return [(mark.status, mark.answer.tries) for mark in works.marks(work).values()]


def expected(tries):
    marks = []
    for at in (0, 1):
        rights = [right for _, question, right in sorted(tries) if question == at]
        if True in rights:
            marks.append(("first try" if rights[0] else "right", rights.index(True) + 1))
        else:
            marks.append(("wrong" if rights else "blank", len(rights)))
    return marks


def play(tmp_path, monkeypatch):
    full = fillable_disks(monkeypatch)
    runs = settings(
        max_examples=20, stateful_step_count=30, phases=[Phase.generate], report_multiple_bugs=False
    )
    run_state_machine_as_test(lambda: School(tmp_path, monkeypatch, full), settings=runs)


def test_nothing_acknowledged_is_lost_or_doubled_and_nothing_deleted_returns(tmp_path, monkeypatch):
    play(tmp_path, monkeypatch)


def test_the_same_play_fails_if_the_last_copy_wins(tmp_path, monkeypatch):
    def last_copy_wins(own, other):
        if other.last_time < own.last_time:
            return False
        rows = list(other.rows.items())
        own._empty()
        return own.take(rows)

    monkeypatch.setattr(facts.FactSet, "merge", last_copy_wins)
    with pytest.raises(AssertionError):
        play(tmp_path, monkeypatch)
