"""Every error that a user can cause."""


class DreamGamesError(Exception):
    """The base of every error that a user can cause. Its message names the cause."""


class SetupError(DreamGamesError):
    """The players, seed, theme or another setting cannot be used."""


class IllegalActionError(DreamGamesError):
    """The rules do not allow that now. The game is unchanged."""


class RulesError(DreamGamesError):
    """A rules file or card pack cannot be used."""


class SettingError(RulesError):
    """One key of the rules cannot be used. `part` says where in it, such as "item 3"."""

    def __init__(self, key: str, why: str, part: str = "") -> None:
        super().__init__(key, why, part)
        self.key, self.why, self.part = key, why, part

    def __str__(self) -> str:
        return f"{self.key}, {self.part}: {self.why}" if self.part else f"{self.key}: {self.why}"


class SaveError(DreamGamesError):
    """A save or a code cannot be read or written."""


class StrategyError(DreamGamesError):
    """A strategy raised, or returned something that is not a direction."""


def brief(value: object, limit: int = 40) -> str:
    """`value` as it is quoted in a message, cut short so that a huge input makes no huge error."""
    if isinstance(value, int) and value.bit_length() > 256:
        return "a huge number"
    shown = repr(value)
    return shown if len(shown) <= limit else shown[: limit - 1] + "…"
