"""The moves between the stretches that the learner plays. Formalities make themselves."""

from meez.games.taverns.board.lesson.script import (
    DONE,
    KEEP,
    Moves,
    both,
    buy,
    greta,
    hire,
    learner,
    seat,
    serve,
)

BEFORE_CHAIRS: Moves = (
    *learner(serve("countess-3", 6, 6), serve("judge-4", gold=2), serve("minstrel-1", 3, 4)),
    *greta(serve("smith-2", 5, 6), serve("knight-4", 6, gold=1), serve("miller-4", 2, 4)),
    *both(DONE, DONE),
    # Round 3
    *both(KEEP, KEEP),
    *both(seat("shepherd-2"), seat("shepherd-2")),
)

BEFORE_CARDS: Moves = (
    # Round 4
    *both(KEEP, KEEP),
    *both(hire("smith-1"), hire("trader-4")),
    *both(hire("carter-2"), hire("carter-5")),
    *learner(hire("hunter-3")),
    *learner(serve("trader-2", 6, 6), serve("smith-1", 5, gold=1)),
    *learner(serve("carter-2", 5, gold=1), serve("hunter-3", 4, gold=1)),
    *greta(serve("knight-1", 6, 6), serve("trader-4", 3, 4, 5), serve("carter-5", gold=2)),
    *both(buy("server"), DONE),
)

BEFORE_PICKS: Moves = both(serve("countess-1", 6, 6), serve("scribe-2", 5, 6))

BEFORE_THE_LAST_GUEST: Moves = (
    # Round 6
    *both(KEEP, KEEP),
    *both(hire("carter-1"), hire("smith-4")),
    *both(hire("carter-2"), hire("miller-5")),
    *learner(hire("smith-3")),
    *learner(serve("countess-5", 6, 6), serve("smith-3", 5, gold=1)),
    *learner(serve("carter-1", 5, 5), serve("carter-2", 4, gold=1)),
    *greta(serve("trader-3", 6, 6), serve("smith-4", 5, gold=1), serve("miller-5", 2, 4)),
    *both(DONE, buy("tapestry")),
    *greta(DONE),
    # Round 7
    *both(KEEP, KEEP),
    *both(hire("judge-1"), hire("judge-4")),
    *learner(hire("miller-2"), hire("trader-3")),
    *greta(serve("baker-1", 4, 5), serve("judge-4", 6, 6)),
    *learner(serve("judge-1", 6, 6), serve("miller-2", 2, 4), serve("trader-3", gold=2)),
)
