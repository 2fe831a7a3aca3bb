"""Dream Date's board as SVG, laid out from the rules."""

from dreamgames.content.board.clock import ALARM, alarm_art, clock_hand
from dreamgames.content.board.geometry import HEIGHT, WIDTH, Dial
from dreamgames.content.board.marks import collected_art, collected_marks, name_tags, route_art
from dreamgames.content.board.paint import SMALL_BOARD_TEXT, SMALLEST_TEXT
from dreamgames.content.board.places import Layout, layout
from dreamgames.content.board.scene import board_art, scene_art
from dreamgames.content.board.spinner import (
    SPINNER_HEIGHT,
    SPINNER_WIDTH,
    dial_art,
    spinner_arrow,
    spinner_art,
    spinner_dials,
)

__all__ = [
    "ALARM",
    "HEIGHT",
    "SMALLEST_TEXT",
    "SMALL_BOARD_TEXT",
    "SPINNER_HEIGHT",
    "SPINNER_WIDTH",
    "WIDTH",
    "Dial",
    "Layout",
    "alarm_art",
    "board_art",
    "clock_hand",
    "collected_art",
    "collected_marks",
    "dial_art",
    "layout",
    "name_tags",
    "route_art",
    "scene_art",
    "spinner_arrow",
    "spinner_art",
    "spinner_dials",
]
