"""The explorer's three pages: the questions to start from, the question, and one of its games."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, Any

import ipywidgets

from dreamgames.app.explorer.answer_card import EXAMPLES, AnswerCard
from dreamgames.app.explorer.answer_so_far import Findings
from dreamgames.app.explorer.exploration import (
    HEADINGS,
    Example,
    Exploration,
    ExplorationStore,
    PageName,
    PastAnswer,
)
from dreamgames.app.workshop.drafts import IDEAS
from dreamgames.classroom.teacher import question_menus
from dreamgames.engine import rules_file
from dreamgames.engine.rules import Rules, checked_rules, read_rules
from dreamgames.errors import DreamGamesError
from dreamgames.games.styles import GAME_STYLES
from dreamgames.lab.questions.measures import Measure
from dreamgames.lab.questions.question import Clause, Condition, GameQuestion
from dreamgames.lab.questions.starters import starters
from dreamgames.render.html import tag
from dreamgames.render.tables import Table
from dreamgames.storage.files import packaged
from dreamgames.widgets import kit
from dreamgames.widgets.bridge import Page
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import in_background

if TYPE_CHECKING:
    from dreamgames.app.explorer.rerun import RerunPanel

_WINNING = GameQuestion(event=Clause(conditions=(Condition(measure=Measure(name="wins", place=1)),)))
_INVITATION = "Ask Dream Date anything. Make a guess, see thousands of games played, then watch one of them."
_OWN_RULES = "Your own rules"
_PAST_KEPT = 30


def _rules_name(rules: Rules) -> str:
    return next((name for name, idea in IDEAS.items() if idea == rules), _OWN_RULES)


class Explorer:
    """`work` is all that it shows and remembers."""

    def __init__(self, rules: Rules) -> None:
        own_css = packaged("dreamgames.app.explorer", "explorer.css")
        self.screen = screen = Screen(GAME_STYLES + question_menus.STYLES + own_css)
        kit.styled(screen.root, "explorer")
        self.work = Exploration(cell_rules=rules, rules=rules, question=_WINNING)
        self.rerun: RerunPanel | None = None
        self._store, self._has_met_page = ExplorationStore(screen), False
        self._fetching, self._worker = screen.task(), ThreadPoolExecutor(1, "dreamgames-explorer-game")
        self._pages: dict[PageName, kit.Widget] = {
            "starters": self._starters_page(),
            "question": self._question_page(),
            "game": self._game_page(),
        }
        self._to_starters = screen.button("More questions", partial(self._turn_to, "starters"), "small")
        self._projector = screen.switch("Projector", self._set_large, "projector")
        title = kit.markup(tag("h2", "Explorer"), "grow")
        self._masthead = kit.row(title, self._to_starters, self._projector)
        screen.show(kit.column(self._masthead, *self._pages.values(), css="fold"))
        self._show_work()
        screen.on_page(self._come_back)
        screen.invite_focus()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        shown = self.screen.root._repr_mimebundle_(**options)
        return {**shown, "text/plain": "dreamgames: run this cell for the explorer"}

    def _starters_page(self) -> kit.Widget:
        self._starters, self._past = kit.row(css="starters"), kit.markup()
        self._starters_rules: Rules | None = None
        self._build = self.screen.button("", partial(self._turn_to, "question"), "primary next")
        top = kit.row(kit.markup(tag("p", _INVITATION), "invitation"), self._build, css="spread")
        return kit.column(top, self._starters, self._past)

    def _question_page(self) -> kit.Widget:
        screen, work = self.screen, self.work
        self._sentence = kit.markup(css="sentence")
        self.card = AnswerCard(screen, work, changed=self._keep, answered=self._answered, watch=self._watch)
        self._menus = question_menus.QuestionMenus(screen, work.question, work.rules, self._set_question)
        self._rule_sets = dict(IDEAS)
        self._rules_menu = kit.field(ipywidgets.Dropdown(description="Rules"), "grow")
        self._setting_rules_menu = False
        screen.observe(self._rules_menu, self._choose_rules)
        upload = screen.upload_button(
            "Open a rules file",
            lambda data, name: self._set_rules(read_rules(data, name)),
            accept=".toml,.txt",
            limit=rules_file.MAX_BYTES,
        )
        rules = kit.row(self._rules_menu, kit.styled(upload, "small"), css="rules")
        builder = kit.column(
            kit.markup(tag("h3", "Change the question")), self._menus.widget, rules, css="card builder"
        )
        return kit.column(self._sentence, kit.row(self.card.widget, builder, css="bench"))

    def _game_page(self) -> kit.Widget:
        self._caption, self._board = kit.markup(css="caption"), kit.column()
        self._another = self.screen.button("Another one", self._watch_another, "small")
        back = self.screen.button("Back to the answer", partial(self._turn_to, "question"), "small")
        return kit.column(kit.row(self._caption, self._another, back), self._board, css="rerun")

    # Following `work`

    def _show_work(self) -> None:
        work = self.work
        for rules in (work.cell_rules, work.rules):
            self._rule_sets[_rules_name(rules)] = rules
        self._setting_rules_menu = True
        self._rules_menu.options = tuple(self._rule_sets)
        self._rules_menu.value = _rules_name(work.rules)
        self._setting_rules_menu = False
        self._menus.show(work.question, work.rules)
        work.question = self._menus.question
        self.screen.set_large(work.large)
        self._projector.on = work.large
        self._show_page()
        self._show_question()

    def _show_question(self) -> None:
        question = self.work.question
        self._sentence.value = tag("h3", question.sentence(self.work.rules)) + tag(
            "p", question.small_print(self.work.rules)
        )
        self.card.show()

    def _show_page(self) -> None:
        page = self.work.page
        for name, widget in self._pages.items():
            kit.show(widget, name == page)
        kit.show(self._masthead, page != "game")
        kit.show(self._to_starters, page == "question")
        if page == "starters":
            self._show_starters()
        if page != "game":
            self._fetching.cancel()
            if self.rerun:
                self.rerun.close()

    def _show_starters(self) -> None:
        work = self.work
        self._build.description = (
            "Build my own question"
            if work.question == _WINNING and work.seed is None
            else "Back to my question"
        )
        if self._starters_rules != work.rules:
            self._starters_rules, old = work.rules, self._starters.children
            self._starters.children = [
                self.screen.button(title, partial(self._start_from, question), "starter")
                for title, question in starters(work.rules).items()
            ]
            kit.discard(*old)
        rows = [list(each.model_dump().values()) for each in reversed(work.past)]
        table = Table(list(HEADINGS), rows)
        title = "Your questions so far"
        self._past.value = tag("h3", title) + kit.table(table, title) if rows else ""

    # What the user does

    def _turn_to(self, page: PageName) -> None:
        self.work.page = page
        self._show_page()
        self._keep()
        self.screen.scroll_into_view()
        if page == "question":
            self.screen.announce(self.work.question.sentence(self.work.rules))
            if self.work.seed is None:
                self.screen.focus(self.card.guess_box)

    def _start_from(self, question: GameQuestion) -> None:
        self._menus.show(question, self.work.rules)
        self._begin(question)
        self._turn_to("question")

    def _begin(self, question: GameQuestion) -> None:
        work = self.work
        work.question, work.typed, work.guess, work.seed, work.example = question, "", None, None, None
        self._show_question()
        self._keep()

    def _set_question(self, question: GameQuestion) -> None:
        self._begin(question)
        self.screen.announce(question.sentence(self.work.rules))

    def _choose_rules(self, name: str) -> None:
        if not self._setting_rules_menu:
            self._set_rules(self._rule_sets[name])

    def _set_rules(self, rules: Rules) -> None:
        work = self.work
        if rules == work.rules:
            return
        misfit = work.question.misfit(rules)
        work.rules, work.seed = rules, None
        self._show_work()
        self._set_question(work.question)
        if misfit:
            self.screen.notify(f"{misfit} The question has been changed to fit: read it again.", "info")

    def _set_large(self, large: bool) -> None:
        self.work.large = large
        self.screen.set_large(large)
        self._keep()

    def _answered(self, findings: Findings) -> None:
        work = self.work
        row = PastAnswer(
            question=findings.question.sentence(findings.rules),
            rules=_rules_name(findings.rules),
            guess=findings.guess_row.words,
            simulated=findings.latest_row.words,
            exact=findings.exact_row.words,
        )
        others = [each for each in work.past if (each.question, each.rules) != (row.question, row.rules)]
        work.past = [*others, row][-_PAST_KEPT:]
        self._keep()
        if work.page == "starters":
            self._show_starters()
        elif work.page == "game" and not self._fetching.running and not (self.rerun and self.rerun.is_open):
            self._fetching.start(self._open_example)

    def _watch(self, happened: bool, index: int = 0) -> None:
        self._await_example()
        self.work.example = Example(happened=happened, index=index)
        self._turn_to("game")
        self._fetching.start(self._open_example)

    def _watch_another(self) -> None:
        if example := self.work.example:
            self._watch(example.happened, example.index + 1)

    def _await_example(self) -> None:
        if self.rerun:
            self.rerun.close()
        kit.show(self._board, False)
        self._another.disabled, self._caption.value = True, tag("h3", "Finding the game…")

    async def _open_example(self) -> None:
        from dreamgames.app.explorer.rerun import RerunPanel, checkpoints

        example, findings = self.work.example, self.card.findings
        if not (example and findings and len(numbers := findings.runs[-1].examples(example.happened))):
            self._turn_to("question")
            return
        answer, number = findings.runs[-1], int(numbers[example.index % len(numbers)])
        game = await in_background(self._worker, partial(answer.games.game, number))
        if self.rerun is None:
            self.rerun = RerunPanel(self.screen, self._note_steps)
            self._board.children = [self.rerun.checklist, self.rerun.widget]
        of_quantity = answer.question.quantity is not None
        which = f"one {EXAMPLES[of_quantity][example.happened]}"
        if of_quantity and (rank := example.index % len(numbers)):
            which = f"number {rank + 1} from the {'top' if example.happened else 'bottom'}"
        caption = f"Game {number:,} of {answer.games.games:,}: {which}"
        self._another.disabled, self._caption.value = len(numbers) < 2, tag("h3", caption)
        kit.show(self._board)
        self.screen.announce(caption)
        self.rerun.watch(game, checkpoints(answer, number, game), example.steps)
        self.screen.scroll_into_view()

    def _note_steps(self, steps: int) -> None:
        if self.work.example:
            self.work.example.steps = steps
            self._keep()

    # Keeping

    def _keep(self) -> None:
        if self._has_met_page and self.screen.page:
            self._store.keep(self.work, self.screen.page)

    def _come_back(self, page: Page) -> None:
        """A cell whose rules have been edited starts afresh, but for the table of questions so far."""
        if self._has_met_page:
            return
        self._has_met_page = True
        try:
            stored = self._store.found(page)
        except DreamGamesError as problem:
            self.screen.notify(f"{problem} The explorer starts afresh.", "info")
            return
        if stored is None:
            return
        if stored.cell_rules != self.work.cell_rules:
            self.work.past = stored.past
            self._show_page()
            return
        for name, value in stored:
            setattr(self.work, name, value)
        if stored.page == "game" and not (page.carrying_on and stored.seed is not None):
            self.work.page = "question"
        self._await_example()
        self._show_work()


def explore(rules: Rules | None = None) -> Explorer:
    """Open the explorer in a notebook, as a cell's result. Its questions start with `rules` if given."""
    return Explorer(checked_rules(rules))
