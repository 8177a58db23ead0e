import pytest

from tests.support.site import NAMES
from tests.support.tables import dealing, refused
from tests.support.venue_games import VenueGame, on_day_one


@pytest.mark.parametrize(("kind", "bold"), [("phpbb", "[b]{}[/b]"), ("discourse", "**{}**")])
def test_the_hosts_words_reach_the_thread_in_its_markup(world, open_place, kind, bold):
    words = {"opening": "**Welcome**", "flavour": {"dawn": "[b]Sunrise[/b]"}}
    game = on_day_one(world, open_place(kind), **words)
    game.host.do(f"{game.path}/announce", text="**Listen**")
    game.host.do(f"{game.path}/opening", text="**Greetings**")
    game.settle()
    for word in ("Welcome", "Sunrise", "Listen", "Greetings"):
        assert game.times_told(bold.format(word)) == 1


@pytest.mark.parametrize("rule", [{"anonymous": True}, {"post_cap": 5}])
def test_a_rule_that_cannot_hold_at_a_venue_is_refused(world, place, rule):
    plan = {"setup": "c9", "title": "A game", "venue": "ours", "thread": place.thread}
    refused(VenueGame(world, place).host.send("/games", **plan | rule), 422, "at a venue cannot")


def test_the_thread_is_locked_only_after_twilight_and_the_last_post(world, place):
    with dealing(["Mafia Goon", *["Vanilla Townie"] * 6]):
        game = on_day_one(world, place, twilight_seconds=600, last_post=True)
    assert game.times_told("House rules") == 1
    for voter in NAMES[:4]:
        game.vote(voter, "Gus")
    game.settle()
    place.say("Ann", "Sorry")
    game.settle(700)
    assert not place.locked
    place.say("Gus", "Avenge me")
    game.settle(100)
    game.settle(100)
    assert place.locked
    assert game.remarks() == []


def test_posts_in_the_thread_count_towards_the_minimum(world, place):
    game = on_day_one(world, place, post_minimum=1)
    for name in NAMES[:6]:
        place.say(name, "Good morning")
    game.settle(100)
    game.settle(7000)
    assert game.times_told("minimum of posts: Gus (1 more).") == 1
    game.to_deadline()
    game.settle(100)
    seats = world.site.current(game.id).game.seats
    assert [seat.strikes for seat in seats] == [0] * 6 + [1]
