"""What was released stays. tests/frozen/surface.txt only ever grows."""

import pkgutil
from importlib import import_module
from types import ModuleType

import pytest

import dayjob
from scripts.public_surface import frozen, library, routes, surface


@pytest.fixture(scope="module")
def present():
    return surface()


def test_nothing_public_is_lost(present):
    assert sorted(frozen() - present) == []


def test_nothing_becomes_public_by_accident(present):
    assert sorted(present - frozen()) == [], "if meant, run: python -m scripts.public_surface"


def promises_of(source):
    module = ModuleType("sample")
    exec(f"{source}: ...\n__all__ = ['play']", vars(module))
    return set(library(module))


@pytest.mark.parametrize(
    ("later", "is_a_break"),
    [
        ("def play(action, seat=None, check=True, *, quiet=False)", False),
        ("def play(action)", True),
        ("def play(move, seat=None)", True),
        ("def play(action, seat=0)", True),
        ("def play(action, *, seat=None)", True),
        ("def play(action, check=True, seat=None)", True),
        ("def play(action, seat=None, *, why)", True),
    ],
)
def test_a_changed_signature_is_a_loss_only_if_it_breaks_a_caller(later, is_a_break):
    assert bool(promises_of("def play(action, seat=None)") - promises_of(later)) == is_a_break


def test_a_field_that_goes_or_narrows_is_a_loss():
    def promises(**fields):
        return set(routes({"paths": {}, "components": {"schemas": {"T": {"properties": fields}}}}))

    before = promises(mode={"enum": ["speed", "turns"]})
    assert before < promises(mode={"enum": ["speed", "turns", "teams"]}, more={"type": "string"})
    assert before - promises(mode={"enum": ["speed"]}) == {("JSON T", "mode 'turns'")}
    assert before - promises() == before


def test_every_other_package_is_marked_private():
    names = {each.name for each in pkgutil.iter_modules(dayjob.__path__)} - {"envs"}
    packages = [import_module(f"dayjob.{name}") for name in names if not name.startswith("_")]
    assert len(packages) >= 5
    assert {(each.__doc__.split()[0], len(each.__all__)) for each in packages} == {("Private.", 0)}
