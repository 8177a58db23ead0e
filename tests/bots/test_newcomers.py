"""What a first-time player asks and says, and what comes back."""

import re

import pytest

from daystart.bots import guide
from daystart.bots.voice import catalogue
from daystart.statements import Remark
from daystart.statements.classifier import network
from daystart.statements.kinds import Opinion, Query
from tests.support.bots import CB, MASONS, claim, closed_day, day, order, targets, vote
from tests.support.talk import Thread

TABLES = [f"table {n}" for n in range(8)]
THIRTEEN = ", ".join(
    ["Ann: Cop", "Gus: Mafia Goon", "Rob: Mafia Godfather", *(f"Town{n}: VT" for n in range(10))]
)


def second_day(**options):
    """Eve was voted out, and Dan was killed. Bob is voting for Cat."""
    game = day(**options)
    vote(game, "Bob", "Dan")
    vote(game, "Eve", "Cop", "Doc", "Gus", "Rob", "Bob")
    order(game, "Gus", "kill", "Dan")
    game.close()
    vote(game, "Cat", "Bob")
    return game


def reply(game, text, table="a table"):
    return " ".join(turn.say for turn in Thread(game, "Ann", table).say(text).values()).lower()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("why did dan die", "dan had voted for bob"),
        ("who killed eve", "with cop, doc, gus, rob and bob on the wagon"),
        ("who did we vote out yesterday", "the vote went against eve"),
        ("how many more votes do we need", "1 vote"),
        ("am i dead", "7 of us are alive, you among them"),
        ("is cat still alive", "cat is still in the game"),
        ("are we winning", "2 of the town, and none of the rest"),
        ("did my vote count", "you have no vote standing"),
        ("who hasnt voted", "yet to vote: cop, doc, gus, rob, ann and cat"),
        ("can mafia talk to each other", "may talk in private"),
        ("what if its a tie", "nobody is eliminated"),
        ("what happens if i die", "can't vote or post here"),
        ("what do i do at night", "pick its target under your move"),
        ("who should i check next", "for a check, i'd pick"),
        ("blocked cat last nite", "ann"),
        ("lets vote cat", "saying so isn't a vote"),
        ("bob ur awfully quiet", "cat"),
        ("i agree with bob", "cat"),
        ("who did dan suspect before he died", "dan voted for bob in #"),
        ("dan why did you vote bob", "dan voted for bob in #"),
        ("who started the wagon on cat", "the oldest vote on the cat wagon is bob's"),
        ("bob u finished off eve. explain", "eve"),
        ("cat why didnt u vote", "i had no vote down when the last day ended"),
        ("told u eve was innocent", "you weren't on the eve wagon"),
        ("whoa slow down guys", "cat leads with 1 vote"),
        ("thats not what i asked", "i misread you"),
        ("if we get this wrong do we lose", "isn't likely to lose it"),
        ("cat why didnt you vote eve", "no vote down when eve was eliminated"),
        ("rob why are you defending cat", "cat"),
        ("one of the people who voted eve is mafia", "eve wagon: cop, doc, gus, rob and bob"),
        ("how many more do we need on cat", "so 3 more"),
        ("so mafia are the werewolves right?", "come to the same"),
        ("what does block do", "block another player"),
        ("where was the body", "no rooms"),
        ("why am i still alive", "only the killers know"),
        ("eve why didnt you say sooner", "eve"),
        ("whats a wagon? and whats a mason", "one player. mason is on the side of the town"),
    ],
)
def test_a_newcomer_is_answered_from_the_game(text, words):
    assert words in reply(second_day(), text)


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("can mafia talk to each other", {"mafia_talk": ()}, "no private chat"),
        ("can i vote for myself", {"self_votes": False}, "can't vote for yourself"),
        ("can we skip today", {"nobody_votes": False}, "no vote for nobody"),
        ("do i have to vote", {"compulsory_votes": True}, "required to vote"),
        ("what if we vote out a good guy", {"flips": "side"}, "shown their side"),
        ("what if its a tie", {"deadline": "plurality", "tie": "lot"}, "drawn by lot"),
    ],
)
def test_an_answer_on_the_rules_follows_the_games_own(text, options, words):
    assert words in reply(day(**options), text)


def test_whether_a_role_is_in_the_game_is_told_from_the_public_setup():
    assert "was dealt norton" in reply(day(CB, "cb"), "is there a doctor")
    assert "is possible" in reply(day(), "is there a doctor")
    game = closed_day("Ann: VT, Bob: Doctor, Cat: VT, Dan: VT, Gus: Goon")
    assert "nobody is told" in reply(game, "is there a doctor")


def test_a_role_is_explained_to_whoever_has_claimed_it():
    game = day(CB, "cb")
    assert "can't see your role card" in reply(game, "what does my role do")
    claim(game, "Ann", "Mod")
    assert "exact role" in reply(game, "what does my role do")


@pytest.mark.parametrize("text", ["rip", "lol ok", "brb", "oh no poor dan", "ok thanks", "gg"])
def test_words_that_ask_for_nothing_get_no_answer(text):
    assert Thread(second_day(), "Ann").post(text) == []


@pytest.mark.parametrize("words", ["actually not cat", "nvm about cat"])
def test_of_two_names_one_can_be_withdrawn_before_the_bots_answer(words):
    for table in TABLES:
        thread = Thread(day(), "Ann", table)
        due = [*thread.post("i think its bob or cat"), *thread.post(words)]
        turns = {thread.game.names[seat]: thread.turn(seat) for seat in dict.fromkeys(due)}
        assert any("defend" in line for line in turns["Bob"].lines)
        assert not any("defend" in line for line in turns["Cat"].lines)
        kinds = " ".join(line for turn in turns.values() for line in turn.lines)
        assert "dropped" in kinds and "disagree trust" not in kinds


def test_whoever_comes_to_trust_the_player_that_they_vote_for_is_told_that_the_vote_stands():
    words = "hmm actually i believe cat. unvote"
    assert "still on" not in reply(second_day(), words)
    game = second_day()
    vote(game, "Cat", "Ann")
    assert reply(game, words).count("your vote is still on cat") == 1


def test_a_bot_that_is_asked_why_it_follows_somebody_explains_the_vote_that_they_share():
    game = second_day()
    vote(game, "Cat", "Doc")
    said = reply(game, "doc why are you just following bob")
    assert "cat" in said and "voted for bob" not in said


def test_a_point_about_a_players_game_gets_a_word_only_while_they_live():
    assert "cat" in reply(second_day(), "dan voted cat and now dan is dead. just saying")
    assert reply(second_day(), "dan jumped on the wagon so fast") == ""
    assert reply(second_day(), "cat zorked the teapot") == ""


def test_a_newcomer_hears_once_that_votes_are_final_before_casting_one():
    thread = Thread(day(CB, "cb"), "Ann")
    said = [turn.say for text in ("hi all", "whos sus") for turn in thread.say(text).values()]
    assert " ".join(said).lower().count("votes are final in this game") == 1


def test_a_vote_outweighs_a_kind_word_before_it():
    thread = Thread(day(), "Ann")
    thread.post("bob seems fine i guess. [b]Vote: Bob[/b]")
    assert [one.suspects for one in thread.remarks[-1].statements] == [True]


def test_no_vote_follows_an_accusation_that_was_only_guessed_at():
    for table in TABLES:
        thread = Thread(day(), "Ann", table)
        bob = thread.game.seat_of("Bob")
        due = thread.post("", (Opinion(bob, True, argued=True, guessed=True),))
        assert len(due) == 1
        turns = [thread.turn(seat) for seat in thread.game.living if seat != thread.person]
        assert not any("swayed" in line for turn in turns for line in turn.lines)


def test_a_death_is_told_once_in_a_post():
    assert reply(second_day(), "who died last night? why did dan die").count("vanilla townie") == 1


def test_a_bot_whose_case_has_gone_points_to_the_reason_that_it_gave():
    thread = Thread(second_day(), "Ann")
    bob, cat = map(thread.game.seat_of, ("Bob", "Cat"))
    post = thread.hearing().vote_post(bob, cat)
    thread.remarks.append(Remark("thread", post, bob, 3, "turn", lines=("cast|impossible|",)))
    assert f"my reason in #{post}" in thread.say("bob why cat")["Bob"].say.lower()


def test_a_what_if_accuses_nobody():
    thread = Thread(second_day(), "Ann")
    thread.post("if cat flips town we get bob")
    assert [type(one) for one in thread.remarks[-1].statements] == [Query]


def test_a_bot_owns_up_to_a_change_of_mind():
    game = second_day()
    vote(game, "Doc", "Bob")
    assert re.search(r"cat in #\d+(,| to) .*doc", reply(game, "bob u keep changing ur mind"))


def test_a_bot_gives_the_reason_that_it_had_for_an_old_vote():
    thread = Thread(second_day(), "Ann")
    bob, eve = map(thread.game.seat_of, ("Bob", "Eve"))
    post = thread.hearing().vote_post(bob, eve)
    thread.remarks.append(Remark("thread", post, bob, 1, "turn", lines=("cast|gather|",)))
    assert (
        "the votes were there" in thread.say("bob why did u vote eve yesterday")["Bob"].say.lower()
    )


@pytest.mark.parametrize(
    "text", ["rob im just a normal townie", "rob, bob is sus", "rob ur logic is zorking my zork"]
)
def test_whoever_is_spoken_to_answers_first(text):
    assert next(iter(Thread(second_day(), "Ann").say(text))) == "Rob"


def test_a_bot_that_is_asked_why_it_suspects_a_player_is_the_one_that_named_them():
    thread = Thread(day(), "Ann")
    (suspect,) = thread.say("rob who do you suspect")["Rob"].statements
    assert [*thread.say(f"why {thread.game.names[suspect.target]}")] == ["Rob"]


def test_a_sentence_that_was_not_understood_is_passed_over_beside_one_that_was():
    assert "understand" not in reply(second_day(), "who has the most votes? is the zork zorking?")


def test_a_topic_that_needs_only_a_line_has_one():
    plain = {topic for topic, explain in guide.TOPICS.items() if explain is None}
    assert plain <= catalogue("lines.toml").keys()


def test_every_topic_that_can_be_read_gets_an_answer():
    not_questions = {"none", "yes", "no", "retract", "correct", "denial", "plea", "doubt"}
    for topic in set(network().topics) - not_questions - {"claim", "mass claim"}:
        thread = Thread(second_day(), "Ann")
        first, *_ = thread.post("", (Query(topic),))
        assert thread.turn(first).say, topic


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (lambda: day(CB, "cb"), "always right"),
        (lambda: day(THIRTEEN, "c9pp"), "mafia godfather"),
        (lambda: closed_day("Ann: VT, Bob: Cop, Cat: VT, Dan: VT, Gus: Goon"), "may have one"),
    ],
)
def test_whether_a_check_can_be_wrong_is_told_from_the_public_setup(game, words):
    assert words in reply(game(), "can a cop get a wrong result")


def test_a_bot_does_not_give_later_news_as_the_reason_for_its_vote():
    game = second_day()
    claim(game, "Cop", "Cop", "Cat", "Antitown")
    said = Thread(game, "Ann").say("bob why are you voting cat")["Bob"].say.lower()
    assert said.index("before the latest news") < said.index("cop")


def test_a_bot_that_stayed_off_a_wagon_says_where_its_vote_was():
    game = day()
    vote(game, "Dan", "Cat")
    vote(game, "Gus", "Cop", "Doc", "Bob", "Eve", "Ann")
    game.close()
    assert "my vote was on dan" in reply(game, "cat why didnt you vote gus")


def test_a_bot_is_asked_about_the_player_whom_it_has_just_spoken_of():
    thread = Thread(second_day(), "Ann")
    thread.say("rob what do you think of cat")
    assert "Cat" in thread.say("rob why are you defending him")["Rob"].say


def test_an_answer_holds_no_vote_on_another_player():
    for table in TABLES:
        thread = Thread(second_day(), "Ann", table)
        votes = {aim for turn in thread.say("doc is sus").values() for _, aim in turn.moves}
        assert votes <= {thread.game.seat_of("Doc")}


def test_a_claimed_doctor_says_whom_it_protected_and_a_false_one_makes_it_up():
    game = day(nights=[["Doc protect Cat", "Gus kill Dan"]])
    claim(game, "Doc", "Doctor")
    claim(game, "Gus", "Doctor")
    assert "last night i chose to protect cat" in reply(game, "doc who did you protect")
    said = reply(game, "gus who did you protect")
    assert "last night i chose to protect" in said and "protect dan" not in said


def test_a_bot_that_is_asked_to_join_in_speaks_of_the_askers_suspect():
    game = second_day()
    vote(game, "Cat", "Ann")
    assert "my vote is on cat" in reply(game, "bob back me up here")


def test_asked_who_is_lying_a_bot_sees_that_a_result_goes_against_a_claim():
    game = day(nights=[[]])
    claim(game, "Cop", "Cop", "Gus", "Antitown")
    claim(game, "Gus", "Vanilla Townie")
    for table in TABLES:
        said = reply(game, "one of them must be lying, who do you believe", table)
        assert said and "no claim among the living" not in said


def test_asked_about_two_claims_that_may_both_be_true_a_bot_says_so():
    game = day(THIRTEEN, "c9pp", nights=[[]])
    claim(game, "Town1", "Doctor")
    claim(game, "Town2", "Doctor")
    assert "both claims may be true" in reply(game, "which doctor is the real one")


def test_a_bot_that_agrees_and_does_not_vote_says_so():
    game = day(nights=[[]])
    claim(game, "Cop", "Cop", "Gus", "Antitown")
    vote(game, "Gus", "Cop", "Doc", "Bob", "Eve")
    said = Thread(game, "Ann").say("lets vote gus")
    unmoved = [
        turn.say for name, turn in said.items() if name not in ("Gus", "Cop", "Doc", "Bob", "Eve")
    ]
    assert unmoved and all("my vote would end the day" in text.lower() for text in unmoved)


def test_a_question_on_yesterday_is_answered_with_yesterdays_vote():
    said = reply(second_day(), "bob why did you vote like that yesterday")
    assert "eve" in said and "cat" not in said


def test_a_bot_that_is_still_on_a_claimant_speaks_to_the_claim():
    game = day(change_votes=False)
    vote(game, "Doc", "Bob")
    claim(game, "Doc", "Doctor")
    assert "claimed doctor since" in reply(game, "bob why are you still on doc")


def test_the_dead_are_said_to_be_unable_to_answer():
    assert "eve can't answer" in reply(second_day(), "eve why didnt you claim")


def test_only_a_person_who_has_never_voted_is_told_that_words_are_no_vote():
    game = day()
    assert "isn't a vote" in reply(game, "i believe bob. voting cat")
    vote(game, "Dan", "Ann")
    assert "isn't a vote" not in reply(game, "lets vote cat")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("back, what did i miss", "cat leads with 1 vote"),
        ("i have no night action, am i useless", "won by talk and votes"),
        ("if there is a cop please speak up", "makes them a target"),
        ("others voted eve too, why is it only me", "the same goes for anybody"),
        ("what does nothing came back mean", "as by a block"),
    ],
)
def test_a_newcomer_who_has_lost_the_thread_is_helped(text, words):
    assert words in reply(second_day(), text)


@pytest.mark.parametrize("text", ["im a mason and so is max", "im a mason. max are you a mason?"])
def test_a_mason_bears_out_a_partner_who_calls_on_it(text):
    turn = Thread(day(MASONS), "May").say(text)["Max"]
    assert [(made.role, made.target) for made in turn.claims] == [("Mason", 0)]


def test_a_stranger_who_claims_mason_draws_no_mason_out():
    assert (
        not Thread(day(MASONS), "Ann")
        .say("im a mason. max are you a mason?")["Max"]
        .lines.count("claimed")
    )


def test_the_result_of_a_liar_who_has_flipped_is_not_passed_on():
    game = day(nights=[[]])
    claim(game, "Gus", "Cop", "Cat", "Antitown")
    vote(game, "Gus", "Cop", "Doc", "Bob", "Eve", "Ann")
    game.close()
    assert "antitown" not in reply(game, "any results?")


def test_of_two_rivals_the_one_who_changed_their_claim_is_voted_for():
    game = day(nights=[[]])
    claim(game, "Ann", "Cop")
    claim(game, "Ann", "Doctor")
    claim(game, "Doc", "Doctor")
    assert targets(game, "Bob", "vote", humans=["Ann"]) == {"Ann"}


def test_asked_to_choose_between_two_a_bot_does():
    game = second_day()
    assert re.search(r"(those two|one of them), cat", reply(game, "bob, doc or cat?"))


def test_a_bot_speaks_to_the_asker_and_not_of_them():
    game = day()
    vote(game, "Ann", "Bob")
    assert "my vote on you" in reply(game, "bob why me")


def test_asked_who_is_left_to_suspect_a_bot_leaves_out_the_cleared():
    game = second_day()
    claim(game, "Cop", "Cop", "Doc", "Town")
    assert "that leaves cop, gus, rob, ann, bob and cat" in reply(game, "who isnt cleared yet")


def test_a_bot_owns_up_to_having_spoken_for_a_player():
    threads = (Thread(day(), "Ann", table) for table in TABLES)
    doubters = [
        (thread, name)
        for thread in threads
        for name, turn in thread.say("gus is sus").items()
        if Opinion(thread.game.seat_of("Gus"), False) in turn.statements
    ]
    assert doubters
    for thread, name in doubters:
        said = thread.say(f"{name} why are you defending gus")[name].say
        assert "i did speak up for gus" in said.lower()


def test_once_the_mafia_are_all_dead_a_bot_says_who_must_be_left():
    mafia = "Gus: Mafia Goon, Rob: Mafia Roleblocker, Don: Mafia Godfather, Sam: Serial Killer"
    game = day(", ".join([mafia, "Ann: VT", *(f"Town{n}: VT" for n in range(8))]), "c9pp")
    for name in ("Gus", "Rob", "Don"):
        game.modkill(game.seat_of(name))
    while game.phase.kind != "day":
        game.close()
    said = reply(game, "how many mafia are left")
    assert "all of the mafia are dead" in said and "a serial killer is alive" in said


def test_a_mason_does_not_believe_a_result_against_the_partner_whom_it_has_named():
    game = day(
        MASONS.replace("Eve: Vanilla Townie", "Eve: VT, Fay: VT, Hal: VT, Ida: VT, Jo: VT"),
        "c9pp",
        [[]],
    )
    claim(game, "May", "Mason", "Max", "Town")
    claim(game, "Gus", "Cop", "Max", "Antitown")
    assert targets(game, "May", "vote") == {"Gus"}
