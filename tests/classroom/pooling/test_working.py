"""Sheets with a class's working beside its data: totals, predictions and summaries are not more spins."""

import pytest

from dreamgames.classroom.pooling import Pool, PoolError
from tests.classroom.pooling.reading import FACES, answered, endings, question, read, workbook

ONE, TWO, BOTH = [4, 7, 4, 5, 6, 3], [4, 5, 5, 6, 7, 4], [8, 12, 9, 11, 13, 7]
RUNNING, LEVEL = [8, 20, 29, 40, 53, 60], [10] * 6
SPINS, SPUN = "Name,Left,Right/Ana,3,clock/Max,1,2/Cy,5,5/Di,4,clock", [1, 1, 1, 1, 2, 2]


def down(header, *columns):
    return "/".join([header, *(",".join(map(str, row)) for row in zip(FACES, *columns, strict=True))])


def across(**rows):
    return "/".join(",".join(map(str, [label, *row])) for label, row in {"Face": FACES, **rows}.items())


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        (down("Face,f,cf", BOTH, RUNNING), BOTH),
        (down("Face,Group 1,Group 2", ONE, ONE), [2 * count for count in ONE]),
        (down("Face,Count,,Face,Count", ONE, [""] * 6, FACES, TWO), BOTH),
        (across(Frequency=BOTH, Running=RUNNING), BOTH),
        (across(Observed=BOTH, Expected=LEVEL, Difference=[2, 2, 1, 1, 3, 3]), BOTH),
        (across(Everyone=BOTH, Ana=ONE, Ben=TWO, Expected=LEVEL), BOTH),
        ("//".join(down("Face,Count", counts) for counts in (ONE, TWO, BOTH)), BOTH),
        ("//".join(down("Face,Count", counts) for counts in (BOTH, LEVEL)), BOTH),
        (f"My prediction/{down('Face,Count', ONE)}//Results/{down('Face,Count', BOTH)}", BOTH),
        (f"{SPINS}/Mode,3,2/Max,5,5/Number of 5s,1,1/Range,4,3", SPUN),
        ("Left,Right/3,clock/1,2/5,5/4,clock//Move,How many/3,2/4,1/10,1", SPUN),
        ("Left,Right/3,clock/1,2/5,5/4,clock//Clocks,Frequency/0,2/1,2/2,0", SPUN),
        ("09:01:02 From Ana to Everyone: 3, clock/09:01:05 From Ben to Everyone: 1, 2", [1, 1, 1, 0, 0, 1]),
        ("09:01:02 From Ana to Everyone:/\t3 clock/09:01:05 From Ben to Everyone:/\t1+2", [1, 1, 1, 0, 0, 1]),
    ],
)
def test_only_what_was_spun_is_counted_or_offered(text, faces):
    assert faces in [list(pool.faces.values()) for pool in endings(text)]


@pytest.mark.parametrize(
    ("text", "cause", "answers"),
    [
        (down("Face,Cum. freq", RUNNING), "no column says how often", [0]),
        (down("Face,Rank", [5, 2, 4, 3, 1, 6]), "how often", [21]),
        (down("Face,After 29 spins,After 60 spins", ONE, BOTH), "how often", [89, 29, 60]),
        (across(Mine=ONE, Class=BOTH), "says 'Class'", [89]),
        (down("Face,Tally", [111, 11, 1, 1, 11, 1]), "could be tally marks", [136]),
        (down("Face,Tally", ["IIII II", *"IIIII"]), "could stand for five", [11]),
        (
            "Spin,,Face,Count/3,,1,1/clock,,2,1/1,,3,1/2,,4,1/5,,5,2/5,,clock,2/4/clock",
            "could hold results too",
            [8, 8],
        ),
        (across(**{str(face): [0, 0, 0, 0, 0, 1] for face in FACES}), "follow a pattern", [12]),
        ("Spin,Outcome/1,4/2,5/3,3/4,7/5,2/6,5/7,4/8,10/9,1/10,3", "counts or moves", []),
    ],
)
def test_what_may_be_working_brings_a_question(text, cause, answers):
    asked = question(text)
    assert cause in asked.question
    assert {sum(pool.faces.values()) for pool in endings(text)} >= set(answers)


def test_a_tab_of_expected_counts_is_not_added_unasked():
    spun, level = ([["Face", "Count"], *zip(FACES, counts, strict=True)] for counts in (BOTH, LEVEL))
    book = workbook(Theory=level, Results=spun)
    assert list(endings(book)[0].faces.values()) == BOTH
    assert "says “theory”" in question(workbook(Theory=level)).question


@pytest.mark.parametrize("label", ["Most common", "Moyenne", "Prediction", "Sample"])
def test_a_summary_or_a_guess_is_not_a_spin(label):
    pool = read(f"{SPINS}/{label},3,3")
    assert (list(pool.faces.values()), len(pool.skipped)) == (SPUN, 1)


@pytest.mark.parametrize("label", ["Average game", "Promedio", "Our guess"])
def test_a_summary_or_a_guess_is_not_a_game(label):
    text = f"Group,Players,Turns,Winner\nA,4,40,1\nB,4,50,2\nC,4,42,3\n{label},4,44,2"
    assert Pool().add_text(text).games == 3


def test_percentages_are_not_counts():
    assert "no column says how often" in question(down("Face,Frequency (%)", BOTH)).question


@pytest.mark.parametrize(
    "row", ["e.g. Ms Ito,3,3", "eg Sam,3,3", "Ex: Jo,3,3", "Jo (sample),3,3", "TEST,3,3", "Jo,3,3,<- example"]
)
def test_a_row_marked_as_an_example_is_asked_about_in_its_own_words(row):
    text = SPINS.replace("/", f"/{row}/", 1)
    assert max(row.split(","), key=len) in question(text).question
    assert [len(pool.spins) for pool in endings(text)] == [4, 5]


def test_an_example_in_a_tally_of_pairs_is_asked_about():
    assert "e.g. Jo" in question("Who,Left,Right,Count/e.g. Jo,1,1,9/Al,1,2,3/Bo,2,clock,4").question


@pytest.mark.parametrize("address", ["al@school.example", "total@demo.org", "https://a.org?mode=test"])
def test_an_address_is_no_label(address):
    assert len(read(f"Email,Left,Right\n{address},1,2\nb@c.org,3,clock".encode()).spins) == 2


def test_rows_with_such_labels_are_settled_together():
    text = "Team,Left,Right/Al,1,1/" + "/".join(f"Mean Machine,{n % 5 + 1},clock" for n in range(20))
    answers = {each.label: each for each in question(text).choices}
    assert [len(answered(text, answers[f"{verb} all 20"]).spins) for verb in ("Count", "Leave out")] == [
        21,
        1,
    ]


BLOCKS = "{}/Left,Right/1,2/3,clock//{}/Left,Right/5,5/4,1"
BESIDE = "No.,Left,Right,,No.,Left,Right/" + "/".join(f"{n},{n},clock,,{{}},2,{n}" for n in range(1, 5))


def test_blocks_of_one_list_need_no_question():
    assert len(read(BLOCKS.format("Group 1: Al & Bo", "Group 2: Cy")).spins) == 4


def test_lists_side_by_side_are_offered_together_and_apart():
    assert [len(pool.spins) for pool in endings(BESIDE.format(5, 6, 7, 8))][:3] == [8, 4, 4]


@pytest.mark.parametrize(
    "titles", [("Group 1", "Group 1: again"), ("Group 1", "Group 2: example"), ("Ours", "Last year")]
)
def test_other_blocks_are_asked_about(titles):
    assert "2 tables" in question(BLOCKS.format(*titles)).question


def test_tables_without_titles_are_named_by_their_place():
    assert question("Left,Right/1,2//Left,Right/3,4").choices[1].label == "Only table 2 (from row 4)"


@pytest.mark.parametrize("summary", [down("Face,Count", [2, 1, 1, 1, 2, 1]), "Move,How many/3,2/5,1/10,1"])
def test_results_are_never_offered_together_with_their_own_tally(summary):
    text = f"{BLOCKS.format('Monday', 'Friday')}//{summary}"
    labels = [each.label for each in question(text).choices]
    assert labels[0] == "All but the summary" and "All of them" not in labels
    assert list(endings(text)[0].faces.values()) == [2, 1, 1, 1, 2, 1]


@pytest.mark.parametrize("written", ["0", "X", "clcok", "midnight"])
def test_what_is_written_for_the_clock_is_asked_about(written):
    text = SPINS.replace("clock", written)
    assert f"'{written.lower()}' in place of a face" in question(text).question
    assert [list(pool.faces.values()) for pool in endings(text)] == [SPUN, [1, 1, 0, 0, 2, 0]]


@pytest.mark.parametrize(
    ("title", "written"),
    [
        ("Dice (6 = clock)", "6"),
        ("A six is the clock", "6"),
        ("Write 0 for the clock", "0"),
        ("", "Clock (0)"),
    ],
)
def test_a_sheet_can_say_what_stands_for_the_clock(title, written):
    assert list(read(f"{title}/{SPINS.replace('clock', written)}").faces.values()) == SPUN


def test_a_six_in_a_title_is_no_key_and_the_teachers_word_comes_first():
    dice = SPINS.replace("clock", "6")
    assert "sixes and no clock" in question(f"Period 6: clock spinners/{dice}").question
    assert len(read(f"6 = clock/{dice}", six_is_clock=False).spins) == 2


MOVES = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]


def moves_under(header):
    return "/".join([header, *(f"{move},{count}" for move, count in enumerate(MOVES))])


@pytest.mark.parametrize("word", ["Score", "Total", "Sum"])
def test_a_tally_from_0_to_10_is_of_moves(word):
    pool = read(moves_under(f"{word},Frequency"))
    assert (list(pool.moves.values()), sum(pool.faces.values())) == (MOVES, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (moves_under("Move,Number of ways"), "no column says how often"),
        (down("Face,Count", ONE) + down("", TWO), "an outcome twice"),
        (down("Face,Count,Ben", ONE, TWO), "Column C ('Ben')"),
        (f"What we think we will get/{down('Face,Count', ONE)}", "says “think”"),
        (f"Running totals/{across(Monday=ONE, Friday=BOTH)}", "says “running totals”"),
        ("Spin,Left,Right/1,3,clock/2,1,2/3,5,5/Usual,2,4", "Row 5 could be"),
        ("1,4/2,clock/3,2", "No header says"),
    ],
)
def test_whatever_the_headers_leave_unexplained_is_asked_about(text, cause):
    assert cause in question(text).question


def test_a_tallys_total_is_listed_as_one():
    assert read(f"{down('Face,Count', BOTH)}/Total,60").skipped[0].why == "This row is labelled as a total."


def test_absences_and_lines_of_prose_are_no_headers():
    assert len(read(SPINS.replace("/Max", "/Al,absent,absent/Bo,away/Max")).spins) == 4
    with pytest.raises(PoolError, match="no table of spins"):
        read("Game 1: 2 players,43 turns,player 2 won/Game 2: 4 players,63 turns,player 3 won")


@pytest.mark.parametrize(
    "text",
    [
        down("Face,Left,Right,Check", ONE, TWO, BOTH),
        down("Face,Ana,Ben,Total", ONE, TWO, BOTH),
        down("Face,Set 1,Set 2,All sets", ONE, TWO, BOTH),
        down("Face,Times it happened (count them all)", BOTH),
        across(Ana=[*ONE, 29], Ben=[*TWO, 31]),
    ],
)
def test_a_column_that_only_adds_up_needs_no_question(text):
    assert list(read(text).faces.values()) == BOTH


def test_an_instruction_in_brackets_is_passed_over_but_a_limit_is_not():
    assert len(read("Players,Turns,Who won? (tick two if it was a tie)/4,44,1").games()) == 1
    assert "all the players’ turns" in question("Players,Turns (for one player only),Winner/4,14,1").question


def test_a_note_below_can_say_what_stands_for_the_clock():
    assert list(read(f"{SPINS.replace('clock', '0')}//We put 0 for the clock").faces.values()) == SPUN


def test_a_key_to_the_clock_holds_for_each_table_on_its_sheet():
    blocks = BLOCKS.format("Group 1", "Group 2").replace("5,5", "0,0").replace("clock", "0")
    assert read(f"We put 0 when it was the clock/{blocks}").faces["clock"] == 3


def test_a_column_that_could_be_the_players_is_offered_as_them():
    text = "In our team,Turns,Winner/4,44,1/2,30,2"
    assert [game.players for game in endings(text)[0].games()] == [2, 4]


def test_lines_typed_by_hand():
    assert read("Our moves/6,7,1,9/0,5,5,10").moves == {0: 1, 1: 1, 5: 2, 6: 1, 7: 1, 9: 1, 10: 1}
    assert read("Our spins/1) 2 + 2 = 4/2) 3 + clock = 3").spins == [(2, 2), (3, "clock")]


def test_a_count_in_thousands_is_no_fraction():
    assert read("Group;1;2;3;4;5;clock/All;1,024;2;3;4;5;6").faces[1] == 1024


@pytest.mark.parametrize("margin", ["", ",", ",,"])
def test_a_table_need_not_begin_in_column_a(margin):
    def shifted(text):
        return read("/".join(margin + row for row in text.split("/")))

    assert shifted("Go,Red die,Blue die,Move/1,2,3,5/2,clock,4,4").spins == [(2, 3), ("clock", 4)]
    assert shifted("Spin,1,2,3/Left,3,2,5/Right,clock,4,1").spins == [(3, "clock"), (2, 4), (5, 1)]


@pytest.mark.parametrize("text", ["Name,1,2,3,5/Ava,9,8,7,9", "Face,Count/1,9/2,8/3,7/4,9/5,8"])
def test_a_tally_with_no_clock_is_asked_about(text):
    assert "no clock" in question(text).question


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (down("Face;Frequency", ["1.000", *BOTH[1:]]).replace(",", ";"), "Row 2 cannot be read"),
        (f"Results in %/{across(Ana=ONE)}", "says “percent”"),
        (f"{down('Face,Count', BOTH)}/Total,30", "total of 30, but the rows add up to 60"),
        (across(Ana=ONE, Ben=TWO, Total=ONE), "total of 29, but the rows add up to 60"),
        (across(Monday=ONE, Friday=BOTH), "may include those above"),
        (across(Ana=ONE, **{"": ONE}), "may include those above"),
        ("Name,Players,Turns,Winner/Al,2,35,1/Bo,2,35,1/Cy,2,41,2/Di,2,41,2", "Row 3 repeats"),
        ("Name,Left,Right,Kind/Al,1,2,real/Bo,2,2,made up", "'made up'"),
        ("Players,Turns,Winner,Notes/4,35,1/4,17,3,did not finish", "'did not finish'"),
        ("Left,Right,Notes/1,2,x3/5,4", "'x3'"),
    ],
)
def test_figures_that_may_not_be_what_they_seem_are_asked_about(text, cause):
    assert cause in question(text).question


def test_six_numbered_rows_could_be_a_tally_of_dice():
    text = "Number,Left,Right/1,4,2/2,3,5/3,3,1/4,1,4/5,2,2/6,2,1"
    assert {pool.totals.amounts() for pool in endings(text)} >= {"6 spins", "30 single faces"}


@pytest.mark.parametrize(
    ("text", "first", "clocks"),
    [
        (
            "Face,Count,,Face,Count/1,4,,clock,3/2,7,,1,5/3,3,,2,5/clock,8,,5,7",
            "42 single faces from A, B, D and E",
            11,
        ),
        (
            down("Face,Ours,Theirs", ONE, TWO),
            "60 single faces from A ('Face'), B ('Ours') and C ('Theirs')",
            7,
        ),
        ("Prediction,,Result/Left,Right,Left,Right/1,2,clock,2", "Count it anyway", 1),
    ],
)
def test_the_likeliest_choice_comes_first_and_says_what_it_adds(text, first, clocks):
    assert question(text).choices[0].label == first
    assert endings(text)[0].faces["clock"] == clocks


@pytest.mark.parametrize("written", ["T", "0"])
def test_a_stand_in_for_the_clock_is_found_inside_a_whole_spin(written):
    text = f"Spin/1 + {written} = 1/3 + 3 = 6/{written} + 2 = 2/4 + 2 = 6/5 + 1 = 6"
    assert [pool.faces["clock"] for pool in endings(text)] == [2, 0]


def test_clocks_that_were_left_blank_are_missed_aloud():
    rows = "/".join(f"{n % 5 + 1},{n % 3 + 1}" for n in range(12))
    assert len(read(f"Left,Right/{rows}").spins) == 12
    assert "No spin has a clock" in question(f"Left,Right/3,/,1/{rows}").question


@pytest.mark.parametrize(
    "text",
    ["2 + 2 = 4/3 + clock = 3/5 + 1", "Ava:,2,2/Ben:,3,clock/Cy,5,1", "Ava,2,2,note: fun/Ben,3,clock/Cy,5,1"],
)
def test_the_first_results_under_no_header_are_not_taken_for_titles(text):
    assert read(text).spins == [(2, 2), (3, "clock"), (5, 1)]
