"""Events about a spin, read from text: the one meaning, or a refusal that shows how to write each.

The text is parsed and never run as code. grammar.lark gives every parse, and `Logic` their meanings.
"""

import difflib
import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise, product
from typing import TYPE_CHECKING, Any

from dreamgames.engine.spinners import Spin
from dreamgames.errors import DreamGamesError, brief
from dreamgames.lab.exact.event_text.logic import Asked, Logic
from dreamgames.lab.exact.event_text.meanings import MEANINGS, STOCK

if TYPE_CHECKING:
    from lark import Lark

LONGEST, MOST_WORDS, MOST_JOINS = 300, 80, 12
_MOST_READINGS, _MOST_SHOWN = 32, 4
EXAMPLES = '"move = 5", "left is clock and right > 3", "at least one clock", "4 <= total <= 6" or "doubles"'
_GRAMMAR = re.sub(r"//.*", "", files(__name__).joinpath("grammar.lark").read_text(encoding="utf-8"))
WORDS = frozenset(" ".join(re.findall(r'"(.+?)"', _GRAMMAR)).split())
_JOINS = {"and", "or", "but", "nor", "not", "either", "neither", "with", "while", "including", "without"}
_JOINS |= {"except", "excluding", "other", "anything", "complement", "false", "&&", "||", *"&∩∪∧∨!~¬"}
_SIDES = {"left", "right", "first", "second", "1st", "2nd", "then"}
_COLOURS = {"green", "yellow", "white", "black", "pink", "orange", "purple"}
_SIGNS = str.maketrans(dict.fromkeys("−–", "-") | dict.fromkeys('"“”', " ") | dict.fromkeys("‘’′", "'"))
_SPELLINGS = {r"\bwon't": "will not", r"n't\b": " not", r"(?<=\d)'s\b": "s", r"(?<![\w)])'([^']*)'": r" \1 "}
_SPELLINGS |= {
    r"\b(do|does|did|is|are)nt\b": r"\1 not",
    r"\bat(least|most)\b": r"at \1",
    "⏰\ufe0f?": " clock ",
}


class EventError(DreamGamesError):
    """An event cannot be understood, or a condition can never happen."""


@lru_cache(maxsize=128)
def read_event(text: str, spins: frozenset[Spin], among: frozenset[Spin]) -> Asked:
    """Readings that agree `among` the spins that are still possible count as one.

    >>> spins = frozenset({Spin(1, 4), Spin("clock", 3), Spin("clock", 4)})
    >>> read_event("left is a clock and right > 3", spins, spins).event.spins
    frozenset({Spin(left='clock', right=4)})
    """
    found = _readings(text, spins)
    if not found:
        raise EventError(
            f"{brief(text, 80)} is not a whole statement about a spin. Write one like {EXAMPLES}."
        )
    distinct: dict[object, Asked] = {}
    for each in sorted(found, key=lambda each: (len(each.words), each.words)):
        possible = among & each.condition.spins if each.condition else among
        if not each.flaw:
            distinct.setdefault((each.event.spins & possible, possible), each)
    if not distinct:
        raise EventError(f"{brief(text, 80)} is not clear. {min(each.flaw for each in found)}")
    if len(distinct) > 1:
        ways = "".join(f'\n  "{each.words}"' for each in list(distinct.values())[:_MOST_SHOWN])
        raise EventError(f"{brief(text, 80)} can be read in more than one way. Write the one you mean:{ways}")
    return next(iter(distinct.values()))


@cache
def _parser() -> "Lark":
    from lark import Lark

    # Each word ends in a space, here and in the text, so no terminal matches a part of one.
    grammar = re.sub(r'"(.+?)"', r'"\1 "', _GRAMMAR)
    parser = Lark(grammar, parser="earley", lexer="dynamic_complete", ambiguity="explicit")
    # Lark predicts every rule below a symbol, and then again for each of those. A symbol's own rules reach
    # the same items, four times as fast.
    for symbol, rules in parser.parser.parser.predictions.items():
        rules[:] = [rule for rule in rules if rule.origin == symbol]
    return parser


def _readings(text: str, spins: frozenset[Spin]) -> list[Asked]:
    from lark import Token, UnexpectedInput

    words = _words_of(text)
    if {"red", "blue"} & {*words} and (_SIDES & {*words} or any(Spin(b, a) not in spins for a, b in spins)):
        raise EventError(f'In {brief(text, 80)}, a colour could be either spinner. Write "left" and "right".')
    spaced = "".join(f"{word} " for word in words)
    try:
        forest = _parser().parse(spaced)
    except UnexpectedInput as problem:
        at = problem.pos_in_stream or 0
        if at < 0 or not spaced[at:].strip():
            return []
        rest = spaced[spaced.rfind(" ", 0, at) + 1 :].strip()
        raise EventError(
            f"{brief(text, 80)} stops making sense at {brief(rest)}. Write an event such as {EXAMPLES}."
        ) from None
    logic = Logic(spins)
    known: dict[int, list[Any]] = {}

    def meanings(node: Any) -> list[Any]:
        if node is None:
            return [None]
        if isinstance(node, Token):
            stock = STOCK.get(node.type)
            return [logic.where(stock.words, stock.apply) if stock else MEANINGS.get(node.type, node.strip())]
        # Parses share their parts, so each part is worked out once.
        if id(node) not in known:
            parts = [meanings(child) for child in node.children]
            if node.data not in ("_ambig", "start"):
                results = (getattr(logic, node.data)(*each) for each in product(*parts))
                parts = [each if isinstance(each, list) else [each] for each in results]
            known[id(node)] = list(dict.fromkeys(each for part in parts for each in part if each is not None))
            if len(known[id(node)]) > _MOST_READINGS:
                raise EventError(f"{brief(text, 80)} can be read in many ways. Put brackets round its parts.")
        return known[id(node)]

    try:
        return meanings(forest)
    except OverflowError:
        raise EventError(f"In {brief(text, 80)}, the arithmetic makes a number that is too large.") from None


def _words_of(text: str) -> list[str]:
    if len(text) > LONGEST:
        raise EventError(f"That event is too long; the limit is {LONGEST} characters.")
    plain = unicodedata.normalize("NFKC", text).casefold().translate(_SIGNS).strip().rstrip(".?")
    for pattern, spelling in _SPELLINGS.items():
        plain = re.sub(pattern, spelling, plain)
    words = re.findall(r"\d+\.\d+|\w+|[<>=!]=|<>|=[<>]|&&|\|\||\S", plain)
    for word in words:
        if re.fullmatch(r"\d+\.\d+", word):
            raise EventError(f"In {brief(text, 80)}, {word} cannot be: a spin shows only whole numbers.")
        if re.fullmatch(r"\d{7,}s?", word):
            raise EventError(f"In {brief(text, 80)}, a number is too large; the limit is six digits.")
        if word in _COLOURS:
            raise EventError(
                f'In {brief(text, 80)}, {word} could be either spinner. Write "left" and "right".'
            )
        if word not in WORDS and not re.fullmatch(r"\d+s?", word):
            near = difflib.get_close_matches(word, sorted(WORDS), n=1, cutoff=0.8)
            advice = f"Did you mean {near[0]!r}?" if near else f"Write an event such as {EXAMPLES}."
            raise EventError(f"In {brief(text, 80)}, {brief(word)} is not a word about a spin. {advice}")
    if words.count("(") != words.count(")"):
        raise EventError(f"In {brief(text, 80)}, the brackets do not pair up.")
    joins = sum(
        word in _JOINS or (word == "," and after not in _JOINS) for word, after in pairwise([*words, ""])
    )
    if len(words) > MOST_WORDS or max(joins, words.count("(")) > MOST_JOINS:
        raise EventError(
            f"That event has too many parts; the limit is {MOST_WORDS} words and signs, with "
            f'{MOST_JOINS} pairs of brackets and {MOST_JOINS} joins such as "and", "or" and "not". '
            "Write it as a function of the spin."
        )
    return words
