"""A role list: one role a line, with an optional count. It makes a closed setup."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from daystart import user_text
from daystart.errors import BadInput
from daystart.rules.mechanics import Trait, has
from daystart.rules.setup import MAX_PLAYERS, MAX_TEXT, Deal, Options, Role, Setup, sides_named_by
from daystart.setups.catalogue import MAFIA, TOWN, standard
from daystart.setups.checks import check_playable
from daystart.setups.options import LIST_NAME, LIST_TITLES, read_options, with_options
from daystart.setups.role_names import BY_HAND_MARK, FILL, catalogue, read_role
from daystart.setups.role_words import number_in, words_of

MAX_LIST_BYTES = 64_000

_GROUP = re.compile(r" ?\((?:group|pair) ?([1-9][0-9]?)\)", re.IGNORECASE)
_NOTE = re.compile(r'([^:"“]*?) ?(?:: ?(.*)|["“](.*)["”]\.?)')
# Left in the name, a card's text would be shown to everybody at the flip.
_AFTER_BY_HAND = re.compile(r"([^:]*?[(\[] ?by[ -]?hand ?[)\]]) ?[-–—=,]+ ?([^ ].*)", re.IGNORECASE)
_COUNT_FIRST = re.compile(
    r"([0-9]{1,9})(?: ?[x×*](?![a-z]) ?| (?:- )?)(?![ -]*shots?\b)(.+)", re.IGNORECASE
)
_COUNT_LAST = re.compile(
    r"(.+?)(?: [x×*] ?([0-9]{1,9})| ?\([x×]? ?([0-9]{1,9}) ?[x×]?\)|, ?([0-9]{1,9}))", re.IGNORECASE
)
_HEADING = re.compile(r"(.+?)(?: roles| team| faction)?(?: ?\([0-9]+\))? ?:", re.IGNORECASE)
_TOTAL = re.compile(r"total ?[:=]? ?([0-9]{1,9})(?: players| roles)?\.?", re.IGNORECASE)
_TITLE = re.compile(
    r"^title ?:|\b(?:role ?list|roles|set-?up|game|mini|normal|large|micro)\b|^role(?:, ?count)?$",
    re.IGNORECASE,
)
_OPTION = re.compile(r"options? ?: ?(.*)", re.IGNORECASE)
_DECORATION = re.compile(
    r"\[/?(?:[biu*]|code|list|(?:colou?r|size)(?:=[^\[\]]{1,30})?)\]"
    r"|\*\*|^```\w*$|^[-=_*~ ]{3,}$|(?:^| )#(?: .*|$)|^#.*",
    re.IGNORECASE,
)


class Listed(NamedTuple):
    """One seat's role, as a list or a sheet gives it."""

    role: Role
    group: int = 0
    note: str = ""


def read_listed(text: str, usual_side: str | None = None) -> Listed:
    """`Neighbor (group 2)`, or `Informed Townie: There is one Cop.`"""
    name, note = split_note(user_text.tidy(text))
    name, group = split_group(name)
    return listed(read_role(name, usual_side), group, note)


def split_note(text: str) -> tuple[str, str]:
    if (dashed := _AFTER_BY_HAND.fullmatch(text)) and not dashed[2].isdecimal():
        return dashed[1], dashed[2]
    noted = _NOTE.fullmatch(text)
    return (noted[1], noted[2] or noted[3] or "") if noted else (text, "")


def split_group(text: str) -> tuple[str, int | None]:
    marked = _GROUP.search(text)
    return (_GROUP.sub("", text, 1).rstrip("."), int(marked[1])) if marked else (text, None)


def listed(role: Role, group: int | None, note: str) -> Listed:
    if group and not role.has_group:
        raise BadInput(f"The role {role.name} does not come in groups.")
    if note and not takes_note(role):
        raise BadInput(f"{role.name} takes no text. That is for an Informed role, or one by hand.")
    if len(note) > MAX_TEXT:
        raise BadInput(f"Keep a card's text to {MAX_TEXT:,} characters.")
    return Listed(role, group or int(role.has_group), note)


def takes_note(role: Role) -> bool:
    return has(role.becomes or role, Trait.NOTED) or has(role, Trait.BY_HAND)


def read_role_list(text: str) -> Setup:
    """Raises BadInput, with the line where there is one."""
    seats, options = read_list_lines(text)
    if len(seats) < 3:
        raise BadInput(f"A role list needs at least 3 roles, and this one has {len(seats)}.")
    setup = list_setup(seats)
    for number, option in options:
        try:
            setup = with_options(setup, read_options([option]))
        except BadInput as error:
            raise error.at(line=number) from None
    check_playable(setup, len(seats))
    return setup


def read_list_lines(text: str) -> tuple[list[Listed], list[tuple[int, str]]]:
    """Each seat in the order written, however few, and each option with its line."""
    if len(text) > MAX_LIST_BYTES:
        raise BadInput(f"A role list may hold {MAX_LIST_BYTES:,} characters at most.")
    rows = enumerate(re.split(r"\r\n?|\n", text), 1)
    lines = [(number, line) for number, raw in rows if (line := _plain(raw))]
    _refuse_doubt(lines)
    seats: list[Listed] = []
    options: list[tuple[int, str]] = []
    side, has_strayed = None, False
    totals: list[tuple[int, int]] = []
    for number, line in lines:
        try:
            if option := _OPTION.fullmatch(line):
                options.append((number, option[1]))
            elif heading := _side_heading(line):
                side, has_strayed = heading, False
            elif total := _TOTAL.fullmatch(line):
                totals.append((number, int(total[1])))
            else:
                count, role = _counted(line)
                if not 1 <= count <= MAX_PLAYERS - len(seats):
                    raise BadInput(
                        f"A game has 3 to {MAX_PLAYERS} players, and each role 1 or more."
                    )
                seat = read_listed(role, side)
                if has_strayed:
                    _refuse_unsided(role, seat.role)
                has_strayed |= side not in (None, TOWN, seat.role.side)
                seats += [seat] * count
        except BadInput as error:
            # A first line that is no role is a title only if it says so: it may be a house role.
            if number != lines[0][0] or not _TITLE.search(line):
                raise error.at(line=number) from None
    for number, stated in totals:
        if stated != len(seats):
            raise BadInput(f"The list has {len(seats)} roles, and not {stated}.", line=number)
    return seats, options


def _refuse_unsided(text: str, under_heading: Role) -> None:
    """After a role of another side, the last heading may have ceased to hold."""
    alone = read_listed(text).role
    if alone.side != under_heading.side:
        sides = f"{under_heading.side}, by the heading above, or {alone.side}"
        raise BadInput(f"{alone.plain_name} could be {sides}. Write its side.")


def list_setup(seats: Iterable[Listed]) -> Setup:
    """The same for any order of the seats, so that a sheet's deal can be checked."""
    cards = sorted(seats, key=lambda card: (card.role.name, card.group, card.note))
    roles = {FILL: read_role(FILL)} | {card.role.name: card.role for card in cards}
    known = standard().sides
    used = {side for role in roles.values() for side in sides_named_by(role)}
    used |= set() if any(known[side].kind == "mafia" for side in used) else {MAFIA}
    deal = Deal(
        len(cards),
        len(cards),
        FILL,
        always=tuple(card.role.name for card in cards),
        groups=tuple(card.group for card in cards),
        notes=tuple(card.note for card in cards) if any(card.note for card in cards) else (),
    )
    sides = {name: side for name, side in known.items() if name in used}
    options = Options(closed=True)
    return Setup(
        LIST_NAME, LIST_TITLES[True], sides, roles, deal, "", options, catalogue=catalogue()
    )


def _plain(raw: str) -> str:
    line = user_text.tidy(_DECORATION.sub("", user_text.tidy(raw)))
    return user_text.without_list_mark(line).rstrip(",;")


def _side_heading(line: str) -> str | None:
    """The side of a line such as `Mafia:`, which the roles under it are then on."""
    heading = _HEADING.fullmatch(line)
    try:
        words = words_of(heading[1]) if heading else []
    except BadInput:
        return None
    return words[0].name if len(words) == 1 and words[0].kind == "side" else None


def _counted(line: str) -> tuple[int, str]:
    word, _, rest = line.partition(" ")
    # A house role's name may begin with a number, as in "Two Face".
    if (number := number_in(word)) and not BY_HAND_MARK.search(rest):
        line = f"{number} {rest}"
    if first := _COUNT_FIRST.fullmatch(line):
        return int(first[1]), first[2]
    if not split_note(line)[1] and (last := _COUNT_LAST.fullmatch(line)):
        return int(last[2] or last[3] or last[4]), last[1]
    return 1, line


def _refuse_doubt(lines: Sequence[tuple[int, str]]) -> None:
    numbers = [found[1] for _, line in lines if (found := re.match(r"([0-9]+) (?!x )", line))]
    if (
        len(numbers) > 3
        and numbers == [str(n + 1) for n in range(len(numbers))]
        and len(lines) - len(numbers) < 2
    ):
        cause = 'These numbers could count the roles or the lines. Write "2x Mason", or "2. Mason".'
        raise BadInput(cause, line=lines[0][0])
    for side in (TOWN, MAFIA):
        bare = [
            n for n, line in lines if re.fullmatch(rf"{side}(?: ?\([0-9]+\))?", line, re.IGNORECASE)
        ]
        if len(bare) == 1 and bare[0] != lines[-1][0]:
            role = read_role(side).name
            cause = f'This could be a heading or a role. Write "{side}:", or "{role}".'
            raise BadInput(cause, line=bare[0])
