from contextlib import ExitStack

import pytest

from tests.support.site import Clock
from tests.support.venues import Patient, stand_in


@pytest.fixture
def meet():
    """`place, us = meet("phpbb")`: a stand-in, and a connector that has read it to the end."""
    with ExitStack() as stack:

        def start(kind, poll=True, **options):
            place = stack.enter_context(stand_in(kind, Clock(), **options))
            # A test that is about merging asks for it.
            place.merges, place.least = False, 1
            us = Patient(place)
            if poll:
                us.poll()
            return place, us

        yield start
