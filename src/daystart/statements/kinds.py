"""The statements. They are stored by `kind` and field name, so a change needs a migration."""

from dataclasses import dataclass, field
from typing import Literal

from daystart.rules.findings import Finding

YESTERDAY = "yesterday"


@dataclass(frozen=True, slots=True)
class RoleClaim:
    role: str  # the setup's name for it, or else its standard name
    kind: Literal["role"] = "role"


@dataclass(frozen=True, slots=True)
class ResultClaim:
    target: int
    result: Finding
    kind: Literal["result"] = "result"


@dataclass(frozen=True, slots=True)
class Opinion:
    """A read: "Ann is scum", "I trust Bob", "I'm town"."""

    target: int
    suspects: bool
    argued: bool = False  # it comes with a reason
    guessed: bool = field(default=False, compare=False)  # bots speak to it, but no vote follows it
    kind: Literal["read"] = "read"


@dataclass(frozen=True, slots=True)
class Query:
    """A question, or any other words that want an answer."""

    # Of training/, or "aside" or "remark" (a name, no read), or "meant" (a bot's doubt).
    topic: str
    to: int | None = None  # None asks whoever will answer
    about: int | None = None
    term: str = ""  # the role or the word to be explained, or `YESTERDAY`
    kind: Literal["question"] = "question"


@dataclass(frozen=True, slots=True)
class SecondThought:
    """A word on the writer's own last claim: "jk" retracts it, and "I meant..." corrects it."""

    says: str  # "yes", "no", "retract" or "correct"
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class Call:
    wants: Literal["claim", "wagon", "unvote"]
    target: int | None  # None is everybody, and for a wagon nobody
    kind: Literal["call"] = "call"


@dataclass(frozen=True, slots=True)
class SpokenPlan:
    """For the night, in a private channel."""

    verb: str
    target: int
    who: Literal["I", "we", "you", "nobody"] = "we"  # "nobody" is a plan to leave them alone
    kind: Literal["plan"] = "plan"


Statement = RoleClaim | ResultClaim | Opinion | Query | SecondThought | Call | SpokenPlan


def subject_of(statement: Statement) -> int | None:
    """The player whom it is about."""
    if isinstance(statement, RoleClaim | SecondThought):
        return None
    return statement.about if isinstance(statement, Query) else statement.target


def opinion_in(statement: Statement) -> Opinion | None:
    """A call for a wagon, or off one, is a read as well."""
    if isinstance(statement, Call) and statement.wants != "claim" and statement.target is not None:
        return Opinion(statement.target, statement.wants == "wagon")
    return statement if isinstance(statement, Opinion) else None
