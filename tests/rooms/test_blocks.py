import pytest

import dreamgames as dg
from dreamgames.rooms import blocks
from dreamgames.rooms.block_model import inputs


@pytest.mark.parametrize("share", [-0.1, 1.1, 7])
def test_a_bar_is_never_longer_than_its_track(share):
    with pytest.raises(ValueError, match="from 0 to 1"):
        blocks.item("Four", share=share)


def test_an_empty_bar_is_sent_and_no_bar_is_not():
    assert blocks.item("Four", share=0).data == {"label": "Four", "share": 0}
    assert blocks.item("Four").data == {"label": "Four"}


def test_plain_text_in_prose_stays_text():
    assert blocks.prose("<img src=x>").data == {"type": "prose", "html": "&lt;img src=x&gt;"}


def test_only_what_a_screen_offers_is_accepted():
    got = []
    steps = blocks.buttons("go", [blocks.item("Open"), blocks.item("Shut", off=True)], got.append)
    ticks = blocks.ticks("q", "Which?", [blocks.item("A"), blocks.item("B")], got.append)
    go, question = inputs([blocks.columns([steps], [blocks.card(ticks)]), blocks.button("", "Idle", print)])
    for block, bad in ((go, 1), (go, 2), (go, True), (question, []), (question, [0, 1]), (question, [2])):
        with pytest.raises(dg.DreamGamesError):
            block.accept(bad)
    go.accept(0)
    question.accept([1])
    assert got == [0, [1]]
