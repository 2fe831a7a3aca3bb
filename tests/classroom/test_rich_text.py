"""A question's text: what is drawn, what stays text, and what is refused."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dreamgames as dg
from dreamgames.classroom.questions import rich_text
from dreamgames.classroom.questions.markup import prompt_html
from dreamgames.classroom.quizzes.building import questions_of
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.classroom.records import quiz_file
from dreamgames.render.html import escape, tag


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2**3 + 3**2",
            "x**2 + y**2",
            "(a+b)**2 - (a-b)**2",
            "2 ** 3 and 3 ** 2",
            "2 * 3 * 4",
            "a_1 and b_2_",
        ),
        *("$5 and $10", "$5-$10", "5$ or 10$", "# of heads", "1. Roll", "- 3", "> 4", "&lt; \\* a\\b"),
        *("<script>alert(1)</script>", "[a](b.html)", "![a](b.png)", "<b.html>"),
    ],
)
def test_other_text_stays_text(text):
    assert rich_text.paragraphs(text) == tag("p", text)
    assert rich_text.paragraphs(f"{text}\nand") == tag("p", text, tag("br"), "and")


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("**a $x$** b", "<strong>a <math"),
        ("是**重要**的", "<strong>重要</strong>"),
        ("$$\\sum_{k=1}^n k$$", '<math display="block">'),
        ("$5% of n$", "<mi>n</mi>"),
        ("$a < b$", "<mo>&lt;</mo>"),
        ("$\\text{<b>x</b>}$", "&lt;b&gt;"),
        ("`$x$ **y**`", "<code>$x$ **y**</code>"),
        ("\\$x\\$", "<p>$x$</p>"),
        ("```\nif a:\n    b < 1\n```", "if a:\n    b &lt; 1"),
        ("Look:\n| a | b |\n|---|---|\n| $P(A \\mid B)$ | 2 |", "<td><math"),
    ],
)
def test_what_is_drawn(text, drawn):
    assert drawn in prompt_html(dg.Question(text, 1)._asked)


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        ("\\frac{1}{2", "Each { needs a }"),
        ("\\frac{1}", "lacks one of its parts"),
        ("\\fraq{1}{2}", "no command \\fraq"),
        ("\\left( x", "needs a \\right"),
        ("\\href{b.html}{x}", "cannot be used here"),
        ("\\newcommand{\\a}{\\a\\a}\\a", "cannot be used here"),
        ("x" * 1001, "The limit is 1,000"),
        ("{" * 490 + "x" + "}" * 490, "cannot be read"),
    ],
    ids=range(8),
)
def test_bad_latex_is_refused_with_its_cause(latex, cause):
    with pytest.raises(dg.DreamGamesError, match=re.escape(cause)):
        dg.Question(f"Find ${latex}$.", 1)


@given(
    st.lists(st.sampled_from([*"$`\\*|-\n x1{}^", "**", "$$", "```", "<i>", "\\text{"]), max_size=14).map(
        "".join
    )
)
def test_any_text_is_drawn_safely_and_can_be_kept_plain(text):
    assert "<i>" not in rich_text.paragraphs(text)
    line = f"a{text}a".replace("\n", " ").replace("*", "")
    assert rich_text.line(rich_text.kept_plain(line)) == escape(line)


def test_a_quiz_of_version_1_looks_as_it_did():
    prompt = "Is `x` **bold**, or $x^$ or \\$?"
    text = f"version = 1\ntitle = 'T'\n[[question]]\nprompt = '''{prompt}\n  Say.'''\nanswer = 1"
    stored = QuizSource.model_validate(
        {"title": "T", "question": [{"prompt": f"{prompt} Say.", "answer": "1"}]}
    )
    assert quiz_file.from_file(text.encode(), "old.toml").source == stored
    assert quiz_file.from_file(quiz_file.text_of(stored).encode(), "new.toml").source == stored
    (question,) = questions_of(stored, dg.Rules())
    assert "<p>Is `x` <strong>bold</strong>, or $x^$ or \\$? Say.</p>" in prompt_html(question)
