"""Playing a lesson's chapter on the engine, to check its words against what happens."""

from meez.core.board import all_chapters
from meez.games import new_game
from meez.games.registry import installed


class PlayedChapter:
    """A chapter, played to its end. `events` leaves out the unseen opening."""

    def __init__(self, name, key):
        chapters = all_chapters(installed(name).lesson.require())
        [lesson] = [chapter.lesson for chapter in chapters if chapter.key == key]
        self.game = new_game(name, len(lesson.names), lesson.rules, lesson.options)
        self.state, _ = self.game.begin(self.game.read_deal(lesson.deal))
        self._play(lesson.opening)
        self.events = []
        for step in lesson.steps:
            own = [(lesson.learner, step.move)] if step.move else []
            self.events += self._play([*own, *step.replies])
        self.words = " ".join(f"{step.text} {step.ruling or ''}" for step in lesson.steps)

    def _play(self, moves):
        happened = []
        for seat, move in moves:
            self.state, news = self.game.apply(self.state, seat, self.game.read_move(move))
            happened += news
        return happened

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def player(self, seat):
        return self.game.open_view(self.state).players[seat]
