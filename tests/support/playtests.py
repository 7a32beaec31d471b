"""The workshop's tests with bots, as a program asks for them."""

import json
from contextlib import contextmanager

import meez


def rules_of(name, preset, **tables):
    """A preset's complete rules, with these options and cards changed or added."""
    rules = json.loads(json.dumps(meez.new_game(name, 2, preset).document))
    for table, entries in tables.items():
        for key, value in entries.items():
            old = rules[table].get(key)
            rules[table][key] = old | value if isinstance(old, dict) else value
    return rules


@contextmanager
def playtest(http, game="sheriff", headers=None, **variant):
    """Gives the lines as they come. Leaving hangs up."""
    route = f"api/games/{game}/playtest"
    with http.stream("POST", route, json=variant, headers=headers) as reply:
        assert reply.status_code == 200, reply.read()
        assert "content-encoding" not in reply.headers
        yield map(json.loads, reply.iter_lines())


def first_figures(lines):
    return next(line for line in lines if line["games"])
