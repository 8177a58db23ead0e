from tests.support.closed_games import TOWNIES, closed
from tests.support.streams import listening
from tests.support.tables import (
    HOUR,
    assert_sheet_replays,
    last_said,
    notices,
    refused,
    run_out,
    try_move,
    try_post,
    you,
)
from tests.support.visitors import Visitor

LIST = "2x Mason\n4 Vanilla Townie\nOdd Night Macho Cop\nMafia 2-Shot Rolecop\nGoon"
BY_HAND = ["Oracle (by hand): Ask me a question.", "Mafia Goon", "Cop", *TOWNIES]
REVIEWED = {"informed": True, "review_seconds": HOUR}


def rule(table, ruling, player, **more):
    return table.host.send(f"{table.path}/rulings", ruling=ruling, player=player, **more)


def dead(table):
    return [death["player"] for death in table.view()["deaths"]]


def finish(table):
    table.host.do(f"{table.path}/abandon")
    assert_sheet_replays(table)


def test_bots_play_a_role_list_to_its_end(world):
    host = world.person("Hope")
    path = f"/games/{host.do('/games', title='Closed', roles=LIST)['id']}"
    assert (host.get(path)["seats"], host.get(path)["closed"]) == (9, True)
    host.do(f"{path}/start", bots=True)
    while not host.get(path)["winner"]:
        world.wait(48 * HOUR)
    assert [player["role"] for player in host.get(path)["players"]].count("Mason") == 2


def test_a_list_with_a_fault_is_refused_with_its_line(world):
    host = world.person("Hope")
    said = refused(host.send("/games", title="A", roles=f"{LIST}\nOracle"), 422, "(by hand)")
    assert "line 6" in said
    refused(host.send("/games", title="A", roles=LIST, setup="cb"), 422, "not both")
    refused(host.send("/games", title="A", roles="\n".join(BY_HAND)), 422, "informed host")


def test_the_writer_of_a_list_cannot_hold_a_seat_unless_the_list_is_open(world):
    host = world.person("Hope")
    path = f"/games/{host.do('/games', title='Closed', roles=LIST)['id']}"
    for way_in in ("join", "reserve"):
        refused(host.send(f"{path}/{way_in}"), 403, "wrote the role list")
    host.do(f"{path}/start", bots=True)
    refused(host.send(f"{path}/reserve"), 403, "wrote the role list")
    shown = host.do("/games", title="Open", roles=LIST, options={"closed": False})["id"]
    host.do(f"/games/{shown}/join")


def test_a_player_cannot_make_their_own_game_closed(world):
    host = world.person("Hope")
    path = f"/games/{host.do('/games', title='Mine', setup='cb')['id']}"
    host.do(f"{path}/join")
    refused(host.send(f"{path}/settings", title="Mine", roles=LIST), 403, "wrote the role list")


def test_an_order_may_have_no_target_or_a_mark(world):
    table = closed(world, ["Commuter", "Mafia 1-Shot Strongman", "Doctor", *TOWNIES], at="Night 1")
    ann, bob, cy, *_ = table.players
    assert {"verb": "commute", "targets": []} in you(table, ann)["moves"]
    table.move(ann, "commute")
    table.move(cy, "protect", "Dee")
    assert you(table, bob)["marks"] == {"kill": ["strongman"]}
    page = Visitor(world, "Bob")
    assert 'name="marks" value="strongman"' in page.get(table.path).text
    page.post(f"{table.path}/moves", verb="kill", target="Dee", marks="strongman")
    assert you(table, bob)["orders"][0]["marks"] == ["strongman"]
    table.advance()
    assert dead(table) == ["Dee"]
    finish(table)


def test_every_kind_of_order_can_be_queued(world):
    roles = ["Commuter", "Mafia 1-Shot Ninja", "JOAT (Cop, Doctor)", BY_HAND[0], *TOWNIES]
    table = closed(world, roles, at="Day 1", **REVIEWED)
    ann, bob, cy, dee, *_ = table.players
    queue = f"{table.path}/queue"
    ann.do(queue, verb="commute")
    refused(bob.send(queue, verb="kill", target="Eve", marks=["strongman"]), 409, "cannot mark")
    bob.do(queue, verb="kill", target="Eve", marks=["ninja"])
    cy.do(queue, verb="investigate", target="Bob")
    cy.do(queue, verb="protect", target="Eve")
    dee.do(queue, verb=you(table, dee)["queueable"][0]["verb"], text="Is Bob evil?")
    for player in (ann, bob, dee):
        assert "As the night opens" in Visitor(world, player.name).get(table.path).text
    world.site.rooms.forget()
    table.advance()
    given = [o for player in (ann, bob, cy, dee) for o in you(table, player)["orders"]]
    assert [(o["target"], o.get("marks", []), o.get("text")) for o in given] == [
        (None, [], None),
        ("Eve", ["ninja"], None),
        ("Eve", [], None),
        (None, [], "Is Bob evil?"),
    ]


def test_a_day_kill_is_asked_about_and_told_without_its_killer(world):
    table = closed(world, ["1-Shot Dayvig", "Mafia Goon", "Cop", *TOWNIES], at="Day 1")
    page, (shot,) = Visitor(world, "Ann"), you(table, table.players[0])["moves"][1:]
    order = {"verb": shot["verb"], "target": "Cy"}
    assert "at once" in page.post(f"{table.path}/moves", **order).text and dead(table) == []
    page.post(f"{table.path}/moves", sure="yes", **order)
    assert dead(table) == ["Cy"] and "Ann" not in last_said(table)
    finish(table)


def test_a_cop_gets_the_peek_as_the_game_opens(world):
    table = closed(world, ["Cop", "Mafia Goon", *TOWNIES], at="Day 1", options={"peek": True})
    (peek,) = you(table, table.players[0])["results"]
    assert peek["result"] == "Town" and peek["target"] != "Bob"
    assert peek["target"] in Visitor(world, "Ann").get(table.path).text.split('class="secret"')[1]


def test_each_team_and_each_neighborhood_has_a_channel_of_its_own(world):
    roles = ["Mafia Neighbor", "Werewolf Goon", "Neighbor", *TOWNIES]
    table = closed(world, roles, at="Night 1", informed=True)
    ann, bob, cy, *_ = table.players
    table.post(ann, "Ours", "mafia")
    table.post(bob, "Howl", "mafia")
    table.post(ann, "Trust me", "neighbors")
    assert [post["text"] for post in table.posts(bob, "mafia")] == ["Howl"]
    assert table.posts(cy, "neighbors")[0]["text"] == "Trust me"
    refused(try_post(table, cy, channel="mafia"), 403)
    for name in ("Bob", "Hope"):
        assert ">Werewolf" in Visitor(world, name).get(table.path).text
    assert "Werewolf" not in Visitor(world, "Ann").get(table.path).text


def test_a_recruit_reads_the_chat_from_then_on_and_cannot_tell_what_came_before(world):
    table = closed(world, ["Neighborizer", "Mafia Goon", *TOWNIES], at="Night 1")
    ann, _, cy, dee, *_ = table.players
    table.post(ann, "Before", "neighbors")
    table.move(ann, "recruit", cy)
    refused(cy.fetch(f"{table.path}/posts", channel="neighbors"), 403)
    table.advance(2)
    with listening(table, cy) as stream:
        assert table.post(ann, "Welcome", "neighbors") == 2
        stream.until("post", "Welcome")
    assert table.post(cy, "Thanks", "neighbors") == 2
    assert [post["text"] for post in table.posts(cy, "neighbors")] == ["Welcome", "Thanks"]
    assert table.posts(cy, "neighbors", search="Before") == []
    finish(table)
    assert len(table.posts(dee, "neighbors")) == len(table.posts(cy, "neighbors")) == 3


def test_a_death_shows_only_as_much_as_the_flips_say(world):
    for flips, side in (("side", "Town"), ("nothing", None)):
        roles = ["Tracker", "Mafia Goon", *TOWNIES]
        table = closed(world, roles, at="Night 1", options={"flips": flips})
        table.move(table.players[1], "kill", "Ann")
        table.advance()
        seen = table.view()
        assert (seen["players"][0]["role"], seen["players"][0]["side"]) == (None, side)
        assert seen["deaths"][0]["role"] is None
        page = Visitor(world).get(table.path)
        assert page.status_code == 200 and "Tracker" not in page.text
        table.host.do(f"{table.path}/abandon")
        assert "Tracker" in Visitor(world).get(f"{table.path}/reveal").text


def test_any_role_can_be_claimed_in_a_closed_game(world):
    table = closed(world, ["Cop", "Mafia Goon", *TOWNIES], at="Day 1")
    claims, bob = f"{table.path}/claims", table.players[1]
    bob.do(claims, role="odd night macho gunsmith", target="Ann", result="gun")
    assert table.view()["claims"][0]["role"] == "Odd-Night Macho Gunsmith"
    refused(bob.send(claims, role="Oracle"), 422, "(by hand)")
    refused(bob.fetch(f"{table.path}/possible"), 409, "closed")


def test_the_host_resolves_a_role_by_hand_in_the_review(world):
    table = closed(world, BY_HAND, at="Night 1", **REVIEWED)
    ann, bob, *_ = table.players
    assert "Ask me a question." in you(table, ann)["card"]
    verb = you(table, ann)["moves"][0]["verb"]
    refused(try_move(table, ann, verb), 409, "Write the order out")
    ann.do(f"{table.path}/moves", verb=verb, text="Who is evil?")
    table.move(bob, "kill", "Cy")
    run_out(table)
    assert "Who is evil?" in Visitor(world, "Hope").get(f"{table.path}/host").text

    before = table.view(), table.view(ann)
    for ruling, player in (("protects", "Cy"), ("kills", "Dee"), ("kills", "Eve")):
        assert rule(table, ruling, player).status_code == 200
    rule(table, "tells", "Ann", text="You dream of Bob.")
    rule(table, "clears", "Eve")
    rule(table, "makes", "Fay", role="Informed Townie", text="There is one Cop.")
    assert (table.view(), table.view(ann)) == before
    assert list(table.host.get(f"{table.path}/host")["rulings"]) == ["Cy", "Dee", "Ann", "Fay"]
    run_out(table)

    assert dead(table) == ["Dee"]
    assert you(table, ann)["results"][0]["result"] == "You dream of Bob."
    assert "There is one Cop." in you(table, table.players[5])["card"]
    table.host.do(f"{table.path}/end", side="town")
    assert table.view()["winner"] == "Town"
    assert "You dream of Bob." in world.stranger.fetch(f"{table.path}/reveal").text
    assert_sheet_replays(table)


def test_by_day_a_ruling_takes_effect_at_once_and_the_host_hears_of_an_order(world):
    table = closed(world, BY_HAND, at="Day 1", **REVIEWED)
    ann, _, cy, *_ = table.players
    ann.do(f"{table.path}/moves", verb=you(table, ann)["moves"][1]["verb"], text="Smite Cy")
    assert notices(table.host, "host")[-1] == "Ann has sent you an order."
    rule(table, "kills", "Cy")
    assert dead(table) == ["Cy"]
    rule(table, "revives", "Cy")
    table.post(cy, "I am back")
    assert "Cy" in Visitor(world).get(table.path).text.split("Alive")[1]
    refused(rule(table, "blocks", "Cy"), 409, "at night")
    refused(rule(table, "kills", "Cy", text="Sorry"), 422, "neither")
    finish(table)


def test_only_an_informed_host_makes_rulings(world):
    table = closed(world, ["Cop", "Mafia Goon", *TOWNIES], at="Day 1")
    refused(rule(table, "kills", "Ann"), 403, "informed host")
    refused(table.host.send(f"{table.path}/end", side="Town"), 403, "informed host")


def test_another_roles_verb_by_day_is_answered_with_the_roles_own(world):
    table = closed(world, ["Day Vigilante", "Mafia Goon", *TOWNIES], at="Day 1")
    reply = table.players[0].send(f"{table.path}/moves", verb="shoot", target="Bob")
    assert reply.json()["detail"].endswith('has no action "shoot". By day it can kill.')
