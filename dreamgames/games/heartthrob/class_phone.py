"""Class mode as the phones see it. Nothing here changes with another student's answer until the reveal."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Concatenate, ParamSpec

from dreamgames.engine import chance, class_mode
from dreamgames.engine.class_mode import ClassState
from dreamgames.games.heartthrob import phone_pictures
from dreamgames.games.heartthrob.class_game import THEME, ClassScene, scene_of
from dreamgames.games.heartthrob.phone_screens import question
from dreamgames.rooms import blocks
from dreamgames.rooms.aliases import joining_with_alias
from dreamgames.rooms.blocks import Block, Data
from dreamgames.rooms.room import Room, RoomActivity
from dreamgames.wording import counted

P = ParamSpec("P")
LEADERS = 5


class ClassPlay(RoomActivity):
    title, theme = THEME.heartthrob, THEME.name

    def __init__(self, room: Room, topic: str, seed: int | None) -> None:
        self.room, self.topic = room, topic
        self.state = ClassState(**room.recalled.get(topic, {"seed": chance.checked_seed(seed)}))

    def act(
        self, rule: Callable[Concatenate[ClassState, P], ClassState], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        self.state = rule(self.state, *args, **kwargs)

    def memo(self) -> Data:
        return asdict(self.state)

    def joining_screen(self, phone: str) -> list[Block]:
        return joining_with_alias(self.room, phone)

    def member_screen(self, phone: str) -> list[Block]:
        scene = scene_of(self.state, self.room.members, phone)
        if scene.view.phase == "gathering":
            return _gathering(scene, phone, lambda up: self.act(class_mode.set_hand, phone, up))
        if scene.view.phase == "choose":
            return _choosing(scene, lambda choices: self.act(class_mode.submit, phone, *choices))
        return outcome(scene)


def _gathering(scene: ClassScene, phone: str, set_hand: Callable[[bool], None]) -> list[Block]:
    hello = blocks.text(f"You are {scene.aliases[phone]}", "The game starts from the big screen.", "hero")
    if scene.view.hand_up:
        return [hello, blocks.button("down", "Put my hand down", lambda: set_hand(False), "plain")]
    offer = "Volunteer: the class may guess my picks"
    return [hello, blocks.button("up", offer, lambda: set_hand(True), "plain")]


def _choosing(scene: ClassScene, hand_in: Callable[[list[int]], None]) -> list[Block]:
    view, options = scene.view, phone_pictures.candidate_options(THEME.name, scene.candidates)
    if view.me == view.volunteer:
        rows = [blocks.item("Your pick", "You are the volunteer, so everyone will see it.", options=options)]
    else:
        rows = [
            blocks.item("Your own pick", "It is shown only in the class’s totals.", options=options),
            blocks.item(f"Who will {scene.subject()} pick?", options=options),
        ]
    sent = [choice for choice in (view.pick, view.guess) if choice is not None] or None
    return [
        question(THEME, view.round),
        phone_pictures.stands(THEME.name, scene.candidates),
        blocks.form(f"round:{view.played}", rows, "Hand in", hand_in, sent),
        *([blocks.text("Your sheet is in", "Watch the big screen.", "good")] if sent else []),
    ]


def outcome(scene: ClassScene) -> list[Block]:
    """A reveal or the end, with the leaders and the student's own place."""
    view = scene.view
    shown = list(view.leaders[:LEADERS])
    if view.standing and view.standing not in shown:
        shown.append(view.standing)
    rows = [
        blocks.item(f"{place}. {scene.aliases[each]}", value=counted(points, "point"), me=each == view.me)
        for place, each, points in shown
    ]
    top = _reveal(scene) if view.phase == "reveal" else [_ending(scene)]
    return [*top, blocks.listing("Leaderboard", rows)] if rows else top


def _reveal(scene: ClassScene) -> list[Block]:
    view, verdict = scene.view, scene.verdict
    if view.guess is None:
        top = blocks.text(verdict)
    elif view.guess in view.answers:
        top = blocks.text("You guessed it!", f"{verdict}.", "good")
    else:
        top = blocks.text("Not this time", f"{verdict}. You guessed {scene.candidates[view.guess].name}.")
    if not view.totals:
        return [top, blocks.text("The class’s own picks", scene.privacy_note)]
    options = phone_pictures.candidate_options(THEME.name, scene.candidates)
    rows = [
        blocks.item(option.label, art=option.art, value=str(total), share=total / sum(view.totals))
        for option, total in zip(options, view.totals, strict=True)
    ]
    return [top, blocks.listing("The class’s own picks", rows)]


def _ending(scene: ClassScene) -> Block:
    mine = scene.view.standing
    if mine is None:
        return blocks.text("Game over", "Thanks for playing!", "hero")
    head = "Top of the class!" if mine.place == 1 and mine.points else "Game over"
    return blocks.text(head, f"You guessed {mine.points} of {scene.view.scored_rounds} right.", "hero")
