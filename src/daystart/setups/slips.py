"""What is allowed in a setup, but is more likely a slip than a plan. For the host's eyes alone."""

from collections.abc import Iterator

from daystart.rules.deal import line_ups
from daystart.rules.mechanics import PASSIVES, Trait, does, has, is_by_day
from daystart.rules.modifiers import fits
from daystart.rules.powers import BACKUP, effect_of, passives_of, powers_of
from daystart.rules.setup import ANY_POWER, Card, Role, Setup
from daystart.setups.catalogue import standard
from daystart.setups.role_lists import takes_note

# A passive with the first trait does nothing unless another role has the second.
_NEEDS = (
    (Trait.UNPROTECTED, Trait.PROTECTS, "no role protects anybody"),
    (Trait.UNSEEN, Trait.WATCHES, "no role watches anybody"),
    (Trait.DISGUISED, Trait.READS, "no role investigates anybody"),
)


def likely_slips(setup: Setup) -> list[str]:
    """One sentence for each. Where the roles are rolled, only what holds for every roll."""
    found: dict[str, None] | None = None
    for line_up in line_ups(setup, setup.usual_size):
        here = dict.fromkeys(_in_line_up(setup, line_up.cards))
        found = here if found is None else {slip: None for slip in found if slip in here}
        if not found:
            break
    alone = (slip for role in setup.roles.values() for slip in _in_role(setup, role))
    return list(dict.fromkeys([*alone, *(found or ())]))


def _in_role(setup: Setup, role: Role) -> Iterator[str]:
    seeing = effect_of(standard().parts["Seer"].abilities[0])
    has_wolves = any(side.startswith("Werewol") for side in setup.sides)
    if any(effect_of(ability) is seeing for ability in role.abilities) and not has_wolves:
        yield f"{role.name} finds only Werewolves, and there are none. A Cop finds the Mafia."
    if has(role, Trait.PIERCES) and not has(role, Trait.KILLS):
        yield f"{role.name} has no kill to be strong with."
    whens = [a.when for a in role.abilities if a.when] + [p.when for p in role.passives if p.when]
    if any(when.only and not any(fits(when, n) for n in when.only) for when in whens):
        yield f"{role.name} has modifiers that leave it no night."
    if setup.options.nightless and any(not (a.team or is_by_day(a)) for a in role.abilities):
        yield f"{role.name} acts at night, and the game has no nights."


def _in_line_up(setup: Setup, cards: list[Card]) -> Iterator[str]:
    roles = [setup.roles[card.role] for card in cards]
    for place, (card, role) in enumerate(zip(cards, roles, strict=True)):
        others = roles[:place] + roles[place + 1 :]
        mates = [r for c, r in zip(cards, roles, strict=True) if c.group == card.group]
        if role.grouped and sum(mate.grouped for mate in mates) == 1:
            yield f"{role.name} is the only Mason of its group."
        for kind in role.by_kind:
            if (
                Trait.GROUPED in PASSIVES[kind].traits
                and sum(kind in m.by_kind for m in mates) == 1
            ):
                yield f"{role.name} is the only {kind.title()} of its group."
        if takes_note(role) and not (card.note or role.note):
            yield f"{role.name} has no text for its card. Write it after the role and a colon."
        yield from _without_a_use(setup, role, others)


def _without_a_use(setup: Setup, role: Role, others: list[Role]) -> Iterator[str]:
    allies = [other for other in others if other.side == role.side]
    held = {power for ally in allies for power in powers_of(setup, ally)} - {BACKUP}
    if role.backs_up and not (held if role.backs_up == ANY_POWER else role.backs_up in held):
        yield f"{role.name} has nothing to back up on its side."
    anywhere = {power for other in others for power in powers_of(setup, other.becomes or other)}
    for passive in passives_of(role):
        mechanic = PASSIVES[passive.kind]
        for own, needed, lack in _NEEDS:
            if own in mechanic.traits and not any(has(other, needed) for other in others):
                yield f"{role.name} gains or loses nothing: {lack}."
        if mechanic.of == "power" and passive.of not in anywhere:
            yield f"{role.name} has nobody to enable."
    is_traitor = has(role, Trait.OUTSIDER)
    if is_traitor and all(has(ally, Trait.OUTSIDER) for ally in allies):
        yield f"{role.name} has no team to work for."
    in_a_team = setup.kind_of(role.name) == "mafia" and not is_traitor
    if has(role, Trait.OPENS_CHATS) and not (
        in_a_team or role.has_group or has(role, Trait.BEFRIENDS)
    ):
        yield f"{role.name} is in no chat to open."
    if any(does(a, Trait.FRAMES) for a in role.abilities) and not any(
        has(o, Trait.READS) for o in others
    ):
        yield f"{role.name} has no Cop to fool."
