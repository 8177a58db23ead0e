"""What a host writes for the thread: an opening post, announcements and flavour.

Flavour is chosen by who died or which day it is, and by nothing that the thread is not told, such
as who killed. So it tells neither a blind host nor the players anything.
"""

import re
from collections.abc import Mapping
from html import escape

from daystart import effort, user_text
from daystart.errors import BadInput
from daystart.markup.portable import as_doc
from daystart.markup.rendering import MAX_POST_LENGTH, render_post
from daystart.narration import Doc
from daystart.narration.words import phase_of
from daystart.rules import View, events
from daystart.service import limits, text_checks
from daystart.store.plans import Plan

DEATH, DAWN = "death", "dawn"
_OCCASION = re.compile(
    r"(?P<any>death|dawn)|death of (?P<player>.+)|(?:dawn of )?day ?0*(?P<day>[1-9][0-9]{0,2})",
    re.IGNORECASE,
)
_BLANK = re.compile(r"\{(player|role|day)\}", re.IGNORECASE)
_BLANKS = {DEATH: ("player", "role"), DAWN: ("day",)}


def check(plan: Plan) -> None:
    if plan.opening:
        checked_opening(plan.opening)
    check_flavour(plan.flavour)


def checked(text: str, what: str, limit: int) -> str:
    """The text as it is kept, once it is known to render."""
    lines = text_checks.storable(text, what, limit).split("\n")
    text = "\n".join(line if user_text.tidy(line) else "" for line in lines).strip()
    if not as_html(text, ""):
        raise BadInput(f"{what} cannot be empty.")
    return text


def checked_opening(text: str) -> str:
    return checked(text, "An opening post", MAX_POST_LENGTH)


def check_flavour(flavour: Mapping[str, str]) -> None:
    if len(flavour) > limits.FLAVOURS:
        raise BadInput(f"A game may have at most {limits.FLAVOURS} pieces of flavour.")
    if len(by_occasion(flavour)) < len(flavour):
        raise BadInput("Two pieces of flavour are for the same occasion.")
    for given, text in flavour.items():
        checked(text, "Flavour", limits.ANNOUNCEMENT_LENGTH)
        kind = occasion(given).split()[0]
        for blank in _BLANK.finditer(text):
            if blank[1].lower() not in _BLANKS[kind]:
                raise BadInput(f"Flavour for a {kind} cannot hold {blank[0]}.")


def occasion(given: str) -> str:
    """`death`, `dawn`, `death of Ann` or `dawn of Day 2`."""
    found = _OCCASION.fullmatch(text_checks.one_line(given, "An occasion", 2 * limits.NAME_LENGTH))
    if not found:
        raise BadInput('Flavour is for "death", "dawn", "death of NAME" or "dawn of Day 2".')
    if found["any"]:
        return found["any"].lower()
    return f"death of {found['player']}" if found["player"] else f"dawn of Day {found['day']}"


def by_occasion(flavour: Mapping[str, str]) -> dict[str, str]:
    return {user_text.fold(occasion(given)): text for given, text in flavour.items()}


def as_html(text: str, game_id: str) -> str:
    return effort.POST.run(render_post, text, post_link=f"/games/{game_id}/posts/").html


def who_was_who(real_names: Mapping[str, str]) -> Doc:
    table = Doc().table(("Alias", "Player"), real_names.items())
    return Doc().heading("Who was who").add(table) if table else table


def for_event(plan: Plan, game_id: str, public: View, event: events.Event) -> Doc | None:
    """The host's words that go with a public event, if there are any."""
    match event:
        case events.HostActed(act="announce"):
            return as_doc(as_html(event.text, game_id))
        case events.Died() if event.fate != "modkill":
            flip = event.role or event.side or "unknown"
            kind, blanks = DEATH, {"player": public.names[event.seat], "role": flip}
        case events.PhaseBegan() if (phase := phase_of(public.setup, event.step)).kind == "day":
            kind, blanks = DAWN, {"day": phase.name}
        case _:
            return None
    written = by_occasion(plan.flavour)
    subject = blanks[_BLANKS[kind][0]]
    text = written.get(user_text.fold(f"{kind} of {subject}")) or written.get(kind)
    if not text:
        return None
    # After rendering, so that a name is never read as markup.
    html = as_html(text, game_id)
    return as_doc(_BLANK.sub(lambda blank: escape(blanks.get(blank[1].lower(), blank[0])), html))
