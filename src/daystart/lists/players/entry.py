"""One row of a list: the name, and what is written around it."""

import re
from dataclasses import dataclass, field

from daystart.errors import BadInput
from daystart.lists.players.fates import (
    CANNOT_PLAY,
    DIED,
    EMAIL,
    PHASE,
    PHONE,
    PRONOUNS,
    ROLE,
    ZONE,
    Fate,
    fate_of,
    is_surely_death,
)
from daystart.lists.players.headings import Holds
from daystart.lists.players.rows import Row
from daystart.user_text import fold, plain_punctuation

MAX_NAME = 64
_MAX_ALIASES = 40
_MAX_READ = 300


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_SKULL = _pattern(
    r"(?:[💀☠⚰🪦👻❌✖✗✘]|(?<!\S)[†✝✞]|[†✝✞](?!\w))\ufe0f?|:(?:skull\w*|coffin|headstone|ghost|x):"
)
_TICK = _pattern(
    r"[✅✔✓☑☐⬜🟢⏳❓]\ufe0f?|:(?:\w*check\w*|green_circle):|^\[[x ]\] |(?<= )https?://\S+"
    r"|\(\s*\)|\[\s*\]"
)
_STRUCK = re.compile(r"~~(.+?)~~")
_BRACKET = re.compile(
    r"\(((?:[^()]|\([^()]*\))*)\)|\[([^\[\]]*)\]|\{([^{}]*)\}|<([^<>]+)>|(?<= )\(([^()]*)$"
)
_SEPARATOR = re.compile(r" (?:-+|~|=|/{1,2}|·|•) |(?<=\S)- | -(?=\w)| ?[–—] ?|[:,;] ?")
_FORWARD = r" ?(?:-+>|=+>|[→⇒➡➔➜⟶]\ufe0f?) ?| >+ "
_BY = (
    r"(?:(?:was |now )?(?:force[- ]?)?(?:replaced|subbed|repped|substituted)(?: out)?(?: (?:on )?"
    + PHASE
    + r")? (?:by|with)|(?:replaced|subbed) out for)"
)
_FOR = (
    r"(?:(?:replac(?:ing|ed|es)|sub(?:bed|bing|s|stitute)?|replacement|filling)(?: in)?(?: (?:on )?"
    + PHASE
    + r")? for"
    r"|replac(?:ing|ed|es)(?! (?:in|out|by|on|with)\b)|rep(?:l?\.|ping|ped))"
)
_LATER = _pattern(rf"{_FORWARD}|,? (?:- )?{_BY}:? ")
_EARLIER = _pattern(rf" ?(?:<-+|←) ?|,? (?:- |who )?{_FOR}:? (?!{PHASE}\b)")
_NAMES_LATER = _pattern(rf"(?:{_BY}|now(?= (?-i:[A-Z@]))|-+>|→):? (.+)")
_NAMES_EARLIER = _pattern(
    rf"(?:(?:{PHASE} )?{_FOR}|ex|in for|took over (?:for|from)|formerly|previously"
    r"|prev\.?|originally|rep|r\.|was"
    rf"|a\.?k\.?a\.?|also known as|alias|nick(?:name)?|goes by|call me|alt of):? (?!{PHASE}\b)(.+)"
)
_DATE = _pattern(
    rf",? (?:(?:on|in|at|during|from|as of) )?(?:{PHASE}\b|pre-?game|post #?\d+|#\d+).*"
)
_UNBRACKETED = _pattern(
    rf"-(?={DIED} {PHASE})| (?=/in$|(?:was |got )?{DIED}(?: \w+){{0,3}} {PHASE}\b"
    rf"|{PHASE} {DIED}\b|(?:was|got) {DIED}\b"
    r"|(?:lynched|modkilled|eliminated|executed|died|(?-i:dead|killed))$|a\.?k\.?a\.? |(?-i:r\. )"
    rf"|{PRONOUNS}(?!\w)|(?:utc|gmt) ?[+-]\d|{EMAIL}|{PHONE}"
    rf"|{CANNOT_PLAY}|/out$|v/la\b|(?-i:(?:un)?confirmed)$)"
    r"|(?-i:(?<=[a-z\d]) (?=DEAD$|RIP$))"
)
_DEATH_FIRST = _pattern(
    rf"(?:(?:{PHASE} )?{DIED}(?: (?:on )?{PHASE})?|{PHASE}(?: kill| death)?)(?:: "
    r"| [-–—] )|(?-i:RIP|R\.I\.P\.|DEAD(?= .*[a-z])) "
)
_PERSONAL = _pattern(rf"{PRONOUNS}|(?=(?-i:[A-Z]{{3}})){ZONE}|{EMAIL}|{PHONE}")
_DEAD_IN_A_NAME = _pattern(
    r"\b(?:drop|walking|living|play(?:ing)?|brain|half|evil|grateful|the|not|off) dead$"
)
_EMOJI = r"[\u2600-\u27bf\U0001f300-\U0001faff\ufe0f]+"
_QUOTED = re.compile(r'"(.+)"|\'(.+)\'')


@dataclass(slots=True)
class ListEntry:
    row: Row
    name: str = ""
    aliases: list[str] = field(default_factory=list)
    leavers: list[str] = field(default_factory=list)
    """The aliases that the row calls earlier holders."""
    fates: set[Fate] = field(default_factory=set)
    struck: bool = False
    among: Holds = Holds.UNKNOWN  # what its section holds
    plain: bool = True
    """Nothing had to be interpreted: the row is `Name | alias (dead)`."""

    @property
    def line(self) -> int:
        return self.row.line

    @property
    def dead(self) -> bool:
        return Fate.DEAD in self.fates or self.struck

    def pass_to(self, name: str) -> None:
        self.leavers.insert(0, self.name)
        self.aliases.insert(0, self.name)
        self.name, self.struck = name, False
        self.fates.discard(Fate.REPLACED)


def read_entry(row: Row, *, remarks_follow: bool = False) -> ListEntry:
    """With `remarks_follow`, anything after a dash, colon or comma is a remark."""
    entry = ListEntry(row, fates={row.fate} if row.fate else set())
    text, marked = re.subn(r"(?i) ?\(dead\)$", "", row.text[:_MAX_READ].rstrip(",;"))
    if marked:
        entry.fates.add(Fate.DEAD)
    if whole := re.fullmatch(r"~~([^~]*\|[^~]*)~~(.*)", text):
        text, entry.struck, entry.plain = whole[1] + whole[2], True, False
    first, *others = text.split("|")
    if len(others := [other for other in others if other.strip()]) > _MAX_ALIASES:
        raise BadInput(f"A seat may have at most {_MAX_ALIASES} other names.", line=row.line)
    _read_holders(entry, first.strip(), remarks_follow)
    entry.plain &= entry.name == _bare(first) and not row.fate
    for other in map(str.strip, others):
        if is_surely_death(other) and not _BRACKET.search(other):
            entry.fates.add(Fate.DEAD)
            entry.plain = False
        elif other and not _PERSONAL.fullmatch(other):
            alias = ListEntry(row)
            _read_holders(alias, other, False)
            entry.aliases += [alias.name, *alias.aliases]
            entry.fates |= alias.fates & {Fate.DEAD, Fate.UNSURE}
            entry.plain &= alias.name == _bare(other)
    return entry


def _read_holders(entry: ListEntry, text: str, remarks_follow: bool) -> None:
    if quoted := re.fullmatch(r'["“]([^"“”]+)["”]((?: ?[(\[].*)?)', text):
        _read_holders(entry, f"someone{quoted[2]}", remarks_follow)
        kept = {"someone": _bare(quoted[1])}
        entry.name = kept.get(entry.name, entry.name)
        entry.aliases = [kept.get(name, name) for name in entry.aliases if "someone (" not in name]
        entry.leavers = [kept.get(name, name) for name in entry.leavers]
        return
    text = re.sub(r"(?i) \(out\)[ ,/]+(.+) \(in\)", r" → \1", text)
    written, text = text, _without_symbols(entry, text)
    text, struck_leavers = _without_strikes(entry, text)
    text, remarks, spelling = _without_brackets(text)
    remarks_follow |= entry.struck or bool(
        _SKULL.search(written) or (re.search(r"[)\]] \w", written) and remarks)
    )
    if (death := _DEATH_FIRST.match(text)) and text[death.end() :]:
        entry.fates.add(Fate.DEAD)
        text = text[death.end() :]
    holders = [text]
    if len(later := _LATER.split(text)) > 1 and all(later):
        if fate_of(later[-1]) is Fate.DEAD and (is_surely_death(later[-1]) or " " in later[-1]):
            remarks.append(later.pop())
        holders, entry.struck = later[::-1], entry.struck and len(later) == 1
    elif len(earlier := _EARLIER.split(text)) > 1 and all(earlier):
        holders = earlier
    names = []
    for holder in holders:
        name, after = _cut(holder, remarks_follow or len(holders) > 1)
        names.append(_bare(_DATE.sub("", name) if len(holders) > 1 else name))
        remarks += after
    entry.name = names[0]
    entry.leavers += [*names[1:], *struck_leavers]
    entry.aliases += entry.leavers
    for remark in remarks:
        # A date after a replacement is the replacement's.
        if not (entry.leavers and re.fullmatch(PHASE, fold(remark))):
            _read_remark(entry, remark)
    if not entry.fates and not entry.struck and not entry.aliases:
        entry.aliases += _other_spelling(entry, spelling)


def _other_spelling(entry: ListEntry, spelling: str) -> list[str]:
    """Where a remark may be part of a name, the player is known with it and without."""
    if parted := re.fullmatch(
        rf"(.+?)(?: [-–—<] .+|: .+| as [A-Z].+|#\d{{4}}|\?| {_EMOJI})", entry.name
    ):
        return [parted[1]]
    if nicknamed := re.fullmatch(r'([^"“]+) ["“]([^"”]+)["”]', entry.name):
        spelling, entry.name = entry.name, nicknamed[1]
        return [nicknamed[2], spelling]
    # Square brackets hold a clan's tag more often than a remark.
    if spelling.endswith("]") and len(spelling) <= MAX_NAME:
        spelling, entry.name = entry.name, spelling
    if starred := re.fullmatch(r"([^*]+?) ?\*+", entry.name):
        spelling, entry.name = entry.name, starred[1]
    return [spelling] if spelling and len(spelling) <= MAX_NAME else []


def _without_symbols(entry: ListEntry, text: str) -> str:
    rest = _TICK.sub("", _SKULL.sub(_dash_between_words, text)).strip()
    # A name may be nothing but symbols, or be framed in them.
    if not rest or (len(text) > 2 and text[0] == text[-1] == "†"):
        return text
    if _SKULL.search(text):
        entry.fates.add(Fate.DEAD)
    return " ".join(_TICK.sub("", rest).split())


def _dash_between_words(symbol: re.Match[str]) -> str:
    before, after = symbol.string[: symbol.start()].strip(), symbol.string[symbol.end() :].strip()
    return " - " if before[-1:].isalnum() and after[:1].isalnum() else ""


def _without_strikes(entry: ListEntry, text: str) -> tuple[str, list[str]]:
    """Struck names beside one that stands are earlier holders. If none stands, the last died."""
    struck = [part.strip() for part in _STRUCK.findall(text)]
    if not struck:
        return text, []
    if not _STRUCK.search(_BRACKET.sub("", text)):
        return _STRUCK.sub(r"formerly \1", text) if re.search(r"[(\[]~~", text) else text.replace(
            "~~", ""
        ), []
    rest = " ".join(_STRUCK.sub(" ", text).split())
    leavers = [_bare(_without_brackets(name)[0]) for name in struck]
    after = re.sub(rf"(?i)^(?:{_FORWARD}|[/>, ]|(?:- )?{_BY} )+", "", rest)
    after = re.sub(rf"(?i)[ ,(]+(?:{_FOR}|<-+|←|/) ?\)?$", "", after)
    standing = _cut(_without_brackets(after)[0], False)[0]
    is_remark = (
        not re.match(r"[^-–—:(\[]", standing)
        or is_surely_death(standing)
        or re.fullmatch(
            rf"(?i)(?:was )?{DIED}(?: .*)?|{ROLE}(?: .*)?|.* {ROLE}|.*\b{PHASE}", standing
        )
        or fate_of(standing) in (Fate.NO_SEAT, Fate.REPLACED)
    )
    if not is_remark:
        return after, leavers[::-1]
    entry.struck = True
    if rest and not re.match(r"[-–—:,(\[]", rest):
        rest = f"({after})"
    elif re.fullmatch(r"[-–—] \S+", rest) and fate_of(rest) is None:
        entry.fates.add(Fate.UNSURE)
    return f"{struck[-1]} {rest}".replace(" ,", ",").strip(), leavers[-2::-1]


def _without_brackets(text: str) -> tuple[str, list[str], str]:
    """The text, its bracketed remarks, and the text as it was if a remark may be part of a name."""
    remarks: list[str] = []
    spelling = ""

    def take(bracket: re.Match[str]) -> str:
        nonlocal spelling
        inside = bracket[bracket.lastindex or 0].strip()
        fate = fate_of(inside)
        if text[: bracket.start()] in ("", "@"):
            # A clan's tag, unless it can only be a remark.
            known = fate is Fate.DEAD or re.fullmatch(r"(?i)alive|confirmed|host|mod|v/la", inside)
            is_remark = bool(known) and bracket.end() < len(text)
        elif fate or _names_someone(inside):
            is_remark = text[bracket.start() - 1] == " " or (
                len(inside) > 1 and not inside.isdigit()
            )
        else:
            is_remark = text[bracket.start() - 1] == " " and not _word_follows(bracket, alone=True)
            if is_remark and re.fullmatch(r"[\w.]+(?: [\w.]+){0,2}", inside):
                spelling = _bare(text)
        if not is_remark:
            return bracket[0]
        remarks.append(inside)
        return " - " if bracket.start() and _word_follows(bracket) else " "

    rest = " ".join(_BRACKET.sub(take, text).split())
    return (
        (re.sub(r" (?=[,:;])|(?: [-–—]|[,:;.]| \*+)$", "", rest) if remarks else rest),
        remarks,
        spelling,
    )


def _word_follows(bracket: re.Match[str], *, alone: bool = False) -> bool:
    """Whether the line goes on in words: with `alone`, in words that are no remark."""
    rest = bracket.string[bracket.end() :].strip()
    replaces = _LATER.match(f" {rest}") or _EARLIER.match(f" {rest}")
    return rest[:1].isalnum() and not replaces and not (alone and fate_of(rest))


def _cut(text: str, remarks_follow: bool) -> tuple[str, list[str]]:
    """A name, and the remark after its dash, colon or comma, if what follows is one."""
    bare = None if _DEAD_IN_A_NAME.search(text) else _UNBRACKETED.search(text)
    for separator in _SEPARATOR.finditer(text):
        name, remark = text[: separator.start()].strip(), text[separator.end() :]
        if bare and bare.start() < separator.start():
            break
        if not name or not remark:
            continue
        spaced = separator[0].endswith(" ")
        wordy = separator[0].strip() in "--–—:" and (
            remark.count(" ") > 2 or (" " in remark and remark[0].islower())
        )
        known = fate_of(remark) or _names_someone(remark)
        if known and not spaced and (remark.isdigit() or len(remark) < 3):
            continue
        if known or (spaced and (remarks_follow or wordy)):
            return name, [remark]
    if bare:
        name = re.sub(rf"(?i)(?: the)?(?: {ROLE})+$", "", text[: bare.start()].rstrip("."))
        return name, [text[bare.end() :]]
    return text, []


def _names_someone(remark: str) -> bool:
    return bool(_NAMES_LATER.match(remark) or _NAMES_EARLIER.match(remark))


def _read_remark(entry: ListEntry, remark: str) -> None:
    said = []
    naming = False
    for clause in re.split(r"[,;] (?:who |then |and )?| [-–—] ", re.sub("^ex-", "ex ", remark)):
        later, earlier = _NAMES_LATER.match(clause), _NAMES_EARLIER.match(clause)
        if later:
            entry.pass_to(_bare(_DATE.sub("", later[1])))
        elif earlier and not (fold(clause).startswith("was ") and fate_of(earlier[1])):
            names = re.split(
                rf"(?i) (?:and|&|or|(?:who )?{_FOR}) | ?/ ?", _DATE.sub("", earlier[1])
            )
            entry.aliases += map(_bare, names)
            if not re.match("(?i)a|nick|goes|call", clause):
                entry.leavers += map(_bare, names)
        elif naming and " " not in clause and fate_of(clause) is None:
            entry.aliases.append(_bare(clause))
        else:
            said.append(clause)
        naming = bool(earlier)
    if _names_someone(remark):
        said = [clause for clause in said if not re.fullmatch(PHASE, fold(clause))]
    if fate := fate_of(", ".join(said)):
        entry.fates.add(fate)
    elif said and not re.fullmatch(r"[\w.]+(?: [\w.]+){0,2}", remark):
        entry.fates.add(Fate.PLAYING)


def _bare(name: str) -> str:
    name = name.strip()
    if quoted := _QUOTED.fullmatch(plain_punctuation(name)):
        name = name[slice(*quoted.span(quoted.lastindex or 0))].strip()
    return re.sub(r"^(?:@|/?u/)", "", name).strip()
