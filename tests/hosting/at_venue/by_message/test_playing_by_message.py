"""Cards, orders, results and talk by private message."""

import re
from dataclasses import replace

import pytest

from tests.support.message_games import NIGHT, MessageGame
from tests.support.site import NAMES
from tests.support.tables import refused
from tests.support.venue_games import allowed_host
from tests.support.visitors import Visitor

TOWN = ["Vanilla Townie"] * 3
ROLES = ["Cop", "Mafia Goon", "Mafia Goon", "Doctor", *TOWN]


@pytest.fixture
def night(world, place):
    game = MessageGame.dealt(world, place, ROLES)
    game.to_phase("Night 1")
    return game


@pytest.mark.parametrize("kind", ["phpbb", "discourse", "discord"])
@pytest.mark.parametrize(("setup", "size"), [("cb", 5), ("c9pp", 13)])
def test_a_game_runs_from_in_to_the_payout_by_messages_alone(world, open_place, kind, setup, size):
    place = open_place(kind)
    game = MessageGame(world, place, setup, size=size, start_when_full=True, pot=60)
    for name in NAMES[:size]:
        place.say(name, "/in")
    game.settle()
    game.settle()
    cards = {name: game.got(name)[-1] for name in NAMES[:size]}
    for name in cards:
        place.write(name, "Got it!")
    game.settle()
    assert all("confirmed" in game.got(name)[-1] for name in cards)
    # The table knows too much, which keeps the game short.
    enemies = [n for n, card in cards.items() if not re.search("side of the (Town|Users)", card)]
    while not game.view()["winner"]:
        phase, living = game.phase, game.living
        for name in living if phase.startswith("Night") else ():
            dusk = next(text for text in reversed(game.got(name)) if f"{phase} has begun" in text)
            example = re.search(r"like this:\s+(?:- )?(\w+ \w+)", dusk)
            place.write(name, f"{example[1]}, ready" if example else "ready")
        for name in living if phase.startswith("Day") else ():
            target = next(enemy for enemy in enemies if enemy in living)
            game.vote(name, "nobody" if name == target else target)
        game.settle()
        if game.phase == phase and not game.view()["winner"]:
            assert not phase.startswith("Night")
            game.to_deadline()
    assert all("is over" in game.got(name)[-1] for name in cards)
    assert any("Your share of the pot" in game.got(name)[-1] for name in cards)
    endings = [game.got(name)[-1] for name in cards]
    assert all("share of the pot" in text for text in endings if "You won" in text)
    assert not any("Spectators" in text for text in game.told)
    assert not any(player["strikes"] for player in game.view()["players"] if "strikes" in player)
    assert not any(world.url in text for text in [*game.told, *game.got("Ann")])
    assert not game.unsent


def test_an_order_gets_a_receipt_and_its_result_comes_at_dawn(night):
    assert "You will investigate Bob tonight." in night.ask("Ann", "Check: bob")
    night.to_deadline()
    assert "Bob reads as" in night.got("Ann")[-1]
    assert "Bob reads as" in night.ask("Ann", "role")
    assert "no results" in night.got("Dee")[-1]


def test_a_doubt_changes_nothing_and_yes_settles_it(night):
    night.ask("Ann", "check Bob")
    answer = night.ask("Ann", "should I check Cy?")
    assert "Do you want to investigate Cy?" in answer
    assert "You will investigate Bob" in answer
    assert night.orders == {"Ann": "investigate Bob"}
    night.ask("Ann", "Yes!")
    assert night.orders == {"Ann": "investigate Cy"}
    assert "nothing tonight" in night.ask("Ann", "pass")
    assert "Nothing has changed" in night.ask("Ann", "yes")
    assert night.orders == {}


def test_what_is_quoted_or_illegal_is_answered_and_is_no_order(night, place):
    assert "no order" in night.ask("Ann", place.quoted("investigate Bob"))
    assert "cannot kill" in night.ask("Bob", "kill Cy")
    assert "no such action" in night.ask("Eve", "kill Ann")
    assert night.orders == {}


def test_words_that_are_no_order_are_pointed_to_the_host_and_the_results(world, place):
    game = MessageGame.dealt(world, place, ROLES)
    for phase in ("Pregame", "Night 1"):
        game.to_phase(phase)
        answer = game.ask("Ann", f"I am away after {phase}, could you replace me?")
        assert "host:" in answer
        assert "your card and results" in answer
    assert game.orders == {}


def test_only_the_first_reply_is_told_that_it_confirms_the_role(world, place):
    game = MessageGame(world, place, "cb", players=NAMES[:5])
    game.start()
    assert "Your role is confirmed" in game.ask("Ann", "help")
    assert "confirmed" not in game.ask("Ann", "thanks")


def test_every_kind_of_order_can_be_given(world, place):
    roles = ["Bus Driver", "Mafia 1-shot Ninja", "Day Vigilante", "Mafia Goon", *TOWN, "Commuter"]
    game = MessageGame.dealt(world, place, roles)
    game.to_phase("Day 1")
    assert "Do you want to" in game.ask("Cy", "Eve")
    game.place.write("Cy", "shoot Eve")
    game.settle()
    assert "Eve" not in game.living
    assert "When night falls you will swap Bob and Cy" in game.ask("Ann", "swap Bob with Cy")
    game.to_phase("Night 1")
    game.ask("Bob", "ninja kill Ann")
    game.ask("Hal", "I'll commute")
    assert game.orders == {"Ann": "swap Bob Cy", "Bob": "kill Ann ninja", "Hal": "commute"}


def test_a_pregame_choice_confirms_the_role_too(world, place):
    game = MessageGame(world, place, "c9pp", players=NAMES[:13])
    game.start(numbers=[1] * 7)
    [killer] = [
        name
        for name in NAMES[:13]
        if "You are the Serial Killer" in game.got(name)[0]
        or "You are a Serial Killer" in game.got(name)[0]
    ]
    assert "Your choice is immune" in game.ask(killer, "immune")
    assert killer not in game.host.get(f"{game.path}/thread")["unconfirmed"]


def test_discords_act_takes_marks_and_two_targets(world, open_place):
    place = open_place("discord")
    game = MessageGame.dealt(world, place, ["Bus Driver", "Mafia 1-shot Ninja", *TOWN])
    game.to_phase("Night 1")
    place.slash("Ann", "act", action="swap", target="Cy and Dee")
    place.slash("Bob", "act", action="kill", target="Cy ninja")
    assert game.orders == {"Ann": "swap Cy Dee", "Bob": "kill Cy ninja"}


def test_without_groups_partners_talk_through_the_bot_within_the_hours(world, open_place):
    game = MessageGame.dealt(world, open_place("phpbb"), ROLES)
    game.to_phase("Day 1")
    assert "closed during Day 1" in game.ask("Bob", "team: hello")
    game.to_phase("Night 1")
    assert "Passed on" in game.ask("Bob", "Team: kill Ann")
    assert "Bob (team) says:" in game.got("Cy")[-1]
    assert game.orders == {}
    game.ask("Bob", "kill Dee")
    assert "Bob will kill Dee tonight" in game.got("Cy")[-1]
    assert "no such chat" in game.ask("Ann", "team: hello")
    assert not any("says:" in text for text in game.got("Ann"))


def groups(place):
    return {key: one for key, one in place.conversations.items() if len(one.members) > 2}


def test_a_group_keeps_the_hours_and_nothing_in_it_is_an_order(night, place):
    [(key, group)] = groups(place).items()
    assert (sorted(group.members), group.closed) == (["Bob", "Cy", "Daystart"], False)
    assert "talk, and no order" in night.ask("Bob", "kill Ann", key)
    assert night.orders == {}
    night.ask("Bob", "yes")
    assert night.orders == {"Bob": "kill Ann"}
    night.to_deadline()
    assert group.closed
    night.host.do(f"{night.path}/modkill", player="Cy")
    night.to_phase("Night 2")
    assert group.closed
    night.host.do(f"{night.path}/abandon")
    night.settle()
    assert "Daystart" not in group.members


def test_an_account_that_cannot_lock_a_group_relays_instead(world, place):
    place.moderator = False
    game = MessageGame.dealt(world, place, ROLES)
    game.to_phase("Night 1")
    game.settle()
    assert "use none" in game.got("Cy")[-1]
    game.ask("Bob", "team: who?")
    assert "who?" in game.got("Cy")[-1]


def test_a_player_and_the_host_can_write_to_each_other(night):
    assert "The host has your message" in night.ask("Eve", "Host: I am away on Monday")
    assert night.notices()[0] == "Eve has written to you in private."
    [post] = night.posts(night.host, "line-5")
    assert post["text"] == "I am away on Monday"
    night.post(night.host, "Noted.", "line-5")
    night.settle()
    assert "Noted." in night.got("Eve")[-1]


def test_a_replacement_gets_the_card_and_the_leaver_no_more(night, place):
    night.ask("Ann", "check Bob")
    place.user_id("Max")
    night.host.do(f"{night.path}/players", players=["Max"], reserves=True)
    night.host.do(f"{night.path}/replace", player="Ann")
    night.settle()
    assert "You are a Cop" in night.got("Max")[-1]
    assert "confirm" not in night.got("Max")[-1]  # which only Pregame asks for
    assert "You will investigate Bob" in night.got("Max")[-1]
    assert "no longer have a seat" in night.ask("Ann", "role")


def test_a_changed_card_comes_with_the_next_phase(world, place):
    game = MessageGame.dealt(world, place, ["Cop", "Mafia Goon", "Backup Cop", *TOWN])
    game.to_phase("Night 1")
    game.ask("Bob", "kill Ann")
    game.to_deadline()
    assert "Your card has changed" in game.got("Cy")[-1]
    assert "You are out" in game.got("Ann")[-1]
    assert "Your card has changed" not in game.got("Dee")[-1]


def test_a_player_in_two_games_is_asked_which(world, open_place):
    place = open_place("phpbb")
    first = MessageGame.dealt(world, place, ROLES)
    plan = first.host.get(f"{first.path}/settings") | {
        "title": "B game",
        "thread": place.new_thread(),
    }
    second = first.host.do("/games", **plan)["id"]
    first.host.do(f"/games/{second}/start")
    for _ in range(15):
        first.settle(2)
    first.to_phase("Night 1")
    assert "several games" in first.ask("Ann", "check Bob")
    first.ask("Ann", "a game: check Bob")
    assert first.orders == {"Ann": "investigate Bob"}


def test_messages_need_a_venue_with_an_account(world, open_place):
    place, host = open_place("watch"), allowed_host(world)
    world.site.venues.add(place.open())
    plan = {"setup": "cb", "title": "A game", "secrets": "messages"}
    refused(host.send("/games", **plan), 422, "at a venue")
    refused(host.send("/games", **plan, venue="ours", thread=place.thread), 422, "no account")


def test_by_the_site_a_code_can_be_sent_at_night_and_everyone_gets_the_same_nudges(world, place):
    game = MessageGame.dealt(world, place, ROLES, secrets="site")
    place.write("Gus", "STOP")
    game.settle(10)
    game.to_phase("Night 1")
    code, ann = game.code_for("Ann")
    assert "is for Ann" in game.ask("Bob", code)
    assert "Your seat is now" in game.ask("Ann", code)
    assert game.view(ann)["you"]["role"] == "Cop"
    game.settle(NIGHT * 0.9)
    assert game.got("Cy") == game.got("Dee") == game.got("Eve")
    assert ["nearly up" in text for text in game.got("Cy")] == [False, False, False, True]
    assert "no more reminders" in game.got("Gus")[-1]
    place.write("Ann", "role")
    game.settle(10)
    assert "do not go by message" in game.got("Ann")[-1]


@pytest.mark.parametrize(
    ("address", "ways"),
    [("http://127.0.0.1:8000", ["messages"]), ("https://mafia.example.org", ["messages", "site"])],
)
def test_the_form_offers_the_site_only_with_a_public_address(world, place, address, ways):
    allowed_host(world)
    world.site.venues.add(place.open())
    host = Visitor(world, "Hope")
    world.site.settings = replace(world.site.settings, public_url=address)
    page = host.get("/new").text
    assert re.findall(r'name="secrets" value="(\w+)"', page) == ways
    assert 'value="messages" checked' in page
    assert "admins could read" in page


@pytest.mark.parametrize("kind", ["mybb", "discord"])
def test_the_thread_gets_the_story_that_the_last_message_promises(world, open_place, kind):
    game = MessageGame.dealt(world, open_place(kind), ["Cop", "Mafia Goon", *TOWN])
    game.to_phase("Night 1")
    game.ask("Ann", "check Bob")
    game.ask("Bob", "kill Cy")
    game.to_phase("Day 2")
    assert not game.times_told("Ann was told")
    for name in ("Ann", "Dee", "Eve"):
        game.vote(name, "Bob")
    game.settle()
    assert "The whole story is in the thread" in game.got("Ann")[-1]
    assert game.times_told("Ann was told: Bob reads as") == 1
    assert game.times_told("nothing protected them") == 1
    assert not game.times_told("Winners:")
