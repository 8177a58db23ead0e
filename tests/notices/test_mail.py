import logging
import socket
from contextlib import ExitStack, closing
from email.utils import parsedate_to_datetime

import pytest

from daystart.errors import BadInput
from daystart.hosting.site import Site
from daystart.notices import delivery, outbox, smtp
from daystart.service.settings import Settings
from tests.support.receivers import (
    SITE,
    certificate,
    flush,
    mail_server,
    one_round,
    queue_mail,
    waiting,
)
from tests.support.site import Clock

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


@pytest.fixture
def box():
    with mail_server() as running:
        yield running


@pytest.fixture
def site_for(tmp_path):
    """On SQLite, for what does not depend on the database."""
    with ExitStack() as stack:

        def make(smtp_url, database=f"sqlite:///{tmp_path / 'mail.db'}", **more):
            settings = Settings(database, **{"public_url": SITE, "smtp_url": smtp_url} | more)
            return stack.enter_context(closing(Site(settings, Clock())))

        yield make


@pytest.fixture
def site(database_url, site_for, box):
    return site_for(box.url(), database_url)


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    return certificate(tmp_path_factory.mktemp("tls"))


def send_one(site, **letter):
    queue_mail(site, **letter)
    flush(site)


def test_a_mail_has_its_headers_and_links_and_is_sent_once(site, box):
    send_one(site)
    site.clock.now += 86_400
    flush(site)
    (mail,) = box.mail
    assert mail.recipients == ["ann@example.org"]
    assert mail["From"] == "Daystart <daystart@mafia.example.org>"
    assert mail["List-Unsubscribe"] == f"<{SITE}/unsubscribe/code>"
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert mail["Auto-Submitted"] == "auto-generated"
    assert mail.get_content().splitlines()[:3] == ["Some news.", "", f"{SITE}/games/abc"]
    assert f"{SITE}/unsubscribe/code" in mail.get_content()
    assert waiting(site) == []


@pytest.mark.parametrize(
    "words",
    [
        "Hi\r\nBcc: eve@example.org",
        "=?utf-8?q?Hi=0D=0ABcc:_eve@example.org?=",
        "Мафия 🌙 " * 20 + "\u2028Bcc: eve@example.org",
        ".",
        "x" * 160,
    ],
)
def test_a_players_words_stay_words(site_for, box, words):
    send_one(site_for(box.url()), subject=words, text=words)
    (mail,) = box.mail
    assert mail["Subject"] == " ".join(words.split())
    assert "".join(words.split()) in "".join(mail.get_content().split())
    assert (mail["Bcc"], mail.recipients, mail.defects) == (None, ["ann@example.org"], [])
    assert mail.raw.isascii()
    assert b"\n" not in mail.raw.replace(b"\r\n", b"")


def test_a_long_unsubscribe_link_is_not_encoded(site_for, box):
    address = f"https://{'long-' * 12}x.bücher.example"
    send_one(site_for(box.url(), public_url=address, mail_from="Zoë, the Host <z@example.org>"))
    link = address.replace("bücher", "xn--bcher-kva") + "/unsubscribe/code"
    assert f"List-Unsubscribe: <{link}>\r\n".encode() in box.mail[0].raw
    assert [a.display_name for a in box.mail[0]["From"].addresses] == ["Zoë, the Host"]


def test_a_retry_waits_longer_each_time_and_is_the_same_mail(site, box):
    box.data_refusals = ["451 Later"] * 3
    made = site.clock()
    send_one(site)
    for wait in (30, 60, 120):
        site.clock.now += wait - 1
        assert one_round(site) == 0
        site.clock.now += 1
        assert one_round(site) == 1
    assert (len(box.offered), len(box.mail), waiting(site)) == (4, 1, [])
    assert len({mail.raw for mail in box.offered}) == 1
    assert parsedate_to_datetime(box.mail[0]["Date"]).timestamp() == made
    send_one(site)
    assert box.mail[0]["Message-ID"] != box.mail[1]["Message-ID"]


def test_a_mail_is_given_up_after_twenty_tries_over_thirteen_hours(site_for, box):
    site = site_for(box.url())
    box.refusals = ["450 Later"] * 25
    made = site.clock()
    send_one(site)
    while left := waiting(site):
        site.clock.now = left[0].due_at
        flush(site)
    assert len(box.refusals) == 5
    assert (site.clock() - made) // 3600 == 13


def test_one_bad_address_holds_up_no_other_and_is_not_logged(site, box, caplog):
    box.refusals = ["550 No such user", "450 Mailbox busy"]
    for name in ("gone", "busy", "fine"):
        queue_mail(site, address=f"{name}@example.org")
    flush(site)
    assert [mail.recipients for mail in box.mail] == [["fine@example.org"]]
    assert [row.address for row in waiting(site)] == ["busy@example.org"]
    assert "SMTP 550" in caplog.text
    assert "example.org" not in caplog.text


@pytest.mark.parametrize(
    "refusal",
    [
        "554 5.7.1 Relay access denied",
        "530 5.7.0 Authentication required",
        "550 relay not permitted",
        "553 5.7.1 Sender address rejected: not owned by user",
        "504 5.5.2 Helo command rejected: need fully-qualified hostname",
    ],
)
def test_mail_waits_for_the_operator_while_the_relay_refuses_us(site_for, box, caplog, refusal):
    site, box.refusals = site_for(box.url()), [refusal] * (outbox.TRIES + 1)
    queue_mail(site)
    while box.refusals:
        flush(site)
        site.clock.now += 3600
    assert "Check --smtp-url and --mail-from" in caplog.text
    flush(site)
    assert len(box.mail) == 1


@pytest.mark.parametrize("refusal", ["550 5.1.1 User unknown in relay recipient table", "552 Full"])
def test_mail_for_a_mailbox_that_cannot_take_it_is_dropped(site_for, box, refusal):
    site, box.refusals = site_for(box.url()), [refusal]
    send_one(site, address="sender@relay.example.org")
    assert waiting(site) == []


def test_one_click_is_offered_only_over_https(site_for, box):
    send_one(site_for(box.url(), public_url="http://mafia.example.org"))
    assert box.mail[0]["List-Unsubscribe"] and not box.mail[0]["List-Unsubscribe-Post"]


def test_a_silent_server_costs_one_time_out_and_loses_nothing(site, site_for, box, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent, monkeypatch.context() as patch:
        patch.setattr(delivery, "TIMEOUT", 0.05)
        stuck = site_for(f"smtp://127.0.0.1:{silent.getsockname()[1]}", site.settings.database)
        for _ in range(3):
            queue_mail(stuck)
        assert [one_round(stuck), one_round(stuck)] == [1, 0]
    site.clock.now += 30
    flush(site)
    assert len(box.mail) == 3


@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_a_password_goes_only_to_a_server_whose_certificate_is_trusted(
    site_for, tls, scheme, monkeypatch, caplog
):
    file, context = tls
    with mail_server(**{"starttls" if scheme == "smtp" else "tls": context}) as box:
        box.password = "p@ss/word"
        site = site_for(box.url(scheme, "me%40example.org:p%40ss%2Fword@"))
        send_one(site)
        assert (box.logins, box.mail) == ([], [])
        assert "SSLCertVerificationError" in caplog.text
        monkeypatch.setenv("SSL_CERT_FILE", str(file))
        site.clock.now += 30
        flush(site)
    assert box.logins == [("me@example.org", "p@ss/word")]
    assert box.mail[0].encrypted


def test_a_relay_on_this_machine_can_be_used_without_its_certificate(site_for, tls):
    with mail_server(starttls=tls[1]) as box:
        send_one(site_for(box.url() + "?starttls=no"))
    assert not box.mail[0].encrypted


def test_a_password_is_sent_in_clear_to_loopback_only(site_for, box, monkeypatch):
    box.password = "sesame"
    site = site_for(box.url(login="me:sesame@"))
    with monkeypatch.context() as patch:
        patch.setattr(smtp, "_is_loopback", lambda host: False)
        send_one(site)
    assert (box.logins, box.mail) == ([], [])
    site.clock.now += 30
    flush(site)
    assert len(box.mail) == 1


def test_mail_waits_while_the_operators_password_is_wrong(site_for, box, caplog):
    caplog.set_level(logging.DEBUG, "daystart")
    site = site_for(box.url(login="me:sesame@"))
    send_one(site)
    assert len(waiting(site)) == 1
    assert "SMTPAuthenticationError 535" in caplog.text
    assert "sesame" not in caplog.text


@pytest.mark.parametrize(
    "settings",
    [
        {"smtp_url": "me:sesame@mail.example.org"},
        {"smtp_url": "https://me:sesame@mail.example.org"},
        {"smtp_url": "smtp://me:sesame"},
        {"smtp_url": "smtp://me:sesame@"},
        {"smtp_url": "smtp://me:12/sesame@mail.example.org"},
        {"smtp_url": "smtp://me:[sesame@mail.example.org"},
        {"smtp_url": "smtp://me:sesame@mail.example.org:99999"},
        {"smtp_url": "smtp://me:sesame@mail..example.org"},
        {"smtp_url": "smtp://me:sesame@mail.example.org?starttls=no"},
        {"smtp_url": "smtp://me:sesameé@mail.example.org"},
        {"smtp_url": "smtp://sesame@mail.example.org"},
        {"mail_from": "Daystart"},
        {"mail_from": "a@example.org, b@example.org"},
        {"mail_from": "A\nBcc: b@example.org <a@example.org>"},
        {"webhook_url": "example.org/sesame"},
        {"webhook_url": "file:///sesame"},
        {"webhook_url": "https:///sesame"},
        {"webhook_url": "https://example.org:port/sesame"},
        {"webhook_url": "https://me:sesame@example.org/"},
        {"webhook_url": "https://example.org/sesame and more"},
    ],
)
def test_a_malformed_setting_is_refused_without_repeating_it(settings):
    with pytest.raises(BadInput) as refusal:
        outbox.check_settings(Settings(**settings))
    assert "sesame" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "place"),
    [
        ("smtp://localhost", ("localhost", 25)),
        (" SMTPS://me@example.org:x@Mail.Example.org/ ", ("mail.example.org", 465)),
        ("smtp://[::1]:587?starttls=no", ("::1", 587)),
    ],
)
def test_an_smtp_url_is_read_as_people_type_it(url, place):
    assert smtp.read_url(url)[:2] == place


@pytest.mark.parametrize(
    ("refusal", "is_kept"),
    [
        ("554 Message rejected: Email address is not verified", True),
        ("550 The From address matches no identity of this account", True),
        ("554 5.2.252 SendAsDenied", True),
        ("550 5.7.60 Client does not have permission", True),
        ("554 Transaction failed", True),
        ("552 5.3.4 Message too big", False),
        ("550 5.1.1 No such user", False),
    ],
)
def test_a_refusal_after_the_text_drops_a_mail_only_if_it_is_about_that_mail(
    site, box, refusal, is_kept
):
    box.data_refusals = [refusal]
    send_one(site)
    site.clock.now += 60
    flush(site)
    assert len(box.mail) == is_kept
