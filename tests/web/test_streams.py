import pytest

from tests.support.site import PASSWORD
from tests.support.streams import listening
from tests.support.tables import C9, seated


def posts(events):
    return [(e.data["channel"], e.data["text"]) for e in events if e.name == "post"]


def marked(table, stream):
    """What the stream sends before an announcement that is made now."""
    table.host.do(f"{table.path}/announce", text="Mark")
    *before, _ = stream.until("post", "Mark")
    stream.until("game")
    return before


@pytest.mark.both_databases
def test_posts_votes_and_deaths_arrive_as_they_happen(world):
    table = seated(world, C9, at="Day 1")
    ann, *others = table.players
    with listening(table, world.stranger) as stream:
        number = table.post(ann, "Hello, *all*")
        post = next(stream).data
        assert (post["number"], post["author"], post["text"]) == (number, "Ann", "Hello, *all*")
        table.move(ann, "vote", "Cy")
        assert stream.until("game")[-1].data["votes"] == {"Ann": "Cy"}
        for voter in others[:3]:
            table.move(voter, "vote", "Cy")
        assert stream.until("game", "Night 1")[-1].data["deaths"][0]["role"] == "Mafia Goon"


def test_a_stream_resumes_after_the_last_event_in_every_channel(world):
    table = seated(world, C9, at="Night 1")
    cy = table.players[2]
    with listening(table, cy) as stream:
        assert posts(stream.opening) == []
        table.post(cy, "Seen", "mafia")
        last = stream.until("post")[-1].id
    table.post(cy, "Missed", "mafia")
    table.host.do(f"{table.path}/announce", text="Also missed")
    for way in ({"headers": {"Last-Event-ID": last}}, {"after": last}):
        with listening(table, cy, **way) as stream:
            missed = dict(posts(stream.opening))
            assert len(posts(stream.opening)) == 2
            assert missed["mafia"] == "Missed" and "Also missed" in missed["thread"]
    with listening(table, table.players[0], after="mafia:0,thread:999999,\0") as stream:
        assert posts(stream.opening) == [] and "mafia" not in stream.opening[-1].id


def test_a_secret_act_sends_nothing_to_those_who_may_not_know_of_it(world):
    table = seated(world, C9, at="Night 1")
    ann, _, cy, dee, eve, *_ = table.players
    with listening(table, eve) as villager, listening(table, dee) as partner:
        assert [next(stream).name for stream in (villager, partner)] == ["you", "you"]
        table.post(cy, "Eve?", "mafia")
        table.move(cy, "kill", eve)
        assert posts(partner.until("you", "'target': 'Eve'")) == [("mafia", "Eve?")]
        table.move(cy, "ready")
        table.move(ann, "investigate", eve)
        assert marked(table, villager) == []
        assert len(partner.until("post", "Mark")) == 1


def test_a_replaced_players_open_stream_loses_the_seat_at_once(world):
    table = seated(world, C9, at="Night 1")
    cy, dee, zed = *table.players[2:4], world.person("Zed")
    zed.do(f"{table.path}/reserve")
    with listening(table, cy) as leaver, listening(table, zed) as newcomer:
        next(leaver)
        table.host.do(f"{table.path}/replace", player="Cy")
        assert leaver.until("you")[-1].data is None
        assert newcomer.until("you")[-1].data["role"] == "Mafia Goon"
        table.post(dee, "Welcome", "mafia")
        table.move(dee, "kill", "Ann")
        assert posts(newcomer.until("post")) == [("mafia", "Welcome")]
        assert marked(table, leaver) == []


def test_a_stream_ends_when_its_viewer_loses_the_game_or_their_token(world):
    table = seated(world, C9, at="Night 1", private=True)
    cy, dee, zed = *table.players[2:4], world.person("Zed")
    zed.do(f"{table.path}/watch", invitation=table.view(table.host)["invitation"])
    with listening(table, zed) as spectator, listening(table, cy) as thief:
        next(thief)
        zed.do(f"{table.path}/leave")
        assert list(spectator) == []
        thief.until("game")
        cy.do("/account/password", old_password=PASSWORD, password="Another one")
        world.wait(60)
        table.post(dee, "Secret", "mafia")
        assert list(thief) == []
