"""What a teacher has chosen or added outlasts reloads, restarts and a second tab."""

import random
import shutil
from pathlib import Path

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.records import class_file, class_setup, work
from dreamgames.classroom.records.class_data import result_code
from tests.classroom.teacher.teacher_user import Teacher
from tests.classroom.teacher.test_panel import SAMPLES, SPINS, chat, own_folder, students  # noqa: F401

HOLD = "Hold back this lesson’s answers"


def test_new_spinners_for_a_class_with_results_still_hold_the_answers_back():
    teacher = Teacher().press("Hand-ins").paste(work.code_of(students()[0])).press("Set up", HOLD)
    teacher.press("Show the reveal word").fill("Or choose your own word", "Mango")
    teacher.fill("Left spinner", "1 2 3 clocks").press("Use these")
    setup = class_setup.from_code(teacher.restarted().class_code())
    assert setup.rules.spinners[0] == (1, 2, 3, "clock")
    assert class_setup.opens(setup.locks[1], "mango")


def test_a_hold_switched_off_gives_a_code_that_lifts_it_and_keeps_the_word_at_hand():
    teacher = Teacher(3).press("Set up", HOLD, "Show the reveal word")
    teacher = teacher.fill("Or choose your own word", "Mango").press(HOLD).restarted(new_tab=True)
    assert class_setup.from_code(teacher.class_code()) == class_setup.ClassSetup(lifted=frozenset({3}))
    assert "Mango" in teacher.press("Show the reveal word").words()


@pytest.mark.parametrize("way", ["same tab", "new tab", "new browser", "new server"])
def test_the_class_that_was_open_comes_back_though_another_was_changed_later(way, home):
    teacher = Teacher().press("Set up").fill("Its name", "Monday").press("New class")
    teacher.fill("Its name", "Tuesday").fill("Lesson", 4).choose("Class", "Monday").press("Hand-ins")
    if way == "new server":
        shutil.rmtree(home)
    again = Teacher() if way == "new browser" else teacher.restarted(new_tab=way == "new tab")
    assert again.class_name == "Monday"
    assert (again.control("Lesson").value, again.pressed()) == (4, ["Hand-ins"])


def test_each_tab_and_each_notebook_keeps_its_own_class():
    one = Teacher(page={"place": "a"}).press("Set up").fill("Its name", "Monday")
    other_tab = one.restarted(new_tab=True).press("New class").fill("Its name", "Tuesday")
    other_notebook = Teacher(browser=one.browser, page={"place": "b"}).press("New class")
    names = [each.restarted().control("Its name").value for each in (one, other_tab, other_notebook)]
    assert names == ["Monday", "Tuesday", "My class"]
    other_tab.choose("Class", "Tuesday").press("Set up", "Delete this class", "Yes, delete")
    assert [name for name, _ in one.press("Set up").control("Class").options] == ["Monday", "My class"]


def test_in_the_app_the_class_follows_a_link_to_another_lessons_panel():
    first = Teacher(3, page={"in_app": True, "path": "3"})
    panel = Teacher(browser=first.browser, page={"in_app": True, "path": "panel"})
    panel.fill("Lesson", 5).press("Set up", "New class").fill("Its name", "Tuesday")
    again = first.restarted()
    assert (again.class_name, again.control("Lesson").value) == ("Tuesday", 3)


def test_answers_on_show_come_back_in_their_own_tab_and_in_no_other():
    teacher = Teacher(3).press("Projector", "Solutions", "Show answers")
    again = teacher.restarted()
    assert again.pressed() == ["Projector", "Plan", "Solutions", "Show answers"]
    assert again.screen.large and "Answer:" in again.words()
    elsewhere = teacher.restarted(new_tab=True)
    assert elsewhere.pressed() == ["Projector", "Plan", "Solutions"]
    assert "Answer:" not in elsewhere.state


def test_the_route_comes_back_on_its_slide_and_begins_again_for_another_lesson():
    teacher = Teacher(3).press("Ten-minute route", "5. Work it out", "Show step 2", "My notes")
    again = teacher.restarted()
    assert (again.words(), again.pressed()) == (teacher.words(), teacher.pressed())
    assert teacher.restarted(new_tab=True).pressed() == ["Ten-minute route", "5. Work it out"]
    assert again.fill("Lesson", 4).pressed() == ["Ten-minute route", "1. Story"]


def test_hands_and_guesses_from_two_tabs_all_count():
    one = Teacher().press("Ten-minute route", "2. Hands up").fill("Space 4", 1)
    one.restarted(new_tab=True).fill("Space 6", 5).fill("Guesses called out", "10%").press("Add the guess")
    one.fill("Space 4", 2).fill("Guesses called out", "20%").press("Add the guess")
    assert "10% 20%" in one.words()
    assert (one.control("Space 4").value, one.control("Space 6").value) == (2, 5)


@pytest.mark.parametrize(("page", "code_of"), [("Class data", result_code), ("Hand-ins", work.code_of)])
def test_taking_back_leaves_what_another_tab_added(page, code_of):
    first, *others = map(code_of, students())
    one = Teacher().press(page).paste(first)
    one.restarted(new_tab=True).paste(chat(*others))
    one.press("Take that back")
    assert "2 predictions and 72 spins" in one.restarted().press("Class data").words()
    assert f"{2 * (page == 'Hand-ins')} hand-ins" in one.press("Hand-ins").words()


def test_taking_back_a_later_copy_brings_back_the_earlier():
    early = work.Work.begin(lessons.build(1), "Simulated 1")
    late = early.copy()
    late.give(late.question("1"), "4")
    teacher = Teacher().press("Hand-ins").paste(work.code_of(early)).paste(work.code_of(late))
    assert "Simulated 1 0 of 7" in teacher.press("Take that back", "Show names and answers").words()


def test_one_hand_in_is_removed_with_its_play_and_clearing_takes_only_this_lessons():
    teacher = Teacher().press("Hand-ins").paste(chat(*map(work.code_of, [*students(), students(3)[0]])))
    assert "Choose whose" in teacher.press("Show names", "Remove this hand-in", "Yes, delete").error
    teacher.choose("Hand-in to remove", "Simulated 2").press("Remove this hand-in", "Yes, delete")
    teacher = teacher.restarted()
    assert "Simulated 3" not in teacher.state
    assert "Simulated 3" in teacher.press("Show names").words() and "Simulated 2" not in teacher.state
    assert "2 predictions and 72 spins" in teacher.press("Class data").words()
    assert "0 hand-ins" in teacher.press("Clear this lesson’s data", "Yes, delete", "Hand-ins").words()
    assert "1 hand-in" in teacher.fill("Lesson", 3).words()


@pytest.mark.parametrize("code_of", [result_code, work.code_of])
def test_a_broken_code_shows_its_line_which_is_not_stored_and_goes_when_it_is_sent_again(code_of, home):
    mine, other, _ = map(code_of, students())
    teacher = Teacher().press("Hand-ins").paste(chat(mine[:60], other[:70]))
    assert "2 rows skipped" in teacher.words() and "09:10 From Robin" in teacher.words()
    kept = [*teacher.browser.stored.values(), *teacher.browser.tab.values()]
    assert "Robin" not in str([*kept, *map(Path.read_bytes, home.rglob("*.*"))])
    assert "Robin" not in teacher.press("Print").state
    teacher = teacher.restarted().press("Hand-ins").paste(mine)
    assert "1 row skipped" in teacher.words()
    assert "1 row skipped" in teacher.paste(chat(mine[:60], other[:70], mine)).words()
    assert "row skipped" not in teacher.press("Clear the skipped list").restarted().words()


def test_a_reaction_or_a_quoted_reply_is_no_broken_answers_code():
    code = work.code_of(students()[0])
    log = (
        f'00:04:10\tAva R:\t{code}\n00:04:15\tMs Oak:\tReacted to "{code[:20]}..." with 👍\n'
        f'00:04:20\tMs Oak:\tReplying to "{code[:20]}..."\n\nThanks'
    )
    words = Teacher().press("Hand-ins").paste(log).words()
    assert "1 hand-in" in words and "skipped" not in words


def test_text_with_no_code_gets_advice_about_answers_under_hand_ins():
    words = Teacher().press("Hand-ins").paste("I have finished, Miss").words()
    assert "no answers code" in words and "spin" not in words


def test_the_receipt_names_a_lessons_own_kind_of_play():
    teacher = Teacher(5).press("Class data").paste(result_code(students(5)[0]))
    assert "Added 8 games and 1 prediction." in teacher.words()


def test_the_receipt_says_how_a_sheet_was_read_and_dice_can_be_read_as_the_game():
    teacher = Teacher().press("Class data").upload("Upload files", "a.csv", SPINS).press("Add 3 spins")
    assert "a.csv: Added 3 spins. 1 skipped. Read as" in teacher.words()
    teacher.paste("die 1,die 2\n6,2\n3,4\n6,6\n1,5\n")
    assert "and 3 spins" in teacher.words()
    assert "and 7 spins" in teacher.press("Read 6 as the clock", "Add 4 spins").words()
    teacher.paste("left,right\n6,2\nclock,4\n1,1\n")
    assert "Add 2 spins" in [each.description for each in teacher.buttons()]
    assert "and 10 spins" in teacher.press("Read 6 as the clock", "Add 3 spins").words()
    assert "and 7 spins" in teacher.press("Take that back").words()


def test_the_class_file_is_at_hand_in_any_browser_if_the_server_goes():
    teacher = Teacher().press("Hand-ins").paste(work.code_of(students()[0]))
    for each in (teacher, Teacher()):
        assert len(class_file.read_record(each.rescued()["class file"].encode(), "a").works(1)) == 1


def test_a_class_left_by_the_first_release_opens_and_is_made_private(home):
    (home / "classes").mkdir()
    file = Path(shutil.copy(SAMPLES / "teacher-class-v1.json", home / "classes/cc4a9b4f6e.json"))
    file.chmod(0o644)
    words = Teacher().press("Hand-ins").words()
    assert "2 hand-ins" in words and "another kind of code" not in words
    assert file.with_suffix(".sqlite").stat().st_mode & 0o077 == 0


def test_the_sample_view_opens_and_a_damaged_one_is_passed_over(home):
    (home / "teacher").mkdir()
    file = Path(shutil.copy(SAMPLES / "teacher-view-v1.json", home / "teacher/last.json"))
    teacher = Teacher()
    assert (teacher.control("Lesson").value, teacher.pressed()) == (3, ["Hand-ins"])
    file.write_text("{")
    assert Teacher().pressed() == ["Plan", "Aims and timings"]


@pytest.mark.parametrize("seed", range(2))
def test_whatever_two_tabs_do_each_comes_back_as_it_was_and_no_hand_in_is_lost(seed):
    luck, unsent = random.Random(seed), students(1, 12)
    first = Teacher().press("Set up").fill("Its name", "A").press("New class").fill("Its name", "B")
    tabs, handed_in = [first, first.restarted(new_tab=True)], {"A": set(), "B": set()}
    for _ in range(24):
        at = luck.randrange(2)
        teacher = tabs[at]
        match luck.choice(["class", "lesson", "switch", "paste", "paste and take back"]):
            case "class":
                teacher.press("Set up").choose("Class", luck.choice("AB"))
            case "lesson":
                teacher.fill("Lesson", luck.choice([1, 3]))
            case "switch":
                teacher.press(*luck.choice([("Set up", HOLD), ("Plan", "Show answers"), ("Projector",)]))
            case action if unsent:
                student = unsent.pop()
                teacher.press("Hand-ins").paste(work.code_of(student))
                if action == "paste":
                    handed_in[teacher.class_name].add(student.id)
                else:
                    teacher.press("Take that back")
        seen = teacher.open_page().class_name, teacher.control("Lesson").value, teacher.pressed()
        again = teacher.restarted()
        assert (again.class_name, again.control("Lesson").value, again.pressed()) == seen
        tabs[at] = luck.choice([teacher, again])
    kept = dg.teacher()._teacher.store.classes.values()
    assert {each.name: {one.id for one in each.works(1)} for each in kept} == handed_in
