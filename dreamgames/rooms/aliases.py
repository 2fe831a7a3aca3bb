"""Made-up names for a class, so that no student types a name or is shown under their own."""

import secrets
from collections.abc import Collection

from dreamgames.rooms import blocks
from dreamgames.rooms.blocks import Block
from dreamgames.rooms.room import Room

MOODS = (
    "Breezy", "Cosmic", "Daring", "Electric", "Frosty", "Groovy", "Jazzy", "Jolly", "Lunar", "Mellow",
    "Mighty", "Neon", "Nimble", "Polar", "Rapid", "Retro", "Silver", "Snappy", "Sunny", "Velvet",
)  # fmt: skip
ANIMALS = (
    "Alpaca", "Badger", "Bison", "Dolphin", "Falcon", "Gecko", "Heron", "Ibex", "Jaguar", "Koala",
    "Lemur", "Lynx", "Narwhal", "Otter", "Panda", "Puffin", "Raven", "Toucan", "Wombat", "Zebra",
)  # fmt: skip


def new_alias(taken: Collection[str]) -> str:
    used = {name.casefold() for name in taken}
    aliases = (f"{mood} {animal}" for mood in MOODS for animal in ANIMALS)
    return secrets.choice([alias for alias in aliases if alias.casefold() not in used])


def joining_with_alias(room: Room, phone: str) -> list[Block]:
    return [
        blocks.text("Join the class", "You get a made-up name. Nobody is asked for a real one.", "hero"),
        blocks.button("join", "Join", lambda: room.admit(phone, new_alias(room.members.values()))),
    ]
