"""A count that is fed a step at a time, as at a venue."""

import random

import pytest
from pydantic import TypeAdapter

from daystart.counting.ballots import read_post
from daystart.counting.conventions import Conventions
from daystart.counting.day_count import CountState, DayCount
from daystart.counting.roster import ListedPlayer, Roster
from daystart.counting.steps import Cast, HostVote, PlayerPost
from daystart.rules import Game
from daystart.setups import built_in

NAMES = ["Ann", "Bob", "Cy", "Sam Reed", "Samantha"]
PLAYERS = [ListedPlayer(name) for name in NAMES]
ANN, BOB, CY, REED, SAMANTHA = range(5)
STORED = TypeAdapter(CountState)


def post(number, line, **how):
    author, text = line.split(": ", 1)
    votes = read_post(text, Roster(PLAYERS), author, Conventions())
    return PlayerPost(number, author, NAMES.index(author), votes, **how)


def live(*lines, setup="c9pp"):
    count = DayCount(built_in(setup), PLAYERS, live=True)
    for number, line in enumerate(lines, 1):
        count.feed(post(number, line))
    return count


def resumed(count):
    state = STORED.validate_json(STORED.dump_json(count.state))
    return DayCount(count.result.setup, count.result.players, state, live=count.live)


def standing(count):
    return {voter: cast.choice for voter, cast in count.result.votes.items()}


def held_up():
    wagon = "Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Ann: Vote: Bob", "Samantha: [v]Cy[/v]"
    return resumed(live(*wagon, "Cy: [v]Bob[/v]"))


def test_a_hammer_and_the_votes_after_it_wait_for_a_question():
    count = held_up()
    assert [question.post for question in count.to_ask()] == [3]
    assert (standing(count), count.result.hammer_post) == ({ANN: CY, BOB: CY}, None)


def test_once_the_doubt_is_void_the_hammer_falls_where_it_was_posted():
    count = held_up()
    count.void(count.to_ask()[0])
    assert (count.result.hammer_post, [step.post for step in count.result.too_late]) == (4, [5])
    assert (resumed(count).result.hammer_post, resumed(count).result.carried) == (4, CY)


def test_a_new_vote_by_the_voter_in_doubt_is_their_answer():
    count = held_up()
    count.feed(post(6, "Ann: [v]Bob[/v]"))
    assert count.result.history == [(3, ANN, BOB), (4, SAMANTHA, CY), (5, CY, BOB)]


@pytest.mark.parametrize("text", ["[v]Cy[/v]<br>Unvote", "[v]Cy[/v] [v]Bob[/v]"])
def test_a_hammer_that_its_own_post_puts_in_doubt_falls_once_its_voter_confirms_it(text):
    count = resumed(live("Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", f"Samantha: {text}"))
    assert ([q.post for q in count.to_ask()], count.result.hammer_post) == ([3], None)
    count.feed(post(4, "Samantha: [v]Cy[/v]"))
    assert count.result.carried == CY and count.result.hammer_post


def test_the_hosts_word_settles_a_doubt():
    count = held_up()
    count.feed(HostVote(5, ANN, None))
    assert (standing(count), count.to_ask()) == ({BOB: CY, SAMANTHA: CY, CY: BOB}, [])


@pytest.mark.parametrize(("choice", "votes"), [(BOB, {ANN: BOB}), (None, {}), (ANN, {ANN: CY})])
def test_the_host_can_change_a_final_vote_to_any_that_is_legal(choice, votes):
    count = live("Ann: [v]Cy[/v]", setup="cb")
    count.feed(HostVote(1, ANN, choice))
    assert standing(count) == standing(resumed(count)) == votes


def test_a_vote_seen_late_counts_unless_its_voter_has_voted_since():
    count = live("Cy: hello", "Cy: hello", "Ann: [v]Cy[/v]")
    count.feed(post(1, "Ann: [v]Bob[/v]", late=True))
    count.feed(post(2, "Bob: [v]Ann[/v]", late=True))
    assert standing(count) == {ANN: CY, BOB: ANN}
    assert [one.post for one in count.result.ignored] == [1]


def test_a_vote_left_to_the_host_is_asked_only_if_it_could_change_the_day():
    count = live("Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]")
    count.feed(post(3, "Ann: [v]Bob[/v]", for_host="It was seen too late."))
    assert count.to_ask() == []
    count.feed(Cast(4, REED, CY))
    assert [(q.post, q.for_host) for q in count.to_ask()] == [(3, True)]
    count.answer(count.to_ask()[0], BOB)
    assert standing(count) == {BOB: CY, ANN: BOB, REED: CY}


def test_a_vote_that_the_game_took_elsewhere_is_newer_than_the_count():
    count = live("Ann: [v]Sam[/v]", "Bob: [v]Sam[/v]")
    game = Game.for_counting(built_in("c9pp"), NAMES)
    game.move(ANN, "vote", CY)
    count = DayCount.of_game(game, PLAYERS, count.state)
    assert (standing(count), [q.voter for q in count.to_ask()]) == ({ANN: CY}, [BOB])


@pytest.mark.parametrize("seed", range(30))
def test_a_count_that_is_stored_after_every_post_ends_as_one_that_never_was(seed):
    rng = random.Random(seed)
    forms = ["[v]{}[/v]"] * 4 + ["Vote: {}", "[unv][/unv]", "[v]{}[/v] [v]Ann[/v]"]
    whole = DayCount(built_in(rng.choice(["c9pp", "cb"])), PLAYERS, live=seed % 2 == 0)
    stored = resumed(whole)
    for number in range(1, 15):
        text = rng.choice(forms).format(rng.choice(["Bob", "Cy", "Sam"]))
        step = post(number, f"{rng.choice(NAMES)}: {text}")
        whole.feed(step)
        stored.feed(step)
        stored = resumed(stored)
    assert STORED.dump_python(stored.state) == STORED.dump_python(whole.state)
    assert standing(stored) == standing(whole)


def test_one_voters_many_doubts_are_kept_few_and_still_hold_up_a_hammer():
    count = live(
        "Ann: [v]Cy[/v]", "Ann: Vote: Bob", *["Ann: Vote: Samantha"] * 50, "Bob: [v]Cy[/v]"
    )
    count.feed(Cast(99, REED, CY))
    assert (len(count.state.questions), count.result.hammer_post) == (10, None)
    assert count.to_ask()[-1].allows(BOB)


def test_an_answer_replaces_the_waiting_post_that_it_is_about():
    count = live("Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Samantha: [v]Cy[/v]<br>Unvote")
    count.answer(count.to_ask()[0], None)
    assert (standing(count), count.result.hammer_post) == ({ANN: CY, BOB: CY}, None)
