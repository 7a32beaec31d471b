"""The report: one HTML page that holds its own plots, styles and font."""

from base64 import b64encode
from collections.abc import Iterator
from functools import partial
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from meez.core.language import Language, Text, tell
from meez.core.to_json import Json
from meez.simulation.files import writing
from meez.simulation.report.plots import colours, plot
from meez.simulation.summaries import Compared, chapters, figure_text, heading, interval_text


def write_report(path: Path, compared: Compared, language: Language) -> None:
    pages = Environment(
        loader=PackageLoader(__name__, ""), autoescape=True, undefined=StrictUndefined
    )
    first = next(iter(compared.values()))
    font = files("meez").joinpath("web/static/fonts/vazirmatn.woff2").read_bytes()
    page = pages.get_template("report.html").render(
        lang=language,
        font=b64encode(font).decode(),
        game=first.game,
        bots=Text("Bots: {bots}. They rotate through the seats.", bots=list(first.bots)),
        heading=heading(compared),
        chapters=chapters(compared),
        labels=list(compared),
        figures=list(_figures(compared)),
        colours=colours,
        plot=lambda summary: Markup(plot(summary, language)),
        figure_text=partial(figure_text, language=language),
        interval_text=partial(interval_text, language=language),
        tell=partial(tell, language=language),
        _=lambda template: Text(template).tell(language),
    )
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page, encoding="utf-8")


def _figures(compared: Compared) -> Iterator[tuple[object, list[object], bool]]:
    """Every option, and each card's figure that differs: its label, its values, whether they do."""
    options = next(iter(compared.values())).game.rules_format.options
    rule_sets = [dict(_flattened(results.game.as_played)) for results in compared.values()]
    for place in dict.fromkeys(place for rules in rule_sets for place in rules):
        values = [rules.get(place, "–") for rules in rule_sets]
        differs = any(value != values[0] for value in values)
        if place[0] == "options":
            option = options[place[1]]
            told = [value if value == "–" else option.told(value, {}) for value in values]
            yield option.label or place[1], told, differs
        elif differs:
            yield ".".join(place), values, True


def _flattened(
    table: Json, place: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, (*place, key))
        else:
            yield (*place, key), value
