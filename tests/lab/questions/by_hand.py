"""Random questions, and each one's answer in a single game, read from the engine's own states."""

import random

import dreamgames as dg
from dreamgames.engine import dream_date as engine
from dreamgames.lab.questions.estimates import simulated_answer
from dreamgames.lab.questions.measures import TOPICS, Measure
from dreamgames.lab.questions.question import COMPARISONS, Clause, Condition, GameQuestion

# Its cards are named like columns, with a quote and with braces.
HOUSE_RULES = dg.Rules(
    hours=4,
    spinners=[[1, 2, 2, "clock"], [1, 3, "clock"]],
    locket=["cards", "", 'a "rose"', "cards"],
    ring=["house", "won", "", "{tea} é", "", "", "zoo"],
)


def answer_to(question, rules, games, seed=1):
    played = dg.simulate(games, strategy=question.strategies, rules=rules, seed=seed, progress=False)
    return simulated_answer(question, played)


def random_question(seed, rules, names=tuple(TOPICS), *, one_player_and_time=False):
    rng = random.Random(seed)
    strategies = [rng.choice(["random", "greedy", "optimal"]) for _ in range(rng.randint(2, 4))]

    def player_and_time():
        return rng.randint(1, len(strategies)), rng.choice([None, rng.randrange(1, rules.hours)])

    fixed = player_and_time()

    def measure(among):
        name = rng.choice(among)
        topic, (place, hour) = TOPICS[name], fixed if one_player_and_time else player_and_time()
        return Measure(
            name=name,
            place=place if topic.subject == "player" else None,
            hour=hour if topic.timed else None,
            item=rng.choice(topic.items(rules)) if topic.items else None,
        )

    def condition():
        chosen = measure(names)
        if not chosen.topic.unit:
            return Condition(measure=chosen, test=rng.choice(["yes", "no"]))
        test = rng.choice(list(COMPARISONS))
        return Condition(
            measure=chosen, test=test, number=rng.randint(0, 14 if chosen.name == "turns" else 2)
        )

    def clause(count):
        return Clause(conditions=[condition() for _ in range(count)], joiner=rng.choice(["and", "or"]))

    numbers = [name for name in names if TOPICS[name].unit]
    ask = rng.choice(["probability", "probability", "mean", "distribution"]) if numbers else "probability"
    asked = {"event": clause(rng.randint(1, 3))} if ask == "probability" else {"quantity": measure(numbers)}
    return GameQuestion(ask=ask, given=clause(rng.randint(0, 2)), strategies=strategies, **asked)


def measured(measure, game):
    rules = game.rules
    ends = [step.state for step in game.steps if step.state.phase != "move"]
    state = next((state for state in ends if state.hour == (measure.hour or rules.hours)), ends[-1])
    spin, seat = ends[0].spin, (measure.place or 1) - 1
    kinds = [card.kind for card in state.hands[seat]]
    sizes = [len(hand) for hand in state.hands]
    others = sizes[:seat] + sizes[seat + 1 :]
    return {
        "steps": sum(face for face in spin if face != "clock"),
        "clocks": list(spin).count("clock"),
        "left": str(spin[0]) == measure.item,
        "right": str(spin[1]) == measure.item,
        "double": spin[0] == spin[1],
        "cards": len(kinds),
        "gifts": sum(kind in rules.locket for kind in kinds),
        "dates": sum(kind in rules.ring for kind in kinds),
        "holds": measure.item in kinds,
        "wins": seat in engine.winners(ends[-1]),
        "leads": len(kinds) > max(others, default=0),
        "trails": len(kinds) < min(others, default=0),
        "house": state.positions[seat].path == "ring",
        "turns": state.turns,
        "two_clocks": sum(each.spin == ("clock", "clock") for each in ends[: state.turns]),
        "most": max(sizes),
        "gap": max(sizes) - min(sizes),
        "missing": len(engine.wanted(state)),
        "shared": len(engine.winners(ends[-1])) > 1,
    }[measure.name]


def holds(clause, measuring):
    def test(condition):
        value, number = measuring(condition.measure), condition.number
        return {
            "exactly": value == number,
            "at least": value >= number,
            "at most": value <= number,
            "more than": value > number,
            "fewer than": value < number,
            "anything but": value != number,
            "yes": value,
            "no": not value,
        }[condition.test]

    results = [test(condition) for condition in clause.conditions]
    return all(results) if clause.joiner == "and" or not results else any(results)


def found_in(question, game):
    """The quantity, or whether the event happened. None if the game does not fit the condition."""

    def measuring(measure):
        return measured(measure, game)

    if not holds(question.given, measuring):
        return None
    return measuring(question.quantity) if question.quantity else holds(question.event, measuring)
