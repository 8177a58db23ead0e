"""Finding the words that vote: everyone's, and a community's own."""

import re
from functools import lru_cache

from daystart.counting.conventions import Conventions
from daystart.counting.idioms import FANCY_LETTERS
from daystart.user_text import tidy

OTHER_VERBS = (
    *("lynch", "eliminate", "elim", "execute", "exile", "banish", "hang", "evict", "ban", "yeet"),
    *("voting", "vtl"),
)

_STEMS = {word[:3] if word[0] == "v" else word[:4] for word in OTHER_VERBS}
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # scripts that put no space after a word
_STYLED_HTML = re.compile(
    r"<(?:(?:b|strong|font|h\d|u|big|mark)[ >]"
    r"|(?:span|div|p) [^<>]*?(?:bold|colou?r|heading|underline|font-|highlight|code[_-]b|bb_h))"
)
# One pattern a sign, since a pattern that starts with a fixed letter is much the fastest to find.
_COMMANDS = {sign: re.compile(rf"{sign}(?<![<\w:/].)[a-z]") for sign in "#!/"}
# Without markup, the word is talk if it follows another word and has no colon.
_MORE_THAN_TALK = re.compile(
    r"vot(?:[oa]|e(?:(?<![a-z] vote)(?![ds])|(?:\s|&nbsp;)*[:：<&\"]|(?<=\bi vote) | goes ))"
)
_OPENERS = ("lynch", "eliminate", "v o t e", "&lt;v")
_OPENS_A_LINE = re.compile(rf">\n?(?:{'|'.join(_OPENERS)})")


def find_vote_words(text: str, conventions: Conventions) -> list[re.Match[str]]:
    """As `vote_word(...).finditer`, which would take half of the time of counting."""
    lower = text.lower()
    if conventions.vote_words or conventions.unvote_words or len(lower) != len(text):
        return list(vote_word(conventions).finditer(text))
    found = {}
    for stem in filter(lower.__contains__, _STEMS):
        at = lower.find(stem)
        while at >= 0:
            # "un-" or "re-" may stand before it.
            word = _USUAL.search(text, max(at - 3, 0), at + 40)
            if word and word.start() <= at:
                found[word.start()] = word
            at = lower.find(stem, at + 3)
    return [found[start] for start in sorted(found)]


@lru_cache(maxsize=64)
def vote_word(conventions: Conventions) -> re.Pattern[str]:
    """Its groups are `unvote`, `own` (vote word) or `verb` (also everyday talk), and `colon`."""
    verbs = "|".join(OTHER_VERBS)
    return re.compile(
        # A word stands apart from letters, unless its script or a sign such as "++" is its edge.
        rf"(?:(?<![^\W_])|(?=[\W{_UNSPACED}]))"
        rf"(?:(?P<unvote>{_either(conventions.unvote_words)}|un[- ]?(?:vote|{verbs}))"
        rf"|(?P<own>{_either(conventions.vote_words)})|(?:re-?)?vote|(?P<verb>{verbs}))"
        rf"(?:(?![^\W_]|['’]s)|(?<=[\W{_UNSPACED}]))[ \t]*(?P<colon>[:：;=]|-+>|→)?",
        re.IGNORECASE,
    )


def may_matter(html: str, conventions: Conventions) -> bool:
    """False only for a post that can hold nothing like a vote, to spare parsing it."""
    if conventions.vote_words or conventions.unvote_words or conventions.plain:
        return True
    lower = html.lower()
    if "vot" in lower and _MORE_THAN_TALK.search(lower):
        return True
    if "[" in lower or "*" in lower or "@" in lower or _STYLED_HTML.search(lower):
        return True
    if ":" in lower and ("lynch:" in lower or "eliminate:" in lower):
        return True
    if lower.startswith(_OPENERS) or _OPENS_A_LINE.search(lower):
        return True
    if not html.isascii() and FANCY_LETTERS.search(html):
        return True
    for sign, command in _COMMANDS.items():
        if sign in lower and (command.search(lower) or (sign == "#" and "##" in lower)):
            return True
    return False


def _either(words: tuple[str, ...]) -> str:
    spelt = (r"\s+".join(map(re.escape, tidy(word).strip(": ").split())) for word in words)
    return "|".join(sorted(spelt, key=len, reverse=True)) or "(?!)"


_USUAL = vote_word(Conventions())
