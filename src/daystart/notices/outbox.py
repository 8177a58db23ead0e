"""Delivering the mail, pushes and webhook calls that wait in the database.

A server claims a message by moving its due time a lease ahead, sends it outside any transaction,
and deletes it only then. So a crash may repeat a message, but cannot lose one.
"""

from contextlib import closing
from functools import partial

from daystart.notices import inbox, push, smtp, webhook
from daystart.notices.delivery import Gone, NotAllowed, Refused, RouteDown, Undelivered
from daystart.service.base import Service
from daystart.service.settings import Settings
from daystart.store import outbox_rows
from daystart.store.failures import log, log_failure
from daystart.store.outbox_rows import Route
from daystart.store.rows import Outgoing
from daystart.store.writers import Transaction

TRIES = 20
LEASE = 300  # longer than all the time-outs of one message together
FIRST_WAIT, LONGEST_WAIT = 30, 3600
OPERATORS_TIME = 7 * 86_400  # for which mail waits while the relay refuses us
_ROUND = 50  # messages on one connection
_SHARING = 500  # messages put off by one failure to connect


def check_settings(settings: Settings) -> None:
    """Refuse at the start what would otherwise fail at the first notice."""
    if settings.smtp_url:
        smtp.read_url(settings.smtp_url)
    if settings.mail_from:
        smtp.read_sender(settings)
    if settings.webhook_url:
        webhook.read_url(settings.webhook_url)


def deliver(site: Service, route: Route) -> int:
    """One round on one route. Returns how many messages were tried."""
    settings, tried = site.settings, 0
    set_up = {"mail": settings.smtp_url, "push": True, "webhook": settings.webhook_url}[route]
    if not set_up or not _is_due(site, route):
        return 0
    if route in site.gone_routes:
        site.write(partial(outbox_rows.drop_route, route=route)).result()
        return 0
    with closing(_sender(site, route)) as sender:
        while message := site.write(partial(_claim, site, route)).result():
            tried += 1
            try:
                sender.send(message)
            except Exception as error:
                failure = _as_failure(error)
                if isinstance(failure, Gone):
                    site.gone_routes.add(route)
                site.write(partial(_note_failure, site, route, message, failure)).result()
                break  # the connection is in doubt
            site.write(partial(outbox_rows.drop, message=message)).result()
            if tried == _ROUND or not _is_due(site, route):
                break
    return tried


def _sender(
    site: Service, route: Route
) -> smtp.MailSender | push.PushSender | webhook.WebhookSender:
    if route == "push":
        return push.PushSender(site)
    return (smtp.MailSender if route == "mail" else webhook.WebhookSender)(site.settings)


def _is_due(site: Service, route: Route) -> bool:
    """A read, so that an idle outbox takes no lock and writes nothing."""
    return site.database.read_one(outbox_rows.any_due, route, site.clock())


def _claim(site: Service, route: Route, tx: Transaction) -> Outgoing | None:
    now = site.clock()
    if message := outbox_rows.take_next(tx, route, now):
        outbox_rows.put_off(tx, message, now + LEASE)
    return message


def _as_failure(error: Exception) -> Undelivered:
    if isinstance(error, Undelivered):
        return error
    log_failure("A message could not be sent", error)
    return Undelivered(type(error).__name__)


def _note_failure(
    site: Service, route: Route, message: Outgoing, failure: Undelivered, tx: Transaction
) -> None:
    now = site.clock()
    kept = [_keep_for_later(tx, message, failure, now)]
    if isinstance(failure, RouteDown):
        # Or each of them would sit through a time-out of its own.
        others = outbox_rows.take_due(tx, route, now, _SHARING)
        kept += [_keep_for_later(tx, other, failure, now) for other in others]
    outcome = f"{kept.count(True)} to try again, {kept.count(False)} given up"
    log.warning("Delivery by %s failed (%s): %s", route, failure.cause, outcome)
    if isinstance(failure, NotAllowed):
        log.error(
            "The SMTP server refuses this site as a sender. Check --smtp-url and --mail-from."
        )


def _keep_for_later(tx: Transaction, message: Outgoing, failure: Undelivered, now: float) -> bool:
    waits = isinstance(failure, NotAllowed) and now < inbox.made_at(message.id) + OPERATORS_TIME
    if isinstance(failure, Refused) or (message.attempts >= TRIES and not waits):
        outbox_rows.drop(tx, message)
        return False
    wait = (
        FIRST_WAIT * 2 ** min(message.attempts - 1, TRIES) if failure.wait is None else failure.wait
    )
    outbox_rows.put_off(tx, message, now + min(max(wait, 1), LONGEST_WAIT))
    return True
