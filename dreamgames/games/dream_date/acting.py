"""Each event acted out on the board."""

import math
from collections.abc import AsyncIterator
from itertools import pairwise

from dreamgames.content import board as art
from dreamgames.engine.dream_date import State, Step, with_item
from dreamgames.engine.events import Completed, GiftsLost, Midnight, Moved, OpeningSpun, Spun
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Face, Spin
from dreamgames.games.dream_date.board import Board, Point
from dreamgames.widgets.pace import Pace, Sound, between, ease_out


def callout(spin: Spin, rules: Rules) -> str:
    if rules.picks and not spin.clocks:
        *single, both = dict.fromkeys((*sorted(int(face) for face in spin), spin.steps))
        return f"Move {', '.join(map(str, single))} or {both}"
    return (f"Move {spin.steps}", f"Move {spin.steps}, clock on", "Stay, clock back")[spin.clocks]


def _along(start: Point, end: Point, progress: float) -> Point:
    return between(start[0], end[0], progress), between(start[1], end[1], progress)


def _heard(pace: Pace, sound: Sound, seconds: float, count: int = 1) -> AsyncIterator[float]:
    """The frames of a movement, with its sound."""
    pace.sound(sound, seconds, count)
    return pace.motion(seconds)


async def act_out(board: Board, pace: Pace, step: Step) -> None:
    """From the scene at rest before `step` to the scene after it."""
    board.scene.options, board.scene.heat = (), {}
    for event in step.events:
        if isinstance(event, OpeningSpun):
            await _whirl(board, pace, (event.face,))
            await pace.wait(0.35)
        elif isinstance(event, Spun):
            await _whirl(board, pace, event.spin)
            board.scene.callout, board.scene.alarm = callout(event.spin, step.state.rules), False
            await _turn_clock(board, pace, event)
        elif isinstance(event, Moved):
            await _hop(board, pace, event)
            if event.joined:
                await _join(board, pace, event.seat, step.state)
            if event.taken and event.kind:
                await _take(board, pace, event.kind, board.layout.point(event.route[-1]))
        elif isinstance(event, GiftsLost):
            board.mark_collected(step.state)
            board.scene.callout = "A gift is out of reach!"
            board.repaint()
            await pace.wait(1.4)
        elif isinstance(event, Completed):
            board.mark_collected(step.state)
            await _cheer(board, pace)
        elif isinstance(event, Midnight):
            await _strike(board, pace)


async def _whirl(board: Board, pace: Pace, faces: tuple[Face, ...]) -> None:
    scene, starts = board.scene, list(board.scene.arrows)
    scene.callout = ""
    ends = [board.arrow_angle(side, face) + 720 + 360 * side for side, face in enumerate(faces)]
    async for progress in _heard(pace, "spinner", 0.95):
        for side, end in enumerate(ends):
            scene.arrows[side] = between(starts[side] % 360, end, ease_out(progress))
        board.repaint()


async def _turn_clock(board: Board, pace: Pace, event: Spun) -> None:
    if event.spin.tick:
        # The clock has another sound, with no strokes, for going back.
        async for progress in _heard(pace, "chime", 0.6, max(event.spin.tick, 0)):
            board.scene.hour, board.scene.chime = (
                between(event.hour_before, event.hour, ease_out(progress)),
                progress,
            )
            board.repaint()
    else:
        board.repaint()
    await pace.wait(0.25 if event.spin.steps else 0.7)


async def _hop(board: Board, pace: Pace, event: Moved) -> None:
    scene = board.scene
    # Where every piece stands at each space on the way, so that others make room.
    stops = [
        board.layout.spread(with_item(scene.state.positions, event.seat, space)) for space in event.route
    ]
    hops = list(pairwise(stops))
    async for progress in _heard(pace, "hops", min(0.21 * len(hops), 3), len(hops)):
        index = min(int(progress * len(hops)), len(hops) - 1)
        part = progress * len(hops) - index
        scene.feet = [_along(start, end, part) for start, end in zip(*hops[index], strict=True)]
        scene.lift = round(17 * math.sin(math.pi * part), 1)
        board.repaint()


async def _join(board: Board, pace: Pace, seat: int, after: State) -> None:
    scene = board.scene
    start, (x, y) = scene.partners[seat], board.layout.spread(after.positions)[seat]
    async for progress in pace.motion(0.45):
        scene.partners[seat] = _along(start, (x + 14, y), progress)
        board.repaint()
    scene.paired[seat] = True
    async for progress in _heard(pace, "fanfare", 0.8):
        scene.sparkle = (x, y - 24), ease_out(progress)
        board.repaint()
    scene.sparkle = None


async def _take(board: Board, pace: Pace, kind: str, start: Point) -> None:
    scene, middle = board.scene, (art.WIDTH / 2, 190)
    board.set_card(kind)
    async for progress in _heard(pace, "card", 0.35):
        scene.card = (*_along(start, middle, ease_out(progress)), between(0.2, 1, ease_out(progress)), 1)
        board.repaint()
    await pace.wait(0.6)
    async for progress in pace.motion(0.3):
        scene.card = (
            *_along(middle, (art.WIDTH, 260), progress**2),
            between(1, 0.3, progress),
            1 - progress**2,
        )
        board.repaint()
    scene.card = None


async def _cheer(board: Board, pace: Pace) -> None:
    scene = board.scene
    scene.callout, scene.headline = "", ("You did it!", "Every kind of card")
    async for progress in _heard(pace, "fanfare", 1.8):
        burst, part = divmod(min(progress, 0.999) * 3, 1)
        scene.night = ease_out(min(1, progress * 2.5))
        scene.sparkle = ((130, 150), (630, 170), (380, 400))[int(burst)], ease_out(part)
        board.repaint()
    await pace.wait(0.6)


async def _strike(board: Board, pace: Pace) -> None:
    board.scene.callout = ""
    async for progress in _heard(pace, "midnight", 1.8, 12):
        board.scene.night, board.scene.chime = ease_out(min(1, progress * 2.5)), progress * 3 % 1
        board.repaint()
    await pace.wait(0.6)
