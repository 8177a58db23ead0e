import pytest

from daystart.counting.count import Unclear, count_votes
from daystart.counting.players import read_players
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost
from daystart.markup.rendering import render_post
from daystart.rules import NOBODY
from daystart.setups import built_in

PLAYERS = read_players("Ann\nBob | Oldtimer\nCy\nSam Reed\nSamantha\nGhost (dead)")
ANN, BOB, CY, REED, SAMANTHA, GHOST = range(6)


def count(*lines, setup="c9pp", **options):
    """Each line is `Author: text`, and the lines are posts 1, 2, 3..."""
    posts = [
        ForumPost(number, author, render_post(text).html)
        for number, (author, text) in enumerate((line.split(": ", 1) for line in lines), 1)
    ]
    return count_votes(posts, PLAYERS, built_in(setup), **options)


def standing(result):
    return {voter: cast.choice for voter, cast in result.votes.items()}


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
    assert result.unclear == [Unclear(3, ANN, "Sam", (REED, SAMANTHA))]


@pytest.mark.parametrize(("text", "candidates"), [("Ghost", (GHOST,)), ("the weather", ())])
def test_a_vote_for_no_living_player_is_a_question_and_leaves_the_old_vote(text, candidates):
    result = count("Ann: [v]Cy[/v]", f"Ann: [v]{text}[/v]")
    assert (standing(result), result.unclear) == ({ANN: CY}, [Unclear(2, ANN, text, candidates)])


def test_an_unvote_stands_when_the_vote_after_it_does_not():
    assert count("Ann: [v]Cy[/v]", "Ann: **Unvote, vote: the weather**").votes == {}


@pytest.mark.parametrize("later", ["[v]Cy[/v]", "**Unvote**"])
def test_a_question_lapses_when_its_voter_moves_on(later):
    assert count("Ann: [v]Sam[/v]", f"Ann: {later}").unclear == []


def test_a_question_stays_if_its_answer_could_have_been_the_hammer():
    posts = "Ann: [v]Sam[/v]", "Bob: [v]Samantha[/v]", "Cy: [v]Samantha[/v]", "Ann: [v]Cy[/v]"
    assert [question.post for question in count(*posts).unclear] == [1]
    assert count(*posts, rulings={1: SAMANTHA}).hammer_post == 3


def test_the_host_can_rule_a_vote_out_or_a_plain_post_in():
    result = count("Ann: [v]Sam[/v]", "Bob: I pick Cy", rulings={1: None, 2: CY})
    assert (standing(result), result.unclear) == ({BOB: CY}, [])


def test_a_ruling_must_be_on_a_players_post():
    with pytest.raises(BadInput, match="Post 2 cannot be settled"):
        count("Ann: hello", rulings={2: CY})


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
