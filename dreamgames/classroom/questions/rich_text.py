"""The text of a question: line breaks, tables, code, LaTeX and **bold**. Anything else stays as typed."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from dreamgames.classroom.questions.latex import LatexError, mathml
from dreamgames.render.html import Markup, escape, join, tag
from dreamgames.render.prose import BOLD, inline

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

_SIGNS = re.compile("[$`]")
# One dollar is money if a space follows the first or comes before the second, or if a digit is beside either.
_MATHS = re.compile(
    r"\$\$(?P<apart>(?:\\.|[^\\$])+)\$\$|(?<![0-9])\$(?P<within>(?!\s)(?:\\.|[^\\$`\n])+)(?<!\s)\$(?![0-9])",
    re.S,
)


def _escaped(state: "StateInline", silent: bool) -> bool:
    if not state.src.startswith(("\\$", "\\`"), state.pos):
        return False
    if not silent:
        state.push("text_special", "", 0).content = state.src[state.pos + 1]
    state.pos += 2
    return True


def _maths(state: "StateInline", silent: bool) -> bool:
    found = _MATHS.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        token = state.push("maths", "", 0)
        token.content, token.info = (found["apart"] or found["within"]).strip(), found.lastgroup or ""
    state.pos = found.end()
    return True


def _bold(state: "StateInline", silent: bool) -> bool:
    found = BOLD.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        end, (state.pos, state.posMax) = state.posMax, found.span(1)
        state.push("strong_open", "strong", 1)
        state.md.inline.tokenize(state)
        state.push("strong_close", "strong", -1)
        state.posMax = end
    state.pos = found.end()
    return True


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero").enable(["table", "fence", "backticks", "newline"])
    for rule in (_escaped, _maths, _bold):
        parser.inline.ruler.before("backticks", rule.__name__, rule)
    return parser


def _html(node: "SyntaxTreeNode") -> Markup:
    within = join(map(_html, node.children))
    match node.type:
        case "root" | "inline":
            return within
        case "text":
            return escape(node.content)
        case "softbreak" | "hardbreak":
            return tag("br")
        case "code_inline":
            return tag("code", node.content)
        case "fence":
            return tag("pre", tag("code", node.content.rstrip("\n")), tabindex=0)
        case "maths":
            try:
                return mathml(node.content, node.info == "apart")
            except LatexError:
                return tag("code", node.content)
        case "table":
            return tag("div", tag("table", within, css="dg-grid"), css="dg-wide", tabindex=0)
        case _:
            return tag(node.tag, within, style=node.attrs.get("style"))


def _drawn(tokens: list["Token"]) -> Markup:
    from markdown_it.tree import SyntaxTreeNode

    return _html(SyntaxTreeNode(tokens))


@lru_cache(maxsize=512)
def paragraphs(text: str) -> Markup:
    """
    >>> print(paragraphs("**Find** 2**3 + 3**2, for $5 and $10."))
    <p><strong>Find</strong> 2**3 + 3**2, for $5 and $10.</p>
    """
    return _drawn(_parser().parse(text)) if "\n" in text else tag("p", line(text))


def line(text: str) -> Markup:
    return _drawn(_parser().parseInline(text)) if _SIGNS.search(text) or "\n" in text else inline(text)


def _spans(text: str) -> Iterator["Token"]:
    for token in _parser().parse(text) if _SIGNS.search(text) else ():
        yield from token.children or [token]


def check(text: str) -> None:
    """A `LatexError` says which piece of LaTeX cannot be read, and why."""
    for token in _spans(text):
        if token.type == "maths":
            mathml(token.content, token.info == "apart")


def is_plain(text: str) -> bool:
    """Whether it has no code, LaTeX or escaped sign, and so can stand on a button."""
    marked = any(token.type in ("maths", "code_inline", "fence") for token in _spans(text))
    return not marked and not re.search(r"\\[$`]", text)


def kept_plain(text: str) -> str:
    """Written so that its dollars and backticks show as they are."""
    return text if is_plain(text) else _SIGNS.sub(r"\\\g<0>", text)
