"""Points, curves and rounded boxes."""

import math
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

WIDTH = 760
HEIGHT = 560

Point = tuple[float, float]


class Dial(NamedTuple):
    x: float
    y: float
    radius: float


class Box(NamedTuple):
    """A rounded rectangle about its centre. With three equal sizes it is a disc."""

    x: float
    y: float
    half_width: float
    half_height: float
    corner: float

    @property
    def radius(self) -> float:
        return min(self.half_width, self.half_height)

    @property
    def is_disc(self) -> bool:
        return self.corner == self.half_width

    @property
    def area(self) -> tuple[float, float, float, float]:
        """The left, the top, the width and the height."""
        return self.x - self.half_width, self.y - self.half_height, 2 * self.half_width, 2 * self.half_height

    def at(self, point: Point) -> "Box":
        return Box(*point, self.half_width, self.half_height, self.corner)

    def gap(self, other: "Box") -> float:
        """The clear distance between two boxes, negative if they overlap."""
        corners = self.corner + other.corner
        across = abs(self.x - other.x) - self.half_width - other.half_width + corners
        down = abs(self.y - other.y) - self.half_height - other.half_height + corners
        return math.hypot(max(across, 0), max(down, 0)) - corners


def disc(radius: float, centre: Point = (0, 0)) -> Box:
    return Box(*centre, radius, radius, radius)


def polar(radius: float, angle: float) -> Point:
    """The point at `angle` degrees clockwise from straight up."""
    return radius * math.sin(math.radians(angle)), -radius * math.cos(math.radians(angle))


def curve(*controls: Point, steps: int = 14) -> list[Point]:
    """Points along a chain of cubic Bézier curves that share their ends."""
    points = [controls[0]]
    for first in range(0, len(controls) - 1, 3):
        a, b, c, d = (complex(*control) for control in controls[first : first + 4])
        for step in range(1, steps + 1):
            t = step / steps
            point = (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
            points.append((point.real, point.imag))
    return points


class Track:
    """A line that can be measured along."""

    def __init__(self, points: Iterable[Point]) -> None:
        self.points = list(dict.fromkeys(points))
        self._marks = list(accumulate((math.dist(*pair) for pair in pairwise(self.points)), initial=0.0))
        self.length = self._marks[-1]

    def point(self, along: float) -> Point:
        along = min(max(along, 0), self.length)
        end = min(bisect_right(self._marks, along), len(self.points) - 1)
        share = (along - self._marks[end - 1]) / (self._marks[end] - self._marks[end - 1])
        (x0, y0), (x1, y1) = self.points[end - 1 : end + 1]
        return x0 + share * (x1 - x0), y0 + share * (y1 - y0)

    def heading(self, along: float) -> float:
        """The direction of travel in degrees clockwise from straight up."""
        (x0, y0), (x1, y1) = self.point(along - 3), self.point(along + 3)
        return math.degrees(math.atan2(x1 - x0, y0 - y1))

    @property
    def outline(self) -> str:
        return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in self.points)
