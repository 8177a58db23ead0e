"""A role list's lines, sorted into headings with their roles, options, totals and titles."""

import re
from dataclasses import dataclass, field, replace

from daystart.errors import BadInput
from daystart.lists.reading import LEAVE_OUT, Fix, ItemKind, Reading, Unclear
from daystart.lists.roles.headings import TEAM_WORD, Block, block_of, is_heading
from daystart.lists.roles.phrases import Phrase, phrases_in, read_phrase, with_aside
from daystart.lists.roles.role_lines import RoleLine, lines_of
from daystart.lists.roles.suggestions import SOME_OF_THEM, names_meant
from daystart.rules.setup import MAX_TEXT
from daystart.setups.role_lists import split_group
from daystart.setups.role_names import BY_HAND_MARK
from daystart.setups.role_words import MAX_ROLE_NAME, words_in

_MAX_LINE = MAX_TEXT + 2 * MAX_ROLE_NAME
_USUAL_SIDES = ("Town", "Mafia", "Mafia B", "Werewolves", "Neutral")
_OPTION = re.compile(r"options? ?: ?(.*)", re.IGNORECASE)
_TOTAL = re.compile(
    r"(?:total(?: players| roles)?|players) ?[:=-]? ?(\d{1,9})(?: players| roles)?\.?"
    r"|(\d{1,9}) ?(?:players|p|total)(?: (?:in )?total)?[.:]?",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"^title$|\b(?:role ?list|roles|set-?up)\b|\b(?:game|mini|normal|large|micro|newbie|open|theme"
    r"|mafia|werewolf) #?(?:\d++|[ivx]++)$|\b\d++(?:[ -]?(?:players?|people|p)|er)\b",
    re.IGNORECASE,
)
_SIDE_LABEL = re.compile(r"(?:alignment|team|side|faction) ?[:=-] ?(.+)", re.IGNORECASE)
_GOES_ON = re.compile(
    r"(?:you|your|each (?:night|day)|every night|at night|once|during|can|cannot|may|has|wins?"
    r"|(?:abilit(?:y|ies)|action|passive|description|flavou?r|goal|win ?con(?:dition)?):)(?!\w)",
    re.IGNORECASE,
)


@dataclass
class Outline:
    blocks: list[Block] = field(default_factory=lambda: [Block()])
    options: list[tuple[RoleLine, str]] = field(default_factory=list)
    totals: list[tuple[RoleLine, int]] = field(default_factory=list)


def outline_of(text: str, reading: Reading) -> Outline:
    """What is no role, heading, option or total goes straight into the reading."""
    lines = list(lines_of(text, reading))
    outline, above = Outline(), None
    in_doubt = _numbers_in_doubt([line for line in lines if not line.is_comment])
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        try:
            if line.number in in_doubt:
                reading.ask(line.number, line.typed, in_doubt[line.number])
            elif above and _describes(line, above, outline.blocks[-1]):
                says = f"More of the description on line {above.number}"
                reading.add(line.number, line.text, ItemKind.DETAIL, says)
            elif why := _sort(line, below, outline):
                reading.add(line.number, line.text, ItemKind.LEFT_OUT, f"Left out, as {why}")
                if below and line.is_comment:
                    below.after_gap = True  # it may head what follows
            else:
                above = line
        except BadInput as doubt:
            reading.ask(line.number, line.text[:_MAX_LINE], doubt)
    plain = [line for line in lines if not line.stands_out]
    standing_out = {
        line.number for line in lines if line.stands_out and len(plain) > len(lines) / 2
    }
    outline.blocks = _settled(outline.blocks, standing_out, reading)
    return outline


def _sort(line: RoleLine, below: RoleLine | None, outline: Outline) -> str | None:
    """Puts the line into the outline, or returns why it is left out."""
    if not line.text:
        return "empty"
    if line.is_comment:
        block = _block(line) if len(line.text) < MAX_ROLE_NAME else None
        if not (block and block.phrase and block.side and not block.phrase.count_leads):
            return "a comment"
        heading = Block(block.phrase, block.side, may_be_a_comment=not line.stands_out)
        outline.blocks.append(heading)
    elif len(line.text) > _MAX_LINE:
        raise BadInput(f"This line is too long. Keep a description to {MAX_TEXT:,} characters.")
    elif option := _OPTION.fullmatch(line.text):
        outline.options.append((line, option[1]))
    elif total := _TOTAL.fullmatch(line.text):
        outline.totals.append((line, int(total[1] or total[2])))
    elif labelled := _SIDE_LABEL.fullmatch(line.text):
        cause = "Is this the side of a role, or a heading? Write it in the role's name, or as in"
        raise Unclear(f'{cause} "Mafia:".', Fix("It is a heading", f"{labelled[1]}:"), LEAVE_OUT)
    elif block := _block(line):
        outline.blocks.append(block)
    elif outline.blocks == [Block()] and _is_title(line, below):
        title = read_phrase(line.number, line.text)
        inline = phrases_in(line.number, title.description)
        if len(inline) < 2 or not any(map(_is_known, inline)):
            return "a title"
        outline.blocks.append(Block(replace(title, count=None), inline=inline))
    elif line.text.endswith(":") and not _is_known(read_phrase(line.number, line.text)):
        sides = (Fix(f"They are {side}", f"{side}:") for side in _USUAL_SIDES)
        raise Unclear(
            'Which side is this the heading of? Write one such as "Mafia:".', *sides, LEAVE_OUT
        )
    else:
        outline.blocks[-1].below += _roles_on(line)
    return None


def _block(line: RoleLine) -> Block | None:
    """The block that a line such as "Mafia (3):" or "Town: Cop, 5 VT" opens."""
    whole = read_phrase(line.number, line.text, after_gap=line.after_gap)
    head, _, roles = line.text.partition(": ")
    # In "Mafia: Goon, Lawyer (by hand)" the mark is the last role's, and not the heading's.
    if BY_HAND_MARK.search(roles):
        heading = read_phrase(line.number, head, after_gap=line.after_gap)
        whole = replace(heading, text=line.text, description=roles)
    phrase = with_aside(whole)
    block = block_of(phrase, is_marked=line.text.endswith(":"))
    if not block or not phrase.description:
        return block
    is_team = block.is_sure or TEAM_WORD.fullmatch(phrase.name)
    if not (is_team or phrase.name.endswith("s")) or SOME_OF_THEM.search(phrase.description):
        return None if not is_team or phrase.count else block
    first, *others = inline = phrases_in(line.number, phrase.description)
    # "Mafia: 3, Town: 10" has another side in place of a heading's roles.
    if phrase.count and (other := block_of(first, is_marked=False)) and other.side != block.side:
        return None
    if (
        not others
        and first.count is None
        and first.name.endswith(("s", "anilla"))
        and _is_known(first)
    ):
        inline = [replace(first, count=phrase.count)]
    # "Mafia: Hooker" names a role that we do not know, and describes none.
    is_a_name = is_team and not phrase.count and phrase.description.istitle()
    if is_a_name or any(_is_known(one) or one.count_leads for one in inline):
        return replace(block, is_sure=True, inline=inline)
    return block


def _roles_on(line: RoleLine) -> list[Phrase]:
    phrases = phrases_in(line.number, line.text, after_gap=line.after_gap)
    sides = [one for one in phrases if TEAM_WORD.fullmatch(one.name) and not one.count_leads]
    if len(phrases) == 2 and len(sides) == 1:
        (role,) = (one for one in phrases if one is not sides[0])
        one_seat = role.rewritten(f"{sides[0].name} {role.name}", sides[0].count)
        raise Unclear(
            f"Is {sides[0].name} the side of {role.name}, or a seat? "
            f'Write "{one_seat}", or two lines.',
            Fix("It is the side", one_seat),
            Fix(
                "It is a seat",
                f"{role.text}\n{sides[0].rewritten(sides[0].name, sides[0].count or 1)}",
            ),
        )
    return phrases


def _is_known(phrase: Phrase) -> bool:
    names = (phrase.name, with_aside(phrase).name)
    words = [word for name in names for word in words_in(split_group(name)[0].split(" or ")[0])]
    is_role = any(word.kind in ("side", "part", "joiner") for word in words)
    return is_role or bool(BY_HAND_MARK.search(phrase.name))


def _is_title(line: RoleLine, below: RoleLine | None) -> bool:
    """A first line that is no role is a title only if it says so, or looks it over a heading."""
    phrase = read_phrase(line.number, line.text)
    if _is_known(phrase) or names_meant(phrase.name):
        return False
    if _TITLE.search(with_aside(phrase).name if phrase.count_leads else phrase.name):
        return True
    heading = _block(below) if below and len(below.text) < _MAX_LINE else None
    names_a_game = line.stands_out or re.search(r"(?i)\b(?:mafia|werewolf|game)$", phrase.name)
    return bool(heading and names_a_game) and not phrase.count_leads


def _describes(line: RoleLine, above: RoleLine, block: Block) -> bool:
    """Adds a sentence to the description of the role above it, if that is where it belongs."""
    phrases = block.below
    if not phrases or phrases[-1].line != above.number or line.after_gap or line.is_comment:
        return False
    if (side := _SIDE_LABEL.fullmatch(line.text)) and words_in(side[1]) and not block.side:
        description = f"{side[1]}, {phrases[-1].description}".strip(", ")
        phrases[-1] = replace(phrases[-1], description=description)
        return True
    phrase = read_phrase(line.number, line.text[:_MAX_LINE])
    is_indented = line.indent > above.indent and len(phrase.name.split()) > 3 and not phrase.count
    if _is_known(phrase) or not (is_indented or _GOES_ON.match(line.text)):
        return False
    description = f"{phrases[-1].description.rstrip('.')}. {line.text}".lstrip(". ")[:_MAX_LINE]
    phrases[-1] = replace(phrases[-1], description=description)
    return True


def _numbers_in_doubt(lines: list[RoleLine]) -> dict[int, Unclear]:
    """Lines whose number may count the role or the line: "1 Cop, 2 Goon, 3 Mason", or "7: VT"."""
    doubts: dict[int, Unclear] = {}
    counts = [
        (line, found)
        for line in lines
        if (found := re.match(r"(\d{1,3}) (?!x )(?:- )?", line.text))
    ]
    if len(counts) > 3 and [int(found[1]) for _, found in counts] == list(
        range(1, len(counts) + 1)
    ):
        for line, found in counts[1:]:
            name = line.text[found.end() :]
            doubts[line.number] = _count_or_place(f"{found[1]}x {name}", name)
    last = 0
    for line in lines:
        if line.place is not None:
            if line.place not in (1, last + 1):
                readings = f"{line.place}x {line.text}", f"{last + 1}. {line.text}"
                doubts[line.number] = _count_or_place(*readings)
            last = line.place
    return doubts


def _count_or_place(counted: str, numbered: str) -> Unclear:
    cause = 'These numbers could count the roles or the lines. Write "2x Mason", or "2. Mason".'
    return Unclear(cause, Fix("It counts the seats", counted), Fix("It numbers the line", numbered))


def _settled(blocks: list[Block], standing_out: set[int], reading: Reading) -> list[Block]:
    """The true headings. A side's name that is not one becomes seats of the block before."""
    settled = [replace(blocks[0], below=blocks[0].below.copy())]
    for block in blocks[1:]:
        assert block.phrase
        stands_out = block.phrase.line in standing_out
        try:
            if block.is_sure or is_heading(block, blocks, stands_out=stands_out):
                settled.append(replace(block, below=block.below.copy()))
                continue
            settled[-1].below.append(block.phrase)
        except Unclear as doubt:
            reading.ask(block.phrase.line, block.phrase.text, doubt)
        settled[-1].below += block.below
    return settled
