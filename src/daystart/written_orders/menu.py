"""What the reader of orders is given, and what it gives back. All of it is plain data."""

from typing import Literal, NamedTuple

from daystart.counting.roster import ListedPlayer

PASS, CHOOSE = "pass", "choose"


class MenuAction(NamedTuple):
    verb: str
    effect: str = ""  # gives a host's own verb its synonyms
    targets: int = 1
    marks: tuple[str, ...] = ()
    implied: bool = True  # a name alone may mean it, as it does at night
    at_once: bool = False  # it cannot be taken back
    free_text: bool = False


class Wanted(NamedTuple):
    """One order. Its targets are seats, or a pregame choice."""

    verb: str
    targets: tuple[int | str, ...] = ()
    marks: tuple[str, ...] = ()
    text: str = ""


class Menu(NamedTuple):
    """What one player can order, and whom they can name."""

    players: tuple[ListedPlayer, ...]
    seat: int
    actions: tuple[MenuAction, ...] = ()
    choices: tuple[str, ...] = ()
    standing: tuple[Wanted, ...] = ()
    several: bool = False  # more than one action may be used in a night
    night: int = 0  # the number of the night that an order would be for
    titles: tuple[str, ...] = ()  # the role and team, by which they may speak of themself


Doubt = Literal[
    "no order",  # nothing in it looks like one
    "unsure",  # a question, a hedge, a quotation, or words that may change its sense
    "condition",
    "several",  # more targets or orders than fit
    "ruled out",  # it says only what not to do
    "whom",
    "which action",
    "not yours",  # the role has no such action
]


class OrderReading(NamedTuple):
    """Either `orders` or a `doubt`. A `guess` may be put to the player, but is never an order."""

    orders: tuple[Wanted, ...] = ()
    doubt: Doubt | None = None
    guess: Wanted | None = None
    ready: bool = False
