"""Builds Meez, installs it in a new environment, and runs the tests of `smoke.toml` on it.

    python .ci/smoke.py lowest|newest [PYTEST'S ARGUMENTS]

lowest   the oldest Python that pyproject.toml admits, and each dependency at its lower bound
newest   the newest Python to be had, and the newest dependencies
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
TESTS = tomllib.loads((ROOT / ".ci" / "smoke.toml").read_text("utf-8"))
EXTRAS = {name: PYPROJECT["project"]["optional-dependencies"][name] for name in TESTS["extras"]}
TEST_TOOLS = ("hypothesis", "jsonpatch", "psutil", "pytest", "pytest-xdist")
UV = (sys.executable, "-m", "uv", "--quiet", "--no-python-downloads")

# With PYTHONPATH the tests might find the sources. They start many processes, which should not
# each compile every library again.
_LEFT_OUT = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in _LEFT_OUT}


def run(*command: str | Path, check: bool = True) -> bool:
    status = subprocess.run(command, cwd=ROOT, env=ENVIRONMENT, check=False).returncode
    if status and check:
        sys.exit(f"The smoke test could not run: {' '.join(map(str, command))}")
    return not status


def pythons_on_path() -> dict[tuple[int, ...], Path]:
    """By version, such as (3, 11). One that does not start, like an idle shim, is left out."""
    named = [file for folder in os.get_exec_path() for file in Path(folder).glob("python3*")]
    named = [file for file in named if re.fullmatch(r"python3(\.\d+)?", file.name)]
    found = {}
    for python in filter(shutil.which, reversed(named)):
        said = subprocess.run([python, "--version"], capture_output=True, text=True, check=False)
        if version := re.match(r"Python (\d+)\.(\d+)", said.stdout):
            found[tuple(map(int, version.groups()))] = python
    return found


def from_conda_forge(package: str, folder: Path) -> Path:
    channel = ("--override-channels", "--channel", "conda-forge")
    run(
        "micromamba", "create", "--quiet", "--yes", "--prefix", folder / "python", *channel, package
    )
    return folder / "python" / "bin" / "python"


def oldest_python(folder: Path) -> tuple[Path, str]:
    oldest = PYPROJECT["project"]["requires-python"].removeprefix(">=")
    if python := pythons_on_path().get(tuple(map(int, oldest.split(".")))):
        return python, "from PATH"
    if not shutil.which("micromamba"):
        sys.exit(f"The lowest versions need Python {oldest} on PATH, or micromamba.")
    return from_conda_forge(f"python={oldest}", folder), "from conda-forge"


def newest_python(folder: Path) -> tuple[Path, str]:
    if shutil.which("micromamba"):
        return from_conda_forge("python", folder), "the newest on conda-forge"
    return max(pythons_on_path().items())[1], "the newest on PATH, since there is no micromamba"


def lower_bounds() -> list[str]:
    """Exact pins. A resolver's "lowest" would quietly pass over a bound that cannot be met."""
    declared = [*PYPROJECT["build-system"]["requires"], *PYPROJECT["project"]["dependencies"]]
    declared += [line for lines in EXTRAS.values() for line in lines]
    return [
        f"{requirement.name}=={bound.version}"
        for requirement in map(Requirement, declared)
        for bound in requirement.specifier
        if bound.operator == ">="
    ]


def smoke(lowest: bool, folder: Path, arguments: list[str]) -> bool:
    base, origin = oldest_python(folder) if lowest else newest_python(folder)
    python, pins = folder / "venv" / "bin" / "python", folder / "pins.txt"
    pins.write_text("\n".join(lower_bounds() if lowest else ["# none"]), "utf-8")
    run(*UV, "venv", "--python", base, folder / "venv")
    run(*UV, "build", "--python", python, "--build-constraints", pins, "--out-dir", folder)
    (wheel,) = folder.glob("*.whl")

    install = (*UV, "pip", "install", "--python", python, "--constraints", pins)
    extras = list(EXTRAS)
    if not lowest:  # a new Python's wheels come late, and OpenSpiel takes too long to compile
        trial = (*install, "--dry-run", "--only-binary", ":all:")
        extras = [name for name in extras if run(*trial, *EXTRAS[name], check=False)]
    run(*install, f"{wheel}[{','.join(extras)}]", *TEST_TOOLS)

    tests = [*TESTS["always"], *(test for name in extras for test in TESTS["extras"][name])]
    passed = run(python, "-m", "pytest", "-q", *tests, *arguments, check=False)

    version = subprocess.check_output([python, "--version"], text=True).strip()
    versions = "lowest" if lowest else "newest"
    print(
        f"{'Passed' if passed else 'FAILED'}: the {versions} dependencies on {version}, {origin}."
    )
    if left_out := [name for name in EXTRAS if name not in extras]:
        print(f"Not tested, for want of wheels for this Python: {', '.join(left_out)}.")
    return passed


if __name__ == "__main__":
    if sys.argv[1:2] not in (["lowest"], ["newest"]):
        sys.exit(__doc__)
    with TemporaryDirectory(prefix="meez-smoke-") as temporary:
        sys.exit(not smoke(sys.argv[1] == "lowest", Path(temporary), sys.argv[2:]))
