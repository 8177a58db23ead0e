"""The English around a vote that says whether it is one."""

import re


def _any(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


FANCY_LETTERS = re.compile("[Ａ-Ｚａ-ｚ\U0001d400-\U0001d6a3]+")  # wide, or from a font generator


def clause(text: str) -> str:
    """The last clause of a text."""
    return CLAUSE_END.split(text)[-1]


# Before the vote word, in its clause.
CLAUSE_END = _pattern(r"[.,;:!?&/+=>()\[\]…—–\t]| -|- ")
LEAD_IN = _pattern(
    r"\W*+(?:"
    + _any(
        """a actually ah aight alright also and anyways? but ebwop edit eta eh fine hence hereby
        hm+ i i'?m am is just meh my now oh ok okay so still sure then therefore thus well whatever
        yeah yep yes confirm(?:ed|ing)? final(?:ly)? hammer new official(?:ly)? omgus pressure
        proper random real rvs serious actual day \\d+ chang(?:e|ed|ing) mov(?:e|ed|ing)
        switch(?:ed|ing)? cast(?:ing)? plac(?:e|ing) lynch elim(?:ination)?
        je yo eu io ich ik jag jeg ja я"""
    )
    + r"\b\W*+)*"
)
RETRACTION = _pattern(
    r"\W*(?:i(?:'?m| am| hereby)? )?"
    + _any(
        r"""cancel(?:l?ed|l?ing|s)? retract\w* remov\w+ withdraw\w* withdrew rescind\w* revok\w+
        undo(?:ing)? (?:tak\w+|took)\sback scratch\w* clear(?:ing)? delet\w+ drop\w* pull\w*
        void\w* lift\w* revers\w+ recant\w* annul\w* reset\w* abort\w* nix strike disregard
        ignore de"""
    )
    + r"(?: (?:my|the|that|this|last|previous|old|earlier))*[ -]*"
)
TAKING = _pattern(r"\W*(?:i(?:'?m| am|'ll)? )?(?:tak(?:e|ing)|took) my ")  # ... vote off Ann
_NOT = r"\b(?:not|never|no|nor|cannot|stop|without|(?:do|wo|ca|did|should|would)nt)\b|n['’]t\b"
DENIAL = _pattern(
    rf"(?:{_NOT}|\b(?:refuse|against|avoid|nobody|no one)\b)(?: [\w'’]+){{0,3}}\W*$|\bwhy\W*$"
)
# In the plain text before a bold vote, only what runs straight into it.
DENIED_AT_ONCE = _pattern(
    r"(?<!why )(?:\b(?:not|never|cannot|dont|wont|cant|refuse to)|n['’]t)"
    r"(?: (?:going|gonna|want|wanna|ready|about|yet|ever|even|really|actually|be|to))* *$"
)
ONLY_HELPERS = _pattern(
    r"(?:(?:i|we|you|so|but|please|do|will|can|should|would|must|not|never|cannot"
    r"|(?:do|wo|ca|should|would)n['’]?t)\b ?)+"
)
NOT_NOW_OR_NOT_MINE = _pattern(
    r"(?:\b"
    + _any(
        """fake mock pseudo joke pretend symbolic spiritual imaginary theoretical hypothetical
        example sample pre vig intent(?:ion)? intend(?:ing)? tempted would could might may maybe
        should if unless his her their your old previous last earlier willing mvp"""
    )
    + r"|\w['’]s|['’]d)(?: (?:to|i|you|we|they|he|she|just|probably|rather))*[ -]*$|[a-z]-$"
)
SUPPOSING = _pattern(
    r"(?:\b(?:would|could|might|tempted|intent|if (?:i|you|we|they)|when you)|['’]d)"
    r"(?: (?:to|just|probably|rather|were))* *$"
    r"|\b(?:typed?|typing|write|use|using|like so|like this|example|e\.g\.)[:,]? *[\"“']?$"
    # Somebody else's vote, as a wish or as a thing that is spoken of.
    r"|\b(?:(?:nobody|no one|he|she|they) (?:should|must|will|can)|no way (?:am )?i(?:['’]\w+)?"
    r"|(?:wants?|wanted|told|asked) (?:me|us) to|(?:stop|quit|keeps?) \w+ing to) +$"
    r"|\b(?:your|his|their|(?!(?:let|it|that|t?here|s?he|who|what)['’])\w+['’]s) [\"“]?$"
)
REPORTING = _pattern(
    r"\b(?:(?:why|when) (?:did|do|does|would) (?!i\b)\w+(?: even| just)? "
    r"|(?:said|says|wrote|posted|typed)[:,]? *[\"“])$"
)
AFTER_A_CONDITION = _pattern(
    r"(?:^|[.!?] )[^\w.!?]*+(?:if|when|unless|once|tomorrow)\b[^.!?]*"
    r"(?:,|\bthen|\b(?:i|we)(?:'ll| will)) +$"
)
SPOKEN_TO = _pattern(r"\s*+([^,:]{1,40})([,:]) +(?:(?:please|pl[sz]|you should|you must) )?")
PROMISED = _pattern(r"(?:^|[.!?] )[^\w.!?]*+(?:if|when|once)\b[^.!?]*\bi(?:['’]ll| will) +$")
SAID_PLAINLY = _pattern(r"\s*(?:i vote|my vote) *")
OWN_VOTE_BEFORE = _pattern(
    r"(?:(?:^|[.!?,] )(?:(?:so|ok|okay|and) )?"
    r"(?:i(?:['’]ll| will|['’]m| am)?(?: going to| gonna)? vot(?:e|ing)|voting)(?: for)?"
    r"|\bmy vote (?:is|goes)(?: on| to| for)?) @?$"
)
OWN_VOTE_AFTER = _pattern(r",? (?:gets|has|you (?:get|have)) my vote\b")
COMMAND_SIGN = _pattern(
    r"(?:(?<![^\s(])(?:## ?|[#!/])|##|(?<=[.,;…])[#!]|(?<=\w )[.$]"
    r"|^\s*(?:[./] ?|[$?%+&~]|[a-z]{1,3}!))$"
)
ADDRESS = _pattern(r"(?<!\S)<?@!?(\S+(?: bot)?)[,:>]? +$")
A_BOT = _pattern(r"bot\b|host|^mod(?:erator)?$|\bgm\b|count|daystart|^\d+>?$")

# After it.
FILLER = _pattern(
    r"(?:from .{1,64}? to|(?:to )?(?:lynch|eliminate|execute|ban)|for|out|off|to|player"
    r"|(?:goes|is) (?:to|on|for)|(?:change|switch)e?d?(?: to)?"
    r"|against|contr[aeo]|[gt]egen|pour|против)[: ]+(?=\S)"
)
CORRECTED = _pattern(
    r".+?(?: ?(?:(?<!-)-++>|=>|→)|(?<!\W)\W++(?:no,? wait|wait,? no|i mean|make that)\W)\W*"
)
ABSTAINING = _pattern(r"abstain\W*")
NOT_TO_ELIMINATE = _pattern(r"(?:not to|to not) (?:lynch|elim(?:inate)?|ban)[.!]*")
TAKEN_BACK = _pattern(
    r"(?:cancel+ed|cancel|retracted|retract|withdrawn|withdraw|removed|remove"
    r"|none|off)\W*"
)
CALLED_OFF = _pattern(
    r"(?<![\s,(–—-])[\s,(–—-]++(?:is )?(?:cancel+ed|retracted|withdrawn|removed|rescinded)\W*$"
)
LEADS_TO_A_NAME = _pattern(r"(?:for|against|goes to|is on)[ :.…]*")
SOMEONE_ELSES = _pattern(r"['’]s [a-z]")
# An unvote that tidies up after the new vote, for hosts who ask for one.
A_FORMALITY = _pattern(
    r"\bforgot (?:to|the|my) unvote|unvote\W*(?:first|if (?:needed|necessary|required|i))\b"
)
ABOUT_VOTES = _pattern(
    _any("count tally total history record analysis pattern log list pool order all")
    + r"(?:s|er)?\b"
)
AFTERTHOUGHT = _pattern(
    r"(?<!\W)\W++(?:(?:[FHM]oS|IGMEOY|instead of|rather than)\b.*"
    r"|(?:obviously|again|anyway|instead|i guess|lol)[.!]*$)"
)
ANOTHER_BALLOT = _pattern(r" (?:for|as) (?:mayor|sheriff|mvp|leader|captain|governor)\W*$")
IS_DISCUSSED = _pattern(r" (?:was|is|would be|will be) \w")
NO_ONE_NAME = _pattern(
    r"(?:(?:any|every|some)(?:one|body)(?: else)?,? (?:but|except|other|besides|who|that)"
    r"|who(?:m)?ever|(?:not|never|anything but) \w+)\b"
)
ORDINARY_WORD = _pattern(
    _any(
        """a again already always an and anybody anyone anyway as at away before by carefully
        correctly early else elsewhere everybody everyone fast first folks guys here her him how if
        in instead is it late later less like mafia me more my now often on once or people please
        pls plz quick quickly remains responsibly right scum smart smartly somebody someone soon
        stands stays that the them there these this those today together tomorrow tonight town twice
        us was well what when where who why wisely with your yourself yourselves \\w{3,}ly"""
    )
    + r"\b"
)
GOES_ON = _pattern(
    r"(?<![, ])[, ]++(?:and|or|then) (?:the (?=town|scum|mafia|game))?"
    r"(?:you|we|i|he|she|they|town|scum|mafia|game|it|die|lose|win|else|see|watch)\b"
    r"|(?<![, ])[, ]++(?:with (?:me|us)|at your)\b"
    r"|, (?:lose|(?:they|he|she|you) (?:said|says?))\b"
)
ON_CONDITION = _pattern(r"(?<![,( ])[,( ]++(?:only )?(?:if|unless|tomorrow|later|next)\b")
REJECTED = _pattern(r"\?[?!]*\s*(?:no|nah|nope|never|not|hell no|are you|i don|as if|why)\b")
JOKING = _pattern(
    r"[\s.,(…-]+(?:just kidding|kidding|j/?k|not really|not a (?:real )?vote|psych|sike|not!*$)"
    r"(?![\w'])"
)
AROUND_AN_UNVOTE = _pattern(
    r"^\W*(?:(?:from|for|on) )?"
    r"|(?<!\W)\W++(?:and|then)[\s,.;!&/]*+$|(?<![\s,.;!&/])[\s,.;!&/]++$"
)
NAME_ENDS = _pattern(r"\s?(?:[,;!?(]|\.(?: |$)|\.\.| [-–—] | (?:because|for|since) |\b[LE] ?- ?\d)")
FOR_NOBODY = _pattern(
    r"no[ -]?(?:lynch|elim(?:ination|inate)?|ban|exe(?:cution|cute)?|vote)[.!]*|vtnl"
)

# Words that stand before a name in bold, and are well known not to be votes.
NOT_A_VOTE_WORD = _pattern(
    _any(
        r"""\wos igmeoy iso re on to at for from about and or with vs dear hi hey thanks mod prod\w*
        replac\w+ town\w* scum\w* null\w* mafia read\w* lean\w* case daykill (?:day)?cop shot
        protect\w* save block\w* investigat\w+ check track\w* watch\w* jail\w* targets claim\w*
        (?:un)?vote (?=\w*vig)\w+ fake\w* pseudo\w* pre\w*vote"""
    )
)
AN_ACTION = _pattern("kill|shoot|target")  # and at some tables, the vote word
# Enough of "vote" in other languages to ask about it. Only the host can make it count.
FOREIGN_VOTE = (
    r"vot[oa]\w*|stem(?:me[nr]?)?\b|stimme\w*|głos\w+|голос\w*|röst\w*|äänest\w+|hlasuj\w+"
    r"|szavaz\w+|linch[aoe]\w*"
)
HINTS_AT_A_VOTE = _pattern(
    rf"\b(?:{FOREIGN_VOTE})|^vote(?-i:[A-Z])|投票|투표|🗳|^\S+ ?(?:->|→) ?\S+$"
    r"|^\+1 | must (?:die|hang|go)$"
)
HINTS_AT_AN_UNVOTE = _pattern(
    r"uv|unv|d[eé]s?-?vot[oae]r?|(?:retir|quit|tir)[oe] (?:\w+ ){0,2}vot[oe]"
)
UNVOTE_BY_ITSELF = _pattern(
    r"unvoted|retract|rescind|withdraw|revoke|(?:remove|cancel|clear|reset)vote"
    r"|no longer voting(?:[: ].*)?|(?:i )?abstain(?:ing)?"
)
NAME_AND_WORD = _pattern(r"(.{1,64}?)[\s,:–—-]++(?:vote|lynch|eliminate)!*")
OWN_NAME_VOTES = _pattern(r"(.{1,64}?) votes(?: for)?:? (.+)")
# Spaced out, stretched, or with digits for letters.
DISGUISED = _pattern(
    r"(u+[ .*_-]*n+[ .*_-]*)?v+[ .*_-]*(?:[o0][ .*_-]*)+[t7]+[ .*_-]*[e3]+(?!\w)[\s.:!-]*(.*)"
)
WITHDRAWING = _pattern("retract|rescind|withdraw|revoke")
SLIP_FOR_VOTE = _pattern("vtoe|voet|ovte|vte|voe|[bc]?ote|vot[rw]?|v[ip]te|vvote|vo[ot]te|votee")
