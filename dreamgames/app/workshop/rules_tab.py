"""Dream Date's rules: edit them, watch what changes, and keep them."""

from collections.abc import Callable
from functools import partial

import ipywidgets

from dreamgames.app.workshop import measures
from dreamgames.app.workshop.board_editor import BoardEditor
from dreamgames.app.workshop.drafts import IDEAS, RulesDraft
from dreamgames.app.workshop.gauge import Gauge
from dreamgames.app.workshop.history import History
from dreamgames.app.workshop.save_buttons import SaveButtons
from dreamgames.content.themes import Theme
from dreamgames.engine import rules_check, rules_file
from dreamgames.engine.rules import Rules, read_rules, rules_text
from dreamgames.engine.spinners import tick_chances
from dreamgames.games.dream_date.box import VARIANTS
from dreamgames.render.html import Markup
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import pause

_OWN = "Your own rules"


class RulesTab:
    def __init__(self, screen: Screen, theme: Theme, rules: Rules, play: Callable[[], None]) -> None:
        self._screen = screen
        self._showing = False
        self._measured: Rules | None = None
        self._telling = screen.task()
        self.history = History(screen, RulesDraft.of(rules), self.show)
        self.board = BoardEditor(screen, theme, self.history)
        self.files = SaveButtons(screen, "my-rules.toml", "dg.Rules.load", self.upload, rules_file.MAX_BYTES)

        self.ideas = kit.field(ipywidgets.Dropdown(options=[*IDEAS, _OWN], description="Start from"), "ideas")
        slider = ipywidgets.IntSlider(min=1, max=rules_check.MAX_HOURS, description="Hours until midnight")
        self.hours = kit.field(slider, "grow")
        self.spinners = [
            kit.field(ipywidgets.Text(description=f"{which} spinner", placeholder="1 2 3 4 5 clock"), "grow")
            for which in ("First", "Second")
        ]
        self.variants = {
            key: kit.field(
                ipywidgets.Dropdown(
                    options=[(way.name, value) for value, way in ways.items()], description=key.capitalize()
                ),
                "variant",
            )
            for key, ways in VARIANTS.items()
        }
        for key, box in self.variants.items():
            screen.observe(box, partial(self._vary, key))
        screen.observe(self.ideas, self._start_from)
        for index, control in enumerate((self.hours, *self.spinners)):
            screen.observe(control, partial(self._typed, f"control {index}"))
        self._status = kit.markup(css="status")

        counts = {count: str(count) for count in (2, 3, 4)}
        self.players = ButtonGroup(screen, "Players", counts, 4, lambda _: self._follow_fairness(), "players")
        self.length = Gauge(screen, "Length", 0)
        self.fairness = Gauge(screen, "Fairness", 0.25, kit.markup("Players", "soft"), self.players.widget)
        self.skill = Gauge(screen, "Skill", 0.5)

        upload = screen.upload_button("Upload", self.upload, accept=".toml,.txt", limit=rules_file.MAX_BYTES)
        tools = (
            self.history.undo_button,
            kit.styled(upload, "small"),
            *self.files.tools,
        )
        editors = kit.column(
            kit.row(self.ideas, *self.variants.values(), css="form"),
            kit.column(kit.row(*self.spinners, self.hours, css="form"), self._status, css="part"),
            self.board.controls,
            css="card grow editors",
        )
        toolbar = kit.row(screen.button("Play these rules", play, "primary"), *tools, css="choice")
        self.widget = kit.column(
            kit.row(
                kit.column(editors, toolbar, self.files.form, css="desk"), self.board.picture, css="bench"
            ),
            kit.row(self.length.widget, self.fairness.widget, self.skill.widget, css="gauges"),
        )
        self.show()

    @property
    def rules(self) -> Rules:
        return self.history.draft.rules

    def _typed(self, control: str, _: object) -> None:
        if not self._showing:
            typed = [spinner.value for spinner in self.spinners]
            self.history.edit(self.history.draft.typed(self.hours.value, typed), control)
            self._telling.start(self._tell)

    def _vary(self, key: str, value: str) -> None:
        if not self._showing:
            self.history.edit(self.history.draft.with_variant(key, value))

    async def _tell(self) -> None:
        await pause(1)
        reading = self.length.reading
        self._screen.announce(self.history.draft.problem or (reading.sentence if reading else ""))

    def _start_from(self, idea: str) -> None:
        if not self._showing and idea in IDEAS:
            self.history.edit(RulesDraft.of(IDEAS[idea]), "ideas")
            self._telling.start(self._tell)

    def upload(self, data: bytes, name: str) -> None:
        self.history.edit(RulesDraft.of(read_rules(data, name)))
        self._screen.notify(f"Opened {name}. Undo brings back the rules that you had.", "info")

    def show(self) -> None:
        draft = self.history.draft
        rules = draft.rules
        self._showing = True
        try:
            self.ideas.value = next((name for name, idea in IDEAS.items() if idea == rules), _OWN)
            self.hours.value = draft.hours
            for key, box in self.variants.items():
                box.value = getattr(rules, key)
            for spinner, typed in zip(self.spinners, draft.spinners, strict=True):
                spinner.value = typed
        finally:
            self._showing = False
        forward, back = tick_chances(rules.spinners)
        if draft.problem:
            status = Markup("<p><b>Not yet.</b> {} The board keeps what last worked.</p>").format(
                draft.problem
            )
        else:
            status = Markup(
                "<p>Type each spinner’s faces, and repeat one to make it likelier.<br>"
                "The clock gains an hour on {} of spins, and loses one on {}.</p>"
            ).format(forward, back or "none")
        self._status.value = status
        kit.set_class(self._status, "problem", bool(draft.problem))
        if rules != self._measured:
            self._measured = rules
            self.length.follow(partial(measures.length, rules))
            self.board.show()
            self.files.offer(rules_text(rules))
            self._follow_fairness()
            self.skill.follow(partial(measures.skill, rules))

    def _follow_fairness(self) -> None:
        self.fairness.follow(partial(measures.fairness, self.rules, self.players.value))
