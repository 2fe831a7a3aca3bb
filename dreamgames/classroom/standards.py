"""The Common Core standards that a lesson can cite by code."""

# Paraphrases, not the standards' own words.
COMMON_CORE = {
    "S-CP.1": "See an event as a set of outcomes, and combine events with “and”, “or” and “not”.",
    "S-CP.2": "Link independence to multiplying chances, and use that as a test.",
    "S-CP.3": "Define a conditional chance as a ratio; under independence the condition changes nothing.",
    "S-CP.4": "Build a two-way table of counts, and estimate conditional chances from it.",
    "S-CP.5": "Talk about conditioning and independence in ordinary words and settings.",
    "S-CP.6": "Work out a conditional chance by counting only among the outcomes that fit the condition.",
    "S-CP.7": "Use the addition rule for “or”, and say what the result means.",
    "S-CP.8": "Use the general multiplication rule for “and”, and say what the result means.",
    "S-CP.9": "Count arrangements and selections to find a chance.",
    "S-IC.1": "See that a random sample supports a conclusion about the whole that it came from.",
    "S-IC.2": "Judge whether results fit a proposed model, for instance by simulating it.",
    "S-IC.4": "Estimate a mean or a share from a sample, with a margin of error found by simulation.",
    "S-IC.5": "Compare two treatments from a randomised trial, and simulate to see if the gap is real.",
    "S-IC.6": "Weigh up a claim that rests on data.",
    "S-MD.1": "Give each outcome a number to make a random variable, and chart its distribution.",
    "S-MD.2": "Work out an expected value, and read it as the distribution’s mean.",
    "S-MD.3": "Derive a distribution and its mean from theoretical chances.",
    "S-MD.4": "Build a distribution and its mean from observed shares.",
    "S-MD.5": "Compare choices and strategies by their expected payoffs.",
    "S-MD.6": "Use chance to settle something fairly.",
    "S-MD.7": "Examine a decision or a strategy with the tools of probability.",
}
