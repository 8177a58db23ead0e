"""A game whose thread is at a stand-in, on a site whose visits the test makes."""

import random
import sqlite3
from contextlib import closing
from copy import copy

from daystart.accounts import operators
from daystart.hosting.at_venue import rounds
from daystart.hosting.at_venue.commands import GameCommands
from daystart.store import threads
from tests.support.site import NAMES, Person, Table
from tests.support.venues.base import BOT


def allowed_host(world, name="Hope", venue="ours"):
    host = world.person(name)
    world.site.write(lambda tx: operators.allow_host(tx, name, venue)).result()
    return host


class VenueGame(Table):
    """Players are named by their forum names. `seats` holds the token of each who has confirmed."""

    def __init__(self, world, place, setup="c9pp", **plan):
        self.place, self.seats = place, {}
        self.connect(world)
        host = allowed_host(world)
        plan = {"setup": setup, "title": "A game", "venue": "ours", "thread": place.thread} | plan
        super().__init__(world, host, [], host.do("/games", **plan)["id"])
        self.settle()

    @classmethod
    def stored(cls, world, place, game_id):
        """A game that the database has already, without its host."""
        game = cls.__new__(cls)
        game.place, game.seats = place, {}
        game.connect(world)
        Table.__init__(game, world, None, [], game_id)
        return game

    def connect(self, world):
        """Also after a restart, with a new connector."""

        def sleep(seconds):
            world.clock.now += seconds

        self.world = world
        world.site.venues.sleep = sleep
        if "ours" not in world.site.venues:
            world.site.venues.add(self.place.open())

    def through(self, world):
        """The same game, visited by another server."""
        other = copy(self)
        other.connect(world)
        return other

    def restart(self):
        """Forget all that a server keeps in memory."""
        self.world.site.venues.close()
        self.world.site.venues.clear()
        self.world.site.rooms.forget()
        self.connect(self.world)

    def back_up(self):
        """Returns a function that puts the database back as it is now, and restarts."""
        file, kept = self.world.site.database.file, sqlite3.connect(":memory:")
        with closing(sqlite3.connect(file)) as live:
            live.backup(kept)

        def restore():
            with closing(sqlite3.connect(file)) as live:
                kept.backup(live)
            self.restart()

        return restore

    def poll(self, seconds=1):
        """Let time pass, and make the visits that are then due."""
        self.world.clock.now += seconds
        site = self.world.site
        for _ in range(20):
            visits = rounds.start_visits(site, GameCommands(site))
            for visit in visits:
                visit.result(30)
            if not visits:
                break

    def settle(self, seconds=1):
        """Poll until all that there is to say is in the thread."""
        self.poll(seconds)
        for _ in range(60):
            with self.world.site.database.read() as connection:
                waiting = [m for m in threads.outgoing(connection, self.id) if not m.set_aside]
            mine = self.world.site.venues["ours"].attendance(self.id)
            pauses = (until - self.world.clock.now for until in mine.quiet_until.values())
            if not waiting and not any(0 < pause < 2 for pause in pauses):
                return
            if self.place.kind == "watch":
                for message in self.to_post():
                    self.place.paste(message["text"])
            self.poll(4)
        raise AssertionError("A message is never posted.")

    def to_deadline(self):
        self.settle(max(self.deadline - self.world.clock.now, 0))

    @property
    def deadline(self):
        return self.world.site.current(self.id).record.deadline

    @property
    def phase(self):
        return self.view()["phase"]

    @property
    def votes(self):
        return self.view()["votes"]

    @property
    def living(self):
        return [player["name"] for player in self.view()["players"] if player["alive"]]

    @property
    def told(self):
        """Our posts in the thread."""
        ours = [post for post in self.place.posts if post.author in (BOT, "Host")]
        return [post.text for post in ours if "Daystart ref" in post.text]

    def times_told(self, words):
        return sum(words in text for text in self.told)

    def to_post(self):
        return self.host.get(f"{self.path}/to-post")["messages"]

    def remarks(self):
        found = self.host.get(f"{self.path}/remarks")["remarks"]
        return [(remark["author"], remark["text"]) for remark in reversed(found)]

    def questions(self):
        return self.host.get(f"{self.path}/thread")["questions"]

    def notices(self):
        return [notice["text"] for notice in self.host.get("/notices")["notices"]]

    def code_for(self, name):
        reply = self.world.stranger.do(f"{self.path}/confirm", name=name)
        return reply["code"], Person(self.world.client, name, reply["token"])

    def confirm(self, *names):
        for name in names:
            code, self.seats[name] = self.code_for(name)
            self.place.say(name, code)
        self.players = list(self.seats.values())
        self.settle()

    def vote(self, voter, target):
        return self.place.say(voter, self.place.bold(f"Vote: {target}"))

    def start(self, **how):
        self.host.do(f"{self.path}/start", **how)
        self.settle()

    def close_phase(self):
        self.advance()
        self.settle()


def on_day_one(world, place, size=7, setup="mountainous", **plan):
    """Ann, Bob, Cy and so on. Four votes of seven hammer, and one death ends nothing."""
    options = {"options": {"mafia": 1}} if setup == "mountainous" else {}
    plan = {"players": NAMES[:size], "day_seconds": 8000, "night_seconds": 4000} | options | plan
    game = VenueGame(world, place, setup, **plan)
    game.start()
    while game.phase != "Day 1":
        game.close_phase()
    return game


def play_out(game, seed=0):
    """Players act at random, in the thread by day and with their tokens at night."""
    luck = random.Random(seed)
    for _ in range(40):
        if game.view()["winner"]:
            return
        phase, living = game.phase, game.living
        if phase.startswith("Day"):
            target = luck.choice(living)
            for voter in living:
                game.vote(voter, target if voter != target else "nobody")
            game.settle()
        for name in living if phase.startswith("Night") else ():
            orders = [m for m in game.view(game.seats[name])["you"]["moves"] if m["targets"]]
            if orders:
                game.move(game.seats[name], orders[0]["verb"], orders[0]["targets"][0])
        if game.phase == phase and not game.view()["winner"]:
            game.to_deadline()
    raise AssertionError("The game never ends.")
