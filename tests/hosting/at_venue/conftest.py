from contextlib import ExitStack

import pytest

from tests.support.venue_games import on_day_one
from tests.support.venues import stand_in


@pytest.fixture
def open_place(world):
    with ExitStack() as stack:
        yield lambda kind, **options: stack.enter_context(stand_in(kind, world.clock, **options))


@pytest.fixture
def place(open_place):
    return open_place("discourse")


@pytest.fixture
def game(world, place):
    return on_day_one(world, place)
