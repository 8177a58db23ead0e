import pytest

from tests.support.venue_games import on_day_one

PLAYERS = ["Ann", "Bob", "Cy", "Dee", "Eve", "Marco", "Marcy"]


@pytest.fixture
def game(world, place):
    return on_day_one(world, place, players=PLAYERS, options={"mafia": 2, "deadline": "plurality"})


def near_the_deadline(game):
    game.settle(game.deadline - game.world.clock.now - 100)


def test_an_unclear_vote_is_asked_of_its_voter_and_the_host_once(game):
    game.vote("Ann", "Marc")
    game.settle()
    game.settle()

    assert game.times_told("could mean Marco or Marcy") == 1
    assert sum("could mean Marco or Marcy" in notice for notice in game.notices()) == 1
    assert game.host.send(f"{game.path}/advance").status_code == 409

    game.vote("Ann", "Marcy")
    game.advance()
    assert "Marcy" not in game.living


def test_the_day_waits_past_its_deadline_for_the_voters_answer_and_for_nothing_else(game):
    near_the_deadline(game)
    game.vote("Ann", "Marc")
    game.settle(200)
    game.vote("Bob", "Cy")
    game.vote("Ann", "Dee")
    game.settle()
    assert (game.phase, game.votes) == ("Day 1", {})

    game.vote("Ann", "Marco")
    game.settle()
    assert "Marco" not in game.living


def test_a_vote_that_nobody_answers_for_is_void_after_the_stated_time(game):
    near_the_deadline(game)
    game.vote("Ann", "Marc")
    game.settle()
    game.settle(900)
    assert game.phase == "Day 1"

    game.settle(100)
    assert (game.phase, game.living) == ("Night 1", PLAYERS)
    assert game.times_told("is void, since no answer came in time") == 1


def test_only_the_voter_or_the_host_may_answer(game):
    game.confirm("Ann", "Bob")
    post = game.vote("Ann", "Marc")
    game.settle()

    def answer(person, target):
        return person.send(f"{game.path}/answer", post=post, target=target).status_code

    assert answer(game.seats["Bob"], "Marco") == 403
    assert answer(game.seats["Ann"], "Cy") == 422
    assert answer(game.host, "Marco") == 200
    assert answer(game.host, "Marcy") == 404
    assert game.votes == {"Ann": "Marco"}


@pytest.mark.parametrize("answer", ["unvote", "silence"])
def test_a_hammer_that_rests_on_a_doubt_waits_and_so_do_the_votes_after_it(game, place, answer):
    for voter in ("Ann", "Bob", "Cy"):
        game.vote(voter, "Marco")
    place.say("Cy", "unvote")
    game.vote("Dee", "Marco")
    game.vote("Eve", "Ann")
    game.settle()
    assert (game.phase, len(game.votes), len(game.questions())) == ("Day 1", 3, 1)

    if answer == "unvote":
        place.say("Cy", "**Unvote**")
        game.settle()
        assert game.votes == {"Ann": "Marco", "Bob": "Marco", "Dee": "Marco", "Eve": "Ann"}
    else:
        game.restart()
        game.settle(1000)
        assert "Marco" not in game.living


def test_a_hammer_waits_for_an_unclear_vote_that_may_have_hammered_first(game):
    for voter in ("Ann", "Bob", "Cy"):
        game.vote(voter, "Marco")
    post = game.vote("Dee", "Marc")
    for voter in ("Eve", "Marco", "Marcy", "Cy"):
        game.vote(voter, "Ann")
    game.settle()
    assert game.phase == "Day 1"

    game.host.do(f"{game.path}/answer", post=post, target="Marcy")
    assert "Ann" not in game.living


def test_a_doubt_that_cannot_change_a_hammer_does_not_hold_it(game):
    game.vote("Eve", "Marc")
    game.settle()
    for voter in ("Ann", "Bob", "Dee", "Marco"):
        game.vote(voter, "Cy")
    game.settle()

    assert ("Cy" in game.living, game.questions()) == (False, [])


def test_a_near_vote_that_changes_nothing_is_only_named_in_the_count(world, place):
    game = on_day_one(world, place)
    place.say("Ann", "vote: Bob")
    game.settle(1000)

    assert (game.questions(), game.votes) == ([], {})
    assert "It is not in bold" in game.told[-1]


def test_a_vote_for_the_dead_is_void_and_no_question(game):
    game.host.do(f"{game.path}/modkill", player="Eve")
    game.vote("Ann", "Eve")
    game.poll()

    assert (game.questions(), "is void" in game.remarks()[0][1]) == ([], True)
