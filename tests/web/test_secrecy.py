"""Two sites play the same public game with different secrets, and must look the same."""

import random
import re
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from argon2 import PasswordHasher
from sqlalchemy import select

from daystart.hosting import accounts, signups
from daystart.store import tables
from tests.support.routes import ACCESS, API
from tests.support.site import serving
from tests.support.streams import listening
from tests.support.tables import run_out, seated, time_left, try_move, try_post
from tests.support.visitors import Visitor
from tests.support.waiting import free_port

# Ann investigates, Bob is voted out, Cy is killed, and Dee, a Mason with Eve, is replaced.
KNOWN = ["Cop", "Vanilla Townie", "Vanilla Townie", "Mason", "Mason"]
MAFIA = ["Mafia Goon", "Mafia Roleblocker", "Mafia Godfather"]
TOWN = ["Vanilla Townie", "Doctor", "1-Shot Doctor", "Roleblocker", "Cop", "Vigilante"]
READS = [
    route.split()[1]
    for route in ACCESS
    if route.startswith("GET") and "{id}" in route and route.count("{") == 1
    if not route.endswith(("/events", "/live", "/rules"))
]
ELSEWHERE = ["/", "/inbox", "/players/Max", f"{API}/notices", f"{API}/players/Max"]
ELSEWHERE += [f"{API}/games?status=running"]
FORM_KEYS = re.compile(r'(?<=name="csrf" value=")\w+|(?<=name="key" value=")\w+')


def secret_deal(dice, from_the_mafia):
    """Seen from the Mafia, Fay is a Goon with Gus. Otherwise Max reads as Town."""
    others = ["Serial Killer"] * dice.randrange(2) + ["Mason"] * dice.choice([0, 2])
    if not from_the_mafia:
        others += ["Mafia Goon", *dice.sample(MAFIA, dice.choice([1, 2]))]
    fixed = ["Mafia Goon", dice.choice(MAFIA)] if from_the_mafia else []
    others += dice.choices(TOWN, k=7 - len(fixed) - len(others))
    dice.shuffle(others)
    roles = [*KNOWN, *fixed, *others, dice.choice(TOWN + MAFIA[2:] * 6 * (not from_the_mafia))]
    first, second = dice.sample([1, 2], 2) if roles.count("Mason") > 2 else (1, 0)
    return roles, [(first if n < 5 else second) * (r == "Mason") for n, r in enumerate(roles)]


class Twin:
    def __init__(self, world, stack, dice, from_the_mafia):
        self.world, self.dice, self.seen = world, dice, []
        self.roles, groups = secret_deal(dice, from_the_mafia)
        for name in ("Hope", "Zed", "Yan", "Ann", "Bob", "Dee"):
            world.person(name)
        subscribe = tables.accounts.update().values(
            email=tables.accounts.c.name + "@example.org", email_confirmed=True
        )
        world.site.write(lambda tx: tx.connection.execute(subscribe)).result()
        self.table = table = seated(world, self.roles, groups=groups, setup="c9pp", prod_seconds=0)
        world.person("Zed").do(f"{table.path}/watch")
        world.person("Yan").do(f"{table.path}/reserve")
        names = ["Fay", "Zed", "Dee"] if from_the_mafia else ["Ann", "Bob", "Hope"]
        self.viewers = [world.person(name) for name in names] + [world.stranger] * (
            not from_the_mafia
        )
        self.hidden = table.players[6 if from_the_mafia else 5 :]
        self.channels = ["masons"] if from_the_mafia else ["masons", "mafia"]
        self.killer = table.players[self.roles.index("Mafia Goon")]
        # On Night 2 nobody dies: for want of an order, or thanks to a Doctor.
        doctors = [] if from_the_mafia else table.holding("Doctor")
        self.doctor = doctors[0] if doctors else None
        self.untouched = {"Ann", "Bob", "Cy", *(p.name for p in (self.killer, *doctors[:1]))}
        self.visitors = [Visitor(world, viewer.name) for viewer in self.viewers]
        self.streams = [stack.enter_context(listening(table, one)) for one in self.viewers]

    def play(self):
        table, dice = self.table, self.dice
        ann, bob, cy, _, eve, *_, last = table.players
        self.act_in_secret()
        self.look()
        self.close()
        self.act_in_secret()
        for voter in table.players[2:9]:
            table.post(voter, "@Ann I say [v]Bob[/v]")
            self.catch_up()
        table.host.do(f"{table.path}/replace", player="Dee")
        self.catch_up()

        table.post(eve, f"Just us now {dice.random()}", "masons")
        table.post(bob, "Lonely", "graveyard")
        table.move(ann, "investigate", last)
        self.act_in_secret()
        table.move(self.killer, "kill", cy)
        self.act_in_secret()
        self.world.wait(time_left(table) - 60)
        self.look()
        self.close()

        self.close()
        self.act_in_secret()
        if self.doctor:
            table.move(self.killer, "kill", ann)
            table.move(self.doctor, "protect", ann)
        self.close()
        self.look()
        assert [death["player"] for death in table.view()["deaths"]] == ["Bob", "Cy"]
        return self.seen + [stream.received for stream in self.streams] + self.outbox()

    def act_in_secret(self):
        """Anything that leaves Ann's result and the night's deaths as they are."""
        table, dice = self.table, self.dice
        for player in dice.sample(self.hidden, 5):
            you = table.view(player)["you"]
            for route, legal in (("moves", you["moves"]), ("queue", you["queueable"])):
                legal = [move for move in legal if move["verb"] not in ("kill", "vote", "pass")]
                for move in dice.sample(legal, len(legal)):
                    targets = [one for one in move["targets"] if one not in self.untouched]
                    target = dice.choice(targets) if targets else None
                    player.do(f"{table.path}/{route}", verb=move["verb"], target=target)
            for channel in self.channels:
                try_post(table, player, f"@Ann @Fay secret {dice.random()}", channel)

    def close(self):
        run_out(self.table)
        self.catch_up()

    def catch_up(self):
        last = self.table.view()["channels"]["thread"]["last_post"]
        for stream in self.streams:
            stream.until("post", f"'thread', 'number': {last},")

    def look(self):
        table = self.table
        paths = [path.replace("{id}", table.id) for path in READS]
        paths = [f"{path}?post=3&q=secret" for path in paths] + ELSEWHERE
        for channel in ("thread", "mafia", "masons", "masons-2"):
            paths += [f"{API}{table.path}/posts?channel={channel}&search=secret"]
        paths += [f"{table.path}?channel={channel}" for channel in ("mafia", "masons")]
        for viewer, visitor in zip(self.viewers, self.visitors, strict=True):
            replies = [
                self.world.client.get(path, headers=viewer.headers)
                if path.startswith(API)
                else visitor.get(path)
                for path in paths
            ]
            replies += [try_move(table, viewer, verb, "Gus") for verb in ("protect", "choose")]
            replies += [try_post(table, viewer, channel="masons-2")]
            for reply in replies:
                asked = f"{viewer.name}: {reply.request.url.raw_path}"
                self.seen.append((asked, reply.status_code, FORM_KEYS.sub("", reply.text)))

    def outbox(self):
        box = tables.outbox.c
        query = select(box.kind, box.address, box.subject, box.text, box.link, box.due_at)
        with self.world.site.database.read() as connection:
            rows = connection.execute(query.order_by(box.id)).all()
        theirs = [None, *(f"{viewer.name}@example.org" for viewer in self.viewers)]
        rows = sorted((row for row in rows if row.address in theirs), key=lambda r: r.address or "")
        assert {row.kind for row in rows} == {"mail", "webhook"}
        return rows


@pytest.mark.parametrize("from_the_mafia", [False, True], ids=["from the town", "from the mafia"])
def test_games_that_differ_only_in_secrets_look_the_same(from_the_mafia, tmp_path, monkeypatch):
    monkeypatch.setattr(accounts, "_HASHER", PasswordHasher(1, 8, 1))
    # Nothing is sent: without chores, mail and webhook calls stay in the outbox.
    nowhere = f"127.0.0.1:{free_port()}"
    settings = {"smtp_url": f"smtp://{nowhere}", "webhook_url": f"http://{nowhere}/"}
    same = SimpleNamespace(choice=lambda letters: letters[0], token_hex=lambda size: "0" * size)
    monkeypatch.setattr(signups, "secrets", same)
    seen, deals = [], []
    for seed in (1, 2):
        with ExitStack() as stack:
            world = stack.enter_context(serving(f"sqlite:///{tmp_path}/{seed}.db", **settings))
            twin = Twin(world, stack, random.Random(seed), from_the_mafia)
            seen.append(twin.play())
            deals.append(twin.roles)
    assert sorted(deals[0]) != sorted(deals[1])
    for one, other in zip(*seen, strict=True):
        assert one == other
