"""Pages to look things up in: each setup's rules, the roles, and the API."""

from functools import cache
from typing import Any

from fastapi import APIRouter, Response

from daystart import setups
from daystart.narration import Bold, Doc, role_reference, rules_page
from daystart.narration.doc import Table
from daystart.service.refusals import NotFound
from daystart.web.pages.base import Page

router = APIRouter()


@router.get("/rules")
@router.get("/rules/{name}")
def rules(page: Page, name: str = "cb") -> Response:
    if name not in setups.BUILT_IN:
        raise NotFound("There is no such setup.")
    shown = setups.built_in(name)
    others = [setups.built_in(other) for other in setups.BUILT_IN]
    return page.render("rules.html", setup=shown, setups=others, rules=rules_page(shown))


@router.get("/roles")
def roles(page: Page) -> Response:
    others = [setups.built_in(other) for other in setups.BUILT_IN]
    return page.render("rules.html", setup=None, setups=others, rules=_roles_as_entries())


@cache
def _roles_as_entries() -> Doc:
    """A table of four columns cannot be read on a phone, so each row becomes a paragraph."""
    doc = Doc()
    for block in role_reference().blocks:
        if not isinstance(block, Table):
            doc.blocks.append(block)
            continue
        for name, *notes, meaning in block.rows:
            told = zip(block.head[1:], notes, strict=False)
            aside = "; ".join(f"{label.lower()}: {note}" for label, note in told if note)
            doc.paragraph(Bold(name), f" ({aside}). " if aside else ". ", meaning)
    return doc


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
