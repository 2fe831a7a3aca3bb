"""Every sound, rendered offline by Chromium: it is there, keeps time, and does not clip."""

from typing import get_args

import numpy as np
import pytest

from dreamgames.storage.files import packaged
from dreamgames.widgets.game_settings import SPEEDS
from dreamgames.widgets.pace import Sound

pytestmark = pytest.mark.browser

RATE = 22_050
RENDER = f"""async (cues) => {{
  {packaged("dreamgames.widgets", "static/bridge/sound.js")}
  let seed = 1;
  Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const audio = new OfflineAudioContext(1, 10 * {RATE}, {RATE});
  const play = soloist(audio);
  for (const [start, name, seconds, count] of cues) play(name && {{ name, seconds, count }}, start);
  const samples = (await audio.startRendering()).getChannelData(0);
  return samples.slice(0, samples.findLastIndex((each) => Math.abs(each) > 0.002) + 1).join();
}}"""


@pytest.fixture(scope="module")
def render(browser):
    """Each cue is its start, name, seconds and count. The samples end with the last that can be heard."""
    page = browser.new_page()
    yield lambda *cues: np.abs(np.fromstring(page.evaluate(RENDER, cues), sep=","))
    page.close()


def onsets(samples):
    """When each burst of sound begins, in seconds."""
    loud = np.flatnonzero(samples > 0.08)
    return loud[np.diff(loud, prepend=-RATE) > RATE * 0.01] / RATE


@pytest.mark.parametrize("name", get_args(Sound))
def test_a_sound_is_there_and_does_not_clip(render, name):
    for seconds, count in ((0, 0), (min(filter(None, SPEEDS)), 12), (1, 1), (1.8 * max(SPEEDS), 12)):
        samples = render((0, name, seconds, max(count, name == "midnight")))
        assert 0.1 < samples.max() < 0.9
        assert len(samples) / RATE < max(seconds, 1) + 4


def test_the_spinners_ticks_slow_down_and_stop_with_the_arrows(render):
    ticks = onsets(render((0, "spinner", 1.6, 1)))
    gaps = np.diff(ticks)
    assert len(ticks) > 15 and gaps[-1] > 5 * gaps[2]
    assert (np.diff(gaps[2:]) > -0.003).all()
    assert 1.2 < ticks[-1] <= 1.6


def test_each_hop_sounds_as_it_lands(render):
    assert onsets(render((0, "hops", 1.05, 5))) == pytest.approx(np.arange(1, 6) * 0.21, abs=0.04)


def test_midnight_has_twelve_strokes(render):
    samples = render((0, "midnight", 3.6, 12))
    loudest = samples[: len(samples) // 441 * 441].reshape(-1, 441).max(axis=1)
    assert (np.diff(loudest, prepend=0) > 0.15).sum() == 12


def test_sounds_never_pile_up(render):
    names = get_args(Sound) * 5
    assert render(*((0, name, 2, 12) for name in names)).max() < 0.9
    assert render(*((n * 0.01, name, 2, 12) for n, name in enumerate(names))).max() < 0.9
    assert len(render((0, "midnight", 3.6, 12), (0.5, None, 0, 0))) / RATE < 0.7
