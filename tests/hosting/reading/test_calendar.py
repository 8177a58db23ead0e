import re

from icalendar import Calendar

from tests.support.tables import C9, seated


def events(text):
    return [
        (one["dtstart"].to_ical().decode(), one["summary"].partition(": ")[0], one["status"])
        for one in Calendar.from_ical(text).events[1:]
    ]


def test_the_feed_has_the_deadline_and_those_expected_and_follows_an_extension(world):
    table = seated(world, C9, deadline_time="20:00")
    reply = world.client.get(f"{table.path}/calendar.ics")
    assert reply.headers["content-type"].startswith("text/calendar")
    assert events(reply.text)[:2] == [
        ("20300108T200000Z", "Pregame ends", "CONFIRMED"),
        ("20300110T200000Z", "Day 1 ends (expected)", "TENTATIVE"),
    ]
    table.host.do(f"{table.path}/extend", seconds=60)
    moved = world.stranger.fetch(f"{table.path}/calendar.ics").text
    assert events(moved)[0][0] == "20300108T200100Z"
    assert re.findall("UID.*", moved) == re.findall("UID.*", reply.text)
    table.host.do(f"{table.path}/pause")
    assert events(world.client.get(f"{table.path}/calendar.ics").text) == []


def test_the_feed_has_the_start_and_a_title_stays_text(world):
    title = "Ä;b,c\\" + "猫" * 60
    table = world.table(start=False, title=title, start_at="2030-01-09T18:00Z")
    text = world.client.get(f"{table.path}/calendar.ics").text
    assert events(text)[0] == ("20300109T180000Z", "Roles are dealt", "CONFIRMED")
    assert max(len(line.encode()) for line in text.split("\r\n")) <= 75
    assert f"X-WR-CALNAME:Ä\\;b\\,c\\\\{'猫' * 60}\r\n" in text.replace("\r\n ", "")


def test_a_private_games_feed_needs_its_key_which_changes_with_the_link(world):
    table = world.table(private=True)
    key, feed = table.view(table.players[0])["calendar_key"], f"{table.path}/calendar.ics"
    statuses = [world.client.get(feed, params={"key": k}).status_code for k in ("", "é", key)]
    assert statuses == [404, 404, 200]
    assert world.person("Yan").send(f"{table.path}/watch", invitation=key).status_code == 404
    table.host.do(f"{table.path}/invitation")
    assert world.client.get(feed, params={"key": key}).status_code == 404
