"""Talking with bots, through the API."""

import random
from types import SimpleNamespace

import pytest

from daystart.hosting.acts import new_games
from tests.support.tables import C9, CB_8, refused, run_out, seated, you

MAFIA_FIRST = ["Mafia Goon", "Mafia Goon", "Cop", "Doctor", *["Vanilla Townie"] * 3]
TOWNIE_FIRST = ["Vanilla Townie", *C9[:-1]]


@pytest.fixture(autouse=True)
def seeded(monkeypatch, caplog):
    dice = random.Random(1)
    fake = SimpleNamespace(choice=dice.choice, token_hex=lambda n: dice.randbytes(n).hex())
    monkeypatch.setattr(new_games, "secrets", fake)
    yield
    assert caplog.get_records("call") == []


def day(world, roles=C9, at="Day 1", **plan):
    """Ann's table. Its days are long, so that in ten seconds bots do nothing but answer."""
    plan = {"people": 1, "day_seconds": 10_000} | plan
    table = seated(world, roles, at=at, **plan)
    return table, table.players[0], [player["name"] for player in table.view()["players"]]


def alive(table, names):
    living = {player["name"] for player in table.view()["players"] if player["alive"]}
    return [name for name in names if name in living]


def answers(table, person, text, seconds=10, channel="thread"):
    number = table.post(person, text, channel)
    for _ in range(5):
        table.world.wait(seconds / 5)
    return table.posts(person, channel, after=number)


def test_a_claim_in_prose_is_answered_by_the_accused_moves_votes_and_is_no_event_of_the_game(world):
    table, ann, names = day(world, CB_8)
    hacker = names[2]
    said = answers(table, ann, f"I'm the Mod, and {hacker} is guilty")
    assert said[0]["author"] == hacker
    # The Hacker may claim to be the Mod too, and then the table picks between them.
    assert len(said) == 3 and set(table.view()["votes"].values()) in ({hacker, "Ann"}, {"Ann"})
    assert all(claim.seat != 0 for claim in world.site.read_room(table.id, None).game.claims)


def test_only_the_writer_sees_how_a_claim_was_understood(world):
    table, ann, names = day(world, people=2)
    reply = ann.do(f"{table.path}/posts", text=f"I am the cop. Got an inno on {names[2]}")
    text = f"Understood as: you claim Cop; your result on {names[2]} is Town."
    assert reply["understood"] == text
    assert table.view(ann)["understood"] == [{"post": reply["number"], "text": text}]
    assert table.view(table.players[1])["understood"] == table.view()["understood"] == []


def test_a_reading_that_is_taken_back_is_forgotten(world):
    table, ann, names = day(world, people=2)
    number = table.post(ann, "I'm the Goon")
    refused(table.players[1].send(f"{table.path}/take-back", number=number), 409)
    ann.do(f"{table.path}/take-back", number=number)
    assert table.view(ann)["understood"] == []
    world.wait(10)
    assert not any("Goon" in post["text"] for post in table.posts(after=number))
    assert "Goon" not in answers(table, ann, f"{names[3]}, what do you think of me?")[0]["text"]


def test_a_reading_cannot_be_taken_back_once_its_day_is_over(world):
    table, ann, _ = day(world)
    number = table.post(ann, "I'm the Cop")
    table.advance()
    refused(ann.send(f"{table.path}/take-back", number=number), 409, "in this phase")


def test_what_was_heard_and_what_is_owed_survive_a_restart(world):
    table, ann, names = day(world)
    number = table.post(ann, f"I'm the Cop. {names[4]}, what do you think of me?")
    world.site.rooms.forget()
    world.wait(10)
    answer = next(post for post in table.posts(after=number) if post["author"] == names[4])
    assert "Cop" in answer["text"]
    assert f'<a href="{table.path}/posts/{number}">#{number}</a>' in answer["html"]


def test_a_bot_counters_a_claim_to_its_own_role(world):
    table, ann, names = day(world, TOWNIE_FIRST)
    said = answers(table, ann, "I'm the cop", seconds=600)
    (counter,) = (post for post in said if post["text"].startswith("Claim: Cop"))
    assert counter["author"] == names[1] and counter["text"].count("Cop") <= 2


def test_a_question_is_answered_once_by_whom_it_asks_and_bots_do_not_go_on(world):
    table, ann, names = day(world)
    (answer,) = answers(table, ann, f"{names[5]}, who do you suspect?", seconds=60)
    assert answer["author"] == names[5]
    (again,) = answers(table, ann, "Who do you suspect?")
    assert again["author"] == names[5] and f"#{answer['number']}" in again["text"]


def test_a_bot_says_why_it_voted(world):
    table, ann, _ = day(world)
    world.wait(3100)
    voter, choice = next(iter(table.view()["votes"].items()))
    (answer,) = answers(table, ann, f"{voter}, why that vote?")
    assert answer["author"] == voter and choice in answer["text"]


def test_a_bot_says_when_it_has_not_understood(world):
    table, ann, names = day(world)
    (answer,) = answers(table, ann, f"{names[1]}, what is the capital of Peru?")
    assert "Ask me about a player" in answer["text"]


def test_bots_stay_out_of_two_peoples_talk(world):
    table, ann, _ = day(world, people=2)
    assert answers(table, ann, "Bob, who do you suspect?") == []
    assert answers(table, ann, "Lovely weather") == []


def test_a_bot_defends_itself_against_a_vote(world):
    table, ann, names = day(world)
    table.move(ann, "vote", names[3])
    world.wait(5)
    assert table.posts()[-1]["author"] == names[3]


def test_without_bots_no_post_is_read(world):
    table = seated(world, C9, at="Day 1")
    assert "understood" not in table.players[0].do(f"{table.path}/posts", text="I'm the Cop")
    assert world.site.read_room(table.id, None).remarks == ()


def test_a_silent_person_is_asked_and_not_hammered_until_they_speak(world):
    table, ann, _ = day(world, people=4)
    _, bob, cy, dee = table.players
    for voter in (ann, cy, dee):
        table.move(voter, "vote", bob)
    for _ in range(18):
        world.wait(500)
    assert table.view()["phase"] == "Day 1"
    assert any("hammer Bob" in p["text"] or "ends it, Bob" in p["text"] for p in table.posts())
    answers(table, bob, "Sorry, I was away", seconds=600)
    assert table.view()["deaths"][0]["player"] == "Bob"


def test_a_mafia_bot_takes_its_partners_word_on_the_kill_and_the_thread_shows_nothing(world):
    table, ann, names = day(world, MAFIA_FIRST, at="Night 1")
    world.wait(1)
    before = table.view()
    for victim in names[-2:]:
        (answer,) = answers(table, ann, f"Let's kill {victim}", channel="mafia")
        assert victim in answer["text"]
        assert [order["target"] for order in you(table, ann)["orders"]] == [victim]
    answers(table, ann, f"Actually, don't kill {victim}", channel="mafia")
    assert you(table, ann)["orders"][0]["target"] != victim
    assert table.view() == before


def test_every_hacker_bot_falls_in_with_a_plan(world):
    table, ann, names = day(world, ["Hacker"] * 3 + CB_8[:2] + ["User"] * 5, at="Night 1")
    world.wait(1)
    for victim in names[-2:]:
        answers(table, ann, f"how about {victim}?", channel="mafia")
        assert [order["target"] for order in you(table, ann)["orders"]] == [victim] * 2


def test_a_claim_in_a_private_channel_is_not_a_claim_to_the_table(world):
    table, ann, names = day(world, MAFIA_FIRST, at="Night 1")
    reply = ann.do(f"{table.path}/posts", channel="mafia", text="Tomorrow I'm the Doctor")
    assert "understood" not in reply
    run_out(table)
    for name in alive(table, names[1:])[:3]:
        assert "Doctor" not in answers(table, ann, f"{name}, what about me?")[0]["text"]


def test_a_partner_is_answered_in_casual_words_and_left_alone_otherwise(world):
    table, ann, names = day(world, MAFIA_FIRST, at="Night 1")
    world.wait(1)
    (answer,) = answers(table, ann, "who we killing", channel="mafia")
    assert you(table, ann)["orders"][0]["target"] in answer["text"]
    for victim in names[-2:]:
        answers(table, ann, f"nah lets do {victim.lower()}", channel="mafia")
        assert you(table, ann)["orders"][0]["target"] == victim
    answers(table, ann, f"ok {names[-3]} it is", channel="mafia")
    assert you(table, ann)["orders"][0]["target"] == names[-3]
    assert answers(table, ann, "ok cool", channel="mafia") == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("can the others see this", "no player outside this chat"),
        ("so its just us two", "partners"),
        ("what do i say tomorrow", "one of the town"),
        ("do i have to click something", "your move"),
        ("what should i claim", "plain role"),
        ("are they onto us", "ann had no votes"),
        ("are u doing the kill or am i", "giving the order to kill {victim}"),
        ("one more and we win right?", "of them are us"),
        ("who do u think the cop is", "can't tell who holds"),
        ("dont follow my votes tomorrow", "ann"),
        ("what does protecting do", "doctor"),
        ("sounds good", "{victim}"),
        ("yes", "{victim}"),
    ],
)
def test_a_new_partner_is_told_how_the_team_works(world, text, words):
    table, ann, _ = day(world, MAFIA_FIRST, at="Night 1")
    world.wait(1)
    (answer,) = answers(table, ann, text, channel="mafia")
    victim = you(table, ann)["orders"][0]["target"]
    assert words.format(victim=victim).lower() in answer["text"].lower()


def test_a_partner_explains_the_teams_own_role_and_not_the_towns(world):
    roles = ["Mafia Goon", "Mafia Goon", "Mafia Roleblocker", "Cop", "Roleblocker"]
    table, ann, _ = day(world, [*roles, *["Vanilla Townie"] * 8], at="Night 1", setup="c9pp")
    world.wait(1)
    said = answers(table, ann, "what does block do", channel="mafia")
    assert "mafia roleblocker is on the side of the mafia" in said[0]["text"].lower()
