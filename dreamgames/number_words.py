"""Numbers that people type as English words."""

import re

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: number for number, word in enumerate(_UNITS.split())}
_ROUND = {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
_CARDINALS = (*NUMBERS, *_ROUND, "hundred", "thousand")
_IRREGULAR = {"three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth", "twelve": "twelfth"}
# Each word for a part, and the number that it divides by.
_PARTS = {_IRREGULAR.get(word, re.sub("y$", "ie", word) + "th"): word for word in _CARDINALS[3:]}
_PARTS |= {"half": "two", "halve": "two", "quarter": "four"}
_WORD = rf"(?:{'|'.join(_CARDINALS)}|(?:{'|'.join(_PARTS)})s?)\b"
# After a figure, a word is its unit, as in “3 quarters”.
_RUN = re.compile(
    rf"(?<![0-9] )\b(?:an? (?=hundred|thousand|{'|'.join(_PARTS)}))?"
    rf"{_WORD}(?:(?:[ -]|(?<=ed|nd) and ){_WORD})*"
)


def whole_number(words: str) -> int | None:
    """
    >>> [whole_number(each) for each in ("twenty-one", "two hundred and six", "one two")]
    [21, 206, None]
    """
    for name, size in (("thousand", 1000), ("hundred", 100)):
        many, found, rest = words.partition(f" {name}")
        if found:
            times = whole_number(many)
            more = whole_number(rest.removeprefix(" and").removeprefix(" ")) if rest else 0
            return times * size + more if times and more is not None and max(times, more) < size else None
    first, _, second = words.replace("-", " ").partition(" ")
    if first in _ROUND and (not second or 0 < NUMBERS.get(second, 0) < 10):
        return _ROUND[first] + NUMBERS.get(second, 0)
    return NUMBERS.get(words)


def _figures(run: re.Match[str]) -> str:
    *words, last = re.sub(r"^an? |^(?=half$)", "one ", run[0]).replace("-", " ").split()
    if (part := _PARTS.get(last.removesuffix("s"))) is None:
        number = whole_number(" ".join([*words, last]))
        return run[0] if number is None else str(number)
    ways = set()
    for at in range(1, len(words) + 1):
        under = " ".join([*words[at:], part])
        top, bottom = whole_number(" ".join(words[:at])), whole_number(under) or whole_number(f"one {under}")
        # “Thirty-sixth” is not thirty sixths.
        if top and bottom and (top < 20 or last.endswith("s")):
            ways.add(f"{top}/{bottom}")
    return ways.pop() if len(ways) == 1 else run[0]


def in_figures(text: str) -> str:
    """Lower-case text with its numbers as figures. Words that make no number, or several, stay as they are.

    >>> list(map(in_figures, ["one in six", "five thirty-sixths", "two and a half", "zero point five"]))
    ['1 in 6', '5/36', '2 1/2', '0.5']
    """
    if point := re.fullmatch(rf"(.*?) ?\bpoint((?: (?:{'|'.join(_CARDINALS[:10])}))+)", text):
        return f"{_RUN.sub(_figures, point[1])}.{''.join(str(NUMBERS[word]) for word in point[2].split())}"
    return re.sub(r"^([^0-9]*[0-9]+) and (?=[0-9]+/)", r"\1 ", _RUN.sub(_figures, text))
