"""What a class's room keeps in the class's record, so that it outlasts a kernel and a server."""

from typing import Annotated, Any, Literal

from pydantic import Field, FiniteFloat

from dreamgames.classroom.records.class_facts import StoredSetId
from dreamgames.storage.facts import Fact, Time

ROOM = "room"
MAX_MINUTES = 600
TaskKind = Literal["", "lesson", "quiz", "test", "practice"]
_Minutes = Annotated[int, Field(ge=0, le=MAX_MINUTES)]
_Place = Annotated[int, Field(ge=0)]


class RoomLink(Fact, kind="room link", slot=()):
    """`opened` is 0 while the room is closed. `address` is where it listens on the local network."""

    code: Annotated[str, Field(pattern=r"^[0-9a-z]{4}(-[0-9a-z]{4}){2}$")]
    opened: Time = 0
    address: Annotated[str, Field(max_length=15)] = ""


class RoomTask(Fact, kind="room task", slot=()):
    """What the class is set. Nobody passes the step `furthest`. Practice on set 0 covers every lesson."""

    task: TaskKind = ""
    set_id: StoredSetId | Literal[0] = 0
    paused: bool = False
    furthest: _Place | None = None


class SignedIn(Fact, kind="signed in", slot=("student",)):
    """A student has one device at a time, and none once they have signed out.

    `is_told_code` if their code was made as they came in. A typed name never earns a code that is on a slip.
    """

    student: str
    device: str = ""
    is_told_code: bool = False


class RoomClock(Fact, kind="room clock", slot=()):
    """The seconds that tests have run. It stands still during a pause, and while no kernel has the room."""

    seconds: FiniteFloat = 0


class TimeLimit(Fact, kind="time limit", slot=("set_id", "student")):
    """A test's minutes, where 0 is no limit. With a `student`, it is their extra time."""

    set_id: StoredSetId
    student: str = ""
    minutes: _Minutes = 0


class DeskKept(Fact, kind="desk", slot=()):
    """Kept with a student's work: what each stage of the play remembers, and their time in a test.

    `started` is by the room's clock.
    """

    play: dict[str, dict[str, Any]] = Field(default_factory=dict)
    started: FiniteFloat | None = None
    handed_in: bool = False
