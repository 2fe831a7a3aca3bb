"""A school's own Jupyter is left as it is, and the oldest of everything that we allow can play."""

import json
import os
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version
from playwright.sync_api import expect

from tests.browser.lab import Server, press, wait_for_widgets, wait_until
from tests.browser.launcher import Launched, play_a_turn, run_in_lab
from tests.install.environments import Environment, run, uv

pytestmark = pytest.mark.install

# With these two, widgets' callbacks come on a second thread.
A_SCHOOLS_JUPYTER = ("jupyterlab==4.4.0", "ipykernel==7.0.1", "notebook==7.4.0")
# What leans hardest on libraries: reading files, and the grammar of events.
AT_THE_FLOORS = (
    *("tests/storage", "tests/content/test_card_pack.py", "tests/classroom/pooling"),
    *("tests/classroom/quizzes/test_quiz.py", "tests/lab/exact/test_event_wordings.py"),
)


def versions_in(environment):
    listed = json.loads(uv("pip", "list", "--format=json", "--python", environment.python))
    return {each["name"]: each["version"] for each in listed}


def floors_of(repository):
    """Each requirement's name, with the oldest version that it allows."""
    project = tomllib.loads((repository / "pyproject.toml").read_text())["project"]
    requirements = map(Requirement, project["dependencies"])
    return {
        requirement.name: next(each.version for each in requirement.specifier if each.operator == ">=")
        for requirement in requirements
    }


def install(environment, repository):
    environment.fetch("-r", repository / "pyproject.toml")
    environment.pip("install", repository)
    environment.pip("check")


def carry_on(server, page, game):
    assert page.locator(".dg-notice:visible").count() == 0
    server.shut_kernels()
    press(page, "Carry on")
    expect(page.locator(".dg:not(.dg-stopped)")).to_contain_text(game.log[-1])


def test_installing_upgrades_nothing_and_notebook_7_plays(repository, tmp_path, page):
    environment = Environment(tmp_path / "environment")
    environment.fetch(*A_SCHOOLS_JUPYTER)
    before = versions_in(environment)
    install(environment, repository)
    assert before.items() <= versions_in(environment).items()

    with Server(tmp_path, python=environment.python) as server:
        run_in_lab(page, f"{server.url}notebooks/{server.copy_notebook('play.ipynb')}?token={server.token}")
        carry_on(server, page, play_a_turn(page))


@pytest.fixture(scope="module")
def oldest(repository, tmp_path_factory):
    floors = floors_of(repository)
    environment = Environment(tmp_path_factory.mktemp("oldest") / "environment")
    pins = (f"{name}=={version}" for name, version in floors.items())
    # Each Notebook 7 insists on its own JupyterLab, so one that we ruled out would be broken by an upgrade.
    environment.fetch("notebook==7.0.*", *pins, "-r", repository / "pyproject.toml", "--extra", "test")
    install(environment, repository)
    installed = {canonicalize_name(name): Version(each) for name, each in versions_in(environment).items()}
    assert {
        canonicalize_name(name): Version(each) for name, each in floors.items()
    }.items() <= installed.items()
    return environment


def test_the_oldest_of_everything_plays_and_outlasts_a_reload(oldest, tmp_path, page):
    with Launched(tmp_path, "games", program=[oldest.python, "-m", "dreamgames"]) as server:
        run_in_lab(page, server.address)
        game = play_a_turn(page)
        wait_until(lambda: "widget-view" in (server.root / "play.ipynb").read_text(), "the notebook's save")
        page.reload()
        wait_for_widgets(page)
        expect(page.locator(".dg")).to_contain_text(game.log[-1])
        expect(page.locator(".dg button.dg-next:enabled:visible").first).to_be_visible()
        carry_on(server, page, game)


def test_the_oldest_of_everything_reads_files_and_events(oldest, repository):
    outside_this_run = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    run(oldest.python, "-m", "pytest", "-q", *AT_THE_FLOORS, cwd=repository, env=outside_this_run)
