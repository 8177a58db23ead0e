import logging
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from importlib.metadata import version

import pytest
from markdown_it import MarkdownIt
from sqlalchemy import select

from daystart.hosting.clock import background
from daystart.hosting.site import Site
from daystart.notices import outbox, webhook
from daystart.service.settings import Settings
from daystart.store import tables
from tests.support.receivers import (
    SITE,
    certificate,
    flush,
    mail_server,
    one_round,
    queue_mail,
    queue_news,
    sending,
    waiting,
    webhook_receiver,
)
from tests.support.site import Clock


@pytest.fixture
def hook():
    with webhook_receiver() as running:
        yield running


@pytest.fixture
def new_server(database_url, hook):
    clock = Clock()
    with ExitStack() as stack:

        def make(**more):
            settings = Settings(database_url, SITE, webhook_url=hook.url, **more)
            return stack.enter_context(closing(Site(settings, clock)))

        yield make


@pytest.fixture
def site(new_server):
    return new_server()


def test_a_public_game_is_announced_in_order(database_url):
    with sending(database_url) as world:
        table = world.table()
        table.advance()
        flush(world.site)
    opening = world.hook.bodies[0]
    assert opening == {
        "content": "**A game**\nSign-ups are open for A game (CB Mafia), hosted by Hope.\n"
        f"<{SITE}{table.path}>",
        "allowed_mentions": {"parse": []},
        "flags": 4,
    }
    assert world.hook.lines[1:] == ["Pregame has begun.", "Night 1 has begun."]


def test_private_games_and_games_against_bots_are_never_announced(database_url):
    with sending(database_url) as world:
        private = world.table(private=True)
        private.advance(2)
        private.host.do(f"{private.path}/abandon")
        world.stranger.do("/practice", setup="cb")
        world.person("Ann").do("/practice", setup="cb")
        world.wait(400)
        flush(world.site)
        assert (world.hook.paths, waiting(world.site)) == ([], [])


def test_markdown_mentions_and_links_stay_text(site, hook):
    texts = [
        "@everyone <@123> <#1> **b** __u__ ~~s~~ ||x|| `c` \\* :skull:",
        "[free](https://example.org/a) discord.gg/abc",
        "# big\n> quote",
        "- item",
        "1. first",
    ]
    for text in texts:
        queue_news(site, text, title=text)
    flush(site)
    for text, content in zip(texts, hook.contents, strict=True):
        title, line, _ = content.split("\n")
        (inline,) = MarkdownIt("js-default").parse(line)[1:-1]
        assert [(t.type, t.content) for t in inline.children] == [("text", " ".join(text.split()))]
        assert title == f"**{line}**"
        assert not re.search(r"[@<|]|://|:\w", re.sub(r"\\.", " ", line))


def test_long_news_is_cut_to_discords_limit_and_keeps_its_link(site, hook):
    queue_news(site, "*" * 3000, "a" + "*" * 3000, "🌙" * 3000, "a" + "🌙" * 3000, title="_" * 100)
    flush(site)
    assert len(hook.contents) == 4
    for content in hook.contents:
        assert 1990 < len(content.encode("utf-16-le")) / 2 <= 2000
        assert content.endswith(f"…\n<{SITE}/games/abc>")
        assert "\\…" not in content


def test_a_rest_is_as_long_as_asked_and_nothing_overtakes(site, hook):
    hook.answers = [(429, {"Retry-After": "7"})]
    queue_news(site, "one", "two")
    flush(site)
    site.clock.now += 6
    queue_news(site, "three")
    flush(site)
    assert len(hook.paths) == 1
    site.clock.now += 1
    flush(site)
    assert hook.lines == ["one", "two", "three"]


def test_news_outlasts_a_failing_receiver(site, hook):
    hook.answers = [(503, {}), (429, {"Retry-After": "nan"}), (500, {})]
    queue_news(site, "one", "two")
    flush(site)
    for wait in (30, 60, 120):
        assert hook.lines == []
        site.clock.now += wait
        flush(site)
    assert (hook.lines, waiting(site)) == (["one", "two"], [])


def test_a_refusal_or_a_redirect_drops_the_call_and_logs_no_secret(site, hook, caplog):
    caplog.set_level(logging.INFO)
    hook.answers = [(403, {}), (307, {"Location": "/elsewhere"})]
    queue_news(site, "first words", "second words", "third words")
    flush(site)
    assert (hook.lines, waiting(site)) == (["third words"], [])
    assert "/elsewhere" not in hook.paths
    assert "HTTP 403" in caplog.text
    assert not re.search("hook-secret|words|127.0.0.1", caplog.text)


def test_a_call_names_its_sender_and_waits_for_the_message_to_be_stored(database_url, hook):
    settings = Settings(database_url, SITE, webhook_url=f"{hook.url}?thread_id=7")
    with closing(Site(settings, Clock())) as site:
        queue_news(site, "one")
        flush(site)
    assert hook.paths == ["/api/webhooks/1/hook-secret?thread_id=7&wait=true"]
    assert hook.agents == [f"DiscordBot ({SITE}, {version('daystart')})"]


def test_a_webhook_that_is_gone_gets_no_more_calls_until_a_restart(site, new_server, hook, caplog):
    hook.answers = [(404, {})]
    for _ in range(2):
        queue_news(site, "one", "two")
        flush(site)
    assert (len(hook.paths), waiting(site)) == (1, [])
    assert "HTTP 404" in caplog.text
    queue_news(restarted := new_server(), "three")
    flush(restarted)
    assert hook.lines == ["three"]


def test_an_https_receiver_needs_a_trusted_certificate(tmp_path, monkeypatch):
    file, context = certificate(tmp_path)
    with webhook_receiver(context) as hook:
        settings = Settings(f"sqlite:///{tmp_path / 'site.db'}", webhook_url=hook.url)
        with closing(Site(settings, Clock())) as site:
            queue_news(site, "one")
            flush(site)
            assert hook.paths == []
            monkeypatch.setenv("SSL_CERT_FILE", str(file))
            site.clock.now += 30
            flush(site)
    assert hook.lines == ["one"]


def test_an_idle_outbox_writes_nothing(site, hook, monkeypatch):
    hook.answers = [(500, {})]
    queue_news(site, "not yet due")
    queue_mail(site)  # this server has no mail server
    flush(site)
    monkeypatch.setattr(site.database, "write", lambda job: pytest.fail("It wrote."))
    assert one_round(site) == 0


def test_a_call_under_way_holds_no_lock_and_is_left_alone(site, new_server, hook):
    other, seen = new_server(), []

    def meanwhile():
        hook.meanwhile = lambda: None
        queue_news(other, "two")
        seen.append(one_round(other))

    hook.meanwhile = meanwhile
    queue_news(site, "one")
    flush(site)
    assert (seen, hook.lines) == ([0], ["one", "two"])


def test_what_a_dead_server_had_claimed_is_sent_when_the_lease_ends(site, hook, monkeypatch):
    def die(sender, message):
        raise SystemExit

    queue_news(site, "one")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(webhook.WebhookSender, "send", die)
        flush(site)
    assert one_round(site) == 0
    site.clock.now += outbox.LEASE
    flush(site)
    assert hook.lines == ["one"]


def test_several_servers_send_each_message_once(new_server, hook):
    numbers = [f"n{n:02}" for n in range(30)]
    with mail_server() as box, ThreadPoolExecutor(3) as pool:
        servers = [new_server(smtp_url=box.url()) for _ in range(3)]
        for number in numbers:
            queue_mail(servers[0], subject=number)
        queue_news(servers[0], *numbers)
        list(pool.map(flush, servers))
    assert sorted(mail["Subject"] for mail in box.mail) == numbers
    assert hook.lines == numbers


def test_a_row_that_another_server_has_locked_is_skipped(postgres):
    with (
        postgres.database() as url,
        mail_server() as box,
        closing(Site(Settings(url, smtp_url=box.url()), Clock())) as site,
    ):
        queue_mail(site, subject="locked")
        queue_mail(site, subject="free")
        with site.database.engine.begin() as other:
            locked = tables.outbox.c.subject == "locked"
            other.execute(select(tables.outbox).where(locked).with_for_update())
            flush(site)
        assert [mail["Subject"] for mail in box.mail] == ["free"]


def test_a_mail_server_that_hangs_does_not_hold_up_the_webhook(new_server, hook):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        site = new_server(smtp_url=f"smtp://127.0.0.1:{silent.getsockname()[1]}")
        queue_mail(site)
        silent.settimeout(10)
        with background.running(site), silent.accept()[0]:
            queue_news(site, "one")
            assert "one" in hook.arrivals.get(timeout=10)
