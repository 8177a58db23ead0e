import pytest

from tests.support.site import NAMES
from tests.support.venue_games import VenueGame, allowed_host


def seat_of(game, person):
    return (game.view(person)["you"] or {}).get("name")


def test_players_sign_up_with_in_and_leave_with_out(world, place):
    place.say("Ann", "/in")
    game = VenueGame(world, place, "cb", size=5)
    for name, text in [
        ("Bob", "Sounds fun.\n\n**/IN** please"),
        ("Cy", "/in"),
        ("Cy", "/out, sorry"),
        ("Dee", "> /in\n\nWhat does that mean?"),
        ("Eve", "/in to play, /out to leave"),
        ("Fay", "/in as a reserve"),
        ("Gus", "/in to spectate"),
        ("Hal", "Should I /in?"),
        ("Ann", "/in"),
    ]:
        place.say(name, text)
    game.settle(700)

    assert (game.living, game.view()["reserves"]) == (["Ann", "Bob"], ["Fay"])
    assert game.remarks() == [("Hal", "To count, /in or /out must start a line.")]
    assert "Signed up: 2 of 5" in game.told[-1]


def test_a_start_reads_the_last_sign_up_first_and_a_late_one_is_a_reserve(world, place):
    game = VenueGame(world, place, "cb")
    for name in NAMES[:5]:
        place.say(name, "/in")
    game.start()
    place.say("Max", "/in")
    game.poll()

    assert (game.living, game.view()["reserves"]) == (NAMES[:5], ["Max"])


def test_a_pasted_list_that_fills_the_table_invites_only_reserves(world, place):
    game = VenueGame(world, place, "c9", players="\n".join([*NAMES[:6], "Max"]))
    game.settle()

    assert "The seats are taken" in game.told[0]
    assert "To play" not in game.told[0]


def test_a_pasted_list_outranks_the_threads_old_sign_ups(world, place):
    place.say("Max", "/in")
    world.clock.now += 60
    game = VenueGame(world, place, "cb", players="1. Ann\n2. Bob | Bobby\n")
    game.host.do(f"{game.path}/players", players=["Cy"])

    assert game.living == ["Ann", "Bob", "Cy"]
    assert world.person("Ann").send(f"{game.path}/join").status_code == 409


def test_an_informed_host_who_posts_in_holds_up_nobody(world, place):
    game = VenueGame(world, place, "cb", informed=True)
    place.say("Hope", "/in")
    place.say("Ann", "/in")
    game.poll()

    assert game.living == ["Ann"]
    assert "cannot also play" in game.remarks()[0][1]


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"venue": "theirs"}, "theirs"),
        ({"thread": None}, "needs both"),
        ({"thread": "http://127.0.0.1:1/t/7"}, "must start with"),
        ({"players": ["Ann", "ANN"]}, "on the list already"),
        ({"players": ["Daystart"]}, "has a meaning"),
        ({"players": [*NAMES, "Ned"]}, "14 players for 13 seats"),
        ({"private": True}, "cannot be private"),
        ({"vote_words": ["lynch"], "unvote_words": ["Lynch"]}, "cannot be both"),
    ],
)
def test_a_bad_plan_is_refused_and_calls_nobody(world, place, plan, cause):
    world.site.venues.add(place.open())
    good = {"setup": "c9pp", "title": "A game", "venue": "ours", "thread": place.thread}
    reply = allowed_host(world).send("/games", **good | plan)

    assert (reply.status_code, cause in reply.json()["detail"]) == (422, True)
    assert (world.stranger.get("/games")["games"], place.requests) == ([], [])


def test_a_thread_holds_one_game_at_a_time(game, place):
    reply = game.host.send("/games", setup="cb", title="Two", venue="ours", thread=place.thread)

    assert reply.status_code == 409


def test_a_code_gives_the_seat_only_when_its_player_posts_it(game, place):
    code, browser = game.code_for("ann")
    place.say("Bob", code)
    place.say("Ann", f"> {code}\n\nWhose is that?")
    game.poll()
    assert seat_of(game, browser) is None
    assert browser.send(f"{game.path}/moves", verb="vote", target="Bob").status_code == 403

    place.say("Ann", f"Here:\n{code.lower()}.")
    game.poll()
    assert seat_of(game, browser) == "Ann"


def test_a_new_code_moves_the_seat_and_no_old_one_takes_it_back(game, place):
    used, first = game.code_for("Ann")
    unused, second = game.code_for("Ann")
    place.say("Ann", used)
    game.poll()
    game.confirm("Ann")
    place.say("Ann", f"{used}\n\n{unused}")
    game.poll()

    assert [seat_of(game, one) for one in (first, second, game.seats["Ann"])] == [None, None, "Ann"]


def test_a_code_expires(game, place):
    code, browser = game.code_for("Ann")
    game.poll(3601)
    place.say("Ann", code)
    game.poll()

    assert seat_of(game, browser) is None
    assert game.remarks() == [("Ann", "This code had expired.")]


def test_a_code_is_only_for_someone_on_the_list(game):
    assert game.world.stranger.send(f"{game.path}/confirm", name="Zed").status_code == 404


def test_a_code_confirms_but_leaves_pregame_its_length(world, place):
    game = VenueGame(world, place, "cb", players=NAMES[:5], day_seconds=100)
    game.start()
    game.confirm(*NAMES[:4])
    assert game.phase == "Pregame"
    game.to_deadline()

    strikes = [seat.strikes for seat in world.site.current(game.id).game.seats]
    assert (game.phase, strikes) == ("Night 1", [0, 0, 0, 0, 1])


def test_a_reserve_takes_over_a_seat_and_its_vote_and_the_leaver_has_nothing(game, place):
    game.confirm("Ann")
    place.say("Max", "/in")
    game.host.do(f"{game.path}/replace", player="Ann")
    game.confirm("Max")
    game.vote("Ann", "Bob")
    game.vote("Max", "Cy")
    game.vote("Bob", "Ann")
    game.settle()

    assert [seat_of(game, game.seats[name]) for name in ("Ann", "Max")] == [None, "Max"]
    assert game.votes == {"Max": "Cy", "Bob": "Max"}
    assert game.times_told("Max replaces Ann") == 1


def test_asking_for_a_code_does_not_open_the_night(game, place):
    game.close_phase()
    game.code_for("Ann")
    game.poll()

    assert place.locked


def test_a_thread_in_sign_ups_takes_no_second_game_until_the_first_is_called_off(world, place):
    game = VenueGame(world, place, "cb")
    again = {"setup": "cb", "title": "Two", "venue": "ours", "thread": place.thread}
    assert "“A game”" in game.host.send("/games", **again).json()["detail"]

    game.host.do(f"{game.path}/abandon")
    assert game.host.do("/games", **again)["id"] != game.id


def test_a_code_counts_in_a_code_box_unless_the_box_is_quoted(game, place):
    code, browser = game.code_for("Ann")
    place.say("Ann", f"> `{code}`\n\nWhose is that?")
    place.say("Ann", f"[quote][code]{code}[/code][/quote]")
    game.poll()
    assert seat_of(game, browser) is None

    place.say("Ann", f"[code]{code}[/code]")
    game.poll()
    assert seat_of(game, browser) == "Ann"


def test_the_host_is_told_what_was_left_out_of_a_pasted_list(world, place):
    game = VenueGame(world, place, "cb", players="1. Ann\n2. Bob\n\nReplacements:\n1. Max")

    assert game.living == ["Ann", "Bob"]
    assert any("Check your list" in notice for notice in game.notices())


def test_a_blank_name_takes_no_seat(world, place):
    assert VenueGame(world, place, "cb", players=["Ann", " ", "Bob", ""]).living == ["Ann", "Bob"]


def test_whoever_signs_up_after_the_deal_is_told_that_they_are_a_reserve(game, place):
    for _ in range(2):
        place.say("Zed", "/in, and sorry that I am late")
        game.settle()

    assert game.times_told("you are a reserve") == 1
