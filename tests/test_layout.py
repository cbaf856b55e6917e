"""Folders show the layers. import-linter holds their order: see pyproject.toml."""

from pathlib import Path

import pytest

SOURCE = Path(__file__).parent.parent / "src" / "dayjob"


@pytest.mark.parametrize("package", ["factory", "dilbert", "server"])
def test_a_package_has_at_most_ten_loose_modules(package):
    loose = [file.name for file in (SOURCE / package).glob("*.py")]
    loose.remove("__init__.py")
    assert len(loose) <= 10
