import pytest

from tests.support.site import NAMES
from tests.support.venue_games import VenueGame, on_day_one
from tests.support.venues import KINDS


def test_votes_count_in_the_order_posted_and_none_after_the_hammer(world, place):
    game = on_day_one(world, place, options={"mafia": 2})  # so that no one death ends the game
    for voter in ("Ann", "Bob", "Cy"):
        game.vote(voter, "Gus")
    place.say("Cy", "**Unvote**")
    game.vote("Dee", "Gus")
    game.poll()
    assert game.votes == {"Ann": "Gus", "Bob": "Gus", "Dee": "Gus"}

    game.vote("Eve", "gus")
    place.say("Ann", "**Unvote**")
    game.settle()
    assert "Gus" not in game.living
    assert game.remarks() == [("Ann", "This vote does not count. The day had ended.")]
    history = game.host.get(f"{game.path}/votes")["votes"]
    assert len({vote["post"] for vote in history}) == len(history) == 6


def test_a_table_may_have_its_own_vote_words(world, place):
    game = on_day_one(world, place, vote_words=["Hang"], plain_votes=True)
    place.say("Ann", "Hang: Bob")
    game.poll()

    assert game.votes == {"Ann": "Bob"}


def test_a_table_may_let_coloured_votes_count(world, place):
    game = on_day_one(world, place, coloured_votes=True)
    place.say("Ann", "[color=red]Vote: Bob[/color]")
    game.poll()

    assert game.votes == {"Ann": "Bob"}


def test_advance_reads_up_to_date_first(world, place):
    game = on_day_one(world, place, 5, "cb")
    voter, target = game.living[:2]
    game.vote(voter, target)
    game.advance()

    assert target not in game.living


def test_advance_is_refused_while_the_thread_cannot_be_read(game, place):
    place.down = True
    reply = game.host.send(f"{game.path}/advance")

    assert (reply.status_code, game.phase) == (409, "Day 1")
    game.host.do(f"{game.path}/extend", seconds=60)


def test_a_vote_on_the_site_cannot_hammer_past_an_unread_unvote(game, place):
    game.confirm("Dee")
    for voter in ("Ann", "Bob", "Cy"):
        game.vote(voter, "Gus")
    game.poll()
    place.say("Cy", "**Unvote**")
    game.move(game.seats["Dee"], "vote", "Gus")
    game.settle()

    assert (game.phase, len(game.votes)) == ("Day 1", 3)
    assert game.times_told("through Daystart") == 1
    assert game.seats["Dee"].send(f"{game.path}/posts", text="Hello").status_code == 403


@pytest.mark.parametrize("kind", [kind for kind in KINDS if KINDS[kind].exact_times])
def test_the_day_waits_for_a_forum_that_is_down_and_votes_count_by_when_they_were_posted(
    world, open_place, kind
):
    place = open_place(kind)
    game = on_day_one(world, place, 7, "cb")
    one, two, three, *_ = game.living
    world.clock.now = game.deadline - 5
    game.vote(one, two)
    world.clock.now += 10
    game.vote(two, one)
    game.vote(three, one)
    place.down = True
    game.poll()
    game.restart()
    game.poll(600)
    assert game.phase == "Day 1"
    assert sum("cannot be read" in notice for notice in game.notices()) == 1

    place.down = False
    game.settle(30)
    if kind in ("xenforo", "watch"):
        # XenForo would not have marked an edit in the post's first minutes.
        assert [asked["voter"] for asked in game.questions()] == [one]
        game.settle(1001)
    assert (one in game.living, two in game.living) == (True, False)
    assert game.remarks() == [(name, "This vote came after the deadline.") for name in (two, three)]


def test_the_host_rules_on_a_vote_whose_time_spans_the_deadline(world, open_place):
    place = open_place("watch", timed=False)
    game = on_day_one(world, place, 7, "cb")
    voter, target, *_ = game.living
    post = game.vote(voter, target)
    game.poll(game.deadline - world.clock.now + 60)
    game.vote(voter, target)
    game.poll()
    assert [question["post"] for question in game.questions()] == [post]

    game.host.do(f"{game.path}/answer", post=post, target=target)
    game.poll()
    assert target not in game.living


def test_posts_by_outsiders_by_the_dead_and_at_night_are_listed_and_never_count(world, open_place):
    place = open_place("watch")
    game = on_day_one(world, place, options={"mafia": 2}, size=9)
    game.host.do(f"{game.path}/modkill", player="Gus")
    game.poll(5)
    game.vote("Gus", "Ann")
    game.vote("Zed", "Ann")
    game.close_phase()
    place.say("Bob", "I am the cop!")
    game.vote("Cy", "Ann")
    game.poll()
    game.close_phase()

    assert (game.phase, game.votes) == ("Day 2", {})
    assert game.remarks() == [
        ("Gus", "This vote does not count. Its author is dead."),
        ("Zed", "This vote does not count. Its author has no seat."),
        ("Bob", "It was posted at night."),
        ("Cy", "This vote does not count. It was posted at night."),
    ]
    assert world.person("Ann").fetch(f"{game.path}/remarks").status_code == 403


def test_a_vote_in_a_pause_does_not_count(game):
    game.vote("Ann", "Bob")
    game.host.do(f"{game.path}/pause")
    game.world.clock.now += 5
    game.vote("Bob", "Ann")
    game.host.do(f"{game.path}/resume")
    game.poll()

    assert game.votes == {"Ann": "Bob"}


@pytest.mark.parametrize("kind", KINDS)
def test_a_vote_edited_or_deleted_after_the_hammer_stands_and_is_reported(world, open_place, kind):
    place = open_place(kind)
    game = on_day_one(world, place, options={"mafia": 2})
    edited, deleted, tidied, _ = (game.vote(voter, "nobody") for voter in NAMES[:4])
    game.settle()
    place.edit(edited, place.bold("Vote: Bob"))
    place.delete(deleted)
    place.edit(tidied, f"On reflection:\n\n{place.bold('Vote: nobody')}")
    for _ in range(12):
        game.settle()

    assert game.phase == "Night 1"
    said = 'The post with "Vote: nobody" has been {}. It stands as first seen.'.format
    assert sorted(game.remarks()) == [("Ann", said("edited")), ("Bob", said("deleted"))]
    assert "".join(game.told).count("stands as first seen") == 2


@pytest.mark.parametrize("kind", ["phpbb", "discourse", "watch"])
def test_a_game_with_a_list_skips_an_old_thread_and_then_polls_cheaply(world, open_place, kind):
    place = open_place(kind)
    for number in range(400):
        place.say("Zed", f"Old talk, number {number}")
    world.clock.now += 60
    game = VenueGame(world, place, "c9", players=NAMES[:7])
    assert len(place.requests) < 20
    game.start()
    game.close_phase()
    game.vote("Ann", "Bob")
    game.settle()
    game.poll()  # which sees the status post as we have edited it
    revision = world.site.current(game.id).record.revision

    for _ in range(4):
        place.requests.clear()
        game.poll()
        assert 1 <= len(place.requests) <= 2
    assert world.site.current(game.id).record.revision == revision


def test_a_post_in_the_thread_answers_a_prod(world, place):
    game = on_day_one(world, place, prod_seconds=1000)
    world.clock.now += 900
    for name in NAMES[:5]:
        place.say(name, "Still here.")
    game.settle(200)

    assert game.times_told("**Prod:** Fay and Gus.") == 1


@pytest.mark.parametrize("hours_off", [-100_000, 5])
def test_a_vote_counts_though_the_forums_clock_gives_it_an_impossible_time(game, place, hours_off):
    place.find(game.vote("Ann", "Bob")).at += hours_off * 3600
    game.poll()

    assert game.votes == {"Ann": "Bob"}


@pytest.mark.parametrize("kind", KINDS)
def test_an_idle_poll_of_a_long_day_costs_two_requests_at_most(world, open_place, kind):
    place = open_place(kind)
    game = on_day_one(world, place)
    # To the very end of a page, where a reader may want to try the next.
    for number in range((200 if kind == "discord" else 60) - len(place.posts)):
        place.say(NAMES[number % 2], f"Some talk, number {number}")
    game.settle()

    for _ in range(8):
        before = len(place.requests)
        game.poll()
        assert 1 <= len(place.requests) - before <= 2
