"""Results as titled tables of figures. The terminal and the report both show these."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from meez.core.language import Language, Name, Text, digits, plural
from meez.simulation.observations import counted_cards, statistics_of
from meez.simulation.results import Results, Share, wilson

Compared = Mapping[str, Results]  # by the rule set's label
Figure = Share | float | None
_MOST_BINS = 20


class Series(NamedTuple):
    """A column of a table, and one colour of bars."""

    label: str
    figures: Sequence[Figure]


class Summary(NamedTuple):
    title: Text
    note: Text
    rows: Sequence[object]  # labels, as `language.tell` takes them
    series: Sequence[Series]
    shares: bool = False
    even: float | None = None  # the share that chance alone would give
    edges: Sequence[int] = ()  # if the rows are a histogram's bins


def heading(compared: Compared) -> Text:
    first = next(iter(compared.values()))
    facts = {
        "game": first.game.title,
        "players": first.game.players,
        "games": plural("{count} game", "{count} games", first.games),
        "seed": first.seed,
    }
    if len(compared) == 1:
        facts["rules"] = next(iter(compared))
        return Text("{game}, {players} players, {rules} rules: {games} with seed {seed}.", **facts)
    return Text(
        "{game}, {players} players: {games} under each rule set, with seed {seed}.", **facts
    )


def figure_text(figure: Figure, shares: bool, language: Language) -> str:
    if figure is None:
        return "–"
    value = figure.value if isinstance(figure, Share) else figure
    return digits(f"{value:.1%}" if shares else f"{value:z.2f}", language)


def interval_text(figure: Figure, language: Language) -> str:
    if not isinstance(figure, Share):
        return ""
    low, high = (figure_text(end, True, language) for end in figure[1:])
    return Text("{low} to {high}", low=Name(low, low), high=Name(high, high)).tell(language)


def wins(compared: Compared) -> Iterator[Summary]:
    first = next(iter(compared.values()))
    players = first.game.players
    note = Text("Shared wins are split. The ranges are 95% intervals.")
    if len(first.bots) > 1:
        series = _by_rules(compared, lambda results: results.win_share)
        yield Summary(Text("Wins by bot"), note, first.bots, series, True, 1 / players)
    places = [Text("Place {place}", place=place + 1) for place in range(players)]
    series = _by_rules(compared, lambda results: results.win_share_by_place)
    yield Summary(Text("Wins by place in the turn order"), note, places, series, True, 1 / players)


def mean_score(compared: Compared) -> Summary:
    series = _by_rules(compared, lambda results: results.mean_score)
    bots = next(iter(compared.values())).bots
    return Summary(Text("Mean score"), Text("Of each bot, over all seats."), bots, series)


def scores(compared: Compared) -> Iterator[Summary]:
    yield mean_score(compared)
    yield Summary(
        Text("Parts of the score"),
        Text("The mean for one player in one game."),
        list(next(iter(compared.values())).game.score_labels.values()),
        _by_bot(compared, lambda results, bot: results.score_parts(bot).values()),
    )
    yield _spread(
        Text("Final scores"),
        Text("The share of all players who ended on each score."),
        {label: results.scores for label, results in compared.items()},
    )


def mean_length(compared: Compared) -> Summary:
    rows = [Text("Rounds")] * _has_rounds(compared) + [Text("Decisions of each player")]
    series = _by_rules(compared, lambda results: _mean_length(results)[-len(rows) :])
    return Summary(Text("Game length"), Text("The mean for one game."), rows, series)


def lengths(compared: Compared) -> Iterator[Summary]:
    game = next(iter(compared.values())).game
    yield mean_length(compared)
    if _has_rounds(compared):
        yield _spread(
            Text("Rounds played"),
            Text("The share of games that lasted each number of rounds."),
            {label: results.rounds for label, results in compared.items()},
        )
    yield Summary(
        Text("Endings"),
        Text("The share of games that ended in each way."),
        list(game.ending_labels.values()),
        _by_rules(compared, lambda own: [wilson(n, own.games) for n in own.endings.values()]),
        shares=True,
    )


def play(compared: Compared) -> Iterator[Summary]:
    """The game's own measures."""
    for group in statistics_of(next(iter(compared.values())).game).measures:

        def figures(
            results: Results, bot: str, keys: Iterable[str] = group.measures
        ) -> list[Figure]:
            return list(map(results.measures(bot).get, keys))

        labels = [measure.label for measure in group.measures.values()]
        yield Summary(group.title, group.note, labels, _by_bot(compared, figures), group.shares)


def cards(compared: Compared) -> Iterator[Summary]:
    game = next(iter(compared.values())).game
    statistics = statistics_of(game)
    if not (statistics.taking and counted_cards(game)):
        return
    names: dict[str, Name | Text] = {}
    for results in compared.values():
        names.update(statistics.card_labels(results.game))
    rows = list(names.values())

    def column(field: str) -> list[Series]:
        def figures(results: Results) -> list[Figure]:
            own = results.cards
            return [getattr(own[card], field) if card in own else None for card in names]

        return _by_rules(compared, figures)

    yield Summary(Text("Copies taken in a game"), statistics.taking, rows, column("per_game"))
    note = Text("The share of players who took the card at least once in a game.")
    yield Summary(Text("Players who take each card"), note, rows, column("takers"), shares=True)
    note = Text("A high share may also mean that players who are ahead can afford the card.")
    series = column("takers_win_share")
    yield Summary(Text("How often its takers win"), note, rows, series, True, 1 / game.players)
    note = Text("The mean final score of the players who took the card.")
    yield Summary(Text("What its takers score"), note, rows, column("takers_mean_score"))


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


def _by_rules(compared: Compared, figures: Callable[[Results], Iterable[Figure]]) -> list[Series]:
    return [
        Series(label if len(compared) > 1 else "", list(figures(results)))
        for label, results in compared.items()
    ]


def _by_bot(
    compared: Compared, figures: Callable[[Results, str], Iterable[Figure]]
) -> list[Series]:
    series = []
    for label, results in compared.items():
        bots = dict.fromkeys(results.bots)
        for bot in bots:
            words = [label] * (len(compared) > 1) + [bot] * (len(bots) > 1)
            series.append(Series(", ".join(words), list(figures(results, bot))))
    return series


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
    rows = [at[0] if width == 1 else Text("{low} to {high}", low=at[0], high=at[-1]) for at in bins]
    return Summary(
        title, note, rows, series, shares=True, edges=[*(at.start for at in bins), bins[-1].stop]
    )
