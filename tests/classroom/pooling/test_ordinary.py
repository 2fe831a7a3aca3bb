"""Sheets as classes really keep them, which read with no question; and the unclear ones, which ask."""

import io
import random
import zipfile
from pathlib import Path

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.pooling import ColumnsError, Pool, PoolError, activity_code
from dreamgames.classroom.records.class_data import class_data
from tests.classroom.pooling.reading import FACES, endings, faces, question, read, workbook

CASES = Path(__file__).parents[2] / "samples" / "classdata" / "cases"
SPINS = [(3, "clock"), (2, 4), (5, 1), ("clock", 2), (1, 1)]
NAMES = ["Ava Reed", "Max", "Min", "Zoë", "O'Neil"]
COUNTS = [8, 12, 9, 11, 13, 7]
TALLY = list(zip(FACES, COUNTS, strict=True))


def table(header, row, values=SPINS, below=""):
    rows = (row.format(*each, n=n, name=NAMES[n % 5]) for n, each in enumerate(values, 1))
    return "/".join([header, *rows, below])


def zipped(**members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("header", "row", "below"),
    [
        (
            "Timestamp,Email Address,Score,Your name,What did the LEFT "
            "spinner land on?,What did the RIGHT spinner land on?,Any comments?",
            "2026-01-05 9:1{n}:00,s{n}@example.org,0,{name},{0},{1},fun",
            "",
        ),
        (
            "ID,Start time,Completion time,Email,Name,Total points,Quiz feedback,Left spinner,"
            "Points - Left spinner,Feedback - Left spinner,Right spinner,Points - Right spinner",
            "{n},9:10:00,9:11:00,anonymous,,2,,{0},1,,{1},1",
            "",
        ),
        (
            "First name,Last name,ID number,Email address,Quiz: Left spinner (Real),Quiz: "
            "Right spinner (Real),Course total (Real),Last downloaded from this course",
            "{name},Lee,10{n},a@example.org,{0},{1},7.00,1767600000",
            "",
        ),
        (
            "Last Name,First Name,Email Address,Left spinner,Right "
            "spinner/Date,,,5 Jan 2026,5 Jan 2026/Points,,,5,5",
            "Lee,{name},a@example.org,{0},{1}",
            "Class average,,,3,2",
        ),
        ("Spinner experiment/Teacher:,Ms Oak/Period:,3//Trial,Spinner A,Spinner B,Total", "{n},{0},{1},", ""),
        (
            "Year 8 results,,,/Date,2026-01-05,,/Name,Left,Right,Move",
            "{name},{0},{1},4",
            "/Total,,,20/Mean,,,4",
        ),
        ("#,Student,Predicted left,Predicted right,Left,Right", "{n},{name},1,clock,{0},{1}", ""),
        ("Student,Grade,Age,Table,Die 1,Die 2,Quiz 3", "{name},8,13,2,{0},{1},4", ""),
        ("Team,Red spinner,Blue spinner", "Red,{0},{1}", ""),
        ("Name,Left,Right,,Notes", "{name},{0},{1},,ok", "/Thanks everyone!"),
        ("Name,Left,Right/Example,1,2", "{name},{0},{1}", "Sam,absent,absent"),
        ("Name,Result (left + right)", "{name},{0}+{1}", ""),
        ("Name,Spin", '{name},"{0}, {1}"', ""),
        ("Time,First spin,Second spin", "9:1{n},{0},{1}", ""),
        ("Spin #,Left face,Right face,Spaces moved,Clock?", "{n},{0},{1},3,yes", ""),
        ("Name,Type,Left,Right/Ava,Prediction,1,1", "{name},Actual,{0},{1}", ""),
        (",left,right", "{n},{0},{1}", ""),
        ("Name,Left,Right/Table 1", "{name},{0},{1}", "Table 2"),
        ("", "{name},{0},{1}", ""),
        ("", "2026-01-05 9:1{n}:00,{name},{0},{1}", ""),
    ],
    ids=range(20),
)
def test_spins_as_classes_keep_them(header, row, below):
    assert read(table(header, row, below=below)).spins == SPINS


@pytest.mark.parametrize(
    "text",
    [
        table("Face,Tally,Frequency,Relative frequency", "{0},,{1},0.2", TALLY, "Total,,60,1"),
        table("Testing a spinner//Outcome,Expected,Observed", "{0},10,{1}", TALLY),
        table("Number on spinner,Number of times", "{0},{1}", TALLY),
        table("Result,Times spun,%", "{0},{1},20%", TALLY),
        table("Spinner face,Total", "{0},{1}", TALLY),
        table("Face,My prediction,Actual", "{0},10,{1}", TALLY),
        table("Face,Group 1,Group 2,Total", "{0},1,{1},{2}", [(f, n - 1, n) for f, n in TALLY]),
        "Group,1,2,3,4,5,Clock,Total/A,4,7,4,5,6,3,29/B,4,5,5,6,7,4,31/Total,8,12,9,11,13,7,60",
        "Name,Ones,Twos,Threes,Fours,Fives,Clocks/Max,4,7,4,5,6,3/Min,4,5,5,6,7,4",
        "Timestamp,How many 1s?,How many 2s?,How many 3s?,How many "
        "4s?,How many 5s?,How many clocks?/9:10:00,8,12,9,11,13,7",
        "1,2,3,4,5,clock/8,12,9,11,13,7",
        "Face,1,2,3,4,5,clock/Prediction,10,10,10,10,10,10/Class "
        "total,8,12,9,11,13,7/Proportion,.1,.2,.1,.2,.2,.1",
        "Face,1,2,3,4,5,clock/Left,4,7,4,5,6,3/Right,4,5,5,6,7,4",
    ],
    ids=range(13),
)
def test_tallies_as_classes_keep_them(text):
    assert faces(read(text)) == COUNTS


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Game,Number of players,Total turns,Winner (seat),Minutes", "{n},4,{0},{1},20"),
        (
            (
                "Timestamp,Group name,How many people played?,How many "
                "turns did the game take?,Which player won? (1st/2nd)"
            ).replace("/", " or "),
            "9:1{n}:00,{name},4,{0},Player {1}",
        ),
        (
            "Dream Date results//Table,Players,Game length (turns),Winning player,Cards won",
            "{n},4,{0},P{1},5",
        ),
        ("Group,No. of players,No. of spins,Who won?", "{name},4,{0},{1}"),
    ],
    ids=range(4),
)
def test_games_as_classes_keep_them(header, row):
    games = [(30, 1), (35, 3), (65, 2)]
    pool = read(table(header, row, games, "Average,4,43.3,2"))
    assert [(game.turns, *game.winners) for game in pool.games(4)] == games


def test_headers_can_run_down_the_side():
    assert read("Spin,1,2,3,4,5/Left,3,2,5,clock,1/Right,clock,4,1,2,1").spins == SPINS
    assert read("Round 1/Spin,1,2,3,4/Move,7,0,7,2").moves == {0: 1, 2: 1, 7: 2}


@pytest.mark.parametrize(
    ("name", "amounts", "asks"),
    [
        ("01-teams-typed-spins.txt", "6 spins", True),
        ("02-meet-typed-spins.sbv", "6 spins", True),
        ("06-chat-export.zip", "60 spins and 3 predictions", False),
        ("08-canvas-quiz-report.csv", "3 spins", False),
        ("09-gradebook-points-row.csv", "3 spins", False),
        ("10-strict.xlsx", "3 spins", False),
        ("11-empty-fill.xlsx", "3 spins", False),
        ("16-max-and-min.csv", "6 spins", False),
        ("17-totals-row.csv", "3 spins", True),
        ("18-honest-games.csv", "3 games", False),
        ("19-predictions-and-results.csv", "60 single faces", True),
        ("20-tally-of-moves.csv", "120 moves", False),
        ("../spins.xls", "3 spins", False),
        ("../spins.ods", "3 spins", False),
    ],
)
def test_samples_read_rightly_or_offer_that_first(name, amounts, asks):
    pools = endings((CASES / name).read_bytes())
    assert (pools[0].totals.amounts(), len(pools) > 1) == (amounts, asks)
    if "typed" in name:
        assert (faces(pools[0]), pools[0].skipped) == ([2, 2, 1, 3, 1, 3], [])
    if "predictions" in name:
        assert faces(pools[0]) == [8, 10, 13, 10, 6, 13]


@pytest.mark.parametrize("number", [1, 4])
def test_a_tally_of_moves_reaches_the_charts_of_moves(number):
    pool = Pool.from_json(dg.pool(CASES / "20-tally-of-moves.csv").to_json())
    moves = class_data(lessons.build(number), pool).trials.sum(axis=1).tolist()
    assert [moves.count(move) for move in range(11)] == [3, 7, 9, 14, 15, 21, 17, 13, 10, 7, 4]
    assert (len(class_data(lessons.build(3), pool).trials), sum(faces(pool))) == (0, 0)


def test_a_class_total_beside_one_tally_is_asked_about():
    text = "Move,0,1,2,3,4/My tally,1,0,2,1,0/Class total,3,7,9,14,15/Proportion,0.1,0.1,0.2,0.3,0.3"
    assert sorted(pool.totals.moves for pool in endings(text)) == [4, 48, 52]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Left,Right/Predictions/Ava,1,2/Ben,3,3/Results/Ava,clock,2/Ben,4,5",
        "Results/Left,Right/clock,2/4,5//Our guesses/1,2/3,3",
        "Predicted,,,Actual/Left,Right,,Left,Right/1,2,,clock,2/3,3,,4,5",
        ",Prediction,,Result/Name,Left,Right,Left,Right/Ava,1,2,clock,2/Ben,3,3,4,5",
        workbook(Predictions=[["Left", "Right"], [1, 2]], Results=[["Left", "Right"], ["clock", 2], [4, 5]]),
    ],
    ids=range(5),
)
def test_predictions_beside_results_never_count_unasked(text):
    question(text)
    assert [("clock", 2), (4, 5)] in [pool.spins for pool in endings(text)]


def test_no_honest_game_is_dropped_and_few_sheets_of_them_ask():
    chance, asked = random.Random(1), 0
    for _ in range(200):
        games = [(chance.randint(25, 70), chance.randint(1, 4)) for _ in range(chance.randint(3, 8))]
        try:
            assert len(read(table("Group,players,turns,winner", "G{n},4,{0},{1}", games)).games()) == len(
                games
            )
        except ColumnsError:
            asked += 1
    assert asked < 5


@pytest.mark.parametrize(
    ("row", "order"), [("{0},{1}", 1), ("{name} {n},{0},{1}", 1), ("{name} {n},{0},{1}", -1)]
)
def test_a_sheet_that_has_grown_replaces_or_adds(row, order):
    chance = random.Random(2)
    spins = [(chance.choice(FACES), chance.choice(FACES)) for _ in range(60)]
    header, *rows = table("Left,Right" if row[1] == "0" else "Name,Left,Right", row, spins).split("/")
    pool = Pool.from_json(read("/".join([header, *rows[:50]])).to_json())
    assert [len(each.spins) for each in endings("/".join([header, *rows[::order]]), pool)] == [60, 110]


def test_two_groups_with_the_same_few_results_can_both_count(tmp_path):
    for name in ("otters.csv", "finches.csv"):
        (tmp_path / name).write_text("players,turns,winner\n4,44,1")
    with pytest.raises(ColumnsError) as asked:
        dg.pool(*sorted(tmp_path.iterdir()))
    assert [
        len(dg.pool(*sorted(tmp_path.iterdir()), columns=each.columns).games())
        for each in asked.value.choices
    ] == [1, 2]


def test_spins_typed_beside_codes_are_listed_and_can_be_counted():
    text = (
        f"9:15 Ava: {activity_code(1, id='a', spins=[(1, 1)])}\n9:16 "
        f"Ben: 3, clock\n9:17 Cy: I got 2 and 4\n9:18 Di: bye"
    )
    pool = Pool()
    [offer] = pool.add_text(text).offers
    assert (pool.spins, [each.row for each in pool.skipped]) == ([(1, 1)], [2, 3])
    pool.add_text(text, columns=offer.columns)
    assert (pool.spins, [each.row for each in pool.skipped]) == ([(1, 1), (3, "clock")], [3])


@pytest.mark.parametrize(
    "between", ["\n9:16 AM OK 2\nBen: HELLO EVERYBODY\nAva: ", "</p><p>", "\nBen: {other}\nAva: "]
)
def test_a_split_code_is_joined_whatever_lies_between(between):
    code, other = (activity_code(1, id=name, spins=SPINS * 3, prediction=1) for name in "ab")
    parts = [code[:30], code[30:60], code[60:-2], code[-2:]]
    pool = Pool()
    pool.add_text(between.format(other=other).join(parts))
    assert (len(pool.predictions(1)), pool.skipped) == (1 + ("other" in between), [])


def test_a_zip_accounts_for_all_that_is_in_it():
    inner = zipped(**{"b.xlsx": workbook(a=[["left", "right"], [2, 2]])})
    members = {
        "a.csv": "left,right\n1,clock",
        "more.zip": inner,
        "photo.png": b"\x89PNG",
        "note.txt": "Hello",
    }
    pool = read(zipped(**members))
    assert (pool.spins, [each.file for each in pool.skipped]) == (
        [(1, "clock"), (2, 2)],
        ["note.txt", "photo.png"],
    )
    with pytest.raises(PoolError, match="too large"):
        read(zipped(a=" " * 21 * 2**20))
