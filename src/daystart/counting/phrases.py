"""The English around a vote that says whether it is one."""

import re


def _any(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


def clause(text: str) -> str:
    """The last clause of a text."""
    return CLAUSE_END.split(text)[-1]


# Before the vote word, in its clause.
CLAUSE_END = _pattern(r"[.,;:!?&/+=>()\[\]…—–\t]| -|- ")
LEAD_IN = _pattern(
    r"\W*(?:"
    + _any(
        """a actually ah aight alright also and anyways? but ebwop edit eh fine hence hereby hm+ i
        i'?m am is just meh my now oh ok okay so still sure then therefore thus well whatever yeah
        yep yes confirm(?:ed|ing)? final(?:ly)? hammer new official(?:ly)? omgus pressure proper
        random real rvs serious actual day \\d+ chang(?:e|ed|ing) mov(?:e|ed|ing)
        switch(?:ed|ing)? cast(?:ing)? plac(?:e|ing)"""
    )
    + r"\b\W*)*"
)
RETRACTION = _pattern(
    r"\W*(?:i(?:'?m| am| hereby)? )?"
    + _any(
        r"""cancel(?:l?ed|l?ing|s)? retract\w* remov\w+ withdraw\w* withdrew rescind\w* revok\w+
        undo(?:ing)? (?:tak\w+|took)\sback scratch\w* clear(?:ing)? delet\w+ drop\w* pull\w*
        void\w* lift\w* revers\w+ recant\w* annul\w* nix strike disregard ignore"""
    )
    + r"(?: (?:my|the|that|this|last|previous|old|earlier))*[ -]*"
)
_NOT = r"\b(?:not|never|no|nor|cannot|stop|without|(?:do|wo|ca|did|should|would)nt)\b|n['’]t\b"
DENIAL = _pattern(
    rf"(?:{_NOT}|\b(?:refuse|against|avoid|nobody|no one)\b)(?: [\w'’]+){{0,3}}\W*$|\bwhy\W*$"
)
# In the plain text before a bold vote, only what runs straight into it.
DENIED_AT_ONCE = _pattern(
    r"(?<!why )(?:\b(?:not|never|cannot|dont|wont|cant|refuse to)|n['’]t)"
    r"(?: (?:going|gonna|want|wanna|ready|about|yet|ever|even|really|actually|be|to))* *$"
)
NOT_NOW_OR_NOT_MINE = _pattern(
    r"(?:\b"
    + _any(
        """fake mock pseudo joke pretend symbolic spiritual imaginary theoretical hypothetical
        example sample pre vig intent(?:ion)? intend(?:ing)? tempted would could might may maybe
        should if unless his her their your old previous last earlier"""
    )
    + r"|\w['’]s|['’]d)(?: (?:to|i|you|we|they|he|she|just|probably|rather))*[ -]*$|[a-z]-$"
)
SUPPOSING = _pattern(
    r"(?:\b(?:would|could|might|tempted|intent|if (?:i|you|we|they)|when you)|['’]d)"
    r"(?: (?:to|just|probably|rather|were))* *$"
    r"|\b(?:type|typing|write|use|using|like so|like this|example|e\.g\.)[:,]? *[\"“']?$"
)
COMMAND_SIGN = _pattern(r"(?:(?<![^\s(])(?:## ?|[#!/])|^\s*(?:[./] ?))$")
ADDRESS = _pattern(r"^\s*<?@!?(\S+(?: bot)?)[,:>]? +$")
A_BOT = _pattern(r"bot\b|host|^mod(?:erator)?$|\bgm\b|count|daystart|^\d+>?$")

# After it.
FILLER = _pattern(
    r"(?:from .{1,64}? to|(?:to )?(?:lynch|eliminate|execute|ban)|for|out|off|to)[: ]+(?=\S)"
)
TAKEN_BACK = _pattern(
    r"(?:cancel+ed|cancel|retracted|retract|withdrawn|withdraw|removed|remove)\W*"
)
ABOUT_VOTES = _pattern(
    _any("count tally total history record analysis pattern log list pool order all")
    + r"(?:s|er)?\b"
)
ANOTHER_ACT = _pattern(r"\W+(?:[FHM]oS|IGMEOY)\b.*")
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
    r"[, ]+(?:and|or|then) (?:you|we|i|he|she|they|the|town|scum|it|die|lose|win|else|see|watch)\b"
    r"|[, ]+(?:with (?:me|us)|at your)\b"
)
ON_CONDITION = _pattern(r"[,( ]+(?:only )?(?:if|unless|tomorrow|later|next)\b")
REJECTED = _pattern(r"\?[?!]*\s*(?:no|nah|nope|never|not|hell no|are you|i don|as if|why)\b")
JOKING = _pattern(
    r"[\s.,(…-]+(?:just kidding|kidding|j/?k|not really|not a (?:real )?vote|psych|sike|not!*$)"
    r"(?![\w'])"
)
AROUND_AN_UNVOTE = _pattern(r"^\W*(?:(?:from|for|on) )?|(?:\W+(?:and|then))?[\s,.;!&/]*$")
NAME_ENDS = _pattern(r"\s*(?:[,;!?(]|\.(?: |$)|\.\.| [-–—] | (?:because|for|since) |\b[LE] ?- ?\d)")
FOR_NOBODY = _pattern(r"no[ -]?(?:lynch|elim(?:ination|inate)?|ban|exe(?:cution|cute)?|vote)[.!]*")

# Words that stand before a name in bold, and are well known not to be votes.
NOT_A_VOTE_WORD = _pattern(
    _any(
        r"""\wos igmeoy iso re on to at for from about and or with vs dear hi hey thanks mod prod\w*
        replac\w+ town\w* scum\w* null\w* mafia read\w* lean\w* case (?:day)?(?:kill|cop) shoot shot
        protect\w* save block\w* investigat\w+ check track\w* watch\w* jail\w* target\w* claim\w*
        (?:un)?vote \w*vig\w* fake\w* pre\w*vote"""
    )
)
SLIP_FOR_VOTE = _pattern("vtoe|voet|ovte|vte|voe|[bc]?ote|vot[rw]?|v[ip]te|vvote|vo[ot]te|votee")
