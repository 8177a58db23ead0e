"""A host without a seat puts a game right."""

import pytest

from daystart.sheets.reader import read_sheet
from tests.support.site import NAMES
from tests.support.venue_games import VenueGame, on_day_one
from tests.support.visitors import Visitor


@pytest.fixture
def game(world, place):
    return on_day_one(world, place, size=9, options={"mafia": 2})


def replayed(game):
    """The sheet's text, and who is alive when it is played again."""
    living = game.living
    game.host.do(f"{game.path}/abandon")
    text = game.host.fetch(f"{game.path}/sheet").text
    played = read_sheet(text).game
    assert [played.names[seat] for seat in played.living] == living
    return text


def test_a_vote_is_set_or_voided_even_where_votes_are_final(world, place):
    game = on_day_one(world, place, 7, "cb")
    one, two, three, *_ = game.living
    game.vote(one, two)
    game.vote(two, one)
    game.host.do(f"{game.path}/set-vote", player=one, target=three)
    game.host.do(f"{game.path}/set-vote", player=two, target=None)
    game.settle()

    assert game.votes == {one: three}
    assert sum("The host" in text and one in text and three in text for text in game.told[2:]) == 1
    assert f"Host: rules that {one} votes {three}" in replayed(game)


def test_a_vote_that_is_set_can_hammer_and_settles_its_voters_doubt(game):
    for voter in NAMES[:4]:
        game.vote(voter, "Gus")
    game.vote("Eve", "somebody")
    game.host.do(f"{game.path}/set-vote", player="Eve", target="Gus")

    assert (game.phase, "Gus" in game.living, game.questions()) == ("Night 1", False, [])


def test_a_wrong_elimination_is_mended_in_the_night(game):
    for voter in NAMES[:5]:
        game.vote(voter, "Gus")
    game.settle()
    host = Visitor(game.world, "Hope")
    assert "Bring back" in host.get(game.path).text
    game.host.do(f"{game.path}/bring-back", player="Gus")
    game.host.do(f"{game.path}/eliminate", player="Fay")
    game.settle()

    assert (game.phase, "Gus" in game.living, "Fay" in game.living) == ("Night 1", True, False)
    assert game.told[-1].count("to put the game right") == 2
    assert "Host: brings back Gus\nHost: eliminates Fay" in replayed(game)


@pytest.mark.parametrize("act", ["set-vote", "bring-back", "eliminate"])
def test_only_a_host_without_a_seat_may(world, place, act):
    game = VenueGame(world, place, "c9", players=[*NAMES[:6], "Hope"])
    game.start()
    game.confirm("Ann")

    for person in (game.host, game.seats["Ann"]):
        assert person.send(f"{game.path}/{act}", player="Bob").status_code == 403
