"""Write a sample of the newest format, which every later version must then open.

    python -m tests.store.formats.make

Run it before each release that has a new migration. To make it again, delete its two files first.
A released sample is never made again.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from daystart.accounts import operators, tokens
from daystart.notices import inbox, push
from daystart.rules import events
from daystart.store import accounts, schema, subscriptions
from daystart.store.rows import Notice, Subscription
from tests.store.formats import at_a_venue
from tests.support.closed_games import TOWNIES, closed
from tests.support.site import PASSWORD, serving
from tests.support.stored import connected, every_row, whole_rooms
from tests.support.venues import stand_in

# What the API promises to outside programs, and so must go on saying of an old game.
KEPT = ("phase", "winner", "votes", "status", "deaths", "payouts", "deadline")


def facts(view):
    players = [{key: one[key] for key in ("name", "alive", "role")} for one in view["players"]]
    you = view["you"] and {key: view["you"][key] for key in ("role", "allies", "results")}
    return {key: view[key] for key in KEPT} | {"players": players, "you": you}


def by_day(world):
    """A game on its second day, with a night behind it in which most things happened."""
    table = world.table("c9pp", 13, numbers=[1, 1, 1, 55, 70, 80, 90], pot=1300, title="By day")
    (killer,), (doctor,) = table.holding("Serial Killer"), table.holding("Doctor")
    (cop,) = table.holding("Cop") or table.holding("1-Shot Cop")
    goon, townie = table.holding("Mafia Goon")[0], table.holding("Vanilla Townie")[0]
    table.move(killer, "choose", "bulletproof")
    table.move(cop, "ready")
    table.advance()
    table.move(cop, "vote", goon)
    table.move(cop, "unvote")
    cop.do(f"{table.path}/claims", role="Vanilla Townie")
    doctor.do(f"{table.path}/queue", verb="protect", target=cop.name)
    table.advance()
    table.post(goon, "Whom do we take?", "mafia")
    table.move(goon, "kill", townie)
    table.move(goon, "pass")
    table.move(goon, "kill", killer)
    table.move(killer, "kill", townie)
    table.move(cop, "investigate", goon)
    table.advance()
    table.post(townie, "So soon.", "graveyard")
    table.host.do(f"{table.path}/hide", number=table.post(goon, "Grüße, 世界 🎲"))
    text = f"I don't trust @{goon.name}.\n\n**Vote: {goon.name}**"
    cop.do(f"{table.path}/posts", headers={"Idempotency-Key": "first"}, text=text)
    cop.do(f"{table.path}/notes", text="Watch the quiet ones.")
    cop.do(f"{table.path}/bookmarks", channel="thread", number=3)
    cop.do(f"{table.path}/queue", verb="pass")
    doctor.do(f"{table.path}/queue", verb="protect", target=cop.name)
    doctor.do(f"{table.path}/absence", days=2)
    return table


def over(world):
    table = world.table(pot=500, title="Over")
    (hacker,), (norton,), (mod,) = (table.holding(role) for role in ("Hacker", "Norton", "Mod"))
    table.advance()
    table.move(hacker, "hack", mod)
    table.move(norton, "save", mod)
    table.advance()
    for player in table.players:
        table.move(player, "vote", mod if player is hacker else hacker)
    if table.view()["winner"] is None:
        table.advance()
    return table


def near_a_draw(world):
    """Nobody votes, which earns strikes, and nobody dies."""
    options = {"mafia": 1, "stalemate": 4, "compulsory_votes": True}
    table = world.table("mountainous", 5, options=options, day_seconds=100, title="Near a draw")
    while not table.view()["draw_in"]:
        world.wait(100)
    return table


def after_a_modkill(world):
    """Each Hacker has a hack of their own, and a player has gone with a vote on them."""
    table = world.table(size=13, title="After a modkill")
    gone, voter = table.holding("User")[-2:]
    table.advance()
    table.advance()
    table.move(voter, "vote", gone)
    table.host.do(f"{table.path}/modkill", player=gone.name)
    return table


def with_a_role_list(world):
    """A night in which the passives, a recruit and the host's rulings all leave their events."""
    roles = ["Backup Cop", "Cop", "Neighborizer", "1-Shot Paranoid Gun Owner", "Doctor Enabler"]
    roles += ["1-Shot Bulletproof", "Double Voter", "Mafia Goon", "Mafia Goon", *TOWNIES]
    plan = {"informed": True, "options": {"tie": "lot", "deadline": "plurality"}}
    table = closed(world, roles, at="Day 1", **plan)
    _, cop, recruiter, owner, enabler, vest, voter, goon, *_, townie = table.players
    table.move(cop, "vote", townie)
    table.move(owner, "vote", enabler)
    table.advance()
    table.move(cop, "investigate", owner)
    table.move(recruiter, "recruit", voter)
    table.move(goon, "kill", vest)
    (gone,) = table.view()["deaths"]
    table.host.do(f"{table.path}/rulings", ruling="revives", player=gone["player"])
    if gone["player"] != enabler.name:
        table.host.do(f"{table.path}/rulings", ruling="kills", player=enabler.name)
    while table.view()["phase"] != "Day 2":
        table.advance()
    return table


def with_further_roles(world):
    """A swap, a conversion and a poison lie behind it, and an order with two targets stands."""
    roles = ["Bus Driver", "Cult Leader", "Mafia Poisoner", "Redirector", "Cop", "Jester"]
    table = closed(world, [*roles, "Lover", "Lover", "Survivor", *TOWNIES], at="Night 1")
    driver, leader, poisoner, redirector, cop, *_ = table.players
    driver.do(f"{table.path}/moves", verb="swap", targets=["Cy", "Max"])
    table.move(cop, "investigate", "Max")
    table.move(leader, "convert", "Lou")
    table.move(poisoner, "poison", "Kit")
    table.advance(2)
    redirector.do(f"{table.path}/moves", verb="redirect", targets=["Eve", "Bob"])
    return table


def run_the_site(world):
    """An operator, a link for another, a switch, and a push that is yet to be sent."""
    site, now = world.site, world.clock.now
    link = site.write(lambda tx: operators.new_link(tx, now)).result()
    token = operators.register(site, link.rpartition("/")[2], "Olga", PASSWORD)
    olga = tokens.account_of(site, token, "session").id
    browser = Subscription("https://push.example/olga", "key", "secret")

    def job(tx):
        operators.new_link(tx, now)
        accounts.set_registration(tx, True)
        subscriptions.save(tx, olga, tokens.digest(token), browser)
        inbox.send(tx, [olga], Notice("phase", "A game", "Day 1 begins.", "/", now), False)

    site.write(job).result()
    push.public_key(site)


def play(world):
    tables = [near_a_draw(world), by_day(world), over(world), after_a_modkill(world)]
    tables += [with_a_role_list(world), with_further_roles(world)]
    tables.append(world.table(size=2, start=False, private=True, title="Sign-ups"))
    tables.append(world.table(title="Pregame"))
    tables.append(night := world.table(size=3, bots=True, title="At night, with bots"))
    night.advance()
    tables.append(talk := world.table("c9", 2, bots=True, title="By day, with bots"))
    talk.advance()
    talk.post(talk.players[0], "I'm the Cop.")
    tables.append(paused := world.table(title="Paused"))
    world.person("Max").do(f"{paused.path}/reserve")
    paused.host.do(f"{paused.path}/replace", player="Bob")
    paused.host.do(f"{paused.path}/pause")
    return tables


def every_kind_of_event():
    # A dataclass with slots is made twice, so the module's own names are the ones to ask.
    classes = [one for one in vars(events).values() if isinstance(one, type)]
    kinds = [one for one in classes if issubclass(one, events.Event)]
    return {one.__name__ for one in kinds if not one.__subclasses__()}


def main():
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/site.db"
        with serving(url) as world, stand_in("phpbb", world.clock) as place:
            run_the_site(world)
            tables, ann = play(world), world.person("Ann")
            games, venue = at_a_venue.play(world, place)
            seen = {
                table.id: facts(table.view(ann)) | {"posts": len(table.posts(ann))}
                for table in tables + games
            }
        logs = [room.game.log for room in whole_rooms(url).values() if room.game]
        missing = every_kind_of_event() - {type(event).__name__ for log in logs for event in log}
        assert not missing, f"Play a game with {missing} too."
        empty = [name for name, rows in every_row(url).items() if not rows]
        assert not empty, f"Leave a row in {empty} too."
        with connected(url) as connection:
            sample = Path(__file__).with_name(f"format_{schema.format_of(connection)}.sql")
        with closing(sqlite3.connect(f"{folder}/site.db")) as connection:
            lines = list(connection.iterdump())
    with sample.open("x", encoding="utf-8", newline="\n") as file:
        file.write("\n".join(lines) + "\n")
    expected = {"now": world.clock.now, "as_ann_sees_them": seen, "venue": venue}
    sample.with_suffix(".json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()
