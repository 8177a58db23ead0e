"""Changes are worked out on a snapshot, and the writer only writes."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from unittest.mock import patch

from daystart import effort
from daystart.accounts.tokens import Account
from daystart.hosting import changes
from daystart.hosting.acts import hosts, playing
from daystart.hosting.changes import bot_seats
from daystart.hosting.site import Site
from tests.support.tables import C9, CB_8, dealing, notices, refused, seated, try_move, try_post


@contextmanager
def held_up(module, name, request):
    """Sends the request, and holds its first call of `module.name` until the block ends."""
    real, reached, go_on = getattr(module, name), threading.Event(), threading.Event()

    def slow(*arguments, **more):
        if not reached.is_set():
            reached.set()
            assert go_on.wait(20)
        return real(*arguments, **more)

    with patch.object(module, name, slow), ThreadPoolExecutor(1) as pool:
        reply = pool.submit(request)
        try:
            assert reached.wait(20)
            yield reply
            assert not reply.done()
        finally:
            go_on.set()


def test_a_slow_post_holds_up_nobody_even_in_its_own_game(world):
    table = seated(world, C9, at="Day 1")
    ann, bob, *_ = table.players
    with held_up(effort.Cap, "run", lambda: table.post(ann, "[v]Cy[/v]")) as number:
        first = table.post(bob, "[v]Dee[/v]")
    assert number.result() == first + 1
    assert table.view()["votes"] == {"Bob": "Dee", "Ann": "Cy"}


def test_a_vote_is_read_again_if_the_names_change_before_it_is_cast(world):
    table = seated(world, C9, at="Day 1")
    world.person("Zebedee").do(f"{table.path}/reserve")
    with held_up(effort.Cap, "run", lambda: table.post(table.players[0], "[v]Zebedee[/v]")):
        table.host.do(f"{table.path}/replace", player="Cy")
    assert table.view()["votes"] == {"Ann": "Zebedee"}


def test_a_post_is_refused_if_its_author_dies_while_it_is_read(world):
    table = seated(world, C9, at="Day 1")
    with held_up(effort.Cap, "run", lambda: try_post(table, table.players[0])) as reply:
        table.host.do(f"{table.path}/modkill", player="Ann")
    refused(reply.result(), 403)


def test_bots_that_think_and_a_deal_hold_up_no_other_game(world):
    other, night = seated(world, C9, at="Day 1"), seated(world, CB_8, people=1, at="Night 1")
    with held_up(bot_seats, "take_turn", night.advance):
        other.post(other.players[0], "While they think")
    new = world.table(start=False)
    with held_up(changes.dealing, "deal", lambda: new.host.do(f"{new.path}/start")):
        other.post(other.players[0], "While they deal")
    assert (night.view()["phase"], new.view()["phase"]) == ("Day 1", "Pregame")


def test_what_another_server_did_meanwhile_is_neither_lost_nor_overlooked(world):
    table = seated(world, C9, at="Day 1")
    ann, bob, *_ = table.players
    host = Account(world.site.read_room(table.id, None).record.host_id, "Hope", False)
    with closing(Site(world.site.settings, world.clock)) as other:
        with held_up(playing, "post_moves", lambda: try_move(table, ann, "vote", bob)) as reply:
            other.edit(table.id, lambda edit: hosts.pause(edit, host)).result()
        refused(reply.result(), 409, "paused")
        other.edit(table.id, lambda edit: hosts.resume(edit, host)).result()
    table.move(ann, "vote", bob)
    assert table.view()["votes"] == {"Ann": "Bob"}
    assert len(notices(bob, "host")) == 2


def test_a_skip_that_is_sent_again_gets_its_first_reply(world):
    table = seated(world, CB_8 + ["User"] * 4, people=1, at="Day 1")
    ann, key = table.players[0], {"Idempotency-Key": "k"}
    table.host.do(f"{table.path}/modkill", player="Ann")
    ann.do(
        f"{table.path}/posts", headers={"Idempotency-Key": "used"}, channel="graveyard", text="Hm"
    )
    refused(ann.send(f"{table.path}/skip", {"Idempotency-Key": "used"}), 422, "another request")
    assert table.view()["phase"] == "Day 1"
    first = ann.do(f"{table.path}/skip", headers=key)
    assert table.view()["winner"] and ann.do(f"{table.path}/skip", headers=key) == first


def test_a_seat_without_an_account_is_not_taken_for_a_bot(world):
    table = world.table(size=4, start=False, day_seconds=1000)
    world.site.edit(table.id, lambda edit: edit.add_member("forum_name", "Zed", "player")).result()
    with dealing(CB_8[:3] + ["User"] * 2):
        table.host.do(f"{table.path}/start")
    table.advance(2)
    world.site.rooms.forget()
    world.wait(900)
    assert not any(player["bot"] for player in table.view()["players"])
    assert table.view()["votes"] == {}
    world.site.edit(
        table.id, lambda edit: playing.move(edit, edit.players[4], "vote", "Cy")
    ).result()
    assert (table.view()["votes"], table.posts()[-1]["kind"]) == ({"Zed": "Cy"}, "move")
