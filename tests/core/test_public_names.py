"""What other programs import keeps its path and signature. More may be added."""

import inspect
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

PINNED = (Path(__file__).parent / "public_names.txt").read_text(encoding="utf-8").splitlines()


def parameters(function):
    """Names, kinds and defaults. Annotations are left to mypy."""
    bare = [
        each.replace(annotation=each.empty)
        for each in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(bare))


@pytest.mark.parametrize("module", sorted({line.split()[0] for line in PINNED}))
def test_a_public_module_offers_what_it_did(module):
    for line in PINNED:
        owner, name, *signature = line.split(maxsplit=2)
        if owner == module:
            offered = reduce(getattr, name.split("."), import_module(module))
            if signature:
                assert parameters(offered) == signature[0], name
