"""Who may import whom, outside the package."""

import ast
from pathlib import Path

ROOT = Path(__file__).parent.parent


def imports(folder):
    """Each file in a folder, with the parts of each dotted name that it imports."""
    files = list((ROOT / folder).rglob("*.py"))
    assert files
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (
                    (file, f"{node.module}.{alias.name}".split(".")) for alias in node.names
                )


def test_benchmarks_import_no_tests():
    assert [file for file, name in imports("benchmarks") if name[0] == "tests"] == []


def test_no_test_imports_a_test_or_a_conftest():
    def is_test(part):
        return part.startswith("test_") or part == "conftest"

    ours = [(file, name) for file, name in imports("tests") if name[0] == "tests"]
    assert [file for file, name in ours if any(map(is_test, name))] == []
