"""The standards that a lesson can cite by code, and each syllabus's route through the lessons."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.model import Standards

# Paraphrases, not the standards' own words.
COMMON_CORE = {
    "S-CP.1": "See an event as a set of outcomes, and combine events with “and”, “or” and “not”.",
    "S-CP.2": "Link independence to multiplying probabilities, and use that as a test.",
    "S-CP.3": "Define conditional probability as a ratio; under independence a condition changes nothing.",
    "S-CP.4": "Build a two-way table of counts, and estimate conditional probabilities from it.",
    "S-CP.5": "Talk about conditioning and independence in ordinary words and settings.",
    "S-CP.6": "Find a conditional probability by counting only the outcomes that fit the condition.",
    "S-CP.7": "Use the addition rule for “or”, and say what the result means.",
    "S-CP.8": "Use the general multiplication rule for “and”, and say what the result means.",
    "S-CP.9": "Count arrangements and selections to find a probability.",
    "S-IC.1": "See that a random sample supports a conclusion about the whole that it came from.",
    "S-IC.2": "Judge whether results fit a proposed model, for instance by simulating it.",
    "S-IC.4": "Estimate a mean or a proportion from a sample, and simulate to find a margin of error.",
    "S-IC.5": "Compare two treatments from a randomised trial, and simulate to see if the gap is real.",
    "S-IC.6": "Weigh up a claim that rests on data.",
    "S-MD.1": "Give each outcome a number to make a random variable, and chart its distribution.",
    "S-MD.2": "Work out an expected value, and read it as the distribution’s mean.",
    "S-MD.3": "Derive a distribution and its mean from theoretical probabilities.",
    "S-MD.4": "Build a distribution and its mean from relative frequencies.",
    "S-MD.5": "Compare choices and strategies by their expected payoffs.",
    "S-MD.6": "Use randomness to settle something fairly.",
    "S-MD.7": "Examine a decision or a strategy with the tools of probability.",
}

# GCSE Mathematics in England, numbered as the exam boards number it.
GCSE = {
    "N5": "List possibilities in an orderly way. At the Higher tier, count them by multiplying.",
    "P1": "Keep an experiment’s results in a table or a frequency tree, and say what they show.",
    "P2": "Work out how often to expect a result when a fair experiment is repeated.",
    "P3": "Connect relative frequency with theoretical probability, on a scale from 0 to 1.",
    "P4": "Use a total probability of 1 for cases that cover everything and do not overlap.",
    "P5": "Know that a larger unbiased sample tends to look more like the theoretical distribution.",
    "P6": "Sort and count sets and their overlaps with tables, grids, Venn diagrams and trees.",
    "P7": "Draw a sample space of equally likely outcomes, and find probabilities from it.",
    "P8": "Combine events, independent or not, for example on a tree, and know what is assumed.",
    "P9": "Higher tier: find and explain conditional probabilities from tables, trees and Venn diagrams.",
    "S1": "Draw conclusions about a population from a sample, and know how they can be wrong.",
    "S2": "Make and read frequency tables and charts that suit the data.",
    "S4": "Compare distributions by their graphs, their averages and their spread.",
    "S6": "Read a scatter graph, see correlation in it, and know that this shows no cause.",
}

# The statistics in A-level Mathematics in England, by the Department for Education's letters.
A_LEVEL = {
    "K1": "Reason from a sample to its population, knowing that another sample may disagree.",
    "L1": "Read histograms and other charts of one variable, and relate them to distributions.",
    "L2": "Read a scatter diagram, describe its correlation, and do not take that for a cause.",
    "L3": "Explain averages and measures of spread, and work out a standard deviation.",
    "M1": "Find probabilities for events that exclude each other, or that are independent.",
    "M2": "Find conditional probabilities by formula, and from trees, Venn diagrams and two-way tables.",
    "M3": "Build a probability model, and question what it assumes.",
    "N1": "Work with discrete distributions, the binomial among them (not their mean and variance).",
    "N2": "Model with the normal distribution, and find probabilities from it.",
    "N3": "Choose a distribution for a situation, and see when the binomial or normal does not fit.",
    "O1": "Speak of hypotheses, significance levels, critical regions and p-values correctly.",
    "O2": "Test a proportion with the binomial, and read the level as the risk of a false rejection.",
    "O3": "Test a claim about the mean of a normal distribution whose variance is known.",
}


class Syllabus(NamedTuple):
    """`cited` picks its tags from a lesson's. One that goes by topic has no `meanings`."""

    name: str
    cited: Callable[[Standards], tuple[str, ...]]
    meanings: Mapping[str, str]


SYLLABUSES = (
    Syllabus("Common Core", lambda tags: tags.common_core, COMMON_CORE),
    Syllabus("AP Statistics", lambda tags: tags.ap_topics, {}),
    Syllabus("GCSE", lambda tags: tags.gcse, GCSE),
    Syllabus("A-level", lambda tags: tags.a_level, A_LEVEL),
)


class Route(NamedTuple):
    """`lessons` all cite the syllabus. `short` leaves out those that cite only what the others do."""

    lessons: list[int]
    short: list[int]


def _tags(number: int) -> Standards:
    # Building every lesson takes seconds, so look in its notes first.
    tags: Standards | None = lessons.part(number, "notes", "STANDARDS", None)
    return tags or lessons.build(number).standards


def route_for(syllabus: Syllabus) -> Route:
    cited = {number: set(codes) for number in lessons.TITLES if (codes := syllabus.cited(_tags(number)))}
    short = list(cited)
    # Later lessons build on earlier ones, so they are dropped first, and the first always stays.
    for number in reversed(short[1:]):
        elsewhere = {code for other in short if other != number for code in cited[other]}
        if cited[number] <= elsewhere:
            short.remove(number)
    return Route(list(cited), short)
