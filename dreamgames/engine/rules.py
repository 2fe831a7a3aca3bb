"""Dream Date's rules: the clock, the spinners, the board and the variants."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from dreamgames.engine import rules_check, rules_file
from dreamgames.engine.spinners import Face, Spinners, spin_chances
from dreamgames.errors import RulesError, SettingError, SetupError, brief
from dreamgames.storage import files

# Resume codes leave out whatever equals these, so they never change.
HOURS = 12
SPINNER: tuple[Face, ...] = (1, 2, 3, 4, 5, "clock")
LOCKET = ("", "perfume", "", "flowers", "", "candy") * 3 + ("",)
# Uneven gaps make the choice of direction matter.
RING = (
    *("house", ""),
    *("tennis", "", ""),
    *("ice cream", "", "", ""),
    *("horseback riding", "", ""),
    *("picnic", "", "", "", ""),
    *("skiing", ""),
    *("movies", "", "", ""),
    *("beach", "", ""),
    *("costume ball", ""),
)


@dataclass(frozen=True, init=False)
class Rules:
    """Dream Date's rules. Whatever is left out is as in the classic game.

    >>> short = Rules(hours=6)
    >>> short.hours, short.gifts
    (6, ('perfume', 'flowers', 'candy'))

    `moves="pick"` is Take your pick: move by either spinner or by both.
    `goal="together"` is Together: one to four players collect every kind of card between them.
    """

    hours: int
    spinners: Spinners
    locket: tuple[str, ...]
    ring: tuple[str, ...]
    moves: str
    goal: str

    def __init__(
        self,
        hours: int = HOURS,
        spinners: Sequence[Sequence[int | str]] = (SPINNER, SPINNER),
        locket: Sequence[str] = LOCKET,
        ring: Sequence[str] = RING,
        moves: str = "sum",
        goal: str = "most",
    ) -> None:
        checked = (
            rules_check.checked_hours(hours),
            rules_check.checked_spinners(spinners),
            *rules_check.checked_paths(locket, ring),
            rules_check.checked_variant("moves", moves),
            rules_check.checked_variant("goal", goal),
        )
        for key, value in zip(rules_file.KEYS, checked, strict=True):
            object.__setattr__(self, key, value)
        rules_check.check_midnight(self.spinners, self.hours)
        if self.together:
            rules_check.check_collectable(self.distances, self.locket, self.ring)

    @property
    def picks(self) -> bool:
        return self.moves == "pick"

    @property
    def together(self) -> bool:
        return self.goal == "together"

    @property
    def is_variant(self) -> bool:
        return self.picks or self.together

    @property
    def min_players(self) -> int:
        return 1 if self.together else 2

    @cached_property
    def distances(self) -> frozenset[int]:
        """Every number of steps that some spin allows."""
        return frozenset(
            steps for spin in spin_chances(self.spinners) for steps in spin.distances(self.picks)
        )

    @cached_property
    def gifts(self) -> tuple[str, ...]:
        """The kinds of gift, in the order of the locket."""
        return rules_check.kinds_on(self.locket)

    @cached_property
    def dates(self) -> tuple[str, ...]:
        """The kinds of date, clockwise from the house."""
        return rules_check.kinds_on(self.ring)

    @property
    def kinds(self) -> tuple[str, ...]:
        return self.gifts + self.dates

    def by_the_book(self) -> "Rules":
        """The same clock, spinners and board, with the rulebook's moves and goal."""
        return self.replace(moves="sum", goal="most") if self.is_variant else self

    def replace(self, /, **changes: Any) -> "Rules":
        """These rules with some keys changed, as in `rules.replace(hours=6)`."""
        for key in changes:
            if key not in rules_file.KEYS:
                raise RulesError(f"{key!r} is not a rule. The keys are {', '.join(rules_file.KEYS)}.")
        return Rules(**{**settings_of(self), **changes})

    @classmethod
    def load(cls, path: files.FilePath) -> "Rules":
        """Read a rules file."""
        data = files.read_bytes(path, rules_file.MAX_BYTES, RulesError)
        return read_rules(data, Path(path).name)

    def save(self, path: files.FilePath) -> None:
        """Write a rules file."""
        files.write_atomically(path, rules_text(self), RulesError)


def settings_of(rules: Rules) -> dict[str, Any]:
    """Plain values, for JSON and TOML. A variant's key is there only if it is played."""
    return {
        "hours": rules.hours,
        "spinners": [list(faces) for faces in rules.spinners],
        "locket": list(rules.locket),
        "ring": list(rules.ring),
        **({"moves": rules.moves} if rules.picks else {}),
        **({"goal": rules.goal} if rules.together else {}),
    }


def changes_in(rules: Rules) -> dict[str, Any]:
    """Only the keys that differ from the classic game, to keep codes short."""
    classic = settings_of(CLASSIC)
    return {key: value for key, value in settings_of(rules).items() if value != classic.get(key)}


def rules_text(rules: Rules) -> str:
    return rules_file.toml_of(settings_of(rules))


def read_rules(data: bytes, name: str) -> Rules:
    """Rules from the bytes of a file or an upload. An error names the file, the line and the cause."""
    files.check_size(data, rules_file.MAX_BYTES, name, RulesError)
    text = files.unfenced(files.decode(data))
    try:
        return Rules(**rules_file.settings_in(text))
    except RulesError as problem:
        line = rules_file.line_of(text, problem.key) if isinstance(problem, SettingError) else ""
        raise RulesError(f"{name}{line}: {problem}") from None


def checked_rules(rules: object) -> Rules:
    """What a caller passed as `rules=`: None means the classic game."""
    if rules is None:
        return CLASSIC
    if not isinstance(rules, Rules):
        raise SetupError(f'rules= takes dg.Rules(...) or dg.Rules.load("file.toml"), not {brief(rules)}.')
    return rules


CLASSIC = Rules()
