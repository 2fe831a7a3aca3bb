# ruff: noqa: E501
"""Strategies as students write them, each run as a fresh notebook cell: which may be looked up, and which not."""

import random
import sys
import types

import numpy as np
import pytest

import dreamgames as dg
from dreamgames.lab.simulation import allowed, lineup
from dreamgames.lab.simulation.look_up import NeedsOneByOne

PREAMBLE = """
import collections, copy, dataclasses, datetime, enum, functools, itertools, math, operator, os, random
import statistics, time, types, typing
from fractions import Fraction
import numpy as np
import dreamgames as dg

def way(test):
    return "clockwise" if test else "counterclockwise"
"""

# Each cell's last line is the body of `mine(view)`. A semicolon separates statements there.
UNSAFE = {
    "a counter in a cache": """
box = functools.cache(lambda: itertools.count())
return way(next(box()) % 1000 < 50)""",
    "a list in a cached tuple": """
box = functools.cache(lambda: ([],))
box()[0].append(1); return way(len(box()[0]) < 50)""",
    "an object in a cache": """
class Box: n = 0
box = functools.lru_cache(lambda: Box())
box().n += 1; return way(box().n < 50)""",
    "normal samples": "return way(statistics.NormalDist().samples(1)[0] > 0)",
    "a default factory": """
@dataclasses.dataclass
class Mood:
    x: float = dataclasses.field(default_factory=random.random)
return way(Mood().x < 0.5)""",
    "a count of instances": """
class Plan:
    made = 0
    def __init__(self):
        Plan.made += 1
Plan(); return way(Plan.made % 2)""",
    "a rare count of instances": """
class Plan:
    made = 0
    def __init__(self):
        type(self).made += 1
Plan(); return way(Plan.made % 200)""",
    "chance after init": """
@dataclasses.dataclass(frozen=True, slots=True)
class Mood:
    x: float = 0
    def __post_init__(self):
        object.__setattr__(self, "x", random.random())
return way(Mood().x < 0.999)""",
    "chance in a repr": """
class Die:
    def __repr__(self):
        return str(random.randint(1, 600))
return way(repr(Die()) != "1")""",
    "chance in a property": """
class Die:
    @property
    def face(self):
        return random.randint(1, 600)
die = Die()
return way(die.face > 1)""",
    "chance in a base class": """
class Base:
    def roll(self):
        return np.random.random()
class Die(Base): ...
return way(Die().roll() < 0.999)""",
    "chance in an enum": """
class Mood(enum.Enum):
    CALM = 1
    def roll(self):
        return random.random()
return way(Mood.CALM.roll() < 0.999)""",
    "chance in a named tuple": """
class Die(typing.NamedTuple):
    sides: int
    def roll(self):
        return random.randrange(self.sides)
die = Die(600)
return way(die.roll())""",
    "a default dictionary": "moods = collections.defaultdict(random.random)\nreturn way(moods[view.hour] < 0.5)",
    "a partial": "roll = functools.partial(random.randint, 1, 600)\nreturn way(roll() > 1)",
    "a function in a list": "rolls = [random.random]\nreturn way(rolls[0]() < 0.999)",
    "a default argument": "def roll(source=random.random): return source()\nreturn way(roll() < 0.999)",
    "getattr": "return way(getattr(np, 'ran' + 'dom').random() < 0.999)",
    "an import from": "from numpy import random as chance; return way(chance.rand() < 0.999)",
    "a vectorised function": "roll = np.vectorize(lambda _: random.random())\nreturn way(roll(1) < 0.999)",
    "a dispatcher": "roll = functools.singledispatch(lambda _: random.random())\nreturn way(roll(1) < 0.999)",
    "a global count": """
count = 0
def tick():
    global count
    count += 1
tick(); return way(count % 200)""",
    "a global made later": """
def tick():
    global count
    try:
        count += 1
    except NameError:
        count = 0
tick(); return way(count % 200)""",
    "a flag beside a large table": """
table, flag = list(range(5000)), [False]
flag[0] = not flag[0]; return way(flag[0] and table[3])""",
    "a count inside a large table": "table = [0] * 5000\ntable[7] += 1; return way(table[7] % 200)",
    "a mutable default": "def tick(seen=[]): seen.append(1); return len(seen)\nreturn way(tick() % 200)",
    "a function's attribute": "mine.calls = getattr(mine, 'calls', 0) + 1; return way(mine.calls % 200)",
    "a namespace": "memory = types.SimpleNamespace(n=0)\nmemory.n += 1; return way(memory.n % 200)",
    "setattr": "class Box: n = 0\nsetattr(Box, 'n', Box.n + 1); return way(Box.n % 200)",
    "slots": """
class Box:
    __slots__ = ("n",)
box = Box()
box.n = 0
box.n += 1; return way(box.n % 200)""",
    "a bound method of a list": "seen = []\nnote, size = seen.append, seen.__len__\nnote(1); return way(size() % 200)",
    "a cycle": "ways = itertools.cycle([1] * 200 + [0])\nreturn way(next(ways))",
    "a generator": "ways = (n % 200 for n in itertools.count())\nreturn way(next(ways))",
    "a deque": "ways = collections.deque([1] * 99 + [0])\nways.rotate(); return way(ways[0])",
    "a cached list": "memory = functools.cache(lambda: [])\nmemory().append(1); return way(len(memory()) % 200)",
    "a bounded cache of a dictionary": """
memory = functools.lru_cache(4)(lambda: {"n": 0})
memory()["n"] += 1; return way(memory()["n"] % 200)""",
    "globals": "names = way.__globals__; names['n'] = names.get('n', 0) + 1; return way(names['n'] % 200)",
}
# These differ from one run to the next, whatever the seeds.
UNREPEATABLE = {
    "a hash": "return way(hash(object()) % 3)",
    "the clock": "return way(time.time_ns() % 999)",
    "the date": "return way(datetime.datetime.now().microsecond)",
    "the system's chance": "return way(os.urandom(1)[0])",
    "an address": "return way(id([]) % 999)",
    "an empty array": "return way(np.empty(3)[0] < 1)",
    "a new generator": "return way(np.random.default_rng().random() < 0.999)",
    "a simulation": "return way(dg.simulate(1, rules=dg.Rules(hours=1), progress=False).mean_turns < 50)",
}
SAFE = {
    "arithmetic": "return way(math.sqrt(view.steps) > round(view.hour / 3) + Fraction(1, 2))",
    "a mean": "return way(statistics.mean(option.space for option in view.options) > view.steps)",
    "arrays": "worth = np.arange(28) % 5\nreturn view.options[np.argmax([np.abs(worth[o.space]) for o in view.options])]",
    "an array and a place": "return way(np.array([1, 0, 1, 0])[view.place - 1])",
    "getattr of the view": "return way(getattr(view, 'clockwise').new_card)",
    "an import inside": "import math; from itertools import product; return way(math.prod(next(product([view.steps]))) > 5)",
    "a counter": "return way(collections.Counter(view.rules.ring)[view.clockwise.kind] == 1)",
    "a key": "key = operator.attrgetter('new_card', 'space')\nreturn max(view.options, key=key)",
    "a cached helper": "far = functools.cache(lambda at: min(at, 28 - at))\nreturn way(far(view.clockwise.space) > 6)",
    "a bounded cache": "far = functools.lru_cache(8)(lambda at: (at, 2))\nreturn way(far(view.clockwise.space)[0] > 6)",
    "recursion": "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nreturn way(fib(view.steps) % 2)",
    "a dataclass": """
@dataclasses.dataclass(order=True)
class Score:
    points: float
    notes: list[str] = dataclasses.field(default_factory=list)
return max(view.options, key=lambda option: Score(option.space))""",
    "a frozen dataclass": """
@dataclasses.dataclass(frozen=True, slots=True)
class Taste:
    late: int = 6
taste = Taste()
return way(view.hour > taste.late)""",
    "an object of its own": """
class Score:
    def __init__(self, option):
        self.points = 0
        self.add(option.space)
    def add(self, points):
        self.points += points
return max(view.options, key=lambda option: Score(option).points)""",
    "a subclass": """
class Base:
    def __init__(self):
        self.late = 4
class Taste(Base):
    def __init__(self):
        super().__init__()
taste = Taste()
return way(view.hour > taste.late)""",
    "a named tuple": "Pair = collections.namedtuple('Pair', 'a b')\nreturn way(Pair(view.steps, 5).a > 5)",
    "a typed tuple": """
class Pair(typing.NamedTuple):
    a: int
    b: int | None = None
return way(Pair(view.steps).a > 5)""",
    "an enum": """
class Mood(enum.Enum):
    CALM = 1
    BOLD = 2
return way(Mood(view.steps % 2 + 1) is Mood.BOLD)""",
    "a namespace": "taste = types.SimpleNamespace(late=6)\nreturn way(view.hour > taste.late)",
    "a decorator": """
def flipped(function):
    @functools.wraps(function)
    def wrapper(test):
        return function(not test)
    return wrapper
other = flipped(way)
return other(view.steps > 5)""",
    "a copy of a list": "liked = [3, 1]\nmy = copy.deepcopy(liked); my.append(view.steps); return way(sum(my) % 2)",
    "exact odds": "steps = dg.odds().steps()\nreturn way(steps.at_least(view.steps) > 0.5)",
    "odds inside": "return way(dg.odds(view.rules).mean_turns(view.hour) > 20)",
    "a variable with a field's name": "steps = hour = random.Random()\nreturn way(view.steps > view.hour)",
}


def strategy_in(cell):
    *setup, body = cell.strip().split("\n")
    names = {"__name__": "__main__"}
    exec("\n".join([PREAMBLE, *setup, "def mine(view):", f"    {body}"]), names)
    return names["mine"]


def played(cell, games=12):
    random.seed(1)
    np.random.seed(1)
    return dg.simulate(games, 2, strategy_in(cell), seed=1, progress=False)


def played_one_by_one(cell, monkeypatch):
    def refuse(strategy, moment):
        raise NeedsOneByOne(strategy, "is being compared")

    monkeypatch.setattr(lineup, "LookUpMover", refuse)
    return played(cell)


@pytest.mark.parametrize(
    ("cell", "path"),
    [pytest.param(cell, "one by one", id=name) for name, cell in UNSAFE.items()]
    + [pytest.param(cell, "tabulated", id=f"safe: {name}") for name, cell in SAFE.items()],
)
def test_each_takes_its_path_and_plays_as_if_asked_at_every_move(cell, path, monkeypatch):
    games = played(cell)
    assert games.paths["mine"].name == path, games.paths["mine"].why
    assert games.to_pandas("turns").equals(played_one_by_one(cell, monkeypatch).to_pandas("turns"))


@pytest.mark.parametrize("name", UNREPEATABLE)
def test_the_outside_world_is_never_looked_up(name):
    assert played(UNREPEATABLE[name], games=1).paths["mine"].name == "one by one"


def test_the_reason_names_what_is_in_doubt():
    assert "uses print(), which is not known to be safe" in played("print; return way(1)").paths["mine"].why


def test_asking_again_catches_what_the_allow_list_let_by(monkeypatch):
    is_listed = allowed.is_listed
    monkeypatch.setattr(allowed, "is_listed", lambda thing: thing is random or is_listed(thing))
    games = played("return way(random.random() < 0.5)")
    assert games.paths["mine"] == ("one by one", "it gave two answers in the same situation")


def test_a_module_of_ones_own_is_looked_over_too(monkeypatch):
    helpers = types.ModuleType("helpers")
    exec("count = 0\ndef late(view): return view.hour > 5", vars(helpers))
    monkeypatch.setitem(sys.modules, "helpers", helpers)
    assert played("import helpers\nreturn way(helpers.late(view))").paths["mine"].name == "tabulated"
    counting = played("import helpers\nhelpers.count += 1; return way(helpers.count % 200)")
    assert counting.paths["mine"].why == "it keeps state"


def test_a_table_is_dropped_when_a_rival_changes_what_it_was_made_from():
    moves = [0]

    def counts(view):
        moves[0] += 1
        return "clockwise"

    def reads(view):
        return "clockwise" if moves[0] % 2 else "counterclockwise"

    result = dg.tournament([counts, "greedy", reads], 4, seed=1)
    assert result.paths["reads"].name == "one by one"
