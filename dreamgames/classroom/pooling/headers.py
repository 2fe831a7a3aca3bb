"""What a column's header, or a row's label, says that it holds."""

import re
from functools import lru_cache

from dreamgames.classroom.pooling.cells import count_in, face_in, plain
from dreamgames.engine.spinners import Face

# Besides these, a header can mean "spinner" (with no side), "left?" and "right?" (as “first” and “B” may),
# "sum", "minutes", "unobserved" (expected or worked out) or "other" (plainly about something else).
TELLING = {"left", "right", "count", "moves", "players", "turns", "winner"}

_SPINNER = r"(?:spinners?|spins?|spun|wheels?|dials?|die|dice|rolls?|faces?|arrows?|results?|outcomes?)"
_TURNS = r"(?:turns|rounds|spins|moves|goes)"
_PLAYERS = r"(?:players?|people|persons|students|participants|kids|of you|played|(?:were )?playing)"
_HOW_MANY = r"(?:how many|(?:number|no|num|nr|n|count|total)(?: of)?)(?: total)?"
COLOURS = "red|blue|green|yellow|pink|gold|white|black|orange|purple|teal"
_COUNT = r"frequency|frequencies|freq|tally|tallies|occurrences|observed|how often|(?:how many|of) times"
_FORETOLD = r"predict(?:ions?|ed)?|guess(?:es|ed)?|expect(?:ed|ations?)?|theor(?:y|etical)|estimate[ds]?"
_WORKED_OUT = r"probability|relative|rel|cumulative|cum|running|percent\w*|proportion|fraction"

# The first that matches decides.
_MEANINGS = [
    (role, re.compile(rf"\b(?:{pattern})\b"))
    for role, pattern in (
        ("unobserved", rf"{_FORETOLD}|think|{_WORKED_OUT}|^(?:c ?f|f ?x|x ?f|r ?f)$"),
        ("other", r"e ?mail|timestamp|^points|feedback|how many left"),
        ("hours", r"^(?:clock )?hours$|hours (?:on|were on) the clock"),
        ("count", r"^(?:(?:class|total|spin|actual) )?(?:counts?|times(?: \w+)*|how many|f|quantity|qty)$"),
        ("count", rf"^(?!.*\b(?:left|right|turns|players)\b).*\b(?:{_COUNT})"),
        ("count", rf"^{_HOW_MANY} (?:rolls|throws|games)$"),
        ("moves", r"^(?:total )?(?:moves?|steps|distance)(?: \d+)?$|spaces|how far|moved"),
        ("turns", rf"{_HOW_MANY} {_TURNS}(?! left| each| per)|(?:which|what|last|final) turn(?! order)"),
        (
            "players",
            rf"{_HOW_MANY} {_PLAYERS}|(?:group|team|table) size|player count|how many.* (?:group|game)$",
        ),
        ("winner", r"who (?:\w+ )+most cards"),
        ("left", r"^(?!.*\bright\b).*left (?:hand )?spinner"),
        ("right", r"^(?!.*\bleft\b).*right (?:hand )?spinner"),
        ("other", r"cards?|scores?|points|(?:turns|hours|time) left|(?:first|last) name"),
        ("winner", r"winners?|won|wins?|winning|victor|champion|first place|gagnant|ganador|gewinner|sieger"),
        ("sum", r"sum|plus"),
        ("spinner", r"left (?:and |then )?right|^pairs?$"),
        ("left", r"left|lefthand|lhs|^l(?: \d+)?$|gauche|links|izquierd[ao]"),
        ("right", r"right|righthand|rhs|^r(?: \d+)?$|droite?|rechts|derech[ao]"),
        ("left", rf"(?:{_SPINNER}|s|d) (?:no |number )?(?:1|one|a|l)|(?:first|1 st|^l) {_SPINNER}"),
        ("right", rf"(?:{_SPINNER}|s|d) (?:no |number )?(?:2|two|b|r)|(?:second|2 nd|^r) {_SPINNER}"),
        ("turns", r"turns|length|how long|rounds|turn count|tours|turnos|runden"),
        ("players", r"players|people|^size$|^seats$|joueurs|jugadores|spieler"),
        ("left?", r"^(?:first|1 st|a|one|x)(?: number| value)?$"),
        ("right?", r"^(?:and the )?(?:second|2 nd|b|two|y)(?: number| value| one)?$"),
        ("other", rf"^{_SPINNER} (?:no|number|id)$|difference"),
        ("spinner", rf"{_SPINNER}|{COLOURS}|rolled|land(?:ed)? on|^(?:trial|try|throw|turn|go|s) \d+$"),
        (
            "other",
            r"names?|groups?|teams?|tables?|class|period|section|students?|pupil|player|who|id|no|number|"
            r"row|index|trial|turn|round|game|attempt|date|time|day|year|grade|age|notes?|comments?|"
            r"all|classes|overall|total|move|hour|clocks|lesson|room|seat|unnamed|correct|incorrect|^n$",
        ),
    )
]

# A header is evidence for a role only if the role accounts for every word: “Favourite face” holds faces too.
_ANY_ROLE = (
    r"\d+|\w|what|which|where|how|did|does|do|was|were|is|are|there|the|an|and|or|on|of|for|from|in|it|this|"
    r"that|with|to|at|by|eg|please|enter|type|record|write|number|no|num|nr|our|your|you|we|"
    r"quiz|assignment|question|answer|real|actual|today|class|period"
)
_FACES = (
    rf"{_SPINNER}|{COLOURS}|left|right|lefthand|righthand|lhs|rhs|hand|side|big|small|both|pairs?|then|"
    r"first|second|third|fourth|fifth|st|nd|rd|th|one|two|three|four|my|all|list|each|commas?|separated?|"
    r"show\w*|land\w*|get|got|point|stop\w*|say|came|come|up|rolled|value|score|observed|"
    r"rows?|columns?|down|across|throws?|trial|try|attempt|turn|round|go|"
    r"gauche|droite?|links|rechts|izquierd[ao]|derech[ao]|roue|ruleta|rad"
)
_AMOUNT = r"many|count|total|all|altogether|together|whole|overall|every\w+|added|up"
_VOCABULARY = {
    "faces": _FACES,
    "count": rf"{_FACES}|{_COUNT}|{_AMOUNT}|counts|often|times|quantity|qty|marks|games|happen\w*|"
    r"class|grand|groups?|teams?|table|students?|pupil|people|set|day|game",
    "moves": r"moves?|moved|spaces|squares|places|steps|distance|far|many|total|sum|score|outcome|result|x|"
    r"got|get|go|turn|forward|spinners|both|two",
    "players": rf"{_AMOUNT}|game|group|team|table|play\w*|people|persons|students|participants|kids|"
    r"size|seats|joueurs|jugadores|spieler",
    "turns": rf"{_AMOUNT}|game|played|players|turns?|spins|moves|goes|long|length|last\w*|final|before|"
    r"take\w*|took|until|till|reach|midnight|strike|end\w*|finish\w*|win|tours|turnos",
    "winner": r"players?|winners?|won|winning|who|victor|champion|had|has|got|most|seat|place|position|"
    r"order|first|second|third|fourth|st|nd|rd|th|went|go|if|ties?|etc|gagnant|ganador|gewinner|sieger",
}
_ACCOUNTED = {role: re.compile(f"{_ANY_ROLE}|{words}") for role, words in _VOCABULARY.items()}
_GAME = r"\b(?:the|your|our|this|in|of) (?:your )?(?:game|group|team|table)\b"
_PHRASES = {"faces": r"\bclock(?=[^()]*\))", "winner": rf"{_GAME}|(?<=most )cards|turn(?= order)"}
# A word or two in brackets can change what a column holds. More are an instruction, unless it is a limit.
_INSTRUCTION = re.compile(r"(?i)\((?![^()]*\b(?:each|per|only|my|one player)\b)[^() ]+(?: [^() ]+){2,}\)")
_ANOTHER_THING = re.compile(r"^(?:player|turn|won|wins?|my number)$")
_NOT_A_FACE = re.compile(r"\b(?:how many|(?:number|no) of|clocks|total|average|mean|fav\w+|best|most|will)\b")

# Max, Min and Class are left to `doubts`, since a student or a team can be called so.
TOTAL = re.compile(
    r"(?i)(?:(?:class|grand|group|column|overall|sub)[ -]?)?(?:totals?|sums?|σ|overall|altogether|combined|"
    r"whole class|all \w+s|summe|gesamt)(?: (?:count|frequency|spins|of .*|for .*|\(.*\)))?[:= ]*"
)
WORKING = re.compile(
    r"(?i)(?:(?:class|overall|our) )?(?:averages?|avg|mean|median|mode|range|maximum|minimum|typical|"
    r"most (?:common|frequent)|longest|shortest|st(?:andard|d)?[. "
    r"]*dev\w*|moyenne|promedio|mittel\w*|(?:durch)?schnitt|differences?|"
    r"examples?|e\.?g|sample|points(?: possible)?|max\w* "
    r"(?:points|score|grade)|out of|(?:number|count) of .*)"
    r"(?: (?:games?|turns|length|spin|face|row|student|entry)| ?\(.*\))?[:=. ]*"
)
EXAMPLE = re.compile(
    r"(?i)\b(?:e\.? ?g|ex|ex[ae]mple|ejemplo|beispiel|sample|for instance|like this|demo|dummy|template|"
    r"practice|test(?:ing)?|ignore|delete|void|re-?spun|do ?n.?t count|not count\w*|answer key|"
    r"fake|made.up|invented|simulated|unfinished|n[o'’]?t finish\w*|^(?:twice|x ?\d+|\d+ ?x)$)\b"
)
UNOBSERVED = re.compile(rf"(?i)(?:(?:my|our|class) )?(?:{_FORETOLD}|{_WORKED_OUT}|%)(?:[ .:(].{{0,20}})?")


def words_of(header: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", re.sub(r"^\d{3,}: ", "", header[:300]))
    spelt = plain(re.sub(r"#(?![A-Z/]{3})", " number ", spaced).replace("%", " percent "))
    return re.sub(r"\bnot \w+ ?", "", " ".join(re.findall(r"[^\W\d_]+|\d+", spelt))).strip()


def says(pattern: str, header: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", words_of(header)))


@lru_cache(maxsize=1024)
def meaning(header: str) -> str | None:
    """None if it says nothing known.

    >>> [meaning(h) for h in ("What did the\\nLEFT spinner show?", "Spinner2", "Which player won?", "Name")]
    ['left', 'right', 'winner', 'other']
    """
    # A unit changes the meaning wherever it stands.
    if says(f"percent|{_FORETOLD}", header):
        return "unobserved"
    if says(r"minutes?|mins?|seconds|secs?|mm ss|duration|time taken", header) and not says("turns", header):
        return "minutes"
    if says(rf"{_TURNS} (?:each|per|for each)", header) or header.endswith("[Score]"):
        return "other"
    # Any other hint in brackets, such as (1 = first player), comes second to the question itself.
    found = [
        next((role for role, pattern in _MEANINGS if pattern.search(words)), None)
        for words in (words_of(re.sub(r"\([^()]*\)", " ", header[:300])), words_of(header))
    ]
    return found[0] if found[0] not in (None, "spinner") or found[1] == "other" else found[1]


def says_only(role: str, header: str) -> bool:
    """Whether a header says that its column has this role, and nothing else.

    >>> [says_only("faces", h) for h in ("What did the left spinner show?", "Favourite face")]
    [True, False]
    """
    role = "faces" if role in ("left", "right") else role
    bare = re.sub(_PHRASES.get(role, _GAME), " ", _INSTRUCTION.sub(" ", header[:300]), flags=re.IGNORECASE)
    words = words_of(bare)
    if role not in _ACCOUNTED:
        return True
    if _ANOTHER_THING.match(words) or (
        role in ("faces", "winner") and _NOT_A_FACE.search(words.replace("had the most", ""))
    ):
        return False
    return all(map(_ACCOUNTED[role].fullmatch, words.split())) or (
        role == "faces" and says("(?:left|right) spinner", header)
    )


def says_foretold(title: str) -> str:
    """The word that says its figures were not observed. “Testing our predictions” is over results."""
    words = rf"{_FORETOLD}|think|simulated|made up|fake|sample space|running totals?|cumulative|percent\w*"
    found = re.search(rf"\b(?:{words})\b", words_of(title))
    return found[0] if found and not says("test|testing", title) else ""


@lru_cache(maxsize=1024)
def clock_key(title: str) -> int | None:
    """The number that a title or a note says is written for the clock.

    >>> [clock_key(title) for title in ("Dice (6 = clock)", "Write 0 for the clock", "Period 6 clocks")]
    [6, 0, None]
    """
    number, means = (
        r"(?:a )?([06]|six|zero)(?: s|es)?",
        r"(?:is|are|was|means|for|as|counts? as|stands for|(?:if|when) (?:\w+ )?(?:get|got|is|was))",
    )
    words = words_of(title.replace("=", " is "))
    found = re.search(rf"\b{number} {means} (?:the |a |our )?clock|clocks? {means} {number}\b", words)
    return count_in(found[1] or found[2]) if found else None


@lru_cache(maxsize=4096)
def face_counted(header: str) -> Face | None:
    """The face or move that a column of a tally is for.

    >>> [face_counted(h) for h in ("0", "Sixes", "Number of 2s", "How many clocks?", "Spin 1")]
    [0, 6, 2, 'clock', None]
    """
    around = (
        r"\b(?:how many|number of|no of|number|count|frequency|freq|tally|total|times|face|landed on|rolled|"
        r"did (?:you|it) (?:get|spin|roll|land on)|of|an?|the|s)\b"
    )
    bare = " ".join(re.sub(around, "", words_of(header)).split())
    faces = map(face_in, (header, bare, re.sub(r"(?<=x)es$|s$", "", bare)))
    return next((face for face in faces if face is not None), None)


def stem(header: str) -> str | None:
    """What “Spin 1”, “Spin 2” and “3rd spin” share. None for a header without a number."""
    numbering = (
        r"\d+(?: (?:st|nd|rd|th)\b)?|\b(?:first|second|third|fourth|fifth|one|two|three|four|[a-h]$)\b"
    )
    bare, numbers = re.subn(numbering, "", words_of(header))
    return " ".join(bare.split()) if numbers else None
