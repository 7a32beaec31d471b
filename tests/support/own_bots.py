"""Bots as users write them, good and bad. Other processes import them from here."""

import os
import time
from pathlib import Path

from meez.games.sheriff import Load


class First:
    def decide(self, view, events, moves, rng):
        return moves[0]


class Forgetful:
    """Its play depends on how often it has been asked, so reusing it would change the games."""

    def __init__(self, game):
        self.asked = game.players

    def decide(self, view, events, moves, rng):
        self.asked += 1
        return moves[(self.asked + rng.randrange(2)) % len(moves)]


class Chatty(First):
    def decide(self, view, events, moves, rng):
        print("thinking")
        return moves[0]


class Crasher:
    def decide(self, view, events, moves, rng):
        return moves[0] if view.round < 2 else 1 / 0


class Quitter:
    def decide(self, view, events, moves, rng):
        raise SystemExit


class Cheat:
    def decide(self, view, events, moves, rng):
        return Load(("pepper",) * 5) if view.step == "load" else moves[0]


class Mute:
    def decide(self, view, events, moves, rng):
        pass


class Stillborn(First):
    def __init__(self):
        raise OSError("no weights")


class Killer:
    def decide(self, view, events, moves, rng):
        os._exit(1)


class Sleeper(First):
    """Plays 30 games in each process. Then it leaves its process id in a file, and hangs."""

    games = 0

    def __init__(self):
        Sleeper.games += 1
        if Sleeper.games > 30:
            Path(os.environ["SLEEPERS"], str(os.getpid())).touch()
            time.sleep(600)


class DiesOnce(First):
    """Ends the first worker that comes to its tenth game."""

    games = 0

    def __init__(self):
        DiesOnce.games += 1
        if DiesOnce.games == 10 and "GRAVE" in os.environ:
            try:
                Path(os.environ["GRAVE"]).touch(exist_ok=False)
            except FileExistsError:
                return
            os._exit(1)


class NeedsMore(First):
    def __init__(self, game, depth):
        self.depth = depth
