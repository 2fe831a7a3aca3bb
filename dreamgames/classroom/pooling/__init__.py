"""A class's results, pooled from codes, saves and sheets. docs/programmers/pooling.md describes it."""

from dreamgames.classroom.pooling.class_pool import Pool, pool
from dreamgames.classroom.pooling.receipts import Added, BrokenCode, Receipt, SheetReading
from dreamgames.classroom.pooling.records import (
    MAX_BYTES,
    ColumnsError,
    GameGroup,
    GameResult,
    NothingToPool,
    PoolError,
    Prediction,
    ReadingChoice,
    Score,
    Skipped,
)
from dreamgames.classroom.pooling.result_codes import activity_code, new_id, result_code

__all__ = [
    "MAX_BYTES",
    "Added",
    "BrokenCode",
    "ColumnsError",
    "GameGroup",
    "GameResult",
    "NothingToPool",
    "Pool",
    "PoolError",
    "Prediction",
    "ReadingChoice",
    "Receipt",
    "Score",
    "SheetReading",
    "Skipped",
    "activity_code",
    "new_id",
    "pool",
    "result_code",
]
