"""A bot's orders. An order that stands is changed only to fit in with a partner's."""

import random
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from daystart.bots.aims import Aims, Seats
from daystart.bots.reads import CLEARED, Reads
from daystart.bots.turn import Company, best_of
from daystart.rules.mechanics import Trait, does, effect_of, is_by_day
from daystart.rules.setup import Ability, Role
from daystart.rules.views import Means, You

_CHANGE_OF_MIND = 2.5  # how much better a target must be, for a standing order to move


class PlannedOrder(Struct, frozen=True):
    verb: str
    targets: tuple[int, ...]
    why: str = "use"  # or "kill", "kill claim", "kill clear", or "agree"
    partner: int | None = None  # whom it agrees with
    hands_over: bool = False  # it would rather that a partner made the kill
    marks: tuple[str, ...] = ()
    at_once: bool = False  # it is resolved as it is given

    @property
    def target(self) -> int | None:
        return self.targets[0] if self.targets else None


class NightPlan:
    def __init__(self, reads: Reads, you: Means, rng: random.Random) -> None:
        self.reads, self.you, self.rng = reads, you, rng
        self.table, self.setup, self.humans = reads.table, reads.table.setup, reads.humans
        self.aims = Aims(reads, you)
        moves = you.day_moves if self.table.view.phase.kind == "day" else you.night_moves
        self.targets = cast("dict[str, Seats]", dict(moves))  # an action is aimed at seats alone
        self.mine: dict[str, int | None] = {}
        self.theirs: dict[int, int] = {}
        for order in you.orders:
            if order.seat == you.seat and order.verb in self.targets:
                self.mine[order.verb] = order.target
            elif order.seat != you.seat and order.targets:
                self.theirs[order.seat] = order.targets[0]
        self.orders: list[PlannedOrder] = []

    def play(self) -> list[PlannedOrder]:
        kill, own = None, []
        for verb in self.targets:
            ability = self.you.role.by_verb[verb]
            if ability.team:
                kill = kill or ability
            elif not does(ability, Trait.BY_HAND):
                own.append(ability)
        if kill:
            self._team_kill(kill, busy=bool(own) and self.setup.options.one_action)
        for ability in own:
            if not (self.mine and self._is_taken_up(ability)):
                self._use(ability, kill)
        return self.orders

    def play_by_day(self, company: Company) -> PlannedOrder | None:
        """One at a time, since an action by day takes effect at once."""
        for ability in self.you.role.abilities:
            if not is_by_day(ability) or ability.verb not in self.targets:
                continue
            lasting = effect_of(ability).waits_for
            if lasting:
                self._name_in_secret(ability)
            # A death can end the day, so a shot waits as a hammer does.
            elif company.may_hammer or not does(ability, Trait.KILLS):
                self._use(ability, None)
            if self.orders:
                return replace(self.orders[0], at_once=not lasting)
        return None

    def _name_in_secret(self, ability: Ability) -> None:
        wishes = self.aims.wishes(ability, self.targets[ability.verb])
        standing = self.mine.get(ability.verb)
        if wishes and (
            standing not in wishes or wishes[standing] < max(wishes.values()) - _CHANGE_OF_MIND
        ):
            self._order(ability, self._best(wishes), "use")

    def _is_taken_up(self, ability: Ability) -> bool:
        """Whether an order for it would cancel another of the seat's."""
        others = [self.you.role.by_verb[verb] for verb in self.mine if verb != ability.verb]
        return any(self.setup.options.one_action or (ability.kit and a.kit) for a in others)

    def _marks(self, ability: Ability, target: int) -> tuple[str, ...]:
        """A mark with few uses is kept for a prize, whom protectors and watchers will attend."""
        table, offered = self.table, self.you.marks.get(ability.verb, ())
        if not offered or (table.claimed.get(target) in table.facts.powers or table.at_the_brink):
            return offered
        return tuple(mark for mark in offered if mark not in self.you.marks_left)

    def _order(self, ability: Ability, target: int, why: str, partner: int | None = None) -> None:
        if self.mine.get(ability.verb) == target:
            return
        targets: tuple[int, ...] = (target,)
        if effect_of(ability).targets == 2:
            if not (wishes := self.aims.second_target(ability, target, self.targets[ability.verb])):
                return
            targets += (self._best(wishes),)
        if self.setup.options.one_action:
            self.mine.clear()
        self.mine[ability.verb], marks = target, self._marks(ability, target)
        self.orders.append(PlannedOrder(ability.verb, targets, why, partner, marks=marks))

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
            self.orders[-1] = replace(self.orders[-1], hands_over=busy)

    def _partner_is_free(self) -> bool:
        """Whether some bot on the team is sure to have nothing but the kill to do."""
        table, roles = self.table, self.setup.roles
        if self.setup.options.closed:
            return False
        busy = tuple(name for name in table.facts.mafia if not only_kills(roles[name]))
        most = table.facts.fitting([self.you.role.name]).most(busy)
        dead = sum(death.role in busy for death in table.view.deaths)
        bots = [n for n in self.you.allies if n in table.living and n not in self.humans]
        return most > 0 and len(bots) > max(0, most - dead - 1)

    def _pick_victim(self, kill: Ability, targets: Seats) -> None:
        aims = self.aims
        target = self._best({seat: aims.threat(seat) for seat in aims.victims_among(targets)})
        why = "kill clear" if self.reads.score[target] <= CLEARED else "kill"
        is_power = self.table.claimed.get(target) in self.table.facts.powers
        self._order(kill, target, "kill claim" if is_power else why)

    def _use(self, ability: Ability, kill: Ability | None) -> None:
        if not effect_of(ability).targets:
            if ability.verb not in self.mine and self.aims.is_worth_a_use(ability):
                self.mine[ability.verb] = None
                self.orders.append(PlannedOrder(ability.verb, ()))
            return
        doomed = {*self.theirs.values(), self.mine.get(kill.verb) if kill else None}
        if does(ability, Trait.CLEANS):
            doomed.clear()
        wishes = self.aims.wishes(ability, self.targets[ability.verb])
        for seat in wishes.keys() & doomed:
            del wishes[seat]
        standing = self.mine.get(ability.verb)
        if wishes and (standing is None or standing in doomed):
            self._order(ability, self._best(wishes), "use")

    def _best(self, wishes: dict[int, float]) -> int:
        return best_of(wishes, wishes, 1.5, self.rng)


def only_kills(role: Role) -> bool:
    """Whether it can always give the team's kill, and will never have anything else to do."""
    if len(role.abilities) != 1 or role.backs_up:
        return False
    return role.abilities[0].team and not role.abilities[0].when


def can_whisper(reads: Reads, you: You) -> bool:
    """Whether a chat of allies alone is open, with somebody alive to read it."""
    others, trusted = set(reads.table.living) - {you.seat}, {you.seat, *you.allies}
    return any(
        chat.may_post and trusted.issuperset(chat.members) and not others.isdisjoint(chat.members)
        for chat in you.chats
    )
