"""Whom an action is worth using on, by the traits of its effect."""

from collections.abc import Callable, Sequence
from math import copysign

from daystart.bots.reads import CLEARED, STRONG, Reads, friends
from daystart.rules.findings import NO_RESULT
from daystart.rules.mechanics import FINDS, Effect, Trait, does, effect_of, has
from daystart.rules.setup import Ability
from daystart.rules.views import Means

_GOOD_SHOT = 1.1

# The targets worth an ability now, and how much. With none, the bot holds it.
Wishes = dict[int, float]
Seats = Sequence[int]


class Aims:
    def __init__(self, reads: Reads, you: Means) -> None:
        self.reads, self.table, self.score = reads, reads.table, reads.score
        self.you, self.friends = you, friends(reads.table, you)
        # A neutral player has no quarrel with the Town, and as much to fear from the killers.
        self.town = you.kind in ("town", "neutral")

    def wishes(self, ability: Ability, legal: Seats) -> Wishes:
        targets = [n for n in legal if self._could_work(ability, n)] if ability.loyalty else legal
        wishes = policy_for(effect_of(ability))(self, ability, targets)
        if ability.compulsive and not wishes:
            # Better its own choice than a lot.
            harms = does(ability, Trait.KILLS, Trait.BLOCKS, Trait.FRAMES)
            return {n: (self.score[n] - 9 * (n in self.friends)) * (harms or -1) for n in legal}
        if ability.weak and self.town and not does(ability, Trait.KILLS, Trait.READS):
            return {seat: wish - self.score[seat] for seat, wish in wishes.items()}
        return wishes

    def is_worth_a_use(self, ability: Ability) -> bool:
        """Of an action that has no target."""
        if does(ability, Trait.BY_HAND):
            return False
        return not self._is_saving(ability) or self._is_outed()

    def to_kill(self, ability: Ability, targets: Seats) -> Wishes:
        last_chance = len(self.table.living) <= 2 * self.table.mafia_left
        if last_chance or effect_of(ability).waits_for:
            bar = CLEARED
        else:
            bar = STRONG if self._is_saving(ability) else _GOOD_SHOT
        return self._enemies(self.victims_among(self._strangers(targets)), bar)

    def to_block(self, ability: Ability, targets: Seats) -> Wishes:
        return self._enemies(self._strangers(targets), 0.5 if self._is_saving(ability) else CLEARED)

    def to_watch(self, ability: Ability, targets: Seats) -> Wishes:
        return self._enemies(self._strangers(targets), CLEARED)

    def to_stake_out(self, ability: Ability, targets: Seats) -> Wishes:
        """Whoever is likeliest to have a visitor."""
        return {n: self._worth(n) - self.score[n] / 4 for n in targets if n != self.you.seat}

    def to_read(self, ability: Ability, targets: Seats) -> Wishes:
        # A failure is worth a second try, unless it may be the target's side that caused it.
        results = (r for r in self.you.results if ability.loyalty or r.result != NO_RESULT)
        done = {r.target for r in results} | {*self.table.known}
        return {n: min(self.score[n], STRONG) for n in self._strangers(targets) if n not in done}

    def to_confirm(self, ability: Ability, targets: Seats) -> Wishes:
        return self.to_befriend(ability, targets) if self.you.kind == "town" else {}

    def to_befriend(self, ability: Ability, targets: Seats) -> Wishes:
        visited = {order.target for order in self.you.past_orders if order.verb == ability.verb}
        return {seat: -self.score[seat] - 9 * (seat in visited) for seat in targets}

    def to_protect(self, ability: Ability, targets: Seats) -> Wishes:
        me, score, saving = self.you.seat, self.score, self._is_saving(ability)
        if self.town:
            wards = {n: self._worth(n) - score[n] / 4 for n in targets if n != me}
            wards = {n: w for n, w in wards.items() if score[n] < STRONG and (w > 1 or not saving)}
            wards = {n: w for n, w in wards.items() if not self._is_macho(n)}
        else:
            wards = {seat: 0 for seat in targets if seat in self.you.allies}
        wards |= {seat: 5 for seat in sorted(self.you.bound_to) if seat in targets}
        # The turn on oneself is kept for when the killers know whom to go for, or time is short.
        if me in targets and (self._is_outed() or len(self.table.living) <= 4):
            wards[me] = 4.5
        return wards

    def to_hide(self, ability: Ability, targets: Seats) -> Wishes:
        """Behind somebody whom no killer wants: neither a prize nor a plain suspect."""
        if not self.is_worth_a_use(ability):
            return {}
        return {
            n: 3 * (n in self.you.allies) - self._worth(n) - abs(self.score[n]) for n in targets
        }

    def to_frame(self, ability: Ability, targets: Seats) -> Wishes:
        """Whoever is likeliest to be checked."""
        if self.town:
            return {}
        open_to_doubt = [n for n in self._strangers(targets) if n not in self.table.known]
        return {seat: min(self.score[seat], STRONG) for seat in open_to_doubt}

    def to_move(self, ability: Ability, targets: Seats) -> Wishes:
        """One who visits both targets draws actions away from a friend. Otherwise it is a block."""
        aim = self.to_protect if effect_of(ability).visits == 2 else self.to_block
        return aim(ability, targets)

    def to_convert(self, ability: Ability, targets: Seats) -> Wishes:
        """Somebody new, and trusted: a suspect may be no Townie, or soon be eliminated."""
        return self.to_befriend(ability, self._strangers(targets))

    def to_clean(self, ability: Ability, targets: Seats) -> Wishes:
        """Whom the team is about to kill. Without a team, whoever is likeliest to be killed."""
        victims = {order.target for order in self.you.orders if order.seat != self.you.seat}
        if self.you.allies:
            return {seat: 0 for seat in targets if seat in victims}
        return {} if self.town else self.to_stake_out(ability, targets)

    def to_pardon(self, ability: Ability, targets: Seats) -> Wishes:
        """A friend whom the vote is about to take."""
        dear = (n for n in targets if n in self.friends or (self.town and self.score[n] <= CLEARED))
        return {seat: self.table.counts[seat] for seat in dear if self.table.in_danger(seat)}

    def second_target(self, ability: Ability, first: int, legal: Seats) -> Wishes:
        """Whatever is moved goes to a suspect, or to a player whom the Town's enemies can spare."""
        others = [seat for seat in legal if seat != first]
        if not does(ability, Trait.MOVES):
            return self.wishes(ability, others)
        strangers = self._strangers(others) or others
        return {n: self.score[n] if self.town else -self.threat(n) for n in strangers}

    def threat(self, seat: int) -> float:
        """How much the Town's enemies want this player stopped. A suspect is useful alive."""
        table, score, name = self.table, self.score[seat], self.table.claimed.get(seat)
        threat = -(score if -3 < score < 3 else copysign(3, score)) / 2
        if name or seat in table.known:
            threat += self._worth(seat)
        if name and has(role := table.setup.roles[name], *FINDS, Trait.PROTECTS):
            # Whoever has accused us is real, whatever we say by day.
            threat += 4 * (self.reads.trust(seat) == 0 and seat not in table.lies)
            threat += 2 * has(role, Trait.PROTECTS)
        if seat in table.saved:
            threat -= 3
        for learned in self.you.results:
            if (
                learned.target == seat
                and does(learned, Trait.READS)
                and learned.result != NO_RESULT
            ):
                threat += 3 * (learned.result.name not in table.facts.plain_results)
        return threat

    def victims_among(self, targets: Seats) -> Seats:
        """Without those whom no kill should take, unless that leaves nobody."""
        spared, humans = self.you.bound_to, self.reads.humans
        # A lone person is not killed before their first day. Of two, it would give one away.
        if not self.table.view.days and len(humans) == 1:
            spared += humans
        return (spared and [seat for seat in targets if seat not in spared]) or targets

    def _could_work(self, ability: Ability, seat: int) -> bool:
        """As far as the bot can tell. A Town player must guess who is on their side."""
        if self.you.kind == "town" and does(ability, Trait.READS):
            return True
        ours = self.score[seat] <= 0.5 if self.you.kind == "town" else seat in self.you.allies
        return ours == (ability.loyalty == "loyal")

    def _is_saving(self, ability: Ability) -> bool:
        """A use that is tied to given nights may have no later chance."""
        if ability.uses is None or (ability.when and ability.when.only):
            return False
        return not self.table.at_the_brink

    def _strangers(self, targets: Seats) -> list[int]:
        ours = {self.you.seat, *self.friends}
        return [seat for seat in targets if seat not in ours]

    def _enemies(self, seats: Seats, bar: float) -> Wishes:
        """For the Town, those more suspect than the bar. For anyone else, the threats."""
        if not self.town:
            return {seat: self.threat(seat) for seat in seats}
        return {seat: self.score[seat] for seat in seats if self.score[seat] > bar}

    def _is_outed(self) -> bool:
        me, table = self.you.seat, self.table
        named = any(r.target == me and r.result.name == self.you.role.name for r in table.reports)
        return named or (self.town and table.claimed.get(me) in table.facts.powers)

    def _is_macho(self, seat: int) -> bool:
        name = self.table.claimed.get(seat)
        return name is not None and has(self.table.setup.roles[name], Trait.UNPROTECTED)

    def _worth(self, seat: int) -> float:
        """What the Town would lose with this player, by what they have claimed."""
        table = self.table
        name = table.known.get(seat) or table.claimed.get(seat)
        if name is None or name not in table.facts.powers:
            return 0
        lasting = any(ability.uses is None for ability in table.setup.roles[name].abilities)
        worth = 4 if lasting and name in table.facts.finders else 3 if lasting else 1
        return worth * self.reads.trust(seat)


Aim = Callable[[Aims, Ability, Seats], Wishes]
# An effect with several traits is aimed by the first: a jail goes to a suspect, not to a friend.
_POLICIES: dict[Trait, Aim] = {
    Trait.KILLS: Aims.to_kill,
    Trait.BLOCKS: Aims.to_block,
    Trait.PROTECTS: Aims.to_protect,
    Trait.STOPS: Aims.to_protect,
    Trait.MOVES: Aims.to_move,
    Trait.HIDES: Aims.to_hide,
    Trait.FRAMES: Aims.to_frame,
    Trait.READS: Aims.to_read,
    Trait.STAKES_OUT: Aims.to_stake_out,
    Trait.WATCHES: Aims.to_watch,
    Trait.CONFIRMS: Aims.to_confirm,
    Trait.BEFRIENDS: Aims.to_befriend,
    Trait.CONVERTS: Aims.to_convert,
    Trait.CLEANS: Aims.to_clean,
    Trait.PARDONS: Aims.to_pardon,
}


def policy_for(effect: Effect) -> Aim:
    """How a bot aims an effect that takes a target. Raises LookupError if no trait says how."""
    for trait, policy in _POLICIES.items():
        if trait in effect.traits:
            return policy
    raise LookupError(f"No bot policy fits the traits {sorted(effect.traits)}.")
