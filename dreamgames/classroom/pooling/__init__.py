"""A class's results, pooled from codes, saves and sheets with no server. docs/pooling.md describes it."""

from dreamgames.classroom.pooling.class_pool import Pool, pool
from dreamgames.classroom.pooling.records import (
    MAX_BYTES,
    Added,
    ColumnsError,
    GameGroup,
    GameResult,
    PoolError,
    Prediction,
    Score,
    Skipped,
)
from dreamgames.classroom.pooling.result_codes import activity_code, new_id, result_code

__all__ = [
    "MAX_BYTES",
    "Added",
    "ColumnsError",
    "GameGroup",
    "GameResult",
    "Pool",
    "PoolError",
    "Prediction",
    "Score",
    "Skipped",
    "activity_code",
    "new_id",
    "pool",
    "result_code",
]
