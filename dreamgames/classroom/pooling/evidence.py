"""Whether a header is evidence for its column's role. One word that the role cannot account for undoes it.

A clock shows that a column holds faces, but not that they were spun: “Favourite face” holds clocks too.
"""

import re
from functools import lru_cache

from dreamgames.classroom.pooling.headers import COLOURS, COUNT, SPINNER_WORD, says_amount, words_of

_ANY_ROLE = (
    r"\d+|\w|what|which|where|how|did|does|do|was|were|is|are|there|the|an|and|or|on|of|for|from|in|it|this|"
    r"that|with|to|at|by|eg|please|enter|type|record|write|number|no|num|nr|our"
)
_FACES = (
    rf"{SPINNER_WORD}|{COLOURS}|left|right|lefthand|righthand|lhs|rhs|hand|side|big|small|"
    r"first|second|third|fourth|fifth|st|nd|rd|th|one|two|three|four|you|we|"
    r"show\w*|land\w*|get|got|point|stop\w*|say|came|come|up|rolled|value|score|actual|real|observed|"
    r"rows?|columns?|down|across|"
    r"throws?|trial|try|attempt|turn|round|go|"
    r"gauche|droite?|links|rechts|izquierd[ao]|derech[ao]|roue|ruleta|rad"
)
_HOW_MANY = r"many|count|total|all|altogether|together|whole|overall"
_WORDS = {
    "faces": _FACES,
    "count": rf"{_FACES}|{COUNT}|{_HOW_MANY}|counts|often|times|quantity|qty|marks|games|each|pair|happen\w*|"
    r"class|grand|groups?|teams?|table|students?|pupil|people|period",
    "players": rf"{_HOW_MANY}|game|group|team|table|play\w*|people|persons|students|participants|kids|"
    r"you|size|seats|joueurs|jugadores|spieler",
    "turns": rf"{_HOW_MANY}|game|played|players|turns?|spins|moves|goes|long|length|last\w*|final|"
    r"take\w*|took|until|till|reach|midnight|strike|end\w*|finish\w*|win|tours|turnos",
    "winner": r"players?|winners?|won|winning|who|victor|champion|had|has|got|most|seat|place|position|"
    r"order|first|second|st|nd|went|if|ties?|gagnant|ganador|gewinner|sieger",
}
_VOCABULARY = {role: re.compile(f"{_ANY_ROLE}|{words}") for role, words in _WORDS.items()}
# Alone, “Rounds” could be another unit, and “Won” and “Player” could be something else.
_NEEDED = {
    "players": re.compile(r"players|many|number|count|size|people|seats|\bn(?:o|um|r)?\b|joue|juga|spiel"),
    "turns": re.compile(
        r"turns|length|long|spins|moves|goes|(?:which|what|last|final) turn|turn count|tours|turnos"
    ),
    "winner": re.compile(r"winn|wh(?:o|ich)|won by|victor|champion|first place|gagnant|ganador|sieger"),
}
# Words that suit a role only in these phrases.
_GAME = r"\b(?:the|your|our|this|in|of) (?:your )?(?:game|group|team|table)\b"
_PHRASES = {
    "faces": r"\b(?:my|your) (?=.*(?:spin|roll|die|dice|throw|result|wheel))|\bclock(?=[^()]*\))",
    "winner": rf"{_GAME}|(?<=most )cards|turn(?= order)",
}
ROLES_WITH_WORDS = ("left", "right", *_WORDS)


@lru_cache(maxsize=1024)
def says_only(role: str, header: str) -> bool:
    """
    >>> [says_only("faces", h) for h in ("What did the left spinner show?", "Favourite face")]
    [True, False]
    >>> [says_only("winner", h) for h in ("Who won (1 = first player)?", "Wins", "Number of winners")]
    [True, False, False]
    """
    role = "faces" if role in ("left", "right") else role
    words = words_of(re.sub(_PHRASES.get(role, _GAME), " ", header[:300], flags=re.IGNORECASE))
    if role in ("faces", "winner") and says_amount(words):
        return False
    has_needed = role not in _NEEDED or bool(_NEEDED[role].search(words))
    return has_needed and all(map(_VOCABULARY[role].fullmatch, words.split()))
