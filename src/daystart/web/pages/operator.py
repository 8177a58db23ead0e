"""The operator's page: becoming one, the games, the accounts and a backup."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any
from urllib.parse import urlsplit

from fastapi import APIRouter, Depends, Response
from fastapi.responses import StreamingResponse

from daystart.accounts import addresses, operators, people
from daystart.errors import BadInput
from daystart.hosting.acts import operating
from daystart.hosting.at_venue import overview
from daystart.service.refusals import Forbidden, NotNow
from daystart.store import accounts
from daystart.store.backups import back_up
from daystart.store.writers import Transaction
from daystart.web.pages.base import Page, Posted, Visit

router = APIRouter(prefix="/operator")

KINDS = {
    "phpbb": "phpBB",
    "mybb": "MyBB",
    "xenforo": "XenForo",
    "discourse": "Discourse",
    "discord": "Discord",
    "watch": "Any forum, with no account: the host pastes the posts",
}
_DONE = {
    "allow-host": "They may now host there.",
    "disallow-host": "They can open no more games there. Their open games go on.",
    "disconnect": "The forum is disconnected.",
    "end": "The game is over.",
    "registration": "Saved.",
    "suspend": "The account is suspended.",
    "unsuspend": "The account is no longer suspended.",
    "remove-operator": "They are no longer an operator.",
}
_HOST = "account", "venue"
_WRITES: dict[str, Callable[[Visit, Transaction], object]] = {
    "allow-host": lambda page, tx: operators.allow_host(tx, *map(page.text, _HOST)),
    "disallow-host": lambda page, tx: operators.disallow_host(tx, *map(page.text, _HOST)),
    "registration": lambda page, tx: accounts.set_registration(tx, page.text("open") == "yes"),
    "suspend": lambda page, tx: people.set_suspended(tx, _someone_else(page), True),
    "unsuspend": lambda page, tx: people.set_suspended(tx, page.text("account"), False),
    "remove-operator": lambda page, tx: operators.dismiss(tx, _someone_else(page)),
}


def _looking(page: Page) -> Visit:
    if not operators.is_operator(page.site, page.require_account()):
        raise Forbidden("This page is for the site's operator.")
    return page


def _posting(page: Posted) -> Visit:
    return _looking(page)


OperatorPage = Annotated[Visit, Depends(_looking)]
OperatorPosted = Annotated[Visit, Depends(_posting)]


@router.get("/welcome/{token}")
def welcome_form(page: Page, token: str) -> Response:
    if operators.is_operator(page.site, page.account):
        return page.redirect("/operator")
    operators.require_link(page.site, token)
    return page.render("operator/welcome.html")


@router.post("/welcome/{token}")
def welcome(page: Posted, token: str) -> Response:
    try:
        if page.text("do") == "appoint":
            operators.appoint(page.site, token, page.require_account())
        else:
            name, password = page.text("name"), page.text("password")
            page.session = operators.register(page.site, token, name, password)
    except BadInput as error:
        return page.render("operator/welcome.html", error)
    return page.redirect("/operator")


@router.get("")
def operator_page(page: OperatorPage, done: str = "") -> Response:
    return show(page, done=_DONE.get(done))


def _write(page: OperatorPosted) -> Response:
    return change(page, lambda: page.site.write(partial(_WRITES[_act(page)], page)).result())


for _name in _WRITES:
    router.post(f"/{_name}")(_write)


@router.get("/end")
def end_form(page: OperatorPage, game: str = "") -> Response:
    ending = overview.open_game(page.site, operating.game_id(game))
    return page.render("operator/end.html", ending=ending)


@router.post("/end")
def end_game(page: OperatorPosted) -> Response:
    game_id = operating.game_id(page.text("game"))
    return change(page, lambda: page.site.edit(game_id, operating.end_game).result())


@router.post("/reset-password")
def reset_password(page: OperatorPosted) -> Response:
    name, now = page.text("account"), page.site.clock()
    return _show_link(page, "reset_link", lambda tx: addresses.reset_link_for(tx, name, now))


@router.post("/link")
def operator_link(page: OperatorPosted) -> Response:
    return _show_link(page, "operator_link", lambda tx: operators.new_link(tx, page.site.clock()))


@router.post("/backup")
def download_backup(page: OperatorPosted) -> Response:
    folder = TemporaryDirectory(prefix="daystart-")  # for its owner alone
    backup = Path(folder.name, "backup.db")
    try:
        _require_password(page)
        back_up(page.site.settings.database, backup)
    except BadInput as error:
        folder.cleanup()
        return show(page, error)
    day = datetime.fromtimestamp(page.site.clock(), UTC).date()
    headers = {
        "Content-Disposition": f'attachment; filename="daystart-{day}.db"',
        "Content-Length": str(backup.stat().st_size),
    }
    return StreamingResponse(_sent_once(backup, folder), 200, headers, "application/vnd.sqlite3")


def show(page: Visit, refusal: BadInput | None = None, **values: Any) -> Response:
    """The operator's page, with the section open that the form was sent from."""
    public_url = page.site.settings.public_url
    return page.render(
        "operator/operator.html",
        refusal,
        overview=overview.overview(page.site),
        kinds=KINDS | {"watch": "No account"},
        opened=_act(page),
        public_url=public_url,
        local=urlsplit(public_url).hostname in ("127.0.0.1", "::1", "localhost"),
        **values,
    )


def change(page: Visit, act: Callable[[], object]) -> Response:
    try:
        act()
    except BadInput as error:
        return show(page, error)
    return page.redirect(f"/operator?done={_act(page)}")


def _show_link(page: Visit, name: str, job: Callable[[Transaction], str]) -> Response:
    try:
        _require_password(page)
        link = page.site.settings.public_url + page.site.write(job).result()
    except BadInput as error:
        return show(page, error)
    return show(page, None, **{name: link})


def _require_password(page: Visit) -> None:
    """For what gives away every game's secrets, so that a browser left open is not enough."""
    people.require_password(page.site, page.require_account(), page.text("password"))


def _someone_else(page: Visit) -> str:
    name = page.text("account")
    if people.key_of(name) == people.key_of(page.require_account().name):
        raise NotNow("That is your own account, and you would be shut out of this page.")
    return name


def _act(page: Visit) -> str:
    return page.request.url.path.rpartition("/")[2]


def _sent_once(backup: Path, folder: "TemporaryDirectory[str]") -> Iterator[bytes]:
    """The backup's bytes. Its folder goes when they are sent, or the download is given up."""
    with folder, backup.open("rb") as file:
        while piece := file.read(2**18):
            yield piece
