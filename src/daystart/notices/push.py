"""Web Push: a notice, encrypted for one browser and sent through its maker's push service.

pywebpush is imported where it is used, since it is slow to load and many sites never need it.
"""

import base64
import json
import re
import ssl
import time
from functools import partial

import httpx

from daystart.errors import BadInput
from daystart.notices import delivery
from daystart.notices.delivery import Refused, Undelivered
from daystart.service.base import Service
from daystart.store import subscriptions
from daystart.store.rows import Outgoing, Subscription

# An endpoint comes from a visitor, so any other address could turn the site against its network.
KNOWN_SERVICES = re.compile(
    r"https://(?:fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]{1,63}\.(?:push\.apple\.com|notify\.windows\.com))/[!-~]{1,2000}"
)
KEPT_SECONDS = 86_400  # by the service, for a phone that is offline
_SIGNED_SECONDS = 3600
_TEXT_LENGTH = 500  # characters. With the title, that stays within a push's 4,096 bytes
_KEY_LENGTH = 100


def public_key(site: Service) -> str:
    """The key that a browser subscribes with. It is made when first asked for."""
    from pywebpush import Vapid

    if _stored_key(site) is None:
        new = Vapid()
        new.generate_keys()
        site.write(partial(subscriptions.offer_key, pem=new.private_pem().decode())).result()
    point = Vapid.from_pem((_stored_key(site) or "").encode()).public_key.public_numbers()
    raw = b"\x04" + point.x.to_bytes(32) + point.y.to_bytes(32)
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def subscribe(site: Service, account_id: str, session: str, wanted: Subscription) -> None:
    """`session` is the hash of the browser's token. Raises `BadInput` if no push could reach it."""
    from pywebpush import WebPushException

    if not KNOWN_SERVICES.fullmatch(wanted.endpoint):
        raise BadInput("This browser's push service is not one that Daystart knows.")
    bad_keys = BadInput("This browser's keys for pushes cannot be used.")
    if not all(re.fullmatch(rf"[\w=-]{{1,{_KEY_LENGTH}}}", key, re.ASCII) for key in wanted[1:]):
        raise bad_keys
    try:
        _encrypt(wanted, b"A trial")
    except (ValueError, IndexError, WebPushException):
        raise bad_keys from None
    site.write(lambda tx: subscriptions.save(tx, account_id, session, wanted)).result()


class PushSender:
    """One service's trouble is no other's, so nothing here is `Unreachable`."""

    def __init__(self, site: Service) -> None:
        from pywebpush import Vapid

        self._site = site
        self._signer = Vapid.from_pem((_stored_key(site) or "").encode())
        self._signer.conf["no-strict"] = True  # its check refuses some good host names
        self._transport = httpx.HTTPTransport(verify=ssl.create_default_context())

    def send(self, message: Outgoing) -> None:
        session = message.address or ""
        subscription = self._site.database.read_one(subscriptions.load, session)
        if subscription is None or not KNOWN_SERVICES.fullmatch(subscription.endpoint):
            return  # they have logged out, or turned pushes off
        reply = self._post(subscription, message)
        status = reply.status_code
        if status in (404, 410):
            self._site.write(partial(subscriptions.drop, session=session)).result()
        elif status in (408, 429) or status >= 500:
            raise Undelivered(f"HTTP {status}", delivery.asked_wait(reply))
        elif not reply.is_success:
            raise Refused(f"HTTP {status}")

    def close(self) -> None:
        self._transport.close()

    def _post(self, subscription: Subscription, message: Outgoing) -> httpx.Response:
        url = httpx.URL(subscription.endpoint)
        claims = {
            "aud": f"{url.scheme}://{url.netloc.decode()}",
            "sub": f"https://{httpx.URL(self._site.settings.public_url).host}",
            "exp": int(time.time()) + _SIGNED_SECONDS,
        }
        shown = {
            "title": message.subject,
            "text": message.text[:_TEXT_LENGTH],
            "link": message.link,
        }
        body = _encrypt(subscription, json.dumps(shown, ensure_ascii=False).encode())
        headers = {"Content-Encoding": "aes128gcm", "TTL": str(KEPT_SECONDS)}
        headers |= self._signer.sign(claims)
        return delivery.post(self._transport, url, Undelivered, content=body, headers=headers)


def _stored_key(site: Service) -> str | None:
    return site.database.read_one(subscriptions.key)


def _encrypt(subscription: Subscription, data: bytes) -> bytes:
    from pywebpush import WebPusher

    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    return bytes(WebPusher({"endpoint": subscription.endpoint, "keys": keys}).encode(data)["body"])
