"""What must hold of every game, as pytest tests. It needs the `conformance` extra.

class TestPig(Conformance):
    game = "pig"
"""

import pytest

_MODULES = ("at_a_table", "base", "engine", "parts")
# Before they are imported, so that a failed assertion shows its values.
pytest.register_assert_rewrite(*(f"{__name__}.{name}" for name in _MODULES))

from meez.conformance.at_a_table import TableChecks  # noqa: E402
from meez.conformance.engine import EngineChecks  # noqa: E402
from meez.conformance.parts import PartChecks  # noqa: E402

__all__ = ["Conformance"]


class Conformance(EngineChecks, TableChecks, PartChecks):
    """Subclass it under a name that starts with `Test`, and name the installed game."""
