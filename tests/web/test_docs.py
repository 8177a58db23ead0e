import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from daystart.markup.rendering import MAX_MARKS, MAX_POST_LENGTH
from daystart.markup.tags import MAX_NESTING
from daystart.rules.setup import MAX_PLAYERS
from daystart.service import limits
from daystart.setups.files import MAX_KEY_PARTS
from daystart.web.guard import DESK_BYTES
from daystart.web.hub import BACKLOG_SIZE
from tests.support.routes import ACCESS, API

DOCS = Path(__file__).parents[2] / "docs"


def test_the_page_of_limits_states_every_limit_as_it_is():
    actual = {n: value for n, value in vars(limits).items() if n.isupper() and n[0] != "_"}
    actual |= {"MAX_PLAYERS": MAX_PLAYERS, "MAX_POST_LENGTH": MAX_POST_LENGTH}
    actual |= {"MAX_NESTING": MAX_NESTING, "DESK_BYTES": DESK_BYTES}
    actual |= {"MAX_KEY_PARTS": MAX_KEY_PARTS, "MAX_MARKS": MAX_MARKS}
    actual |= {"BACKLOG_SIZE": BACKLOG_SIZE}
    rows = re.findall(
        r"\| (\d[^|(]*)[^|]*\|[^|]+\| `(\w+)` \|", (DOCS / "limits.md").read_text("utf-8")
    )
    stated = {name: re.findall(r"\d+", limit.replace(",", "")) for limit, name in rows}
    assert stated == {
        name: [str(n) for n in (value[-2:] if isinstance(value, tuple) else [value])]
        for name, value in actual.items()
    }


def test_the_manual_names_every_route_of_a_game():
    manual = (DOCS / "api.md").read_text("utf-8")
    ends = {route.rpartition("/")[2] for route in ACCESS if f"{API}/games/{{id}}/" in route}
    assert {end for end in ends if f"`{end}`" not in manual} == set()


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("sh")), reason="Install curl.")
def test_the_manuals_example_runs(world):
    script = re.search(r"```sh\n(.*?)```", (DOCS / "api.md").read_text("utf-8"), re.DOTALL)[1]
    script = script.replace("http://127.0.0.1:8000", world.url)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    ran = subprocess.run(["sh", "-ec", script], env={"PATH": path}, capture_output=True, text=True)
    assert ran.stdout.endswith("{'Ann': '(nobody)'}\n"), ran.stdout + ran.stderr
