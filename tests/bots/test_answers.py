import re
import tomllib
from importlib import resources

import pytest

from daystart.rules import events
from tests.support.bots import CB, claim, closed_day, day, order, vote
from tests.support.talk import Thread

TABLES = [f"table {n}" for n in range(12)]


def after_a_wrong_vote():
    game = day()
    vote(game, "Eve", "Cop", "Doc", "Gus", "Rob", "Bob")
    order(game, "Gus", "kill", "Dan")
    game.close()
    return game


def test_asked_about_a_player_a_bot_cites_the_vote():
    thread = Thread(after_a_wrong_vote(), "Ann")
    said = thread.say("Cat, what do you think of Bob?")["Cat"].say
    assert "Eve" in said and f"#{thread.post_of(events.Voted, thread.game.seat_of('Bob'))}" in said


def test_asked_about_the_dead_a_bot_cites_the_flip():
    thread = Thread(after_a_wrong_vote(), "Ann")
    said = thread.say("Cat, was Dan scum?")["Cat"].say
    assert "Vanilla Townie" in said
    assert f"#{thread.post_of(events.Died, thread.game.seat_of('Dan'))}" in said


def test_asked_why_it_voted_a_bot_cites_the_claim():
    game = day(nights=[[]])
    claim(game, "Cop", "Cop", "Gus", "Antitown")
    vote(game, "Gus", "Bob")
    thread = Thread(game, "Ann")
    said = thread.say("Bob, why did you vote Gus?")["Bob"].say
    assert "Cop" in said and f"#{thread.post_of(events.Claimed, game.seat_of('Cop'))}" in said


def test_a_bot_keeps_its_role_to_itself_until_the_votes_or_the_count_call_for_it():
    game = day()
    assert not Thread(game, "Ann").say("Bob, claim")["Bob"].claims
    vote(game, "Bob", "Ann", "Cat")
    assert Thread(game, "Ann").say("Bob, claim")["Bob"].claims
    last_five = day(nights=[[f"Gus kill {name}"] for name in ("Bob", "Cat", "Dan", "Eve")])
    assert all(turn.claims for turn in Thread(last_five, "Ann").say("Everyone claim").values())
    assert len({made.seat for made in last_five.claims}) == 4


def test_a_newcomer_is_told_how_to_play_once():
    turns = Thread(day(), "Ann").say("Hi all. How does this game work?").values()
    assert sum("it takes 5 votes" in turn.say.lower() for turn in turns) == 1


def test_bots_speak_of_no_hammer_before_the_day_that_has_one():
    (turn,) = Thread(day(hammer_from=2), "Ann").say("What does L-1 mean?").values()
    assert "no hammer today" in turn.say.lower()


def test_a_case_with_a_reason_wins_more_votes_than_a_bare_one():
    def votes_for_eve(text):
        votes = 0
        for table in TABLES:
            thread = Thread(day(), "Ann", table)
            thread.say(text)
            for name in ("Bob", "Cat"):
                thread.turn(thread.game.seat_of(name))
            votes += list(thread.game.votes.values()).count(thread.game.seat_of("Eve"))
        return votes

    posts = ("Eve is town", "Eve is scum", "Eve is scum because she dodged")
    trusted, bare, argued = map(votes_for_eve, posts)
    assert trusted < bare < argued


@pytest.mark.parametrize("role", ["Mason", "Vanilla Townie"])
def test_a_bot_bears_out_only_its_own_mason_partner(role):
    game = closed_day(f"Ann: Mason, Bob: {role}, Cat: Mason, Dan: VT, Eve: VT, Gus: Goon")
    said = Thread(game, "Ann").say("I'm a Mason with Bob. Right, Bob?")["Bob"].say.lower()
    assert ("no partner" in said or "no chat" in said) == (role != "Mason")


def test_a_role_that_the_setup_lacks_is_pointed_out():
    answers = Thread(day(), "Ann").say("I'm the Vigilante")
    assert all("Vigilante" in turn.say for turn in answers.values()) and len(answers) == 2


def test_a_bot_does_not_answer_an_accusation_twice_in_the_same_words():
    thread = Thread(day(), "Ann")
    said = [thread.say("Bob is scum")["Bob"].say for _ in range(4)]
    assert len({re.split(r"[.!?] ", words)[0] for words in said}) == 4


def test_each_bot_at_a_table_has_a_personality_of_its_own():
    thread = Thread(day(), "Ann")
    others = [name for name in thread.game.names if name != "Ann"]
    assert len({thread.say(f"Hello @{name}")[name].say for name in others}) == len(others)


PROBES = (
    *("Hello all", "{0}, who do you suspect?", "{0}, what do you think of {1}?", "{0}, claim"),
    *("{0}, are you mafia?", "{0}, any results?", "{0}, who do you trust?", "{0}, blorp?"),
    *("What should we do?", "{0}, why did you vote?", "Is {1} scum?", "{0}, explain yourself"),
    *("Who should I check?", "{0}, is there a cop?", "{0}, why did Ivy die?", "Are we winning?"),
    *("{0}, can mafia talk to each other?", "{0}, who is my partner?", "{0}, you are so quiet"),
    *("{0}, I agree", "{0}, that makes no sense", "{0}, how many mafia are left?", "No idea"),
)


@pytest.mark.parametrize("table", TABLES[:4])
def test_no_question_tells_the_mafia_from_the_town_by_who_answers_or_in_what_words(table):
    def transcript(mafia):
        names = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy")
        roles = (f"{n}: {'Mafia Goon' if n in mafia else 'Vanilla Townie'}" for n in names)
        game = day(", ".join(roles))
        vote(game, "Ivy", "Bob", "Cat", "Dan", "Eve", "Fay")
        game.close()
        vote(game, "Hal", "Bob")
        thread = Thread(game, "Ann", table)
        posts = [text.format(*pair) for pair in (("Bob", "Cat"), ("Gus", "Bob")) for text in PROBES]
        return [[(name, turn.say) for name, turn in thread.say(post).items()] for post in posts]

    assert transcript({"Bob", "Cat"}) == transcript({"Dan", "Eve"})


def test_every_line_of_a_personality_stands_in_for_a_usual_one():
    lines, personalities = (
        tomllib.loads(resources.files("daystart.bots").joinpath(name).read_text("utf-8"))
        for name in ("lines.toml", "personalities.toml")
    )
    for personality in personalities.values():
        assert personality.keys() - lines.keys() <= {"openness", "lower_case"}


def test_nobody_asks_for_a_reason_from_one_who_has_claimed_a_guilty_result():
    lines = []
    for table in TABLES:
        game = day(nights=[[]])
        claim(game, "Ann", "Cop", "Bob", "Antitown")
        claim(game, "Cop", "Cop", "Gus", "Antitown")
        for turn in Thread(game, "Ann", table).say("Everyone vote Bob").values():
            lines += turn.lines
    assert any("disagree case" in line for line in lines)
    assert not any("want a reason" in line for line in lines)


def test_asked_whom_it_votes_for_a_bot_names_its_vote_and_not_its_top_suspect():
    game = day(nights=[[]])
    claim(game, "Cop", "Cop", "Gus", "Antitown")
    vote(game, "Eve", "Bob")
    said = Thread(game, "Ann").say("bob who are you voting")["Bob"].say
    assert "Eve" in said and "Gus" not in said


def test_a_bot_keeps_its_turn_when_a_claimant_dies_before_the_answer():
    thread = Thread(day(), "Ann")
    first, *_ = thread.post("I'm the Doctor")
    thread.game.modkill(thread.person)
    assert thread.turn(first).moves


@pytest.mark.parametrize(
    "words",
    [
        "nvm eve ur fine",
        "sry eve my bad",
        "i take that back",
        "i never accused eve",
        "eve i was defending you",
        "actualy not eve",
        "eve is town",
    ],
)
def test_no_bot_follows_a_read_that_its_writer_has_dropped(words):
    for table in TABLES:
        thread = Thread(day(), "Ann", table)
        for text in ("eve is scum because she dodged", "whats a wagon", words):
            thread.post(text)
        turns = [thread.turn(thread.game.seat_of(name)) for name in ("Bob", "Cat", "Dan")]
        assert not any("swayed" in line for turn in turns for line in turn.lines)


@pytest.mark.parametrize("posts", [("im the doctor", "eve sus"), ("im the doctor. eve sus",)])
def test_taking_back_a_read_by_name_leaves_the_claim_of_a_role(posts):
    thread = Thread(day(), "Ann")
    for text in (*posts, "nvm about eve"):
        thread.post(text)
    assert [made.role for _, made in thread.hearing().claims] == ["Doctor"]


@pytest.mark.parametrize(
    "text", ["eve thats not what i asked you", "no i was asking about eve", "eve i didnt say much"]
)
def test_a_complaint_about_an_answer_takes_no_result_back(text):
    thread = Thread(day(), "Ann")
    thread.post("im the cop, eve is guilty")
    thread.post(text)
    assert not any(remark.source == "taken back" for remark in thread.remarks)


def test_i_meant_moves_an_accusation_to_the_player_who_was_meant():
    thread = Thread(day(), "Ann")
    thread.say("its eve")
    assert any("defend" in line for line in thread.say("wait no i ment bob")["Bob"].lines)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("wat do i do", "ask a few of us"),
        ("whats fried mean", "out of the game"),
        ("how do we win", "all of the hackers are gone"),
        ("who claimed so far", "mod (mod)"),
        ("whos the mod", "mod (mod)"),
    ],
)
def test_a_newcomer_is_answered_in_the_setups_own_words(text, words):
    game = day(CB, "cb")
    claim(game, "Mod", "Mod")
    assert words in " ".join(turn.say for turn in Thread(game, "Ann").say(text).values()).lower()


def test_asked_for_claims_before_there_are_any_a_bot_says_so():
    (turn,) = Thread(day(), "Ann").say("has anybody claimed").values()
    assert "nobody alive has claimed" in turn.say.lower()
