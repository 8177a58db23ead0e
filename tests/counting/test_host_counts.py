import pytest

from daystart.counting.host_counts import CountReader
from daystart.counting.report import count_post
from daystart.counting.roster import ListedPlayer, Roster
from daystart.forums.thread import ForumPost
from daystart.markup.rendering import render_forum_post
from daystart.narration import render
from daystart.rules import NOBODY
from daystart.setups import built_in
from tests.support.votes import count_votes

NAMES = "Ann", "Bob-2", "Cy 7", "Sam Reed", "Samantha"
PLAYERS = [*map(ListedPlayer, NAMES), ListedPlayer("Ghost", dead=True)]
ANN, BOB, CY, REED, SAMANTHA = range(5)


def read(html):
    count = CountReader(Roster(PLAYERS)).read(9, html.replace("\n", "<br>"))
    return count and count.votes


@pytest.mark.parametrize(
    "wagons",
    [
        "Cy 7 (2): Ann, Bob-2\nAnn (1): Sam Reed",
        "Cy 7 - 2 (Ann, Bob-2) L-1\nAnn - 1 (Sam Reed) L-2\nBob-2 - 0",
        "(2) Cy 7- ann, bob-2\n(1) Ann- sam reed",
        "<b>Cy 7</b> [2]\n - Ann; Bob-2\n<b>Ann</b> [1]\n - Sam Reed",
        "Cy 7 (L-1): Ann (#12), Bob-2 (#14)\nAnn (L-2): Sam Reed (#3)",
        "1. Cy 7 - 2/3 (Ann, Bob-2)\n2. Ann - 1/3 (Sam Reed)",
        "Cy 7: Ann, <s>Samantha</s>, Bob-2 (2)\nAnn: Reed (1)",
        "Cy 7 (2): Ann (12), Bob-2 (14)\nAnn (1): Sam Reed (3)",
        "<table><tr><td>2</td><td>Cy 7</td><td>Ann, Bob-2</td></tr>"
        "<tr><td>1</td><td>Ann</td><td>Sam Reed</td></tr></table>",
        "Voting Cy 7 (2 votes): Ann and Bob-2\nVoting Ann (1 vote): Sam Reed",
        "2 votes for Cy 7 (Ann, Bob-2)\n1 vote for Ann (Sam Reed)",
        "Ann -> Cy 7\nBob-2 -> Cy 7\nSam Reed -> Ann",
        "Ann votes Cy 7\nBob-2 voted for Cy 7\nSam Reed is voting Ann",
        "Cy 7 -> Ann, Bob-2\nAnn -> Sam Reed",
        "[tr][td]2[/td][td]Cy 7[/td][td]Ann, Bob-2[/td][/tr]"
        "[tr][td]1[/td][td]Ann[/td][td]Sam Reed[/td][/tr]",
    ],
)
def test_a_count_is_read_in_each_usual_layout(wagons):
    votes = read(f"Vote count 1.2\n{wagons}\nNot voting (2): Cy 7, Samantha\nAnn is away today.")
    assert votes == {ANN: CY, BOB: CY, REED: ANN, CY: None, SAMANTHA: None}


def test_a_count_needs_no_title_and_no_markup():
    posts = [ForumPost(1, "Ann", "<b>Vote: Seven</b>"), ForumPost(2, "Host", "Cy 7 (1): Ann")]
    assert count_votes(posts, PLAYERS, built_in("c9pp")).votes[ANN].choice == CY


def test_a_count_in_a_code_block_is_read():
    html = "<pre>Vote count\nNo Lynch (1): Ann\nCy 7 (1): Bob-2</pre>"
    assert CountReader(Roster(PLAYERS)).read(9, html).votes == {ANN: NOBODY, BOB: CY}


@pytest.mark.parametrize(
    "text",
    [
        "Ann replaces Samantha. A vote count is coming.",
        "Players: Ann, Bob-2, Cy 7\nVotes go in bold.",
        "Vote count soon. Prodded:\nAnn, Bob-2",
        "<blockquote><cite>Ann wrote:</cite>Vote count\nCy 7 (1): Ann</blockquote>",
        "Final count of yesterday\nGhost (2): Ann, Bob-2\nAnn (1): Cy 7",
    ],
)
def test_other_posts_of_the_host_are_no_count(text):
    assert read(text) is None


@pytest.mark.parametrize("form", ["bbcode", "markdown"])
def test_our_own_count_reads_back_and_says_nothing_of_a_voter_whom_it_asks(form):
    votes = [("Ann", "Cy 7"), ("Bob-2", "Sam"), ("Cy 7", "no elimination")]
    posts = [ForumPost(n, who, f"<b>Vote: {name}</b>") for n, (who, name) in enumerate(votes, 1)]
    text = render(count_post(count_votes(posts, PLAYERS, built_in("c9pp"))), form)
    html = render_forum_post(text, form == "markdown").replace("\n", " ")
    assert read(html) == {ANN: CY, CY: NOBODY, REED: None, SAMANTHA: None}


def test_a_count_whose_wagons_are_styled_as_spoilers_is_read():
    assert read('Vote count\n(2) <span class="spoiler">Cy 7</span> — Ann, Bob-2') == {
        ANN: CY,
        BOB: CY,
    }
