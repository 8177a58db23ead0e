"""Whatever happens to a thread, the game's count is that of its pages, or the host is told."""

import json
import random

import httpx
import pytest

from tests.support.site import NAMES
from tests.support.venue_games import on_day_one

PLAYERS = NAMES[:9]
# These leave every vote where its author put it, so the two counts must be the same.
HARMLESS = ["vote"] * 4 + ["talk", "talk", "again", "hold", "approve", "rename", "restore"]
HARMFUL = ["add", "alter", "insert", "hide", "show"]


class Day:
    """A day on which players, moderators and the operator do things at random."""

    def __init__(self, game, luck, targets):
        self.game, self.place, self.luck, self.targets = game, game.place, luck, targets
        self.names = {name: [name] for name in PLAYERS}
        self.first = len(self.place.all_posts)
        for name in PLAYERS:
            self.place.say(name, "Good morning.")
        game.poll()
        self.put_back, self.last = game.back_up(), PLAYERS[0]

    def do(self, deed):
        getattr(self, deed)()
        self.game.world.clock.now += 2
        if self.luck.random() < 0.6:
            self.settle()

    def settle(self):
        self.game.poll()
        if self.game.view()["paused"]:
            self.game.host.do(f"{self.game.path}/go-on")
        self.game.settle(0)

    def a_vote(self):
        target = self.luck.choice([*self.targets, None])
        return self.place.bold(
            f"Vote: {self.luck.choice(self.names[target])}" if target else "Unvote"
        )

    def say(self, player, text, state="shown"):
        self.last = player
        self.place.say(self.names[player][-1], text, state)

    def a_post(self, state="shown"):
        today = self.place.all_posts[self.first :]
        theirs = [post for post in today if post.author != "Host" and post.state == state]
        return self.luck.choice(theirs) if theirs else None

    def vote(self):
        self.say(self.luck.choice(PLAYERS), self.a_vote())

    def talk(self):
        for _ in range(4):
            self.say(self.luck.choice(PLAYERS), self.luck.choice(["Hmm.", "/count"]))
        self.game.world.clock.now += 60

    def again(self):
        self.say(self.last, self.a_vote())

    def hold(self):
        # Between two others' posts, or a merge would put a later vote ahead of it.
        self.say(self.luck.choice(PLAYERS), self.a_vote(), "unapproved")
        self.place.paste("Keep it civil.")

    def approve(self):
        if post := self.a_post("unapproved"):
            self.place.approve(post.id)

    def rename(self):
        names = self.names[self.luck.choice(PLAYERS)]
        if len(names) == 1:
            names.append(f"Lord {names[0][::-1].title()}ington")
            self.place.rename(*names)
            self.place.say(names[1], "I have a new name.")

    def restore(self):
        self.put_back()

    def add(self):
        self.a_post().text += f"\nEDIT: {self.a_vote()}"

    def alter(self):
        self.a_post().text = self.a_vote()

    def insert(self):
        post = self.a_post()
        post.text = f"{self.a_vote()}\n{post.text}"

    def hide(self):
        self.place.hide(self.a_post().id)

    def show(self):
        if post := self.a_post("deleted"):
            self.place.restore(post.id)

    def counted_from_the_pages(self, daystart, folder):
        pages = []
        for number in range(1, (len(self.place.posts) + 9) // 10 + 1):
            pages.append(folder / f"page-{number}.html")
            pages[-1].write_text(
                httpx.get(f"{self.place.thread}page-{number}", trust_env=False).text
            )
        players = folder / "players.txt"
        players.write_text("\n".join(" | ".join(names) for names in self.names.values()))
        ran = daystart(
            "count", *pages, "--players", players, "--from-post", self.first + 1, "--json"
        )
        return json.loads(ran.out)

    def reported(self):
        player = {name: listed for listed, names in self.names.items() for name in names}
        authors = [author for author, _ in self.game.remarks()]
        return {
            player.get(name) for name in (*authors, *(q["voter"] for q in self.game.questions()))
        } - {None}


def a_random_day(world, place, seed, deeds, targets):
    game = on_day_one(world, place, 9, options={"mafia": 2})
    place.merges = True
    day = Day(game, luck := random.Random(seed), targets)
    for _ in range(25):
        if game.phase == "Day 1":
            day.do(luck.choice(deeds))
    # One turn of looking again at every page.
    for _ in range(len(place.posts) // 10 + 3):
        day.settle()
    return day


@pytest.mark.parametrize("seed", range(3))
def test_merges_approvals_renames_and_restores_leave_the_count_that_of_the_pages(
    world, open_place, daystart, tmp_path, seed
):
    day = a_random_day(world, open_place("watch"), seed, HARMLESS, PLAYERS)

    assert day.game.votes == day.counted_from_the_pages(daystart, tmp_path)["votes"] != {}


@pytest.mark.parametrize("seed", range(4))
def test_after_edits_too_each_difference_from_the_pages_was_reported(
    world, open_place, daystart, tmp_path, seed
):
    targets = ["Gus"] * 4 + ["Ann"] if seed % 2 else PLAYERS
    day = a_random_day(world, open_place("watch"), seed, HARMLESS + HARMFUL, targets)
    game, pages = day.game, day.counted_from_the_pages(daystart, tmp_path)
    eliminated = next((name for name in PLAYERS if name not in game.living), None)

    if eliminated or pages["eliminated"]:
        assert eliminated == pages["eliminated"] or day.reported()
    else:
        differ = {name for name in PLAYERS if game.votes.get(name) != pages["votes"].get(name)}
        assert differ <= day.reported()
