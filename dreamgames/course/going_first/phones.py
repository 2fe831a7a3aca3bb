"""Each phone plays whole games against three bots, and then runs studies and writes their headlines."""

from dataclasses import dataclass
from functools import partial

from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask, ask_games
from dreamgames.course.going_first.experiment import NOTICE, STUDIES, STUDY
from dreamgames.course.going_first.studies import HEADLINES, RUN, front_page, lead, standing
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import Ask, PhoneAtQuestion, all_done


@dataclass
class Headlines(Ask):
    task: PhoneTask
    count = STUDIES

    def screen(self, turn: PhoneAtQuestion) -> list[blocks.Block]:
        games, headlines = turn.kept.get("games", []), turn.kept.get("headlines", [])
        work, written = self.task.work(turn.phone), len(headlines)

        def run() -> None:
            study = self.task.lesson.experiment.simulate(STUDY, turn.seed % 2**32 + written).tolist()
            work.trials.extend(map(tuple, study))
            turn.kept["games"] = [*games, *study]

        def write(headline: int) -> None:
            turn.count_answer(headlines=[*headlines, headline])

        said = blocks.prose(note(standing(games, written)), spoken=True)
        earlier = [blocks.prose(front_page(games, study, headlines)) for study in reversed(range(written))]
        if written >= STUDIES:
            return [said, blocks.prose(note(lead(work.trials))), all_done(), *earlier]
        if len(games) == STUDY * written:
            return [said, blocks.button(f"{turn.at}:run", RUN, run), *earlier]
        choice = blocks.buttons(turn.at, [*map(blocks.item, HEADLINES)], write, "ways picks")
        return [said, blocks.prose(front_page(games, written, headlines)), choice, *earlier]


STAGES = (
    PhoneStage(partial(ask_games, rivals=3)),
    PhoneStage(Headlines, "studies", "Run the studies", NOTICE),
)
