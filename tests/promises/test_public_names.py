"""A program written against release 1 keeps working. That release wrote the sample: never edit it."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from tests.promises import released

RELEASE = json.loads((Path(__file__).parents[1] / "samples" / "public-names-v1.json").read_text("utf-8"))


def breaks(before, now):
    """How a call that fitted the parameters `before` could fail with those of `now`."""
    positional = [each for each in before if each[1] == "POSITIONAL_OR_KEYWORD"]
    by_name = {name: (kind, default) for name, kind, default in now}
    moved = [old[0] for old, new in zip(positional, now, strict=False) if old[:2] != new[:2]]
    gone = [name for name, _, _ in before if name not in by_name]
    changed = [name for name, _, default in before if default and by_name.get(name, "  ")[1] != default]
    old_names = {name for name, _, _ in before}
    needed = [
        name for name, kind, default in now if name not in old_names and not default and "VAR" not in kind
    ]
    return moved + gone + changed + needed


def test_every_released_name_is_there_and_takes_the_same_arguments():
    faults = {}
    for kind, thing in released.objects().items():
        for name, before in RELEASE["members"][kind].items():
            member = getattr(thing, name)
            if before is not None and (broken := breaks(before, released.parameters(member))):
                faults[kind, name] = broken
    assert faults == {}


@pytest.mark.parametrize(
    "now", [lambda b, a=1: 0, lambda a: 0, lambda a, b=2: 0, lambda a, b=1, *, c: 0, lambda a, *, b=1: 0]
)
def test_a_changed_signature_is_noticed(now):
    before = released.parameters(lambda a, b=1: 0)
    assert breaks(before, released.parameters(now))
    assert not breaks(before, released.parameters(lambda a, b=1, c=2: 0))


def test_a_seed_gives_what_it_gave():
    assert released.seeded_results() == RELEASE["seeded"]


@pytest.mark.parametrize("name", ["dreamgames.rooms", "dreamgames.cli.voila_app"])
def test_the_server_extensions_keep_their_names(name):
    (point,) = import_module(name)._jupyter_server_extension_points()
    assert callable(import_module(point["module"])._load_jupyter_server_extension)
