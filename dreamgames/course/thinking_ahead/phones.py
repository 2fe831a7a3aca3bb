"""Each phone plays whole games against Greedy."""

from functools import partial

from dreamgames.classroom.student.phone_play import PhoneStage, ask_games
from dreamgames.course.thinking_ahead.experiment import row_of

STAGES = (PhoneStage(partial(ask_games, rivals=1, row_of=row_of)),)
