"""Class mode as the phones see it. Nothing here changes with another student's answer until the reveal."""

from dreamgames.rooms import blocks, pictures
from dreamgames.rooms.aliases import alias_door
from dreamgames.rooms.blocks import Block, Data
from dreamgames.rooms.class_game import THEME, ClassGame
from dreamgames.rooms.heartthrob_phone import question
from dreamgames.rooms.room import Room, RoomActivity
from dreamgames.wording import counted

LEADERS = 5


class ClassPlay(RoomActivity):
    title, theme = THEME.heartthrob, THEME.name

    def __init__(self, room: Room, seed: int | None = None) -> None:
        self.room = room
        self.game = ClassGame(seed, room.recalled)

    def memo(self) -> Data:
        return self.game.memo()

    def door(self, phone: str) -> list[Block]:
        return alias_door(self.room, phone)

    def view(self, phone: str) -> list[Block]:
        phase = self.game.state.phase
        if phase == "gathering":
            return self._gathering(phone)
        if phase == "choose":
            return self._choosing(phone)
        return [*(self._reveal(phone) if phase == "reveal" else [self._ending(phone)]), self._leaders(phone)]

    def _gathering(self, phone: str) -> list[Block]:
        hands = self.game.state.hands_up
        hello = blocks.text(
            f"You are {self.room.members[phone]}", "The game starts from the big screen.", "hero"
        )
        if phone in hands:
            return [hello, blocks.button("down", "Put my hand down", lambda: hands.remove(phone), "plain")]
        return [
            hello,
            blocks.button(
                "up", "Volunteer: the class may guess my picks", lambda: hands.append(phone), "plain"
            ),
        ]

    def _choosing(self, phone: str) -> list[Block]:
        game, state = self.game, self.game.state
        options = pictures.candidate_options(THEME.name, game.candidates)
        if phone == game.volunteer:
            rows = [
                blocks.item("Your pick", "You are the volunteer, so everyone will see it.", options=options)
            ]
        else:
            rows = [
                blocks.item("Your own pick", "It is shown only in the class’s totals.", options=options),
                blocks.item(f"Who will {game.subject(self.room.members)} pick?", options=options),
            ]
        sent = [kept[phone] for kept in (state.picks, state.guesses) if phone in kept] or None

        def hand_in(choices: list[int]) -> None:
            game.submit(phone, choices[0], choices[1] if choices[1:] else None)

        return [
            question(THEME, game.round),
            pictures.stands(THEME.name, game.candidates),
            blocks.form(f"round:{state.played}", rows, "Hand in", hand_in, sent),
            *([blocks.text("Your sheet is in", "Watch the big screen.", "good")] if sent else []),
        ]

    def _reveal(self, phone: str) -> list[Block]:
        game, state = self.game, self.game.state
        verdict, guess = game.verdict(self.room.members), state.guesses.get(phone)
        if guess is None:
            top = blocks.text(verdict)
        elif guess in state.answers:
            top = blocks.text("You guessed it!", f"{verdict}.", "good")
        else:
            top = blocks.text("Not this time", f"{verdict}. You guessed {game.candidates[guess].name}.")
        rows = [
            {**option, "value": str(total), "share": (total, sum(state.totals))}
            for option, total in zip(
                pictures.candidate_options(THEME.name, game.candidates), state.totals, strict=True
            )
        ]
        return [top, blocks.listing("The class’s own picks", rows)]

    def _ending(self, phone: str) -> Block:
        for place, each, points in self.game.standings():
            if each == phone:
                words = f"You guessed {points} of {self.game.state.scored_rounds} right."
                return blocks.text(
                    "Top of the class!" if place == 1 and points else "Game over", words, "hero"
                )
        return blocks.text("Game over", "Thanks for playing!", "hero")

    def _leaders(self, phone: str) -> Block:
        rows = [
            blocks.item(
                f"{place}. {self.room.members[each]}", value=counted(points, "point"), me=each == phone
            )
            for index, (place, each, points) in enumerate(self.game.standings())
            if index < LEADERS or each == phone
        ]
        return blocks.listing("Leaderboard", rows)
