import re
from itertools import permutations

from daystart.web import pages


def test_no_two_page_modules_answer_the_same_request():
    """They are served in the order of their names, which must not matter."""
    routes = [(router, route) for router in pages.ROUTERS for route in router.routes]
    assert not [
        (one.path, other.path)
        for (ours, one), (theirs, other) in permutations(routes, 2)
        if ours is not theirs
        and one.methods & other.methods
        and one.path_regex.match(re.sub(r"{.*?}", "1", other.path))
    ]
