"""The three moves of a merchant's visit to the gate."""

from meez.games.sheriff import Declare, Load


def visit(seat, cards, declared, verdict, sheriff=0, bribe=0):
    return (
        (seat, Load(cards.split())),
        (seat, Declare(declared.split(), bribe)),
        (sheriff, verdict),
    )
