"""Sheets in the shapes that classes make: each is read rightly, or brings a question."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.pooling import ColumnsError, NothingToPool, Pool, PoolError
from dreamgames.classroom.records import class_data
from tests.classroom.pooling.reading import FACES, answered, endings, question, read, workbook

SAMPLES = Path(__file__).parents[2] / "samples"
SHAPES = SAMPLES / "classdata" / "shapes"


@pytest.mark.parametrize(
    ("name", "shape", "spins", "faces"),
    [
        ("01-pair-tally.csv", "pair tally", 62, [26, 20, 26, 9, 16, 27]),
        ("02-face-tally.csv", "face tally", 0, [3, 5, 2, 4, 1, 5]),
        ("03-numbered-rolls.csv", "faces", 0, [1, 1, 1, 2, 2, 2]),
        ("06-one-column.csv", "faces", 0, [2, 2, 1, 2, 3, 2]),
        ("07-row-per-student.csv", "faces", 0, [2, 3, 2, 3, 3, 3]),
        ("08-row-of-pairs.csv", "rows of spins", 9, [3, 4, 3, 2, 2, 4]),
        ("09-grid.txt", "faces", 0, [4] * 6),
        ("10-face-frequency.csv", "face tally", 0, [8, 12, 9, 11, 13, 7]),
        ("11-face-columns.csv", "face tally", 0, [6, 7, 6, 6, 5, 6]),
        ("12-two-way.csv", "two-way table", 28, [10, 10, 8, 11, 10, 7]),
        ("13-number-of-spins.csv", "pair tally", 21, [19, 14, 0, 0, 0, 9]),
        ("15-ditto.csv", "spins", 5, [3, 3, 1, 1, 2, 0]),
    ],
)
def test_samples(name, shape, spins, faces):
    pool = Pool()
    receipt = pool.add_file((SHAPES / name).read_bytes(), name)
    assert (len(pool.spins), list(pool.faces.values()), pool.skipped, pool.notes) == (spins, faces, [], [])
    assert (receipt.spins, receipt.single_faces) == (spins, sum(faces) - 2 * spins)
    assert [each.shape for each in receipt.readings] == [shape]
    assert receipt.readings[0].how in str(receipt) and receipt.readings[0].how in str(pool)
    restored = Pool.from_json(json.loads(json.dumps(pool.to_json())))
    assert restored.to_dict() == pool.to_dict() == json.loads(json.dumps(pool.to_dict()))
    assert restored.add_file((SHAPES / name).read_bytes(), "again").duplicates == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [("04-counts-per-student.csv", "is what was spun"), ("14-minutes.csv", "No column is headed “turns”")],
)
def test_samples_that_hold_something_else(name, cause):
    with pytest.raises(ColumnsError, match=cause) as caught:
        dg.pool(SHAPES / name)
    assert cause in caught.value.question and "--column" not in caught.value.question


def chunks(items, size):
    return [items[at : at + size] for at in range(0, len(items), size)]


def sheets_of(spins, faces, chance):
    """The same spins in each shape, as rows of cells, with whether the shape keeps them paired."""
    singles = [face for spin in spins for face in spin]
    pairs, seen, width = Counter(spins), Counter(singles), chance.randint(3, 8)
    count = chance.choice(["Frequency", "Observed", "Tally", "How many times?", "Count", "Number of spins"])
    face = chance.choice(["Face", "Outcome", "Result", "Number"])
    halves = Counter(singles[::2]), Counter(singles[1::2])
    named = lambda rows: [[f"Kim {chr(97 + n % 26)}", *row] for n, row in enumerate(rows)]  # noqa: E731
    numbered = lambda word, size: [f"{word} {n + 1}" for n in range(size)]  # noqa: E731
    both = [f"{left}+{right}" for left, right in spins]
    sides = [f"{side} {n + 1}" for n in range(width) for side in ("Left", "Right")]
    yield True, [["Left", "Right", count], *([*pair, n] for pair, n in pairs.items())]
    yield True, [[count, "Right", "Left"], *([pairs[a, b], b, a] for a in faces for b in faces)]
    yield True, [["Spin", count], *Counter(both).items()]
    yield True, [["left \\ right", *faces], *([a, *(pairs[a, b] or "" for b in faces)] for a in faces)]
    yield True, [["right \\ left", *faces], *([b, *(pairs[a, b] for a in faces)] for b in faces)]
    yield True, [["Name", *numbered("Spin", width)], *named(chunks(both, width))]
    yield True, [["Name", *sides], *named(chunks(singles, 2 * width))]
    yield False, [[face, count], *([each, seen[each]] for each in faces), ["Total", len(singles)]]
    yield False, [["Face", "Tally", "Frequency"], *([each, "I" * seen[each], seen[each]] for each in faces)]
    yield False, [["Face", "Left", "Right"], *([each, *(half[each] for half in halves)] for each in faces)]
    yield False, [[face, *faces], [count, *(seen[each] for each in faces)]]
    yield False, [["Group", *(f"{each}s" for each in faces)], *named([h[f] for f in faces] for h in halves)]
    yield False, [[chance.choice(["Result", "spins", "What did you spin?"])], *chunks(singles, 1)]
    yield False, [["Student", "Roll", "Result"], *named([n % width + 1, f] for n, f in enumerate(singles))]
    yield (
        False,
        [["Name", *numbered(chance.choice(["Spin", "Trial"]), width)], *named(chunks(singles, width))],
    )
    yield False, [["Name", "Your spins"], *named([" ".join(map(str, row))] for row in chunks(singles, 10))]
    yield False, chunks(singles, width + 3)


@pytest.mark.parametrize("dice", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_known_spins_come_back_from_every_shape(seed, dice):
    chance = random.Random(seed)
    written = [1, 2, 3, 4, 5, 6] if dice else FACES
    drawn = [(chance.randrange(6), chance.randrange(6)) for _ in range(chance.choice([30, 60, 400]))]
    spins = Counter((FACES[left], FACES[right]) for left, right in drawn)
    faces = Counter(FACES[face] for spin in drawn for face in spin)
    for paired, rows in sheets_of([(written[a], written[b]) for a, b in drawn], written, chance):
        text = "\n".join(map(chance.choice(",;\t").join, ([str(cell) for cell in row] for row in rows)))
        if dice:
            assert question(text).choices[0].six_is_clock, text
        pool = read(text, six_is_clock=dice or None)
        assert Counter(pool.faces) == faces, text
        assert Counter(pool.spins) == (spins if paired else Counter()), text


@pytest.mark.parametrize(
    ("text", "spins", "faces"),
    [
        ("Left,Right,Total/1,1,2/1,clock,1/2,4,6", 3, [3, 1, 0, 1, 0, 1]),
        ("Spin,Left,Right,Period/1,1,2,3/2,clock,2,4", 2, [1, 2, 0, 0, 0, 1]),
        ("Face,Observed,Expected/1,1,2/2,2,2/3,3,2/4,0,2/5,4,2/clock,2,2", 0, [1, 2, 3, 0, 4, 2]),
        ("Face,Tally/1,|||/2,||/3,|/4,/5,||/clock,|", 0, [3, 2, 1, 0, 2, 1]),
        ("Face,1,2,3,4,5,clock/Observed,3,5,2,4,1,5/Expected,3,3,3,3,3,3", 0, [3, 5, 2, 4, 1, 5]),
        ("Clock,Five,Four,Three,Two,One,Group/3,2,1,3,1,2,A/2,1,2,2,4,1,B", 0, [3, 5, 5, 3, 3, 5]),
        ("Group,1,2,4,5,clock/A,2,1,3,1,2", 0, [2, 1, 0, 3, 1, 2]),
        ("Name,1,2,3,4/Ava,3,5,clock,4/Ben,1,2,2,clock", 0, [1, 2, 1, 1, 1, 2]),
        ("Name,Trial 1,Trial 2/Ava,1,clock/Ben,2,2", 0, [1, 2, 0, 0, 0, 1]),
        ("Name,Guess,Spin/Ava,3,clock/Ben,clock,2", 0, [0, 1, 0, 0, 0, 1]),
        ("Name,Right,Left/Ava,absent,absent/Ben,,2/Cy,clock,1", 1, [1, 0, 0, 0, 0, 1]),
        ("Who,Roll,Result/A,1,4/A,2,clock/B,1,5/B,2,2/Total,6,", 0, [0, 1, 0, 1, 1, 1]),
        ("2 5 clock/1 4 3 clock 2/clock 1 1 4", 0, [3, 2, 1, 2, 1, 3]),
        ("3 5 clock 1 2 2 4 " * 40, 0, [40, 80, 40, 40, 40, 40]),
        (",,Right/,,1,2,3,4,5,clock,Total/Left,1,1,0,2,1,0,1,5/,clock,0,,1,,,,1", 6, [6, 0, 3, 1, 0, 2]),
        ("Roll,Result/1,4/2,clock/3,2", 0, [0, 1, 0, 1, 0, 1]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_relatives(text, spins, faces):
    pool = read(text)
    assert (len(pool.spins), list(pool.faces.values())) == (spins, faces)


@pytest.mark.parametrize(
    ("text", "cause", "answers"),
    [
        ("Left,Right,Total/1,1,7/1,clock,12", "could hold results too", [4, 38]),
        ("Left,Right,Ava/1,1,3/1,clock,2", "could hold results too", [4, 10, 6]),
        ("1,1,7/1,clock,12/2,4,9", "No header", [6, 56]),
        ("Student,Left,Right,Number of spins/Ava,3,4,20/Ben,2,5,30", "could hold results too", [4, 100]),
        ("Face,Ava,Ben/1,2,3/2,1,1/3,4,2/4,5,1/5,2,2/clock,1,3", "how often", [27, 15, 12]),
        ("Name,1,2,3,4,5,6/Ava,3,5,2,4,1,1", "across the top", [15, 6]),
        ("Student,Hits left,Hits right/Ava,1,2/Ben,3,4", "what was spun", [4]),
        ("Student,Spins/Ava,3/Ben,2/Cy,4", "no clock", [3]),
        ("left,right/1,2/clock,2//Face,Count/1,1/2,2/3,0/4,0/5,0/clock,1", "2 tables", [4]),
        ("Student,Clock,Other/Ava,3,17/Ben,2,18", "is what was spun", []),
        ("How many clocks on the left?,How many on the right?/1,2/3,4", "is what was spun", []),
        ("players,Duration,winner/4,25,1", "No column is headed “turns”", []),
        ("players,Length (mins),winner/4,25,1", "No column is headed “turns”", []),
        ("players,Turns (each),winner/4,25,1", "No column is headed “turns”", []),
        ("players,Ours,winner/4,25,1", "No column is headed", [0]),
        ("Name,Favourite face/Ava,3/Ben,clock/Cy,2", "('Favourite face') is what was spun", [3]),
        ("Name,Face (my wish)/Ava,3/Ben,clock/Cy,2", "what was spun", [3]),
        ("Name,My number/Ava,3/Ben,clock/Cy,2", "what was spun", [3]),
        ("left \\ right,?,2,3,4,5,clock/1,0,,2/2,1,1/3,0/clock,1,,,,,1", "could hold results too", [8]),
        ("left \\ right,#REF!,2,3,4,5,clock/1,0,,2/2,1,1/3,0/clock,1,,,,,1", "could hold results too", [8]),
        ("Name,Best pair/Ava,3+clock/Ben,2+2", "what was spun", [4]),
        ("Name,Pick 1,Pick 2,Pick 3/Ava,1,clock,3/Ben,clock,2,2", "what was spun", [6]),
        ("Favourite face,Frequency/1,2/2,3/3,1/4,0/5,1/clock,9", "what was spun", [16]),
        ("Favourite face,1,2,3,4,5,clock/Votes,2,3,1,0,1,9", "what was spun", [16]),
        ("Ava,Ben,Cy/1,clock,3/clock,2,2/4,5,clock", "what was spun", [9]),
        ("Name,My pick,Spin/Ava,3,clock/Ben,clock,2", "('My pick') could hold results too", [2, 4]),
        ("Name,My pick,Spin/Ava,,3/Ben,clock,2/Cy,2,clock", "('My pick') could hold results too", [3, 4]),
        ("Student,Roll,Result/Ava,,4/Ava,2,clock/Ben,1,2/Ben,2,5", "two spinners", [6, 4]),
        ("Left,Right,How many times did you win?/1,2,3/clock,2,5", "how often", [16, 4]),
        ("Group,1,2,3,for,5,clock/A,2,1,3,1,2,3", "Column E ('for')", [11]),
        ("Face,Observed/1,3/2,5/3,2/4,4/5,1/clok,5", "stand for the clock", [20, 15]),
        ("Face,Observed/1,3/2,5/3,2/fuor,4/5,1/clock,5", "Row 5 cannot be read", [16]),
        ("players,turns,winner,Number of games/4,25,1,3", "Number of games", [0]),
    ],
)
def test_what_is_unsure_brings_a_question_whose_every_answer_works(text, cause, answers):
    asked = question(text)
    assert cause in asked.question
    assert {sum(pool.faces.values()) for pool in endings(text)} >= set(answers)


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ("Players,Turns,Wins", "('Wins') is the winner’s place"),
        ("Players,Turns,Games won", "('Games won') is the winner’s place"),
        ("Players,Turns,Number of winners", "is the winner’s place"),
        ("Players,Turns,Winner (gifts)", "is the winner’s place"),
        ("Players,Turns,Winning team", "is the winner’s place"),
        ("Players,Player 1 turns,Winner", "is all the players’ turns"),
        ("Players,Rounds,Winner", "('Rounds') is all the players’ turns"),
        ("Players,My turns,Winner", "is all the players’ turns"),
        ("Players,Turns to reach the house,Winner", "is all the players’ turns"),
        ("Players with a date,Turns,Winner", "is the number of players"),
        ("player,turn,winner", "('turn') is all the players’ turns"),
        ("", "No header says"),
    ],
)
def test_games_need_headers_that_say_so_or_the_teacher_s_word(header, cause):
    text = f"{header}/4,44,1/4,61,3"
    asked = question(text)
    assert cause in asked.question
    assert [game[:3] for game in answered(text, asked.choices[0]).games()] == [(4, 44, (1,)), (4, 61, (3,))]


PAIRS = "Name,Left,Right/Ava,1,2/Ben,3,4/Cy,5,3"
GRID = "Name,Spin 1,Spin 2,Spin 3,Spin 4/Ava,1,2,clock,4/Ben,clock,4,1,clock/Cy,1,clock,clock,5"
GAMES = "Group,Players,Turns,Winner/A,4,44,1/B,4,61,3/C,4,38,2"
TALLIES = "Group,1,2,3,4,5,clock/A,2,1,3,1,2,3/B,1,4,2,2,1,2"


@pytest.mark.parametrize(
    ("data", "rest", "skipped"),
    [
        (PAIRS, "/Typical,3,3/Top,5,4", [6, 7]),
        (PAIRS, ",3,3", [5]),
        ("Group,1,2,3,4,5,clock/1,3,5,2,4,1,5/2,1,0,0,0,0,1", ",4,5,2,4,1,6", [4]),
        (GRID, "Σ,2,6,1,9", [5]),
        (GRID, "Ticks,1,1,2,1", [5]),
        (GRID, "Mittel,1,3,1,4.5", [5]),
        (GAMES, "Overall,4,48,2", [5]),
        (GAMES, "/Longest,4,61,3", [6]),
        (TALLIES, "Alle,3,5,5,3,3,5/Schnitt,1.5,2.5,2.5,1.5,1.5,2.5", [4, 5]),
        (TALLIES + "/C,0,1,1,0,0,1", "Schnitt,1,2,2,1,1,2/Alle,3,6,6,3,3,6", [5, 6]),
    ],
    ids=range(10),
)
def test_a_summary_row_is_labelled_as_one_or_brings_a_question(data, rest, skipped):
    pool, plain = endings(f"{data}/{rest}")[0], read(data)
    assert (pool.faces, pool.games()) == (plain.faces, plain.games())
    assert [each.row for each in pool.skipped] == skipped


def test_subtotals_are_asked_about():
    pool = endings(f"{TALLIES}/P1,3,5,5,3,3,5/C,1,1,1,2,2,2/D,3,0,1,2,2,0/P2,4,1,2,4,4,2/Alle,7,6,7,7,7,7")[0]
    assert (list(pool.faces.values()), [each.row for each in pool.skipped]) == ([7, 6, 7, 7, 7, 7], [4, 7, 8])


@pytest.mark.parametrize(
    "text",
    [f"{PAIRS}/Di,3,3", f"{GAMES}/D,4,61,1+2", f"{GAMES}/D,4,48,2/E,4,30,1"],
)
def test_a_row_that_matches_by_chance_is_kept(text):
    assert read(text).skipped == []


def test_a_table_of_sums_is_not_a_tally():
    rows = ["+,1,2,3,4,5,6", *(",".join(map(str, range(n, n + 7))) for n in range(1, 7))]
    assert "Column A ('+') could hold results" in question("/".join(rows)).question


@pytest.mark.parametrize(
    "text", ["Age,Frequency/12,1/13,2/14,3", "Student,Clocks/Ava,3/Ben,2/Cy,4", "hello/I got a clock/and a 3"]
)
def test_other_numbers_are_not_faces(text):
    with pytest.raises(NothingToPool):
        read(text)


def test_a_stray_quotation_mark_loses_no_row():
    pool = read('group,left,right/"Otters,1,2/x,3,4/Badgers",5,5')
    assert len(pool.spins) == 3 or "quotation mark" in pool.skipped[0].why


def test_a_tab_that_sums_up_the_others_is_asked_about():
    tally = [["Face", "Count"], *zip(FACES, [1, 2, 0, 0, 0, 1], strict=True)]
    book = workbook(Summary=tally, Spins=[["left", "right"], [1, 2], ["clock", 2]])
    assert [each.label for each in question(book).choices] == [
        "Only table 2 ('Spins')",
        "Only table 1 ('Summary')",
    ]
    assert [(sum(each.faces.values()), len(each.spins)) for each in endings(book)] == [(4, 2), (4, 0)]


def test_dice_are_asked_about_and_need_the_classic_spinners():
    text = "Die 1,Die 2/1,6/6,2/3,3"
    dice, without = question(text).choices
    assert answered(text, dice).spins == [(1, "clock"), ("clock", 2), (3, 3)]
    assert "6 as the clock" in str(answered(text, dice).readings[0])
    assert answered(text, without).spins == [(3, 3)]
    with pytest.raises(PoolError, match="classic spinners"):
        Pool(dg.Rules(spinners=[[1, 6, "clock"], [2, 3]])).add_text("left,right\n6,2", six_is_clock=True)


@pytest.mark.parametrize("time", ["", "9:15:00"])
def test_sixes_among_clocks_bring_an_offer_that_replaces_the_first_reading(time):
    text, pool = f"when,left,right\n{time},1,6\n{time},clock,2\n{time},6,6\n{time},1,1", Pool()
    [offer] = pool.add_text(text).offers
    assert (len(pool.spins), len(pool.skipped), "6 as the clock" in pool.notes[0]) == (2, 2, True)
    assert pool.add_text(text, six_is_clock=offer.six_is_clock).replaced == 1
    assert (len(pool.spins), pool.skipped, pool.notes) == (4, [], [])


def test_a_tally_serves_only_lessons_in_which_order_is_nothing():
    pool = dg.pool(SHAPES / "01-pair-tally.csv", SHAPES / "02-face-tally.csv")
    spun, droughts = (class_data.class_data(lessons.build(number), pool) for number in (1, 2))
    assert len(spun.trials) == 62
    # The 20 single faces count towards the share of clocks, but none comes after a gap.
    assert [trial[0] for trial in droughts.trials] == [0] * 20
    assert sum(spun.faces.values()) == 2 * 62 + 20
    assert (pool.single_face_runs, len(pool.to_pandas("single_faces"))) == ([], 20)
    assert dg.pool(SHAPES / "06-one-column.csv").single_face_runs[0][:3] == (2, 5, "clock")


def test_a_version_2_pool_still_opens():
    pool = Pool.from_json(json.loads((SAMPLES / "pool-v2.json").read_text(encoding="utf-8")))
    assert (list(pool.single_faces.values()), len(pool.tallied_spins)) == ([2, 2, 1, 2, 3, 2], 62)
    assert [each.shape for each in pool.readings] == ["pair tally", "faces"]
    assert (len(pool.ordered_runs), len(pool.skipped), len(pool.faults)) == (1, 2, 1)


def test_a_version_3_pool_opens_and_knows_its_sheets():
    pool = Pool.from_json(json.loads((SAMPLES / "pool-v3.json").read_text(encoding="utf-8")))
    assert (pool.totals.moves, len(pool.spins)) == (120, 6)
    assert "repeats results" in question("Name,Left,Right/Dan,2,3/Sam,1,1/Eve,4,4", pool).question
