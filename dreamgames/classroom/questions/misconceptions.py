"""The course's one list of misconceptions, so that a teacher sees one habit across a term."""

from enum import StrEnum


class Misconception(StrEnum):
    """Its value is the id that verdicts store, which never changes. `words` is its plain name."""

    words: str

    def __new__(cls, id: str, words: str = "") -> "Misconception":
        member = str.__new__(cls, id)
        member._value_, member.words = id, words
        return member

    # Counting outcomes
    EQUALLY_LIKELY = "equally-likely", "Treats unequal outcomes as equally likely"
    IGNORES_ORDER = "ignores-order", "Counts one order or path when there are several"
    EXTRA_ORDERS = "extra-orders", "Counts the same selection more than once"
    MISSES_OUTCOMES = "misses-outcomes", "Leaves out some outcomes"
    WRONG_TOTAL = "wrong-total", "Divides by the wrong total"
    ODDS = "odds", "Compares a part with the rest, not with the whole"
    # Events
    COMPLEMENT = "complement", "Finds the opposite event"
    WRONG_OPPOSITE = "wrong-opposite", "Mixes up “none” and “not all”"
    AT_LEAST = "at-least", "Mixes up “exactly”, “at least” and “more than”"
    ADDS_OVERLAP = "adds-overlap", "Adds overlapping events"
    DROPS_OVERLAP = "drops-overlap", "Leaves “both” out of “or”"
    AND_OR = "and-or", "Mixes up “and” and “or”, or adding and multiplying"
    ONE_TRIAL = "one-trial", "Answers for one trial when there are several"
    # Independence and conditions
    DUE = "due", "Thinks that past results change the next one"
    COUNTS_THE_PAST = "counts-the-past", "Counts what has already happened as uncertain"
    ASSUMES_INDEPENDENCE = "assumes-independence", "Treats linked events as independent"
    REPLACEMENT = "replacement", "Mixes up with and without replacement"
    SWAPS_CONDITION = "swaps-condition", "Swaps the condition"
    IGNORES_CONDITION = "ignores-condition", "Ignores the condition or the evidence"
    AND_GIVEN = "and-given", "Mixes up “and” and “given”"
    EXTRA_CONDITION = "extra-condition", "Assumes something that is not known"
    BASE_RATE = "base-rate", "Ignores the base rate"
    # Expectation and spread
    CHANCE_OR_COUNT = "chance-or-count", "Mixes up a probability, a percentage and a count"
    THEORY_OR_DATA = "theory-or-data", "Mixes up what was expected and what was observed"
    TYPICAL_FOR_MEAN = "typical-for-mean", "Takes the likeliest or best result for the mean"
    WRONG_WAY_UP = "wrong-way-up", "Multiplies in place of dividing, or the other way round"
    SIGNS = "signs", "Loses a minus sign, or lets differences cancel"
    IGNORES_SPREAD = "ignores-spread", "Looks at the mean and ignores the spread"
    SQUARES = "squares", "Misses a square or a square root"
    ADDS_SPREADS = "adds-spreads", "Adds standard deviations"
    TOTAL_OR_MEAN = "total-or-mean", "Mixes up one value, a total and a mean"
    ROOT_N = "root-n", "Scales by n in place of √n"
    DATA_TURN_NORMAL = "data-turn-normal", "Thinks that a bigger sample changes the shape of the data"
    # Evidence and decisions
    SMALL_SAMPLE = "small-sample", "Trusts a small sample too much"
    IGNORES_LUCK = "ignores-luck", "Forgets that luck alone gives unusual results"
    JUDGES_BY_RESULT = "judges-by-result", "Judges a decision by its result"
    MARGIN = "margin", "Mixes up a standard error, a margin and an interval"
    WRONG_TAIL = "wrong-tail", "Uses the wrong tail, end or cut-off"
    PROOF = "proof", "Takes evidence, or a lack of it, as proof"
    ERROR_TYPES = "error-types", "Mixes up the two kinds of error"
    CAUSE = "cause", "Takes a correlation for a cause"
    # Any topic
    STOPS_EARLY = "stops-early", "Stops before the last step"
    MISREADS = "misreads", "Answers a different question"
    OTHER = "other", "Makes a mistake that the teacher named"
