"""Every screen in turn, with long names and a full table. This runs in the notebook's kernel.

Each tour leads a panel from screen to screen, and yields what the page must have in view on each.
"""

import json
import traceback
from functools import partial

import ipywidgets

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.records import samples, work
from dreamgames.classroom.records.class_data import result_code
from dreamgames.widgets import tasks
from tests.app.at_the_table import AtTheTable
from tests.browser.fit import LONG_NAMES
from tests.classroom.quizzes.quiz_users import QuizStudent, QuizTeacher
from tests.classroom.student import Student
from tests.driver import User
from tests.play import act, hand_in_all, played

MAIN = ".dg-next:enabled, .dg-primary:enabled"
HEADING = "h2, h3"
TURN = (".dg-prompt", ".dg-next:enabled")
# These go below the fold on a phone.
WIDE_ONLY = (".dg-chart", ".dg-hand:last-child", ".dg-log li")
# On a phone, the sheet comes after the cards that it is about.
LAST_LINE = ".dg-line:last-child"


def lobby():
    user = AtTheTable(players=LONG_NAMES[:4])
    yield user, "Dream Date's lobby", HEADING, MAIN
    yield user.press("Looks of player 3"), "the dressing room", HEADING, MAIN
    yield user.press("Done", "How to play"), "the guide", HEADING, MAIN
    user = AtTheTable("heartthrob", players=LONG_NAMES).press("Lobby")
    yield user, "Heartthrob's lobby", HEADING, MAIN


def dream_date():
    game = dg.DreamDate(LONG_NAMES[:4], seed=3)
    while game.state.hour < 10 or game.phase != "spin":
        game.move("clockwise") if game.phase == "move" else game.spin()
    user = AtTheTable(game)
    yield user, "Dream Date", *TURN, *WIDE_ONLY[1:]
    user.press("Statistics")
    yield user.press("Save"), "saving", HEADING, MAIN
    user.press("Back", "Coach", "Options", "We spin real spinners", "Options")
    yield user, "the coach and real spinners", *TURN, *WIDE_ONLY
    game.spin(1, 2)
    yield user, "a choice of ways", *TURN, *WIDE_ONLY
    user.press("Coach")
    played(game)
    yield user, "midnight", ".dg-verdict", MAIN
    yield user.press("Show: Replay"), "the replay", ".noUi-handle", ".dg-chart"
    yield user.press("Show: Statistics"), "the statistics", ".dg-chart", MAIN
    game = dg.daily("2027-01-15")
    while len(game.view(game.turn).options) < 6:
        game.move(game.view(game.turn).options[0]) if game.phase == "move" else game.spin()
    user = AtTheTable(game)
    yield user, "six moves to pick from", *TURN, ".dg-way:last-child"
    while game.phase != "over":
        game.move(game.view(game.turn).options[0]) if game.phase == "move" else game.spin()
    yield user, "the end of today's date", ".dg-verdict", ".dg-share", MAIN
    yield user.press("Show: Best play"), "best play", ".dg-boards img", MAIN


def heartthrob():
    game = dg.Heartthrob(LONG_NAMES, seed=3)
    user = AtTheTable(game)
    for number in (1, 2, 3):
        yield user, f"Heartthrob, round {number}", *TURN, ".dg-chart"
        if user.buttons("Deal the rest"):
            user.press("Deal the rest")
        yield press_on(user), f"a sheet in round {number}", ".dg-prompt", LAST_LINE
        hand_in_all(game)
        user.press("Reveal")
        yield user, f"a reveal in round {number}", *TURN, ".dg-chart"
        while game.phase == "reveal":
            act(game, None)
    yield user, "Heartthrob's end", ".dg-prompt", MAIN
    user.session.open(played(dg.Heartthrob(LONG_NAMES[:4], seed=3), 25))
    yield user, "a reveal for four", *TURN, ".dg-chart"
    played(user.game)
    yield user, "the end for four", ".dg-prompt", MAIN


def rooms():
    for game, players in (("dream-date", LONG_NAMES[:4]), ("heartthrob", LONG_NAMES), ("class", None)):
        host = dg.host(game, players=players) if players else dg.host(game)
        yield User(host._screen), f"the door to {game}", ".dg-door code"
        host.close()


def course():
    for number in lessons.TITLES:
        student, name = Student(number), f"lesson {number}"
        yield student, f"{name}, the welcome", HEADING, MAIN
        yield student.start(LONG_NAMES[2]), f"{name}, the hook", HEADING, ".dg-onward"
        yield student.press("Predict"), f"{name}, the prediction", ".dg-ask", MAIN
        yield student.predict().press("Play"), f"{name}, the activity", HEADING, f"{MAIN}, .dg-face"
        yield student.play(), f"{name}, played", HEADING, ".dg-onward"
        yield student.press("Simulate").press("Simulate 1"), f"{name}, the simulation", HEADING, MAIN
        # The way on comes after the step, so as not to cover it.
        yield student.press("Work it out"), f"{name}, the working", ".dg-worked h3"
        yield student.press("Questions"), f"{name}, a question", ".dg-ask", MAIN
        yield student.press("Chart"), f"{name}, the chart", HEADING


def teaching():
    teacher = QuizTeacher(2)
    students = samples.sample_class(lessons.build(2), len(LONG_NAMES), seed=5)
    for student, name in zip(students, LONG_NAMES, strict=True):
        student.name = name
    for page in ("Plan", "Set up", "Print", "Ten-minute route", "Class data", "Room", "Hand-ins"):
        teacher.press(page)
        if page == "Class data":
            teacher.paste("\n".join(map(result_code, students)))
        if page == "Hand-ins":
            teacher.paste("\n".join(map(work.code_of, students))).press("Show names and answers")
        yield teacher, f"the teacher's {page}", ".dg-on"
    teacher.press("Students").fill("Type or paste names", "\n".join(LONG_NAMES[1:])).press("Read these names")
    yield teacher, "a class list as it was read", ".dg-on"
    teacher.press(f"Add {len(LONG_NAMES) - 1} students", "Marks", "Show names and marks")
    for page in ("Marks", "Skills", "Paper marks", "Send back"):
        yield teacher.press(page), f"the gradebook's {page}", ".dg-on"
    yield teacher.open_file(), "a quiz", ".dg-on"
    yield teacher.press("Write a question"), "writing a question", "textarea"
    yield teacher.press("Try it as a student"), "trying a quiz", ".dg-on"
    for page in ("Give it out", "Print", "Room"):
        yield teacher.press(page), f"a quiz's {page}", ".dg-on"
    student = QuizStudent()
    yield student, "a quiz's door", HEADING, MAIN
    student.paste(teacher.quiz_code()).start(LONG_NAMES[2])
    yield student, "a quiz's question", ".dg-ask", MAIN


def tools():
    user = User(dg.explore().screen)
    yield user, "the explorer", HEADING, ".dg-starter"
    yield user.press("Do I get"), "the explorer's question", HEADING, MAIN
    yield user.press("I have no idea"), "the explorer's answer", HEADING
    user = User(dg.workshop().screen)
    yield user, "the workshop", HEADING, ".dg-chart"
    yield user.press("Workshop: Heartthrob"), "the workshop's cards", HEADING


def press_on(user):
    return user.press(next(each.description for each in user.buttons() if "dg-next" in each._dom_classes))


def guide(*tours):
    """A widget that shows one screen after another, at each press of its own unseen button."""
    # As with no kernel, a press has its whole effect at once. The page is a real one.
    tasks._running_loop = lambda: None
    User.open_page = lambda self, *_, **__: self
    stops = (stop for tour in tours for stop in globals()[tour]())
    open_box = partial(ipywidgets.VBox, layout={"overflow": "visible"})
    onward, told, stage = ipywidgets.Button(), ipywidgets.Label(), open_box()
    for each, name in ((onward, "tour-onward"), (told, "tour-told")):
        each.add_class(name).layout.display = "none"

    def move_on(_):
        try:
            user, name, *in_view = next(stops)
        except StopIteration:
            told.value = "{}"
        except Exception:
            told.value = json.dumps({"name": "the tour", "error": traceback.format_exc()})
        else:
            stage.children = [user.screen.root.add_class(f"tour-{id(user.screen)}")]
            wanted = [each for each in in_view if each not in (*WIDE_ONLY, LAST_LINE)]
            wide = [each for each in in_view if each not in wanted]
            stop = {"name": name, "panel": id(user.screen), "in_view": wanted, "wide": wide}
            told.value = json.dumps(stop | {"error": user.error})

    onward.on_click(move_on)
    return open_box([onward, told, stage])
