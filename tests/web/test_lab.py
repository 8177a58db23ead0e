import html
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from daystart.lab import runner
from daystart.web.pages import lab
from tests.support.lab import table_text
from tests.support.site import serving
from tests.support.waiting import until

SLOW = {"setup": "cb", "ask": "simulate", "size": 50, "policy": "informed", "games": 50_000}


def words(reply, status=200):
    """What the answer says, without its markup."""
    assert reply.status_code == status, reply.text
    answer = reply.text.partition('id="answer"')[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", answer)).split())


def ask(world, **fields):
    return world.client.get("/lab", params=fields)


def paste(world, text, **fields):
    csrf = re.search('name="csrf" value="([^"]*)"', world.client.get("/lab/own").text)[1]
    return world.client.post("/lab/own", data={"csrf": csrf, "text": text, **fields})


def test_the_lab_opens_on_the_odds_of_c9pp(world):
    assert "Serial Killer 50.00% 1/2" in words(ask(world))


def test_roles_seen_narrow_the_odds(world):
    fitting = ask(world, setup="matrix6", **{"seen:Cop": "1", "seen:Doctor": ""})
    assert "2 setups are possible with Cop" in words(fitting)
    assert "No setup of Matrix6 holds 2 × Cop" in words(
        ask(world, setup="matrix6", **{"seen:Cop": 2})
    )


def test_the_page_and_the_command_take_flips_and_absent_roles(world, daystart):
    flips = {"flipped:Cop": 1, "flipped:Mafia Goon": 1, "flipped:Vanilla Townie": 2}
    said = words(ask(world, **flips, **{"absent:Innocent Child": 1}))
    assert all(part in said for part in ("no Innocent Child", "Mason 6.59%", "Godfather 25.66%"))
    flags = [f"--flipped={role}" for role in ("Cop", "Goon", *["Vanilla Townie"] * 2)]
    assert "6.59%" in daystart("odds", "c9pp", *flags, "--absent", "innocent child").out


def test_solve_follows_the_size_and_the_house_rules(world):
    reply = ask(world, setup="mountainous", size=13, mafia=2, options="\r\nfirst=night\r\n")
    assert "Town 26.43% 203/768" in words(reply)


def test_the_page_and_the_command_play_the_same_games(world, daystart):
    out = daystart("simulate", "c9", "--games", 200, "--seed", "s", "--jobs", 1).out
    said = words(ask(world, setup="c9", ask="simulate", games=200, seed="s"))
    assert f"Town {re.search(r'Town +([0-9.]+%)', out)[1]}" in said
    assert "models of play, not predictions" in said


def test_a_pasted_setup_is_solved_and_its_roles_can_then_be_seen(world):
    text = table_text(["Mafia Goon", "Cop", "Vanilla Townie"]).replace("\n", "\r\n")
    reply = paste(world, text, ask="solve")
    assert "Town 33.33% 1/3" in words(reply)
    assert 'name="seen:Cop"' in reply.text


def test_a_role_list_is_played_by_bots_and_can_be_tuned(world):
    roles = "3 Vanilla Townie\r\nBodyguard\r\nMafia Goon"
    reply = paste(world, roles, games=5)
    assert "5 games of informed play" in words(reply)
    assert 'href="/roles"' in reply.text
    tuned = words(paste(world, roles, ask="tune", policy="random", games=1000))
    assert "Nearest to even" in tuned
    assert "does not model the role Bodyguard" in words(paste(world, roles, ask="solve"), 422)


def test_a_mistake_in_a_pasted_setup_is_named_and_the_text_stays_text(world):
    text = table_text(["Mafia Goon", "Cop", "</textarea><b>Doctor"])
    reply = paste(world, text, ask="odds")
    assert 'deal.always: There is no role "</textarea><b>Doctor"' in words(reply, 422)
    assert "<b>" not in reply.text
    assert text.strip() in html.unescape(reply.text)


def test_a_setup_too_large_to_solve_points_to_simulate(world):
    text = table_text(["Mafia Goon", *["Roleblocker"] * 15])
    assert "Use simulate" in words(paste(world, text, ask="solve"), 422)


def test_a_path_is_never_opened(world, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(table_text(["Mafia Goon", "Cop", "Doctor"]))
    assert ask(world, setup=str(path)).status_code == 422
    assert str(path)[:20] in words(paste(world, str(path)), 422)


def test_bad_fields_are_refused_with_their_cause(world):
    for fields, cause in [
        ({"size": "many"}, "give a whole number"),
        ({"size": "4"}, "5 to 50 players"),
        ({"ask": "slove"}, 'Did you mean "solve"'),
        ({"ask": "simulate", "games": "50001"}, "50,000 at most"),
        ({"ask": "simulate", "games": "0"}, "from 1 to 50,000"),
        ({"ask": "simulate", "seed": "s" * 61}, "60 characters"),
        ({"ask": "odds", "seen:User": 50, "seen:Mod": 1}, "more than 50"),
        ({"options": "hammer"}, "NAME=VALUE"),
    ]:
        assert cause in words(ask(world, setup="cb", **fields), 422)
    assert "Paste the text" in words(paste(world, " "), 422)


def test_a_busy_lab_answers_429(world, monkeypatch):
    monkeypatch.setattr(lab, "Runner", lambda: runner.Runner(jobs=0))
    reply = ask(world)
    assert "The lab is busy" in words(reply, 429)
    assert reply.headers["Retry-After"]


def test_only_new_work_counts_against_the_rate_limit(database_url, monkeypatch):
    monkeypatch.setattr(lab, "QUESTIONS", lab.QUESTIONS._replace(times=1))
    with serving(database_url, rate_limit=True) as world:
        replies = [ask(world, setup=name) for name in ("c9", "c9", "newd3")]
    assert [reply.status_code for reply in replies] == [200, 200, 429]


def lab_work_of(server):
    """The server has other children, which read posts."""
    lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    children = [pid for path in lists for pid in path.read_text().split()]
    return [pid for pid in children if b"daystart.lab" in Path(f"/proc/{pid}/cmdline").read_bytes()]


@pytest.mark.skipif(sys.platform != "linux", reason="finds the child in /proc")
def test_lab_work_ends_with_the_server(serve):
    server = serve()
    with ThreadPoolExecutor(1) as threads:
        reply = threads.submit(ask, server.world, **SLOW)
        (child,) = until(lambda: lab_work_of(server), "the work starts")
        server.process.send_signal(signal.SIGTERM)
        assert "interrupted" in words(reply.result(), 429)
    server.process.wait(30)
    until(lambda: not Path(f"/proc/{child}").exists(), "the work ends", seconds=10)
    assert server.log == ""
