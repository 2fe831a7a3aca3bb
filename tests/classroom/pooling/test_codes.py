import json
import textwrap
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dreamgames as dg
from dreamgames.classroom.pooling import GameResult, Pool, PoolError, activity_code, new_id, result_code
from dreamgames.storage import codes

SAMPLES = Path(__file__).parents[2] / "samples"
NAMES = ["Annika", "Bartholomew", "Chiamaka"]
RESULTS = [("classic", 3, [25], [1.0, 0.0, 0.0]), ("6 hours", 2, [22], [1.0, 0.0])]
seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)


def finish(game, direction="clockwise"):
    spins = []
    while game.phase != "over":
        if game.phase == "move":
            game.move(direction)
        elif isinstance(spin := game.spin(), tuple):
            spins.append(spin)
    return spins


def played(seed=1, players=NAMES, **options):
    game = dg.DreamDate(players, seed=seed, **options)
    finish(game)
    return game


def guess_through(game):
    """Everyone picks 0, and only the first player guesses so."""
    while game.phase != "over":
        for name in game.people_to_choose:
            game.submit(name, 0, {other: int(name != NAMES[0]) for other in game.players if other != name})
        game.next_round()
    return game


def pooled(*texts, rules=None):
    pool = Pool(rules)
    for text in texts:
        pool.add_text(text)
    return pool


def test_a_games_code_holds_its_spins_and_its_winners_by_place():
    game = dg.DreamDate(NAMES, seed=3, first="Chiamaka")
    spins = finish(game)
    code = result_code(game)
    pool, order = pooled(code), ["Chiamaka", "Annika", "Bartholomew"]
    [result] = pool.games()
    assert pool.spins == spins
    assert result.winners == tuple(sorted(order.index(name) + 1 for name in game.winners))
    assert (result.turns, result.cards) == (len(spins), tuple(game.scores[name] for name in order))
    assert len(code) < 250
    assert not any(name in str(codes.decode(code, "R", 1)) for name in NAMES)


def test_a_save_a_resume_code_and_a_result_code_count_once(tmp_path):
    def annikas_bot(view):
        return "clockwise"

    game = played(players=["Annika", dg.Bot(annikas_bot)])
    game.save(tmp_path / "game.json")
    (tmp_path / "chat.txt").write_text(f"{result_code(game)}\n{game.resume_code()}", encoding="utf-16")
    pool = dg.pool(tmp_path / "game.json", tmp_path / "chat.txt")
    assert (len(pool.games()), len(pool.spins), len(pool.duplicates), pool.skipped) == (1, game.turns, 2, [])
    assert "annika" not in json.dumps(pool.to_json()).lower()


def test_two_games_with_one_seed_both_count_and_are_noted():
    pool = pooled(result_code(played()), result_code(played()))
    assert len(pool.games()) == 2
    assert "share a seed" in pool.notes[0]


def test_a_second_ending_of_one_game_is_listed_and_not_counted():
    start = dg.DreamDate(NAMES, seed=2).resume_code()
    one, other = dg.resume(start), dg.resume(start)
    finish(one), finish(other, "counterclockwise")
    pool = pooled(f"{result_code(one)}\n{result_code(other)}")
    assert len(pool.games()) == 1
    assert [(each.row, "another ending" in each.why) for each in pool.skipped] == [(2, True)]


def test_an_unfinished_game_has_no_result():
    game = dg.DreamDate(NAMES)
    for attempt in (result_code, Pool().add_game):
        with pytest.raises(PoolError, match="not over"):
            attempt(game)
    assert "not finished" in pooled(game.resume_code()).skipped[0].why


def test_other_rules_and_other_spinners_are_never_mixed_in():
    short, loaded = dg.Rules(hours=3), dg.Rules(spinners=[[1, 1, 2, "clock"], [1, 2, 3, 4, 5, "clock"]])
    games = [played(1), played(2, NAMES[:2]), played(3, rules=short), played(4, rules=loaded)]
    log = "\n".join(map(result_code, games))
    pool = pooled(log)
    assert [(g.own_rules, g.players, g.games) for g in pool.results] == [
        (1, 2, 1),
        (1, 3, 1),
        *[(0, 3, 1)] * 2,
    ]
    assert len(pool.spins) == sum(game.turns for game in games[:3])
    assert [(each.row, "other spinners" in each.why) for each in pool.skipped] == [(4, True)]
    assert len(pooled(log, rules=loaded).spins) == games[3].turns


def test_heartthrob_scores_are_peoples_and_each_game_counts_once():
    game = guess_through(dg.Heartthrob(NAMES, seed=1))
    first = result_code(game)
    assert pooled(first).scores == [(6, 6), (0, 6), (0, 6)]
    game.next_game()
    pool = pooled(first, game.resume_code(), result_code(guess_through(game)), game.resume_code())
    assert len(pool.scores) == 6
    with_bot = guess_through(dg.Heartthrob(["Annika", dg.Bot()], seed=1))
    assert pooled(result_code(with_bot)).scores == [(with_bot.scores["Annika"], 3)]


@pytest.mark.parametrize(
    "post",
    [
        lambda code: f"09:15:02 From Annika to Everyone:\n\t{code}",
        lambda code: f"[9:15 AM] Annika: here's ours `{code}` thanks",
        lambda code: f"Annika: {code.lower()}.",
        lambda code: f'{{"user": "Annika", "text": "{code}"}}',
        lambda code: textwrap.indent(textwrap.fill(code, 30), "> > "),
        lambda code: "=\n".join(textwrap.wrap(code, 40)),
        lambda code: f"{code[:2]}\n{code[2:5]}\r\n{code[5:50]}\u200b{code[50:]}".replace("-", "–"),
        lambda code: f"9:15 Annika: {code[:60]}\n9:16 Annika: {code[60:]}",
        lambda code: f"Teacher: send turns, winner\n{code}",
        lambda code: code,
    ],
)
def test_codes_are_found_in_any_chat(post):
    games = [played(seed) for seed in (1, 2)]
    pool = pooled("\n".join(post(result_code(game)) for game in games))
    assert ([game.id for game in pool.games()], pool.skipped) == ([game.id for game in games], [])


def test_a_bad_code_is_listed_by_line_and_spoils_no_other():
    good, bad = result_code(played(1)), result_code(played(2))
    mistyped = bad[:30] + ("A" if bad[30] != "A" else "B") + bad[31:]
    others = [codes.encode("A", 1, []), codes.encode("R", 2, []), codes.encode("R", 1, {"a": 1})]
    log = "\n".join(["hello", bad[:40], good, mistyped, *others])
    pool = pooled(log, log)
    assert len(pool.games()) == 1
    causes = {2: "cut short", 4: "mistyped", 5: "answers code", 6: "newer version", 7: "damaged"}
    assert [(each.row, causes[each.row] in each.why) for each in pool.skipped] == [(n, True) for n in causes]


def test_codes_in_a_forms_cells_are_numbered_by_row():
    pool = Pool()
    pool.add_file(f'Name,"Your\ncode"\nAnnika,{result_code(played())}\nBo,DGR1-AB'.encode(), "form.csv")
    assert (len(pool.games()), [each.row for each in pool.skipped]) == (1, [3])


@pytest.mark.parametrize(
    ("given", "kept"),
    [(5, 5), (0, 0), (Fraction(1, 4), 0.25), (np.float32(0.5), 0.5), ("Yes", "Yes"), (np.arange(2), (0, 1))],
)
def test_a_prediction_is_a_number_a_list_or_a_choice(given, kept):
    assert pooled(activity_code(3, id=new_id(), prediction=given)).predictions(3) == [kept]


@pytest.mark.parametrize("order", [1, -1])
def test_a_longer_activity_replaces_its_earlier_code(order):
    early = activity_code(2, id="Annika", prediction=3, spins=[(1, 2)], observations={"runs": [2]})
    late = activity_code(
        2, id="Annika", prediction=3, spins=[(1, 2), (3, "clock")], observations={"runs": [2, 4]}
    )
    other = activity_code(2, id=new_id(), prediction=5, observations={"runs": [np.int64(1), np.True_]})
    pool = pooled(*[early, late][::order], other, activity_code(3, id="Annika", spins=[(5, 5)]))
    assert (pool.predictions(2), pool.observations(2)) == ([3, 5], {"runs": [2, 4, 1, 1]})
    assert pool.activities(2) == [{"runs": [2, 4]}, {"runs": [1, 1]}]
    assert (pool.lessons, pool.for_lesson(2).spins) == ([2, 3], [(1, 2), (3, "clock")])
    assert "Annika" not in str(codes.decode(late, "R", 1))


def test_a_game_inside_an_activity_and_its_own_code_count_once():
    date, guesses = played(), guess_through(dg.Heartthrob(NAMES))
    activity = activity_code(8, id=new_id(), games=[date, guesses, *[GameResult(2, 30, (1,))] * 2])
    pool = pooled(activity, result_code(date), result_code(guesses))
    assert (len(pool.games(3)), len(pool.games(2)), len(pool.scores), pool.totals.games) == (1, 2, 3, 3)
    assert len(pool.spins) == date.turns


def test_predictions_under_other_rules_are_left_out():
    pool = pooled(activity_code(5, id=new_id(), rules=dg.Rules(hours=6), prediction=20, spins=[(1, 1)]))
    assert (pool.predictions(5), pool.spins) == ([], [(1, 1)])
    assert "other rules" in pool.skipped[0].why


@pytest.mark.parametrize(
    "wrong",
    [
        {"id": ""},
        {"spins": [(1, 9)]},
        {"spins": [3]},
        {"prediction": float("nan")},
        {"prediction": 10**400},
        {"prediction": "x" * 41},
        {"observations": {"runs": ["two"]}},
        {"games": [GameResult(2, 30, (3,))]},
        {"games": ["a game"]},
    ],
)
def test_an_activity_that_cannot_be_carried_is_refused(wrong):
    with pytest.raises(PoolError):
        activity_code(1, **{"id": "a"} | wrong)


def test_live_additions():
    pool, game = Pool(), played()
    assert str(pool.add_spins([(1, "clock"), (1, "clock")])) == "Added 2 spins."
    for count in (1, 2, 3):
        assert pool.add_activity(1, id="phone", spins=[(2, 2)] * count).spins == 1
    assert (pool.pairs[2, 2], pool.duplicates) == (3, [])
    assert pool.add_game(game).games == 1
    assert str(pool.add_text(result_code(game))) == "Added nothing new. 1 duplicate counted once."


def test_version_1_codes_and_pools_still_open():
    log = (SAMPLES / "result-codes-v1.txt").read_text(encoding="utf-8")
    restored = Pool.from_json(json.loads((SAMPLES / "pool-v1.json").read_text(encoding="utf-8")))
    assert restored.add_text(log).duplicates == 4
    for pool in (pooled(log), restored):
        assert [(g.rules, g.players, g.turns, g.wins) for g in pool.results] == RESULTS
        assert (pool.scores, pool.predictions(2)) == ([(6, 6), (0, 6), (0, 6)], [0.25])
        assert (pool.observations(2), pool.spins[-2:]) == ({"droughts": [4, 0, 11]}, [(3, "clock"), (5, 1)])


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"format": 1}, "not a stored pool"), ({"version": 4}, "newer"), ({"entries": [{}]}, "damaged")],
)
def test_a_stored_pool_that_cannot_be_opened_says_why(change, cause):
    with pytest.raises(PoolError, match=cause):
        Pool.from_json(Pool().to_json() | change)


def test_tables_and_frames_keep_text_as_text():
    pool = pooled(result_code(played()), activity_code(1, id="a", observations={"<i>": [1, 2]}))
    pool.add_text("left,right\n9,9", "<script>\x1b[2J")
    page = pool._repr_html_()
    assert "&lt;script&gt;" in page and "<script>" not in page and "<i>" not in page
    assert "\x1b" not in str(pool)
    assert list(pool.to_pandas()["steps"]) == [spin.steps for spin in pool.spins]
    assert list(pool.to_pandas("games")["turns"]) == [len(pool.spins)]
    assert list(pool.to_pandas("observations")["value"]) == [1, 2]
    with pytest.raises(PoolError, match="Choose spins, games"):
        pool.to_pandas("names")


VALID = ["ab", 1, "", "1230", [[2, 30, [1], [3, 4]]], [["x", 3, [1]]], 0.5, {"a": [1]}]
values = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 5) | st.floats() | st.text("0123k.", max_size=4),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=8,
)


@seeded
@given(st.integers(0, len(VALID)), values)
def test_whatever_is_inside_a_code_it_is_counted_or_listed(place, value):
    pool = pooled(codes.encode("R", 1, [*VALID[:place], value, *VALID[place + 1 :]]))
    assert pool.skipped or pool.totals.amounts() in str(pool)
    document = json.loads(json.dumps(pool.to_json(), allow_nan=False))
    assert Pool.from_json(document).to_dict() == pool.to_dict()


@seeded
@given(st.text(max_size=30), st.text(max_size=30))
def test_no_chatter_hides_a_code(before, after):
    pool = pooled(f"{before} {activity_code(1, id='a', prediction=4)} {after}")
    assert pool.predictions(1) == [4]


def test_the_sample_reaction_is_no_broken_code():
    pool = dg.pool(SAMPLES / "classdata" / "shapes" / "05-zoom-reaction.txt")
    assert (len(pool.spins), pool.skipped) == (4, [])


@pytest.mark.parametrize(
    ("quotation", "needs_the_code"),
    [
        ('Ms Oak: Reacted to "{}..." with 👍', False),
        ('Ms Oak: Replying to "ours is {}…"\n\nTHANKS', False),
        ("Ms Oak: a réagi à «{}…» avec 👍", False),
        ("> {}...\nMs Oak: thanks", False),
        ("Annika 9:15\n{}…\nMs Oak: thanks", True),
        ("Ms Oak: paste what begins DGR1- here", True),
    ],
)
def test_a_quoted_start_is_no_broken_code(quotation, needs_the_code):
    code, pool = result_code(played()), Pool()
    whole = code if needs_the_code else result_code(played(2))
    receipt = pool.add_text(f"{quotation.format(code[:20])}\nAnnika: {whole}")
    assert (receipt.games, receipt.broken, pool.skipped) == (1, (), [])


@pytest.mark.parametrize("post", ["9:15 Annika: {}", "9:15 Annika: {}...", "From Annika to All:\n\t{}"])
def test_a_broken_code_comes_with_its_line_which_is_never_stored(post):
    code, pool = result_code(played()), Pool()
    [broken] = pool.add_text(f"Bo: {result_code(played(2))}\n{post.format(code[:60])}").broken
    assert "Annika" in broken.line and "Bo:" not in broken.line and "cut short" in broken.why
    assert "Annika" not in f"{pool} {pool._repr_html_()} {pool.to_json()} {pool.to_dict()}"
    restored = Pool.from_json(pool.to_json())
    for each in (pool, restored):
        assert len(each.skipped) == 1
        each.add_text(code)
        assert (each.skipped, each.broken_codes) == ([], ())


def test_other_kinds_of_code_are_no_faults_in_a_version_1_pool_either():
    pool = pooled(f"{codes.encode('A', 2, [])}\n{codes.encode('S', 1, [])}\nDGR1-AB")
    old = json.loads((SAMPLES / "pool-v1.json").read_text(encoding="utf-8"))
    for each in (pool, Pool.from_json(old | {"skipped": [list(row) for row in pool.skipped]})):
        assert (len(each.skipped), [row.row for row in each.faults]) == (3, [3])


def test_a_receipt_counts_a_lessons_play_by_the_row():
    play = {"hunch": [1], "turns": range(40, 48), "cards": range(8)}
    receipt = Pool().add_text(activity_code(5, id="a", prediction=40, observations=play))
    assert receipt.amounts("game") == "8 games and 1 prediction"
    assert str(receipt) == "Added 1 prediction and 17 observations."


def test_the_skipped_list_can_be_cleared():
    pool = pooled("DGR1-AB", "left,right\n1,clock\n9,1")
    assert len(pool.skipped) == 2
    pool.clear_skipped()
    assert (pool.skipped, len(pool.spins)) == ([], 1)


def test_a_variant_s_save_is_listed_by_name_and_stops_nothing(tmp_path):
    for name, rules in (("pick.json", dg.Rules(moves="pick")), ("classic.json", dg.Rules())):
        game = dg.DreamDate(["A", "B"], rules=rules, seed=1)
        while game.phase != "over":
            game.move(game.view(game.turn).options[-1]) if game.phase == "move" else game.spin()
        game.save(tmp_path / name)
    pool = dg.pool(tmp_path / "pick.json", tmp_path / "classic.json")
    assert len(pool.games()) == 1
    assert [(each.file, "not pooled" in each.why) for each in pool.skipped] == [("pick.json", True)]
