"""Students, their attempts, classes and the store that keeps them."""

# A kind of fact must be known before any record is read.
from dreamgames.classroom.records import thoughts as thoughts
