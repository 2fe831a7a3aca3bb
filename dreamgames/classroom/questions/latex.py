"""LaTeX as MathML, which a browser draws with no script and no request."""

import html
import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from dreamgames.classroom.questions.model import LessonError
from dreamgames.render.html import Markup, tag

MAX_LATEX = 1_000
_DEFINING = re.compile(
    r"\\(?:[a-z]*def|let|(?:re)?new[a-z]+|Declare[A-Za-z]+|href|url|style|class)(?![a-zA-Z])"
)
# None of these can hold a link, a script or a style sheet.
_ATTRIBUTES = re.compile(
    "display|displaystyle|scriptlevel|mathvariant|mathsize|linethickness|stretchy|fence|form|accent|largeop|"
    "movablelimits|(?:min|max)size|[lr]space|width|height|depth|notation|(?:column|row)(?:align|spacing|lines)"
)
_FAULTS = {
    "ExtraLeftOrMissingRightError": "Each \\left needs a \\right.",
    "MissingSuperScriptOrSubscriptError": "A ^ or _ has nothing after it.",
    "DoubleSubscriptsError": "It has two subscripts in a row. Group them with { and }.",
    "DoubleSuperscriptsError": "It has two powers in a row. Group them with { and }.",
    "MissingEndError": "Each \\begin needs an \\end.",
}
_INCOMPLETE = "A command lacks one of its parts."
_PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3}


class LatexError(LessonError):
    def __init__(self, latex: str, cause: str) -> None:
        shown = latex if len(latex) <= 60 else f"{latex[:59]}…"
        super().__init__(f"The LaTeX “{shown}” cannot be read. {cause} For a dollar sign, type \\$.")


@lru_cache(maxsize=512)
def mathml(latex: str, display: bool = False) -> Markup:
    from latex2mathml.converter import convert_to_element

    bare = re.sub(r"\\.", "", latex)
    if len(latex) > MAX_LATEX:
        raise LatexError(latex, f"The limit is {MAX_LATEX:,} characters.")
    if refused := _DEFINING.search(latex):
        raise LatexError(latex, f"The command {refused[0]} cannot be used here.")
    if bare.count("{") != bare.count("}"):
        raise LatexError(latex, "Each { needs a }.")
    try:
        # To the converter a % begins a comment, which would drop the rest of "5% of n" unseen.
        tree = convert_to_element(
            re.sub(r"(?<!\\)%", r"\\%", latex), display="block" if display else "inline"
        )
        return _written(tree, latex)
    except LatexError:
        raise
    except Exception as problem:  # The converter's errors share no other base.
        raise LatexError(latex, _FAULTS.get(type(problem).__name__, _INCOMPLETE)) from None


def _written(element: Element, latex: str) -> Markup:
    """The converter's own writer leaves < and > unescaped."""
    text = html.unescape(element.text or "")
    if element.tag != "mtext" and re.match(r"\\[a-zA-Z]", text):
        raise LatexError(latex, f"There is no command {text}.")
    if len(element) < _PARTS.get(element.tag, 0):
        raise LatexError(latex, _INCOMPLETE)
    kept = {key: value for key, value in element.attrib.items() if _ATTRIBUTES.fullmatch(key)}
    return tag(element.tag, text, *(_written(child, latex) for child in element), css="", **kept)
