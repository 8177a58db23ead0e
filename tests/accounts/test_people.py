from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from daystart.accounts import addresses, people, tokens
from daystart.errors import BadInput
from daystart.service import limits
from daystart.service.refusals import NotFound, NotSignedIn, TooMany
from daystart.store import tables
from tests.support.receivers import code_in, new_mail, sending, subscribe
from tests.support.site import PASSWORD, Person

DAY = 86_400
NEW = "battery staple"


@pytest.fixture
def world(database_url):
    with sending(database_url, rate_limit=True) as running:
        yield running


def try_log_in(world, name="Ann", password=PASSWORD):
    return world.stranger.send("/login", name=name, password=password)


def bearing(world, reply):
    return Person(world.client, token=reply["token"])


def is_in(person):
    return person.fetch("/account").status_code == 200


def reset_code(world):
    world.stranger.do("/forgot", name="ann")
    (mail,) = new_mail(world)
    return code_in(mail, "/reset")


def while_hashing(monkeypatch, step, act):
    """Let another request finish between a request's check and its write."""
    real = getattr(people, step)

    def interrupted(*arguments):
        monkeypatch.setattr(people, step, real)
        result = real(*arguments)
        act()
        return result

    monkeypatch.setattr(people, step, interrupted)


def test_a_log_in_forgives_spelling_and_no_secret_is_stored(world):
    world.stranger.do("/accounts", name="Zoë", password="caf\u00e9 au lait")
    reply = try_log_in(world, " ZOË ", "cafe\u0301 au lait").json()
    assert bearing(world, reply).get("/account")["name"] == "Zoë"
    with world.site.database.read() as connection:
        stored = str([connection.execute(select(t)).all() for t in tables.metadata.sorted_tables])
    assert "$argon2id$" in stored
    assert "au lait" not in stored
    assert reply["token"] not in stored


def test_a_wrong_name_and_a_wrong_password_get_the_same_answer(world):
    world.person("Ann")
    replies = [try_log_in(world, password=NEW), try_log_in(world, "Bob"), try_log_in(world, "\0")]
    assert {(r.status_code, r.text) for r in replies} == {(401, replies[0].text)}


def test_bad_names_and_passwords_make_no_account(world):
    world.person("Ann")

    def register(name, password=PASSWORD):
        return world.stranger.send("/accounts", name=name, password=password).status_code

    assert {register(name) for name in ("ann", " ANN ", "\u0410nn", "\uff21nn")} == {409}
    assert {register(name) for name in ("", "A\u200bnn", "x" * 33, "No Ban", "!!", "a\nb")} == {422}
    assert {register("Bob", password) for password in ("short", "x" * 201, "nul\0" * 3)} == {422}
    assert register("Bob") == 200


def test_of_several_who_want_one_name_one_gets_it(world):
    def register(_):
        return world.stranger.send("/accounts", name="Ann", password=PASSWORD).status_code

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(register, range(4))) == [200, 409, 409, 409]


def test_a_guest_who_registers_keeps_their_game(world):
    world.person("Bob")
    game = world.stranger.do("/practice", setup="cb")
    guest = bearing(world, game)
    assert guest.send("/games", setup="cb", title="Mine").status_code == 403
    assert guest.send("/account/tokens", label="bot").status_code == 403
    assert try_log_in(world, guest.get("/account")["name"], "").status_code == 401
    assert guest.send("/accounts", name="bob", password=PASSWORD).status_code == 409
    ann = bearing(world, guest.do("/accounts", name="Ann", password=PASSWORD))
    assert ann.get(f"/games/{game['id']}")["you"]
    assert not is_in(guest)


def test_registering_again_never_takes_over_an_account(world):
    guest, _ = people.add_guest(world.site, "session", "here")
    for name in ("Ann", "Bob"):
        people.register(world.site, name, PASSWORD, "session", "here", guest)
    world.person("Cy").do("/accounts", name="Dee", password=PASSWORD)
    assert {try_log_in(world, name).status_code for name in ("Ann", "Bob", "Cy", "Dee")} == {200}


def test_a_log_in_lasts_ninety_days_and_a_named_token_until_revoked(world):
    ann = world.person("Ann")
    bot = bearing(world, ann.do("/account/tokens", label="bot"))
    world.clock.now += 90 * DAY - 1
    assert is_in(ann)
    world.clock.now += 1
    assert not is_in(ann)
    (listed,) = bot.get("/account")["tokens"]
    path = f"/api/v1/account/tokens/{listed['id']}"
    assert world.client.delete(path, headers=world.person("Bob").headers).status_code == 404
    assert world.client.delete(path, headers=bot.headers).status_code == 200
    assert not is_in(bot)


def test_log_ins_push_out_the_oldest_and_leave_named_tokens_alone(world, monkeypatch):
    monkeypatch.setattr(tokens, "KEPT", 3)
    ann = world.person("Ann")
    bots = [ann.do("/account/tokens", label="bot") for _ in range(limits.API_TOKENS)]
    assert ann.send("/account/tokens", label="one more").status_code == 422
    visits = []
    for _ in range(4):
        world.clock.now += 1
        visits.append(bearing(world, try_log_in(world).json()))
    assert [is_in(visit) for visit in visits] == [False, True, True, True]
    assert is_in(bearing(world, bots[0]))
    visits[1].do("/logout")
    assert [is_in(visit) for visit in visits] == [False, False, True, True]


def test_a_resent_request_makes_one_token(world):
    ann, key = world.person("Ann"), {"Idempotency-Key": "k"}
    assert [ann.send("/account/tokens", key, label="b").status_code for _ in range(2)] == [200, 409]
    assert len(ann.get("/account")["tokens"]) == 1


def test_a_new_password_ends_every_token_and_link(world):
    ann = world.person("Ann")
    bot = bearing(world, ann.do("/account/tokens", label="bot"))
    session = people.log_in(world.site, "Ann", PASSWORD, "session", "here")
    ann.do("/account/email", address="thief@example.org", password=PASSWORD)
    link = code_in(new_mail(world)[0], "/account/confirm")
    assert ann.send("/account/password", old_password=NEW, password=NEW).status_code == 403
    assert ann.send("/account/password", old_password=PASSWORD, password="x").status_code == 422
    fresh = bearing(world, ann.do("/account/password", old_password=PASSWORD, password=NEW))
    assert [is_in(one) for one in (ann, bot, fresh)] == [False, False, True]
    assert tokens.account_of(world.site, session, "session") is None
    with pytest.raises(NotFound):
        addresses.confirm(world.site, link)
    assert [try_log_in(world, password=p).status_code for p in (PASSWORD, NEW)] == [401, 200]


def test_a_log_in_under_way_does_not_outlive_the_password(world, monkeypatch):
    ann = world.person("Ann")
    change = {"old_password": PASSWORD, "password": NEW}
    while_hashing(monkeypatch, "_matches", lambda: ann.do("/account/password", **change))
    assert try_log_in(world).status_code == 401


def test_a_reset_link_works_once_and_for_nothing_else(world, monkeypatch):
    ann = world.person("Ann")
    subscribe(world, ann)
    code = reset_code(world)
    assert not is_in(Person(world.client, token=code))
    with pytest.raises(BadInput, match="at least 8"):
        people.reset_password(world.site, code, "short", "api")
    assert is_in(ann)
    while_hashing(
        monkeypatch, "hash_password", lambda: people.reset_password(world.site, code, NEW, "api")
    )
    with pytest.raises(NotFound):
        people.reset_password(world.site, code, "second comer", "api")
    assert not is_in(ann)
    assert try_log_in(world, password=NEW).status_code == 200


def test_a_reset_link_ends_after_two_hours_or_with_its_address(world):
    ann = world.person("Ann")
    subscribe(world, ann)
    old = reset_code(world)
    world.clock.now += 2 * 3600
    assert tokens.account_of(world.site, old, "reset") is None
    code = reset_code(world)
    ann.do("/account/email", address="", password=PASSWORD)
    assert tokens.account_of(world.site, code, "reset") is None


def test_asking_for_a_reset_tells_nothing_and_cannot_fill_a_mailbox(world):
    subscribe(world, world.person("Ann"))
    world.person("Bob").do("/account/email", address="bob@example.org", password=PASSWORD)
    new_mail(world)
    for name in ("Ann", "Bob", "Nemo"):
        replies = [world.stranger.send("/forgot", name=" " * 10 * n + name) for n in range(6)]
        assert [reply.status_code for reply in replies] == [200] * 5 + [429]
    assert [mail["To"] for mail in new_mail(world)] == ["ann@example.org"] * 5


def test_an_address_needs_the_password_and_its_own_confirmation(world):
    ann = world.person("Ann")

    def give(address, password=PASSWORD):
        return ann.send("/account/email", address=address, password=password).status_code

    assert give("ann@example.org", NEW) == 403
    bad = ("ann", "ann@example", "a..b@example.org", "a@example.org\nBcc: b@example.org")
    assert {give(address) for address in bad} == {422}
    assert give("first@example.org") == give(" second@example.org ") == 200
    first, second = (code_in(mail, "/account/confirm") for mail in new_mail(world))
    with pytest.raises(NotFound):
        addresses.confirm(world.site, first)
    addresses.confirm(world.site, second)
    assert give("second@example.org") == 200
    assert ann.get("/account")["email_confirmed"]


def test_many_accounts_cannot_fill_one_mailbox(world):
    asking = {"address": "zed@example.org", "password": PASSWORD}
    replies = [world.person(f"P{n}").send("/account/email", **asking) for n in range(6)]
    assert [reply.status_code for reply in replies] == [200] * 5 + [429]


def test_guesses_are_limited_however_the_name_is_spelt_but_lock_nobody_out(world):
    world.person("Ann")
    for n in range(limits.GUESSES.times):
        with pytest.raises(NotSignedIn):
            people.log_in(world.site, " " * 4 * n + "Ann", NEW, "api", "there")
    with pytest.raises(TooMany) as refusal:
        people.log_in(world.site, "ANN", PASSWORD, "api", "there")
    assert try_log_in(world).status_code == 200
    world.clock.now += refusal.value.wait
    assert people.log_in(world.site, "Ann", PASSWORD, "api", "there")
