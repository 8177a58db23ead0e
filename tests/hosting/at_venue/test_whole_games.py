import json
import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.site import NAMES
from tests.support.venue_games import VenueGame, play_out
from tests.support.venues import KINDS


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("setup", "size"), [("cb", 7), ("c9pp", 13)])
def test_a_game_runs_from_in_to_the_payout_without_its_host(
    world, open_place, daystart, tmp_path, kind, setup, size
):
    place = open_place(kind)
    start = datetime.fromtimestamp(world.clock.now, UTC) + timedelta(hours=1)
    game = VenueGame(world, place, setup, pot=1300, start_at=start.isoformat())
    for name in NAMES[:size]:
        place.say(name, "/in please")
    game.settle(3600)
    assert (game.phase, game.living) == ("Pregame", NAMES[:size])
    game.confirm(*NAMES[:size])
    roles = {name: game.view(seat)["you"]["role"] for name, seat in game.seats.items()}

    play_out(game)

    ended = game.view()
    assert ended["payouts"] or ended["winner"] == "draw"
    assert not any(player["bot"] for player in ended["players"])
    assert not place.locked
    assert game.to_post() == []
    marks = re.findall(r"Daystart ref (\w+)", "".join(game.told))
    assert len(marks) == len(set(marks))
    for death in ended["deaths"]:
        assert game.times_told(f"{death['phase']} is over") == 1
    # Until the end, no line of the thread sets a survivor's name beside their role.
    last = max(n for n, text in enumerate(game.told) if " is over" in text)
    lines = "\n".join(game.told[:last]).splitlines()
    for name in (name for name in game.living if roles[name] != "Innocent Child"):
        assert not [x for x in lines if re.search(rf"\b{name}\b", x) and roles[name] in x]
    assert all(role in "".join(game.told[last:]) for role in roles.values())
    (sheet := tmp_path / "game.txt").write_text(game.host.fetch(f"{game.path}/sheet").text)
    replayed = json.loads(daystart("replay", sheet, "--json").out)
    assert (replayed["winner"], replayed["payouts"]) == (ended["winner"], ended["payouts"])
