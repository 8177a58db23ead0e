from tests.support.closed_games import TOWNIES, in_order
from tests.support.site import NAMES
from tests.support.tables import refused, you
from tests.support.venue_games import VenueGame
from tests.support.visitors import Visitor

ROLES = ["Gunsmith", "Mafia Goon", *TOWNIES]


def closed_game(world, place, **plan):
    return VenueGame(world, place, "", roles="\n".join(ROLES), players=NAMES[:6], **plan)


def test_the_writer_of_a_list_gets_no_seat_by_a_forum_name_or_by_a_code(world, place):
    game = closed_game(world, place)
    place.say("Hope", "/in")
    game.settle()
    assert game.view()["reserves"] == []
    assert Visitor(world, "Hope").post(f"{game.path}/confirm", name="Ann").status_code == 403


def test_an_informed_host_acts_for_a_forum_name_and_the_thread_hears_nothing(world, place):
    game = closed_game(world, place, informed=True)
    with in_order(ROLES):
        game.start()
    game.confirm("Ann")
    game.close_phase()
    game.close_phase()
    ann, told = game.seats["Ann"], game.told
    game.post(ann, "I will send my order by message", "host")
    game.host.do(f"{game.path}/orders", player="Ann", verb="frisk", target="Bob")
    game.host.do(f"{game.path}/orders", player="Bob", verb="kill", target="Cy")
    game.settle()
    assert game.told == told and game.posts(game.host, "line-1")[0]["author"] == "Ann"
    refused(game.host.send(f"{game.path}/orders", player="Cy", verb="frisk", target="Bob"), 409)
    game.close_phase()
    assert you(game, ann)["results"][0]["result"] == "Gun"
    assert "Bob" in game.host.get(f"{game.path}/host", format="bbcode")["seats"][0]["results"]
