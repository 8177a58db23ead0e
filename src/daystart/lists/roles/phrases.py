"""One mention of a role in a list: how many, its name, and the host's description of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from daystart.setups.role_names import BY_HAND_MARK
from daystart.setups.role_words import MAX_ROLE_NAME, NUMBERS, number_in, words_in

_COUNT_FIRST = re.compile(
    r"(?:(?:(\d{1,2}) ?(?:[-–—]|to|or) ?)?(\d{1,9})(?: ?[x×*](?![a-z]) ?| (?:[-–—] )?)"
    r"|[x×(\[] ?(\d{1,9}) ?[x×]?[)\]]? )(?![ -]*+shots?\b)(?=.)",
    re.IGNORECASE,
)
_NUMBER = r"[x×]? ?(?:(\d{1,2}) ?[-–] ?)?(\d{1,9}) ?[x×]?(?: (?:players?|members?|seats?|total))?"
_COUNT_LAST = re.compile(
    rf" [x×*] ?(\d{{1,9}})$| ?[(\[]{_NUMBER}[)\]]$|[,;] ?(\d{{1,9}})$", re.IGNORECASE
)
_COUNT_ALONE = re.compile(rf"{_NUMBER}(?:$|[,;.:] ?| [-–—] | (?=\())", re.IGNORECASE)
_DESCRIBES = re.compile(r':|—| (?:<?-++>?|–|=>?|~|//) |(?<=\w)[-–] | [-–](?=[^\W\d])|(?=["“])')
_PARTS_SEATS = re.compile(
    rf"[,;] ?(?:(?:and|&) )?| (?:and|&|\+|/|plus|vs?\.?) (?=\d|(?:an?|{'|'.join(NUMBERS)}) )"
)
_ARTICLE = re.compile(r"(?:an?|the) ", re.IGNORECASE)


@dataclass(frozen=True)
class Phrase:
    line: int
    text: str
    name: str
    count: int | None = None
    least: int | None = None  # of a range, whose other end is the count
    count_leads: bool = False
    description: str = ""
    after_gap: bool = False

    def rewritten(self, name: str, count: int | None = None) -> str:
        """The phrase with another name, as plainly as it can be written."""
        count = count or self.count
        amount = f"{self.least}-{count} " if self.least is not None else f"{count}x " * bool(count)
        return amount + name + f": {self.description}" * bool(self.description)


def read_phrase(line: int, text: str, *, after_gap: bool = False) -> Phrase:
    rest, least, count = text, None, None
    word, _, after = text.partition(" ")
    # A house role's name may begin with a number, as in "Two Face".
    if (number := number_in(word)) and not BY_HAND_MARK.search(after):
        rest = f"{number} {after}"
    if first := _COUNT_FIRST.match(rest):
        rest, least, count = rest[first.end() :], first[1], first[2] or first[3]
    name, description = _described(rest if first else text)
    if not first and (last := _COUNT_LAST.search(name)) and not _ends_in_nights(name):
        name, least, count = name[: last.start()], last[2], last[1] or last[3] or last[4]
    elif not first and (alone := _COUNT_ALONE.match(description)):
        description, least, count = description[alone.end() :], alone[1], alone[2]
    if (article := _ARTICLE.match(name)) and words_in(name[article.end() :]):
        name = name[article.end() :]
    amount, lower = (int(digits) if digits else None for digits in (count, least))
    name = name.strip(" .")
    return Phrase(line, text, name, amount, lower, bool(first), description, after_gap)


def _described(text: str) -> tuple[str, str]:
    """A name, and what follows its dash or colon, or stands in quote marks or brackets."""
    hidden = outside_brackets(text[: 4 * MAX_ROLE_NAME])
    mark = _DESCRIBES.search(hidden, 1)
    by_hand = BY_HAND_MARK.search(text[:MAX_ROLE_NAME])
    # Left in the name, a card's text would be shown to everybody at the flip.
    if by_hand and re.match(r" ?[-–—=,.]", text[by_hand.end() :]):
        return text[: by_hand.end()], text[by_hand.end() :].lstrip(" -–—=,.")
    if mark and not (by_hand and by_hand.start() > mark.start() and by_hand.end() < len(text)):
        name, description = text[: mark.start()].strip(), text[mark.end() :].strip()
        if quoted := re.fullmatch(r'["“](.*)["”]\.?', description):
            description = quoted[1]
        if by_hand and by_hand.start() > mark.start():
            return name + by_hand[0], BY_HAND_MARK.sub("", description)
        return name, description
    return text, ""


def with_aside(phrase: Phrase) -> Phrase:
    """Brackets at the end of a name hold a description, as in "Cop (checks one player)"."""
    hidden = outside_brackets(phrase.name.rstrip("."))
    start = len(hidden.rstrip("\0"))
    if not 0 < start < len(hidden):
        return phrase
    aside = phrase.name[start + 1 : len(hidden) - 1]
    inner = read_phrase(phrase.line, phrase.name[:start].strip())
    return replace(
        phrase,
        name=inner.name,
        count=phrase.count or inner.count,
        description=", ".join(filter(None, [aside, phrase.description])),
    )


def outside_brackets(text: str) -> str:
    """The text with each bracket, and all that it holds, blanked out by null characters."""
    depth, shown = 0, []
    for character in text:
        depth += character in "(["
        shown.append("\0" if depth else character)
        depth -= bool(depth) and character in ")]"
    return "".join(shown)


def phrases_in(line: int, text: str, *, after_gap: bool = False) -> list[Phrase]:
    """The roles on one line. Commas part seats, but not within a description."""
    whole = read_phrase(line, text, after_gap=after_gap)
    pieces = list(_pieces(text))
    if len(pieces) == 1:
        return [whole]
    phrases = [read_phrase(line, piece) for piece in pieces]
    described = next((n for n, phrase in enumerate(phrases) if phrase.description), len(phrases))
    # In "Cop: 1, Doctor: 1" or "Cop - checks, Doctor - protects", each comma is between roles.
    if not all(p.description and words_in(p.name) for p in phrases[described:]):
        start = text.find(pieces[described], sum(map(len, pieces[:described])))
        phrases[described:] = [read_phrase(line, text[start:])]
    if len(phrases) > 1 and not any(words_in(with_aside(p).name) or p.count for p in phrases):
        return [whole]  # a sentence
    return [replace(phrases[0], after_gap=after_gap), *phrases[1:]]


def _pieces(text: str) -> Iterator[str]:
    """The text between commas. A piece that is only a modifier or a count stays with its role."""
    marks = list(_PARTS_SEATS.finditer(outside_brackets(text)))
    start = 0
    for mark, end in zip(marks, [*(later.start() for later in marks[1:]), len(text)], strict=False):
        before, after = text[start : mark.start()], text[mark.end() : end]
        ends_the_line = _is_only_modifiers(text[mark.end() :])
        if not (_is_only_modifiers(before) or ends_the_line or _COUNT_ALONE.fullmatch(after)):
            yield before
            start = mark.end()
    yield text[start:]


def _is_only_modifiers(text: str) -> bool:
    words = words_in(text)
    return (
        bool(words)
        and words[-1].kind in ("modifier", "shots", "night")
        and not any(word.kind in ("part", "joiner") for word in words)
    )


def _ends_in_nights(name: str) -> bool:
    """In "Cop, Nights 1, 3" the 3 is no count."""
    return [word.kind for word in words_in(name)[-2:]] == ["night", "night"]
