"""Each message goes once, in time, and tells nobody of another's role."""

import re

import pytest

from daystart.hosting.at_venue.by_message import delivery
from tests.support.closed_games import in_order
from tests.support.message_games import NIGHT, MessageGame, plain
from tests.support.site import NAMES, serving
from tests.support.venues import stand_in

TOWN = ["Vanilla Townie"] * 3
ROLES = ["Cop", "Mafia Goon", *TOWN]
PLAN = {"players": NAMES[:5], "day_seconds": 2 * NIGHT, "night_seconds": NIGHT}


@pytest.fixture
def place(open_place):
    return open_place("phpbb")


def test_twin_games_differ_in_no_post_notice_or_time_of_a_message(tmp_path, monkeypatch):
    monkeypatch.setattr("daystart.hosting.acts.new_games.secrets.token_hex", lambda _: "5" * 32)

    def seen(name, roles, orders):
        with (
            serving(f"sqlite:///{tmp_path / name}") as world,
            stand_in("phpbb", world.clock) as place,
        ):
            place.moderator = False
            game = MessageGame.dealt(world, place, roles)
            game.to_phase("Night 1")
            for player, order in orders.items():
                place.write(player, order)
            game.settle()
            game.to_deadline()
            sent = [one for one in place.letters if re.search("has begun|Here is your", one.text)]
            rounds = [(one.to, one.at, one.subject[:-14]) for one in sent]
            posts = [(p.at, plain(p.text).replace(place.address, "")) for p in place.posts]
            thread = game.host.get(f"{game.path}/thread") | {"thread": None}
            return rounds, posts, game.notices(), thread

    plain_game = seen("one", ["Vanilla Townie", "Mafia Goon", *TOWN], {})
    roles = ["Cop", "Doctor", "Mafia Goon", "Mafia Roleblocker", TOWN[0]]
    orders = {"Ann": "check Cy", "Bob": "protect Ann", "Cy": "kill Ann", "Dee": "team: who?"}
    rounds, *public = seen("two", roles, orders)
    for ours, theirs in zip((rounds, *public), plain_game, strict=True):
        assert ours == theirs
    for subject in ("A game: Pregame ", "A game: Night 1 ", "A game: Day 2 "):
        told = [to[0] for to, _, title in rounds if title == subject]
        assert sorted(told) == NAMES[:5] != told


@pytest.mark.parametrize("kind", ["phpbb", "discourse", "discord"])
def test_a_crash_in_mid_deal_sends_each_card_once(world, open_place, monkeypatch, kind):
    game = MessageGame(world, open_place(kind), **PLAN)
    sent, count = delivery._sent, iter(range(99))

    def dies_on_the_third(*args):
        if next(count) == 2:
            raise OSError("The server is killed.")
        sent(*args)

    monkeypatch.setattr(delivery, "_sent", dies_on_the_third)
    game.host.do(f"{game.path}/start")
    while len(game.unsent) > 3:
        game.poll(2)
    game.poll(2)
    game.restart()
    game.settle()
    assert [sum("Here is your role" in text for text in game.got(n)) for n in NAMES[:5]] == [1] * 5


def test_a_phases_time_starts_when_the_last_message_has_gone(world, place):
    place.moderator = False
    game = MessageGame.dealt(world, place, ROLES, day_seconds=120, night_seconds=60)
    assert game.phase == "Pregame"
    assert game.deadline >= max(letter.at for letter in place.letters) + 60
    assert game.times_told("Pregame ends on") == 2


def test_an_order_a_second_before_the_deadline_counts_though_the_forum_is_down(world, open_place):
    place = open_place("discourse")
    game = MessageGame.dealt(world, place, ROLES)
    game.to_phase("Night 1")
    game.settle(game.deadline - world.clock.now - 1)
    world.clock.now = game.deadline - 1
    place.write("Ann", "check Bob")
    world.clock.now += 2
    place.write("Bob", "kill Ann")
    place.down = True
    game.poll(600)
    assert game.phase == "Night 1"
    place.down = False
    game.settle(60)
    assert (game.phase, len(game.living)) == ("Day 2", 5)
    assert any("Bob reads as" in text for text in game.got("Ann"))
    assert any("Night 1 has ended" in text for text in game.got("Bob"))


def test_a_night_in_which_the_forum_was_down_gets_its_time_back(world, place):
    game = MessageGame.dealt(world, place, ROLES)
    game.to_phase("Night 1")
    place.down = True
    game.poll()
    game.poll(NIGHT)
    place.down = False
    game.settle(60)
    assert game.phase == "Night 1"


def test_a_host_who_closes_a_night_closes_it_with_the_orders_that_were_sent(world, place):
    game = MessageGame.dealt(world, place, ROLES)
    game.to_phase("Night 1")
    place.write("Bob", "kill Ann")
    game.close_phase()
    assert "Ann" not in game.living


def test_a_full_inbox_is_read_to_its_end_and_the_folders_are_left_empty(world, place):
    game = MessageGame.dealt(world, place, ROLES)
    game.to_phase("Night 1")
    place.folder_size = 10
    for _ in range(25):
        place.write("Spammer", "Buy now")
    place.write("Ann", "check Bob")
    game.settle()
    game.settle()
    assert game.orders == {"Ann": "investigate Bob"}
    for name in NAMES[:5]:
        game.got(name)
    game.settle(700)
    assert [letter.folder for letter in place.letters if letter.folder] == []


def test_who_cannot_send_messages_is_told_before_the_deal(world, place):
    place.newcomers.add("Cy")
    game = MessageGame(world, place, **PLAN)
    assert game.times_told("Cy is newly registered") == 1
    assert "Cy is newly registered" in game.notices()[0]
    place.newcomers.clear()
    game.settle(600)
    assert game.host.get(f"{game.path}/thread")["trouble"] == []


@pytest.mark.parametrize("kind", ["phpbb", "discourse", "discord"])
def test_a_closed_inbox_holds_up_nobody_and_is_reported(world, open_place, kind):
    place = open_place(kind)
    game = MessageGame(world, place, "", roles="\n".join(ROLES), **PLAN)
    place.close_messages("Ann")
    with in_order(ROLES):
        game.start()
    assert game.times_told("A private message to Ann did not go through") == 1
    assert "Ann" in game.host.get(f"{game.path}/thread")["trouble"][0]
    game.to_deadline()
    assert game.phase == "Day 1"
    assert game.times_told("did not go through") == 1
    if kind != "discord":
        place.closed_to_messages.clear()
        game.settle(600)
        assert "You are a Cop" in game.got("Ann")[0]


@pytest.mark.parametrize("kind", ["mybb", "discourse", "discord"])
def test_a_receipt_that_the_news_overtakes_says_that_its_phase_is_over(world, open_place, kind):
    place = open_place(kind)
    game = MessageGame.dealt(world, place, ROLES)
    game.to_phase("Night 1")
    assert "written before" not in game.ask("Ann", "check Cy")
    orders = {"Ann": "check Bob, ready", "Bob": "kill Ann, ready"}
    for name in NAMES[:5]:
        place.write(name, orders.get(name, "ready"))
    game.settle()
    for name in NAMES[:5]:
        news, receipt = game.got(name)[-2:]
        assert ("You are out" if name == "Ann" else "Day 2 has begun") in news
        assert "written before" not in news
        assert receipt.startswith("This was written before Night 1 ended")
    assert "investigate Bob" in game.got("Ann")[-1]
