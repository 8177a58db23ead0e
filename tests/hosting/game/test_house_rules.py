import pytest

from tests.support.streams import listening
from tests.support.tables import (
    C9,
    DAY,
    HOUR,
    last_said,
    notices,
    refused,
    run_out,
    seated,
    try_post,
    you,
)
from tests.support.visitors import Visitor


def hammer_gus(table):
    for voter in table.players[:4]:
        table.move(voter, "vote", "Gus")
    return table.players[-1]


def test_a_game_made_without_house_rules_has_none(world):
    table = seated(world, C9)
    assert not any(table.view()["house_rules"].values())
    assert "House rules" not in world.stranger.fetch(f"{table.path}/rules").text
    refused(try_post(table, table.players[0]), 403, "closed")
    table.advance()
    gus = hammer_gus(table)
    refused(try_post(table, table.players[0]), 403, "closed")
    refused(try_post(table, gus), 403, "dead")


def test_the_form_sets_house_rules_and_the_rules_page_states_them(world):
    world.person("Hope")
    ticks = dict.fromkeys(("pregame_talk", "last_post", "spectator_chat", "anonymous"), "yes")
    Visitor(world, "Hope").post(
        "/new",
        title="A game",
        setup="c9",
        post_cap="40",
        post_minimum="5",
        **{"twilight": "30", "twilight_unit": "minutes", "opening": "Hello"} | ticks,
    )
    [game] = world.stranger.get("/games")["games"]
    rules = world.stranger.fetch(f"/games/{game['id']}/rules").text
    for words in ("anonymous", "open in Pregame", "30 minutes", "last post", "40 posts", "5 posts"):
        assert words in rules
    assert "Spectators have a chat" in rules


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"setup": "cb", "twilight_seconds": 60}, "has none"),
        ({"twilight_seconds": -1}, "Twilight lasts"),
        ({"post_cap": -1}, "from 0"),
        ({"post_cap": 2, "post_minimum": 3}, "under a cap"),
        ({"flavour": {"day 2": "a", "Dawn of Day 2": "b"}}, "same occasion"),
    ],
)
def test_house_rules_that_cannot_work_are_refused(world, plan, cause):
    refused(world.person("Hope").send("/games", **{"setup": "c9", "title": "A"} | plan), 422, cause)


def test_a_vote_in_pregame_is_only_talk(world):
    table = seated(world, C9, pregame_talk=True)
    table.post(table.players[0], "[v]Bob[/v]")
    table.advance()
    assert table.view()["votes"] == {}
    table.advance()
    refused(try_post(table, table.players[0]), 403, "closed")


def test_the_living_talk_in_the_twilight_after_a_hammer(world):
    table = seated(world, C9, at="Day 1", twilight_seconds=HOUR)
    gus = hammer_gus(table)
    assert "twilight: the living may talk here for 1 hour" in last_said(table)
    table.post(table.players[0], "Sorry, Gus")
    refused(try_post(table, gus), 403, "dead")
    world.wait(HOUR)
    assert "Twilight is over" in last_said(table)
    refused(try_post(table, table.players[0]), 403, "closed")


def test_twilight_stays_open_through_a_pause_and_then_runs_out(world):
    table = seated(world, C9, at="Day 1", twilight_seconds=HOUR)
    hammer_gus(table)
    table.host.do(f"{table.path}/pause")
    world.wait(2 * HOUR)
    table.post(table.players[0], "Still here")
    assert "open until" not in world.client.get(table.path).text
    table.host.do(f"{table.path}/resume")
    world.wait(HOUR)
    refused(try_post(table, table.players[0]), 403, "closed")


def test_twilight_takes_at_most_half_of_the_night_and_follows_no_deadline(world):
    table = seated(world, C9, at="Day 1", twilight_seconds=5 * DAY)
    run_out(table)
    assert table.view()["twilight_until"] is None
    table.advance()
    hammer_gus(table)
    assert "for 12 hours" in last_said(table)


def test_the_dead_make_one_last_post_before_they_see_the_graveyard(world):
    table = seated(world, C9, at="Day 1", last_post=True)
    ann, _, cy, *_ = table.players
    gus = hammer_gus(table)
    assert "Gus may make one last post before Night 1 ends." in last_said(table)
    refused(gus.fetch(f"{table.path}/posts", channel="graveyard"), 403)
    assert "one last post</a>" in Visitor(world, "Gus").get(table.path).text
    table.post(gus, "Avenge me")
    assert table.posts()[-1]["kind"] == "last"
    refused(try_post(table, gus), 403, "dead")
    table.post(gus, "It was Cy", "graveyard")

    table.move(cy, "kill", ann)
    table.advance()
    assert "graveyard" not in table.view(ann)["channels"]
    table.post(ann, "[v]Cy[/v]")
    assert table.view()["votes"] == {}
    assert table.posts(ann, "graveyard")[0]["text"] == "It was Cy"


def test_bots_play_on_through_talk_in_pregame_twilight_and_a_last_post(world):
    rules = {"pregame_talk": True, "last_post": True, "twilight_seconds": HOUR}
    table = seated(world, C9, people=5, **rules)
    ann, *_, eve = table.players
    table.post(ann, "I am the Cop. Who are you, everyone?")
    table.advance()
    for voter in table.players[:4]:
        table.move(voter, "vote", eve)
    table.post(ann, "Cy is scum")
    table.post(eve, "I am the Doctor")
    run_out(table)
    assert table.view()["phase"] == "Day 2"
    assert "Eve" not in [claim["player"] for claim in table.view()["claims"]]


def test_a_last_post_can_be_given_up_and_the_graveyard_then_streams(world):
    table = seated(world, C9, at="Day 1", last_post=True)
    gus = hammer_gus(table)
    with listening(table, gus) as stream:
        gus.do(f"{table.path}/say-nothing")
        stream.until("game")
        table.post(gus, "Hello?", "graveyard")
        stream.until("post", "Hello?")
    refused(try_post(table, gus), 403, "dead")
    refused(gus.send(f"{table.path}/say-nothing"), 409, "no last post")


def test_a_last_post_lapses_with_the_phase_and_a_modkill_gives_none(world):
    table = seated(world, C9, at="Day 1", last_post=True)
    gus = hammer_gus(table)
    table.advance()
    table.host.do(f"{table.path}/modkill", player="Fay")
    for dead in (gus, table.players[5]):
        refused(try_post(table, dead), 403, "dead")
        assert "graveyard" in table.view(dead)["channels"]


def test_no_player_dead_or_alive_and_no_reserve_reads_the_spectators(world):
    table = seated(world, C9, at="Day 1", spectator_chat=True)
    zed, yan, xia = map(world.person, ("Zed", "Yan", "Xia"))
    zed.do(f"{table.path}/watch")
    yan.do(f"{table.path}/reserve")
    xia.do(f"{table.path}/reserve")
    table.post(zed, "It is Cy", "spectators")
    table.post(table.host, "Maybe", "spectators")
    refused(try_post(table, zed), 403, "Only players")
    gus = hammer_gus(table)
    table.host.do(f"{table.path}/replace", player="Bob")
    for outsider in (*table.players[:2], gus, yan, xia, world.stranger):
        refused(outsider.fetch(f"{table.path}/posts", channel="spectators"), 403)
    table.host.do(f"{table.path}/abandon")
    assert len(table.posts(gus, "spectators")) == 2
    refused(try_post(table, zed, channel="spectators"), 403, "over")


def test_a_capped_player_still_votes_and_starts_afresh_each_day(world):
    table = seated(world, C9, at="Day 1", post_cap=2)
    ann = table.players[0]
    refused(try_post(table, ann, "[v]Zzyzx[/v]"), 422)
    table.post(ann, "One")
    assert table.view(ann)["posts_left"] == 1
    table.post(ann, "Two")
    refused(try_post(table, ann), 403, "cap")
    table.move(ann, "vote", "Bob")
    table.advance(2)
    assert table.view(ann)["posts_left"] == 2


def test_too_few_posts_are_a_strike_after_a_warning(world):
    table = seated(world, C9, at="Day 1", post_minimum=2, prod_seconds=0)
    ann, bob, cy, dee, *_ = table.players
    for person in (ann, ann, bob):
        table.post(person, "Hello")
    cy.do(f"{table.path}/absence", days=5)
    yan = world.person("Yan")
    yan.do(f"{table.path}/reserve")
    dee.do(f"{table.path}/give-up-seat")
    world.wait(45 * HOUR)
    assert notices(bob, "prod") == ["Today's minimum asks for 1 more post from you."]
    run_out(table)
    assert [you(table, one)["strikes"] for one in (ann, bob, cy, yan)] == [0, 1, 0, 0]
    assert notices(bob, "strike") == ["You have a strike for too few posts."]


def test_a_day_cut_short_gives_no_strike_for_too_few_posts(world):
    table = seated(world, C9, at="Day 1", post_minimum=2)
    hammer_gus(table)
    table.advance(2)
    assert you(table, table.players[0])["strikes"] == 0
