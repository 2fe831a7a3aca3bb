"""Heartthrob on a phone. All of it comes from one player's view."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dreamgames.content.themes import Theme
from dreamgames.engine.heartthrob import ROUNDS
from dreamgames.engine.heartthrob_view import HeartthrobView
from dreamgames.games.heartthrob import phone_pictures
from dreamgames.rooms import blocks
from dreamgames.rooms.block_model import Tick
from dreamgames.rooms.blocks import Art, Block
from dreamgames.wording import counted, listed, sentence

Submit = Callable[[int, Mapping[str, int]], object]


@dataclass(frozen=True)
class TableOnPhone:
    """A `view` with what goes round it. `moment` names the round."""

    view: HeartthrobView
    moment: str
    theme: Theme
    badges: Mapping[str, Art]
    waiting_for: Sequence[str]


def question(words: Theme, number: int) -> Block:
    # Cards push the sheet off a small screen.
    hint = words.rounds[0] if number == 1 else "read, then choose below"
    return blocks.text(words.questions[number - 1], f"Round {number} of {ROUNDS}: {hint}", "quiet")


def _scores(seen: TableOnPhone, me: str) -> Block:
    ranked = sorted(seen.view.scores.items(), key=lambda pair: -pair[1])
    rows = [
        blocks.item(name, "", seen.badges[name], value=counted(points, "point"), me=name == me)
        for name, points in ranked
    ]
    return blocks.listing("Scores", rows)


def choosing(seen: TableOnPhone, submit: Submit, *, wrote_it: bool) -> list[Block]:
    """A sheet goes only to the phone that wrote it, so taking over a seat shows nobody's secrets."""
    view = seen.view
    top = [
        question(seen.theme, view.round),
        phone_pictures.stands(seen.theme.name, view.candidates),
    ]
    others = [name for name in view.players if name != view.me]
    options = phone_pictures.candidate_options(seen.theme.name, view.candidates)
    rows = [blocks.item("Your secret pick", options=options)]
    rows += [blocks.item(f"{name} will pick", "", seen.badges[name], options=options) for name in others]

    def hand_in(choices: list[int]) -> None:
        submit(choices[0], dict(zip(others, choices[1:], strict=True)))

    if view.pick is None:
        return [*top, blocks.form(seen.moment, rows, "Hand in", hand_in)]
    waiting = blocks.text(
        "Your sheet is in", sentence(f"Waiting for {listed(seen.waiting_for or view.waiting)}"), "good"
    )
    if not wrote_it:
        return [*top, waiting]
    sent = [view.pick, *(view.guesses[name] for name in others)]
    return [*top, blocks.form(seen.moment, rows, "Hand in", hand_in, sent), waiting]


class _PickTold(NamedTuple):
    """`right` is None for one's own pick."""

    words: str
    note: str
    portrait: Art
    right: bool | None


def _pick_told(seen: TableOnPhone, me: str, name: str) -> _PickTold:
    shown, candidates = seen.view.rounds[-1], seen.view.candidates
    pick = shown.picks[name]
    portrait = phone_pictures.portrait(seen.theme.name, candidates[pick], candidates)
    if name == me:
        note = f"{listed(shown.right_about(name)) or 'Nobody'} guessed it"
        return _PickTold(f"You picked {candidates[pick].name}", note, portrait, None)
    guess = shown.guesses[me][name]
    note = f"You guessed {candidates[guess].name}"
    return _PickTold(f"{name} picked {candidates[pick].name}", note, portrait, guess == pick)


def reveal(seen: TableOnPhone, me: str) -> list[Block]:
    view = seen.view
    told = [_pick_told(seen, me, name) for name in view.rounds[-1].picks]
    marks: dict[bool | None, Tick] = {True: "right", False: "wrong", None: ""}
    rows = [
        blocks.item(each.words, each.note, each.portrait, me=each.right is None, mark=marks[each.right])
        for each in told
    ]
    rows += [blocks.item(name, "Still a secret", seen.badges[name]) for name in view.players[len(told) :]]
    if not told:
        top = blocks.text("Every sheet is in", "Eyes on the big screen!", "steady turn")
    elif told[-1].right:
        top = blocks.text(told[-1].words, "You guessed it!", "steady good", told[-1].portrait)
    else:
        top = blocks.text(told[-1].words, f"{told[-1].note}.", "steady", told[-1].portrait)
    return [top, blocks.listing(f"Round {view.round}: the reveal", rows), _scores(seen, me)]


def result(seen: TableOnPhone, me: str, words: str) -> list[Block]:
    return [
        blocks.text("You win!" if me in seen.view.winners else "Game over", words, "hero"),
        _scores(seen, me),
    ]
