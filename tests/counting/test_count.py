import pytest

from daystart.counting.conventions import Conventions
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost
from daystart.markup.rendering import render_post
from daystart.rules import NOBODY
from daystart.setups import built_in
from daystart.sheets.day_notes import DayNotes, DayStep
from tests.support.votes import count_votes, read_players

PLAYERS = read_players("Ann\nBob | Oldtimer\nCy\nSam Reed\nSamantha\nGhost (dead)")
ANN, BOB, CY, REED, SAMANTHA, GHOST = range(6)


def count(*lines, setup="c9pp", acts=(), **more):
    """Each line is `Author: text`, and the lines are posts 1, 2, 3..."""
    posts = [
        ForumPost(number, author, render_post(text).html)
        for number, (author, text) in enumerate((line.split(": ", 1) for line in lines), 1)
    ]
    return count_votes(posts, PLAYERS, built_in(setup), notes=DayNotes(steps=[*acts]), **more)


def standing(result):
    return {voter: cast.choice for voter, cast in result.votes.items()}


def questions(result):
    return [(q.post, q.voter, q.text, q.candidates) for q in result.unclear]


def test_a_majority_of_the_living_hammers_and_later_posts_do_not_count():
    result = count("Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Cy: [v]me[/v]", "Ann: [unv][/unv]")
    assert (result.needed, result.carried, result.hammer_post) == (3, CY, 3)
    assert standing(result) == {ANN: CY, BOB: CY, CY: CY}


def test_only_the_last_vote_in_a_post_can_hammer():
    result = count("Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Samantha: [v]Cy[/v] no, [v]sleep[/v]")
    assert (result.hammer_post, standing(result)[SAMANTHA]) == (None, NOBODY)


def test_an_earlier_holder_votes_and_is_voted_for_as_the_seat():
    assert standing(count("oldtimer: [v]Ann[/v]", "Cy: [v]Oldtimer[/v]")) == {BOB: ANN, CY: BOB}


def test_repeating_a_vote_keeps_its_place_and_post():
    assert count("Ann: [v]Cy[/v]", "Ann: **Unvote, vote: Cy**").votes[ANN].post == 1


def test_the_dead_and_outsiders_have_no_vote_and_the_host_is_told():
    result = count("Ghost: [v]Ann[/v]", "Ghost: [v]Sam[/v]", "Anne: [v]Bob[/v]")
    assert [void.reason for void in result.void] == ["Ghost is dead."] * 2
    assert (result.votes, result.unclear, result.outsiders) == ({}, [], {"Anne": 3})


def test_bold_prose_is_neither_a_vote_nor_a_question():
    result = count("Ann: [v]Cy[/v]", "Ann: **Vote wisely**")
    assert (standing(result), result.unclear) == ({ANN: CY}, [])


def test_an_unclear_vote_cannot_help_to_hammer_the_player_whom_it_left():
    result = count("Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Ann: [v]Sam[/v]", "Cy: [v]Cy[/v]")
    assert result.hammer_post is None
    assert questions(result) == [(3, ANN, "Sam", (REED, SAMANTHA))]


@pytest.mark.parametrize(("text", "candidates"), [("Ghost", (GHOST,)), ("the weather", ())])
def test_a_vote_for_no_living_player_is_a_question_and_leaves_the_old_vote(text, candidates):
    result = count("Ann: [v]Cy[/v]", f"Ann: [v]{text}[/v]")
    assert (standing(result), questions(result)) == ({ANN: CY}, [(2, ANN, text, candidates)])


def test_an_unvote_stands_when_the_vote_after_it_does_not():
    assert count("Ann: [v]Cy[/v]", "Ann: **Unvote, vote: the weather**").votes == {}


@pytest.mark.parametrize("later", ["[v]Cy[/v]", "**Unvote**"])
def test_a_question_lapses_when_its_voter_moves_on(later):
    assert count("Ann: [v]Sam[/v]", f"Ann: {later}").unclear == []


def test_a_question_stays_if_its_answer_could_have_been_the_hammer():
    posts = "Ann: [v]Sam[/v]", "Bob: [v]Samantha[/v]", "Cy: [v]Samantha[/v]", "Ann: [v]Cy[/v]"
    assert [question.post for question in count(*posts).unclear] == [1]
    assert count(*posts, meant={1: SAMANTHA}).hammer_post == 3


def test_the_host_can_rule_a_vote_out_or_a_plain_post_in():
    result = count("Ann: [v]Sam[/v]", "Bob: I pick Cy", meant={1: None, 2: CY})
    assert (standing(result), result.unclear) == ({BOB: CY}, [])


def test_a_ruling_must_be_on_a_players_post():
    with pytest.raises(BadInput, match="Post 2 cannot be settled"):
        count("Ann: hello", meant={2: CY})


def test_in_cb_the_first_vote_is_final_and_a_self_vote_is_void():
    posts = "Ann: [v]Ann[/v]", "Ann: [v]Bob[/v]", "Ann: [v]Cy[/v]", "Ann: **Unvote**"
    result = count(*posts, setup="cb")
    assert standing(result) == {ANN: BOB}
    assert [(void.post, void.reason) for void in result.void] == [
        (1, "Players cannot vote for themselves."),
        (3, "Ann has voted already, and a vote cannot be changed."),
        (4, "A vote cannot be withdrawn in this game."),
    ]


def test_in_cb_nothing_hammers_and_the_largest_wagon_leads():
    result = count("Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Samantha: [v]Cy[/v]", setup="cb")
    assert (result.hammer_post, result.carried) == (None, CY)


def test_in_cb_an_unclear_first_vote_stays_a_question():
    assert count("Ann: [v]Sam[/v]", "Ann: [v]Cy[/v]", setup="cb").unclear[0].post == 1


def test_the_first_and_last_post_are_both_counted():
    posts = "Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Cy: [v]Ann[/v]", "Cy: [v]Bob[/v]"
    assert standing(count(*posts, first_post=2, last_post=3)) == {BOB: CY, CY: ANN}


def test_a_range_with_no_posts_is_an_error_and_not_an_empty_count():
    with pytest.raises(BadInput, match="has posts 1 to 1"):
        count("Ann: hello", first_post=5)


def test_a_missing_page_is_noticed_but_a_deleted_post_is_not():
    posts = [ForumPost(number, "Ann", "") for number in (1, 3, 24)]
    assert count_votes(posts, PLAYERS, built_in("c9pp")).gaps == [(4, 23)]


# What looks like a vote and is not counted


def test_a_near_vote_that_cannot_matter_is_listed_and_not_asked():
    result = count("Ann: Vote: Cy")
    assert [(one.post, one.author, one.reason) for one in result.ignored] == [
        (1, "Ann", "It is not in bold.")
    ]
    assert (result.votes, result.unclear) == ({}, [])


@pytest.mark.parametrize("near", ["Vote: Cy", "[spoiler][v]Cy[/v][/spoiler]", "**Voto Cy**"])
def test_a_near_vote_that_would_hammer_is_a_question(near):
    result = count("Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", f"Samantha: {near}")
    assert (result.hammer_post, [q.post for q in result.unclear]) == (None, [3])


@pytest.mark.parametrize("near", ["Vote: Bob", "Unvote", "[b]Vote: Bob[b]", "**Vtoe: Bob**"])
def test_no_hammer_rests_on_a_vote_that_its_voter_probably_moved(near):
    posts = "Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", f"Ann: {near}", "Samantha: [v]Cy[/v]"
    result = count(*posts)
    assert (result.hammer_post, [q.post for q in result.unclear]) == (None, [3])
    settled = count(*posts, meant={3: None})
    assert (settled.hammer_post, settled.unclear) == (4, [])


@pytest.mark.parametrize(
    "talk", ["[quote][v]Bob[/v][/quote]", "`Vote: Bob`", "**Do not vote: Bob**"]
)
def test_what_no_host_would_count_does_not_hold_up_a_hammer(talk):
    result = count("Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", f"Ann: {talk}", "Samantha: [v]Cy[/v]")
    assert (result.hammer_post, result.unclear) == (4, [])
    assert [one.post for one in result.ignored] == [3]


@pytest.mark.parametrize("talk", ["**Vote wisely**", "**Vote Bob and you lose**"])
def test_bold_words_that_begin_with_the_vote_word_are_asked_about_under_a_hammer(talk):
    result = count("Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", f"Ann: {talk}", "Samantha: [v]Cy[/v]")
    assert (result.hammer_post, [q.post for q in result.unclear]) == (4, [3])


@pytest.mark.parametrize("then", ["And tomorrow: [v]Bob[/v]", "**Unvote**"])
def test_a_hammer_that_its_own_post_goes_on_to_change_is_a_question(then):
    posts = "Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", f"Samantha: [v]Cy[/v]\n\n{then}"
    assert (count(*posts).hammer_post, questions(count(*posts))) == (
        None,
        [(3, SAMANTHA, "Vote: Cy", (CY,))],
    )
    assert count(*posts, meant={3: CY}).hammer_post == 3
    assert count(*posts[1:]).unclear == []


def test_a_near_vote_below_the_hammer_in_its_own_post_is_a_question():
    result = count("Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Samantha: [v]Cy[/v]\n\nUnvote")
    assert (result.hammer_post, [q.choices for q in result.unclear]) == (3, [(None,)])


def test_a_near_vote_is_no_question_when_the_same_player_is_hammered_anyway():
    result = count("Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Cy: Vote: Cy", "Samantha: [v]Cy[/v]")
    assert (result.hammer_post, result.unclear) == (4, [])


def test_a_near_vote_that_would_change_who_leads_is_a_question():
    assert questions(count("Ann: [v]Cy[/v]", "Bob: Vote: Ann", setup="cb"))[0][:2] == (2, BOB)
    safe = "Ann: [v]Cy[/v]", "Samantha: [v]Cy[/v]", "Bob: Vote: Ann"
    assert count(*safe, setup="cb").unclear == []


def test_a_vote_by_someone_not_listed_is_a_question_if_it_would_hammer():
    posts = "Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Newcomer: [v]Cy[/v]"
    assert questions(count(*posts)) == [(3, None, "Cy", (CY,))]
    assert count(*posts, meant={3: None}).unclear == []


def test_a_table_that_votes_with_bare_names_is_asked_about_and_a_heading_is_not():
    assert len(count("Ann: **Cy**", "Bob: **Cy**", "Samantha: **Cy**").unclear) == 3
    assert count("Ann: [v]Bob[/v]", "Bob: **Cy**\nlooks odd").ignored == []


def test_an_unvote_that_names_the_old_target_leaves_the_new_vote():
    same_post = count("Ann: [v]Bob[/v]", "Ann: **Vote: Cy**\n**Unvote: Bob**")
    next_post = count("Ann: [v]Bob[/v]", "Ann: **Vote: Cy**", "Ann: **Unvote: Bob**")
    assert standing(same_post) == standing(next_post) == {ANN: CY}
    assert [one.post for one in next_post.ignored] == [3]


def test_the_tables_own_words_count():
    words = Conventions(("Voto",), ("Retiro el voto",))
    posts = "Ann: **Voto Cy**", "Bob: **Voto: Cy**", "Ann: **Retiro el voto**"
    assert standing(count(*posts, conventions=words)) == {BOB: CY}


# Deaths by day, and the host's word


def test_a_death_by_day_is_not_applied_to_earlier_votes():
    posts = "Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Bob: [v]Sam Reed[/v]", "Host: Two are out."
    result = count(*posts, acts=[DayStep("modkill", 4, REED), DayStep("modkill", 4, SAMANTHA)])
    assert (result.hammer_post, result.needed, standing(result)) == (None, 2, {ANN: CY})
    assert result.not_voting == [BOB, CY]


def test_a_death_by_day_hammers_a_wagon_that_is_a_majority_of_those_left():
    posts = "Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Host: Two are out."
    result = count(*posts, acts=[DayStep("modkill", 3, REED), DayStep("modkill", 3, SAMANTHA)])
    assert (result.hammer_post, result.carried) == (3, CY)


def test_a_vote_for_a_player_who_died_that_day_is_void_from_then_on():
    result = count(
        "Ann: [v]Cy[/v]", "Host: Out.", "Bob: [v]Cy[/v]", acts=[DayStep("modkill", 2, CY)]
    )
    assert (result.votes, [void.reason for void in result.void]) == ({}, ["Cy is dead."])


def test_the_hosts_word_holds_until_the_player_votes_again():
    posts = "Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Bob: [v]Ann[/v]"
    ruled = [DayStep("ruling", 2, ANN, None), DayStep("ruling", 2, BOB, REED)]
    assert standing(count(*posts, acts=ruled)) == {BOB: ANN}


def test_the_host_can_replace_a_final_vote():
    result = count("Ann: [v]Cy[/v]", setup="cb", acts=[DayStep("ruling", 1, ANN, BOB)])
    assert result.history == [(1, ANN, BOB)]


def test_a_day_can_be_counted_with_no_thread():
    result = count(acts=[DayStep("ruling", 0, voter, CY) for voter in (ANN, BOB, REED)])
    assert (result.carried, result.hammer_post) == (CY, 0)


# The host's own counts


def test_a_count_that_differs_is_reported_and_changes_nothing():
    result = count(
        "Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Host: Vote count\nCy (1): Ann\nAnn (1): Bob"
    )
    assert (result.differences, standing(result)) == ([(3, BOB, CY, ANN)], {ANN: CY, BOB: CY})


def test_a_count_is_compared_as_of_its_post_and_a_corrected_slip_is_dropped():
    slip, mended = "Host: Vote count\nBob (1): Ann", "Host: Vote count\nCy (1): Ann"
    assert count("Ann: [v]Cy[/v]", slip, mended, "Ann: [v]Bob[/v]").differences == []


def test_a_players_count_is_not_the_hosts():
    assert count("Ann: [v]Cy[/v]", "Cy: Vote count\nBob (1): Ann").differences == []


def test_a_nickname_is_learned_from_the_hosts_count_for_every_voter():
    posts = "Ann: [v]Wheels[/v]", "Host: Vote count\nCy (1): Ann", "Bob: [v]wheels[/v]"
    result = count(*posts)
    assert (standing(result), result.unclear) == ({ANN: CY, BOB: CY}, [])
    assert [(one.post, one.count_post) for one in result.learned] == [(1, 2), (3, 2)]


def test_a_name_that_fits_two_players_is_learned_for_that_vote_alone():
    result = count("Ann: [v]Sam[/v]", "Host: Vote count\nSamantha (1): Ann", "Bob: [v]Sam[/v]")
    assert (standing(result), [q.post for q in result.unclear]) == ({ANN: SAMANTHA}, [3])


def test_nothing_is_learned_from_a_count_that_left_the_old_vote():
    result = count("Ann: [v]Cy[/v]", "Ann: [v]Wheels[/v]", "Host: Vote count\nCy (1): Ann")
    assert (result.learned, [q.post for q in result.unclear]) == ([], [2])


def test_a_count_that_passed_over_a_near_vote_has_ruled_on_it():
    posts = "Ann: [v]Cy[/v]", "Ann: Vote: Bob", "Host: Vote count\nCy (1): Ann"
    result = count(*posts, "Bob: [v]Cy[/v]", "Samantha: [v]Cy[/v]")
    assert (result.hammer_post, result.unclear) == (5, [])


def test_a_hammer_that_the_hosts_next_count_does_not_bear_out_is_reported():
    wagon = "Ann: [v]Cy[/v]", "Bob: [v]Cy[/v]", "Samantha: [v]Cy[/v]"
    result = count(*wagon, "Host: Vote count\nCy (2): Bob, Samantha\nNot voting: Ann")
    assert result.differences == [(4, ANN, CY, None)]


def test_a_count_with_another_number_alive_is_noticed():
    result = count("Ann: [v]Cy[/v]", "Host: Vote count\nCy (1): Ann\nWith 4 alive, it takes 3.")
    assert result.host_alive == (2, 4)


@pytest.mark.parametrize(
    ("post", "noticed"),
    [
        ("Day 1 is over\nCy (1): Ann\nCy is out with 1 of 5 possible votes.\n4 are alive.", None),
        ("Final count\nCy (1): Ann\nNight 1 begins\n4 are alive.", None),
        ("Final count\nCy (1): Ann\nWith 6 alive, it took 4.\nNight 1 begins\n5 alive.", (2, 6)),
        ("Night 1 is over\nDay 2 begins\nCy (1): Ann\nWith 4 alive, it takes 3.", (2, 4)),
    ],
)
def test_the_number_alive_after_the_days_end_is_not_that_of_its_count(post, noticed):
    assert count("Ann: [v]Cy[/v]", f"Host: {post}").host_alive == noticed


@pytest.mark.parametrize("vote", ["**Vote Oldtimer/Bob**", "[v]Bob and the band[/v]"])
def test_more_words_for_the_same_seat_leave_no_doubt(vote):
    assert standing(count(f"Ann: {vote}")) == {ANN: BOB}


def test_after_the_hammer_a_difference_that_a_later_vote_settled_is_left_out():
    posts = "Ann: [v]Bob[/v]", "Host: Vote count\nSamantha (1): Ann", "Ann: [v]Cy[/v]"
    assert len(count(*posts).differences) == 1
    assert count(*posts, "Bob: [v]Cy[/v]", "Cy: [v]Cy[/v]").differences == []
