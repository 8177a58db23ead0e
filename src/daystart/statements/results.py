"""Claims to results."""

import re
from collections.abc import Iterator

from daystart.rules.findings import NO_RESULT, Finding, seats_found
from daystart.statements.kinds import ResultClaim
from daystart.statements.sentences import WHO, NamesInProse, Sentence
from daystart.statements.vocabulary import Vocabulary

_NIGHT = r"(?:(?:on |in )?(?:last night|tonight|n ?\d|night (?:\d|one|two|three|zero)))"
_CHECKED = re.compile(
    rf"(?:\bi (?:have |just |also |then )*|^|, |\band |{_NIGHT}:? )"
    r"(?:checked|investigated|copped|inspected|scanned|tracked|followed|watched|looked (?:at|into))"
    rf" (?:on )?@?(?P<who>{WHO})|\bmy (?:result|check|report|investigation) (?:on|of|for) "
    rf"(?P<whom>{WHO})"
)
_LINK = (
    r"(?:'s|:| =| -+>?| is| are| was| were| came (?:back|up|out)| comes back| returned| reads?"
    r"| showed(?: up)?| shows(?: up)?| turned (?:up|out)(?: to be)?| checked out| has)?"
    r"(?: as| an?| the| both| also| definitely| confirmed| one of the| just| plain| normal)*"
)
_CHECKING = re.compile(rf"came |comes |returned|showed|shows|checked|result|{_NIGHT}")
_VISIT = re.compile(
    rf"(?P<who>{WHO}) (?:(?:visit(?:ed|ing)?|went to|go to|targeted) (?P<whom>{WHO})"
    r"|went nowhere|stayed home|did not (?:go anywhere|visit any\w+|move))"
)
_PARTNER = re.compile(
    rf"({WHO}) is my (?:fellow |mason )*(?:partner|buddy|mason)\b|\bmasons? (?:along )?with ({WHO})"
    rf"|\b(?:my (?:mason )?(?:partner|buddy)|masons?,? and so) is ({WHO})"
)
_HEDGED = re.compile(
    r"\b(?:think|guess|bet|feel|maybe|probably|likely|might|could|would|hope|suspect|believe|not)\b"
)
_AN_OPINION = re.compile(
    r"\b(?:imh?o|tbh|ngl|i (?:think|guess|bet|feel|reckon)|maybe|prob\w*|gut|hunch|vibes?|to me)\b"
)


class Results:
    """Reads a post's results. "I checked Ann. She's guilty" spans two sentences."""

    def __init__(
        self, names: NamesInProse, words: Vocabulary, role: str | None, *, fresh: bool
    ) -> None:
        """`role` is the writer's claim, and `fresh` says that this post makes it."""
        self.names, self.words, self.role, self.fresh = names, words, role, fresh
        self.checked: int | None = None
        own = "|".join(map(re.escape, sorted(words.findings, key=len, reverse=True)))
        self.says = (
            rf"(?P<says>(?:not )?(?:guilty|innocent|inno|clear|clean|red|green|{words.scum}"
            rf"|{words.town}|(?:good|bad)(?=$|,))|no result|nothing|{own or 'guilty'})s?(?![\w'-])"
        )

    def read(self, sentence: Sentence) -> Iterator[ResultClaim]:
        text, names, found = sentence.text, self.names, dict[int, Finding | None]()
        for check in _CHECKED.finditer(text):
            target = names.seat(check["who"] or check["whom"])
            if target is not None and sentence.is_own_word(check.start()):
                self.checked = target
                after = re.match(rf"(?: {_NIGHT})?,?{_LINK} {self.says}", text[check.end() :])
                found[target] = after and self._finding(after["says"])
        for target, finding in self._stated(sentence):
            found[target] = found.get(target) or finding
        if self.checked is not None and not found.get(self.checked):
            told = r"result(?: is| was|:)?|it (?:said|says|came back)"
            got = rf"(?:^|, |\b(?:got|found|received|{told}) )"
            bare = re.search(rf"{got}(?:an? |back )*{self.says}(?! on)", text)
            if bare and sentence.is_own_word(bare.start()):
                found[self.checked] = self._finding(bare["says"])
            elif re.search(r"\b(?:was|got|been) (?:role)?blocked", text):
                found[self.checked] = NO_RESULT
        for target, result in found.items():
            if result and target != names.me:
                self.checked = None if target == self.checked else self.checked
                yield ResultClaim(target, result)

    def _stated(self, sentence: Sentence) -> Iterator[tuple[int, Finding | None]]:
        text, names, finds = sentence.text, self.names, self.words.finds(self.role)
        some = rf"(?P<who>{WHO}(?: and {WHO})?)"
        mine = r"(?:\bi (?:have |just |also )*(?:got|have|found)|(?:^|, |\band )(?:got|have)?|with)"
        held = rf"{mine} ?(?:an? )?{self.says}(?: result| check| report)? (?:on|for) @?{some}"
        for found in re.finditer(held, text):
            firm = finds or found[0].startswith(("i ", "got"))
            if firm and sentence.is_own_word(found.start()):
                yield from ((n, self._finding(found["says"])) for n in names.seats(found["who"]))
        for found in re.finditer(rf"(?=({some}{_LINK} {self.says}))", text):
            before = re.split(r",| but ", text[: found.start()])[-1]
            after = re.split(r" but | and ", text[found.end(1) :])[0]
            if _HEDGED.search(before) or _AN_OPINION.search(before + after):
                continue
            if not sentence.is_own_word(found.start()):
                continue
            # From a Cop, "guilty" is a result. "Scum" is one only beside the claim or the check.
            slang = found["says"].removeprefix("not ") in ("guilty", "inno", "innocent")
            reported = finds and (slang or self.fresh or _CHECKING.search(before + found[1]))
            for target in names.seats(found["who"]):
                if reported or target == self.checked:
                    yield target, self._finding(found["says"])
        for found in _VISIT.finditer(text):
            seat, whom = names.seat(found["who"]), names.named(found["whom"] or "")
            if seat is None or not sentence.is_own_word(found.start()):
                continue
            if (finds or seat == self.checked) and not found["whom"]:
                yield seat, self.words.findings.get("nowhere")
            elif (finds or seat == self.checked) and whom is not None:
                yield seat, seats_found([whom], [p.name for p in names.roster.players])
        for found in _PARTNER.finditer(text) if self.words.is_grouped(self.role) else ():
            seat = names.seat(found[1] or found[2] or found[3])
            if seat is not None and sentence.is_own_word(found.start()):
                yield seat, self.words.verdict(None, guilty=False)

    def _finding(self, says: str) -> Finding | None:
        if says in ("no result", "nothing") and says not in self.words.findings:
            return NO_RESULT
        word = says.removeprefix("not ")
        guilty = re.fullmatch(f"guilty|red|bad|{self.words.scum}", word)
        if guilty or re.fullmatch(f"innocent|inno|clear|clean|green|good|{self.words.town}", word):
            return self.words.verdict(self.role, guilty=bool(guilty) == (word == says))
        return self.words.findings.get(says)
