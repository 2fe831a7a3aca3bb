"""What a column's header says that it holds."""

import re
from functools import lru_cache

from dreamgames.classroom.pooling.cells import face_in, plain
from dreamgames.engine.spinners import Face

SPIN_ROLES = ("left", "right")
GAME_ROLES = ("players", "turns", "winner")
# "faces" hold single faces. "tallies" are each headed by a face, and hold how often it came up.
FACE_ROLES = (*SPIN_ROLES, "faces", "tallies", "count")
ROLES = (*FACE_ROLES, *GAME_ROLES, "hours")
# A spinner's column that does not say which; a column that is plainly about something else.
SPINNER, OTHER = "spinner", "other"
# What was expected or worked out, and not seen; a time on a real clock.
UNOBSERVED, MINUTES = "unobserved", "minutes"
# "First" and "B" name a side only if no other column holds faces.
MAYBE = {"left": "left?", "right": "right?"}

SPINNER_WORD = r"(?:spinners?|spins?|spun|wheels?|dials?|die|dice|rolls?|faces?|arrows?|results?|outcomes?|s)"
_TURNS = r"(?:turns|rounds|spins|moves|goes)"
_PLAYERS = r"(?:players?|people|persons|students|participants|kids|of you|played|(?:were )?playing)"
_HOW_MANY = r"(?:how many|(?:number|no|num|nr|n|count|total)(?: of)?)(?: total)?"
COLOURS = "red|blue|green|yellow|pink|gold|white|black|orange|purple|teal"
COUNT = r"frequency|frequencies|freq|tally|tallies|occurrences|observed|how often|(?:how many|of) times"
_FORETOLD = r"predict\w*|guess\w*|expect\w*|theor\w*"
_UNOBSERVED = (
    rf"{_FORETOLD}|estimat\w*|think|probability|relative|rel|cumulative|cum|running|percent\w*|proportion|"
    r"^(?:c ?f|f ?x|x ?f|r ?f)$"
)
_TIME = re.compile(r"\b(?:minutes?|mins?|seconds|secs?|mm ss|duration|time taken|how long.* hours)\b")
_TURNS_EACH = re.compile(rf"\b{_TURNS} (?:each|per|for each)\b")
_AMOUNT = re.compile(r"\b(?:how many|(?:number|no) of|clocks|^(?:clock|students|groups|people|teams)$)\b")
_VAGUE = re.compile(r"(?:class |grand )?(?:n|no|number|total)")
_ROUND_A_FACE = re.compile(
    r"\b(?:how many|number of|no of|count|frequency|freq|tally|total|times|"
    r"face|landed on|did you get|of|an?|s)\b"
)
_NUMBERING = re.compile(
    r"\d+(?: (?:st|nd|rd|th)\b)?|\b(?:first|second|third|fourth|fifth|one|two|three|four)\b"
)

# The first that matches decides.
_MEANINGS = [
    (role, re.compile(rf"\b(?:{pattern})\b"))
    for role, pattern in (
        (UNOBSERVED, _UNOBSERVED),
        (OTHER, r"e ?mail|timestamp|^(?:points|feedback)"),
        ("hours", r"^(?:clock )?hours$|hours (?:on|were on) the clock"),
        ("count", r"^(?:(?:class|total|spin) )?(?:counts?|times|how many|f|quantity|qty)$"),
        ("count", rf"^(?!.*\b(?:left|right|turns|players)\b).*\b(?:{COUNT})"),
        ("count", rf"^{_HOW_MANY} (?:rolls|throws|games)$"),
        (OTHER, r"how many left"),
        ("turns", rf"{_HOW_MANY} {_TURNS}(?! left| each| per)|(?:which|what|last|final) turn(?! order)"),
        ("players", rf"{_HOW_MANY} {_PLAYERS}|(?:group|team|table) size|player count|how many.* group"),
        ("winner", r"who (?:\w+ )+most cards"),
        ("left", r"^(?!.*\bright\b).*left (?:hand )?spinner"),
        ("right", r"^(?!.*\bleft\b).*right (?:hand )?spinner"),
        (OTHER, r"cards?|scores?|points|(?:turns|hours|time) left|turns (?:each|per)|(?:first|last) name"),
        ("winner", r"winners?|won|wins?|winning|victor|champion|first place|gagnant|ganador|gewinner|sieger"),
        (OTHER, r"sum|plus|left (?:and )?right|difference"),
        ("left", r"left|lefthand|lhs|^l$|gauche|links|izquierd[ao]"),
        ("right", r"right|righthand|rhs|^r$|droite?|rechts|derech[ao]"),
        ("left", rf"{SPINNER_WORD} (?:no |number )?(?:1|one|a|l)|(?:first|1 st|^l) {SPINNER_WORD}"),
        ("right", rf"{SPINNER_WORD} (?:no |number )?(?:2|two|b|r)|(?:second|2 nd|^r) {SPINNER_WORD}"),
        ("turns", r"turns|length|how long|rounds|moves|turn count|^spins$|tours|turnos|runden"),
        ("players", r"players|people|^size$|^seats$|joueurs|jugadores|spieler"),
        (MAYBE["left"], r"^(?:first|1 st|a|one|x)(?: number| value)?$"),
        (MAYBE["right"], r"^(?:second|2 nd|b|two|y)(?: number| value)?$"),
        (OTHER, rf"^{SPINNER_WORD} (?:no|number|id)$"),
        (SPINNER, rf"{SPINNER_WORD}(?<!\bs)|{COLOURS}"),
        (
            OTHER,
            r"names?|groups?|teams?|tables?|class|period|section|students?|pupil|player|who|id|no|number|"
            r"row|index|trial|turn|round|game|attempt|date|time|day|year|grade|age|notes?|comments?|"
            r"total|moved?|steps|spaces|hour|clocks|lesson|room|seat|unnamed|^n$",
        ),
    )
]


def words_of(header: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", header[:300])
    spelt = plain(spaced.replace("#", " number ").replace("%", " percent "))
    return re.sub(r"\bnot \w+ ?", "", " ".join(re.findall(r"[^\W\d_]+|\d+", spelt))).strip()


def _without_hints(header: str) -> str:
    return words_of(re.sub(r"\([^()]*\)", " ", header[:300]))


@lru_cache(maxsize=1024)
def meaning(header: str) -> str | None:
    """One of ROLES, SPINNER, OTHER, UNOBSERVED, MINUTES or a MAYBE; None if it says nothing known.

    >>> [meaning(h) for h in ("What did the\\nLEFT spinner show?", "Spinner2", "Which player won?", "Name")]
    ['left', 'right', 'winner', 'other']
    """
    whole = words_of(header)
    # A unit changes the meaning wherever it stands.
    if "percent" in whole and says_frequency(header):
        return UNOBSERVED
    if _TIME.search(whole) and "turns" not in whole:
        return MINUTES
    if _TURNS_EACH.search(whole) or (_TIME.search(_without_hints(header)) and "(turns)" not in header):
        return OTHER
    # Any other hint in brackets, such as (1 = first player), comes second to the question itself.
    for words in (_without_hints(header), whole):
        role = next((role for role, pattern in _MEANINGS if pattern.search(words)), None)
        if role not in (None, SPINNER):
            return role
    return role


def says_foretold(title: str) -> bool:
    """
    >>> says_foretold("My prediction:"), says_foretold("Testing our predictions with real spins")
    (True, False)
    """
    pattern = rf"(?:my |our |class )?(?:{_FORETOLD})(?: results| counts| frequenc\w+)?"
    return bool(re.fullmatch(pattern, words_of(title)))


def says_amount(header: str) -> bool:
    return bool(_AMOUNT.search(words_of(header)))


def counts_clocks(header: str) -> bool:
    return says_amount(header) and "clock" in words_of(header)


def could_be_count(header: str) -> bool:
    """Whether a header that is no sure sign of a count would still suit one."""
    return says_amount(header) or bool(_VAGUE.fullmatch(words_of(header)))


def says_frequency(header: str) -> bool:
    return bool(re.search(rf"\b(?:{COUNT})\b", words_of(header)))


def face_counted(header: str) -> Face | None:
    """The face that a column of a tally is for.

    >>> [face_counted(h) for h in ("3", "Sixes", "Number of 2s", "How many clocks?", "Spin 1")]
    [3, 6, 2, 'clock', None]
    """
    bare = _ROUND_A_FACE.sub("", words_of(header)).strip()
    return face_in(header) or face_in(bare) or face_in(re.sub(r"(?<=x)es$|s$", "", bare))


def stem(header: str) -> str | None:
    """What “Spin 1”, “Spin 2” and “3rd spin” share. None for a header without a number."""
    bare, numbers = _NUMBERING.subn("", words_of(header))
    return " ".join(bare.split()) if numbers else None


def names_a_spinner(header: str) -> bool:
    """“Blue” and “big spinner” tell one spinner from another, and “result” does not."""
    return bool(re.search(rf"\b(?:{COLOURS}|\w+ (?:spinner|die|wheel))\b", words_of(header)))
