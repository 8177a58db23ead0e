"""Two sites play one anonymous game with other people behind its aliases, and look the same."""

import re
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from argon2 import PasswordHasher
from sqlalchemy import select

from daystart.accounts import people
from daystart.hosting.acts import new_games
from daystart.sheets.reader import read_sheet
from daystart.store import tables
from tests.support.routes import API
from tests.support.site import PASSWORD, Person, Table, serving
from tests.support.streams import listening
from tests.support.tables import C9, dealing, notices, refused, run_out, seated
from tests.support.visitors import Visitor
from tests.support.waiting import free_port
from tests.web.test_secrecy import FORM_KEYS, READS

# Zoe is the first to join, and is a viewer. Of the others, six play and one is the reserve.
PEOPLE = [f"Person{letter}" for letter in "ABCDEFGHI"]
OWN_ADDRESS = re.compile(r"127\.0\.0\.1(:|%3A)\d+")


class Twin:
    def __init__(self, world, stack, joiners):
        self.world, self.seen = world, []
        host, zoe, zed = map(world.person, ("Hope", "Zoe", "Zed"))
        for name in PEOPLE:
            world.person(name)
        subscribe = tables.accounts.update().values(
            email=tables.accounts.c.name + "@example.org", email_confirmed=True
        )
        world.site.write(lambda tx: tx.connection.execute(subscribe)).result()
        rules = dict.fromkeys(("anonymous", "last_post", "spectator_chat", "pregame_talk"), True)
        flavour = {"death": "{player} fell.", "death of PersonA": "Poor A."}
        game = host.do("/games", setup="c9", title="A game", flavour=flavour, **rules)
        *players, self.reserve = map(world.person, joiners)
        self.table = Table(world, host, [zoe, *players], game["id"])
        self.viewers = [host, zoe, zed, world.stranger]
        self.visitors = [Visitor(world, viewer.name) for viewer in self.viewers]
        self.streams = [stack.enter_context(listening(self.table, one)) for one in self.viewers]

    def play(self):
        table, zed = self.table, self.viewers[2]
        calls = " ".join(f"@{name}" for name in ("Hope", "Zoe", "Anon 1", *PEOPLE))
        for player in table.players:
            self.do(player, "join")
            self.do(player, "posts", text=f"In! {calls}")
        self.do(self.reserve, "reserve")
        self.do(zed, "watch")
        self.look()
        with dealing(C9):
            self.do(table.host, "start")
        by_alias = {table.view(player)["alias"]: player for player in table.players}
        aliases = [player["name"] for player in table.view()["players"]]
        seats = [by_alias[alias] for alias in aliases]
        others = [seat for seat in range(7) if seats[seat].name != "Zoe"]
        victim, leaver = others[-1], others[0]
        self.do(seats[victim], "posts", text=f"{calls} @{' @'.join(aliases)}")
        self.do(table.host, "advance")
        self.do(seats[leaver], "absence", days=1)
        self.do(seats[leaver], "give-up-seat")
        seats[leaver] = self.reserve
        for voter in seats[:4]:
            self.do(voter, "posts", text=f"[v]{aliases[victim]}[/v]")
        self.do(seats[victim], "posts", text="Farewell")
        self.do(zed, "posts", channel="spectators", text=calls)
        run_out(table)
        self.do(table.host, "announce", text="That is all")
        self.look()
        return self.seen + [stream.received for stream in self.streams] + self.outbox()

    def do(self, person, act, **body):
        """Each stream has caught up before the next act, so that all are sent the same views."""
        before = self.table.view()
        person.do(f"{self.table.path}/{act}", **body)
        after = self.table.view()
        last = after["channels"]["thread"]["last_post"]
        for stream in self.streams:
            if last != before["channels"]["thread"]["last_post"]:
                stream.until("post", f"'thread', 'number': {last},")
            elif after != before:
                stream.until("game")

    def look(self):
        table = self.table
        paths = [path.replace("{id}", table.id) + "?post=3&q=Person" for path in READS]
        paths += ["/", "/inbox", f"{API}/notices", f"{API}/games", f"{API}/games?status=running"]
        for name in ("PersonA", "PersonG", "PersonI"):
            paths += [f"/players/{name}", f"{API}/players/{name}"]
            paths += [f"{API}{table.path}/posts?author={name.lower()}"]
        for viewer, visitor in zip(self.viewers, self.visitors, strict=True):
            replies = [
                self.world.client.get(path, headers=viewer.headers)
                if path.startswith(API)
                else visitor.get(path)
                for path in paths
            ]
            replies += [viewer.send(f"{table.path}/preview", text="@PersonA [v]PersonA[/v]")]
            for act in ("remove", "replace", "modkill"):
                replies += [viewer.send(f"{table.path}/{act}", player="PersonA")]
            replies += [viewer.send(f"{table.path}/flavour", occasion="death of PersonA", text="A")]
            for reply in replies:
                asked = f"{viewer.name}: {reply.request.url.raw_path}"
                text = OWN_ADDRESS.sub("", FORM_KEYS.sub("", reply.text))
                self.seen.append((asked, reply.status_code, text))

    def outbox(self):
        box = tables.outbox.c
        query = select(box.kind, box.address, box.subject, box.text, box.link, box.due_at)
        with self.world.site.database.read() as connection:
            rows = connection.execute(query).all()
        theirs = [None, *(f"{viewer.name}@example.org" for viewer in self.viewers)]
        assert {row.kind for row in rows if row.address in theirs} == {"mail", "webhook"}
        return sorted(str(row) for row in rows if row.address in theirs)


def test_games_that_differ_only_in_who_is_who_look_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(people, "_HASHER", PasswordHasher(1, 8, 1))
    # Nothing is sent: without chores, mail and webhook calls stay in the outbox.
    nowhere = f"127.0.0.1:{free_port()}"
    settings = {"smtp_url": f"smtp://{nowhere}", "webhook_url": f"http://{nowhere}/"}
    same = SimpleNamespace(choice=lambda letters: letters[0], token_hex=lambda size: "0" * size)
    monkeypatch.setattr(new_games, "secrets", same)
    seen = []
    for place, joiners in enumerate((PEOPLE[:7], PEOPLE[:1:-1])):
        with ExitStack() as stack:
            world = stack.enter_context(serving(f"sqlite:///{tmp_path}/{place}.db", **settings))
            seen.append(Twin(world, stack, joiners).play())
    for one, other in zip(*seen, strict=True):
        assert one == other


def test_neither_a_seat_nor_an_alias_follows_from_the_order_of_joining(world):
    firsts = []
    for _ in range(8):
        table = seated(world, C9, anonymous=True)
        alias = table.view(table.players[0])["alias"]
        firsts.append(([p["name"] for p in table.view()["players"]].index(alias), alias))
    seats, aliases = zip(*firsts, strict=True)
    assert len(set(seats)) > 1
    assert len(set(aliases)) > 1


def test_the_end_shows_who_was_who(world):
    table = seated(world, C9, anonymous=True)
    ann, yan = table.players[0], world.person("Yan")
    yan.do(f"{table.path}/reserve")
    alias = table.view(ann)["alias"]
    assert f"You play as {alias}." in notices(ann)
    ann.do(f"{table.path}/give-up-seat")
    assert table.view()["real_names"] == {}
    assert world.stranger.get("/players/Ann")["games"] == []
    table.host.do(f"{table.path}/abandon")

    names = table.view()["real_names"]
    assert (len(names), names[alias], names[table.view(yan)["alias"]]) == (8, "Ann", "Yan")
    assert f"<td>{alias}</td><td>Ann</td>" in table.posts()[-1]["html"]
    assert re.search(rf"{alias} +Ann", world.stranger.fetch(f"{table.path}/reveal").text)
    assert '<a href="/players/Yan">Yan</a>' in Visitor(world).get(table.path).text
    sheet = world.stranger.fetch(f"{table.path}/sheet").text
    assert f"# {alias} was Ann" in sheet
    assert read_sheet(sheet).game.ending
    assert len(world.stranger.get("/players/Ann")["games"]) == 1


def test_a_vacant_seat_is_sought_and_filled_under_aliases(world):
    table = seated(world, C9, anonymous=True, seek_seconds=3600)
    table.players[0].do(f"{table.path}/give-up-seat")
    pages = [Visitor(world).get(path).text for path in ("/", table.path)]
    for name in ("Yan", "Xia"):
        world.person(name).do(f"{table.path}/reserve")
    assert table.view(world.person("Yan"))["you"]
    assert "number 1 on the reserve list" in Visitor(world, "Xia").get(table.path).text
    pages += [Visitor(world, "Hope").get(table.path).text, str(table.view())]
    assert not re.search(r"\b(Ann|Yan|Xia)\b", " ".join(pages))


def test_someone_taken_off_the_list_stays_off_under_any_alias(world):
    table = world.table(start=False, anonymous=True)
    table.host.do(f"{table.path}/remove", player="Anon 1")
    refused(table.players[0].send(f"{table.path}/join"), 403, "taken you off")


def test_a_host_who_takes_over_a_seat_changes_nothing_that_players_see(world):
    table = seated(world, C9, anonymous=True)
    ann, bob, *_ = table.players
    before = list(table.view(ann)["channels"]), ann.do(f"{table.path}/preview", text="@Hope")
    table.host.do(f"{table.path}/reserve")
    bob.do(f"{table.path}/give-up-seat")
    assert table.view(table.host)["you"]
    assert before == (
        list(table.view(ann)["channels"]),
        ann.do(f"{table.path}/preview", text="@Hope"),
    )


def test_an_informed_host_holds_no_seat_under_an_alias_and_cannot_ask_who_plays(world):
    table = seated(world, C9, anonymous=True, informed=True)
    refused(table.host.send(f"{table.path}/reserve"), 403, "informed")
    world.person("Zed")
    said = {table.host.send(f"{table.path}/cohost", name=name).text for name in ("Ann", "Zed")}
    assert len(said) == 1


def test_letting_someone_back_does_not_tell_the_thread_who_they_were(world):
    table = world.table(start=False, anonymous=True)
    table.host.do(f"{table.path}/remove", player="Anon 1")
    table.host.do(f"{table.path}/readmit", player="Ann")
    table.players[0].do(f"{table.path}/join")
    assert "Ann" not in str([table.posts(), table.view()])


@pytest.mark.parametrize("path", ["/accounts", "/login"])
def test_a_watching_guest_who_registers_or_logs_in_changes_nothing_that_others_see(world, path):
    table = seated(world, C9, anonymous=True)
    if path == "/login":
        world.person("Zed")
    guest = Person(world.client, token=world.stranger.do("/practice")["token"])
    guest.do(f"{table.path}/watch")
    before = table.view(table.host), table.posts(), table.view(guest)["alias"]
    zed = Person(world.client, token=guest.do(path, name="Zed", password=PASSWORD)["token"])
    assert before == (table.view(table.host), table.posts(), table.view(zed)["alias"])
    assert world.stranger.get("/players/Zed")["games"] == []


def test_a_newcomer_never_gets_the_alias_or_the_posts_of_one_who_left(world):
    table = world.table(size=2, start=False, anonymous=True)
    bob, zed = table.players[1], world.person("Zed")
    table.post(bob, "I am off.")
    bob.do(f"{table.path}/leave")
    zed.do(f"{table.path}/join")
    assert table.posts(author=table.view(zed)["alias"]) == []


def test_no_answer_about_a_cohost_tells_who_has_signed_up(world):
    world.person("Zed")
    informed = world.table(start=False, anonymous=True, informed=True)
    blind, said = world.table(start=False, anonymous=True), []
    for name in ("Ann", "Zed"):
        blind.host.do(f"{blind.path}/cohost", name=name)
        plan = {"setup": "cb", "title": "A game", "anonymous": True, "informed": True}
        replies = [informed.host.send(f"{informed.path}/cohost", name=name)]
        replies += [blind.host.send(f"{blind.path}/settings", **plan)]
        said.append([(reply.status_code, reply.text) for reply in replies])
    assert said[0] == said[1]
