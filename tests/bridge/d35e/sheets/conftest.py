import pytest


def pytest_itemcollected(item):
    """One worker takes this folder, so that the bestiary is read once."""
    item.add_marker(pytest.mark.xdist_group("sheets"))
