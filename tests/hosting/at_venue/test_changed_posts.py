"""A thread is not a log: its posts are merged, edited, approved late and hidden."""

import pytest

from tests.support.site import NAMES
from tests.support.venue_games import VenueGame, on_day_one
from tests.support.venues import KINDS

TWO_MAFIA = {"options": {"mafia": 2}}  # so that no one death ends the game


@pytest.fixture
def place(open_place):
    return open_place("watch")


@pytest.fixture
def game(world, place):
    return on_day_one(world, place, **TWO_MAFIA)


def turn_the_page(game):
    for number in range(25):
        game.place.say(NAMES[5 + number % 2], f"Some talk, number {number}")
    game.settle()


def add_to(place, post, text):
    [old] = [one.text for one in place.posts if one.id == post]
    place.edit(post, f"{old}\n\n{text}")


def test_a_second_post_that_the_forum_merges_is_a_new_post(game, place):
    place.merges = True
    first = game.vote("Ann", "Bob")
    game.poll()
    assert game.vote("Ann", "Cy") == first
    game.poll()

    assert (game.votes, game.remarks()) == ({"Ann": "Cy"}, [])


def test_a_merged_sign_up_and_a_merged_code_count(world, place):
    place.merges = True
    game = VenueGame(world, place)
    place.say("Ann", "When does it start?")
    game.poll()
    place.say("Ann", "/in please")
    game.poll()
    game.confirm("Ann")

    assert game.living == ["Ann"]
    assert game.host.get(f"{game.path}/thread")["unconfirmed"] == []


def test_a_merged_vote_answers_a_question_about_the_same_post(world, place):
    game = on_day_one(world, place, players=[*NAMES[:5], "Marco", "Marcy"])
    place.merges = True
    game.vote("Ann", "Marc")
    game.poll()
    game.vote("Ann", "Marcy")
    game.poll()

    assert (game.votes, game.questions(), game.to_post()) == ({"Ann": "Marcy"}, [], [])


def test_a_host_who_plays_keeps_a_vote_that_is_merged_with_a_pasted_post(world, place):
    game = on_day_one(world, place, players=[*NAMES[:6], "Host"])
    place.merges = True
    game.vote("Ann", "Bob")
    game.host.do(f"{game.path}/announce", text="[b]Vote: Ann[/b]")
    place.paste(game.to_post()[0]["text"])
    game.vote("Host", "Cy")
    game.poll()

    assert game.votes == {"Ann": "Bob", "Host": "Cy"}


@pytest.mark.parametrize("kind", KINDS)
def test_a_vote_added_to_the_end_of_a_post_counts(world, open_place, kind):
    place = open_place(kind)
    game = on_day_one(world, place)
    post = game.vote("Ann", "Bob")
    place.say("Bob", "Why me, of all people?")
    game.poll()
    add_to(place, post, f"EDIT: {place.bold('Vote: Cy')}")
    for _ in range(3):
        game.poll(2)

    assert game.votes == {"Ann": "Cy"}


def test_a_name_that_is_made_longer_is_an_altered_vote(world, place):
    game = on_day_one(world, place, players=[*NAMES[:5], "Al", "Alice"])
    post = game.vote("Ann", "Al")
    game.poll()
    place.edit(post, place.bold("Vote: Alice"))
    game.poll()

    assert game.votes == {"Ann": "Al"}
    assert "has been edited" in game.remarks()[0][1]


def test_a_quote_that_changes_by_itself_changes_nothing(game, place):
    post = place.say("Ann", "[quote]5 minutes ago[/quote][b]Vote: Bob[/b]")
    game.vote("Ann", "Cy")
    game.poll()
    place.edit(post, "[quote]6 minutes ago[/quote][b]Vote: Bob[/b]")
    game.poll()

    assert (game.votes, game.remarks()) == ({"Ann": "Cy"}, [])


@pytest.mark.parametrize("how", ["approved", "edited in"])
def test_a_vote_that_turns_up_on_an_earlier_page_counts_unless_its_voter_has_voted_since(
    game, place, how
):
    held = "unapproved" if how == "approved" else "shown"
    text = place.bold("Vote: Gus") if how == "approved" else "Hmm, let me think."
    posts = [place.say(name, text, held) for name in ("Ann", "Bob")]
    game.vote("Bob", "Cy")
    turn_the_page(game)
    for post in posts:
        place.approve(post)
        place.edit(post, place.bold("Vote: Gus") + "\nHmm, let me think.")
    for _ in range(6):
        game.poll()

    assert game.votes == {"Bob": "Cy", "Ann": "Gus"}
    assert {author for author, _ in game.remarks()} == {"Ann", "Bob"}


def test_a_vote_that_is_hidden_and_restored_is_counted_once(game, place):
    post = game.vote("Ann", "Bob")
    game.vote("Ann", "Cy")
    game.poll()
    place.hide(post)
    game.poll()
    place.restore(post)
    game.poll()

    assert (game.votes, len(game.remarks())) == ({"Ann": "Cy"}, 1)


@pytest.mark.parametrize("page_turned", [True, False])
def test_an_unvote_first_seen_after_the_hammer_is_a_question_for_the_host(game, place, page_turned):
    post = game.vote("Ann", "Gus")
    game.vote("Bob", "Gus")
    game.vote("Cy", "Gus")
    turn_the_page(game) if page_turned else game.poll()
    game.vote("Dee", "Gus")
    add_to(place, post, place.bold("Unvote"))
    game.poll()
    assert (game.phase, [asked["post"] for asked in game.questions()]) == ("Day 1", [post])

    game.host.do(f"{game.path}/answer", post=post)
    assert "Gus" not in game.living


def test_a_change_that_cannot_alter_the_hammer_does_not_hold_it(game, place):
    post = place.say("Eve", "Hmm, let me think.")
    turn_the_page(game)
    for voter in NAMES[:4]:
        game.vote(voter, "Gus")
    add_to(place, post, place.bold("Vote: Ann"))
    game.poll()

    assert ("Gus" in game.living, [author for author, _ in game.remarks()]) == (False, ["Eve"])


def test_the_day_is_read_again_at_its_deadline(world, place):
    game = on_day_one(world, place, options={"mafia": 2, "deadline": "plurality"})
    turn_the_page(game)
    post = place.say("Ann", place.bold("Vote: Gus"), "unapproved")
    turn_the_page(game)
    place.approve(post)
    game.restart()
    game.to_deadline()
    assert (game.phase, len(game.questions())) == ("Day 1", 1)

    game.host.do(f"{game.path}/answer", post=post, target="Gus")
    game.poll()
    assert "Gus" not in game.living


def test_the_day_is_read_again_before_its_host_closes_it(world, place):
    game = on_day_one(world, place, options={"mafia": 2, "deadline": "plurality"})
    post = place.say("Ann", place.bold("Vote: Gus"), "unapproved")
    turn_the_page(game)
    place.approve(post)
    game.advance()

    assert "Gus" not in game.living


def test_the_host_is_told_of_a_vote_that_turns_up_after_the_flip(game, place):
    post = place.say("Ann", place.bold("Vote: Gus"), "unapproved")
    game.close_phase()
    place.approve(post)
    game.poll()
    game.poll()

    assert sum("A vote by Ann has turned up" in notice for notice in game.notices()) == 1


def test_a_post_that_cannot_be_read_is_a_question_and_stops_nothing(game, place):
    post = place.say("Ann", "Deep")
    place.nest(post, 5000)
    game.vote("Bob", "Cy")
    game.poll()

    assert (game.votes, [asked["post"] for asked in game.questions()]) == ({"Bob": "Cy"}, [post])


def test_a_vote_that_takes_the_place_of_mere_talk_about_voting_counts(game, place):
    post = place.say("Ann", place.bold("Vote with some care today"))
    game.poll()
    place.edit(post, place.bold("Vote: Bob"))
    game.poll()

    assert game.votes == {"Ann": "Bob"}
