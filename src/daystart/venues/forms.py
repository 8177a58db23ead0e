"""A forum's page as an account sees it: its forms, links and notices, without members' words."""

from typing import NamedTuple

from selectolax.lexbor import LexborNode

from daystart.forums.finding import first, take_out
from daystart.venues.depth import parse

_WRITTEN = ".postbody .content, .post_body, .signature"
_SENT = "[type=hidden i], [type=text i], [type=checkbox i][checked], [type=radio i][checked]"
_NOTICE = ("#message p", ".error", "#content .trow1", "body")


class ForumForm(NamedTuple):
    name: str  # its id, else its name
    action: str
    fields: dict[str, str]  # what a browser would send, with no button pressed
    controls: dict[str, str]  # every control, with its value


class Screen(NamedTuple):
    address: str  # what the page gives as its own, if anything
    forms: list[ForumForm]
    links: list[str]
    options: list[tuple[str, str]]  # of every menu, each as its value and its words
    error: str  # what is wrong with a form that was sent back
    notice: str  # what the page says, if it is only a notice
    warning: str  # what MyBB says above a form
    leads_to: str  # where a notice goes on to by itself

    def form_with(self, *controls: str) -> ForumForm | None:
        return next((form for form in self.forms if form.controls.keys() >= set(controls)), None)

    def link_with(self, *parts: str) -> str | None:
        return next((link for link in self.links if all(part in link for part in parts)), None)


def read_screen(content: bytes) -> Screen:
    page = parse(content)
    take_out(page, _WRITTEN)
    page.strip_tags(["script", "style"])
    notice = first(page, *_NOTICE)
    refresh = page.css_first("meta[http-equiv=refresh i]")
    own = page.css_first("link[rel=canonical]")
    return Screen(
        (own.attrs.get("href") or "") if own else "",
        [_form(form) for form in page.css("form")],
        [link.attrs["href"] or "" for link in page.css("a[href]")],
        [(option.attrs.get("value") or "", option.text()) for option in page.css("option")],
        _words(first(page, "form .error", ".error")),
        _words(notice),
        _words(page.css_first(".red_alert:not(:has(a))")),
        (refresh.attrs.get("content") or "").partition("=")[2] if refresh else "",
    )


def _form(form: LexborNode) -> ForumForm:
    def values(selector: str) -> dict[str, str]:
        return {node.attrs["name"] or "": _value(node) for node in form.css(f"{selector}[name]")}

    name = form.attrs.get("id") or form.attrs.get("name") or ""
    controls = values(":is(input, textarea, select, button)")
    return ForumForm(name, form.attrs.get("action") or "", values(f"input:is({_SENT})"), controls)


def _value(field: LexborNode) -> str:
    if field.tag == "textarea":
        return field.text()
    return field.attrs.get("value") or ("on" if field.attrs.get("type") == "checkbox" else "")


def _words(node: LexborNode | None) -> str:
    return " ".join(node.text(separator=" ").split())[:2000] if node else ""
