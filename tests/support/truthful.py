"""Whole games with talk, in which each thing that a bot says is checked against the game itself.

The checks read a post's words, and share nothing with the facts from which a bot builds it.
"""

import random
import re
from collections import Counter

from daystart.bots.play import take_turn
from daystart.bots.turn import Company
from daystart.rules import NOBODY, events, view
from tests.support.bots import carry_out
from tests.support.games import random_start
from tests.support.role_lists import random_action, random_closed_game
from tests.support.talk import Thread

POSTS = """{0} is sus; lets vote {0}; i trust {0}; dont vote {0}; what about {0}?
{0} claim; im town
{0} who are you voting; {0} why did you vote {1}; why me; who do you suspect; {0}, who do you trust?
who has the most votes; who is voting {0}; what happened last night; idk what to do; any results?
im the cop, {0} is guilty; im the cop. {0} is town; im the doctor; im vt; jk; yes; no; who is alive
{0} is scum because he voted {1}; how many mafia are left; everyone claim; whats a cop
{0} explain yourself; why did {0} die; what happened yesterday; is {0} alive; are we winning
who hasnt voted; did my vote count; is there a cop; which cop is real; who should i check; i agree
{0} thats not a reason; {0} ur quiet; idk; pls dont vote me; actually not {0}
who voted {0} yesterday; who did {0} suspect; who started the wagon; {0} u keep changing ur mind
{0} why didnt u vote; told u {0} was innocent; if {0} flips town we get {1}; whoa slow down guys
{0} u voted {1} too; {0} convince me its not u; {0} who did u check; how did {0} get saved
{0} why didnt you vote {1}; {0} why are you defending {1}; {0} is being framed; thanks {0}
one of the people who voted {0} is mafia; how many more on {0}; i said {0} all along; should we skip
why am i still alive; are we winning now that {0} is dead; {0} you are just copying {1}
what did i miss; {0} why did you check {1} of all people; {0} voted {1} too so why only me
{0} why did you vote like that yesterday; {0} then do it; {0} why are you still on {1}"""
P = r"(player \d+)"


def _voted(game, voter, target):
    votes = (e for e in game.log if isinstance(e, events.Voted))
    return any((vote.seat, vote.target) == (voter, target) for vote in votes)


def _kind(game, seat):
    return game.seats[seat].kind


def _leads(game, seat):
    counts = Counter(game.votes.values())
    return all(counts[seat] > votes for choice, votes in counts.items() if choice != seat)


def _is_cleared(game, seat):
    return any(save.seat == seat for save in game.saves)


def _shown(game, seat):
    death = next((d for d in reversed(game.deaths) if d.seat == seat), None)
    return (game.announced.get(seat) or "") if death is None else death.role or death.side


# Words, and what must then hold of the game, the speaker and the players whom they name.
CHECKS = {
    rf"(?:my vote is on|i'm voting for|my vote on|my vote goes to) {P}(?: is a hunch|\.| \()": (
        lambda g, me, a: g.votes.get(me) == a or _voted(g, me, a)
    ),
    rf"(?:my (?:own )?vote (?:is|stays) on|i'm voting for|not moving off) {P}": lambda g, me, a: (
        g.votes.get(me) == a
    ),
    r"i'm not voting for anybody|my vote isn't on anybody|no vote from me yet": (
        lambda g, me: g.votes.get(me, NOBODY) == NOBODY
    ),
    rf"{P} (?:voted for|went for) {P}": lambda g, me, a, b: _voted(g, a, b),
    rf"{P} is voting(?: for)? {P}": lambda g, me, a, b: g.votes.get(a) == b,
    rf"{P} is voting for me": lambda g, me, a: g.votes.get(a) == me,
    rf"(?:i voted for|i did vote for|i regret my vote on) {P}": lambda g, me, a: _voted(g, me, a),
    rf"i (?:haven't|never) voted for {P}": lambda g, me, a: not _voted(g, me, a),
    rf"(?:none of us is voting for you,|nobody is voting for) {P}": (
        lambda g, me, a: a not in g.votes.values()
    ),
    rf"{P} leads with": lambda g, me, a: _leads(g, a),
    r"nobody has voted yet": lambda g, me: not g.votes,
    rf"{P} helped \w+ {P}": lambda g, me, a, b: _voted(g, a, b) and b not in g.alive,
    rf"{P} was one of ours": lambda g, me, a: _kind(g, a) == "town",
    rf"we lost {P}": lambda g, me, a: _kind(g, a) == "town" and a not in g.alive,
    rf"{P} was (?:killed|hacked)": lambda g, me, a: g.seats[a].fate == "night",
    rf"{P} is out of the game": lambda g, me, a: a not in g.alive,
    rf"{P}(?:,| is out of the game,| was \w+,)? (?:and |who )?flipped": lambda g, me, a: _shown(
        g, a
    ),
    # Only a team's member has partners.
    rf"looked the other way on {P}|when we caught {P}|stayed off the wagon on {P}": (
        lambda g, me, a: _kind(g, a) == "mafia"
    ),
    rf"{P} voted for player \d+ in #\d+ and flipped": lambda g, me, a: _kind(g, a) == "mafia",
    # No threat or question for the dead.
    rf"{P} has a lot to answer for|{P} is next|{P}, you're next|i want {P} gone"
    rf"|{P} has some explaining|keep an eye on {P}|my top suspect is {P}"
    rf"|tells us about both .* {P}": (lambda g, me, a: a in g.alive),
    # No good word for the player whom its vote is on.
    rf"takes {P} off my list|i'll leave {P} alone|no quarrel with {P}|i trust {P}|i like {P} for"
    rf"|i believe {P}'s|{P} being all right|all right, not {P}|backing off {P}|not sold on {P}"
    rf"|all right, {P}, i believe you|i cleared {P}|i'll take {P} as|lucky {P}"
    rf"|have nothing on {P}": (lambda g, me, a: g.votes.get(me) != a),
    rf"nothing clears {P}": lambda g, me, a: not _is_cleared(g, a),
    rf"{P} is still in the game|for a check, i'd pick {P}": lambda g, me, a: a in g.alive,
    rf"{P} had voted for {P}": lambda g, me, a, b: (a, b) in g.days[-1].votes,
    rf"the vote went against {P}": lambda g, me, a: any(day.choice == a for day in g.days),
    rf"{P} had no votes when": lambda g, me, a: a not in dict(g.days[-1].votes).values(),
    rf"you have no vote standing, {P}": lambda g, me, a: a not in g.votes,
    rf"yet to vote: {P}": lambda g, me, a: a not in g.votes,
    rf"i did name {P}": lambda g, me, a: not _voted(g, me, a),
    rf"{P} hasn't voted for any player": (
        lambda g, me, a: not any(_voted(g, a, b) for b in range(len(g.seats)))
    ),
    r"i had no vote down when the": lambda g, me: me not in dict(g.days[-1].votes),
    rf"you were on the {P} wagon, {P}": (
        lambda g, me, a, b: (b, a) in g.days[-1].votes and _kind(g, a) != "town"
    ),
    rf"you weren't on the {P} wagon, {P}": (
        lambda g, me, a, b: (b, a) not in g.days[-1].votes and _kind(g, a) == "town"
    ),
    rf"oldest vote on the {P} wagon is {P}": lambda g, me, a, b: _voted(g, b, a),
    rf"{P} was attacked and lived": lambda g, me, a: _is_cleared(g, a) and a in g.alive,
    rf"{P} was on the {P} wagon with me": lambda g, me, a, b: _voted(g, a, b) and _voted(g, me, b),
    rf"{P} has never had my vote": lambda g, me, a: not _voted(g, me, a),
    rf"i had no vote down when {P} was": (
        lambda g, me, a: any(d.choice == a and me not in dict(d.votes) for d in g.days)
    ),
    rf"when {P} was \w+, my vote was on {P}": (
        lambda g, me, a, b: any(d.choice == a and (me, b) in d.votes for d in g.days)
    ),
    rf"i left it for {P}|i'm hardly shielding {P}": lambda g, me, a: _voted(g, me, a),
    rf"why {P} is alive|of those, i'd look at {P}|see what {P} is": lambda g, me, a: a in g.alive,
    rf"losing {P}, who was [^.]*, is good": lambda g, me, a: _kind(g, a) != "town",
    rf"losing {P}, who was [^.]*, is bad": lambda g, me, a: _kind(g, a) == "town",
    rf"{P} wasn't on the wagon against {P}.* nor was i": lambda g, me, a, b: all(
        {(a, b), (me, b)}.isdisjoint(d.votes) for d in g.days if d.choice == b
    ),
    r"i'll move it|votes can still move": lambda g, me: g.options.change_votes,
    r"not ready to cast my vote|more before i vote": lambda g, me: me not in g.votes,
    r"and it's final": lambda g, me: not g.options.change_votes,
    rf"{P} can't answer": lambda g, me, a: a not in g.alive,
    r"all of the [^.]* are dead": lambda g, me: all(_kind(g, n) != "mafia" for n in g.living),
    r"the game goes on, so a": lambda g, me: any(_kind(g, n) == "solo" for n in g.living),
    r"everybody has voted": lambda g, me: len(g.votes) == len(g.living),
    r"no day's vote has ended": lambda g, me: not g.days,
    r"vote settled on no one": lambda g, me: g.days[-1].choice is None,
    r"nobody was \w+ last night": lambda g, me: all(d.step != g.phase.step - 1 for d in g.deaths),
    r"we haven't had a night": lambda g, me: not _had_a_night(g),
    r"#none|\{|\[|  | \.|\(\)": lambda g, me: False,
}


def _had_a_night(game):
    return not game.options.nightless and (game.phase.step > 2 or game.options.first == "night")


def falsehoods(game, seat, text):
    """The words of a post that do not hold, once its moves are made."""
    for words, holds in CHECKS.items():
        for found in re.finditer(words, text.lower()):
            named = [game.seat_of(name.title()) for name in found.groups() if name]
            if not holds(game, seat, *named):
                yield found[0]


def talked_game(seed):
    """Yields each post of a bot with what is false in it. One player posts and moves at random."""
    rng = random.Random(seed)
    game = random_closed_game(rng) if seed % 3 == 2 else random_start(rng)
    thread = Thread(game, rng.choice(game.names), f"table {seed}")
    while not game.ending and game.phase.step < 12:
        step = game.phase.step
        for seat, last_call in _turns(thread, rng):
            company = Company(frozenset({thread.person}), False, last_call, not last_call)
            turn = take_turn(view(game, seat), rng, company, thread.hearing(seat))
            alive = len(game.living)
            carry_out(game, seat, turn)
            thread.remember(seat, turn)
            if (text := turn.say or turn.whisper) and len(game.living) == alive:
                yield text, [*falsehoods(game, seat, text)]
        if not game.ending and game.phase.step == step:
            game.close()


def _interfere(game, rng, person):
    """The person votes, somebody uses an action, or the host removes a player."""
    luck = rng.random()
    if luck < 0.08:
        game.modkill(rng.choice(game.living))
    elif luck < 0.4:
        random_action(game, rng, rng.choice(game.living))
    elif votes := [move for move in view(game, person).you.moves if move.verb == "vote"]:
        game.move(person, "vote", rng.choice(votes[0].targets))


def _turns(thread, rng):
    game, step = thread.game, thread.game.phase.step
    by_day = game.phase.kind == "day"
    for last_call in (False, True) if by_day else (True,):
        for seat in rng.sample(game.living, len(game.living)):
            due = [seat] if seat != thread.person else []
            if by_day and thread.person in game.alive and rng.random() < 0.3:
                post = rng.choice(re.split(r"; |\n", POSTS)).format(*rng.sample(game.names, 2))
                due += thread.post(post)
            if rng.random() < 0.1:
                _interfere(game, rng, thread.person)
            for one in due:
                if game.ending or game.phase.step != step:
                    return
                if one in game.alive:
                    yield one, last_call
