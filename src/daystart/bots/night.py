"""A bot's night orders. An order that stands is changed only to fit in with a partner's."""

import random
from collections.abc import Callable
from typing import NamedTuple

from daystart.bots.line_ups import Fitting
from daystart.bots.reads import CLEARED, STRONG, Reads
from daystart.bots.results import is_power
from daystart.rules.effects import FINDS, Effect, Trait, does, effect_of, has
from daystart.rules.findings import NO_RESULT
from daystart.rules.setup import Ability
from daystart.rules.views import You

_GOOD_SHOT = 1.1

# The targets worth an ability tonight, and how much. With none, the bot holds it.
Wishes = dict[int, float]


class PlannedOrder(NamedTuple):
    verb: str
    target: int | None
    why: str = "use"  # or "kill", "kill claim", "kill clear", or "agree"
    partner: int | None = None  # whom it agrees with
    hands_over: bool = False  # it would rather that a partner made the kill


class NightPlan:
    def __init__(self, reads: Reads, you: You, friends: set[int], rng: random.Random) -> None:
        self.reads, self.you, self.rng = reads, you, rng
        self.table, self.setup, self.humans = reads.table, reads.table.setup, reads.humans
        self.town = self.setup.kind_of(you.role.name) == "town"
        self.friends = friends
        self.targets = {
            move.verb: [target for target in move.targets if isinstance(target, int)]
            for move in you.night_moves
        }
        self.mine = {order.verb: order.target for order in you.orders if order.seat == you.seat}
        self.theirs = {
            o.seat: o.target for o in you.orders if o.seat != you.seat and o.target is not None
        }
        self.orders: list[PlannedOrder] = []

    def play(self) -> list[PlannedOrder]:
        usable = [ability for ability in self.you.role.abilities if ability.verb in self.targets]
        kill = next((ability for ability in usable if ability.team), None)
        own = [ability for ability in usable if not (ability.team or does(ability, Trait.BY_HAND))]
        if kill:
            self._team_kill(kill, busy=bool(own) and self.setup.options.one_action)
        for ability in own:
            if not (self.setup.options.one_action and self.mine.keys() - {ability.verb}):
                self._use(ability, kill)
        return self.orders

    def _order(self, ability: Ability, target: int, why: str, partner: int | None = None) -> None:
        if self.mine.get(ability.verb) == target:
            return
        if self.setup.options.one_action:
            self.mine.clear()
        self.mine[ability.verb] = target
        self.orders.append(PlannedOrder(ability.verb, target, why, partner))

    def _team_kill(self, kill: Ability, *, busy: bool) -> None:
        mine, targets = self.mine.get(kill.verb), self.targets[kill.verb]
        if self.you.own_kills:
            # Of two bots on one target, the later seat gives way.
            ahead = {t for n, t in self.theirs.items() if n in self.humans or n < self.you.seat}
            free = [target for target in targets if target not in self.theirs.values()]
            if mine is None or (mine in ahead and free):
                self._pick_victim(kill, free or targets)
        elif self.theirs:
            leader = min(self.theirs, key=lambda seat: (seat not in self.humans, seat))
            leads = mine is not None and leader not in self.humans and self.you.seat < leader
            if self.setup.options.team_kill == "agreed" and not (leads or (busy and mine is None)):
                self._order(kill, self.theirs[leader], "agree", leader)
        elif mine is None and not (busy and self._partner_is_free()):
            # A person may never turn up, so the kill is not left to one.
            self._pick_victim(kill, targets)
            self.orders[-1] = self.orders[-1]._replace(hands_over=busy)

    def _partner_is_free(self) -> bool:
        """Whether some bot on the team is sure to have nothing but the kill to do."""
        busy = [
            name
            for name, role in self.setup.roles.items()
            if self.setup.kind_of(name) == "mafia" and [a.team for a in role.abilities] != [True]
        ]
        table = self.table
        most = Fitting(table.facts.line_ups, [self.you.role.name]).most(tuple(busy))
        dead = sum(death.role in busy for death in table.view.deaths)
        bots = [n for n in self.you.allies if n in table.living and n not in self.humans]
        return len(bots) > max(0, most - dead - 1)

    def _pick_victim(self, kill: Ability, targets: list[int]) -> None:
        target = self._best({seat: self._threat(seat) for seat in self._spare_people(targets)})
        claimed = self.table.claimed.get(target)
        if claimed and is_power(self.setup.roles[claimed]):
            self._order(kill, target, "kill claim")
        else:
            self._order(kill, target, "kill clear" if self._is_clear(target) else "kill")

    def _spare_people(self, targets: list[int]) -> list[int]:
        """A lone person is not killed before their first day. Of two, it would give one away."""
        bots = [seat for seat in targets if seat not in self.humans]
        return targets if self.table.view.days or len(self.humans) > 1 else bots or targets

    def _use(self, ability: Ability, kill: Ability | None) -> None:
        if not effect_of(ability).takes_target:
            if ability.verb not in self.mine and (ability.uses is None or self._is_outed()):
                self.mine[ability.verb] = None
                self.orders.append(PlannedOrder(ability.verb, None))
            return
        policy = policy_for(effect_of(ability))
        doomed = {*self.theirs.values(), self.mine.get(kill.verb) if kill else None}
        wishes = {n: w for n, w in policy(self, ability).items() if n not in doomed}
        standing = self.mine.get(ability.verb)
        if wishes and (standing is None or standing in doomed):
            self._order(ability, self._best(wishes), "use")

    def _best(self, wishes: dict[int, float]) -> int:
        return max(wishes, key=lambda seat: wishes[seat] + self.rng.random() * 1.5)

    def _is_saving(self, ability: Ability) -> bool:
        return ability.uses is not None and not self.table.at_the_brink

    def _strangers(self, ability: Ability) -> list[int]:
        spared = {self.you.seat, *self.friends}
        return [seat for seat in self.targets[ability.verb] if seat not in spared]

    def _enemies(self, seats: list[int], bar: float) -> Wishes:
        """For the Town, those more suspect than the bar. For anyone else, the threats."""
        if not self.town:
            return {seat: self._threat(seat) for seat in seats}
        return {seat: self.reads.score[seat] for seat in seats if self.reads.score[seat] > bar}

    def to_kill(self, ability: Ability) -> Wishes:
        last_chance = len(self.table.living) <= 2 * self.table.mafia_left
        bar = CLEARED if last_chance else STRONG if self._is_saving(ability) else _GOOD_SHOT
        return self._enemies(self._spare_people(self._strangers(ability)), bar)

    def to_block(self, ability: Ability) -> Wishes:
        return self._enemies(self._strangers(ability), 0.5 if self._is_saving(ability) else CLEARED)

    def to_watch(self, ability: Ability) -> Wishes:
        return self._enemies(self._strangers(ability), CLEARED)

    def to_read(self, ability: Ability) -> Wishes:
        done = {r.target for r in self.you.results if r.result != NO_RESULT} | {*self.table.known}
        return {
            n: min(self.reads.score[n], STRONG) for n in self._strangers(ability) if n not in done
        }

    def to_confirm(self, ability: Ability) -> Wishes:
        visited = {order.target for order in self.you.past_orders if order.verb == ability.verb}
        targets = self.targets[ability.verb] if self.town else []
        return {seat: -self.reads.score[seat] - 9 * (seat in visited) for seat in targets}

    def to_protect(self, ability: Ability) -> Wishes:
        me, score = self.you.seat, self.reads.score
        targets, saving = self.targets[ability.verb], self._is_saving(ability)
        if self.town:
            wards = {n: self._worth(n) - score[n] / 4 for n in targets if n != me}
            wards = {n: w for n, w in wards.items() if score[n] < STRONG and (w > 1 or not saving)}
        else:
            wards = {seat: 0 for seat in targets if seat in self.you.allies}
        # The turn on oneself is kept for when the killers know whom to go for, or time is short.
        if me in targets and (self._is_outed() or len(self.table.living) <= 4):
            wards[me] = 4.5
        return wards

    def _is_outed(self) -> bool:
        me = self.you.seat
        named = any(
            r.target == me and r.result.name == self.you.role.name for r in self.table.reports
        )
        return named or self.table.claimed.get(me) == self.you.role.name

    def _is_clear(self, seat: int) -> bool:
        return self.reads.score[seat] <= CLEARED

    def _worth(self, seat: int) -> float:
        """What the Town would lose with this player, by what they have claimed."""
        name = self.table.known.get(seat) or self.table.claimed.get(seat)
        if name is None or not is_power(role := self.setup.roles[name]):
            return 0
        lasting = any(ability.uses is None for ability in role.abilities)
        worth = 4 if lasting and has(role, *FINDS) else 3 if lasting else 1
        return worth * self.reads.trust(seat)

    def _threat(self, seat: int) -> float:
        """How much the Town's enemies want this player stopped. A suspect is useful alive."""
        table, setup = self.table, self.setup
        threat = self._worth(seat) - max(-3, min(3, self.reads.score[seat])) / 2
        name = table.claimed.get(seat)
        if name and has(role := setup.roles[name], *FINDS, Trait.PROTECTS):
            # Whoever has accused us is real, whatever we say by day.
            threat += 4 * (self.reads.trust(seat) == 0 and seat not in table.lies)
            threat += 2 * has(role, Trait.PROTECTS)
        if any(save.seat == seat for save in table.view.saves):
            threat -= 3
        fill = setup.roles[setup.deal.fill]
        plain = (NO_RESULT.name, fill.name, fill.plain_name, setup.sides[fill.side].reads)
        for learned in self.you.results:
            if learned.target == seat and does(learned, Trait.READS):
                threat += 3 * (learned.result.name not in plain)
        return threat


Aim = Callable[[NightPlan, Ability], Wishes]
# An effect with several traits is aimed by the first: a jail goes to a suspect, not to a friend.
_POLICIES: dict[Trait, Aim] = {
    Trait.KILLS: NightPlan.to_kill,
    Trait.BLOCKS: NightPlan.to_block,
    Trait.PROTECTS: NightPlan.to_protect,
    Trait.READS: NightPlan.to_read,
    Trait.WATCHES: NightPlan.to_watch,
    Trait.CONFIRMS: NightPlan.to_confirm,
    Trait.STOPS: NightPlan.to_protect,
    Trait.HIDES: NightPlan.to_confirm,
    Trait.FRAMES: NightPlan.to_block,
    Trait.BEFRIENDS: NightPlan.to_confirm,
}


def policy_for(effect: Effect) -> Aim:
    """How a bot aims an effect that takes a target. Raises LookupError if no trait says how."""
    for trait, policy in _POLICIES.items():
        if trait in effect.traits:
            return policy
    raise LookupError(f"No bot policy fits the traits {sorted(effect.traits)}.")


def can_whisper(reads: Reads, you: You) -> bool:
    """Whether a chat of the seat's is open, with somebody alive to read it."""
    others = set(reads.table.living) - {you.seat}
    return any(chat.may_post and not others.isdisjoint(chat.members) for chat in you.chats)
