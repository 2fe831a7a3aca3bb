import csv
import io
import textwrap
import zipfile

import openpyxl
import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.skills import skills_of
from dreamgames.classroom.records import practice, samples, work
from dreamgames.classroom.records.question_set import PRACTICE, question_set
from dreamgames.classroom.records.work import Work
from dreamgames.cli import main


def student(name, rules=None, number=1, **answers):
    made = Work.begin(lessons.build(number, rules), name)
    made.prediction = "1/10"
    for key, answer in answers.items():
        answer(made, made.question(key.removeprefix("q")))
    return made


def tried(*typed, hints=0, shown=False):
    def answer(made, question):
        for reply in typed:
            made.give(question, reply)
        for _ in range(hints):
            made.take_hint(question)
        if shown:
            made.look(question)

    return answer


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def ran(*words):
        with pytest.raises(SystemExit) as stop:
            main(["answers", *words])
        return stop.value.code, *capsys.readouterr()

    return ran


def rows_in(path):
    return list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


def test_the_table_and_the_csv_go_by_student_and_question(run, tmp_path):
    zoe = student("Zoë", q1=tried("4"), q2=tried("1/11", "1/18", hints=2), q3=tried("1/7", shown=True))
    ade = student("Ade", q2=tried("1/11"), exit=tried("18,75%"))
    (tmp_path / "chat.txt").write_text(f"09:01 Zoë: done {work.code_of(zoe)} :)\n", encoding="utf-16")
    (tmp_path / "ade.json").write_text(work.text_of(ade))
    status, out, err = run("chat.txt", "ade.json", "--csv", "marks.csv")
    assert (status, err) == (0, "")
    lines = [line.split("  ") for line in out.splitlines()]
    table = {line[0]: [cell.strip() for cell in line[1:] if cell] for line in lines}
    assert table["Zoë"] == ["2 of 7", "first try", "right later", "looked", *["blank"] * 5]
    assert table["Class"][:3] == ["1 of 2", "1 of 2", "0 of 2"]
    assert "Q2, 2 students" in out
    assert "practice, not a secure exam" in out
    first, second = rows_in(tmp_path / "marks.csv")
    assert [first[key] for key in ("Student", "Right", "Q2", "Exit", "Prediction")] == [
        "Ade",
        "1",
        "0",
        "1",
        "0.1",
    ]
    assert [second[key] for key in ("Student", "Q2 answer", "Hints")] == ["Zoë", "1/18 (right later)", "2"]


def test_no_cell_can_become_a_formula(run, tmp_path):
    nasty = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "a;=1+1"]
    codes = [work.code_of(student(text, q1=tried(text))) for text in nasty]
    (tmp_path / "chat.txt").write_text("\n".join(codes))
    run("chat.txt", "--csv", "marks.csv")
    rows = rows_in(tmp_path / "marks.csv")
    assert len(rows) == len(nasty)
    pieces = [piece for row in rows for cell in row.values() for piece in cell.split(";")]
    assert not [piece for piece in pieces if piece.lstrip().startswith(("=", "+", "-", "@"))]


def test_codes_are_found_in_forms_zips_folders_and_wrapped_mail(run, tmp_path):
    a, b, c, d, e = samples.sample_class(lessons.build(1), 5)
    book = openpyxl.Workbook()
    book.active.append(["Timestamp", "Paste your code"])
    book.active.append(["09:00", work.code_of(a)])
    (tmp_path / "class").mkdir()
    book.save(tmp_path / "class/form.xlsx")
    (tmp_path / "class/mail.eml").write_text(
        "\r\n".join(f"> {x}" for x in textwrap.wrap(work.code_of(b), 70))
    )
    (tmp_path / "form.csv").write_text(f'Name;Code\nC;"{work.code_of(c).lower()}"\n')
    with zipfile.ZipFile(tmp_path / "uploads.zip", "w") as archive:
        archive.writestr("d/answers.json", work.text_of(d))
        archive.writestr("e/code.txt", work.code_of(e))
        archive.writestr("__MACOSX/._answers.json", b"\0\5")
        archive.writestr("f/essay.pdf", b"%PDF-1.7")
    status, out, err = run("class", "form.csv", "uploads.zip")
    assert status == 0
    assert "(5 students)" in out
    assert err.startswith("Skipped f/essay.pdf, row 1:")
    assert err.count("\n") == 1


def test_the_later_copy_counts_and_oddities_are_noted(run, tmp_path):
    early = student("Sam", q1=tried("2"))
    late = early.copy()
    late.give(late.question("1"), "4")
    copied = late.copy()
    copied.name, copied.id = "Kit", "0123456789"
    others = [student("sam"), student("Lee", dg.Rules(hours=6)), student("Max", number=3)]
    unsent = work.code_of(student("Ade", q1=tried("1/3", "1/4"), q2=tried("0.5")))
    codes = [work.code_of(each) for each in (late, early, copied, *others)]
    (tmp_path / "chat.txt").write_text("\n".join([*codes, f"Ade: {unsent[:40]}", codes[0][:60]]))
    _, _, err = run("chat.txt", "--csv", "marks.csv", "--lesson", "1")
    assert "chat.txt, row 7: This answers code is cut short" in err
    assert "The line: Ade: DGA" in err
    assert "row 8" not in err
    assert [(row["Student"], row["Q1"], row["Note"]) for row in rows_in(tmp_path / "marks.csv")] == [
        ("Kit", "1", "same spins as another"),
        ("Lee", "0", "other rules"),
        ("Sam", "1", "same name as another; same spins as another"),
        ("sam", "0", "same name as another"),
    ]


def test_a_csv_that_is_there_already_is_kept(run, tmp_path):
    (tmp_path / "a.json").write_text(work.text_of(student("Ade")))
    (tmp_path / "marks.csv").write_text("my notes")
    status, _, err = run("a.json", "--csv", "marks.csv")
    assert (status, (tmp_path / "marks.csv").read_text()) == (1, "my notes")
    assert "--overwrite" in err
    assert run("a.json", "--csv", "marks.csv", "--overwrite")[0] == 0
    assert rows_in(tmp_path / "marks.csv")[0]["Student"] == "Ade"


def test_files_with_no_answers_end_in_a_message(run, tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    (tmp_path / "cut.json").write_text(work.text_of(student("Ade"))[:70])
    (tmp_path / "cut.zip").write_bytes(b"PK\x03\x04 and no more")
    with zipfile.ZipFile(tmp_path / "big.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.txt", b" " * (20 * 2**20 + 1))
    status, out, err = run("notes.txt", "cut.json", "cut.zip", "big.zip")
    assert (status, out) == (1, "")
    for cause in (
        "holds no answers code",
        "cut short",
        "damaged or cut short",
        "too large once unpacked",
        "No answers were found",
    ):
        assert cause in err
    assert "no file or folder called absent" in run("absent")[2]


def test_practice_is_listed_by_skill(run, tmp_path):
    made, skill = Work.begin(question_set(PRACTICE, dg.Rules()), "Zoë", seed=1), skills_of(1)[0]
    question = practice.next_question(made, [skill])
    made.give(question, question.right_reply)
    (tmp_path / "chat.txt").write_text(work.code_of(made))
    assert run("chat.txt")[:2] == (0, f"Practice by Zoë: {skill.title} (1 of 3 in a row)\n\n")
