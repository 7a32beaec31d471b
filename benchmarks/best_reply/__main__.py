"""Learn a best reply to a bot in Sheriff of Nottingham, and see how often it wins.

    python -m benchmarks.best_reply --rules bluff --players 2 --bot hard --games 2000

One learner plays against copies of the bot. It learns when the bot inspects, what the bot's
suitcases hold, and its own chance to win after a verdict. Then it is judged on fresh deals, as an
ordinary bot. Run it in the repository's root.
"""

import argparse
import os
import time
from pathlib import Path

# Before numpy loads: on matrices this small, more threads only add CPU time.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import meez
from benchmarks.best_reply.account import judge, table
from benchmarks.best_reply.bot import Reply
from benchmarks.best_reply.models import load, save
from benchmarks.best_reply.training import train
from meez.games.sheriff import Sheriff

_PRACTICE_SUITCASES = 40_000  # in all the games of practice, unless their number is given


def main(args: argparse.Namespace) -> None:
    game = meez.new_game("sheriff", args.players, args.rules)
    assert isinstance(game, Sheriff)
    name = f"{args.rules} with {args.players} players"
    if args.load:
        try:
            models = load(name, args.load)
        except (OSError, ValueError, KeyError) as error:
            raise SystemExit(f"Cannot use {args.load}: {error}") from error
    else:
        games = args.practice or _PRACTICE_SUITCASES // (game.rules.rounds * (game.players - 1))
        for so_far, win_share, models in train(game, args.bot, games, args.seed):
            print(
                f"{so_far:6} games of practice: won {win_share:.0%} of the latest, "
                f"{time.process_time():.0f} s of CPU",
                flush=True,
            )
            if args.save:
                save(models, name, args.save)
    account = judge(game, Reply(game, models), args.bot, args.games, args.seed)
    print(f"\n{table(account)}\n")
    print(
        f"Against {args.bot} in {name}, the reply wins {account.win_share} of {args.games} "
        f"fresh games. An even share is {1 / game.players:.1%}."
    )
    print(f"{time.process_time():.0f} s of CPU in all")


def count(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rules", default="bluff")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--bot", default="hard", help="named as in `meez simulate`")
    parser.add_argument("--practice", type=count, help="games to learn from")
    parser.add_argument("--games", type=count, default=2000, help="fresh games to judge it by")
    parser.add_argument("--seed", type=count, default=2026)
    files = parser.add_mutually_exclusive_group()
    files.add_argument("--save", type=Path, help="keep what it learns in this file")
    files.add_argument("--load", type=Path, help="judge a saved reply, without practice")
    try:
        main(parser.parse_args())
    except meez.MeezError as error:
        parser.error(str(error))
