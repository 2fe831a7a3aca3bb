from dreamgames.classroom.markup import items
from dreamgames.classroom.plan import (
    aims,
    curriculum,
    discussion,
    on_paper,
    outcome,
    route,
    solutions,
    timings,
    working,
)

__all__ = [
    "aims",
    "curriculum",
    "discussion",
    "items",
    "on_paper",
    "outcome",
    "route",
    "solutions",
    "timings",
    "working",
]
