"""Random role lists, and random play that uses all that their roles can do."""

from daystart.errors import BadInput
from daystart.lists.roles.setup import read_role_list
from daystart.narration import claimable_results, read_finding
from daystart.rules import Game, view
from daystart.rules.deal import deal
from daystart.rules.orders import aims_now
from daystart.setups import read_role, with_options
from daystart.setups.catalogue import standard
from daystart.setups.role_words import MODIFIERS
from tests.support.games import LIST_OPTION_VALUES, OPTION_VALUES

_VALUES = OPTION_VALUES | LIST_OPTION_VALUES | {"tie": ["lot"], "stalemate": [4], "closed": [True]}

# The events that no built-in setup needs.
OF_CLOSED_GAMES = {"RoleChanged", "Ruled", "Revived", "Drew", "StatusSet", "Mishap"}
OF_CLOSED_GAMES |= {"PassiveUsed", "DayPowers", "PowersLost"}


def random_role(rng, side="Town"):
    parts = [*standard().parts, "Insane Cop", "Paranoid Cop"]
    while True:
        words = [side]
        for _ in range(rng.choice([1, 1, 2])):
            words += rng.sample(
                [*MODIFIERS, "1-Shot", "2-Shot", "Night 2"], rng.choice([0, 0, 1, 2])
            )
            one, two = rng.sample(parts, 2)
            made = [f"Backup {one}", f"{one} Enabler", f"JOAT ({one}, {two})", "UB"]
            words.append(rng.choice([one] * 12 + made))
        name = f"{side} Oracle (by hand)" if rng.random() < 0.04 else " ".join(words)
        try:
            read_role(name)
        except BadInput:
            continue
        return name


def random_list(rng):
    sides = ["Mafia", rng.choice(["Mafia", "Werewolf", "Serial Killer", "Cult"])]
    sides += [rng.choice(["Town", "Neutral"]), *["Town"] * 5]
    roles = [random_role(rng, side) for side in sides]
    # Few lists would hold these by chance.
    roles[3:5] = rng.choice(
        [
            roles[3:5],
            roles[3:5],
            ["Lover", "Mafia Lover"],
            ["Cult Leader", "Cupid"],
            ["Bus Driver", "Redirector"],
        ]
    )
    return ["Goon", "VT", *roles]


def random_options(rng):
    chosen = {name: rng.choice(_VALUES[name]) for name in rng.sample(sorted(_VALUES), 5)}
    return chosen | ({"first": "day"} if chosen.get("nightless") else {})


def random_closed_game(rng):
    setup = with_options(read_role_list("\n".join(random_list(rng))), random_options(rng))
    names = [f"Player {n}" for n in range(setup.usual_size)]
    return Game.start(setup, deal(setup, names, str(rng.random())))


def random_action(game, rng, seat):
    """One of the seat's own actions, if it has any now."""
    you = view(game, seat).you
    if moves := [move for move in you.moves if move.verb in you.role.by_verb]:
        verb = rng.choice(moves).verb
        marks = [mark for mark in you.marks.get(verb, ()) if rng.random() < 0.5]
        text = 'I kill "Player 1" # twice (ninja)' if verb in you.free_text else ""
        game.move(seat, verb, rng.choice(aims_now(game, seat, verb)) or None, marks, text)


def random_phase(game, rng):
    phase, wagon = game.phase, rng.choice(game.living)
    for seat in rng.sample(game.living, len(game.living)):
        if game.ending or game.phase != phase:
            return
        if seat not in game.alive:
            continue
        luck = rng.random()
        if luck < 0.05:
            _random_ruling(game, rng, seat)
        elif luck < 0.1 and phase.kind == "day":
            found = read_finding(game, rng.choice(claimable_results(game)))
            game.claim(seat, read_role(random_role(rng)), wagon, found)
        elif phase.kind == "day" and luck > 0.35:
            if legal := dict(view(game, seat).you.moves).get("vote"):
                game.vote(seat, wagon if wagon in legal and luck > 0.5 else rng.choice(legal))
        elif luck < 0.9:
            random_action(game, rng, seat)
    if not game.ending and game.phase == phase:
        game.close()


def _random_ruling(game, rng, seat):
    act = rng.choice(
        ["kills", "tells", "makes", *["blocks", "protects"] * (game.phase.kind == "night")]
    )
    dead = [n for n in range(len(game.seats)) if n not in game.alive]
    if dead and rng.random() < 0.2:
        game.rule("revives", rng.choice(dead))
    elif act == "makes":
        game.rule(act, seat, role=read_role(random_role(rng, rng.choice(["Town", "Mafia B"]))))
    else:
        game.rule(act, seat, "A sign: # rain" * (act == "tells"))
