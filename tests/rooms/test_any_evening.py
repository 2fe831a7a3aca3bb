"""Play, mixed at random with reloads, restarts, re-run cells, new tabs, and phones that come and go."""

import random

import pytest

import dreamgames as dg
from tests.rooms.phones import Host, Phone, kill_host, until
from tests.rooms.test_tables import hurry, seated

LATECOMERS = ("Di", "Eve", "Flo")


class Evening:
    def __init__(self, kind, rooms, luck):
        self.kind, self.rooms, self.luck = kind, rooms, luck
        self.host = self.run_cell().open_page()
        self.url, self.phones, self.away = self.host.url, {}, set()

    def run_cell(self):
        return Host(dg.host(self.kind, seed=3))

    async def start(self):
        names = ("Ada", "Bo", "Cy")
        self.phones = dict(zip(names, await seated(self.host, *names), strict=True))
        await self.host.click("Start")
        await hurry(self.host)

    @property
    def here(self):
        return {name: phone for name, phone in self.phones.items() if name not in self.away}

    @property
    def awaited(self):
        game = self.host.game
        if self.kind == "dream-date":
            return {game.turn} if game.phase != "over" else set()
        return set(game.view().waiting) if game.phase == "choose" else set()

    async def play(self):
        if able := sorted(self.awaited & self.here.keys()):
            phone = self.phones[self.luck.choice(able)]
            sheet = [self.luck.randrange(3) for _ in self.host.game.players]
            assert await phone.answer(0 if self.kind == "dream-date" else sheet) is None
        elif self.host.game.phase == "reveal":
            await until(
                lambda: (
                    self.host.buttons("Reveal")
                    or self.host.buttons("Next round")
                    or self.host.buttons("And the")
                )
            )
            self.host.press(
                next(each for each in ("Reveal", "Next round", "And the") if self.host.buttons(each))
            )

    async def come_or_go(self):
        name = self.luck.choice(sorted(self.phones))
        await (self.phones[name].connect() if name in self.away else self.phones[name].drop())
        self.away ^= {name}

    async def arrive_late(self):
        for name in [each for each in LATECOMERS if each not in self.phones][:1]:
            self.phones[name] = await Phone.joined(self.url, name)

    async def reload(self):
        self.host.open_page()

    async def restart(self):
        await kill_host(next(room for room in self.rooms if room.is_open), *self.here.values())
        self.host = self.run_cell().open_page(self.host.browser, carrying_on=True)

    async def run_again(self):
        self.host = self.run_cell().open_page(self.host.browser)
        self.host.press("Carry on with the game")

    async def second_tab(self):
        """In JupyterLab it shows the same panel. In the app it has a kernel, and a room, of its own."""
        self.host.open_page(self.host.browser.new_tab())
        other = self.run_cell().open_page(self.host.browser.new_tab(), in_app=True)
        assert other.url != self.url
        other.panel.close()

    def moment(self):
        return self.host.game.id, self.host.game.state, self.host.game.summary()

    async def check(self, home):
        host, game = self.host, self.host.game
        assert (host.url, host.error, game.players) == (self.url, "", ["Ada", "Bo", "Cy"])
        assert dg.resume(host.rescued()["resume code"]).resume_code() == game.resume_code()
        newest = max((home / "autosaves").glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
        assert dg.load(newest).state == game.state
        await until(lambda: sum(room.is_open for room in self.rooms) == 1, "earlier hosts to let go")
        # A first screen comes from the host, after all that it had to tell the server.
        await (await Phone(self.url).connect()).drop()
        if self.away:
            await host.sees(f"{len(self.away)} away")
        for name, phone in self.here.items():
            await until(lambda phone=phone: phone.host_here, f"{name} to see the host")
            if name in self.awaited:
                await until(lambda phone=phone: phone.offer, f"{name} to be asked")
            elif name in LATECOMERS and game.phase != "over":
                await phone.sees("next in line")


@pytest.mark.parametrize(("kind", "seed"), [("dream-date", 1), ("heartthrob", 3)])
async def test_the_screen_the_phones_and_the_stores_always_agree(rooms, home, kind, seed):
    luck = random.Random(seed)
    evening = Evening(kind, rooms, luck)
    await evening.start()
    await evening.check(home)
    interruptions = [
        "reload",
        "restart",
        "run_again",
        "second_tab",
        "arrive_late",
        "come_or_go",
        "come_or_go",
    ]
    steps = interruptions * 2 + ["play"] * 20
    luck.shuffle(steps)
    steps = ["restart", "play", *steps]
    began = evening.moment()
    for step in steps:
        before = evening.moment()
        await getattr(evening, step)()
        await evening.check(home)
        assert step == "play" or evening.moment() == before, step
    assert evening.moment() != began
