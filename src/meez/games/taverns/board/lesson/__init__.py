"""The guided game against Greta. Its first run and its chapters are stretches of one game."""

from meez.core.board import Chapter, Lesson, LessonStep
from meez.core.language import Text
from meez.games.taverns.board.lesson import chapters, first_run, unseen
from meez.games.taverns.board.lesson.deal import DEAL, PRESET
from meez.games.taverns.board.lesson.script import LEARNER, Moves, played

_BEGINNING = played(first_run.BEGINNING)
_TO_CHAIRS = _BEGINNING + unseen.BEFORE_CHAIRS
_TO_CARDS = _TO_CHAIRS + played(chapters.CHAIRS) + unseen.BEFORE_CARDS
_TO_PICKS = _TO_CARDS + played(chapters.CARDS) + unseen.BEFORE_PICKS
_TO_LAST_GUEST = _TO_PICKS + played(chapters.PICKS) + unseen.BEFORE_THE_LAST_GUEST
_TO_ENDINGS = _TO_LAST_GUEST + played([first_run.LAST_GUEST])


def _stretch(opening: Moves, steps: tuple[LessonStep, ...]) -> Lesson:
    return Lesson((Text("Novice"), Text("Greta")), LEARNER, PRESET, {}, DEAL, steps, opening)


_JUMP = LessonStep(
    Text("So it goes: hire guests, serve them, improve. Now let's jump to the end of the game."),
    replies=_TO_LAST_GUEST[len(_BEGINNING) :],
)

LESSON = _stretch(
    (), (*first_run.BEGINNING, _JUMP, first_run.LAST_GUEST, *first_run.VICTORY)
)._replace(
    chapters=(
        Chapter("chairs", Text("Special guests and chairs"), _stretch(_TO_CHAIRS, chapters.CHAIRS)),
        Chapter("cards", Text("Staff, income and limits"), _stretch(_TO_CARDS, chapters.CARDS)),
        Chapter("picks", Text("Who picks first"), _stretch(_TO_PICKS, chapters.PICKS)),
        Chapter("endings", Text("Endings and ties"), _stretch(_TO_ENDINGS, chapters.ENDINGS)),
    )
)
