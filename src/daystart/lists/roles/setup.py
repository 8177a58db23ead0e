"""A whole role list: its reading, and the closed setup that it makes."""

from collections import Counter
from dataclasses import dataclass, field, replace
from math import prod

from daystart.errors import BadInput
from daystart.lists.reading import LEAVE_OUT, Fix, Item, ItemKind, Reading, Unclear
from daystart.lists.roles.headings import TEAM_WORD, Block, up_to_a_gap
from daystart.lists.roles.outline import Outline, outline_of
from daystart.lists.roles.phrases import Phrase
from daystart.lists.roles.seats import Seat, Seats, Under, seats_of
from daystart.lists.roles.suggestions import limit_described
from daystart.narration import Doc, sample_card
from daystart.narration.words import counted
from daystart.rules import Setup
from daystart.rules.setup import MAX_PLAYERS
from daystart.setups import likely_slips, read_options, read_role, role_text, with_options
from daystart.setups.catalogue import MAFIA, TOWN
from daystart.setups.checks import check_playable
from daystart.setups.role_lists import ListedRole, list_setup, takes_note
from daystart.setups.role_names import FILL
from daystart.setups.role_sides import OUTSIDERS
from daystart.setups.role_words import BY_HAND, words_in

MAX_LIST_BYTES = 64_000
MAX_DRAWS = 200  # a sheet spells out each way that the lots can fall


@dataclass
class RoleList:
    reading: Reading = field(default_factory=Reading)
    seats: list[Seat] = field(default_factory=list)
    setup: Setup | None = None  # none while the reading has a doubt or a fault

    def playable(self) -> Setup:
        """Raises BadInput, which names every line in doubt."""
        self.reading.check()
        assert self.setup
        return self.setup


def read_role_list(text: str) -> Setup:
    """Raises BadInput, which names every line in doubt."""
    return look_over_roles(text).playable()


def look_over_roles(text: str) -> RoleList:
    """Reads all that can be read of a list. What cannot is in the reading, and is never raised."""
    found = RoleList()
    reading = found.reading
    try:
        if len(text) > MAX_LIST_BYTES:
            raise BadInput(f"A role list may hold {MAX_LIST_BYTES:,} characters at most.")
        outline = outline_of(text, reading)
        under = Under()
        for block in outline.blocks:
            under = _read_block(block, under, found)
        _ask_about_totals(outline, found)
        reading.totals = _totals(found.seats)
        found.setup = _setup(outline, found)
    except BadInput as error:
        reading.fault = error.cause
    reading.items.sort(key=lambda item: item.line)
    return found


def card_of(card: ListedRole) -> Doc:
    """What the holder of this role is told, without the heading, which says only its name."""
    return Doc(sample_card(list_setup([card]), card.role, card.note).blocks[1:])


def _read_block(block: Block, before: Under, found: RoleList) -> Under:
    """Reads a heading and its roles. Returns the heading that may still hold after them."""
    reading, heading = found.reading, block.phrase
    # "Power roles" may be a part of the side above it, or not.
    under = Under(block.side) if block.side else before._replace(may_have_ended=True)
    says = f"Heading: {block.side}" if block.side else "A heading, which names no side"
    item = heading and reading.add(heading.line, heading.text, ItemKind.HEADING, says)
    # The count of "Town power roles (3)" leaves out the plain seats that may follow.
    stated = heading.count if heading and "power" not in heading.name.lower() else None
    doubts, held = len(reading.doubts), 0
    # A Townie under "Mafia roles:" shows that the heading may be the game's title.
    near = up_to_a_gap(block.inline or block.below)
    if block.may_be_a_comment or (block.side != TOWN and any(map(_says_town, near))):
        under = under._replace(may_have_ended=True)
    for place, phrase in enumerate([*block.inline, *block.below]):
        is_first_below = place == len(block.inline)
        if (phrase.after_gap and place) or (block.inline and is_first_below):
            if held == stated or (block.inline and heading and ":" not in heading.text):
                under = Under()
            elif not (stated and block.below[0].after_gap):  # else every line has a blank one
                under = under._replace(may_have_ended=True)
        elif held == stated:
            under = under._replace(may_have_ended=True)
        sides = [seat[0].role.side for seat in _read_phrase(phrase, under, found)]
        own = [side for side in sides if _is_under(side, block)]
        held += len(own) if under.side or not block.side else 0
        if own != sides and under.side != TOWN:
            under = under._replace(may_have_ended=True)
    if item and heading and stated and stated != held and len(reading.doubts) == doubts:
        _ask_about_count(item, block, heading, held)
    return under


def _says_town(phrase: Phrase) -> bool:
    return any(word.name == TOWN for word in words_in(phrase.name))


def _is_under(side: str, block: Block) -> bool:
    return block.side in ("", side) or (block.side in OUTSIDERS and side not in (TOWN, MAFIA))


def _ask_about_count(item: Item, block: Block, heading: Phrase, held: int) -> None:
    item.kind, item.says = (
        ItemKind.DOUBT,
        f"This says {heading.count}, but the roles under it are {held}.",
    )
    label = block.side or heading.name
    roles = [phrase.text for phrase in block.inline]
    item.fixes = (Fix(f"{held} is right", f"{label}: {', '.join(roles)}".strip()),)
    if block.side and block.side not in OUTSIDERS and (lacking := (heading.count or 0) - held) > 0:
        plain = f"{lacking} {read_role(block.side).name}"
        item.fixes += (
            Fix(f"Add {plain}", "\n".join([f"{label} ({heading.count}):", *roles, plain])),
        )


def _ask_about_totals(outline: Outline, found: RoleList) -> None:
    """ "9 Town, 3 Mafia" over a full list counts its seats, and adds none."""
    roles = [seat[0].role for seat in found.seats]
    items = {
        (item.line, item.text): item for item in found.reading.items if item.kind is ItemKind.SEAT
    }
    for phrase in (phrase for block in outline.blocks for phrase in block.below):
        item, count = items.get((phrase.line, phrase.text)), phrase.count or 0
        if item and count > 1 and TEAM_WORD.fullmatch(phrase.name):
            plain = read_role(phrase.name)
            if roles.count(plain) > count or sum(r.side == plain.side for r in roles) == 2 * count:
                seats = f"{count} {plain.name}"
                item.kind = ItemKind.DOUBT
                item.says = f'Is this the total of the side? Delete it, or write "{seats}".'
                item.fixes = Fix("It is the total", ""), Fix("They are more seats", seats)


def _read_phrase(phrase: Phrase, under: Under, found: RoleList) -> list[Seat]:
    reading = found.reading
    if len(found.seats) + len(reading.doubts) > 2 * MAX_PLAYERS:
        raise BadInput(f"A game has 3 to {MAX_PLAYERS} players, and this list is far longer.")
    try:
        read = seats_of(phrase, under)
    except BadInput as doubt:
        reading.ask(phrase.line, phrase.text, doubt)
        return []
    _explain(reading.add(phrase.line, phrase.text, ItemKind.SEAT, _seats_say(read.seats)), read)
    found.seats += read.seats
    return read.seats


def _seats_say(seats: list[Seat]) -> str:
    def one(card: ListedRole) -> str:
        side, name = card.role.side, card.role.name
        group = f", group {card.group}" * (card.group > 1)
        return name + group if side in name else f"{name} ({side}{group})"

    kinds = Counter(" or ".join(map(one, seat)) + ", by lot" * (len(seat) > 1) for seat in seats)
    return " and ".join(f"{count} × {kind}" for kind, count in kinds.items())


def _explain(item: Item, read: Seats) -> None:
    """Adds what we assumed, with the other choices, and our card beside the host's description."""
    phrase, (card, *others) = read.phrase, read.seats[0]
    remarks = []
    if read.side_is_assumed:
        remarks.append(f"{card.role.side} is assumed")
        if not others and card.role.side in (TOWN, MAFIA):
            side = MAFIA if card.role.side == TOWN else TOWN
            item.fixes += _if_a_role(f"Make it {side}", f"{side} {phrase.name}", phrase)
    if phrase.description and takes_note(card.role):
        remarks.append("the words after it go on its card")
    elif phrase.description:
        item.description, item.card = phrase.description, card_of(card)
        if limit := limit_described(card.role, phrase.description):
            remarks.append(f"described as {limit}, which it is not")
            item.fixes += _if_a_role(f"Make it {limit}", f"{limit} {phrase.name}", phrase)
        if not others and card.role.name != FILL:
            own = f"{role_text(card.role)} {BY_HAND}"
            item.fixes += _if_a_role("Use my words, by hand", own, phrase)
    item.remark = "; ".join(remarks)


def _if_a_role(label: str, name: str, phrase: Phrase) -> tuple[Fix, ...]:
    try:
        seats_of(replace(phrase, name=name), Under())
    except BadInput:
        return ()
    return (Fix(label, phrase.rewritten(name)),)


def _totals(seats: list[Seat]) -> str:
    sides = [{card.role.side for card in seat} for seat in seats]
    most = Counter(side for seat in sides for side in sorted(seat))
    amounts = (
        f"{least} to {count} {side}"
        if (least := sides.count({side})) < count
        else f"{count} {side}"
        for side, count in most.most_common()
    )
    return f"{counted(len(seats), 'seat')}: {', '.join(amounts)}" if seats else "No seats"


def _setup(outline: Outline, found: RoleList) -> Setup | None:
    reading, size = found.reading, len(found.seats)
    lots = [seat for seat in found.seats if len(seat) > 1]
    if prod(map(len, lots)) > MAX_DRAWS:
        raise BadInput(f"The seats drawn by lot can fall in over {MAX_DRAWS} ways. Draw fewer.")
    setup = list_setup([seat[0] for seat in found.seats if len(seat) == 1], lots)
    is_whole = not reading.doubts
    for line, stated in outline.totals:
        if stated == size or not is_whole:
            reading.add(line.number, line.text, ItemKind.DETAIL, f"The total, {stated}")
        else:
            doubt = Unclear(f"The list has {size} roles, and not {stated}.", LEAVE_OUT)
            reading.ask(line.number, line.text, doubt)
    for line, option in outline.options:
        try:
            setup = with_options(setup, read_options([option]))
            reading.add(line.number, line.text, ItemKind.DETAIL, f"Option: {option}")
        except BadInput as error:
            reading.ask(line.number, line.text, error)
    if reading.doubts:
        return None
    if not 3 <= size <= MAX_PLAYERS:
        raise BadInput(f"A role list needs 3 to {MAX_PLAYERS} roles, and this one has {size}.")
    check_playable(setup, size)
    reading.warnings = likely_slips(setup)
    return setup
