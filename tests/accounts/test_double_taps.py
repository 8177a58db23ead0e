import re
import secrets

import pytest

from daystart.accounts import addresses
from tests.support.receivers import code_in, new_mail, sending, subscribe
from tests.support.servers import at_once
from tests.support.site import PASSWORD
from tests.support.visitors import Visitor


@pytest.fixture
def world(database_url):
    with sending(database_url) as running:
        yield running


def tap_twice(visitor, path, heard_the_first, **fields):
    """A browser may or may not have taken the first reply's cookie."""
    before, fields = visitor.headers, fields | {"key": secrets.token_hex(12)}
    replies = [visitor.post(path, **fields)]
    if not heard_the_first:
        visitor.headers = before
    return [reply.status_code for reply in [*replies, visitor.post(path, **fields)]]


@pytest.mark.parametrize("heard", [False, True])
def test_a_second_tap_is_answered_as_the_first_and_leaves_you_logged_in(world, heard):
    world.person("Ann")
    link = world.site.write(lambda tx: addresses.reset_link_for(tx, "Ann", world.clock.now))
    for visitor, path, fields in [
        (Visitor(world), "/register", {"name": "Zed", "password": PASSWORD}),
        (Visitor(world), link.result(), {"password": PASSWORD}),
        (None, "/account/password", {"old_password": PASSWORD, "password": "a new password"}),
    ]:
        visitor = visitor or Visitor(world, "Ann")
        assert tap_twice(visitor, path, heard, **fields) == [303, 303], path
        assert visitor.get("/account").status_code == 200


def test_another_browser_is_no_second_tap(world):
    fields = {"name": "Zed", "password": PASSWORD, "key": "k"}
    assert [Visitor(world).post("/register", **fields).status_code for _ in "ab"] == [303, 409]
    assert Visitor(world).post("/register", csrf="forged", **fields).status_code == 403


def test_a_confirmation_can_be_sent_again_and_tapped_twice(world):
    ann = world.person("Ann")
    ann.do("/account/email", address="ann@example.org", password=PASSWORD)
    assert Visitor(world, "Ann").post("/account/resend").status_code == 303
    path = f"/account/confirm/{code_in(new_mail(world)[-1], '/account/confirm')}"
    stranger = Visitor(world)
    assert tap_twice(stranger, path, True) == [200, 200]
    assert ann.send("/account/resend").status_code == 409


def test_a_reset_can_be_asked_for_by_the_mail_address(world):
    subscribe(world, world.person("Ann"))
    world.person("Bob")  # who has no address
    world.stranger.do("/practice")  # nor has a guest
    world.person("Cy").do("/account/email", address="ann@example.org", password=PASSWORD)
    new_mail(world)
    for asked in (" Ann@Example.org ", "nobody@example.org"):
        world.stranger.do("/forgot", name=asked)
    assert [mail.recipients for mail in new_mail(world)] == [["ann@example.org"]]


def test_both_taps_show_the_one_new_token_even_if_they_come_together(world):
    ann, browser = world.person("Ann"), Visitor(world, "Ann")
    pages = at_once([lambda: browser.post("/account/tokens", label="Mine", key="k")] * 2)
    assert [page.status_code for page in pages] == [200, 200] and pages[0].text == pages[1].text
    assert len(ann.get("/account")["tokens"]) == 1
    token = re.search(r'value="([\w-]{43})"|>([\w-]{43})<', pages[1].text)
    assert world.client.get(
        "/api/v1/account", headers={"Authorization": f"Bearer {token[1] or token[2]}"}
    ).is_success
    world.wait(60)
    assert browser.post("/account/tokens", label="Mine", key="k").status_code == 409


def test_giving_an_address_twice_kills_no_link(world):
    ann, given = world.person("Ann"), {"address": "ann@example.org", "password": PASSWORD}
    assert tap_twice(Visitor(world, "Ann"), "/account/email", True, **given) == [303, 303]
    [mail] = new_mail(world)
    ann.do("/account/email", **given)
    Visitor(world).post(f"/account/confirm/{code_in(mail, '/account/confirm')}")
    assert ann.get("/account")["email_confirmed"]
