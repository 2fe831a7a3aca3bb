"""Dream Date's table: what is heard and seen while a game goes on."""

import dreamgames as dg
from tests.app.at_the_table import AtTheTable


def test_each_movement_has_its_sound():
    game = dg.DreamDate(["Ana", "Ben"], rules=dg.Rules(hours=2, locket=["", "candy", ""]), first="Ana")
    user = AtTheTable(game).open_page()
    user.session.settings.sound = True

    def heard(*faces):
        user.sounds.clear()
        game.spin(*faces)
        return [(cue["name"], cue["seconds"], cue["count"]) for cue in user.sounds]

    spinner = ("spinner", 0.95, 1)
    assert heard(2, "clock") == [spinner, ("chime", 0.6, 1), ("hops", 0.42, 2), ("card", 0.35, 1)]
    assert heard("clock", "clock") == [spinner, ("chime", 0.6, 0)]
    assert heard(1, "clock") == [spinner, ("chime", 0.6, 1), ("hops", 0.21, 1)]
    assert heard(4, "clock")[-2:] == [("fanfare", 0.8, 1), ("midnight", 1.8, 12)]
