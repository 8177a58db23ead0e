"""How a post's reading is shown, corrected, doubted and taken back, through the API."""

import pytest

from tests.support.tables import C9, refused, seated


@pytest.fixture
def day(world, caplog):
    """Ann, the Cop, with bots. The day is long, so that in seconds they do nothing but answer."""
    table = seated(world, C9, at="Day 1", people=1, day_seconds=100_000)
    yield table, table.players[0], [player["name"] for player in table.view()["players"]]
    assert caplog.get_records("call") == []


def answers(table, text, **more):
    ann = table.players[0]
    number = ann.do(f"{table.path}/posts", text=text, **more)["number"]
    for _ in range(5):
        table.world.wait(2)
    return " ".join(post["text"] for post in table.posts(ann, after=number))


def test_a_preview_says_whom_the_bots_would_take_a_post_to_accuse_or_trust(day):
    table, ann, (_, one, two, *_) = day

    def reads(text, *means):
        shown = ann.do(f"{table.path}/preview", text=text, means=means)
        return {read["player"]: read["suspects"] for read in shown["reads"]}

    assert reads(f"ok im down to vote {one}. i trust {two}") == {one: True, two: False}
    assert reads(f"im the cop, {one} is guilty") == {one: True}
    assert reads(f"im town. rip {one}") == {}
    assert reads(f"{one} kinda sus ngl", f"trust {one}") == {one: False}
    assert reads(f"{one} kinda sus ngl", f"ignore {one}") == {}


def test_an_attached_meaning_outweighs_the_words(day):
    table, ann, names = day
    number = ann.do(
        f"{table.path}/posts", text="I'm the Doctor, blorp", means=["no claim", f"ask {names[3]}"]
    )["number"]
    table.world.wait(5)
    assert table.view(ann)["understood"] == []
    assert [post["author"] for post in table.posts(after=number)] == [names[3]]


@pytest.mark.parametrize("meaning", ["accuse Nobody Here", "tickle Ann", "claim Baker", ""])
def test_a_meaning_that_names_nothing_is_refused(day, meaning):
    table, ann, _ = day
    before = table.posts()
    refused(ann.send(f"{table.path}/posts", text="Hm", means=[meaning]), 422, "is no meaning")
    assert table.posts() == before


def test_a_reading_that_would_make_a_liar_is_asked_about_and_no_vote_rests_on_it(day):
    table, ann, _ = day
    assert "I read it as: you claim Mafia Goon".lower() in answers(table, "I'm the Goon").lower()
    assert [reply["means"] for reply in table.view(ann)["replies"]] == ["yes", "no"]
    table.world.wait(5000)
    assert "Ann" not in table.view()["votes"].values()
    answers(table, "yes")
    assert "Ann" in table.view()["votes"].values()


def test_a_result_that_is_put_right_leaves_the_claim_of_the_role(day):
    table, ann, names = day
    answers(table, f"im the cop. {names[1]} is town. {names[2]} is guilty. {names[3]} is town")
    answers(table, "wait no, i meant those are guesses")
    assert [one["text"] for one in table.view(ann)["understood"]] == [
        "Understood as: you claim Cop."
    ]


def test_jk_takes_a_claim_back(day):
    table, ann, _ = day
    answers(table, "im the cop")
    answers(table, "jk")
    assert table.view(ann)["understood"] == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("how do i vote", "it takes 4 votes"),
        ("who has the most votes", "nobody has voted"),
        ("whats a wagon", "votes that have gathered"),
        ("whats a doctor", "protect"),
        ("can i change my vote", "you can change your vote"),
        ("how long till day ends", "about 28 hours"),
        ("idk what to do", "ask a few of us"),
    ],
)
def test_a_newcomers_question_is_answered_from_the_game(day, text, words):
    assert words in answers(day[0], text).lower()


def test_what_asks_for_nothing_gets_no_answer(day):
    table, _, names = day
    for text in ("rip", "damn", "lol ok", "yes", f"bye {names[1]}"):
        assert answers(table, text) == ""
