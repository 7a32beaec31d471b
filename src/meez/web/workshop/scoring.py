"""The score pad: what it asks, and the engine's result for the answers."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from meez.core.game import MOST_PLAYERS, AnyGame
from meez.core.language import Language, Text
from meez.core.rules_file.fields import Names
from meez.core.score_pad import Held, ScorePad
from meez.core.to_json import Json
from meez.core.user_input import brief
from meez.games.registry import installed
from meez.tables.errors import InputError
from meez.web.views.results import told_result
from meez.web.views.snapshots import told_rules
from meez.web.workshop.variant import Variant, card_notes

MOST_OF_A_NUMBER = 9999
MOST_OF_A_CARD = 500

Amount = Annotated[int, Field(ge=0, le=MOST_OF_A_NUMBER)]
Pile = dict[str, Annotated[int, Field(ge=0, le=MOST_OF_A_CARD)]]
Answers = dict[str, Amount | Pile]


class PadRequest(Variant):
    held: list[Answers] | None = Field(
        None,
        max_length=MOST_PLAYERS,
        description="For each player, a number or a count of each card, by the holdings' keys.",
    )


def told_pad(name: str, body: PadRequest, language: Language) -> Json:
    maker = installed(name).score_pad.require()
    if body.held is not None and body.players is None:
        body = body.model_copy(update={"players": len(body.held)})
    game = body.game(name)
    pad = maker(game)
    names = {**game.card_names, **{key: note.name for key, note in card_notes(game).items()}}
    told = {**told_rules(game, language), "holdings": _told_holdings(pad, names, language)}
    if body.held is None:
        return told
    table = _read(game, pad, body.held)
    doubts = [(seat, text) for seat, held in enumerate(table) for text in pad.doubts(held)]
    shared = [(None, text) for text in pad.table_doubts(table)]
    return told | {
        "outcome": told_result(game, pad.final_state(table), language),
        "doubts": [
            {"seat": seat, "text": text.tell(language)}
            for seat, text in [*doubts, *shared, *_too_many(pad, table, names)]
        ],
    }


def _told_holdings(pad: ScorePad, names: Names, language: Language) -> list[Json]:
    def told_card(key: str) -> Json:
        most = min(pad.copies.get(key, MOST_OF_A_CARD), MOST_OF_A_CARD)
        return {"key": key, "label": names[key].tell(language), "most": most}

    return [
        {"key": key, "label": label.tell(language)}
        | ({"most": MOST_OF_A_NUMBER} if cards is None else {"cards": [*map(told_card, cards)]})
        for key, label, cards in pad.holdings
    ]


def _read(game: AnyGame, pad: ScorePad, table: Sequence[Answers]) -> list[Held]:
    if len(table) != game.players:
        raise InputError(
            "bad_holding", "Say what each of the {players} players holds.", players=game.players
        )
    return [_held(pad, answers) for answers in table]


def _held(pad: ScorePad, answers: Mapping[str, int | Mapping[str, int]]) -> Held:
    asked = {holding.key: holding.cards for holding in pad.holdings}
    numbers = {key: 0 for key, cards in asked.items() if cards is None}
    piles: dict[str, tuple[str, ...]] = {key: () for key in asked if key not in numbers}
    for key, answer in answers.items():
        if isinstance(answer, int) and key in numbers:
            numbers[key] = answer
        elif isinstance(answer, Mapping) and key in piles and {*answer} <= {*(asked[key] or ())}:
            piles[key] = tuple(sorted(Counter(answer).elements()))
        else:
            raise InputError(
                "bad_holding", "By these rules, no one can hold that as “{key}”.", key=brief(key)
            )
    return Held(numbers, piles)


def _too_many(pad: ScorePad, table: Sequence[Held], names: Names) -> Iterator[tuple[None, Text]]:
    held = Counter(card for own in table for pile in own.piles.values() for card in pile)
    for card, copies in pad.copies.items():
        if held[card] > copies:
            facts = {"card": names[card], "held": held[card], "copies": copies}
            yield None, Text("{card}: the players hold {held}, but the game has {copies}.", **facts)
