"""What no game by these rules can pass, however it is dealt and played."""

from collections.abc import Iterable

from meez.games.sheriff_box.cards import Rules


class Limits:
    """The most that one player or pile can hold."""

    def __init__(self, rules: Rules) -> None:
        self._goods = rules.goods
        merchants = rules.players - 1

        # Coins only change hands.
        self.coins = rules.players * rules.starting_coins
        self.terms = min(rules.max_bribe, self.coins)

        # In cards.
        self.set_aside = min(rules.max_exchange, rules.hand_size)
        self.suitcase = min(rules.max_load, rules.hand_size)
        # Penalties can bring every card that ever came in to one stall.
        self.stall = rules.rounds * merchants * self.suitcase
        self.contraband = min(self.stall, sum(self.of_each(rules.contraband, self.stall).values()))
        self.discards = self.stall + rules.rounds * merchants * self.set_aside
        # With a dry deck, cards that are set aside and not replaced can become the next one.
        undealt = len(rules.all_cards) - rules.players * rules.hand_size
        self.deck = undealt + merchants * self.set_aside

    def of_each(self, kinds: Iterable[str], room: int) -> dict[str, int]:
        """How many of each kind a pile of so many cards can hold."""
        return {kind: min(room, self._goods[kind].copies) for kind in sorted(kinds)}
