"""Findings as words, and words as findings."""

from itertools import combinations, islice

from daystart import user_text
from daystart.errors import BadInput
from daystart.narration.wording import FACTS, NO_RESULT_WORDS
from daystart.rules import Game
from daystart.rules.claims import claim_of_result_refusal, claimable
from daystart.rules.events import Replaced
from daystart.rules.findings import Finding, facts_found, role_found, seats_found, side_found
from daystart.rules.mechanics import ACTION_KINDS, Trait, in_setup
from daystart.rules.setup import VANILLA
from daystart.setups.role_names import role_if_any

# With more players than this, a list of every pair of them is too long to pick from.
_PAIRS_UP_TO = 13


def finding_text(finding: Finding) -> str:
    if finding.kind == "no result":
        return NO_RESULT_WORDS
    if finding.kind == "seats":
        return ", ".join(finding.holders)
    if finding.kind == "fact":
        return ", ".join(FACTS[key] for key in finding.name.split(","))
    return finding.name


def claimable_results(game: Game, seat: int | None = None) -> list[str]:
    """What the claim form offers: the same to everyone, and whatever else the seat has found."""
    offered, setup = claimable(game), game.setup.public
    acts_twice = not setup.options.one_action and any(r.abilities[1:] for r in setup.roles.values())
    finds_pairs = acts_twice or in_setup(setup, Trait.STAKES_OUT, Trait.MOVES)
    if finds_pairs and len(game.seats) <= _PAIRS_UP_TO:
        # A liar must be able to pick a pair too, or to claim one would be proof.
        seats = [one for finding in offered for one in finding.seats]
        offered += [seats_found(pair, game.names) for pair in combinations(seats, 2)]
    offered += [
        learned.result
        for learned in game.results
        if learned.seat == seat and not claim_of_result_refusal(game, learned.result)
    ]
    return list(dict.fromkeys(map(finding_text, dict.fromkeys(offered))))


def read_finding(game: Game, text: str) -> Finding:
    """The finding that a claim spells, in any case. A seat may go by an earlier holder's name."""
    # A player's name gives way to a word of the rules.
    honest = sorted(claimable(game), key=lambda finding: finding.kind == "seats")
    if not honest:
        raise BadInput(f"No role in {game.setup.title} gets such a result.")
    for spelt in (str, user_text.fold):
        for finding in honest:
            if spelt(finding_text(finding)) == spelt(text):
                return finding
    kinds = [kind for kind in ACTION_KINDS if user_text.fold(FACTS[kind]) in _parts(text)]
    if len(kinds) == len(_parts(text)) and facts_found(kinds[0]) in honest:
        return facts_found(*kinds)
    if honest[-1].kind == "seats" and text.count(",") < len(game.seats):
        holders = [(e.leaver, e.seat) for e in game.log if isinstance(e, Replaced)]
        holders += [(name, seat) for seat, name in enumerate(game.names)]
        seats = {_parts(name): seat for name, seat in holders}
        readings = _lists_of_seats(_parts(text), seats)
        if len(readings) > 1:
            raise BadInput("That list of players can be read in two ways. Claim one at a time.")
        if readings:
            return seats_found(readings.pop(), game.names)
    # A Role Cop could read any role at all.
    if game.options.closed and (role := role_if_any(text)):
        public = game.setup.public
        # Whoever says "Mafia" accuses, though a Role Cop would read that role as Vanilla.
        if role.plain_name == VANILLA and role.side != public.town:
            return side_found(public.sides[public.enemy].reads)
        return role_found(role.plain_name)
    raise BadInput(user_text.unknown("result", text, map(finding_text, honest)))


def _parts(text: str) -> tuple[str, ...]:
    return tuple(user_text.fold(part) for part in text.split(","))


def _lists_of_seats(
    parts: tuple[str, ...], seats: dict[tuple[str, ...], int]
) -> set[frozenset[int]]:
    """Up to two ways to read the parts as names, which may hold commas themselves."""
    ways: list[set[frozenset[int]]] = [{frozenset()}]
    for end in range(1, len(parts) + 1):
        found = {
            before | {seats[parts[start:end]]}
            for start in range(end)
            if parts[start:end] in seats
            for before in ways[start]
        }
        ways.append(set(islice(found, 2)))
    return ways[-1]
