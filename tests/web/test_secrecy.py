"""Two sites play the same public game with different secrets, and must look the same."""

import random
import re
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from argon2 import PasswordHasher
from sqlalchemy import select

from daystart.accounts import people
from daystart.hosting.acts import new_games
from daystart.store import tables
from tests.support.closed_games import closed
from tests.support.routes import ACCESS, API
from tests.support.site import serving
from tests.support.streams import listening
from tests.support.tables import run_out, seated, time_left, try_move, try_post
from tests.support.visitors import Visitor
from tests.support.waiting import free_port

# Ann investigates, Bob is voted out, Cy is killed, and Dee, a Mason with Eve, is replaced.
KNOWN = ["Cop", "Vanilla Townie", "Vanilla Townie", "Mason", "Mason"]
TOWN = ["Vanilla Townie", "1-Shot Doctor", "Roleblocker", "Cop", "Vigilante"]
READS = [
    route.split()[1]
    for route in ACCESS
    if route.startswith("GET") and "{id}" in route and route.count("{") == 1
    if not route.endswith(("/events", "/live", "/rules"))
]
ELSEWHERE = ["/", "/inbox", "/players/Max", f"{API}/notices", f"{API}/players/Max"]
ELSEWHERE += [f"{API}/games?status=running"]
# What differs by chance: the viewer's own keys, and the site's port.
FORM_KEYS = re.compile(
    r'(?:name="csrf" value|name="key" value|data-reader|data-csrf)="\w+|127.0.0.1:\d+'
)


def secret_deal(dice, from_the_mafia, crowded):
    """Fay, where she is a viewer, is a Goon with Gus. Max, where Ann is one, reads as Town."""
    mafia = ["Mafia Goon", "Mafia Roleblocker" if crowded else "Mafia Goon"]
    others = ["Serial Killer", "Mason", "Mason", "Doctor"] if crowded else []
    others += dice.choices(TOWN, k=5 - len(others)) + ([] if from_the_mafia else mafia)
    dice.shuffle(others)
    last = "Mafia Godfather" if crowded and not from_the_mafia else dice.choice(TOWN)
    roles = [*KNOWN, *(mafia if from_the_mafia else []), *others, last]
    # Where there is another pair of Masons, it is the first group and Dee's is the second.
    return roles, [(role == "Mason") * (1 + (crowded and n < 5)) for n, role in enumerate(roles)]


class Twin:
    def __init__(self, world, stack, dice, from_the_mafia, crowded):
        self.world, self.dice, self.seen = world, dice, []
        self.roles, groups = secret_deal(dice, from_the_mafia, crowded)
        for name in ("Hope", "Zed", "Ann", "Bob", "Dee", "Fay"):
            world.person(name)
        subscribe = tables.accounts.update().values(
            email=tables.accounts.c.name + "@example.org", email_confirmed=True
        )
        world.site.write(lambda tx: tx.connection.execute(subscribe)).result()
        self.table = table = seated(world, self.roles, groups=groups, setup="c9pp", prod_seconds=0)
        world.person("Zed").do(f"{table.path}/watch")
        world.person("Yan").do(f"{table.path}/reserve")
        names = ["Fay", "Zed", "Dee"] if from_the_mafia else ["Ann", "Bob", "Hope", None]
        self.viewers = [world.person(name) if name else world.stranger for name in names]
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
        table.post(eve, "A secret that Dee shares", "masons")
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
        for player in dice.sample(self.hidden, 6):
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
    monkeypatch.setattr(people, "_HASHER", PasswordHasher(1, 8, 1))
    # Nothing is sent: without chores, mail and webhook calls stay in the outbox.
    nowhere = f"127.0.0.1:{free_port()}"
    settings = {"smtp_url": f"smtp://{nowhere}", "webhook_url": f"http://{nowhere}/"}
    settings["public_url"] = "https://daystart.example"  # or each calendar would name its own port
    same = SimpleNamespace(choice=lambda letters: letters[0], token_hex=lambda size: "0" * size)
    monkeypatch.setattr(new_games, "secrets", same)
    seen, dice = [], random.Random(1)
    for crowded in (False, True):
        with ExitStack() as stack:
            world = stack.enter_context(serving(f"sqlite:///{tmp_path}/{crowded}.db", **settings))
            seen.append(Twin(world, stack, dice, from_the_mafia, crowded).play())
    for one, other in zip(*seen, strict=True):
        assert one == other


# Ann, Bob and Cy hold the same roles in every list. Bob is voted out, and Cy is killed.
SHARED = ["Cop", "Vanilla Townie", "Vanilla Townie"]
PLAIN = [*["Vanilla Townie"] * 4, "Mafia Goon", "Vanilla Townie", "Vanilla Townie"]
EXOTIC = [
    *("Oracle (by hand): A secret.", "Informed Townie: A secret.", "Neighborizer", "Neighbor"),
    *("Werewolf Goon", "Mafia B 1-Shot Ninja", "Serial Killer", "Commuter", "Vengeful"),
    *("JOAT (Tracker, Doctor)", "Odd-Night Macho Gunsmith", "Mason Encryptor", "Backup Cop"),
    *("Mafia Traitor", "Day Cop", "Watcher", "Miller"),
]
TRIED = ["protect", "commute", "recruit", "avenge", "frisk", "act", "comute", "kill", "choose"]
RANDOM_LISTS = 3


def secret_list(dice):
    """Dee reads Town, and Hal kills."""
    others = dice.sample(EXOTIC, 5)
    return ["Doctor", *others[:3], "Mafia Goon", *others[3:]]


def seen_of_a_closed_game(world, stack, dice, others):
    seen, names = [], ["Ann", "Bob", None]
    viewers = [world.person(name) if name else world.stranger for name in names]
    visitors = [Visitor(world, name) for name in names]

    def look(table):
        paths = [f"{path.replace('{id}', table.id)}?post=3" for path in READS]
        paths += [f"{at}{table.path}/rules" for at in ("", API)] + ELSEWHERE
        paths += [f"{API}/games?status=signups"]
        paths += [f"{API}{table.path}/posts?channel={c}" for c in ("neighbors", "mafia-2", "host")]
        for viewer, visitor in zip(viewers, visitors, strict=True):
            replies = [
                world.client.get(path, headers=viewer.headers)
                if path.startswith(API)
                else visitor.get(path)
                for path in paths
            ]
            for verb in TRIED if viewer.name in ("Ann", "Bob") else ():
                replies += [try_move(table, viewer, verb)]
                replies += [viewer.send(f"{table.path}/queue", verb=verb, target="Gus")]
            replies += [viewer.send(f"{table.path}/claims", role=r) for r in ("Oracle", "Seeer")]
            replies += [viewer.send(f"{table.path}/claims", target="Gus", result="Secret")]
            for reply in replies:
                asked = f"{viewer.name}: {reply.request.url.raw_path}"
                seen.append((asked, reply.status_code, FORM_KEYS.sub("", reply.text)))

    def act_in_secret(table):
        for player in table.players[3:]:
            you = table.view(player)["you"]
            for move in you["moves"]:
                if move["verb"] not in ("vote", "kill", "pass", "ready", "choose"):
                    text = "A secret" if move["verb"] in you["free_text"] else None
                    aims = [one for one in move["targets"] if one in ("Eve", "Fay", "Gus")]
                    target = dice.choice(aims) if aims else None
                    try_move(table, player, move["verb"], target, text=text)
            for channel in ("mafia", "masons", "neighbors", "host"):
                try_post(table, player, "A secret", channel)

    def close(table):
        run_out(table)
        catch_up(table)

    def catch_up(table):
        last = table.view()["channels"]["thread"]["last_post"]
        for stream in streams:
            stream.until("post", f"'thread', 'number': {last},")

    plan = {"informed": True, "review_seconds": 600, "prod_seconds": 0}
    table = closed(world, SHARED + others, before_the_deal=look, **plan)
    streams = [stack.enter_context(listening(table, viewer)) for viewer in viewers]
    close(table)
    act_in_secret(table)
    table.players[0].do(f"{table.path}/claims", role="Watcher", target="Gus", result="Nobody")
    catch_up(table)
    look(table)
    for voter in table.players[4:]:
        table.move(voter, "vote", "Bob")
        catch_up(table)
    act_in_secret(table)
    table.move(table.players[0], "investigate", "Dee")
    table.move(table.players[7], "kill", "Cy")
    close(table)
    if others != PLAIN:
        table.host.do(f"{table.path}/rulings", ruling="tells", player="Eve", text="A secret")
    look(table)
    close(table)
    seen += [table.view(viewer) for viewer in viewers]
    assert [death["player"] for death in table.view()["deaths"]] == ["Bob", "Cy"]
    return seen + [stream.received for stream in streams]


def test_closed_games_with_different_role_lists_look_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(people, "_HASHER", PasswordHasher(1, 8, 1))
    same = SimpleNamespace(choice=lambda letters: letters[0], token_hex=lambda size: "0" * size)
    monkeypatch.setattr(new_games, "secrets", same)
    seen, dice = [], random.Random(1)
    for number, others in enumerate([PLAIN, *(secret_list(dice) for _ in range(RANDOM_LISTS))]):
        with ExitStack() as stack:
            database = f"sqlite:///{tmp_path}/{number}.db"
            world = stack.enter_context(serving(database, public_url="https://daystart.example"))
            seen.append(seen_of_a_closed_game(world, stack, dice, others))
    for other in seen[1:]:
        for plain, exotic in zip(seen[0], other, strict=True):
            assert plain == exotic
