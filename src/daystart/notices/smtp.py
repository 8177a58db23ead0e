"""Sending mail through the operator's SMTP server."""

import hashlib
import re
import smtplib
import ssl
import textwrap
from contextlib import suppress
from email.header import Header
from email.mime.text import MIMEText
from email.utils import formataddr, formatdate
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

import email_validator
import httpx

from daystart.errors import BadInput
from daystart.notices import delivery, inbox
from daystart.notices.delivery import NotAllowed, Refused, RouteDown, Undelivered
from daystart.service import text_checks
from daystart.service.settings import Settings
from daystart.store.rows import Outgoing

# The library's way to allow names like localhost and .lan, which a private relay may serve.
email_validator.SPECIAL_USE_DOMAIN_NAMES.clear()

_NAMED = re.compile(r'"?([^<>"]*?)"? *<([^<>]*)>')
_HOST = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[0-9a-f:.]*:[0-9a-f:.]+")
_PORTS = {"smtp": 25, "smtps": 465}
_CLOSING = 421
_MAILBOX_CODES = (501, 550, 551, 552, 553)
_MESSAGE_CODES = (551, 552)
# Of RFC 3463, without the leading 5: the recipient, their mailbox, or this mail's size or kind.
_ITS_OWN_STATUS = re.compile(r"1\.(?:[0-6]|10)|2\.\d+|3\.4|6\.\d+")
_ABOUT_US = re.compile(
    r"relay(?! recipient table)|sender|authenticat|client host|helo|send ?as|from address|verified",
    re.IGNORECASE,
)


class Relay(NamedTuple):
    host: str
    port: int
    scheme: str
    starttls: bool
    user: str
    password: str


def is_address(text: str) -> bool:
    try:
        email_validator.validate_email(
            text, check_deliverability=False, globally_deliverable=False, strict=True
        )
    except email_validator.EmailNotValidError:
        return False
    return text.isascii()  # all that a relay is sure to take


def read_url(text: str) -> Relay:
    # No part of the text is repeated: a password may have slipped into any of them.
    wrong = BadInput(
        "The SMTP URL must be smtp://USER:PASSWORD@HOST:PORT or smtps://..., where only HOST is "
        "required. Percent-encode any / ? # [ ] in the user and the password."
    )
    try:
        url = urlsplit(text.strip())
        host, port = url.hostname or "", url.port
    except ValueError:
        raise wrong from None
    extra = url.path.strip("/") or url.fragment or url.query not in ("", "starttls=no")
    if url.scheme not in _PORTS or not _HOST.fullmatch(host) or port == 0 or extra:
        raise wrong
    user, password = unquote(url.username or ""), unquote(url.password or "")
    if bool(user) != bool(password):
        raise BadInput("The SMTP URL needs both a user and a password, or neither.")
    if not (user + password).isascii():
        raise BadInput("The SMTP user and password must be in ASCII.")
    if url.query and not (url.scheme == "smtp" and _is_loopback(host)):
        raise BadInput("starttls=no is only for an smtp:// server on this machine.")
    return Relay(host, port or _PORTS[url.scheme], url.scheme, not url.query, user, password)


def read_sender(settings: Settings) -> tuple[str, str]:
    """The name and the address that mail comes from."""
    if not settings.mail_from:
        host = httpx.URL(settings.public_url).raw_host.decode()
        is_named = is_address(f"daystart@{host}") and not host.replace(".", "").isdecimal()
        return text_checks.SITE_NAME, f"daystart@{host if is_named else 'localhost'}"
    text = settings.mail_from.strip()
    named = _NAMED.fullmatch(text)
    name, address = named.groups() if named else ("", text)
    if not text.isprintable() or not is_address(address):
        raise BadInput('The sender must be like mafia@example.org or "Name <mafia@example.org>".')
    return name or text_checks.SITE_NAME, address


class MailSender:
    """Connects for its first message, and keeps the connection for the next."""

    def __init__(self, settings: Settings) -> None:
        self._server = read_url(settings.smtp_url or "")
        self._name, self._address = read_sender(settings)
        self._domain = self._address.partition("@")[2]
        self._site = str(httpx.URL(settings.public_url)).rstrip("/")
        self._smtp: smtplib.SMTP | None = None

    def send(self, message: Outgoing) -> None:
        address, mail = message.address or "", self._compose(message)
        try:
            (self._smtp or self._connect()).sendmail(self._address, [address], mail)
        except smtplib.SMTPRecipientsRefused as error:
            raise _refusal(*error.recipients[address], _MAILBOX_CODES) from None
        except smtplib.SMTPDataError as error:
            raise _refusal(error.smtp_code, error.smtp_error, _MESSAGE_CODES) from None
        except smtplib.SMTPResponseException as error:
            kind = NotAllowed if error.smtp_code >= 500 else RouteDown  # a log-in, or the sender
            raise kind(f"{type(error).__name__} {error.smtp_code}") from None
        except OSError as error:
            raise RouteDown(type(error).__name__) from None

    def close(self) -> None:
        if self._smtp:
            with suppress(OSError):
                self._smtp.quit()
            self._smtp.close()

    def _connect(self) -> smtplib.SMTP:
        server, trust = self._server, ssl.create_default_context
        place = server.host, server.port, self._domain
        encrypted = server.scheme == "smtps"
        self._smtp = smtp = (
            smtplib.SMTP_SSL(*place, timeout=delivery.TIMEOUT, context=trust())
            if encrypted
            else smtplib.SMTP(*place, timeout=delivery.TIMEOUT)
        )
        smtp.ehlo_or_helo_if_needed()
        if not encrypted and server.starttls and smtp.has_extn("starttls"):
            smtp.starttls(context=trust())
            encrypted = True
        if server.user:
            if not encrypted and not _is_loopback(server.host):
                raise RouteDown("the server offers no STARTTLS, so the password was not sent")
            smtp.login(server.user, server.password)
        return smtp

    def _compose(self, message: Outgoing) -> bytes:
        # The older email API, because the newer one decodes "=?...?=" in what it is given,
        # and encodes a long List-Unsubscribe so that no mail program can read it.
        parts = [textwrap.fill(message.text, 76), self._site + message.link]
        if message.unsubscribe:
            parts.append(f"-- \nTo stop these mails: {self._site}{message.unsubscribe}")
        mail = MIMEText("\n\n".join(parts) + "\n")
        mail["From"] = formataddr((self._name, self._address))
        mail["To"] = message.address or ""
        mail["Subject"] = _as_text(message.subject)
        mail["Date"] = formatdate(inbox.made_at(message.id), usegmt=True)
        # The same on every try, so that a mailbox can drop a second copy.
        unique = hashlib.sha256(message.id.encode()).hexdigest()[:32]
        mail["Message-ID"] = f"<{unique}@{self._domain}>"
        mail["Auto-Submitted"] = "auto-generated"
        if message.unsubscribe:
            mail["List-Unsubscribe"] = f"<{self._site}{message.unsubscribe}>"
            if self._site.startswith("https:"):  # RFC 8058 allows one click over nothing else
                mail["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        return mail.as_bytes(policy=mail.policy.clone(linesep="\r\n", max_line_length=0))


def _as_text(words: str) -> str:
    line = " ".join(words.split())
    if line.isascii() and line.isprintable() and "=?" not in line:
        return line
    return Header(line, "utf-8", header_name="Subject").encode()


def _refusal(code: int, reply: bytes | str, its_own_codes: tuple[int, ...]) -> Undelivered:
    """A mail is given up only if the reply is plainly about that mail.

    A relay may keep its refusal of the sender until it has the recipient, or the whole message.
    """
    text = reply if isinstance(reply, str) else reply.decode(errors="replace")
    words = re.sub(r"<[^>]*>|\S+@\S+", "", text)
    status = re.match(r"\s*5\.(\d+\.\d+)", words)
    its_own = _ITS_OWN_STATUS.fullmatch(status[1]) if status else code in its_own_codes
    if code >= 500 and (not its_own or _ABOUT_US.search(words)):
        return NotAllowed(f"SMTP {code}")
    kind = Refused if code >= 500 else RouteDown if code == _CLOSING else Undelivered
    return kind(f"SMTP {code}")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
