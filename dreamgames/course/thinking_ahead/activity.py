"""A game against Greedy, then a bot built with sliders, its matches and a tournament."""

import ipywidgets

from dreamgames.classroom.lessons.model import Trial
from dreamgames.classroom.lessons.writing import margin
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.questions.model import Bars, Grid
from dreamgames.classroom.student.session import StudentSession
from dreamgames.classroom.student.with_game import WithGame
from dreamgames.course.thinking_ahead.experiment import MATCH, MATCHES, duels, row_of, standing
from dreamgames.course.thinking_ahead.recipes import LABELS, MOST, Recipe
from dreamgames.lab.simulation.tournament import tournament
from dreamgames.render.html import tag
from dreamgames.render.numbers import percent
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.widgets import kit
from dreamgames.widgets.tasks import pause

FIRST_RECIPE = Recipe(5, 0, 0)
GAMES, ENTRIES_KEPT = 4_000, 6
# A share is kept in tenths of a per cent.
_SCALE = 1_000


class BotBuilder(WithGame):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student, ("Greedy",), "Build a bot")
        start = self.kept("recipe") or FIRST_RECIPE
        self._sliders = [
            kit.field(ipywidgets.IntSlider(value, 0, MOST, description=label, continuous_update=False))
            for label, value in zip(LABELS, start, strict=True)
        ]
        self._match = self.screen.button(f"Play {MATCH} games against Greedy", self._play, "primary next")
        self._enter = self.screen.button("Enter the tournament", self._compete, "primary next")
        self._matches, self._standings = kit.markup(), kit.markup()
        how = kit.markup(
            tag("h3", "Your bot")
            + tag("p", "It gives points to both directions, and takes the one with more points.")
        )
        self.bench.children = [
            kit.row(
                kit.column(how, *self._sliders, kit.row(self._match, self._enter), css="controls card"),
                kit.column(self.status, self._matches, self._standings, css="record"),
                css="halves even",
            )
        ]

    @property
    def done(self) -> bool:
        return bool(self.kept("entries"))

    def _row(self, game: DreamDate) -> Trial:
        return row_of(game)

    def _recipe(self) -> Recipe:
        self.kept("recipe")[:] = recipe = Recipe(*(slider.value for slider in self._sliders))
        return recipe

    def _play(self) -> None:
        played, rules = len(self.bench_trials), self.lesson.rules
        if played < MATCH * MATCHES:
            recipe = self._recipe()
            self.kept("recipes").extend(recipe)
            games = duels(rules, recipe.strategy(rules), MATCH, self.student.seed("match", played))
            self.work.trials += map(tuple, games.tolist())
            self.commit()

    def _compete(self) -> None:
        recipe, rules = self._recipe(), self.lesson.rules

        async def play() -> None:
            self.status.value = note("The bots are playing…")
            await pause(0.05)
            field = {
                "Your bot": recipe.strategy(rules),
                "Random": "random",
                "Greedy": "greedy",
                "Optimal": "optimal",
            }
            result = tournament(
                field,
                GAMES,
                rules=rules,
                seed=self.student.seed("tournament", sum(self.kept("entries"))),
                progress=False,
            )
            entries = self.kept("entries")
            entries += [*recipe, round(_SCALE * result.against("Your bot", "Greedy"))]
            del entries[: -4 * ENTRIES_KEPT]
            self.student.save()
            rows = tuple(
                (name, float(share), percent(round(share, 2))) for name, share in result.win_share.items()
            )
            bars = Bars(
                f"Proportion of games won, {GAMES:,} against each other bot",
                rows,
                frozenset({result.ranking.index("Your bot")}),
            )
            self._standings.value = markup.html_of([bars])

        self.commit(play)

    def _show_bench(self) -> str:
        trials, recipes, entries = self.bench_trials, self.kept("recipes"), self.kept("entries")
        scores = [
            sum(row[2] for row in trials[start : start + MATCH]) / 2 for start in range(0, len(trials), MATCH)
        ]
        rows = [
            (f"Match {n + 1}", *map(str, recipes[3 * n : 3 * n + 3]), f"{won:g} of {MATCH}")
            for n, won in enumerate(scores)
        ]
        rows += [
            ("Tournament", *map(str, entries[n : n + 3]), percent(entries[n + 3] / _SCALE))
            for n in range(0, len(entries), 4)
        ]
        table = Grid(
            "Against Greedy (a shared win counts as half)", ("", "Now", "Next", "Close", "Won"), tuple(rows)
        )
        self._matches.value = markup.html_of([table, standing(self.work.trials)]) if rows else ""
        kit.show(self._match, len(scores) < MATCHES)
        kit.show(self._enter, len(scores) >= MATCHES)
        if entries:
            share = entries[-1] / _SCALE
            return (
                f"In {GAMES:,} games against Greedy, your bot won **{percent(share)}**. "
                f"The margin of error is {percent(margin(share, GAMES))}. "
                "Can you improve your bot?"
            )
        if not scores:
            return "If you use only the first slider, your bot is the same as Greedy. What else is important?"
        advice = (
            "Will you change it or keep it?"
            if len(scores) < MATCHES
            else "Now test it with thousands of games."
        )
        return f"Your bot won **{scores[-1]:g} of {MATCH}**. {advice}"


ACTIVITY = BotBuilder
