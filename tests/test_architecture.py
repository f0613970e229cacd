"""Imports point one way, and the core knows nothing of the world."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "game"
MAY_IMPORT = {
    "text": set(),
    "core": {"text"},
    "formats": {"text", "core"},
    "host": {"text", "core"},
    "profile": {"text", "core", "formats", "host"},
    "modes": {"text", "core", "formats", "profile"},
    "ui": {"modes", "text", "core", "formats", "host", "profile"},
    "cli": {"modes", "text", "core", "formats", "host", "profile", "ui"},
}
WORLDLY = {"pygame", "os", "sys", "io", "pathlib", "time", "random", "secrets", "subprocess"}


def imports(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    used = {name.split(".")[1] for name in imports(layer) if name.startswith("game.")}
    assert used & set(MAY_IMPORT) <= MAY_IMPORT[layer] | {layer}


def test_the_core_has_no_pygame_files_clocks_or_global_randomness():
    assert not {name.split(".")[0] for name in imports("core")} & WORLDLY


@pytest.mark.parametrize("layer", sorted(set(MAY_IMPORT) - {"host"}))
def test_only_the_host_asks_which_platform_this_is(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        assert not any(word in source for word in ("sys.platform", "os.name", "IN_BROWSER")), path
