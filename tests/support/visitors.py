"""Using the pages as plain forms, without a browser."""

import re

from selectolax.lexbor import LexborHTMLParser

from tests.support.site import PASSWORD


def texts(reply, selector):
    return [node.text().strip() for node in LexborHTMLParser(reply.text).css(selector)]


def as_a_browser_sends(page, form="main form"):
    form, sent = LexborHTMLParser(page.text).css_first(form), {}
    for field in form.css("[name]:not(button)"):
        given = field.attributes
        if field.tag == "textarea":
            sent[given["name"]] = field.text().replace("\n", "\r\n")
        elif field.tag == "select":
            option = field.css_first("[selected]") or field.css_first("option")
            sent[given["name"]] = option.attributes.get("value", option.text()) or ""
        elif given.get("type") not in ("radio", "checkbox") or "checked" in given:
            sent[given["name"]] = given.get("value") or ""
    return sent


class Visitor:
    """Keeps a cookie of its own, since the world's client is shared."""

    def __init__(self, world, name=None):
        self.client, self.headers = world.client, {}
        self._read_form()
        if name:
            assert self.post("/login", name=name, password=PASSWORD).status_code == 303
            self._read_form()

    def request(self, method, path, **more):
        reply = self.client.request(method, path, headers=self.headers, **more)
        self.client.cookies.clear()
        return reply

    def get(self, path, **params):
        return self.request("GET", path, params=params or None)

    def post(self, path, **fields):
        return self._keep_cookie(self.request("POST", path, data={"csrf": self.csrf} | fields))

    def _read_form(self):
        page = self._keep_cookie(self.get("/login"))
        self.csrf = re.search(r'name="csrf" value="(\w+)"', page.text)[1]

    def _keep_cookie(self, reply):
        if reply.cookies:
            self.headers = {"Cookie": "; ".join(f"{k}={v}" for k, v in reply.cookies.items())}
        return reply
