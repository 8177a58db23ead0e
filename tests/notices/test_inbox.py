import re

import pytest

from daystart.accounts import addresses, people
from daystart.service.refusals import NotFound
from tests.support.receivers import SITE, code_in, flush, new_mail, sending, subscribe, waiting
from tests.support.site import NAMES, PASSWORD

HOUR = 3600
PACE = {"day_seconds": 10 * HOUR, "night_seconds": 5 * HOUR}


@pytest.fixture
def world(database_url):
    with sending(database_url) as running:
        yield running


def inbox(person, kind=None):
    return [n for n in person.get("/notices")["notices"] if kind in (None, n["kind"])]


def told(table, kind):
    return [person.name for person in [table.host, *table.players] if inbox(person, kind)]


def mailed(world):
    return sorted((mail["To"].partition("@")[0], mail["Subject"]) for mail in new_mail(world))


def test_players_hear_of_their_role_and_spectators_of_the_phase(world):
    table, watcher = world.table(start=False), world.person("Wes")
    watcher.do(f"{table.path}/watch")
    subscribe(world, world.person("Ann"))
    table.host.do(f"{table.path}/start")
    assert told(table, "role") == NAMES[:5]
    (mail,) = new_mail(world)
    assert mail["Subject"].startswith("A game: Your role is ready.")
    assert SITE + table.path in mail.get_content()
    table.advance()
    assert told(table, "phase") == ["Hope", *NAMES[:5]]
    assert mailed(world) == [("ann", "A game: Night 1 has begun.")]
    assert [n["text"] for n in inbox(watcher)] == ["Night 1 has begun.", "Pregame has begun."]


def test_near_the_deadline_those_without_a_vote_are_told_so(world):
    for name in ("Ann", "Bob"):
        subscribe(world, world.person(name))
    table = world.table(**PACE)
    table.advance(2)
    table.move(world.person("Ann"), "vote", "Bob")
    new_mail(world)
    world.wait(8 * HOUR - 1)
    assert told(table, "vote") == []
    world.wait(1)
    world.wait(1)
    assert (told(table, "deadline"), told(table, "vote")) == (["Ann"], NAMES[1:5])
    assert mailed(world) == [
        ("ann", "A game: Day 1 ends in 2 hours."),
        ("bob", "A game: You have not voted. Day 1 ends in 2 hours."),
    ]


def test_only_the_silent_are_prodded(world):
    subscribe(world, world.person("Eve"))
    table = world.table(prod_seconds=2 * HOUR, **PACE)
    table.advance(2)
    world.wait(HOUR)
    for person in table.players[:4]:
        table.post(person, "Here.")
    new_mail(world)
    world.wait(HOUR)
    assert told(table, "prod") == ["Eve"]
    (mail,) = new_mail(world)
    assert "You have been quiet" in mail["Subject"]


def test_a_mention_links_to_the_post_and_a_run_of_them_is_one_mail(world):
    ann, bob = world.person("Ann"), world.person("Bob")
    subscribe(world, bob)
    table, other = world.table(start=False), world.table(start=False, title="Another")
    numbers = [table.post(ann, "@Bob, it is @Ann here") for _ in range(3)]
    assert told(table, "mention") == ["Bob"]
    assert [n["link"] for n in inbox(bob)] == [f"{table.path}/posts/{n}" for n in numbers[::-1]]
    other.post(ann, "@Bob")
    assert [subject for _, subject in mailed(world)] == [
        "A game: Ann mentioned you.",
        "Another: Ann mentioned you.",
    ]
    bob.do("/notices/seen")
    assert all(notice["seen"] for notice in inbox(bob))
    table.post(ann, "@Bob again")
    assert len(new_mail(world)) == 1


def test_every_role_gets_the_same_notices_and_none_tells_of_the_night(world):
    for name in NAMES[:8]:
        subscribe(world, world.person(name))
    table = world.table(size=8, **PACE)
    table.advance()
    (hacker, partner), (mod,) = table.holding("Hacker"), table.holding("Mod")
    flush(world.site)
    table.post(hacker, f"@{partner.name} @{mod.name} swordfish", "mafia")
    table.move(mod, "check", hacker)
    assert waiting(world.site) == []
    world.wait(4 * HOUR)
    world.wait(HOUR)
    first, *others = [inbox(person) for person in table.players]
    assert [n["kind"] for n in first] == ["phase", "deadline", "phase", "role"]
    assert all(other == first for other in others)
    mail = new_mail(world)
    assert len(mail) == 4 * 8
    assert len({re.sub(r"/unsubscribe/\S+", "", one.get_content()) for one in mail}) == 4
    everything = str([first, [one.raw for one in mail], world.hook.bodies])
    assert not re.search(r"\b(Hacker|Mod|Norton|swordfish)\b", everything)


def test_mail_needs_a_confirmed_address_and_an_account_in_good_standing(world):
    ann, bob, cy = (world.person(name) for name in NAMES[:3])
    subscribe(world, bob)
    subscribe(world, cy)
    ann.do("/account/email", address="ann@example.org", password=PASSWORD)
    (confirmation,) = new_mail(world)
    assert confirmation["List-Unsubscribe"] is None
    table = world.table()
    world.site.write(lambda tx: people.set_suspended(tx, "Bob", True)).result()
    table.advance()
    assert [name for name, _ in mailed(world)] == ["cy", "cy"]


def test_unsubscribing_stops_even_waiting_mail_but_not_the_inbox_or_a_reset(world):
    ann = world.person("Ann")
    subscribe(world, ann)
    table = world.table()
    code = code_in(new_mail(world)[0], "/unsubscribe")
    table.advance()
    for _ in range(2):
        addresses.unsubscribe(world.site, code)
    table.advance()
    world.stranger.do("/forgot", name="Ann")
    assert mailed(world) == [("ann", "Reset your password")]
    assert len(inbox(ann)) == 3
    ann.do("/account/mail", notices=True)
    table.advance()
    assert len(new_mail(world)) == 1
    table.advance()
    ann.do("/account/mail", notices=False)
    assert new_mail(world) == []


def test_an_old_address_gets_nothing_more_and_its_links_stop_working(world):
    ann = world.person("Ann")
    subscribe(world, ann)
    table = world.table()
    code = code_in(new_mail(world)[0], "/unsubscribe")
    table.advance()
    subscribe(world, ann, "new@example.org")
    with pytest.raises(NotFound):
        addresses.unsubscribe(world.site, code)
    table.advance()
    assert [name for name, _ in mailed(world)] == ["new"]


def test_without_mail_or_a_webhook_only_the_inbox_fills(database_url):
    with sending(database_url, smtp_url=None, webhook_url=None) as world:
        assert told(world.table(), "role") == NAMES[:5]
        assert waiting(world.site) == []
        assert world.stranger.send("/forgot", name="Ann").status_code == 409
        assert world.stranger.fetch("/notices").status_code == 401
