import ast
import subprocess
import sys
from pathlib import Path

import pytest

import generator

PACKAGE = Path(generator.__file__).parent
EXAMPLES = Path(__file__).parent / "examples"
MAY_IMPORT = {
    "engine": set(),
    "sources": set(),
    "render": set(),
    "tables": {"engine", "sources"},
    "document": {"sources", "tables"},
    "units": {"document", "engine", "sources"},
    "games": {"engine", "sources", "units"},
    "kinds": {"document", "engine", "games", "render", "sources", "tables", "units"},
    "builder": {"document", "engine", "games", "kinds", "render", "sources", "tables", "units"},
    "preview": {"builder", "render"},
    "cli": {"builder", "kinds", "preview", "tables"},
    "api": {"builder"},
}
MODULES = sorted(path for path in PACKAGE.rglob("*.py") if not path.match("generator/__*__.py"))


def room_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_follow_the_flow_of_data():
    for path in MODULES:
        room = room_of(path)
        used = {name.split(".")[1] for name in imports_of(path) if name.startswith("generator.")}
        assert used & set(MAY_IMPORT) <= MAY_IMPORT.get(room, set()) | {room}, path


def test_rules_touch_no_file_clock_or_global_randomness():
    barred = {"os", "pathlib", "io", "random", "secrets", "time", "yaml", "jinja2"}
    for path in (PACKAGE / "engine").rglob("*.py"):
        assert not {name.split(".")[0] for name in imports_of(path)} & barred, path


def test_only_the_command_talks_to_the_terminal():
    for path in MODULES:
        if room_of(path) != "cli":
            assert not any(name.startswith("click") for name in imports_of(path)), path


def test_the_public_api_is_small():
    assert sorted(generator.__all__) == ["SourceError", "build", "check", "load", "roll"]


@pytest.mark.parametrize("arguments", [["check", EXAMPLES], ["roll", "injuries"], ["list"]])
def test_light_commands_do_not_import_weasyprint(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "generator", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "yaml" in imported
    assert "weasyprint" not in imported
