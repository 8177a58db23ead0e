"""A whole game, in which the host does nothing after opening it."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.site import NAMES, Table
from tests.support.tables import C9, DAY, HOUR, assert_sheet_replays, dealing, notices, you

ZONE = ZoneInfo("America/New_York")  # its clocks go forward on 10 March 2030


def test_a_game_runs_itself_from_its_creation_to_the_payout(world):
    def local(stamp):
        return datetime.fromisoformat(stamp).astimezone(ZONE)

    def until(moment):
        """Hour by hour. Everyone but Gus talks."""
        while world.clock.now < moment.timestamp():
            world.wait(min(HOUR, moment.timestamp() - world.clock.now))
            if world.clock.now % (12 * HOUR) == 0:
                for talker in (ann, bob, cy, dee, eve, fay, yan):
                    talker.send(f"{table.path}/posts", text="Thinking.")

    def sit_out(phase):
        seen = table.view()
        assert seen["phase"] == phase
        ends.append(local(seen["deadline"]))
        until(ends[-1])

    world.clock.now = datetime(2030, 3, 1, 12, tzinfo=ZONE).timestamp()
    host, yan, ends = world.person("Hope"), world.person("Yan"), []
    plan = {"setup": "c9", "title": "Two weeks", "pot": 1000, "time_zone": ZONE.key}
    plan |= {"start_at": "2030-03-03T20:00", "deadline_time": "20:00", "seek_seconds": 2 * DAY}
    plan |= {"day_seconds": 3 * DAY, "night_seconds": DAY}
    ann, bob, cy, dee, eve, fay, gus = players = [world.person(name) for name in NAMES[:7]]
    table = Table(world, host, players, host.do("/games", **plan)["id"])
    for player in players:
        player.do(f"{table.path}/join")

    start = datetime(2030, 3, 3, 20, tzinfo=ZONE)
    with dealing(C9):
        until(start)
    for player in players[:-1]:
        table.move(player, "ready")
    sit_out("Pregame")

    sit_out("Day 1")
    table.move(cy, "kill", eve)
    sit_out("Night 1")

    # Gus has confirmed nothing and answered no prod.
    until(datetime(2030, 3, 10, 12, tzinfo=ZONE))
    assert len(notices(gus, "strike")) == 3 and you(table, gus) is None
    assert [game["id"] for game in yan.get("/games", seeking=True)["games"]] == [table.id]
    yan.do(f"{table.path}/reserve")
    assert you(table, yan)["role"] == "Vanilla Townie"

    until(datetime(2030, 3, 11, 9, 41, tzinfo=ZONE))
    ends.append(local(table.view()["deadline"]))
    for voter in (ann, bob, fay, yan):
        table.move(voter, "vote", cy)
    table.move(dee, "kill", fay)
    sit_out("Night 2")
    sit_out("Day 3")
    sit_out("Night 3")
    until(datetime(2030, 3, 17, 20, tzinfo=ZONE))
    for voter in (ann, bob, yan):
        table.move(voter, "vote", dee)

    seen = table.view()
    assert [f"{end:%d %H:%M}" for end in ends] == [
        f"{d:02} 20:00" for d in (4, 7, 8, 11, 12, 15, 16)
    ]
    assert ends[0].utcoffset() != ends[-1].utcoffset()
    assert world.clock.now - start.timestamp() == 14 * DAY - HOUR
    assert seen["winner"] == "Town" and not any(player["bot"] for player in seen["players"])
    assert seen["payouts"] == dict.fromkeys(["Ann", "Bob", "Eve", "Fay", "Yan"], 200)
    assert [yan.get(f"/players/{name}")["tokens"] for name in ("Yan", "Gus")] == [200, 0]
    assert_sheet_replays(table)
