"""What every page needs: who is looking, the check against forged forms, and templates."""

import hashlib
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar, get_origin

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import ValidationError
from pydantic.fields import FieldInfo
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData

from daystart import user_text
from daystart.accounts import tokens
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.site import Site
from daystart.service.base import Once
from daystart.service.refusals import Forbidden, NotSignedIn
from daystart.store import notices
from daystart.store.failures import Unavailable
from daystart.web.bodies import Body
from daystart.web.guard import DESK_BYTES
from daystart.web.pages.templating import templates
from daystart.web.requests import address_of, explain, once, site_of, status_of

B = TypeVar("B", bound=Body)
SESSION_COOKIE, THEME_COOKIE = "session", "theme"


@dataclass
class Visit:
    request: Request
    site: Site
    session: str  # a stranger has one too, known to no table: it ties their forms to them
    account: Account | None = None
    form: FormData = field(default_factory=FormData)

    @property
    def csrf(self) -> str:
        return hashlib.sha256(f"csrf {self.session}".encode(errors="replace")).hexdigest()

    @property
    def address(self) -> str:
        return address_of(self.request)

    def require_account(self) -> Account:
        if self.account is None:
            raise NotSignedIn("Log in to do that.")
        return self.account

    def require_guard(self) -> None:
        if not secrets.compare_digest(
            self.text("csrf").encode(errors="replace"), self.csrf.encode()
        ):
            raise Forbidden("This form is out of date. Go back, reload the page and send it again.")

    def text(self, name: str) -> str:
        """A field of the form, or "" without it."""
        value = self.form.get(name)
        return value if isinstance(value, str) else ""

    def body(self, shape: type[B], **more: object) -> B:
        """The form in the shape of the API's body. An empty optional field counts as left out."""
        given = {
            name: self._typed(name, spec)
            for name, spec in shape.model_fields.items()
            if name not in more and (self.text(name).strip() or spec.is_required())
        }
        try:
            return shape.model_validate(given | more)
        except ValidationError as error:
            raise BadInput(explain(error.errors())) from None

    def _typed(self, name: str, spec: FieldInfo) -> object:
        if get_origin(spec.annotation) is list:
            return self.form.getlist(name)
        if spec.annotation in (int, int | None):
            label = spec.title or f"The {name.replace('_', ' ')}"
            return user_text.whole_number(self.text(name), label)
        return self.text(name)

    @property
    def key(self) -> str | None:
        """The form's Idempotency-Key. Sent again with other contents, as after Back, it is new."""
        fields = [pair for pair in self.form.multi_items() if pair[0] not in ("csrf", "sure")]
        sent = repr((self.request.url.path, fields)).encode(errors="replace")
        return hashlib.sha256(sent).hexdigest() if self.text("key") else None

    def once(self) -> Once | None:
        return once(self.require_account(), self.key)

    def html(self, template: str, **values: Any) -> str:
        return templates.get_template(template).render(
            values,
            account=self.account,
            csrf=self.csrf,
            new_key=secrets.token_hex,
            form=self.form,
            request=self.request,
            now=self.site.clock(),
            theme=self.request.cookies.get(THEME_COOKIE),
            unseen=self._unseen,
        )

    def render(
        self, template: str, refusal: BadInput | None = None, /, status: int = 200, **values: Any
    ) -> Response:
        """After a `refusal` the page has its cause on top, and the form as it was filled in."""
        if refusal:
            status, values["error"] = status_of(refusal), str(refusal)
        return self._with_session(HTMLResponse(self.html(template, **values), status))

    def redirect(self, path: str) -> Response:
        return self._with_session(RedirectResponse(local_path(path), 303))

    def set_cookie(self, response: Response, name: str, value: str) -> None:
        secure = self.request.url.scheme == "https" or self.site.settings.public_url[:6] == "https:"
        lifetime = tokens.LIFETIME["session"]
        response.set_cookie(name, value, lifetime, secure=secure, httponly=True, samesite="lax")

    def _with_session(self, response: Response) -> Response:
        if self.request.cookies.get(SESSION_COOKIE) != self.session:
            self.set_cookie(response, SESSION_COOKIE, self.session)
        return response

    def _unseen(self) -> int:
        if self.account is None:
            return 0
        return self.site.database.read_one(notices.unseen, self.account.id)


def local_path(path: str) -> str:
    """A path on this site, whatever a link or a form asked for."""
    is_local = path.startswith("/") and path[1:2] not in ("/", "\\") and path.isprintable()
    return path if is_local else "/"


def wants_json(request: Request) -> bool:
    """Whether the page's own script sent this."""
    return request.headers.get("accept") == "application/json"


def refusal_page(request: Request, status: int, detail: str) -> Response:
    page = _stranger(request)
    if status < 500:
        with suppress(Unavailable):
            page = _visit(request)
    # Whatever went wrong, what was typed is handed back.
    page.form = getattr(request.state, "form", page.form)
    return page.render("refusal.html", status=status, code=status, detail=detail)


def _stranger(request: Request) -> Visit:
    session = request.cookies.get(SESSION_COOKIE) or secrets.token_urlsafe(32)
    return Visit(request, site_of(request), session)


def _visit(request: Request) -> Visit:
    page = _stranger(request)
    if SESSION_COOKIE in request.cookies:
        page.account = tokens.account_of(page.site, page.session, "session")
    return page


async def _posted(request: Request) -> Visit:
    form = await request.form(max_files=200, max_fields=2_000, max_part_size=DESK_BYTES)
    request.state.form = form
    page = await run_in_threadpool(_visit, request)
    page.form = form
    page.require_guard()
    return page


Page = Annotated[Visit, Depends(_visit)]  # for a GET
Posted = Annotated[Visit, Depends(_posted)]  # for a POST, whose form must hold {{ ui.guard() }}
