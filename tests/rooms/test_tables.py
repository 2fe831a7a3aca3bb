"""Both table games through a real server, with the real panels."""

import json
import re

import pytest

import dreamgames as dg
from dreamgames.app.workshop import gauge
from tests.rooms.phones import Host, Phone, fetch, hosting, kill_host, until

SEED = 918273645546372


async def seated(host, *names):
    return [await Phone.joined(host.url, name) for name in names]


async def hurry(host):
    await host.click("Options")
    await host.click("Instant")


async def started(kind, *names, **options):
    host = hosting(kind, seed=SEED, **options)
    phones = await seated(host, *names)
    await host.click("Start")
    await hurry(host)
    await until(lambda: all("You are in!" not in phone.words for phone in phones))
    return host, *phones


async def reveal_all(host):
    for _ in host.game.players:
        await host.click("Reveal")
    await host.click("Next round" if host.game.round < 3 else "And the winner")


async def test_phones_a_bot_and_someone_at_the_screen_play_heartthrob(rooms):
    host = hosting("heartthrob", seed=SEED)
    ada, bo = await seated(host, "Ada", "Bo")
    await host.click("Add a bot")
    (await host.find("Someone with no phone")).value = "Cy"
    await host.click("Add")
    await host.click("Start")
    await hurry(host)
    game = host.game
    assert [(seat.name, seat.is_bot) for seat in game.seats][1:] == [
        ("Bo", False),
        ("Pixel", True),
        ("Cy", False),
    ]
    for number in (1, 2, 3):
        await ada.sees(f"Round {number} of 3")
        assert [await ada.answer([0, 1, 0, 2]), await bo.answer([1, 2, 0, 1])] == [None, None]
        await host.sees("Pass the screen to Cy")
        game.submit("Cy", 2, {"Ada": 1, "Bo": 0, "Pixel": 0})
        await reveal_all(host)
    assert game.scores["Ada"] == game.scores["Bo"] + 6
    await ada.sees("You win!")
    await bo.sees("Game over")
    await host.click("Another game")
    await bo.sees("Round 1 of 3")


async def frames_to_ada(sheets, seed=SEED):
    """Every frame that Ada's phone gets until the reveal begins, when the others hand in `sheets`."""
    game = dg.Heartthrob(["Ada", "Bo", "Cy"], seed=seed)
    game.id = "0" * 10
    host = hosting(game)
    ada, bo, cy = await seated(host, "Ada", "Bo", "Cy")
    await ada.send("nowhere", 0, "settle")
    await bo.answer(sheets[0])
    await ada.send(ada.offer["at"], [0, 1, 2], "sheet")
    await cy.answer(sheets[1])
    await ada.sees("Every sheet is in")
    host.panel.close()
    return [frame for frame in ada.frames if not frame.startswith('{"ack"')]


async def test_a_phones_frames_are_the_same_whatever_the_others_wrote(rooms):
    frames = await frames_to_ada([[0, 0, 0], [1, 1, 1]])
    assert len(frames) >= 5
    assert frames == await frames_to_ada([[2, 1, 2], [0, 2, 0]])
    assert frames != await frames_to_ada([[0, 0, 0], [1, 1, 1]], seed=1)


async def test_no_frame_holds_the_seed_a_token_a_tag_or_a_card_to_come(jupyter, rooms):
    host, ada, bo = await started("heartthrob", "Ada", "Bo")
    game = host.game

    def everything():
        return "".join(json.dumps(json.loads(frame), ensure_ascii=False) for frame in ada.frames)

    for number in (1, 2, 3):
        await ada.sees(f"Round {number} of 3")
        sent = everything()
        cards = {
            card.text
            for card in game.catalogue.cards.values()
            if json.dumps(card.text, ensure_ascii=False) in sent
        }
        assert cards == {card.text for each in game.candidates for card in each.traits}
        faces = {face.name for face in game.catalogue.portraits.values() if f'"{face.name}"' in sent}
        assert faces == {each.name for each in game.candidates}
        await ada.answer([0, 0])
        await bo.answer([1, 1])
        await host.click("Reveal Ada")
        await ada.sees("You picked")
        assert "Bo picked" not in ada.words
        await host.click("Reveal Bo")
        await ada.sees("Bo picked")
        await host.click("Next round" if number < 3 else "And the winner")
    page = (await fetch(host.url)).body.decode()
    tags = [f'"{tag}"' for each in game.candidates for tag in each.tags]
    for secret in (str(SEED), jupyter.token, bo.key, *rooms[0].members, *tags):
        assert secret not in everything() + page
    for secret in (jupyter.token, rooms[0].code, ada.key, *rooms[0].members):
        assert secret not in game.save_text() + repr(host.panel) + json.dumps(host.panel._repr_mimebundle_())
    assert jupyter.token not in host.markup(hidden_too=True)


async def test_dream_dates_frames_tell_nothing_of_spins_to_come(rooms):
    async def frames(seed):
        game = dg.DreamDate(["Ada", "Bo"], seed=seed, first="Ada")
        game.id = "0" * 10
        for _ in range(4):
            game.spin(2, 2)
        host = hosting(game)
        (ada,) = await seated(host, "Ada")
        host.panel.close()
        return [frame for frame in ada.frames if not frame.startswith('{"ack"')]

    first = await frames(1)
    assert "Flowers" in first[-1]
    assert first == await frames(2)


async def test_a_phone_hears_of_a_spin_only_once_the_big_screen_has_shown_it(rooms):
    host = hosting(dg.DreamDate(["Ada", "Bo"], seed=SEED, first="Ada"))
    ada, bo = await seated(host, "Ada", "Bo")
    assert await ada.answer(0) is None
    assert host.game.turns == 1
    (meanwhile,) = [frame for frame in ada.frames if '"whirling":true' in frame]
    assert "Ada spins" not in meanwhile
    await bo.sees("Ada spins")
    assert "Ada spins" in host.words()


async def test_a_phone_acts_only_for_its_own_seat_and_only_once(rooms):
    host = hosting(dg.DreamDate(["Ada", "Bo"], seed=SEED, first="Ada"))
    ada, bo, watcher = await seated(host, "Ada", "Bo", "Cy")
    stranger, at = await Phone(host.url).connect(), ada.offer["at"]
    for other in (bo, watcher, stranger):
        assert await other.send(at, 0)
    assert host.game.turns == 0
    assert [await ada.send(at, 0, "same"), await ada.send(at, 0, "same")] == [None, None]
    assert "too late" in await ada.send(at, 0, "another")
    assert host.game.turns == 1


async def test_a_repeat_of_an_old_sheet_does_not_undo_a_newer_one(rooms):
    host, ada, _ = await started("heartthrob", "Ada", "Bo")
    for value, message_id in (([0, 0], "old"), ([2, 2], "new"), ([0, 0], "old")):
        assert await ada.send(ada.offer["at"], value, message_id) is None
    for bad in ([0], [0, 3], [0, -1], [0, 0, 0], 1, "00"):
        assert await ada.answer(bad)
    assert host.game.view("Ada").pick == 2
    await ada.drop()
    await ada.connect()
    assert (ada.view["me"]["label"], ada.offer["sent"]) == ("Ada", [2, 2])


async def test_taking_over_a_seat_shows_nobodys_sheet(rooms):
    game = dg.Heartthrob(["Ada", "Bo"])
    game.submit("Ada", 2, {"Bo": 1})
    (newcomer,) = await seated(hosting(game), "ada")
    assert "Your sheet is in" in newcomer.words
    assert newcomer.offer is None
    assert not any('"sent"' in frame for frame in newcomer.frames)


async def test_one_phone_takes_its_pick_in_together_and_sees_the_meter(rooms):
    host, ada = await started("dream-date", "Ada", rules=dg.Rules(hours=5, moves="pick", goal="together"))
    game, offered = host.game, set()
    await ada.sees("exact, with best play")
    while await until(lambda: game.phase == "over" or ada.offer) and game.phase != "over":
        offered.add(len(ada.offer["options"]))
        assert await ada.answer(len(ada.offer["options"]) - 1) is None
    assert {1, 3} <= offered
    await ada.sees("Missing at midnight")


async def test_phones_keep_their_seats_when_the_workshop_plays_new_rules(rooms, monkeypatch):
    monkeypatch.setattr(gauge.Gauge, "follow", lambda *_: None)
    shop = dg.workshop()
    shop.play("dream-date")
    trial = shop.trial
    trial.to_lobby()
    trial.hosting.gather(trial._chosen())
    phones = [await Phone.joined(trial.hosting.finder.url, name) for name in ("Ada", "Bo")]
    for hours in (5, 6):
        shop.rules_tab.hours.value = hours
        shop.play("dream-date")
        assert (trial.game.rules.hours, trial.game.players) == (hours, ["Ada", "Bo"])
        assert set(trial.remote) == {"Ada", "Bo"}
    await phones[0].sees('"Spin"')


async def test_dream_date_is_played_to_midnight_and_rematched(rooms):
    rules = dg.Rules(hours=6, locket=["", "perfume"])
    host, *phones = await started("dream-date", "Ada", "Bo", rules=rules, players=[dg.Bot()])
    game = host.game
    while await until(lambda: game.phase == "over" or any(each.offer for each in phones)):
        if game.phase == "over":
            break
        phone = next(each for each in phones if each.offer)
        assert await phone.answer(len(phone.offer["options"]) - 1) is None
    ways = {line.split()[3].strip(".") for line in game.log if re.match(r"(Ada|Bo) moves \d+ c", line)}
    assert ways == {"counterclockwise"}
    await phones[0].sees(game.log[-1])
    await host.click("Rematch")
    await phones[0].sees('"Spin"')
    assert host.game is not game


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ada ", "already"), (" ", "empty"), ("x" * 25, "too long"), ("a\u202eb", "control"), (3, "Type")],
)
async def test_a_bad_name_is_refused_with_its_cause(rooms, name, cause):
    host = hosting("heartthrob")
    await seated(host, "Ada")
    assert cause in await (await Phone(host.url).connect()).send("join", name)
    assert list(rooms[0].members.values()) == ["Ada"]


async def test_the_host_locks_renames_and_removes(rooms):
    host = hosting("heartthrob")
    ada, bo, cy = await seated(host, "<b>Ada", "Bo", "Cy")
    await until(lambda: "&lt;b&gt;Ada" in host.markup())
    await host.click("Lock")
    late = await Phone(host.url).connect()
    assert "locked" in late.words
    assert await late.send("join", "Di")
    await ada.drop()
    assert "You are in!" in (await ada.connect()).words
    await host.click("Lock")
    await late.sees("Your name")
    await host.manage("Cy", "Remove")
    await cy.sees("removed")
    assert await cy.send("join", "Cy")
    await host.click("Start")
    await ada.answer([1, 1])
    await host.manage("<b>Ada", "Rename", "Ada")
    await bo.sees('"Ada will pick"')
    assert (host.game.players, ada.offer["sent"]) == (["Ada", "Bo"], [1, 1])


async def test_the_game_goes_on_without_someone_who_left_and_they_can_come_back(rooms):
    host, ada, bo = await started("heartthrob", "Ada", "Bo")
    await ada.answer([0, 0])
    await bo.drop()
    await host.sees("1 away")
    await host.manage("Bo", "Let a bot play")
    await ada.sees("Every sheet is in")
    await bo.connect()
    assert await bo.send("back", 0) is None
    await reveal_all(host)
    await bo.sees("Round 2 of 3")
    await host.manage("Bo", "Free the seat")
    await host.click("I’m Bo: show my sheet")
    await host.sees("Bo’s secret sheet")
    new_phone = await Phone(host.url).connect()
    assert await new_phone.answer(0) is None
    assert new_phone.view["me"]["label"] == "Bo"


async def test_a_full_table_drops_a_bot_and_then_keeps_a_queue(rooms):
    host = hosting("dream-date", players=[dg.Bot()])
    *_, fifth = await seated(host, *"ABCDE")
    assert "next in line" in fifth.words
    await host.manage("A", "Remove")
    await fifth.sees("You are in!")
    await host.click("Start")
    assert host.game.players == list("BCDE")
    await host.click("Code and players")
    await host.click("New game with other players")
    await fifth.sees("You are in!")


async def test_closing_the_room_brings_the_game_back_to_the_screen(rooms):
    host, *_ = await started("heartthrob", "Ada", "Bo")
    await host.click("Close the room")
    assert host.url
    await host.click("Yes, send everyone out")
    await host.sees("Pass the screen to Ada")
    assert host.url is None
    assert host.buttons("Open a room for phones")
    await host.click("Lobby")
    assert not host.buttons("Open a room for phones")
    await host.click("Play with phones")
    await host.sees("0 phones in the room")


async def test_two_rooms_in_one_notebook_keep_apart(rooms):
    (first, ada, _), (second, *_) = [await started("heartthrob", "Ada", "Bo") for _ in range(2)]
    await ada.answer([0, 0])
    assert (first.game.people_to_choose, second.game.people_to_choose) == (["Bo"], ["Ada", "Bo"])


@pytest.mark.parametrize(
    "way", ["the same cell", "a loaded game", "the lobby's button", "the lobby's Resume"]
)
async def test_the_same_phones_carry_on_after_the_kernel_dies(rooms, tmp_path, way):
    old, ada, bo = await started("heartthrob", "Ada", "Bo")
    await ada.answer([2, 1])
    old.game.save(tmp_path / "game.json")
    await kill_host(rooms[0], ada, bo)
    await ada.drop()
    assert (await ada.connect()).offer["sent"] == [2, 1]
    if way == "a loaded game":
        host = hosting(dg.load(tmp_path / "game.json"))
    elif way == "the lobby's Resume":
        host = Host(dg.play())
        await host.click("Resume")
    else:
        host = hosting("heartthrob") if way == "the same cell" else Host(dg.play())
        if way != "the same cell":
            await host.click("Play with phones")
        await host.click("Carry on with the game")
    await host.sees("Waiting for Bo")
    await ada.sees('"sent": [2, 1]')
    assert await bo.answer([1, 0]) is None
    assert host.game.scores == {"Ada": 1, "Bo": 0}
    assert host.game is not old.game


async def test_the_lobby_leaves_its_stock_players_behind_but_not_named_ones(rooms):
    for players, expected in ((None, []), (["Pink", "Gran", dg.Bot(name="Robo")], ["Gran", "Robo"])):
        session = Host(dg.play(players=players))
        await session.click("Play with phones")
        assert re.findall(r"<bdi>(\w+)", session.markup()) == expected
