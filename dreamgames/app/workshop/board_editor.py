"""The board's picture, and the controls that change one space of it at a time."""

from collections.abc import Callable
from functools import partial

import ipywidgets

from dreamgames.app.workshop.drafts import RulesDraft, index_of
from dreamgames.app.workshop.history import History
from dreamgames.content import board
from dreamgames.content.themes import Theme
from dreamgames.engine.board import HOUSE, START, Position, all_positions, kind_at
from dreamgames.engine.rules import CLASSIC, Rules
from dreamgames.errors import RulesError
from dreamgames.render import svg
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import pause
from dreamgames.wording import counted, listed

# No kind can be called this, as kinds have no spaces at their ends.
_NEW = " new"
_FIXED = {START: "Start", HOUSE: "House"}


def _label(rules: Rules, position: Position) -> str:
    path = "Locket" if position.path == "locket" else "Path"
    return _FIXED.get(position) or f"{path} {position.space}: {kind_at(rules, position) or 'plain'}"


def _description(rules: Rules) -> str:
    return (
        f"The board. The locket has {counted(len(rules.locket), 'space')}, "
        f"with {listed(rules.gifts) or 'no gifts'}. "
        f"The outer path has {counted(len(rules.ring), 'space')}, with {listed(rules.dates) or 'no cards'}."
    )


class BoardEditor:
    """`picture` has a button over each space for the pointer. The keyboard has the list in `controls`."""

    def __init__(self, screen: Screen, theme: Theme, history: History[RulesDraft]) -> None:
        self._screen, self._theme, self._history = screen, theme, history
        self.at = Position("ring", min(2, len(history.draft.rules.ring) - 1))
        self._showing = False
        self._drawn: Rules | None = None
        self._task = screen.task()
        self._image = kit.markup()
        self._spots: list[kit.Widget] = []
        self.picture = kit.column(self._image, css="plan")

        self.space = kit.field(ipywidgets.Dropdown(description="Space (or click it on the board)"), "grow")
        self.kind = kit.field(ipywidgets.Dropdown(description="What lies there"), "grow")
        screen.observe(self.space, self._by_hand(lambda at: self.select(Position(*at))))
        screen.observe(self.kind, self._by_hand(self._choose_kind))
        self.name = kit.field(ipywidgets.Text(description="Its name", placeholder="bowling"), "grow")
        screen.on_enter(self.name, self._name_kind)
        put = screen.button("Put it there", self._name_kind, "primary")
        self._naming = kit.row(self.name, put, css="form hidden")
        self._back = screen.button("Move back", partial(self.swap, -1), "small repeat")
        self._on = screen.button("Move on", partial(self.swap, 1), "small repeat")
        self._remove = screen.button("Remove", self.remove, "small repeat", name="Remove this space")
        add = screen.button("Add a space", self.add, "small repeat")
        self.controls = kit.column(
            kit.row(self.space, self.kind, css="form"),
            self._naming,
            kit.row(self._back, self._on, add, self._remove, css="choice"),
            css="part",
        )

    def _by_hand(self, callback: Callable[[kit.Widget], None]) -> Callable[[kit.Widget], None]:
        return lambda value: None if self._showing else callback(value)

    def select(self, position: Position) -> None:
        self.at = position
        self.show()

    def _click(self, index: int) -> None:
        if index < len(positions := all_positions(self._history.draft.rules)):
            self.select(positions[index])

    def _choose_kind(self, kind: str) -> None:
        kit.show(self._naming, kind == _NEW)
        if kind != _NEW:
            try:
                self.put(kind)
            finally:
                self.show()

    def _name_kind(self) -> None:
        if not self.name.value.strip():
            raise RulesError("Type a name first, such as bowling.")
        self.put(self.name.value)
        self.name.value = ""
        self.show()
        self._screen.focus(self.kind)

    def _spaces(self) -> tuple[list[str], int]:
        return self._history.draft.spaces(self.at.path), index_of(self.at)

    def _commit(self, spaces: list[str], step: int = 0) -> None:
        draft = self._history.draft.with_path(self.at.path, spaces)
        self.at = Position(self.at.path, self.at.space + step)
        self._screen.clear_notice()
        self._history.edit(draft)
        self.show()
        self._screen.announce(_label(draft.rules, self.at))

    def put(self, kind: str) -> None:
        spaces, index = self._spaces()
        spaces[index] = kind
        self._commit(spaces)

    def swap(self, step: int) -> None:
        spaces, index = self._spaces()
        spaces[index], spaces[index + step] = spaces[index + step], spaces[index]
        self._commit(spaces, step)

    def add(self) -> None:
        spaces, index = self._spaces()
        spaces.insert(index + 1, "")
        self._commit(spaces, 1)

    def remove(self) -> None:
        spaces, index = self._spaces()
        del spaces[index]
        self._commit(spaces, -(index == len(spaces)))

    def show(self) -> None:
        rules = self._history.draft.rules
        positions = all_positions(rules)
        last = max(position for position in positions if position.path == self.at.path)
        at = self.at = min(self.at, last)
        in_locket = at.path == "locket"
        ours, usual, others = (
            (rules.gifts, CLASSIC.gifts, rules.dates)
            if in_locket
            else (rules.dates, CLASSIC.dates, rules.gifts)
        )
        kinds = [kind for kind in dict.fromkeys((*ours, *usual)) if kind not in others]
        new = f"A new {'gift' if in_locket else self._theme.date}…"
        self._showing = True
        try:
            self.space.options = [(_label(rules, position), position) for position in positions]
            self.space.value = at
            self.kind.options = [("Nothing", ""), *((kind.capitalize(), kind) for kind in kinds), (new, _NEW)]
            self.kind.value = kind_at(rules, at) or ""
        finally:
            self._showing = False
        kit.show(self._naming, False)
        self.kind.disabled = self._remove.disabled = at in _FIXED
        self._back.disabled = at.space <= 1
        self._on.disabled = at in _FIXED or at == last
        if rules == self._drawn:
            self._ring_the_choice(positions)
        else:
            self._task.start(self._draw)

    async def _draw(self) -> None:
        await pause(0.02)
        rules = self._history.draft.rules
        positions = all_positions(rules)
        picture = svg.document(board.WIDTH, board.HEIGHT, board.scene_art(rules, self._theme, (), 0))
        self._image.value = svg.image(picture, _description(rules))
        self._place_spots(rules, positions)
        self._ring_the_choice(positions)
        self._drawn = rules

    def _ring_the_choice(self, positions: list[Position]) -> None:
        for spot, position in zip(self._spots, positions, strict=False):
            kit.set_class(spot, "chosen", position == self.at)

    def _place_spots(self, rules: Rules, positions: list[Position]) -> None:
        for index in range(len(self._spots), len(positions)):
            self._spots.append(self._screen.button("", partial(self._click, index), "spot repeat named"))
            self._spots[-1].tabbable = False
        places = board.layout(rules)
        boxes = [*(stop.box for stop in places.locket), *places.ring]
        for spot, position, box in zip(self._spots, positions, boxes, strict=False):
            spot.tooltip = _label(rules, position)
            with spot.layout.hold_sync():
                spot.layout.left = f"{(box.x - box.half_width) / board.WIDTH:.2%}"
                spot.layout.top = f"{(box.y - box.half_height) / board.HEIGHT:.2%}"
                spot.layout.width = f"{2 * box.half_width / board.WIDTH:.2%}"
                spot.layout.height = f"{2 * box.half_height / board.HEIGHT:.2%}"
            kit.set_class(spot, "round", box.corner >= box.half_width)
        self.picture.children = (self._image, *self._spots[: len(positions)])
