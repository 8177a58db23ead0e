"""Pages to look things up in: each setup's rules, the roles, and the API."""

import re
from functools import cache
from typing import Any, NamedTuple

from fastapi import APIRouter, Response

from daystart import setups
from daystart.narration import Doc, role_reference, rules_page
from daystart.narration.doc import Heading, Table
from daystart.service.refusals import NotFound
from daystart.web.pages.base import Page

router = APIRouter()


@router.get("/rules")
@router.get("/rules/{name}")
def rules(page: Page, name: str = "cb") -> Response:
    if name not in setups.BUILT_IN:
        raise NotFound("There is no such setup.")
    shown = setups.built_in(name)
    return page.render("rules.html", setup=shown, rules=rules_page(shown))


@router.get("/roles")
def roles(page: Page, q: str = "") -> Response:
    sections, wanted = _role_sections(), re.findall(r"[^\W_]+", q[:100].lower())
    entries = (entry for section in sections for entry in section.entries)
    return page.render(
        "roles.html",
        setup=None,
        sections=sections,
        query=q[:100].strip(),
        found={entry for entry in entries if all(word in entry.words for word in wanted)},
    )


class _Entry(NamedTuple):
    name: str
    aside: str
    meaning: str
    anchor: str

    @property
    def words(self) -> str:
        """What a search looks through. "Rolecop" finds the Role Cop."""
        return f"{self.name} {self.name.replace(' ', '')} {self.aside} {self.meaning}".lower()


class _Section(NamedTuple):
    title: str
    introduction: Doc
    entries: list[_Entry]


@cache
def _role_sections() -> list[_Section]:
    """A table of four columns cannot be read on a phone, so each row becomes an entry."""
    sections: list[_Section] = []
    for block in role_reference().blocks:
        if isinstance(block, Heading):
            sections.append(_Section(block.text, Doc(), []))
        elif isinstance(block, Table):
            for name, *notes, meaning in block.rows:
                told = zip(block.head[1:], notes, strict=False)
                aside = "; ".join(f"{label.lower()}: {note}" for label, note in told if note)
                anchor = "-".join(re.findall(r"\w+", f"{block.head[0]} {name}".lower()))
                sections[-1].entries.append(_Entry(name, aside, meaning, anchor))
        else:
            sections[-1].introduction.blocks.append(block)
    return sections


@router.get("/docs")
def api_reference(page: Page) -> Response:
    spec = page.request.app.openapi()
    sections: dict[str, list[dict[str, Any]]] = {}
    for path, operations in spec["paths"].items():
        for method, operation in operations.items():
            route = operation | {"path": path, "method": method.upper()}
            sections.setdefault(operation["tags"][0], []).append(route)
    shapes = spec["components"]["schemas"]
    return page.render("api.html", about=spec["info"], sections=sections, shapes=shapes)
