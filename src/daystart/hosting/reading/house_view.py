"""House rules, aliases and the host's words, as a viewer may know them."""

from dataclasses import dataclass

from daystart.accounts.tokens import Account
from daystart.hosting.game import host_words, house_rules, rights
from daystart.hosting.game.house_page import HouseRules
from daystart.hosting.game.rooms import Room
from daystart.hosting.reading.channels import HIDDEN
from daystart.service.refusals import Forbidden
from daystart.store import Connection, posts


@dataclass(frozen=True, slots=True)
class HouseView:
    rules: HouseRules
    has_opening: bool
    real_names: dict[str, str]  # by alias, once the game is over
    # The rest differs from one viewer to the next.
    alias: str | None
    posts_left: int | None
    posts_owed: int
    last_word: bool
    edits_opening: bool


def house_view(room: Room, account: Account | None) -> HouseView:
    plan, member = room.plan, room.member(account)
    return HouseView(
        rules=HouseRules.of(plan),
        has_opening=bool(plan.opening),
        real_names=room.real_names,
        alias=member.name if member and member.real_name else None,
        posts_left=house_rules.posts_left(plan, room.game, member),
        posts_owed=house_rules.posts_owed(plan, room.game, member),
        last_word=member is not None and member.last_word,
        edits_opening=rights.opening_refusal(room, account) is None,
    )


def opening(connection: Connection, room: Room, account: Account | None) -> tuple[str, str]:
    """As written, and as HTML. Both are empty if there is none.

    Once it is hidden, only a host who may rewrite it still gets the text.
    """
    record, text = room.record, room.plan.opening or ""
    if record.hidden and posts.opening_number(connection, record.id) in record.hidden:
        return HIDDEN if rights.opening_refusal(room, account) else text, f"<p>{HIDDEN}</p>"
    return text, host_words.as_html(text, record.id)


def flavour(room: Room, account: Account | None) -> dict[str, str]:
    if refusal := rights.flavour_refusal(room, account):
        raise Forbidden(refusal)
    return {host_words.occasion(given): text for given, text in room.plan.flavour.items()}
