"""Players take "tutorial" and «آموزش» for Learn to play, so neither names the rules' source.

The catalogues hold every message of the pages and the commands: see `test_translations.py`.
"""

import re

import pytest

from meez.core.language import catalogue

pytestmark = pytest.mark.parametrize("part", ["", "browser"], ids=["python", "browser"])


def test_no_english_message_says_tutorial(part):
    messages = catalogue("fa", part)
    assert messages
    assert [english for english in messages if "tutorial" in english.lower()] == []


def test_the_persian_word_for_tutorial_means_only_learn_to_play(part):
    using_it = [english for english, persian in catalogue("fa", part).items() if "آموزش" in persian]
    assert using_it
    about_learning = re.compile(r"^Learn |\b[Ll]esson\b|guided game")
    assert [english for english in using_it if not about_learning.search(english)] == []
