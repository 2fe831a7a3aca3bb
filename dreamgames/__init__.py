"""Dream Date and Heartthrob in a notebook. Start with `dreamgames.play()`.

Names load when first used, so importing this costs next to nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dreamgames.app.explorer import explore
    from dreamgames.app.hosting import host
    from dreamgames.app.session import play
    from dreamgames.app.workshop import workshop
    from dreamgames.classroom.pooling import pool
    from dreamgames.classroom.student.lesson_panel import lesson
    from dreamgames.classroom.student.practice_panel import practice
    from dreamgames.classroom.student.public_quiz import Question, Quiz, quiz, skills
    from dreamgames.classroom.teacher import teacher
    from dreamgames.content.card_pack import CardPack
    from dreamgames.engine.rules import Rules
    from dreamgames.errors import DreamGamesError
    from dreamgames.games.charts import reading_chart, score_chart
    from dreamgames.lab.exact.odds import odds
    from dreamgames.lab.simulation.heartthrob import simulate_heartthrob
    from dreamgames.lab.simulation.tournament import tournament
    from dreamgames.tabletop.daily import daily
    from dreamgames.tabletop.dream_date import DreamDate
    from dreamgames.tabletop.heartthrob import Heartthrob
    from dreamgames.tabletop.resume_codes import resume
    from dreamgames.tabletop.saves import load
    from dreamgames.tabletop.seats import Bot, Player
    from dreamgames.tabletop.simulated_games import simulate

__version__ = "2.0.0"
__all__ = [
    "Bot",
    "CardPack",
    "DreamDate",
    "DreamGamesError",
    "Heartthrob",
    "Player",
    "Question",
    "Quiz",
    "Rules",
    "daily",
    "explore",
    "host",
    "lesson",
    "load",
    "odds",
    "play",
    "pool",
    "practice",
    "quiz",
    "reading_chart",
    "resume",
    "score_chart",
    "simulate",
    "simulate_heartthrob",
    "skills",
    "teacher",
    "tournament",
    "workshop",
]

_HOMES = {
    "Bot": "tabletop.seats",
    "CardPack": "content.card_pack",
    "DreamDate": "tabletop.dream_date",
    "DreamGamesError": "errors",
    "Heartthrob": "tabletop.heartthrob",
    "Player": "tabletop.seats",
    "Question": "classroom.student.public_quiz",
    "Quiz": "classroom.student.public_quiz",
    "Rules": "engine.rules",
    "daily": "tabletop.daily",
    "explore": "app.explorer",
    "host": "app.hosting",
    "lesson": "classroom.student.lesson_panel",
    "load": "tabletop.saves",
    "odds": "lab.exact.odds",
    "play": "app.session",
    "pool": "classroom.pooling",
    "practice": "classroom.student.practice_panel",
    "quiz": "classroom.student.public_quiz",
    "reading_chart": "games.charts",
    "resume": "tabletop.resume_codes",
    "score_chart": "games.charts",
    "simulate": "tabletop.simulated_games",
    "simulate_heartthrob": "lab.simulation.heartthrob",
    "skills": "classroom.student.public_quiz",
    "teacher": "classroom.teacher",
    "tournament": "lab.simulation.tournament",
    "workshop": "app.workshop",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'dreamgames' has no attribute {name!r}")
    return getattr(import_module(f"dreamgames.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
