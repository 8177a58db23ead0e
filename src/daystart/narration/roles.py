"""What a role can do, in words that follow from its data. Cards and the rules page share them."""

from daystart.narration import words
from daystart.narration.doc import Bold, Doc, Line
from daystart.narration.wording import NO_RESULT_WORDS, wording_of
from daystart.narration.words import capital, counted, listed, sentences, side_does, the, times
from daystart.rules import Setup, View
from daystart.rules.effects import FINDS, Trait, does, effect_of, in_setup
from daystart.rules.endings import calls_plain_endings
from daystart.rules.setup import Ability, Role
from daystart.rules.views import You


def role_card(view: View, *, heading: bool = True) -> Doc:
    you, setup = view.you, view.setup
    if you is None:
        return Doc()
    role, kind = you.role, setup.kind_of(you.role.name)
    doc = Doc().heading(f"You are {words.a_role(setup, role.name)}") if heading else Doc()
    side = "You are on no side but your own." if kind == "solo" else ""
    doc.paragraph(side or f"You are on the side of {the(role.side)}.")
    lines = powers(setup, role, None if view.phase.kind == "pregame" else you.choice)
    lines += [(f"You can {verb} no more.",) for verb, left in you.uses_left.items() if not left]
    if any(ability.team for ability in role.abilities):
        lines += [(rule,) for rule in team_rules(setup, role.side) if you.allies]
    if you.allies:
        lines.append(_partners(view, you))
    elif kind == "mafia":
        lines.append(("You have no partners.",))
    return doc.bullets(lines).paragraph(Bold("You win"), f" {win_condition(setup, role.side)}.")


def powers(setup: Setup, role: Role, chosen: str | None = None) -> list[Line]:
    lines: list[Line] = [
        (Bold(f"{capital(ability.verb)}."), f" {_ability(setup, role, ability)}")
        for ability in role.abilities
    ]
    if len(role.abilities) > 1:
        verbs = listed((ability.verb for ability in role.abilities), "or")
        one = f"You act once a night: {verbs}. A newer order replaces your older one."
        lines.append((one if setup.options.one_action else "You may use all of these in a night.",))
    if role.vest:
        lines.append((Bold("Vest."), f" {_vest(setup, role.vest)}"))
    if role.appears:
        lines.append((Bold("Disguise."), f" {_disguise(setup, role.appears)}"))
    if role.announced:
        lines.append((Bold("Confirmed."), " When Day 1 opens, the host tells everyone your role."))
    if chosen:
        lines.append((Bold(f"{capital(chosen)}."), f" {choice_help(setup, role, chosen)}"))
    elif role.choices:
        fallback = f" Without a choice you get {role.default_choice}." * bool(role.default_choice)
        lines.append((Bold("Choose"), f" {listed(role.choices, 'or')} in Pregame.{fallback}"))
        lines += [(f"{capital(name)}: {choice_help(setup, role, name)}",) for name in role.choices]
    if not role.abilities:
        lines.append(("You have no night action. By day you talk and vote, as everyone does.",))
    return lines


def choice_help(setup: Setup, role: Role | str, choice: str) -> str:
    """What a pregame choice gives."""
    perk = (setup.roles[role] if isinstance(role, str) else role).choices[choice]
    gives = sentences(
        _disguise(setup, perk.appears) if perk.appears else "",
        _vest(setup, perk.vest) if perk.vest else "",
    )
    return gives or "It gives nothing extra."


def team_rules(setup: Setup, side: str) -> list[str]:
    """How a team's kill is settled between them."""
    ability, options = words.team_kill(setup, side), setup.options
    if ability is None:
        return []
    kill = ability.verb
    shared = f"{side_does(side, 'have', 'has')} one {kill} between them"
    if above := options.own_kills_above:
        first = (
            f"While more than {above} players outside {the(side)} are alive at dusk, each of"
            f" {the(side)} has their own {kill}. With {above} or fewer, {shared}."
        )
    else:
        first = f"Each night {shared}."
    if options.team_kill == "agreed":
        how = (
            f"A shared {kill} happens if all who name a target name the same one."
            f" If they differ, there is no {kill}."
        )
    else:
        how = f"The newest order for the shared {kill} stands, and whoever gave it carries it out."
    return [sentences(first, how)]


def win_condition(setup: Setup, side: str) -> str:
    """It follows "You win" or "The Town wins"."""
    kind = setup.sides[side].kind
    certain = ", or when nothing can stop that" if calls_plain_endings(setup) else ""
    if kind == "solo":
        return f"by being the last player alive{certain}"
    if kind == "mafia" and setup.options.mafia_wins == "half":
        return f"when {the(side)} equal or outnumber all other living players"
    if kind == "mafia":
        return f"when {the(side)} are more than half of the living{certain}"
    threats = listed(the(name) for name in setup.sides if name != side)
    if len(setup.sides) > 2:
        return f"when every threat ({threats}) is gone, and one of {the(side)} still lives"
    return f"when all of {threats} are gone, and one of {the(side)} still lives"


def _partners(view: View, you: You) -> Line:
    setup = view.setup
    mafia = setup.kind_of(you.role.name) == "mafia"
    players = (view.players[seat] for seat in you.allies)
    names = listed(player.name + ("" if player.alive else " (dead)") for player in players)
    when = words.talk_times(you.chats[0].opens if you.chats else ())
    talk = f"You may talk together in private {when}." if when else "You have no private chat."
    same_side = len({role.side for role in setup.roles.values() if role.grouped}) == 1
    trust = "You know each other to be on the same side." if same_side and not mafia else ""
    label = "Partner:" if len(you.allies) == 1 else "Partners:"
    return Bold(label), f" {sentences(f'{names}.', trust, talk)}"


def _ability(setup: Setup, role: Role, ability: Ability) -> str:
    when = "Each night" if ability.uses is None else f"At night, {times(ability.uses)} a game,"
    whom = "a player who is not your partner" if ability.team else "another player"
    action = f"{ability.verb} {whom}" if effect_of(ability).takes_target else ability.verb
    may_fail = does(ability, *FINDS) and in_setup(setup, Trait.BLOCKS)
    return sentences(
        f"{when} you may {action}.",
        wording_of(ability).card(setup, role, ability),
        f"If you are blocked, you get {NO_RESULT_WORDS}." if may_fail else "",
        f"You may pick yourself {times(ability.self_uses)} a game." if ability.self_uses else "",
    )


def _vest(setup: Setup, vests: int) -> str:
    kill = words.kill_word(setup)
    stopped = kill if vests == 1 else counted(vests, kill)
    return f"You survive the first {stopped} to reach you, and are not told that it happened."


def _disguise(setup: Setup, side: str) -> str:
    return f"An investigation of your side reads {setup.sides[side].reads}."
