"""The manual's examples give what it says, its links lead somewhere, and it lists what the code has."""

import ast
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import redirect_stdout, suppress
from fractions import Fraction
from importlib import import_module
from io import StringIO
from pathlib import Path

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons, pooling
from dreamgames.classroom.lessons import standards
from dreamgames.classroom.teacher.tabs import LESSON_TABS, QUIZ_TABS
from dreamgames.storage.documents import Format

ROOT = Path(__file__).parents[1]
README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = [README, ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def headings(page):
    titles = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    """Each local link's or picture's file, and its anchor."""
    found = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', text_of(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def blocks(language, page):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


def examples(page):
    return blocks("python", page)


def table_under(heading, page):
    """The cells of the first table under a heading, without its header."""
    section = text_of(DOCS / page).partition(f"# {heading}\n")[2]
    lines = re.search(r"(^\|.*\n)+", section, re.MULTILINE).group().splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def with_commas(items):
    return ", ".join(map(str, items))


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in headings(target), f"{target.name}#{anchor}"


def test_every_page_and_picture_can_be_reached_from_the_readme():
    reached, waiting = set(), [README]
    while waiting:
        file = waiting.pop()
        if file not in reached and file.suffix == ".md":
            waiting += [target for target, _ in links(file)]
        reached.add(file)
    assert {*PAGES, *DOCS.glob("pictures/*")} - reached == set()


@pytest.mark.parametrize("reader", ["players", "teachers", "programmers"])
def test_each_readers_first_page_has_a_picture_and_lists_their_pages(reader):
    first = DOCS / reader / "README.md"
    linked = {target for target, _ in links(first)}
    assert any(target.suffix == ".png" for target in linked)
    assert set(first.parent.glob("*.md")) - linked == {first}


def agrees(result, comment):
    """Whether a result is what its comment states. None if the comment states nothing.

    It can state a Python value, `about 0.9`, `has "words"` or some decimals, alone or after a colon.
    """
    for stated in (comment, comment.partition(": ")[2]):
        if near := re.fullmatch(r"about (-?\d+\.?(\d*))", stated):
            return abs(float(result) - float(near[1])) <= 0.5 * 10 ** -len(near[2])
        if part := re.fullmatch(r'has "(.*)"', stated):
            return part[1] in str(result)
        if re.fullmatch(r"\d+\.\d+((,| and) \d+\.\d+)+", stated):
            return all(number in str(result) for number in re.findall(r"[\d.]+", stated))
        if fraction := re.fullmatch(r"Fraction\((\d+), (\d+)\)", stated):
            return result == Fraction(*map(int, fraction.groups()))
        with suppress(SyntaxError, ValueError):
            return result == ast.literal_eval(stated)
    return None


def compared(code):
    """Run an example. For each line that states its result: the line, the result, and whether they agree."""
    names, found = {}, []
    for statement in ast.parse(code).body:
        line = code.splitlines()[statement.end_lineno - 1]
        comment = line.partition("  # ")[2]
        if not (comment and isinstance(statement, ast.Expr)):
            exec(ast.unparse(statement), names)
        elif line.startswith("print("):
            with redirect_stdout(StringIO()) as printed:
                exec(ast.unparse(statement), names)
            found.append((line, printed.getvalue(), printed.getvalue().strip() == comment))
        else:
            result = eval(ast.unparse(statement), names)
            found.append((line, result, agrees(result, comment)))
    return [each for each in found if each[2] is not None]


def test_a_stated_result_that_is_wrong_is_found():
    code = '1 + 1  # 3\n0.84  # about 0.9\n"ab"  # has "c"\nprint(1)  # 2\n0  # so: 1\n2  # 2\n2  # words'
    assert [right for _, _, right in compared(code)] == [False] * 5 + [True]


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=name_of)
def test_examples_run_and_give_the_results_that_they_state(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "tests/samples/cards-v1.csv", "cards.csv")
    shutil.copy(ROOT / "tests/samples/classdata/spins-form.csv", "spins.csv")
    assert [(line, result) for line, result, right in compared("\n".join(examples(page))) if not right] == []


def test_the_example_files_open(tmp_path):
    for name, text in zip(("rules", "quiz"), blocks("toml", DOCS / "formats.md"), strict=True):
        (tmp_path / name).write_text(text, encoding="utf-8")
    (tmp_path / "cards").write_text(blocks("csv", DOCS / "players/workshop.md")[0], encoding="utf-8")
    assert dg.Rules.load(tmp_path / "rules").hours == 6
    assert len(dg.Quiz.load(tmp_path / "quiz").questions) >= 2
    assert len(dg.CardPack.load(tmp_path / "cards").cards) == 3


def test_the_files_that_it_names_are_there():
    package = ROOT / "dreamgames"
    tops = {folder.name for parent in (ROOT, package) for folder in parent.iterdir() if folder.is_dir()}
    text = "".join(map(text_of, PAGES))
    paths = [path for path in re.findall(r"`(\w+/[\w./-]*)`", text) if path.split("/")[0] in tops]
    files = set(paths) - {"dreamgames/host"}  # That one is a route on the server.
    assert len(files) > 50
    assert [path for path in files if not (ROOT / path).exists() and not (package / path).exists()] == []


def test_every_stored_format_is_listed_with_its_latest_version():
    rows = table_under("Stored formats", "formats.md"), table_under("Where things are kept", "formats.md")
    listed = [row[1:3] for row in rows[0]] + [row[:2] for row in rows[1]]
    versions = {key: version for names, version in listed for key in re.findall("`(.+?)`", names)}
    sources = (file for file in (ROOT / "dreamgames").rglob("*.py") if " = Format(" in text_of(file))
    modules = (import_module(".".join(file.relative_to(ROOT).with_suffix("").parts)) for file in sources)
    formats = [each for module in modules for each in vars(module).values() if isinstance(each, Format)]
    assert len(formats) > 10
    assert [each.key for each in formats if versions.get(each.key) != str(each.version)] == []


def test_every_kind_of_fact_is_listed_beside_its_file():
    rows = table_under("The classroom's files", "formats.md")
    listed = {file.strip("`"): set(re.findall("`(.+?)`", kinds)) for kinds, file in rows}
    defined = {
        file.name: set(re.findall(r'^class .*\bkind="(.+?)"', text_of(file), re.MULTILINE))
        for file in (ROOT / "dreamgames/classroom/records").glob("*.py")
    }
    assert listed == {name: kinds for name, kinds in defined.items() if kinds}


def test_the_map_of_the_code_has_the_layers_in_their_order():
    contracts = tomllib.loads(text_of(ROOT / "pyproject.toml"))["tool"]["importlinter"]["contracts"]
    layers = [name for each in contracts for layer in each["layers"] for name in layer.split(" | ")]
    first_cells = re.findall(r"^\| (`.+?) \|", text_of(DOCS / "code.md").partition("\n## ")[0], re.MULTILINE)
    assert re.findall(r"`(\w+)", " ".join(first_cells)) == layers


def test_the_teachers_tabs_and_pages_are_the_panels():
    rows = table_under("The teacher's panel", "teachers/panel.md")
    listed = {tab: tuple(re.sub(r"\[|\]\(.*?\)", "", pages).split(", ")) for tab, pages in rows}
    assert listed == LESSON_TABS

    ways = re.findall(r"\*\*(\w+) › (.+?)\*\*", "".join(map(text_of, PAGES)))
    assert ways
    assert [(tab, page) for tab, page in ways if page not in (*LESSON_TABS[tab], *QUIZ_TABS[tab])] == []


def test_the_changelog_begins_with_this_version():
    assert re.search(r"^## (.*)", text_of(ROOT / "CHANGELOG.md"), re.MULTILINE)[1] == dg.__version__


def test_every_benchmark_is_described():
    described = set(re.findall(r"python -m tests\.benchmarks\.(\w+)", text_of(DOCS / "benchmarks.md")))
    assert described == {file.stem for file in (ROOT / "tests/benchmarks").glob("[!_]*.py")}


def test_every_public_name_is_listed_and_loads():
    text = text_of(DOCS / "api.md")
    assert set(re.findall(r"`dg\.(\w+)", text)) == set(dg.__all__)
    assert [name for name in dg.__all__ if getattr(dg, name).__name__ != name] == []


def test_the_promised_names_for_pooling_are_exported():
    promised = next(what for where, what in table_under("Also public", "api.md") if "Pooling" in where)
    names = re.findall(r"`(\w+)`", promised)
    assert names
    assert set(names) <= set(pooling.__all__)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_no_page_uses_a_name_that_is_not_public(page):
    assert set(re.findall(r"\bdg\.(\w+)", text_of(page))) <= set(dg.__all__)


def test_every_exact_question_is_listed_and_exists():
    first_cells = " ".join(row[0] for row in table_under("Questions", "programmers/odds.md"))
    odds = dg.odds()
    methods = {name for name in dir(odds) if not name.startswith("_") and callable(getattr(odds, name))}
    assert set(re.findall(r"`(\w+)\(", first_cells)) == methods


def test_the_course_lists_every_lesson():
    listed = {int(number): title for number, title, *_ in table_under("The lessons", "teachers/course.md")}
    assert listed == dict(lessons.TITLES)


def test_the_standards_and_routes_are_those_that_the_panel_gives():
    cited = {number: lessons.build(number).standards for number in lessons.TITLES}
    assert table_under("What each lesson meets", "teachers/standards.md") == [
        [
            f"{number}. {lessons.TITLES[number]}",
            with_commas(each.common_core),
            "; ".join(each.ap_topics),
            with_commas(each.gcse),
            with_commas(each.a_level),
        ]
        for number, each in cited.items()
    ]
    assert {code for each in cited.values() for code in each.common_core} == set(standards.COMMON_CORE)

    routes = {syllabus.name: standards.route_for(syllabus) for syllabus in standards.SYLLABUSES}
    assert table_under("Which lessons to teach", "teachers/standards.md") == [
        [name, with_commas(route.lessons), with_commas(route.short)] for name, route in routes.items()
    ]


def test_playing_in_code_loads_no_heavy_library():
    script = (
        "import sys, dreamgames as dg; dg.DreamDate([dg.Bot(), dg.Bot()]).play_bots(); "
        "print(*{'numpy', 'scipy', 'pandas', 'matplotlib', 'ipywidgets'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == ""
