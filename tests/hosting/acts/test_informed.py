from tests.support.streams import listening
from tests.support.tables import (
    C9,
    C9PP,
    HOUR,
    TWO_PAIRS,
    assert_sheet_replays,
    last_said,
    notices,
    refused,
    run_out,
    seated,
    time_left,
    try_move,
    try_post,
    you,
)
from tests.support.visitors import Visitor


def order(table, player, verb, target=None):
    return table.host.send(f"{table.path}/orders", player=player, verb=verb, target=target)


def test_the_rules_say_whether_the_host_is_blind_or_informed(world):
    for informed, words in ((False, "The host is blind"), (True, "The host is informed")):
        table = world.table(start=False, informed=informed)
        assert table.view()["informed"] is informed
        assert words in world.stranger.fetch(f"{table.path}/rules").text


def test_an_informed_host_sees_roles_orders_and_chats(world):
    table = seated(world, C9PP, groups=TWO_PAIRS, at="Night 1", informed=True)
    ann, _, cy, *_ = table.players
    table.move(ann, "investigate", cy)
    table.post(cy, "Ann looks like a Cop", "mafia")
    table.post(table.players[8], "We are the second pair", "masons")

    seen = table.host.get(f"{table.path}/host")

    assert [seat["you"]["role"] for seat in seen["seats"]] == C9PP
    assert seen["seats"][0]["you"]["orders"][0]["target"] == "Cy"
    assert "Antitown" in seen["dawn"] and you(table, ann)["results"] == []
    assert table.posts(table.host, "mafia")[0]["text"] == "Ann looks like a Cop"
    assert table.posts(table.host, "masons-2")[0]["text"] == "We are the second pair"
    refused(ann.fetch(f"{table.path}/host"), 403, "informed host")


def test_a_blind_host_sees_nothing_and_gives_no_order(world):
    table = seated(world, C9, at="Night 1")
    refused(table.host.fetch(f"{table.path}/host"), 403, "informed host")
    refused(table.host.fetch(f"{table.path}/posts", channel="mafia"), 403)
    refused(order(table, "Ann", "investigate", "Cy"), 403, "informed host")


def test_an_order_from_the_host_is_the_players_own_and_nothing_public_changes(world):
    table = seated(world, C9, at="Night 1", informed=True)
    ann, before = table.players[0], table.view()
    refused(order(table, "Ann", "kill", "Cy"), 409, "cannot kill")
    assert order(table, "ann", "investigate", "Cy").status_code == 200
    assert table.view() == before
    assert "made a move for you" in notices(ann, "host")[-1]
    table.advance()
    assert you(table, ann)["results"][0]["result"] == "Antitown"
    refused(order(table, "Ann", "vote", "Cy"), 422, "votes in the thread")
    copied = table.host.get(f"{table.path}/host", format="bbcode")["seats"][0]
    assert "[b]You are a Cop[/b]" in copied["card"] and copied["results"].startswith("[list]")


def test_the_hosts_page_enters_an_order_and_gives_the_card_in_the_markup_chosen(world):
    table = seated(world, C9, at="Night 1", informed=True)
    host, page = Visitor(world, "Hope"), f"{table.path}/host?player=Ann&format=markdown"
    sent = host.post(page, do="orders", player="Ann", verb="investigate", target="Cy")
    assert sent.headers["location"] == page
    shown = host.get(page).text
    assert "Ann will investigate Cy tonight." in shown and "## You are a Cop" in shown
    sent = host.post(page, do="orders", player="Ann", verb="investigate", target="Ann")
    assert sent.status_code == 409 and "Roles and orders" in sent.text


def test_an_informed_host_never_holds_a_seat(world):
    table = world.table(start=False, informed=True)
    for way_in in ("join", "reserve"):
        refused(table.host.send(f"{table.path}/{way_in}"), 403, "Hope cannot also play")
    refused(table.host.send(f"{table.path}/cohost", name="Ann"), 403, "Ann cannot also play")
    table.host.do(f"{table.path}/start")
    zed = world.person("Zed")
    table.host.do(f"{table.path}/cohost", name="Zed")
    assert len(zed.get(f"{table.path}/host")["seats"]) == 5
    table.host.do(f"{table.path}/cohost")
    refused(zed.send(f"{table.path}/reserve"), 403, "Zed cannot also play")


def test_a_line_to_the_host_is_for_its_two_ends_alone(world):
    table = seated(world, C9, at="Night 1")
    ann, bob, *_ = table.players
    before = table.view(), table.view(bob)
    with listening(table, table.host) as stream:
        table.post(ann, "May I have until Monday?", "host")
        stream.until("post", "until Monday")
    (line,) = [n for n, one in table.view(table.host)["channels"].items() if one["player"] == "Ann"]
    table.post(table.host, "You may.", line)

    assert [post["author"] for post in table.posts(ann, "host")] == ["Ann", "Hope"]
    assert notices(table.host, "host")[-1] == "Ann has written to you in private."
    assert notices(ann, "host")[-1] == "Hope has written to you in private."
    assert (table.view(), table.view(bob)) == before
    table.host.do(f"{table.path}/abandon")
    assert table.posts(bob, "host") == []
    refused(bob.fetch(f"{table.path}/posts", channel=line), 403)


def test_a_replacement_does_not_read_the_leavers_line(world):
    table, zed = seated(world, C9), world.person("Zed")
    zed.do(f"{table.path}/reserve")
    table.post(table.players[0], "I am ill, and must leave", "host")
    table.host.do(f"{table.path}/replace", player="Ann")
    assert table.posts(zed, "host") == []
    assert table.posts(table.host, "line-1")[0]["author"] == "Ann"


def test_the_line_warns_a_player_only_where_the_host_is_blind(world):
    for informed in (False, True):
        table = seated(world, C9, informed=informed)
        page = Visitor(world, "Ann").get(table.path, channel="host").text
        assert ("Do not tell them your role" in page) is not informed


def test_a_host_who_plays_has_no_private_line_to_the_others(world):
    table = world.table(start=False)
    table.host.do(f"{table.path}/join")
    table.host.do(f"{table.path}/start")
    refused(try_post(table, table.players[0], channel="host"), 403)
    refused(try_post(table, table.host, channel="line-1"), 403)


def test_the_review_lasts_the_same_however_the_night_ended_and_whatever_was_ordered(world):
    table = seated(world, C9, at="Night 1", informed=True, review_seconds=HOUR)
    ann, _, cy, *_ = table.players
    table.move(cy, "kill", "Eve")
    for player in table.players:
        table.move(player, "ready")
    assert (table.view()["phase"], table.view()["in_review"]) == ("Night 1", True)
    assert time_left(table) == HOUR and "Dawn comes in 1 hour" in last_said(table)
    assert you(table, ann)["moves"] == []
    refused(try_move(table, ann, "investigate", cy), 409, "are final")
    assert order(table, "Bob", "protect", "Eve").status_code == 200
    assert time_left(table) == HOUR
    run_out(table)
    assert (table.view()["phase"], table.view()["deaths"]) == ("Day 2", [])

    run_out(table, 2)
    assert (table.view()["phase"], time_left(table)) == ("Night 2", HOUR)
    assert notices(table.host, "host")[-1] == "Night 2 is yours to review. Dawn comes in 1 hour."
    table.host.do(f"{table.path}/abandon")
    assert_sheet_replays(table)


def test_nothing_that_the_host_enters_brings_the_dawn_sooner(world):
    table = seated(world, C9, at="Night 1", informed=True, review_seconds=HOUR)
    run_out(table)
    for player in table.players:
        order(table, player.name, "ready")
    assert (table.view()["phase"], time_left(table)) == ("Night 1", HOUR)


def test_only_an_informed_host_reviews_the_nights(world):
    asked = world.person("Hope").send("/games", setup="c9", title="A game", review_seconds=60)
    refused(asked, 422, "informed host")
