"""A draft's edits: undone one by one, and kept in the browser for after a reload."""

import hashlib
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from dreamgames.app.workshop.drafts import CardsDraft, RulesDraft
from dreamgames.widgets.bridge import Page
from dreamgames.widgets.screen import Screen

Draft = TypeVar("Draft", RulesDraft, CardsDraft)
STEPS = 200


class History(Generic[Draft]):
    """`show` is called whenever `draft` changes."""

    def __init__(self, screen: Screen, draft: Draft, show: Callable[[], None]) -> None:
        self.draft: Draft = draft
        self._screen, self._show = screen, show
        self._before: deque[Draft] = deque(maxlen=STEPS)
        self._control = ""
        self._touched = False
        # Workshops that were opened on different rules or cards keep their work apart.
        self._key = f"workshop:{hashlib.sha256(draft.stored().encode()).hexdigest()[:12]}"
        self.undo_button = screen.button("Undo", self.undo, "small repeat")
        self.undo_button.disabled = True
        screen.on_page(self._restore)

    def edit(self, draft: Draft, control: str = "") -> None:
        """A run of edits with one `control`, such as a drag or a typed word, is one step to undo."""
        if draft != self.draft:
            if not control or control != self._control:
                self._before.append(self.draft)
            self._become(draft, control)

    def undo(self) -> None:
        if self._before:
            self._become(self._before.pop(), "")
            self._screen.announce("Undone.")

    def _become(self, draft: Draft, control: str) -> None:
        self.draft, self._control, self._touched = draft, control, True
        self.undo_button.disabled = not self._before
        self._show()
        text = draft.stored()
        for for_tab in (True, False):
            self._screen.store(self._key, text, for_tab=for_tab)

    def _restore(self, page: Page) -> None:
        text = page.stored_for_tab.get(self._key) or page.stored.get(self._key)
        if text and not self._touched and (draft := self.draft.restored(text)):
            self.edit(draft)
