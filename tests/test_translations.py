"""Every English message has its Persian, well spelled, and the catalogues hold nothing else."""

import ast
import gc
import json
import re
from collections import defaultdict
from pathlib import Path

import pytest

import meez
from meez.core.language import LOCALE_FOLDER, read_catalogues
from meez.games.registry import BUILT_IN
from tests.support.persian import FAULTS, faults_in

SOURCE = Path(meez.__file__).parent
STRING = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
PLACEHOLDER = re.compile(r"\{\w+\}|%\(\w+\)[sd]")


def python_messages():
    gc.collect()  # in Python 3.11, a finalizer that runs inside `ast.parse` can break it
    trees = {path: ast.parse(path.read_text("utf-8")) for path in SOURCE.rglob("*.py")}
    nodes = [(path, node) for path, tree in trees.items() for node in ast.walk(tree)]
    template_places = {"Text": [0], "plural": [0, 1]}
    for _, node in nodes:
        if isinstance(node, ast.ClassDef) and node.name.endswith("Error"):
            template_places[node.name] = [1]
    for path, node in nodes:
        if isinstance(node, ast.Call):
            called = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            for place in template_places.get(called, []):
                for argument in node.args[place : place + 1]:
                    assert not isinstance(argument, ast.JoinedStr), f"an f-string in {path}"
                    if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
                        yield argument.value, path
    for path in SOURCE.rglob("*.html"):
        for literal in re.findall(rf"\b_\(\s*{STRING}", path.read_text("utf-8")):
            yield ast.literal_eval(literal), path


def browser_messages():
    call = re.compile(rf"(?<![\w.])(?:t\(\s*{STRING}|tn\(\s*{STRING},\s*{STRING})")
    for path in (SOURCE / "web" / "static").rglob("*.js"):
        if "vendor" not in path.parts:
            for literals in call.findall(path.read_text("utf-8")):
                yield from ((ast.literal_eval(text), path) for text in literals if text)


@pytest.fixture(scope="module", params=["python", "browser"])
def side(request):
    """The messages in the code, and each one's translations by catalogue."""
    in_browser = request.param == "browser"
    messages = dict(browser_messages() if in_browser else python_messages())
    translations = defaultdict(dict)
    for path in (LOCALE_FOLDER / "fa" / ("browser" if in_browser else "")).glob("*.po"):
        for english, persian in read_catalogues([path]).items():
            translations[english][path.name] = persian
    assert len(messages) > 100
    return messages, dict(translations)


def report(problems):
    return "\n" + "\n".join(problems)


def test_every_message_has_a_translation(side):
    messages, translations = side
    missing = [
        f"{path.relative_to(SOURCE)}: {json.dumps(english, ensure_ascii=False)}"
        for english, path in messages.items()
        if english not in translations and re.search("[A-Za-z]", PLACEHOLDER.sub("", english))
    ]
    assert not missing, report(missing)


def test_every_translation_is_used(side):
    messages, translations = side
    unused = [f"{[*found]}: {key}" for key, found in translations.items() if key not in messages]
    assert not unused, report(unused)


def test_one_message_has_one_translation(side):
    _, translations = side
    torn = [f"{key}: {found}" for key, found in translations.items() if len({*found.values()}) > 1]
    assert not torn, report(torn)


def test_a_translation_keeps_the_placeholders(side):
    _, translations = side
    changed = [
        f"{catalogue}: {english}"
        for english, found in translations.items()
        for catalogue, persian in found.items()
        # An English singular may spell out its number.
        if {*PLACEHOLDER.findall(english), "{count}"} != {*PLACEHOLDER.findall(persian), "{count}"}
    ]
    assert not changed, report(changed)


def test_the_persian_keeps_to_one_spelling_and_one_word_for_each_thing(side):
    _, translations = side
    faulty = [
        f"{catalogue}: {fault}: {english}"
        for english, found in translations.items()
        for catalogue, persian in found.items()
        for fault in faults_in(persian)
    ]
    assert not faulty, report(faulty)


@pytest.mark.parametrize("name", FAULTS)
def test_each_check_of_the_persian_tells_wrong_from_right(name):
    assert any(found.startswith(name) for found in faults_in(FAULTS[name].wrong))
    assert faults_in(FAULTS[name].right) == []


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_shipped_card_has_a_persian_name(name):
    game = meez.new_game(name)
    untranslated = {key for key, card in game.card_names.items() if card.fa.isascii()}
    # A bonus card is known by what it asks for, not by a name.
    assert untranslated == set(game.document.get("bonuses", ()))
    named = [card.fa for key, card in game.card_names.items() if key not in untranslated]
    assert [fault for persian in named for fault in faults_in(persian)] == []
