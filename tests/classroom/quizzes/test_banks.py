"""Question banks and printed versions, from the command line and the panel."""

import io
import re
import zipfile
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest

import dreamgames as dg
from dreamgames import cli
from dreamgames.classroom.handouts.banks.groups import as_decimal
from dreamgames.classroom.handouts.printing.folder import secret_of
from dreamgames.classroom.lessons.skills import all_skills
from dreamgames.classroom.questions.markup import line_html, prompt_html
from dreamgames.classroom.questions.model import Drawing
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.quizzes import exams
from dreamgames.classroom.quizzes.building import questions_of
from dreamgames.engine.rules import CLASSIC
from tests.classroom.quizzes.quiz_users import QuizTeacher


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("secrets.token_hex", lambda size: "5a" * size)
    pictured = next(
        each
        for each in all_skills()
        if all(any(isinstance(block, Drawing) for block in each.question(n).picture) for n in range(20))
    )
    own = [
        dg.Question("Two <b>sixes</b> & more?", "1/36", mistakes={"1/3": "You added."}, points=2),
        dg.Question("Which?", ["A", "B", "D"], options=["a1", "b1", "c1", "d1"], mistakes={"C": "Not that."}),
        dg.Question("Why?", "Because.", kind="written"),
    ]
    dg.Quiz("Unit 1/2", [dg.skills()[all_skills().index(pictured)], *own]).save("unit.toml")

    def run(command):
        with pytest.raises(SystemExit) as ended:
            cli.main(command.split())
        said = capsys.readouterr()
        return ended.value.code, said.out + said.err

    return run


def test_a_canvas_package_has_a_group_its_pictures_and_only_right_ranges(run):
    assert (
        "8 questions, of which each student gets 4"
        in run("export unit.toml bank.zip --to qti --versions 5")[1]
    )
    with zipfile.ZipFile("bank.zip") as bank:
        files = {name: ElementTree.fromstring(bank.read(name)) for name in bank.namelist()}
    manifest, questions, settings = list(files.values())[:3]
    assert {each.get("href") for each in manifest.iterfind(".//{*}file")} == files.keys() - {
        "imsmanifest.xml"
    }
    assert (
        manifest.find(".//{*}resource").get("identifier")
        == settings.get("identifier")
        == questions[0].get("ident")
    )
    group, number, several, written = questions.find(".//{*}section")
    texts = {each.findtext("{*}presentation//{*}mattext") for each in group.iterfind("{*}item")}
    assert len(texts) == 5 and group.findtext(".//{*}selection_number") == "1"
    assert all(re.search(r'FILEBASE%24/(.*?)"', each)[1] in files for each in texts)
    assert "&lt;b&gt;sixes" in number.findtext(".//{*}mattext") and "4 decimal places" in number.findtext(
        ".//{*}mattext"
    )
    ((low, high),) = ([float(each.text) for each in both] for both in number.iterfind(".//{*}and"))
    assert 0.0277 < low < 1 / 36 < 0.0278 < high < 0.0279
    assert "If you got 0.333333:</strong> You added." in number.findtext("{*}itemfeedback//{*}mattext")
    assert len(several.findall(".//{*}and/{*}varequal")) == 3 and len(several.findall(".//{*}not")) == 1
    assert "Because." in written.findtext("{*}itemfeedback//{*}mattext")


def test_a_moodle_bank_has_categories_tolerances_and_feedback(run):
    assert run("export unit.toml bank.xml --versions 3")[0] == 0
    bank = ElementTree.parse("bank.xml").getroot()
    assert bank[0].findtext(".//text").startswith("$course$/top/Unit 1//2/Question 01: ")
    assert f"@@PLUGINFILE@@/{bank[1].find('questiontext/file').get('name')}" in bank[1].findtext(
        "questiontext/text"
    )
    number, several, written = bank[5::2]
    answers = [
        (each.get("fraction"), *(text.text for text in each.iter("text"))) for each in number.iter("answer")
    ]
    assert answers == [("100", "0.027778", None), ("0", "0.333333", "You added.")]
    assert (number.findtext("answer/tolerance"), number.findtext("defaultgrade")) == ("0.000051", "2")
    assert [each.get("fraction") for each in several.iter("answer")] == [
        "33.33333",
        "33.33333",
        "-100",
        "33.33333",
    ]
    assert "Because." in written.findtext("graderinfo/text")


def test_the_decimal_that_is_asked_for_is_right_and_no_named_mistake_is():
    rare = dg.Question("All six?", Fraction(1, 46656), mistakes={Fraction(1, 7776): "One too few."})._asked
    for question in (rare, *(skill.question(seed) for skill in all_skills() for seed in range(3))):
        if not isinstance(question, NumberQuestion):
            continue
        asked = as_decimal(question)
        places = int((re.search(r"to (\d) decimal", asked.advice) or [0, 0])[1])
        scale = int((re.search(r"by ([\d,]+)\.", asked.advice) or [0, "1"])[1].replace(",", ""))

        def is_right(value, asked=asked, places=places, scale=scale):
            typed = Decimal(f"{float(value) * scale:.{places}f}") if places else Decimal(float(value))
            return any(abs(typed - each.value) <= each.margin for each in asked.right)

        assert places <= 4 and is_right(question.answer), question.id
        assert not any(is_right(each.value) for each in question.mistakes), question.id


@pytest.mark.parametrize(
    "command, cause",
    [
        ("export unit.toml bank.zip --versions 201", "1 to 200"),
        ("export unit.toml bank.xml --to qti", "must end in .zip"),
        ("export unit.toml unit.toml", "End the bank’s name"),
        ("export typo.toml bank.zip", "Question 1: There is no skill 'nothing'"),
        ("print out --quiz unit.toml --versions 0", "1 to 200"),
        ("print out --lesson 1 --versions 3", "Versions need"),
    ],
)
def test_what_cannot_be_made_says_why_and_writes_nothing(run, command, cause):
    Path("typo.toml").write_text('title = "T"\n[[question]]\nskill = "nothing"\n')
    before = set(Path().iterdir())
    status, said = run(command)
    assert status == 1 and cause in said and set(Path().iterdir()) == before


def test_each_printed_version_has_its_own_key_and_printing_again_gives_the_same(run, monkeypatch):
    run("print out --quiz unit.toml --versions 3")
    sheets, keys = (
        Path(f"out/quiz-unit-1-2-{each}.html").read_text(encoding="utf-8") for each in ("sheet", "key")
    )
    versions = exams.versions_of(dg.Quiz.load("unit.toml")._source, secret_of(Path("out")), 3)
    pages = (each.split('<div class="page">')[1:] for each in (sheets, keys))
    for version, sheet, key in zip(versions, *pages, strict=True):
        first, name = questions_of(version, CLASSIC)[0], re.search(r"Version \d of set \w+", sheet)[0]
        assert prompt_html(first) in sheet and line_html(first.key) in key and name in key
        assert (
            version.seed not in sheets and line_html(first.hints[0]) not in sheet and "Because" not in sheet
        )
    monkeypatch.setattr("secrets.token_hex", lambda size: "77" * size)
    run("print out --quiz unit.toml --versions 3")
    assert Path("out/quiz-unit-1-2-key.html").read_text(encoding="utf-8") == keys


def test_the_panel_writes_both_banks():
    teacher = QuizTeacher().press("Quizzes", "Test on lessons 1 to 4", "Give it out").fill("Versions", 2)
    name, data = teacher.download("Download QTI")
    assert name.endswith(".zip") and "imsmanifest.xml" in zipfile.ZipFile(io.BytesIO(data)).namelist()
    bank = ElementTree.fromstring(teacher.download("Download Moodle")[1])
    assert len(bank.findall("question[@type='category']")) == exams.USUAL_LENGTH
    assert "2 versions" in teacher.press("Print").words()
