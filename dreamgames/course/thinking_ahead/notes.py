"""For the teacher: aims, timings, discussion and standards."""

from dreamgames.classroom.lessons.model import Standards, TeacherNotes, Trials, timings
from dreamgames.course.thinking_ahead.experiment import MATCH, MATCHES, duels
from dreamgames.course.thinking_ahead.recipes import Recipe
from dreamgames.engine.rules import Rules

STANDARDS = Standards(
    common_core=("S-IC.5", "S-MD.2", "S-MD.5", "S-MD.7"),
    gcse=("P2", "P8"),
    a_level=("M1",),
    ap_topics=("Expected value", "Comparing two treatments"),
)


def teacher_notes(rules: Rules) -> TeacherNotes:
    def sample(seed: int) -> Trials:
        strategy = Recipe(8, 6, 2).strategy(rules) if seed % 3 else "greedy"
        return duels(rules, strategy, 1 + MATCH * MATCHES, seed)

    return TeacherNotes(
        idea="Expected value; building a strategy and entering it in a tournament",
        misconception="A good result means a good decision.",
        aims=(
            "Compare choices by their expected values, with a decision tree.",
            "Tell the difference between a good decision and a good result.",
            "Design a strategy, and test it on enough games to trust the result.",
        ),
        timings=timings(
            "One game against Greedy, then the sliders. Write the best tournament scores on the board.",
            "Take a vote on the choice in step 1 before anybody opens it.",
        ),
        projector=(
            (2, "Introduce Greedy and Optimal. Vote on how many games in 100 Optimal wins."),
            (
                3,
                f"Let the class set the sliders. Play two matches of {MATCH} with the same bot, then "
                "the tournament.",
            ),
            (2, "Run the simulation of Optimal against Greedy."),
            (3, "Work through the choice in steps 1 and 2, and end on the closing chart."),
        ),
        discussion=(
            (
                "Who changed a good bot because of one bad match?",
                "That is outcome bias, and ten games are a very small sample.",
            ),
            (
                "When might you not choose the highest expected value?",
                "When one loss would be a disaster, as with insurance. "
                "Or when only an unlikely result can still win the game.",
            ),
            (
                "Think of a good decision of yours that had a bad result. Would you make it again?",
                "Listen for the difference between what they knew at the time and what they learnt later.",
            ),
        ),
        guesses=(0.5, 1.0, 1.0, 2.0, 2.0, 3.0, 1.5),
        sample=sample,
    )
