"""Whole games on a forum, by the commands alone: roll, count, replay, and the reveal."""

import json
from pathlib import Path

import pytest

from tests.support.forum_pages import page

NAMES = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Ginkgo", "Hazel", "Juniper", "Koa", "Larch"]
NAMES += ["Maple", "Oak", "Pine"]


class Host:
    def __init__(self, daystart, setup, size, *flags):
        self.daystart = daystart
        self.posts = 0
        Path("players.txt").write_text("\n".join(NAMES[:size]))
        self.deal = json.loads(
            self.run("roll", setup, "--players", "players.txt", "--json", *flags)
        )
        self.sheet = Path(self.deal["sheet"])

    def run(self, *arguments):
        ran = self.daystart(*arguments)
        assert ran.code == 0, ran.err
        return ran.out

    def holders(self, role):
        seats = zip(self.deal["players"], self.deal["roles"], strict=True)
        return [name for name, held in seats if role in held]

    @property
    def result(self):
        return json.loads(self.run("replay", self.sheet, "--json"))

    @property
    def post(self):
        return self.run("replay", self.sheet, "--post", "--format", "bbcode")

    def write(self, *lines):
        self.sheet.write_text(self.sheet.read_text() + "\n".join(lines) + "\n")

    def day(self, target):
        """Everyone votes for `target` on the forum, the target included."""
        votes = [(name, f"<b>Vote: {target.lower()}</b>") for name in self.result["alive"]]
        first, self.posts = self.posts + 1, self.posts + len(votes)
        Path("page.html").write_text(page("xenforo2", votes, first=first))
        flags = "--sheet", self.sheet, "--from-post", first, "--add-day"
        return self.run("count", "page.html", *flags)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_cb_from_the_roll_to_the_payout(daystart):
    host = Host(daystart, "cb", 9, "--pot", 1000)
    (one, two), (mod,), (norton,), users = map(host.holders, ("Hacker", "Mod", "Norton", "User"))

    host.write("Night 1", f"{one} hacks {users[0]}", f"{mod} checks {one}")
    assert host.result["missing"] == {norton: ["save"]}
    host.write(f"{norton} saves {users[0]}")
    assert f"{users[0]} was attacked in the night, and was saved." in host.post
    private = [(m["to"], m["text"]) for m in host.result["messages"] if m["to"]]
    assert private == [(mod, f"Night 1: {one} reads as Hacker.")]

    count = host.day(one)
    assert f"{one} is banned with 8 of 9" in count
    assert "cannot vote for themselves" in count
    assert f"[b]{one}[/b] was a Hacker." in host.post

    host.write("Night 2", f"{two} hacks {mod}", f"{mod} passes", f"{norton} passes")
    assert f"[b]{mod}[/b] was fried. They were the Mod." in host.post
    host.day(two)
    assert "The Users win" in host.post
    assert "split 6 ways, with 4 left over" in host.post
    assert host.result["payouts"] == dict.fromkeys([norton, *users], 166)


def test_c9pp_from_the_roll_to_a_deal_that_checks_out(daystart):
    host = Host(daystart, "c9pp", 13, "--numbers", "1,1,1,1,1,55,90")
    (goon,), (don,), (killer,), (cop,), (child,), town = map(
        host.holders, ("Goon", "Godfather", "Serial Killer", "Cop", "Child", "Vanilla")
    )

    host.write("Pregame", f"{killer} chooses immune")
    assert f"{child} is an Innocent Child" in host.post
    assert f"{goon} is eliminated with 7 of 13 possible votes. The hammer" in host.day(goon)

    host.write("Night 1", f"{don} kills {town[0]}", f"{killer} kills {don}")
    host.write(f"{cop} investigates {killer}")
    assert host.result["missing"] == {}
    assert host.result["results"][0]["result"] == "Town"
    assert killer not in host.post

    host.day(killer)
    assert host.result["winner"] == "Town"
    for revealed in ("Serial Killer (immune)", "TTTTTCM", host.deal["seed"]):
        assert revealed in host.post
    assert daystart("verify", host.sheet).code == 0
