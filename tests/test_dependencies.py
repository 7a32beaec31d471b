"""What pyproject.toml declares. `make smoke` tests that the lower bounds work."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "meez"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
# The code that only those with an extra can import.
EXTRA_OF = {
    "adapters/ismcts.py": "openspiel",
    "adapters/openspiel.py": "openspiel",
    "adapters/pettingzoo.py": "pettingzoo",
    "conformance/": "conformance",
    "simulation/cluster.py": "cluster",
}


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.split(".")[0]


def test_every_library_that_the_package_imports_is_declared():
    """Starlette was left to FastAPI, which admitted versions that answered only 500."""
    providers = {**packages_distributions(), "pyspiel": ["open_spiel"]}
    undeclared = set()
    for file in PACKAGE.rglob("*.py"):
        path = file.relative_to(PACKAGE).as_posix()
        extras = [EXTRAS[extra] for start, extra in EXTRA_OF.items() if path.startswith(start)]
        lines = [line for own in (PROJECT["dependencies"], *extras) for line in own]
        declared = {canonicalize_name(Requirement(line).name) for line in lines}
        for module in set(imported_by(file)) - {"meez", *sys.stdlib_module_names}:
            if declared.isdisjoint(map(canonicalize_name, providers.get(module, [module]))):
                undeclared.add((path, module))
    assert undeclared == set()


def test_every_library_that_users_get_has_a_lower_bound_that_the_smoke_test_pins():
    smoked = tomllib.loads((ROOT / ".ci" / "smoke.toml").read_text("utf-8"))["extras"]
    assert set(smoked) == set(EXTRAS) - {"benchmarks", "dev"}
    for line in [*PROJECT["dependencies"], *(own for extra in smoked for own in EXTRAS[extra])]:
        assert ">=" in {bound.operator for bound in Requirement(line).specifier}, line
