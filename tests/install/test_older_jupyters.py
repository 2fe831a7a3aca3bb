"""A school's own Jupyter is left as it is, and the oldest of everything that we allow can play."""

import json
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.version import Version
from playwright.sync_api import expect

from tests.browser.lab import Server, press
from tests.browser.launcher import Launched, play_a_turn, run_in_lab
from tests.install.environments import Environment, uv

pytestmark = pytest.mark.install

# With these two, widgets' callbacks come on a second thread.
A_SCHOOLS_JUPYTER = ("jupyterlab==4.4.0", "ipykernel==7.0.1", "notebook==7.4.0")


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


def play_and_carry_on(server, page):
    game = play_a_turn(page)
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
        page.goto(f"{server.url}notebooks/{server.copy_notebook('play.ipynb')}?token={server.token}")
        page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for(state="attached")
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Shift+Enter")
        play_and_carry_on(server, page)


def test_the_oldest_of_everything_plays(repository, tmp_path, page):
    floors = floors_of(repository)
    environment = Environment(tmp_path / "environment")
    # Each Notebook 7 insists on its own JupyterLab, so one that we ruled out would be broken by an upgrade.
    environment.fetch("notebook==7.0.*", *(f"{name}=={version}" for name, version in floors.items()))
    install(environment, repository)
    installed = versions_in(environment)
    assert Version(installed["jupyterlab"]) == Version(floors["jupyterlab"])

    with Launched(tmp_path, "games", program=[environment.python, "-m", "dreamgames"]) as server:
        run_in_lab(page, server.address)
        play_and_carry_on(server, page)
