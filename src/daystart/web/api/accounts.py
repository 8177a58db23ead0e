"""Accounts, tokens, notices and profiles."""

from datetime import datetime

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from daystart.accounts import addresses, people, tokens
from daystart.hosting.acts import guests
from daystart.hosting.reading import lobby
from daystart.store import notices, token_hashes
from daystart.store.rows import NoticeKind
from daystart.web import bodies
from daystart.web.api.base import Bearer, Caller, Key, TheSite, Viewer
from daystart.web.api.games import ListingReply
from daystart.web.replies import Excerpt, Token
from daystart.web.requests import address_of, once

router = APIRouter(tags=["Accounts"])


class ApiTokenReply(Excerpt):
    id: str
    label: str


class Me(BaseModel):
    name: str
    guest: bool
    email: str | None
    email_confirmed: bool
    email_notices: bool
    tokens: list[ApiTokenReply]
    games: list[ListingReply]


class NoticeReply(Excerpt):
    kind: NoticeKind
    title: str
    text: str
    link: str
    at: datetime | None
    seen: bool


class Inbox(BaseModel):
    notices: list[NoticeReply]


class PlayedReply(ListingReply):
    mostly_bots: bool = Field(description="Then it counts in no total")


class ProfileReply(BaseModel):
    name: str
    finished: dict[str, int]
    wins: dict[str, int]
    tokens: int
    games: list[PlayedReply]


class Nothing(BaseModel):
    pass


@router.post("/accounts")
def register(request: Request, site: TheSite, body: bodies.Credentials, bearer: Bearer) -> Token:
    """Make an account. The token lasts 90 days. A guest who sends theirs keeps their games."""
    guest = tokens.account_of(site, bearer.credentials, "api") if bearer else None
    token = people.register(site, body.name, body.password, "api", address_of(request), guest)
    guests.bring_games(site, guest, token, "api")
    return Token(token=token)


@router.post("/login")
def log_in(request: Request, site: TheSite, body: bodies.Credentials, bearer: Bearer) -> Token:
    """Get a token that lasts 90 days; for longer, see /account/tokens. A guest who sends theirs
    brings their games.
    """
    guest = tokens.account_of(site, bearer.credentials, "api") if bearer else None
    token = people.log_in(site, body.name, body.password, "api", address_of(request))
    guests.bring_games(site, guest, token, "api")
    return Token(token=token)


@router.post("/logout")
def log_out(site: TheSite, caller: Caller, bearer: Bearer) -> Nothing:
    """End the token that this request is sent with."""
    if bearer:
        people.log_out(site, caller, bearer.credentials)
    return Nothing()


@router.post("/forgot")
def ask_for_reset(request: Request, site: TheSite, body: bodies.Name) -> Nothing:
    """Mail a link for a new password, given a name or a confirmed mail address."""
    addresses.ask_for_reset(site, body.name, address_of(request))
    return Nothing()


@router.get("/account")
def my_account(site: TheSite, caller: Caller) -> Me:
    """Your account and your games."""
    with site.database.read() as connection:
        own = {
            "name": (lobby.forum_name_of(connection, caller) or caller).name,
            "guest": caller.guest,
            "tokens": token_hashes.api_tokens(connection, caller.id),
            "games": lobby.my_games(connection, caller),
        }
        return Me.model_validate(addresses.email_of(connection, caller) | own)


@router.post("/account/password")
def change_password(site: TheSite, caller: Caller, body: bodies.NewPassword) -> Token:
    """Change your password. Every session and token ends; the reply holds a new token."""
    token = people.change_password(site, caller, body.old_password, body.password, "api")
    return Token(token=token)


@router.post("/account/resend")
def resend_confirmation(site: TheSite, caller: Caller) -> Nothing:
    """Mail the link that confirms your address again."""
    addresses.resend_confirmation(site, caller)
    return Nothing()


@router.post("/account/email")
def set_email(site: TheSite, caller: Caller, body: bodies.NewEmail) -> Nothing:
    """Set your mail address. It gets a link that confirms it."""
    addresses.set_email(site, caller, body.address, body.password)
    return Nothing()


@router.post("/account/mail")
def choose_mail(site: TheSite, caller: Caller, body: bodies.MailChoice) -> Nothing:
    """Turn notices by mail on or off."""
    addresses.set_notices(site, caller, body.notices)
    return Nothing()


@router.post("/account/tokens")
def add_token(site: TheSite, caller: Caller, body: bodies.Label, key: Key = None) -> Token:
    """Make an API token that lasts until you revoke it or change your password."""
    just_once = once(caller, key, "token", body.label)
    return Token(token=people.add_api_token(site, caller, body.label, just_once))


@router.delete("/account/tokens/{token_id}")
def revoke_token(site: TheSite, caller: Caller, token_id: str) -> Nothing:
    """Revoke an API token."""
    people.revoke_api_token(site, caller, token_id)
    return Nothing()


@router.get("/notices", name="inbox")
def read_inbox(site: TheSite, caller: Caller) -> Inbox:
    """Your latest notices, newest first."""
    return Inbox.model_validate({"notices": site.database.read_one(notices.latest, caller.id)})


@router.post("/notices/seen")
def mark_seen(site: TheSite, caller: Caller) -> Nothing:
    """Mark your notices as seen."""
    site.write(lambda tx: notices.mark_seen(tx, caller.id, site.clock())).result()
    return Nothing()


@router.get("/players/{name:path}")
def profile(site: TheSite, name: str, viewer: Viewer) -> ProfileReply:
    """A player's public games, wins by side, and tokens."""
    return _profile_reply(site.database.read_one(lobby.profile, name, viewer))


@router.get("/venues/{venue}/players/{name:path}")
def forum_profile(site: TheSite, venue: str, name: str) -> ProfileReply:
    """The same for a forum player, across the games at their venue."""
    return _profile_reply(site.database.read_one(lobby.forum_profile, venue, name))


def _profile_reply(found: lobby.Profile) -> ProfileReply:
    games = [PlayedReply(**p.game._asdict(), mostly_bots=p.mostly_bots) for p in found.games]
    return ProfileReply.model_validate(vars(found) | {"games": games})
