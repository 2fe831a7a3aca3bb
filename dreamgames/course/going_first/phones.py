"""Each phone plays whole games against three bots."""

from functools import partial

from dreamgames.classroom.student.phone_play import PhoneStage, ask_games

STAGES = (PhoneStage(partial(ask_games, rivals=3)),)
