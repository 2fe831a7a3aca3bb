"""The one browser test that a plain `pytest` runs: the command opens a game that can be played."""

import pytest
from playwright.sync_api import expect

from tests.browser.launcher import Launched, outside, play_a_turn, record_requests, run_in_lab

pytestmark = pytest.mark.smoke


def test_the_command_opens_jupyterlab_and_a_turn_is_played(page, tmp_path):
    seen = record_requests(page)
    with Launched(tmp_path, "games") as server:
        run_in_lab(page, server.address)
        game = play_a_turn(page)
        expect(page.locator(".dg")).to_contain_text(game.log[-1])
        expect(page.locator(".dg-stage canvas").first).to_be_visible()
        expect(page.locator("#filebrowser")).to_be_hidden()
        assert outside(seen, server) == []
