"""Heartthrob on a phone. All of it comes from one player's view."""

from collections.abc import Callable, Mapping

from dreamgames.content.themes import Theme
from dreamgames.engine.heartthrob import ROUNDS
from dreamgames.engine.heartthrob_view import HeartthrobView, view_of
from dreamgames.rooms import blocks, pictures
from dreamgames.rooms.blocks import Art, Block
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.wording import counted, listed

Submit = Callable[[int, Mapping[str, int]], object]


def moment(game: Heartthrob, rounds_back: int = 0) -> str:
    return f"{game.id}:{game.state.game}:{game.round - rounds_back}"


def question(words: Theme, number: int) -> Block:
    # Cards push the sheet off a small screen.
    hint = words.rounds[0] if number == 1 else "read, then choose below"
    return blocks.text(words.questions[number - 1], f"Round {number} of {ROUNDS}: {hint}", "quiet")


def _badge(game: Heartthrob, name: str) -> Art:
    return blocks.badge(game.seats[game.seat_of(name)])


def _scores(game: Heartthrob, view: HeartthrobView) -> Block:
    ranked = sorted(view.scores.items(), key=lambda pair: -pair[1])
    rows = [
        blocks.item(name, "", _badge(game, name), value=counted(points, "point"), me=name == view.me)
        for name, points in ranked
    ]
    return blocks.listing("Scores", rows)


def _choosing(game: Heartthrob, view: HeartthrobView, submit: Submit, wrote_it: bool) -> list[Block]:
    top = [
        question(game.words, view.round),
        pictures.stands(game.theme, view.candidates),
    ]
    others = [name for name in view.players if name != view.me]
    options = pictures.candidate_options(game.theme, view.candidates)
    rows = [blocks.item("Your secret pick", options=options)]
    rows += [blocks.item(f"{name} will pick", "", _badge(game, name), options=options) for name in others]

    def hand_in(choices: list[int]) -> None:
        submit(choices[0], dict(zip(others, choices[1:], strict=True)))

    if view.pick is None:
        return [*top, blocks.form(moment(game), rows, "Hand in", hand_in)]
    waiting = blocks.text(
        "Your sheet is in", f"Waiting for {listed(game.people_to_choose or view.waiting)}.", "good"
    )
    if not wrote_it:
        return [*top, waiting]
    sent = [view.pick, *(view.guesses[name] for name in others)]
    return [*top, blocks.form(moment(game), rows, "Hand in", hand_in, sent), waiting]


def _reveal(game: Heartthrob, view: HeartthrobView) -> list[Block]:
    shown, names = view.rounds[-1], [each.name for each in view.candidates]
    assert view.me is not None
    rows = []
    for name in view.players:
        if name not in shown.picks:
            rows.append(blocks.item(name, "Still a secret", _badge(game, name)))
            continue
        pick, guess = shown.picks[name], shown.guesses[view.me].get(name)
        face = pictures.portrait(game.theme, view.candidates[pick].id)
        if guess is None:
            readers = [other for other, guesses in shown.guesses.items() if guesses.get(name) == pick]
            note = f"{listed(readers) or 'Nobody'} guessed it"
            rows.append(blocks.item(f"You picked {names[pick]}", note, face, me=True))
        else:
            mark = "right" if guess == pick else "wrong"
            rows.append(
                blocks.item(f"{name} picked {names[pick]}", f"You guessed {names[guess]}", face, mark=mark)
            )
    if shown.picks:
        latest = rows[len(shown.picks) - 1]
        right = latest.get("mark") == "right"
        verdict = "You guessed it!" if right else f"{latest['note']}."
        top = blocks.text(latest["label"], verdict, "steady good" if right else "steady", latest["art"])
    else:
        top = blocks.text("Every sheet is in", "Eyes on the big screen!", "steady turn")
    return [top, blocks.listing(f"Round {view.round}: the reveal", rows), _scores(game, view)]


def screen(game: Heartthrob, name: str, revealed: int, submit: Submit, *, wrote_it: bool) -> list[Block]:
    """A sheet goes only to the phone that wrote it, so taking over a seat shows nobody's secrets."""
    # The view as of the `revealed` picks that the big screen has shown.
    seat, revealed = game.seat_of(name), min(revealed, game.revealed)
    view = view_of(game.state, game.players, seat, revealed, game.catalogue.describe)
    if view.phase == "choose":
        return _choosing(game, view, submit, wrote_it)
    if view.phase == "reveal":
        return _reveal(game, view)
    head = "You win!" if view.me in view.winners else "Game over"
    return [blocks.text(head, game.result(), "hero"), _scores(game, view)]
