"""Results as titled tables of figures. The terminal and the report both show these."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from meez.core.language import Name, Text, plural
from meez.simulation.figures import Figure, Series, Summary
from meez.simulation.observations import counted_cards, statistics_of
from meez.simulation.results import Results, wilson

Compared = Mapping[str, Results]  # by the rule set's label
_MOST_BINS = 20


def heading(compared: Compared) -> Text:
    first = next(iter(compared.values()))
    counts = sorted({results.game.players for results in compared.values()})
    facts = {
        "game": first.game.title,
        "players": counts,
        "games": plural("{count} game", "{count} games", first.games),
        "seed": first.seed,
    }
    if len(compared) == 1:
        facts["rules"] = next(iter(compared))
        return Text("{game}, {players} players, {rules} rules: {games} with seed {seed}.", **facts)
    return Text(
        "{game}, {players} players: {games} under each rule set, with seed {seed}.", **facts
    )


def bots_named(compared: Compared) -> tuple[str, ...]:
    """The longest line-up. Where the numbers of players differ, the others are its beginnings."""
    return max((results.bots for results in compared.values()), key=len)


def wins(compared: Compared) -> Iterator[Summary]:
    note = Text("Shared wins are split. The ranges are 95% intervals.")
    bots = bots_named(compared)
    if len(bots) > 1:
        topic = Summary(Text("Wins by bot"), note, bots, (), shares=True)
        yield _by_rules(topic, compared, lambda results: results.win_share, even=True)
    most = max(results.game.players for results in compared.values())
    places = [Text("Place {place}", place=place + 1) for place in range(most)]
    topic = Summary(Text("Wins by place in the turn order"), note, places, (), shares=True)
    yield _by_rules(topic, compared, lambda results: results.win_share_by_place, even=True)


def mean_score(compared: Compared) -> Summary:
    note = Text("Of each bot, over all seats.")
    topic = Summary(Text("Mean score"), note, bots_named(compared), ())
    return _by_rules(topic, compared, lambda results: results.mean_score)


def scores(compared: Compared) -> Iterator[Summary]:
    yield mean_score(compared)
    parts = list(next(iter(compared.values())).game.score_labels.values())
    note = Text("The mean for one player in one game.")
    topic = Summary(Text("Parts of the score"), note, parts, ())
    yield from _by_bot(topic, compared, lambda results, bot: results.score_parts(bot).values())
    yield _spread(
        Text("Final scores"),
        Text("The share of all players who ended on each score."),
        {label: results.scores for label, results in compared.items()},
    )


def mean_length(compared: Compared) -> Summary:
    items = [Text("Rounds")] * _has_rounds(compared) + [Text("Decisions of each player")]
    topic = Summary(Text("Game length"), Text("The mean for one game."), items, ())
    return _by_rules(topic, compared, lambda results: _mean_length(results)[-len(items) :])


def lengths(compared: Compared) -> Iterator[Summary]:
    game = next(iter(compared.values())).game
    yield mean_length(compared)
    if _has_rounds(compared):
        yield _spread(
            Text("Rounds played"),
            Text("The share of games that lasted each number of rounds."),
            {label: results.rounds for label, results in compared.items()},
        )
    note = Text("The share of games that ended in each way.")
    topic = Summary(Text("Endings"), note, list(game.ending_labels.values()), (), shares=True)
    yield _by_rules(
        topic, compared, lambda own: [wilson(count, own.games) for count in own.endings.values()]
    )


def play(compared: Compared) -> Iterator[Summary]:
    """The game's own measures."""
    for group in statistics_of(next(iter(compared.values())).game).measures:

        def figures(
            results: Results, bot: str, keys: Iterable[str] = group.measures
        ) -> list[Figure]:
            return list(map(results.measures(bot).get, keys))

        labels = [measure.label for measure in group.measures.values()]
        topic = Summary(group.title, group.note, labels, (), group.shares)
        yield from _by_bot(topic, compared, figures)


def cards(compared: Compared) -> Iterator[Summary]:
    game = next(iter(compared.values())).game
    statistics = statistics_of(game)
    if not (statistics.taking and counted_cards(game)):
        return
    names: dict[str, Name | Text] = {}
    for results in compared.values():
        names.update(statistics.card_labels(results.game))

    def summary(title: Text, note: Text, field: str, shares: bool = False) -> Summary:
        def figures(results: Results) -> list[Figure]:
            own = results.cards
            return [getattr(own[card], field) if card in own else None for card in names]

        topic = Summary(title, note, list(names.values()), (), shares)
        return _by_rules(topic, compared, figures, even=field == "takers_win_share")

    yield summary(Text("Copies taken in a game"), statistics.taking, "per_game")
    note = Text("The share of players who took the card at least once in a game.")
    yield summary(Text("Players who take each card"), note, "takers", shares=True)
    note = Text("A high share may also mean that players who are ahead can afford the card.")
    yield summary(Text("How often its takers win"), note, "takers_win_share", shares=True)
    note = Text("The mean final score of the players who took the card.")
    yield summary(Text("What its takers score"), note, "takers_mean_score")


def headlines(compared: Compared) -> list[Summary]:
    """What a terminal shows unless it is asked for everything."""
    summaries = [*wins(compared), mean_score(compared)]
    return [*summaries, mean_length(compared)] if len(compared) > 1 else summaries


def chapters(compared: Compared) -> list[tuple[Text, list[Summary]]]:
    """All that is known of a run with statistics."""
    found = [
        (Text("Wins"), list(wins(compared))),
        (Text("How they score"), list(scores(compared))),
        (Text("Length and endings"), list(lengths(compared))),
        (Text("How they play"), list(play(compared))),
        (Text("Card by card"), list(cards(compared))),
    ]
    return [(title, summaries) for title, summaries in found if summaries]


def _has_rounds(compared: Compared) -> bool:
    return all(results.rounds for results in compared.values())


def _by_rules(
    topic: Summary,
    compared: Compared,
    figures: Callable[[Results], Iterable[Figure]],
    even: bool = False,
) -> Summary:
    """The topic with a series for each rule set. One for fewer players lacks the last figures."""
    series = []
    for label, results in compared.items():
        own = list(figures(results))
        own += [None] * (len(topic.items) - len(own))
        share = 1 / results.game.players if even else None
        series.append(Series(label if len(compared) > 1 else "", own, share))
    return topic._replace(series=series, by_rules=len(compared) > 1)


def _by_bot(
    topic: Summary, compared: Compared, figures: Callable[[Results, str], Iterable[Figure]]
) -> Iterator[Summary]:
    """The topic with a series for each bot; in a comparison, the whole topic for each bot."""
    bots = list(dict.fromkeys(bots_named(compared)))
    if len(compared) == 1:
        (results,) = compared.values()
        series = [Series(bot * (len(bots) > 1), list(figures(results, bot))) for bot in bots]
        yield topic._replace(series=series)
        return
    for bot in bots:
        title = Text("{title} ({bot})", title=topic.title, bot=bot)
        own = topic._replace(title=title) if len(bots) > 1 else topic

        def of_bot(results: Results, bot: str = bot) -> Iterable[Figure]:
            return figures(results, bot)

        yield _by_rules(own, compared, of_bot)


def _mean_length(results: Results) -> list[Figure]:
    rounds = sum(length * games for length, games in results.rounds.items())
    return [rounds / results.games, results.decisions / results.games / results.game.players]


def _spread(title: Text, note: Text, counts: Mapping[str, Mapping[int, int]]) -> Summary:
    """A histogram, with bins of a round width."""
    values = [value for own in counts.values() for value in own]
    least, most = min(values), max(values)
    widths = (step * 10**power for power in range(20) for step in (1, 2, 5))
    width = next(width for width in widths if most // width - least // width < _MOST_BINS)
    bins = [range(low, low + width) for low in range(least // width * width, most + 1, width)]
    series = [
        Series(
            label if len(counts) > 1 else "",
            [sum(n for value, n in own.items() if value in at) / sum(own.values()) for at in bins],
        )
        for label, own in counts.items()
    ]
    items = [
        at[0] if width == 1 else Text("{low} to {high}", low=at[0], high=at[-1]) for at in bins
    ]
    edges = [*(at.start for at in bins), bins[-1].stop]
    return Summary(title, note, items, series, True, edges, by_rules=len(counts) > 1)
