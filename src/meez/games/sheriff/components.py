"""Sheriff in cardboard."""

from typing import NamedTuple

from meez.core.amounts import coins_text, points_text
from meez.core.components import Area, Components, Figure, Piece, Pile
from meez.core.counters import RUNNING_OUT, coin_pieces, counter_values, unlucky
from meez.core.language import Text
from meez.core.rulebook import Section, section
from meez.core.tracks import lap_tokens, round_marker, round_track, score_markers, score_track
from meez.games.sheriff.card_notes import bonus_notes, card_count, every_coins
from meez.games.sheriff.cards import Good, Rules
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.limits import Limits
from meez.games.sheriff.rulebook import rulebook

_GREEN, _PLUM, _GOLD, _BROWN, _RED = "#256b40", "#5a3578", "#8f6a00", "#7a4a2a", "#a92525"


class _Ample(NamedTuple):
    coins: int
    debt: int
    score: int
    lowest_score: int


def _ample(rules: Rules) -> _Ample:
    """For one player, with room to spare. Real games stay far inside the `Limits`."""
    limits = Limits(rules)
    income = rules.rounds * max(rules.merchant_income, rules.sheriff_income)
    certain = min(limits.coins, rules.starting_coins + income)
    from_coins = certain // rules.coins_per_point
    return _Ample(
        coins=certain + (limits.coins - certain) // 5,
        debt=-(-limits.debt // 3),
        score=from_coins + (limits.score - from_coins) // 2,
        lowest_score=limits.lowest_score // 4,
    )


def components(game: Sheriff) -> Components:
    rules, players = game.rules, game.players
    ample = _ample(rules)
    goods = [_good(rules, key, good) for key, good in rules.goods.items()]
    ruinous = rules.max_load * rules.liar_fine > rules.starting_coins + rules.merchant_income
    debtors = players if ruinous else unlucky(players)
    debts = [
        Piece(Text("−{value}", value=value), count * debtors)
        for value, count in counter_values(ample.debt).items()
    ]
    ending = Text("The game ends with round {rounds}.", rounds=rules.rounds)
    scoring = Text("Count all but your bag, which is taken away only at the end.")
    about, *rest = rulebook(game, printed=True)
    return Components(
        piles=[
            Pile(Text("The goods"), goods, picture="oak", colour=_GREEN),
            Pile(Text("Bonus cards"), _bonuses(rules), picture="bonus", colour=_GOLD),
            Pile(Text("Suitcases"), _suitcases(rules), picture="suitcase", colour=_BROWN),
            Pile(Text("The sheriff's badge"), [_badge(rules)], picture="badge", colour=_RED),
            Pile(Text("Players' boards"), _boards(rules), "board", "warehouse", _GREEN),
            Pile(Text("Coins"), coin_pieces(ample.coins, players), "token", two_sided=True),
            Pile(Text("Debt"), debts, "token", "debt", _RED, two_sided=True),
            score_markers(players),
            lap_tokens(ample.lowest_score, ample.score, players),
            round_marker("lantern"),
        ],
        tracks=[
            score_track(ample.lowest_score, ample.score, scoring)._replace(colour=_GREEN),
            round_track(rules.rounds, ending, "lantern")._replace(colour=_PLUM),
        ],
        bring=[Text("{count} bags or envelopes that no one can see through", count=players)],
        rulebook=[about, _at_the_table(rules), *rest],
    )


def _good(rules: Rules, key: str, good: Good) -> Piece:
    piece = Piece(good.name, good.copies, card=key, corner=Figure(Text("Value"), good.value))
    points = points_text(good.value)
    if not good.price:
        text = Text("Worth {points} in your warehouse or your seized pile.", points=points)
        return piece._replace(text=text, label=Text("Legal"))
    seized = {
        "reward": Text(
            "A sheriff who seizes it scores {points}.",
            points=points_text(rules.flat_seizure or good.value),
        ),
        "penalty": Text("If seized, it goes into the sheriff's bag."),
        "discard": Text("If seized, it leaves the game."),
    }
    return piece._replace(
        text=Text(
            "Costs you {points} if it is in your bag at the end. {seized}",
            points=points,
            seized=seized[rules.seized_contraband],
        ),
        colour=_PLUM,
        corner=Figure(Text("Value"), good.value, "mask"),
        label=Text("Contraband"),
        cost=[Figure(Text("Price on the black market"), good.price, "coin")],
    )


def _bonuses(rules: Rules) -> list[Piece]:
    return [
        Piece(
            note.name,
            text=note.text,
            card=bonus.good,
            corner=Figure(Text("Cards"), bonus.needs),
            figures=[Figure(Text("Points"), bonus.points, "star")],
        )
        for note, bonus in zip(bonus_notes(rules), rules.bonuses.values(), strict=True)
    ]


def _suitcases(rules: Rules) -> list[Piece]:
    text = Text(
        "Put from 1 to {most} cards under this one, face down. Declare as many legal goods.",
        most=rules.max_load,
    )
    if rules.max_bribe:
        bribe = Text(
            "You may lay a bribe of up to {coins} on top.", coins=coins_text(rules.max_bribe)
        )
        text = Text("{text} {more}", text=text, more=bribe)
    if rules.liar_fine:
        text = Text("{text} {more}", text=text, more=_liars_fine(rules))
    return [
        Piece(Text("Suitcase"), text=text, picture="suitcase", seat=seat)
        for seat in range(rules.players)
    ]


def _liars_fine(rules: Rules) -> Text:
    return Text(
        "A caught liar pays the sheriff {coins} for each seized card.",
        coins=coins_text(rules.liar_fine),
    )


def _badge(rules: Rules) -> Piece:
    fines = Text("The truth costs you {fine} a card.", fine=coins_text(rules.fine_per_card))
    if rules.liar_fine:
        fines = Text("{text} {more}", text=fines, more=_liars_fine(rules))
    text = Text(
        "You take {sheriff}, and each merchant {merchant}. Open the black market, then pass or "
        "inspect each suitcase. {fines} Hand this card on clockwise, and all draw up to {hand}.",
        sheriff=coins_text(rules.sheriff_income),
        merchant=coins_text(rules.merchant_income),
        fines=fines,
        hand=card_count(rules.hand_size),
    )
    return Piece(Text("Sheriff"), text=text, picture="badge")


def _boards(rules: Rules) -> list[Piece]:
    purse = Text(
        "1 point for {every}. Each coin of debt costs 1 point.",
        every=every_coins(rules.coins_per_point),
    )
    areas = [
        Area(
            Text("Warehouse"), Text("Legal goods, face up, a pile for each kind."), "warehouse", 4
        ),
        Area(Text("Seized pile"), Text("What you keep as sheriff lies here, face up."), "seized"),
        Area(Text("Bonus cards"), Text("Those that you have won."), "bonus"),
        Area(Text("Contraband bag"), Text("Others may count its cards, but not see them."), "bag"),
        Area(Text("Coins and debt"), purse, "coin"),
    ]
    return [
        Piece(Text("Player {number}", number=seat + 1), seat=seat, areas=areas)
        for seat in range(rules.players)
    ]


def _at_the_table(rules: Rules) -> Section:
    apart = Text(
        "All goods have the same back. For the opening hands, shuffle and deal the legal goods "
        "and the contraband apart, and then shuffle the rest together."
    )
    return section(
        "printed",
        Text("The printed pieces"),
        Text(
            "Each player takes the board, the suitcase and the score marker of one colour. The "
            "coins are the bank. The sheriff holds the badge and moves the round marker, which "
            "starts on 1."
        ),
        None if rules.opening_hand == "random" else apart,
        Text(
            "To sell, put the cards aside face down and take their price from the bank. Anyone "
            "may check the sales after the game. For a fine that you cannot pay, take debt tokens."
        ),
        RUNNING_OUT,
    )
