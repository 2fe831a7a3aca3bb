"""The limits, on a relay with a clock that the test turns."""

import json
import subprocess
import sys

import pytest

from dreamgames.rooms import limits, relay
from dreamgames.rooms.relay import ENDED, NONSENSE, REPLACED, TRY_LATER, Relay


class Socket:
    def __init__(self):
        self.sent, self.closed = [], None

    def send(self, text):
        self.sent.append(json.loads(text))

    def close(self, code=1000, reason=None):
        self.closed = code


class World:
    def __init__(self):
        self.now, self.waits = 0, []
        self.relay = Relay(lambda: self.now)
        self.channel, self.host = self.relay.create(), Socket()
        self.channel.set_host(self.host)

    def phone(self, number, channel=None):
        socket, channel = Socket(), channel or self.channel
        channel.connect(socket)
        self.waits.append(channel.wait_for_turn(socket, f"hello {number:032x}"))
        channel.receive(socket, f"hello {number:032x}")
        return socket

    def seat_everyone(self):
        self.channel.update({"members": list(self.channel.phones)})

    def heard(self):
        return [each["text"] for each in self.host.sent if "text" in each]


@pytest.fixture
def world():
    return World()


def test_the_server_side_loads_no_widgets_numbers_or_art():
    code = "import sys, dreamgames.rooms.extension; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "dreamgames.rooms.relay" in loaded
    assert not {"ipywidgets", "numpy", "dreamgames.content", "dreamgames.tabletop"} & set(loaded)


def test_a_code_is_sixty_random_bits_which_no_rate_of_guessing_finds():
    codes = [relay.code_key(relay.new_code()) for _ in range(2000)]
    assert all({code[place] for code in codes} == set(relay.ALPHABET) for place in range(relay.CODE_LENGTH))
    guesses = 100_000 * limits.LIFE_SECONDS
    assert guesses * limits.ROOMS / len(relay.ALPHABET) ** relay.CODE_LENGTH < 1e-7


def test_a_code_is_found_as_people_type_it(world):
    typed = world.channel.code.upper().replace("0", "O").replace("1", "l").replace("-", "")
    assert world.relay.find(typed) is world.channel
    assert world.relay.find(typed[:-1]) is None


def test_a_room_expires_even_while_in_use(world):
    phone = world.phone(1)
    world.now = limits.LIFE_SECONDS
    assert world.relay.find(world.channel.code)
    world.now += 1
    assert world.relay.find(world.channel.code) is None
    assert phone.closed == ENDED
    assert "expired" in world.host.sent[-1]["ended"]


def test_a_room_waits_an_hour_for_its_host(world):
    world.now = 5000
    world.channel.set_host(None)
    world.now += limits.HOSTLESS_SECONDS
    assert world.relay.find(world.channel.code)
    world.now += 1
    assert world.relay.find(world.channel.code) is None


def test_only_an_empty_room_makes_way_for_a_new_one(world):
    others = [world.relay.create() for _ in range(limits.ROOMS - 1)]
    for channel in (world.channel, *others[1:]):
        world.phone(1, channel)
    newest = world.relay.create()
    assert world.relay.find(others[0].code) is None
    world.phone(1, newest)
    assert world.relay.create() is None


def test_a_room_with_a_host_is_taken_only_on_request(world):
    world.channel.update({"keys": ["a"]})
    assert world.relay.reclaim("a", from_host=False) is None
    assert world.relay.reclaim("b", from_host=True) is None
    assert world.relay.reclaim("a", from_host=True) is world.channel
    assert "moved" in world.host.sent[-1]["ended"]


def test_the_kernel_never_learns_a_phones_key(world):
    world.phone(0xABCDEF123456)
    assert len(world.host.sent) == 1
    assert "abcdef123456" not in json.dumps(world.host.sent)


@pytest.mark.parametrize("first", ["hello", "hello 12", "{}", b"hello " + b"0" * 32])
def test_a_socket_must_begin_with_a_key(world, first):
    socket = Socket()
    world.channel.connect(socket)
    world.channel.receive(socket, first)
    assert (socket.closed, world.host.sent) == (NONSENSE, [])


def test_a_second_tab_replaces_the_first(world):
    first, second = world.phone(1), world.phone(1)
    world.channel.disconnect(first)
    assert (first.closed, list(world.channel.phones.values())) == (REPLACED, [second])


def test_a_flooding_phone_is_cut_off_and_reconnecting_buys_it_nothing(world):
    loud, quiet = world.phone(1), world.phone(2)
    world.seat_everyone()
    for _ in range(1000):
        world.channel.receive(loud, "loud")
    world.channel.receive(quiet, "quiet")
    assert world.heard() == ["loud"] * limits.BURST + ["quiet"]
    assert loud.closed == world.phone(1).closed == TRY_LATER
    world.now += 1
    assert world.phone(1).closed is None


def test_a_crowd_of_strangers_cannot_push_out_or_silence_a_player(world):
    player = world.phone(1)
    world.seat_everyone()
    strangers = [world.phone(number) for number in range(2, 1000)]
    assert sum(each.closed is None for each in strangers) < limits.SOCKETS
    assert world.waits[limits.STRANGERS_BURST - 1] == 0 < world.waits[limits.STRANGERS_BURST]
    heard = sum(each.get("here", False) for each in world.host.sent)
    assert heard == limits.STRANGERS_BURST + limits.LONGEST_WAIT * limits.STRANGERS_A_SECOND
    assert player.closed is None
    world.channel.receive(world.phone(1), "back again")
    assert world.heard() == ["back again"]


def test_phones_that_keep_guessing_take_turns_with_one_that_knows_its_code(world):
    due = {world.phone(number): 0 for number in range(1, limits.SOCKETS - 1)}
    for _ in range(3000):
        guesser = min(due, key=due.get)
        world.now = due[guesser]
        due[guesser] += world.channel.wait_for_turn(guesser, "a guess")
    student = world.phone(999)
    assert 0 < world.channel.wait_for_turn(student, "the right code") < 3
    world.channel.receive(student, "the right code")
    assert world.heard() == ["the right code"]


def test_a_hosts_own_code_gives_each_phone_the_same_name_on_a_new_server(world):
    code, names = relay.new_code(), []
    for _ in range(2):
        channel = Relay().create(code)
        world.phone(7, channel)
        names += channel.phones
    assert (channel.code, names[0]) == (code, names[1])


def test_pictures_are_limited_and_the_oldest_go(world):
    world.channel.update({"pictures": {str(n): "<svg/>" for n in range(limits.PICTURES + 1)}})
    assert list(world.channel.pictures) == [str(n) for n in range(1, limits.PICTURES + 1)]


def test_a_message_to_a_room_with_no_host_is_answered(world):
    phone = world.phone(1)
    world.channel.set_host(None)
    phone.sent.clear()
    world.channel.receive(phone, "anything")
    assert phone.sent == [{"host": False}]
