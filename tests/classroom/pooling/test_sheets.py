import contextlib
import json
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dreamgames as dg
from dreamgames.classroom.pooling import MAX_BYTES, ColumnsError, Pool, PoolError
from tests.classroom.pooling.reading import endings, workbook

SAMPLES = Path(__file__).parents[2] / "samples" / "classdata"
SPINS = [(5, 3), ("clock", 3), (1, "clock"), (2, 4), (4, 4)]
GAMES = [(4, 44, "1"), (4, 61, "3"), (4, 38, "1+2"), (4, 47, "4")]
seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)


def sheet(header, row="{0},{1}", rows=SPINS):
    return "\n".join([header, *(row.format(*each, n=n) for n, each in enumerate(rows, 1))]).lstrip("\n")


def pooled(text, rules=None, **options):
    pool = Pool(rules)
    pool.add_file(text.encode() if isinstance(text, str) else text, "f.csv", **options)
    return pool


def outcome(pool):
    return [(group.players, group.games, group.mean_turns, group.wins) for group in pool.results]


@pytest.mark.parametrize(
    ("name", "skipped"),
    [("clean.csv", []), ("excel-semicolons.csv", []), ("form.csv", [14, 15]), ("no-header.txt", [])],
)
def test_sample_spins(name, skipped):
    pool = dg.pool(SAMPLES / f"spins-{name}")
    assert len(pool.spins) == 12
    assert pool.faces == {1: 5, 2: 4, 3: 3, 4: 3, 5: 4, "clock": 5}
    assert [each.row for each in pool.skipped] == skipped


@pytest.mark.parametrize(("name", "skipped"), [("clean.csv", []), ("typed.tsv", [7, 9])])
def test_sample_games(name, skipped):
    pool = dg.pool(SAMPLES / f"games-{name}")
    assert outcome(pool) == [(4, 4, 47.5, [1.5, 0.5, 1, 1])]
    assert [each.row for each in pool.skipped] == skipped


@pytest.mark.parametrize(
    ("header", "row"),
    [
        *(
            (header, "{0},{1}")
            for header in (
                "Spinner 1,Spinner 2",
                "first,second",
                "A,B",
                "one,two",
                "red,blue",
                "L,R",
                "Spin 1,Spin 2",
                "leftSpinner,right_spinner",
                "Left spinner score,Right spinner score",
                "What did your first spinner land on?,And the second?",
                "Left (not right),Right (1-5 or clock)",
                "Class:,3,Date:,5\n\nleft,right",
                "Period 3 spins",
                "",
            )
        ),
        ("RIGHT,LEFT", "{1},{0}"),
        ("second,first", "{1},{0}"),
        ("Left face observed,Right face observed", "{0},{1}"),
        ("", "{n},{0},{1}"),
        ("Spin,A,B", "{n},{0},{1}"),
        ("group,a,b,total", "x,{0},{1},4"),
        ("left,right,Was your guess right?,How many left?", "{0},{1},yes,2"),
        ("Spin", "{0} + {1}"),
        ("SPIN", "{0} AND {1}"),
        ("", "({0}, {1})"),
        ("", "{n}) {0}, {1}"),
        ("Period 3 spins", "{0} {1}"),
        ("left spinner right spinner", "{0} {1}"),
        ("name left right", "Ann Lee {0} {1}"),
        ("Full name   Left   Right", "Ann Lee     {0}      {1}"),
        ("```csv\nleft,right", "{0},{1}"),
        ("| left | right |\n|---|---|", "| {0} | {1} |"),
    ],
)
def test_spins_under_any_natural_header(header, row):
    pool = pooled(sheet(header, row))
    assert (pool.spins, pool.skipped) == (SPINS, [])


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("How many players?,How many turns did it take to win?,Which player won?", "{0},{1},{2}"),
        ("# players,# of turns,Who won (1 = first player)?", "{0},{1},{2}"),
        ("How many were playing?,On which turn did midnight strike?,Who had the most cards?", "{0},{1},{2}"),
        ("Winning seat;Length;Group size", "{2};{1},0;{0}"),
        ("Players in your game,How many turns did your game last?,Won by", "{0},{1},{2}"),
        ("players,predicted turns,turns,minutes,winner,winner's cards", "{0},30,{1},20,{2},3"),
        ("Winner's name,players,turns,winner", "Sam,{0},{1},{2}"),
        ("group players turns winner", "Big Otters {0} {1} turns Player {2}"),
    ],
)
def test_games_under_any_natural_header(header, row):
    pool = pooled(sheet(header, row, GAMES))
    assert (outcome(pool), pool.skipped) == ([(4, 4, 47.5, [1.5, 0.5, 1, 1])], [])


@pytest.mark.parametrize(
    ("face", "typed"),
    [(3, each) for each in ("3.0", "3,00", "Three", "'3", "３", "3️⃣", "3.00E+00", '="3"')]
    + [("clock", each) for each in ("C", " Clock!", "⏰", "🕰️", "🕛 clock", "a clock")],
)
def test_ways_to_write_a_face(face, typed):
    assert pooled(f"left;right\n{typed};1").spins == [(face, 1)]


@pytest.mark.parametrize("typed", ["3.5", "-3", ".3", "0", "6", "3?", "3 or 4", "#REF!", "3.000,5", ""])
def test_what_is_not_a_face_is_skipped(typed):
    pool = pooled(f"left;right;group\n{typed};1;x", six_is_clock=False)
    assert (pool.spins, [each.row for each in pool.skipped]) == ([], [2])


@pytest.mark.parametrize(
    ("winners", "ways"),
    [
        ((2,), "2|2.0|2nd|second|Two|P2|Player 2|#2|the 2nd player|seat two"),
        ((4,), "last"),
        (
            (1, 2),
            "1+2|2 & 1|1,2|1/2|1-2|1 2|1.2|tie: 1 and 2|P1+P2|first and second|1st=2nd|2-Jan|01/02/2026",
        ),
        ((1, 3, 4), "1, 3 and 4|3-way tie (1, 3, 4)"),
        ((1, 2, 3, 4), "all|everyone tied|4-way tie"),
        (None, "5|0|12|tie|tie 1|1-3|1 or 2|1+1|2-way tie|Sam|Student 2|-1|nobody"),
    ],
)
def test_ways_to_write_the_winner(winners, ways):
    for typed in ways.split("|"):
        pool = pooled(f"players\tturns\twinner\nfour\tforty-four\t{typed}")
        assert [game[:3] for game in pool.games()] == ([(4, 44, winners)] if winners else []), typed
        assert len(pool.skipped) == (not winners)


def test_ties_that_spill_or_name_nobody():
    pool = pooled("players,turns,winner\n4,44,1,3\n2,50,tie")
    assert [game.winners for game in pool.games()] == [(1, 2), (1, 3)]


def test_impossible_games_are_skipped_with_their_reasons():
    pool = pooled("players,turns,winner\n5,44,1\n4,11,1\n4,12,1\n4,4400,1\n3,44,4\n4,,1")
    assert [game.turns for game in pool.games()] == [12]
    causes = ["number of players", "cannot reach midnight", "too long", "from 1 to 3", "B is empty"]
    assert all(cause in each.why for cause, each in zip(causes, pool.skipped, strict=True))


def test_games_are_apart_by_hours_and_players():
    pool = pooled("players,turns,winner,hours\n4,44,1,12\n2,44,1,\n4,9,1,6")
    assert [(g.rules, g.players) for g in pool.results] == [("classic", 2), ("classic", 4), ("6 hours", 4)]
    assert len(pool.games()) == 2


def test_totals_repeated_headers_and_a_second_table():
    rows = ["g,left,right", "x,1,2", "G,LEFT,RIGHT", "Average,3,3", "g,right,left", "x,1,2"]
    pool = endings("/".join([*rows, "", "players,turns,winner", "2,40,1"]))[-1]
    assert (pool.spins, len(pool.games())) == ([(1, 2), (2, 1)], 1)
    assert pool.skipped == [("f.csv", 4, "This row is labelled as an example, or as working.")]


def test_rows_above_the_header_are_asked_about():
    assert [len(pool.spins) for pool in endings("1,2/left,right/3,4")] == [1, 1, 2]


def test_faces_come_from_the_rules():
    rules = dg.Rules(spinners=[[1, 8, "clock"], [2, 3]])
    pool = pooled("left,right\n8,2\n2,8\n1,clock", rules)
    assert (pool.faces, len(pool.skipped)) == ({1: 0, 2: 1, 3: 0, 8: 1, "clock": 0}, 2)
    with pytest.raises(ColumnsError, match="5 rows are like it"):
        pooled("left,right\n8,2\n7,1\n1,9\n7,7\n8,1\n1,clock")


def test_columns_read_by_their_cells_alone_are_noted():
    assert "column B as “left” and column C as “right”" in pooled(sheet("", "{n},{0},{1}")).notes[0]
    assert pooled(sheet("left,right")).notes == []


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("x,y,z", "2,{0},{1}"),
        ("", "2,{0},{1}"),
        ("left,left,right", "2,{0},{1}"),
        ("count,left,right", "2,{0},{1}"),
        ("players,left,right,turns,winner", "2,{0},{1},40,1"),
    ],
)
def test_ambiguous_columns_are_listed_and_can_be_chosen(header, row):
    with pytest.raises(ColumnsError, match=r"(?s)ambiguous.*columns=") as caught:
        pooled(sheet(header, row))
    assert list(caught.value.columns.values())[:3] == (header or ",,").split(",")[:3]
    for columns in ({"left": "B", "right": "c"}, {"Left": 2, "right": "3"}):
        assert pooled(sheet(header, row), columns=columns).spins == SPINS


def test_choosing_by_header_a_tally_and_the_number_of_players():
    assert pooled(sheet("x,y,z", "2,{0},{1}"), columns={"left": " Y", "right": "z"}).spins == SPINS
    assert pooled("left,right,count\n1,2,3\n2,2,0", columns={"count": "count"}).spins == [(1, 2)] * 3
    with pytest.raises(ColumnsError, match="players=4"):
        pooled("turns,winner\n44,1")
    assert outcome(pooled("turns,winner\n44,1", players=2)) == [(2, 1, 44, [1, 0])]


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("left,right\n1,2", {"columns": {"left": "Z"}}, "No column is called 'Z'"),
        ("left,right\n1,2", {"columns": {"left": "A", "right": "B", "count": "A"}}, "chosen twice"),
        ("left,right\n1,2", {"columns": {"middle": "A"}}, "not a column to choose"),
        ("left,right\n1,2", {"columns": ["A", "B"]}, "takes a mapping"),
        ("left,right\n1,2", {"players": 7}, "2 to 4 players"),
        ("group,left\nx,2", {}, "Only one spinner"),
        ("players,turns\n4,44", {}, "No column is headed “winner”"),
        ("apples,pears\n1,2\n4,2", {}, "is what was spun"),
        ("name,age\nAnn,15", {}, "no table of spins"),
        ("\n", {}, "empty"),
        ('{"a": 1}', {}, "not a dreamgames save"),
    ],
)
def test_a_sheet_that_cannot_be_read_says_why(text, options, cause):
    with pytest.raises(PoolError, match=cause):
        pooled(text, **options)


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(PoolError, match="20 MB"):
        pooled(b"1,2\n" * (MAX_BYTES // 4 + 1))


def test_a_workbook_with_several_tabs_and_a_tie_that_became_a_date():
    games = [["players", "turns", "winner"], [4, 44.0, datetime(2026, 1, 2)], [4, 3, 1]]
    pool = endings(workbook(Notes=[["Bring spinners"]], Annika=[["left", "right"], *SPINS], Games=games))[-1]
    assert (pool.spins, pool.games()[0].winners) == (SPINS, (1, 2))
    assert [each[:2] for each in pool.skipped] == [("f.csv, sheet 1", 1), ("f.csv, sheet 3", 3)]
    assert "Annika" not in json.dumps(pool.to_json())


def test_a_file_that_fails_adds_nothing():
    pool = Pool()
    with pytest.raises(ColumnsError):
        pool.add_file(workbook(a=[["left", "right"], [1, 2]], b=[["x", "y", "z"], [1, 2, 3]]), "f.xlsx")
    assert pool.to_json() == Pool().to_json()


def test_no_name_or_email_is_kept_or_shown():
    rows = ["Annika,ann@example.com,1,2", "Annika,1,ann@example.com,2", "x,y,Annika,2", "Ask Annika"]
    pool = pooled("\n".join(["Annika's sheet", "name,email,left,right", *rows, "x,y,5551234,1"]))
    assert len(pool.skipped) == 4
    everything = f"{pool} {pool._repr_html_()} {pool.to_dict()} {pool.to_json()}"
    assert not [word for word in ("Annika", "example.com", "5551234") if word in everything]


def test_the_same_sheet_counts_once_however_it_is_saved():
    text = sheet("group,left,right", "Équipe,{0},{1}", SPINS * 2)
    pool = pooled(text)
    for data in (
        text.encode(),
        text.replace("\n", "\r\n").encode("utf-16"),
        text.replace(",", ";").encode("cp1252"),
        workbook(a=[line.split(",") for line in text.split("\n")]),
    ):
        assert pool.add_file(data, "copy").duplicates == 1
    assert pool.spins == SPINS * 2
    otters = text.replace("Équipe", "Otters")
    assert [len(each.spins) for each in endings(otters, pool)] == [10, 20]


@pytest.mark.parametrize("order", [1, -1])
def test_a_form_exported_again_counts_each_answer_once(order):
    pool = Pool()
    for rows in (SPINS[:3], SPINS)[::order]:
        pool.add_text(sheet("Timestamp,left,right", "2026/10/05 9:1{n}:00,{0},{1}", rows))
    assert (pool.spins, len(pool.duplicates)) == (SPINS, 1)


WORDS = 'left|right|players|turns|winner|count|hours|A|name|1|2|4|44|9|c|1+2|1e9|tie|Total|| |"|²|٣|DGR1-AAAA'
WORDS += "|Face|Frequency|clock|3|5|6|Spin 1|Spin 2|Spin 3|1 2 clock"
tables = st.lists(st.lists(st.sampled_from(WORDS.split("|")) | st.text(max_size=4), max_size=5), max_size=6)
choices = st.dictionaries(
    st.sampled_from(["left", "right", "faces", "tallies", "count", "turns", "winner"]), st.sampled_from("ABC")
)


@seeded
@given(tables, st.sampled_from(",;\t| "), st.none() | choices, st.sampled_from([None, 2]))
def test_any_table_is_read_or_refused_clearly(rows, separator, columns, players):
    with contextlib.suppress(PoolError):
        pool = pooled("\n".join(map(separator.join, rows)), columns=columns, players=players)
        assert sum(pool.faces.values()) == 2 * len(pool.spins) + pool.totals.single_faces
        assert Pool.from_json(json.loads(json.dumps(pool.to_json()))).to_dict() == pool.to_dict()


cells = st.sampled_from(["1", "5", "clock", "9", "x", ""])


@seeded
@given(st.lists(st.tuples(cells, cells)), st.sampled_from(",;\t|"))
def test_every_row_is_counted_or_listed(rows, separator):
    pool = pooled(
        sheet("group,left,right", "g,{0},{1}", rows).replace(",", separator),
        columns={"keep_rows": list(range(99)), "table": "read", "clock": "clock"},
    )
    bad = [number for number, row in enumerate(rows, 2) if {"9", "x", ""} & set(row)]
    assert ([each.row for each in pool.skipped], len(pool.spins)) == (bad, len(rows) - len(bad))
