"""What a role can do, in words that follow from its data. Cards and the rules page share them."""

from collections.abc import Sequence

from daystart.narration import words
from daystart.narration.doc import Bold, Doc, Line
from daystart.narration.passives import (
    WINS,
    backup_words,
    disguise_words,
    modifier_words,
    passive_words,
    vest_words,
)
from daystart.narration.wording import INTRODUCTIONS, NO_RESULT_WORDS, aimed, wording_of
from daystart.narration.words import capital, listed, sentences, side_does, the, times
from daystart.rules import Setup, View
from daystart.rules.endings import calls_plain_endings
from daystart.rules.mechanics import FINDS, Stage, Trait, does, effect_of, in_setup, is_by_day
from daystart.rules.setup import Ability, Role
from daystart.rules.talk import NEIGHBORS
from daystart.rules.views import ChatView, You


def role_card(view: View, *, heading: bool = True) -> Doc:
    you, setup = view.you, view.setup
    if you is None:
        return Doc()
    role, kind = you.role, setup.kind_of(you.role.name)
    doc = Doc().heading(f"You are {words.a_role(setup, role.name)}") if heading else Doc()
    doc.add(_introduction(setup, role))
    lines = powers(setup, role, None if view.phase.kind == "pregame" else you.choice)
    lines += [(f"You can {verb} no more.",) for verb, left in you.uses_left.items() if not left]
    lines += [
        (f"Your {mark} uses are spent.",) for mark, left in you.marks_left.items() if not left
    ]
    if you.note:
        lines.append((Bold("From the host:"), f" {you.note}"))
    if any(ability.team for ability in role.abilities):
        lines += [(rule,) for rule in team_rules(setup, role.side) if you.allies]
    if you.allies:
        lines.append(_partners(view, you))
    elif kind == "mafia":
        in_doubt = setup.options.closed or in_setup(setup, Trait.OUTSIDER)
        lines.append(("You know of no partners." if in_doubt else "You have no partners.",))
    for name, seats in you.introduced.items():
        label, text = INTRODUCTIONS[name]
        lines.append((Bold(f"{label}{'s' * (len(seats) > 1)}:"), f" {_names(view, seats)}. {text}"))
    lines += [_neighbors(view, chat) for chat in you.chats if chat.name.startswith(NEIGHBORS)]
    return doc.bullets(lines).add(_how_to_win(setup, role))


def sample_card(setup: Setup, role: Role, note: str = "") -> Doc:
    """A role's card before there is a game: without partners, and as a player would get it."""
    role = setup.on_the_card(role)
    setup = setup.public.with_roles([role], setup.known_sides)
    lines = powers(setup, role)
    lines += [("You know who is in your group, and share a chat with them.",)] * role.grouped
    lines += [(Bold("From the host:"), f" {note or role.note}")] * bool(note or role.note)
    doc = Doc().heading(f"You are {words.a_role(setup, role.name)}").add(_introduction(setup, role))
    return doc.bullets(lines).add(_how_to_win(setup, role))


def _how_to_win(setup: Setup, role: Role) -> Doc:
    """Empty for a neutral role whose card has only the host's words for it."""
    ways = [] if role.side in setup.neutrals else [win_condition(setup, role.side)]
    ways += [WINS[kind] for kind in role.by_kind if kind in WINS]
    return Doc().paragraph(Bold("You win"), f" {', or '.join(ways)}.") if ways else Doc()


def _introduction(setup: Setup, role: Role) -> Doc:
    is_solo = setup.sides[role.side].kind in ("solo", "neutral")
    side = "no side but your own" if is_solo else f"the side of {the(role.side)}"
    like = f"You play as {words.a_or_an(role.like)}." if role.like else ""
    return Doc().paragraph(role.flavour).paragraph(sentences(f"You are on {side}.", like))


def _neighbors(view: View, chat: ChatView) -> Line:
    others = [seat for seat in chat.members if view.you and seat != view.you.seat]
    when = words.talk_times(chat.opens)
    talk = f"You may talk together in private {when}." if when else ""
    return Bold("Neighbors:"), f" {sentences(f'{_names(view, others)}.', talk)}"


def _names(view: View, seats: Sequence[int]) -> str:
    players = (view.players[seat] for seat in seats)
    return listed(p.name + ("" if p.alive else " (dead)") for p in players) or "none yet"


def powers(setup: Setup, role: Role, chosen: str | None = None) -> list[Line]:
    lines: list[Line] = [
        (Bold(f"{capital(ability.verb)}."), f" {_ability(setup, role, ability)}")
        for ability in role.abilities
    ]
    at_night = [ability for ability in role.abilities if not is_by_day(ability)]
    if len(at_night) > 1:
        verbs = listed((ability.verb for ability in at_night), "or")
        kit = listed((ability.verb for ability in at_night if ability.kit), "or")
        every = sentences(
            "You may use all of these in a night.", f"But only one of: {kit}." * bool(kit)
        )
        one = f"You act once a night: {verbs}. A newer order replaces your older one."
        lines.append((one if setup.options.one_action else every,))
    if role.vest:
        lines.append((Bold("Vest."), f" {vest_words(setup, role.vest)}"))
    if role.appears:
        lines.append((Bold("Disguise."), f" {disguise_words(setup, role.appears)}"))
    if role.announced:
        lines.append((Bold("Confirmed."), " When Day 1 opens, the host tells everyone your role."))
    for label, text in (passive_words(setup, passive) for passive in role.passives):
        lines.append((Bold(f"{label}."), f" {text}"))
    if role.backs_up:
        lines.append((Bold("Backup."), f" {backup_words(setup, role)}"))
    if chosen:
        lines.append((Bold(f"{capital(chosen)}."), f" {choice_help(setup, role, chosen)}"))
    elif role.choices:
        fallback = f" Without a choice you get {role.default_choice}." * bool(role.default_choice)
        lines.append((Bold("Choose"), f" {listed(role.choices, 'or')} in Pregame.{fallback}"))
        lines += [(f"{capital(name)}: {choice_help(setup, role, name)}",) for name in role.choices]
    if not role.abilities:
        lines.append(("You have no night action. By day you talk and vote, as everyone does.",))
    return lines


def choice_help(setup: Setup, role: Role, choice: str) -> str:
    """What a pregame choice gives."""
    perk = role.choices[choice]
    gives = sentences(
        disguise_words(setup, perk.appears) if perk.appears else "",
        vest_words(setup, perk.vest) if perk.vest else "",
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
        rivals = ", and no rival team is left" * (len(setup.teams) > 1)
        return f"when {the(side)} equal or outnumber all other living players{rivals}"
    if kind == "mafia":
        return f"when {the(side)} are more than half of the living{certain}"
    if setup.options.closed:
        return f"when every threat is gone, and one of {the(side)} still lives"
    enemies = [name for name in setup.sides if name not in (side, *setup.neutrals)]
    threats = listed(map(the, enemies))
    if len(enemies) > 1:
        return f"when every threat ({threats}) is gone, and one of {the(side)} still lives"
    return f"when all of {threats} are gone, and one of {the(side)} still lives"


def _partners(view: View, you: You) -> Line:
    setup = view.setup
    mafia = setup.kind_of(you.role.name) == "mafia"
    names = _names(view, you.allies)
    shared = (chat.opens for chat in you.chats if not chat.name.startswith(NEIGHBORS))
    when = words.talk_times(next(shared, ()))
    talk = f"You may talk together in private {when}." if when else "You have no private chat."
    same_side = len({role.side for role in setup.roles.values() if role.grouped}) == 1
    trust = "You know each other to be on the same side." if same_side and not mafia else ""
    label = "Partner:" if len(you.allies) == 1 else "Partners:"
    return Bold(label), f" {sentences(f'{names}.', trust, talk)}"


def _ability(setup: Setup, role: Role, ability: Ability) -> str:
    effect, by_day = effect_of(ability), is_by_day(ability)
    unit = "day" if by_day else "night"
    when = f"Each {unit}" if not ability.when else "By day" if by_day else "At night"
    if ability.uses is not None:
        when = f"{'By day' if by_day else 'At night'}, {times(ability.uses)} a game,"
    whom = "a player who is not your partner" if ability.team else "another player"
    targets = (
        ["two other players"] if effect.visits == 2 else [whom, "any player"][: effect.targets]
    )
    action = wording_of(ability).action or aimed(setup, ability.verb, targets)
    if effect.any_time or does(ability, Trait.BY_HAND):
        when = "At any time" if effect.any_time else "By day or at night"
    hooks = setup.hooks
    many_ways = (
        setup.options.closed or hooks.fails_at or in_setup(setup, Trait.STOPS, Trait.DISABLES)
    )
    failure = "it fails for any reason" if many_ways else "you are blocked"
    may_fail = does(ability, *FINDS) and bool(many_ways or in_setup(setup, Trait.BLOCKS))
    at_once = (
        "It holds for the night that follows."
        if effect.stage < Stage.KILLS
        else "It is resolved at once."
    )
    does_what = wording_of(ability).card(setup, role, ability)
    return sentences(
        f"{when} you may {action}.",
        does_what.replace("that night", "that day")
        if by_day and effect.stage > Stage.KILLS
        else does_what,
        at_once * (by_day and not effect.waits_for),
        modifier_words(setup, ability, by_day=by_day),
        f"If {failure}, you get {NO_RESULT_WORDS}." * may_fail,
        f"You may pick yourself {times(ability.self_uses)} a game." if ability.self_uses else "",
    )
