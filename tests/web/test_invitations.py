import re

import pytest

from tests.support.site import PASSWORD, Person, serving
from tests.support.tables import refused
from tests.support.visitors import Visitor


def private(world, *table, **plan):
    table = world.table(*table, start=False, private=True, **plan)
    return table, table.view(table.host)["invitation"]


def test_a_refused_join_stays_on_the_invitation_and_says_why(world):
    table, code = private(world, "c9", 7)
    page = Visitor(world, world.person("Yan").name).post(f"{table.path}/join", invitation=code)
    assert page.status_code == 409
    assert "Every seat is taken" in page.text and "Join the reserves" in page.text


def test_leaving_a_private_game_leads_to_the_lobby(world):
    table, code = private(world)
    world.person("Yan").do(f"{table.path}/watch", invitation=code)
    assert Visitor(world, "Yan").post(f"{table.path}/leave").headers["location"] == "/"


@pytest.mark.parametrize("is_private", [True, False])
def test_a_removed_player_stays_out_until_the_host_relents(world, is_private):
    table = world.table(start=False, private=is_private)
    ann, code = table.players[0], table.view(table.host)["invitation"]
    table.host.do(f"{table.path}/remove", player="Ann")
    for way in ["join", "reserve"] + ["watch"] * is_private:
        refused(ann.send(f"{table.path}/{way}", invitation=code), 403, "taken you off")
    assert table.view(table.host)["removed"] == ["Ann"]
    table.host.do(f"{table.path}/readmit", player="ann")
    ann.do(f"{table.path}/join", invitation=code)


def test_a_changed_link_shuts_out_the_old_one_and_nobody_who_is_in(world):
    table, old = private(world, size=3)
    table.host.do(f"{table.path}/invitation")
    yan = world.person("Yan")
    refused(yan.send(f"{table.path}/join", invitation=old), 404)
    yan.do(f"{table.path}/join", invitation=table.view(table.host)["invitation"])
    assert len(table.view(table.players[0])["players"]) == 4


@pytest.mark.parametrize("given", [True, False])
def test_the_link_has_the_public_url_or_else_the_address_that_the_host_came_by(tmp_path, given):
    database, public = f"sqlite:///{tmp_path}/site.db", "http://mafia.example"
    with serving(database, public_url=public, public_url_given=given) as world:
        table, code = private(world, size=0)
        link = f"{public if given else world.url}{table.path}/invitation/{code}"
        assert link in Visitor(world, "Hope").get(table.path).text


def test_a_dead_link_says_what_to_do_and_not_whether_there_is_a_game(world):
    table, old = private(world, size=0)
    table.host.do(f"{table.path}/invitation")
    yan = Visitor(world, world.person("Yan").name)
    pages = [yan.get(f"{game}/invitation/{old}") for game in (table.path, "/games/22222222")]
    pages += [yan.post(f"{game}/join", invitation=old) for game in (table.path, "/games/22222222")]
    ((status, said),) = {(p.status_code, re.search('"alert">(.*?)<', p.text)[1]) for p in pages}
    assert status == 404 and "ask whoever sent it" in said


def test_a_link_that_was_pasted_with_its_full_stop_still_invites(world):
    table, code = private(world, size=0)
    assert "You are invited" in Visitor(world).get(f"{table.path}/invitation/{code}).").text


def test_a_removed_player_does_not_get_back_in_by_watching_as_a_guest(world):
    table, code = private(world)
    table.host.do(f"{table.path}/remove", player="Ann")
    guest = Person(world.client, token=world.stranger.do("/practice")["token"])
    guest.do(f"{table.path}/watch", invitation=code)
    guest.do("/login", name="Ann", password=PASSWORD)
    refused(table.players[0].fetch(table.path), 404)
