"""Whatever in a post is written like a vote. Whom it names is not decided here."""

import re
from collections.abc import Iterator
from dataclasses import replace

from daystart.counting import flaws, idioms
from daystart.counting.conventions import Conventions
from daystart.counting.flaws import Doubt, Flaw
from daystart.counting.passages import Passage, Place, read_passages
from daystart.counting.vote_words import find_vote_words, may_matter, vote_word
from daystart.counting.written import Mark, StressedLine, WrittenVote

MOST_IN_A_POST = 100

_TAG = frozenset({"tag"})
_FORMATTED = _TAG | {"bold", "typed bold"}
_STRESSED = _FORMATTED | {"colour", "stress"}
_BROKEN_TAG = re.compile(r"[\[<{][/\\]?(?:\w{0,8}[\]\[>])? ?$")
_REST_OF_A_TAG = re.compile(r"[\[<{].*|/\w+\].*")
_SIGN = re.compile(r"[#!/]\w")
_COMMAND_LINE = re.compile(
    r"(?:##|#(?=[vV]ote)|!|/|\[[xX]\] ?)(?<!\S[!/])[^\W\d_][^\n]{1,80}$", re.MULTILINE
)
_ODD_WORD_LINE = re.compile(
    r"^ *(?:vot[oa]\w*|v o t e)[ :][^\n]{1,64}$", re.MULTILINE | re.IGNORECASE
)
_WORDY = re.compile(r"\w")
_BEFORE_A_NAME = re.compile(r"[ \t@]*(?:for [ @]*)?")


def read_votes(html: str, conventions: Conventions) -> list[WrittenVote | StressedLine]:
    """The author's own come last, in the order written. Of very many, only the last ones."""
    if not may_matter(html, conventions):
        return []
    passages = read_passages(html)
    own = passages.pop("own", None)
    found: list[WrittenVote | StressedLine] = []
    for place, passage in passages.items():
        found += _set_apart(place, passage, conventions)
    if own:
        votes = list(_VoteFinder(own, conventions).votes())
        taken = {own.line(at)[0] for at, _ in votes}
        lines = list(_stressed_lines(own, conventions, taken))
        placed: list[tuple[int, WrittenVote | StressedLine]] = [*votes, *lines[-MOST_IN_A_POST:]]
        found += [written for _, written in sorted(placed, key=lambda one: one[0])]
    return found


def _set_apart(
    place: Place, passage: Passage, conventions: Conventions
) -> Iterator[WrittenVote | StressedLine]:
    # Code has no bold, and a tag that is unknown here may be this forum's bold or its vote tag.
    styleless = place in ("code", "unknown tag")
    if not (styleless or any(passage.styles) or _SIGN.search(passage.text)):
        return  # most quotes, which are plain talk
    for _, vote in _VoteFinder(passage, conventions).votes():
        if flaws.OF_PLACE[place].doubt == Doubt.NONE:
            vote.mark = None
        if vote.flaw is None or vote.mark or (styleless and vote.flaw is flaws.UNFORMATTED):
            vote.flaw = flaws.OF_PLACE[place]
            yield vote
    if place == "unknown tag":
        for line in passage.text.splitlines()[-MOST_IN_A_POST:]:
            if line.count(" ") < 3 and not find_vote_words(line, conventions):
                yield StressedLine(_one_line(line), meant=True)


def _stressed_lines(
    passage: Passage, conventions: Conventions, taken: set[int]
) -> Iterator[tuple[int, StressedLine]]:
    """`taken` holds the starts of the lines that have a vote word."""
    text, seen = passage.text, -1
    for start, style in zip(passage.starts, passage.styles, strict=True):
        if start < seen or not style & _STRESSED:
            continue
        first, seen = passage.run(start + text.startswith("\n", start), _STRESSED)
        starts, ends = passage.line(first)
        shown = " ".join(text[first:seen].split())
        if starts in taken or not 0 < len(shown) <= 80:
            continue
        counts = conventions.coloured and "colour" in style
        if counts or not (_WORDY.search(text, starts, first) or _WORDY.search(text, seen, ends)):
            last = not text[ends : ends + 80].strip()
            yield first, StressedLine(shown, meant=last, counts=counts)
        elif idioms.OWN_VOTE_BEFORE.search(text[starts:first]) or idioms.OWN_VOTE_AFTER.match(
            text, seen
        ):
            yield first, StressedLine(shown, meant=True)
        elif ": " in shown and style & _FORMATTED:
            yield first, StressedLine(shown)
    for command in _commands(text):
        starts, ends = passage.line(command.start())
        if starts not in taken and ends != seen:
            yield command.start(), StressedLine(command[0].strip(), command=True)


def _commands(text: str) -> Iterator[re.Match[str]]:
    if "!" in text or "/" in text or "#" in text or "[" in text:
        yield from _COMMAND_LINE.finditer(text)
    if "voto" in (lower := text.lower()) or "vota" in lower or "v o t e" in lower:
        yield from _ODD_WORD_LINE.finditer(text)


class _VoteFinder:
    def __init__(self, passage: Passage, conventions: Conventions) -> None:
        self.passage = passage
        self.text = passage.text
        self.conventions = conventions
        self.plain_counts = conventions.plain
        self.counting = _FORMATTED | {"colour"} if conventions.coloured else _FORMATTED

    def votes(self) -> Iterator[tuple[int, WrittenVote]]:
        words = find_vote_words(self.text, self.conventions)[-MOST_IN_A_POST:]
        name_ends, unvote_ends = 0, -1
        for place, word in enumerate(words):
            if word["verb"] and word.start() < name_ends:
                continue  # "Vote: No Lynch"
            start, end = self.extent(word.start())
            later = (w.start() for w in words[place + 1 :] if word["unvote"] or not w["verb"])
            name_ends = min(end, next(later, end))
            vote = self.vote(word, start, name_ends, end, after_unvote=unvote_ends > start)
            mark = self.mark(word, start)
            # In "Vote: Unvote", the second word is the one that is read.
            if vote is None and mark and name_ends == end:
                vote = self.not_understood(word, start, end)
            if vote:
                vote.mark = mark
                yield word.start(), vote
                unvote_ends = word.end() if vote.unvote and not vote.flaw else -1

    def mark(self, word: re.Match[str], start: int) -> Mark | None:
        if "tag" in self.passage.style_at(word.start()):
            return "opens"
        if not self.is_formatted(word.start()):
            return None
        lead = idioms.clause(self.text[start : word.start()]).strip()
        if not _WORDY.search(lead):
            return "within" if word["verb"] and not word["colon"] else "opens"
        # "Do not vote Bob" and "Fake vote: Bob" are too short to be misread.
        return None if lead.count(" ") < 2 or idioms.ONLY_HELPERS.fullmatch(lead) else "within"

    def not_understood(self, word: re.Match[str], start: int, end: int) -> WrittenVote | None:
        """Marked words that no rule reads."""
        text, name = _one_line(self.text[start:end]), _one_line(self.text[word.end() : end])
        if idioms.NAME_AND_WORD.fullmatch(text):
            return None  # "Bob, vote" is read as a stressed line
        return WrittenVote(text, name, "bare", bool(word["unvote"]), flaw=flaws.NOT_UNDERSTOOD)

    def extent(self, offset: int) -> tuple[int, int]:
        """The formatted run that holds this letter, or else its line."""
        style = self.passage.style_at(offset)
        if style & self.counting:
            return self.passage.run(offset, _TAG if "tag" in style else self.counting)
        return self.passage.line(offset)

    def is_formatted(self, offset: int) -> bool:
        return bool(self.passage.style_at(offset) & self.counting)

    def vote(
        self, word: re.Match[str], start: int, name_ends: int, end: int, *, after_unvote: bool
    ) -> WrittenVote | None:
        """`start` and `end` are the word's extent, and the name ends at the next vote word."""
        text, at = self.text, word.start()
        style, formatted = self.passage.style_at(at), self.is_formatted(at)
        line_starts, line_ends = self.passage.line(at)
        before = text[line_starts:at]
        signed = before.rstrip()[-1:] in "#!/.$?%+&~"
        sign = idioms.COMMAND_SIGN.search(before) if signed else None
        address = idioms.ADDRESS.search(before) if "@" in before and not formatted else None
        command = bool(sign or address or not word[0][0].isalnum())
        if not (formatted or command or self.may_be_a_plain_vote(word, before)):
            return self.said_plainly(word, line_starts, line_ends)
        if word[0].lower().startswith("voting") and not (
            formatted and idioms.LEAD_IN.fullmatch(text[start:at])
        ):
            return None
        firm = word["colon"] or sign or "tag" in style
        vote = WrittenVote(
            _one_line(text[start if at - start < 60 else text.find(" ", at - 60) : end]),
            _one_line(text[word.end() : name_ends].strip(" \t:")),
            "verb" if word["verb"] else "firm" if firm else "bare",
            unvote=bool(word["unvote"]),
            own_word=bool(word["own"]),
            formatted=formatted or command,
            addressee=address[1].rstrip(",:") if address else "",
            after=text[end:line_ends],
        )
        vote.formality = vote.unvote and bool(
            idioms.A_FORMALITY.search(text, line_starts, line_ends)
        )
        if vote.formatted and not vote.unvote and idioms.LEADS_TO_A_NAME.fullmatch(vote.name):
            vote.name = ""
        if word["verb"] and idioms.FOR_NOBODY.fullmatch(text[line_starts:line_ends].strip(" #!/")):
            return replace(vote, name="no elimination") if vote.formatted else None
        if vote.name and name_ends < line_ends:
            vote.other_extents = self.other_extents(word.end(), name_ends, line_ends)
        elif not (vote.name or vote.unvote):
            if name_ends < end:
                return None  # "Vote: Unvote"
            self.find_the_name(vote, max(end, word.end()), line_ends)
        before = before[: opener.start()] if (opener := address or sign) else before
        split = max(start - line_starts, 0)
        outside, lead = before[:split], before[split:]
        if command and not formatted:
            outside = before
            if before.strip() and vote.form == "firm" and not word["colon"]:
                vote.form = "apart"
        elif not (after_unvote or "tag" in style or _read_lead(vote, lead)):
            return None
        if "tag" not in style and not command:
            _read_sentence(vote, outside, lead)
        if not (vote.name.strip(".!") or vote.unvote or vote.form == "firm"):
            return None
        vote.flaw = vote.flaw or _flaw_before(outside, tag="tag" in style)
        if style & _FORMATTED == {"typed bold"} and idioms.clause(outside).strip():
            vote.flaw = vote.flaw or flaws.TYPED_IN_A_SENTENCE
        if not vote.formatted and not vote.flaw:
            vote.flaw = self.flaw_of_plain(vote, word, before)
        if vote.form != "firm" and idioms.ABOUT_VOTES.match(vote.name):
            vote.flaw = vote.flaw or flaws.ABOUT_VOTES
        return vote

    def may_be_a_plain_vote(self, word: re.Match[str], before: str) -> bool:
        """Most unformatted uses of the word are talk, and are not worth a second look."""
        return (
            word["colon"] in (":", "：")
            or self.plain_counts
            or not before.strip(" \t*_-•>(")
            or bool(self.passage.style_at(word.start()))
            or self.formatted_name(word) is not None
            or bool(_BROKEN_TAG.search(before[-12:]))
            or before.rstrip(" ,.;&/").lower().endswith("unvote")
        )

    def said_plainly(self, word: re.Match[str], start: int, end: int) -> WrittenVote | None:
        """A line that is only "I vote Ann"."""
        if not idioms.SAID_PLAINLY.fullmatch(self.text, start, word.end()):
            return None
        line, name = _one_line(self.text[start:end]), _one_line(self.text[word.end() : end])
        return WrittenVote(line, name, "bare", formatted=False, flaw=flaws.UNFORMATTED)

    def formatted_name(self, word: re.Match[str]) -> str | None:
        """The name, where it alone is formatted, as in "Vote: **Ann**"."""
        gap = _BEFORE_A_NAME.match(self.text, word.end(), word.end() + 10)
        start = gap.end() if gap else word.end()
        if start == len(self.text) or self.text[start] == "\n" or not self.is_formatted(start):
            return None
        return _one_line(self.text[start : self.extent(start)[1]])

    def find_the_name(self, vote: WrittenVote, start: int, line_ends: int) -> None:
        """It is outside the word's own formatting: further along the line, or on the next."""
        rest = self.text[start:line_ends]
        colon = vote.form == "firm" or rest.lstrip().startswith(":")
        if not rest.strip(" \t:"):
            start, rest = line_ends, self.text[line_ends : line_ends + 300]
            if not colon and (
                vote.form == "verb" or rest.lstrip().partition("\n")[0].count(" ") > 1
            ):
                return
        start += len(rest) - len(rest.lstrip(" \t\n:"))
        if start >= len(self.text) or vote_word(self.conventions).match(self.text, start):
            return
        end = self.extent(start)[1]
        vote.name = _one_line(self.text[start:end])
        vote.text = _one_line(f"{vote.text} {vote.name}")
        vote.after = self.text[end : self.passage.line(start)[1]]
        if colon and vote.form != "verb":
            vote.form = "firm" if self.is_formatted(start) else "apart"

    def other_extents(self, start: int, end: int, line_ends: int) -> tuple[str, ...]:
        """For "**Vote: Wise** Owl"."""
        words = self.text[start:line_ends].strip(" :").split(maxsplit=5)[:5]
        own = len(self.text[start:end].split())
        return tuple(" ".join(words[:size]) for size in range(len(words), own, -1))

    def flaw_of_plain(self, vote: WrittenVote, word: re.Match[str], before: str) -> Flaw | None:
        if before.endswith(('"', "“", "'")):
            return flaws.NOT_CAST
        if _BROKEN_TAG.search(before[-12:]):
            vote.name = _REST_OF_A_TAG.sub("", vote.name.lstrip("]} ")).strip()
            return flaws.BROKEN_TAG
        name = None if vote.unvote else self.formatted_name(word)
        if name or self.plain_counts:
            vote.name, vote.formatted = name or vote.name, True
            return None
        if "colour" in self.passage.style_at(word.start()):
            return flaws.COLOURED
        whole_line = vote.form != "firm" and not before.strip(" -_") and not vote.unvote
        meant = (
            word["colon"]
            or (whole_line and " " not in vote.name)
            or (vote.unvote and not vote.name.strip(".!"))
        )
        return flaws.UNFORMATTED if meant else flaws.UNFORMATTED_TALK


def _read_lead(vote: WrittenVote, lead: str) -> bool:
    """Weigh the words before the vote word, in its clause. False if this is nothing like a vote."""
    lead = idioms.clause(_BROKEN_TAG.sub("", lead))
    if not lead.strip(" -_") or (idioms.LEAD_IN.fullmatch(lead) and not lead.endswith("-")):
        return True
    taken_off = idioms.TAKING.fullmatch(lead) and vote.name.lower().startswith(("off", "back"))
    if (taken_off or idioms.RETRACTION.fullmatch(lead)) and not vote.unvote and vote.form != "verb":
        vote.unvote = True
    elif idioms.DENIAL.search(lead):
        vote.flaw = flaws.DENIED
    elif idioms.NOT_NOW_OR_NOT_MINE.search(lead):
        vote.flaw = flaws.NOT_CAST
    elif vote.form in ("firm", "apart"):
        vote.flaw = flaws.WORDS_BEFORE if vote.formatted else flaws.IN_A_SENTENCE
    elif vote.form == "bare" and vote.formatted and len(lead.split()) <= 3:
        vote.flaw = flaws.IN_A_SENTENCE
    else:
        return False
    return True


def _read_sentence(vote: WrittenVote, outside: str, lead: str) -> None:
    """Weigh what stands before the vote word beyond its own clause or formatting."""
    before = outside + lead
    if vote.flaw or not before.strip():
        return
    if spoken := idioms.SPOKEN_TO.fullmatch(before):
        cited = spoken[2] == ":" and "@" not in spoken[1]
        vote.spoken_to = spoken[1] if cited or vote.form != "firm" else ""
    if not lead.strip() and idioms.RETRACTION.fullmatch(before) and vote.form != "verb":
        vote.unvote = True
    elif idioms.REPORTING.search(before[-60:]):
        vote.flaw = flaws.NOT_CAST
    elif vote.form != "firm" and not vote.unvote and idioms.AFTER_A_CONDITION.search(before):
        vote.flaw = flaws.IN_A_SENTENCE
    elif vote.unvote and idioms.PROMISED.search(before):
        vote.flaw = flaws.SUPPOSED


def _flaw_before(plain: str, *, tag: bool) -> Flaw | None:
    """What the unformatted text that runs into a vote does to it."""
    if not plain.strip():
        return None
    # Nobody types a tag in passing, so a denial bears on one only if it has nothing else to deny.
    if idioms.DENIED_AT_ONCE.search(plain[-60:]) and not (tag and _has_its_own_verb(plain)):
        return flaws.DENIED
    return flaws.SUPPOSED if idioms.SUPPOSING.search(plain[-60:]) else None


def _has_its_own_verb(plain: str) -> bool:
    """True of "whether he meant it or not", and false of "I am not going to"."""
    words = idioms.clause(plain[-60:]).strip().lower()
    return not (words.endswith((" to", "gonna", "wanna")) or idioms.ONLY_HELPERS.fullmatch(words))


def _one_line(text: str) -> str:
    return " ".join(text.split())[:200]
