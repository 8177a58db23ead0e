from dataclasses import replace

from daystart.hosting.game import signalled
from tests.support.tables import C9, seated


def changed(table, act):
    rooms = table.world.site.rooms
    old = rooms.unconfirmed(table.id)
    table.world.clock.now += 60
    act()
    return old, rooms.unconfirmed(table.id)


def test_a_post_or_a_vote_makes_the_same_room_on_another_server(world):
    table = seated(world, C9, at="Day 1")
    ann = table.players[0]
    for act in (lambda: table.post(ann, "Hello"), lambda: table.move(ann, "vote", "Cy")):
        old, new = changed(table, act)
        twin = signalled.applied(old, signalled.describe(old, new))
        assert replace(twin, game=None) == replace(new, game=None)
        assert (twin.game.log, twin.game.votes) == (new.game.log, new.game.votes)


def test_no_secret_goes_into_a_signal(world):
    table = seated(world, C9, at="Night 1")
    cy = table.players[2]
    for act in (lambda: table.post(cy, "Plan", "mafia"), lambda: table.move(cy, "kill", "Ann")):
        assert signalled.describe(*changed(table, act)) == ""
