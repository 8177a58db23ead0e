import json

import pytest

from tests.support.message_games import MessageGame
from tests.support.site import Table
from tests.support.venue_games import VenueGame, allowed_host, play_out
from tests.support.venues import KINDS

SEATS = """Title: Old game
Setup: c9pp
Pot: 1300

Players
Ann | Annie: 1-Shot Cop
Bob: Mafia Goon
Cy: Mafia Roleblocker
Dee: Doctor
Eve: Vanilla Townie
Fay: Vanilla Townie
Gus: Vanilla Townie
Hal: Vanilla Townie
Ivy: Vanilla Townie
Jo: Vanilla Townie
"""
PAST = f"""{SEATS}
Day 1
Ann votes Bob

Night 1
Ann investigates Bob
Bob kills Jo

Day 2

Night 2
Bob kills Ivy
"""
DAY_3 = f"{PAST}\nDay 3 (open)\n"
LIVING = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]


class OldGame(VenueGame):
    """A thread that has come to Day 3 without us."""

    def __init__(self, world, place):
        self.place, self.seats = place, {}
        self.connect(world)
        self.host = allowed_host(world)
        self.vote("Dee", "Eve")
        place.say("Zed", "/in for the next one")
        world.clock.now += 4000
        self.first = place.say("Host", "Day 3 begins. Ivy is dead.")

    def body(self, sheet=DAY_3, **more):
        venue = self.world.site.venues["ours"].venue
        thread = venue.thread(self.place.thread)
        shown = self.world.site.venues.patiently(lambda: venue.read(thread, {})).shown
        link = next(post.address for post in shown if post.id == self.first)
        where = {"venue": "ours", "thread": self.place.thread, "first_post": link}
        return where | {"sheet": sheet, "day_seconds": 8000} | more

    def take_over(self, sheet=DAY_3, **more):
        made = self.host.do("/games", **self.body(sheet, **more))
        Table.__init__(self, self.world, self.host, [], made["id"])
        self.settle()

    def refusal(self, sheet=DAY_3, **more):
        reply = self.host.send("/games", **self.body(sheet, **more))
        assert 400 <= reply.status_code < 500
        assert self.host.get("/account")["games"] == []
        return reply.json()["detail"]


class OldMessageGame(OldGame, MessageGame):
    pass


@pytest.fixture
def old(world, place):
    return OldGame(world, place)


@pytest.mark.parametrize("kind", KINDS)
def test_c9pp_is_taken_over_on_day_3_moved_and_played_to_its_end(
    world, open_place, daystart, tmp_path, kind
):
    place = open_place(kind)
    game = OldGame(world, place)
    game.vote("Eve", "Annie")
    game.vote("Ann", "Bob")

    game.take_over()

    assert (game.phase, game.living) == ("Day 3", LIVING)
    assert game.votes == {"Eve": "Ann", "Ann": "Bob"}
    assert game.view()["reserves"] == []
    assert [author for author, _ in game.remarks() if author != "Host"] == []
    told = "".join(game.told)
    assert "Day 3 vote count" in told
    assert not any(words in told for words in ("is over", "begins", "seed", "Cop", "Goon"))

    place.go_to(new := place.new_thread())
    game.host.do(f"{game.path}/thread", thread=new)
    game.vote("Dee", "Bob")
    game.settle()
    assert game.votes == {"Eve": "Ann", "Ann": "Bob", "Dee": "Bob"}

    game.confirm(*LIVING)
    assert game.view(game.seats["Ann"])["you"]["results"][0]["target"] == "Bob"
    game.close_phase()
    assert game.phase == "Night 3"
    verbs = [move["verb"] for move in game.view(game.seats["Ann"])["you"]["moves"]]
    assert "investigate" not in verbs

    play_out(game)

    ended = game.view()
    assert ended["seed_hash"] is None
    assert not any(player["bot"] for player in ended["players"])
    (sheet := tmp_path / "game.txt").write_text(game.host.fetch(f"{game.path}/sheet").text)
    replayed = json.loads(daystart("replay", sheet, "--json").out)
    assert (replayed["winner"], replayed["payouts"]) == (ended["winner"], ended["payouts"])
    for page in ("", "/reveal", "/votes", "/rules"):
        html = world.client.get(game.path + page).text
        assert "Old game" in html
        assert "SHA-256" not in html


def test_a_night_is_taken_over_with_its_orders_and_needs_no_post(old):
    old.vote("Eve", "Ann")
    old.take_over(f"{PAST}\nDay 3\n\nNight 3 (open)\nCy kills Hal\n", first_post=None)
    assert (old.phase, old.remarks(), old.place.locked) == ("Night 3", [], True)
    assert old.times_told("Night 3 ends on") >= 1
    old.to_deadline()
    assert (old.phase, "Hal" in old.living) == ("Day 4", False)


@pytest.mark.parametrize("kind", ["phpbb", "discourse"])
def test_a_game_that_is_taken_over_goes_on_by_private_message(world, open_place, kind):
    game = OldMessageGame(world, open_place(kind))
    for name in LIVING:
        game.place.user_id(name)
    game.take_over(secrets="messages")
    assert [len(game.got(name)) for name in (*LIVING, "Jo")] == [1] * len(LIVING) + [0]
    assert "Mafia Goon" in game.got("Bob")[0]

    game.close_phase()
    game.ask("Ann", "investigate Cy")
    game.ask("Bob", "kill Hal")
    assert game.orders == {"Bob": "kill Hal"}
    game.to_deadline()
    assert (game.phase, "Hal" in game.living) == ("Day 4", False)


def test_a_hammer_that_the_host_missed_ends_the_day(old):
    for voter in ("Ann", "Dee", "Eve", "Fay", "Gus"):
        old.vote(voter, "Bob")
    old.vote("Ann", "Cy")
    old.take_over()
    assert (old.phase, "Bob" in old.living) == ("Night 3", False)
    assert old.times_told("Day 3 is over") == 1


def test_the_sheets_votes_stand_where_the_thread_has_nothing_newer(old):
    old.vote("Ann", "Cy")
    old.vote("Fay", "Gus")
    today = "Ann votes Bob\nHal votes Bob\nFay votes Gus\nHost: rules that Fay unvotes\n"
    old.take_over(DAY_3 + today)
    assert old.votes == {"Ann": "Cy", "Hal": "Bob"}
    assert "Ann has a vote for Bob on the sheet, and a vote for Cy in" in old.notices()[0]


def test_a_hammer_is_not_guessed_past_a_death_of_the_same_day(old):
    for voter in ("Ann", "Dee", "Eve", "Fay"):
        old.vote(voter, "Bob")
    assert "may change that" in old.refusal(DAY_3 + "Host: modkills Hal\n")


def test_phases_that_only_a_replay_closed_give_nobody_a_strike(old):
    sheet = DAY_3.replace("Pot:", "Option: compulsory_votes = yes\nPot:")
    old.take_over(sheet)
    assert old.world.site.current(old.id).game.struck_out() == []
    old.to_deadline()
    assert not any(player["bot"] for player in old.view()["players"])


def test_a_replaced_player_is_a_name_for_the_seat_and_cannot_vote(old):
    old.vote("Hal", "Bob")
    old.vote("Eve", "Hal")
    old.take_over(DAY_3.replace("Day 2\n", "Day 2\nHost: replaces Hal with Kit\n"))
    assert old.votes == {"Eve": "Kit"}


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"sheet": PAST}, 'add the line "Day 3 (open)"'),
        ({"sheet": DAY_3 + "Host: abandons the game"}, "ended in Day 3"),
        ({"sheet": DAY_3 + "Jo votes Ann"}, "Jo is dead"),
        ({"sheet": DAY_3.replace("c9pp", "mine.toml")}, "setup"),
        ({"sheet": DAY_3.replace("Hal", "Hope")}, "cannot also play"),
        ({"first_post": None}, "first post of Day 3"),
        ({"first_post": "post 12"}, "must start with"),
        ({"setup": "cb"}, "takes no setup"),
        ({"pot": 5}, "pot of 1,300"),
        ({"ends_at": "2001-01-01T10:00"}, "must end in the future"),
        ({"venue": None, "thread": None}, "its venue and its thread"),
    ],
)
def test_a_take_over_that_cannot_be_right_is_refused(old, more, words):
    assert words in old.refusal(**more)
    assert old.told == []


def test_only_an_allowed_host_may_take_over(old, world):
    assert world.person("Sly").send("/games", **old.body()).status_code == 403


def test_a_running_game_is_handed_back_to_its_informed_host_alone(old, world):
    old.vote("Ann", "Bob")
    old.take_over(vote_words=["Hang"])
    old.confirm("Ann")
    for other in (old.seats["Ann"], world.stranger):
        assert other.fetch(f"{old.path}/sheet").status_code == 409
    sheet = old.host.fetch(f"{old.path}/sheet").text
    assert sheet.endswith("Day 3 (open)\nAnn votes Bob\n")
    assert all(line in sheet for line in ("Ann | Annie: 1-Shot Cop", "Vote words: Hang"))

    old.host.do(f"{old.path}/abandon")
    old.take_over(sheet)
    assert (old.phase, old.votes) == ("Day 3", {"Ann": "Bob"})
