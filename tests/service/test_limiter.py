import pytest

from daystart.service import limits
from daystart.service.refusals import TooMany
from tests.support.site import Clock, limits_on


def test_a_clock_that_is_set_back_makes_nobody_wait_and_the_limit_still_holds():
    clock = Clock()
    limiter = limits.Limiter(clock, on=True)
    with limits_on(clock):
        limiter.spend(limits.POSTS, "Ann")
        clock.now -= 3600
        for _ in range(2 * limits.POSTS.times):
            limiter.spend(limits.POSTS, "Ann")
        with pytest.raises(TooMany, match="in 60 s"):
            limiter.spend(limits.POSTS, "Ann")
        clock.now += 60
        limiter.spend(limits.POSTS, "Ann")
