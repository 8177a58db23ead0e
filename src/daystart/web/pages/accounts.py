"""Registering, logging in, the account's own page and the inbox."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Response

from daystart.accounts import addresses, people, tokens
from daystart.errors import BadInput
from daystart.hosting.acts import guests
from daystart.hosting.reading import lobby
from daystart.store import accounts, notices, operators, token_hashes
from daystart.web.pages.base import Page, Posted, Visit, local_path
from daystart.web.pages.templating import profile_link

router = APIRouter()
_DONE = {
    "password": "Your password is changed. Your other sessions and API tokens have ended.",
    "email": "Saved. A new address gets a link to confirm it.",
    "resent": "A new link is on its way.",
    "confirmed": "Your address is confirmed.",
    "mail": "Saved.",
    "revoked": "The token is revoked.",
}


@router.get("/register")
def register_form(page: Page, next: str = "/") -> Response:
    closed = not page.site.database.read_one(accounts.registration_is_open)
    error = "Registration is closed on this site." if closed else None
    return page.render("account/register.html", next=local_path(next), error=error)


@router.post("/register")
def register(page: Posted) -> Response:
    name, password = page.text("name"), page.text("password")
    return _enter(
        page,
        "account/register.html",
        lambda: people.register(page.site, name, password, "session", page.address, page.account),
    )


@router.get("/login")
def log_in_form(page: Page, next: str = "/") -> Response:
    return page.render("account/login.html", next=local_path(next))


@router.post("/login")
def log_in(page: Posted) -> Response:
    name, password = page.text("name"), page.text("password")
    return _enter(
        page,
        "account/login.html",
        lambda: people.log_in(page.site, name, password, "session", page.address),
    )


@router.post("/logout")
def log_out(page: Posted) -> Response:
    if page.account:
        people.log_out(page.site, page.account, page.session)
    return page.redirect("/")


@router.get("/forgot")
def forgot_form(page: Page) -> Response:
    return page.render("account/forgot.html", mails=bool(page.site.settings.smtp_url))


@router.post("/forgot")
def forgot(page: Posted) -> Response:
    addresses.ask_for_reset(page.site, page.text("name"), page.address)
    done = "If that account has a confirmed address, a link is on its way."
    return page.render("account/forgot.html", mails=True, done=done)


@router.get("/reset/{token}")
def reset_form(page: Page, token: str) -> Response:
    return page.render("account/reset.html")


@router.post("/reset/{token}")
def reset(page: Posted, token: str) -> Response:
    return _enter(
        page,
        "account/reset.html",
        lambda: people.reset_password(page.site, token, page.text("password"), "session"),
    )


@router.get("/account")
def account(page: Page, done: str = "") -> Response:
    return _own_page(page, done=_DONE.get(done))


@router.post("/account/password")
def change_password(page: Posted) -> Response:
    def change(me: tokens.Account) -> None:
        old, new = page.text("old_password"), page.text("password")
        page.session = people.change_password(page.site, me, old, new, "session")

    return _change(page, "password", change)


@router.post("/account/resend")
def resend_confirmation(page: Posted) -> Response:
    return _change(page, "resent", lambda me: addresses.resend_confirmation(page.site, me))


@router.post("/account/email")
def set_email(page: Posted) -> Response:
    address, password = page.text("address"), page.text("password")
    return _change(page, "email", lambda me: addresses.set_email(page.site, me, address, password))


@router.post("/account/mail")
def choose_mail(page: Posted) -> Response:
    wanted = page.text("notices") == "yes"
    return _change(page, "mail", lambda me: addresses.set_notices(page.site, me, wanted))


@router.post("/account/tokens")
def add_token(page: Posted) -> Response:
    me, label = page.require_account(), page.text("label")
    try:
        token = people.add_api_token(page.site, me, label, page.once())
    except BadInput as error:
        return _own_page(page, error)
    return _own_page(page, new_token=token)


@router.post("/account/revoke")
def revoke_token(page: Posted) -> Response:
    token_id = page.text("token")
    return _change(page, "revoked", lambda me: people.revoke_api_token(page.site, me, token_id))


# Mail scanners open links, so these two act only on a POST. The link itself is the proof.
@router.get("/account/confirm/{token}")
def confirm_form(page: Page, token: str) -> Response:
    return page.render("account/link.html", title="Confirm your address", button="Confirm")


@router.post("/account/confirm/{token}")
def confirm(page: Page, token: str) -> Response:
    addresses.confirm(page.site, token)
    return page.render("account/link.html", title="Confirm your address", done=_DONE["confirmed"])


@router.get("/unsubscribe/{code}")
def unsubscribe_form(page: Page, code: str) -> Response:
    return page.render("account/link.html", title="Stop notices by mail", button="Unsubscribe")


@router.post("/unsubscribe/{code}")
def unsubscribe(page: Page, code: str) -> Response:
    addresses.unsubscribe(page.site, code)
    done = "You will get no more notices by mail. They still reach your inbox here."
    return page.render("account/link.html", title="Stop notices by mail", done=done)


@router.get("/inbox")
def read_inbox(page: Page) -> Response:
    me = page.require_account()
    found = page.site.database.read_one(notices.latest, me.id)
    if new := [notice.at for notice in found if not notice.seen]:
        page.site.write(lambda tx: notices.mark_seen(tx, me.id, max(new))).result()
    return page.render("account/inbox.html", notices=found)


def _enter(page: Visit, template: str, new_session: Callable[[], str]) -> Response:
    try:
        page.session = new_session()
        guests.bring_games(page.site, page.account, page.session, "session")
    except BadInput as error:
        return page.render(template, error, next=local_path(page.text("next")))
    return page.redirect(page.text("next"))


def _change(page: Visit, done: str, change: Callable[[tokens.Account], None]) -> Response:
    me = page.require_account()
    try:
        change(me)
    except BadInput as error:
        return _own_page(page, error)
    return page.redirect(f"/account?done={done}")


def _own_page(page: Visit, refusal: BadInput | None = None, **values: Any) -> Response:
    me = page.require_account()
    with page.site.database.read() as connection:
        known = lobby.forum_name_of(connection, me)
        values |= addresses.email_of(connection, me) | {
            "name": (known or me).name,
            "record": profile_link(known.name, known.venue) if known else profile_link(me.name),
            "operator": operators.is_operator(connection, me.id),
            "tokens": token_hashes.api_tokens(connection, me.id),
            "mails": bool(page.site.settings.smtp_url),
        }
    return page.render("account/account.html", refusal, **values)
