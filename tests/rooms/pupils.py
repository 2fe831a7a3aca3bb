"""A student in a class's room with no browser, and their teacher."""

import asyncio
import secrets

from dreamgames.classroom.records.class_facts import Student
from dreamgames.classroom.student.room.sign_in import personal_code
from tests.classroom.teacher.teacher_user import Teacher
from tests.rooms.phones import Phone, until


def every_block(blocks):
    for block in blocks:
        yield from every_block(block["blocks"]) if block["type"] == "group" else [block]


def value_for(question, reply):
    """What the page sends for that reply."""
    options = getattr(question.input, "options", ())
    return [n for n, each in enumerate(options) if each.id in reply.split(", ")] or reply


class Pupil(Phone):
    @classmethod
    async def signed_in(cls, url, code):
        pupil = await cls(url).connect()
        assert await pupil.send("code", code) is None
        return pupil

    def blocks(self, *kinds):
        return [each for each in every_block(self.view["blocks"]) if each["type"] in kinds]

    def button(self, label):
        """The moment and the index of the first button in use whose label begins so."""
        for block in self.blocks("buttons"):
            for index, option in enumerate(block["options"]):
                if option["label"].startswith(label) and not option.get("off"):
                    return block["at"], index
        return None

    async def press(self, *labels):
        for label in labels:
            assert await self.send(*await until(lambda label=label: self.button(label), label)) is None

    async def reply(self, value, box=0):
        """Why it was refused, or None."""
        await until(lambda: self.blocks("entry", "ticks")[box:], "something to answer")
        return await self.send(self.blocks("entry", "ticks")[box]["at"], value)

    async def go_on(self):
        """To the next page, by way of any extension."""
        await self.press("Optional extension" if self.button("Optional extension") else "Next")

    async def read_the_working(self):
        while not self.blocks("buttons")[0]["options"][5].get("on"):
            await self.go_on()

    async def predict(self, typed):
        await self.press("Predict")
        assert await self.reply([0]) is None
        assert await self.reply(typed, 1) is None

    def next_play(self):
        """The moment and a value for whatever the play asks, or None once it is done."""
        for block in self.blocks("buttons", "taps"):
            if block["type"] == "taps":
                return block["at"], [n % len(block["labels"]) for n in range(block["length"])]
            if block["look"].split()[0] in ("big", "ways") and block["at"]:
                return block["at"], len(block["options"]) - 1
        return None

    @property
    def offer(self):
        move = self.next_play()
        return move and {"at": move[0]}

    async def play(self, most=1000):
        for _ in range(most):
            if move := self.next_play() or self.button("Next part"):
                assert await self.send(*move) is None
            else:
                return


def enrolled(*names):
    return [Student(id=secrets.token_hex(5), name=name, code=personal_code()) for name in names]


class RoomTeacher(Teacher):
    @property
    def record(self):
        return self.panel._teacher.record

    @property
    def keeper(self):
        return self.panel._room.keeper

    @property
    def url(self):
        return self.keeper.finder.url

    def open_room(self, *names):
        self.students = enrolled(*names)
        with self.panel._teacher.store.changing() as record:
            for student in self.students:
                record.enrol(student)
        return self.press("Page: Room" if self.buttons("Page: Room") else "Room", "Open the class’s room")

    async def pupils(self):
        return [await Pupil.signed_in(self.url, student.code) for student in self.students]

    def restarted(self):
        arguments, options, page = self._cell
        return RoomTeacher(*arguments, browser=self.browser, page=page, **options)

    async def sees(self, words):
        await until(lambda: words in self.words(), repr(words))


def at_play(number, story):
    """Run `story(teacher, pupil)` with a student who has just come to that lesson's play."""

    async def run():
        teacher = RoomTeacher(number).open_room("Ana").press("Set this lesson")
        try:
            (pupil,) = await teacher.pupils()
            await pupil.predict("1")
            await pupil.press("Play")
            await story(teacher, pupil)
        finally:
            await Phone.drop_all()
            teacher.keeper.finder.close()

    asyncio.run(run())
