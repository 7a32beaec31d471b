"""The report: one HTML page that holds its own plots, styles and font."""

from base64 import b64encode
from functools import partial
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from meez.core.language import Language, Text, tell
from meez.simulation.conclusions import Conclusions
from meez.simulation.figures import FEW_RULE_SETS, figure_text, interval_text, margin_note
from meez.simulation.files import writing
from meez.simulation.report.heat_maps import colour_note, heat_map
from meez.simulation.report.plots import colours, has_colour_for_each, plot
from meez.simulation.report.rules_played import rules_played
from meez.simulation.summaries import bots_named, chapters, heading


def write_report(path: Path, conclusions: Conclusions, language: Language) -> None:
    pages = Environment(
        loader=PackageLoader(__name__, ""), autoescape=True, undefined=StrictUndefined
    )
    compared = conclusions.compared
    font = files("meez").joinpath("web/static/fonts/vazirmatn.woff2").read_bytes()
    page = pages.get_template("report.html").render(
        lang=language,
        font=b64encode(font).decode(),
        game=next(iter(compared.values())).game,
        bots=Text("Bots: {bots}. They rotate through the seats.", bots=bots_named(compared)),
        heading=heading(compared),
        conclusions=conclusions,
        few=len(compared) <= FEW_RULE_SETS,
        chapters=chapters(compared),
        rules=rules_played(compared, language),
        colours=colours,
        has_colour_for_each=has_colour_for_each,
        plot=lambda summary: Markup(plot(summary, language)),
        heat_map=partial(heat_map, language=language),
        colour_note=colour_note,
        margin_note=margin_note(),
        figure_text=partial(figure_text, language=language),
        interval_text=partial(interval_text, language=language),
        tell=partial(tell, language=language),
        _=lambda template: Text(template).tell(language),
    )
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page, encoding="utf-8")
