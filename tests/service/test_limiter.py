import pytest

from daystart.service import limits
from daystart.service.refusals import TooMany
from tests.support.site import Clock


def test_a_clock_that_is_set_back_makes_nobody_wait_and_lifts_no_limit():
    clock = Clock()
    limiter = limits.Limiter(clock, on=True)
    limiter.spend(limits.POSTS, "Ann")
    clock.now -= 3600
    for _ in range(limits.POSTS.times - 1):
        limiter.spend(limits.POSTS, "Ann")
    with pytest.raises(TooMany, match="in 1 s"):
        limiter.spend(limits.POSTS, "Ann")
    clock.now += 1
    limiter.spend(limits.POSTS, "Ann")
