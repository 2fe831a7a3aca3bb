"""All that the explorer remembers, and where it is kept. Answers are worked out again from the seed."""

import hashlib
from contextlib import suppress
from typing import Annotated, Any, Literal

import pydantic

from dreamgames.engine.rules import Rules, changes_in
from dreamgames.errors import SaveError
from dreamgames.lab.questions.question import MAX_NUMBER, GameQuestion
from dreamgames.storage.documents import Fields, Format
from dreamgames.storage.spreadsheet.writing import csv_text
from dreamgames.storage.store import Store
from dreamgames.widgets.bridge import Page, Rescue
from dreamgames.widgets.screen import Screen

PageName = Literal["starters", "question", "game"]
_FORMAT = Format("dreamgames-exploration", "the explorer’s work", 2**18)
_NO_DISK = "The explorer cannot save to disk, so only this browser keeps your questions."
_FILES_KEPT = 50
HEADINGS = ("Question", "Rules", "Your guess", "Simulation", "Exact")
_HOW_BACK = "It is a spreadsheet of your questions, guesses and answers."


def _rules_from(stored: Any) -> Any:
    return Rules().replace(**stored) if isinstance(stored, dict) else stored


def _question_from(stored: Any) -> Any:
    return stored if isinstance(stored, GameQuestion) else GameQuestion.from_fields(stored)


def _question_fields(question: GameQuestion) -> Fields:
    return question.fields()


StoredRules = Annotated[
    pydantic.InstanceOf[Rules], pydantic.BeforeValidator(_rules_from), pydantic.PlainSerializer(changes_in)
]
StoredQuestion = Annotated[
    GameQuestion, pydantic.BeforeValidator(_question_from), pydantic.PlainSerializer(_question_fields)
]


class Example(pydantic.BaseModel):
    """Which of the games where it `happened` is on the board, from 0, and how many actions have shown."""

    happened: bool
    index: int = pydantic.Field(default=0, ge=0)
    steps: int = pydantic.Field(default=0, ge=0)


class PastAnswer(pydantic.BaseModel):
    """A row of the table of questions so far, as it is read."""

    question: str
    rules: str
    guess: str
    simulated: str
    exact: str


class Exploration(pydantic.BaseModel):
    """`seed` is None until the question has been asked. `cell_rules` are what `explore` was given."""

    cell_rules: StoredRules
    rules: StoredRules
    question: StoredQuestion
    page: PageName = "starters"
    typed: str = ""
    guess: float | None = pydantic.Field(default=None, ge=0, le=MAX_NUMBER)
    seed: int | None = None
    example: Example | None = None
    python_open: bool = False
    large: bool = False
    past: list[PastAnswer] = []


class ExplorationStore:
    """A tab goes on with its own work. A new tab takes its cell's, from the browser or else from disk."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._offered: list[list[str]] = []
        self._store = Store(
            screen, "explorations", "explorer:", max_bytes=_FORMAT.max_bytes, no_disk=_NO_DISK
        )

    def found(self, page: Page) -> Exploration | None:
        """A `DreamGamesError` says why what is there cannot be read."""
        item, name = _item(page), "What the explorer had stored"
        text = page.stored_for_tab.get(f"explorer:{item}") or self._store.in_browser().get(item, "")
        data = text.encode(errors="replace")
        with suppress(SaveError):
            for old in self._store.ids_on_disk()[_FILES_KEPT:]:
                self._store.forget(old)
            # Strangers may share the app, whose one cell is the same for them all.
            if not data and not page.in_app:
                data = self._store.on_disk(item)
        return _FORMAT.checked(Exploration, _FORMAT.read(data, name), name) if data else None

    def keep(self, exploration: Exploration, page: Page) -> None:
        item, text = _item(page), _FORMAT.text(exploration.model_dump(mode="json"))
        self._screen.store(f"explorer:{item}", text, for_tab=True)
        self._store.keep(item, text)
        rows = [list(each.model_dump().values()) for each in exploration.past]
        if rows != self._offered:
            self._offered, key = rows, f"explorer-answers:{item}"
            # The mark makes Excel read it as UTF-8.
            self._screen.store(key, "\ufeff" + csv_text([HEADINGS, *rows]), for_tab=True)
            self._screen.offer_if_server_goes(Rescue("answers", key, _HOW_BACK, "explorer-answers.csv"))


def _item(page: Page) -> str:
    return hashlib.sha256(page.place.encode(errors="replace")).hexdigest()[:16]
