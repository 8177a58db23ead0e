"""An order as it is carried out, and the night that the mechanics work on."""

from collections.abc import Sequence

from msgspec import Struct

from daystart.rules.events import Fate, Learned, Mishap, Outcome, Ruled, StatusSet
from daystart.rules.findings import Finding
from daystart.rules.hooks import Effect, Hooks, Layer, Stage, Trait
from daystart.rules.passives import working
from daystart.rules.setup import Ability
from daystart.rules.state import State

# The outcomes of an action that never set out.
_STAYED_HOME = ("blocked", "split", "disabled")
_UNORDERED_KILL = Effect(steps={}, traits={Trait.KILLS})


class Action(Struct, eq=False, gc=False):
    seat: int
    ability: Ability
    effect: Effect
    chosen: tuple[int, ...]  # the targets of the order
    targets: tuple[int, ...]  # where it lands, which differs once it has been moved
    marks: tuple[str, ...] = ()
    outcome: Outcome = "done"
    by: tuple[int, ...] = ()  # who made it fail
    results: tuple[Learned, ...] = ()
    guard: int | None = None  # to whom a kill moved
    pierces: bool = False  # it passes blocks, stops, guards, protections and vests
    unseen: bool = False
    earlier: bool = False  # it was done the day before, and holds tonight
    used_up: bool = False  # it works once a night, and has

    @property
    def target(self) -> int:
        return self.targets[0]

    @property
    def victim(self) -> int:
        """The seat that a kill reached."""
        return self.targets[0] if self.guard is None else self.guard

    @property
    def sets_out(self) -> bool:
        return self.outcome not in _STAYED_HOME and not self.earlier

    @property
    def visited(self) -> tuple[int, ...]:
        """The seats that it visits, even if it fails there."""
        return self.targets[: self.effect.visits] if self.sets_out else ()

    @property
    def is_stoppable(self) -> bool:
        return not (self.pierces or self.earlier)

    @property
    def is_blockable(self) -> bool:
        return self.is_stoppable and Stage.COMMUTING not in self.effect.steps

    def blocks(self, other: "Action") -> Outcome | None:
        """The hook `fails` of an action that blocks its target."""
        return "blocked" if self.targets[0] == other.seat and other.is_blockable else None


class Protection(Struct, gc=False):
    by: tuple[int, ...]  # the protector, or nobody for the host
    stops_all: bool


class Night(Struct, gc=False):
    """Collects the actions that resolve together, and what comes of them.

    An action by day is resolved as a night of its own, and so is what follows a death by day.
    """

    state: State
    hooks: Hooks
    actions: list[Action] = []
    protections: dict[int, list[Protection]] = {}
    kills: list[Action] = []
    dead: set[int] = set()
    # Few nights have any of these, so each is replaced and never changed.
    fate: Fate = "day"  # how the first of `dead` died. "night" only for a whole night
    rulings: Sequence[Ruled] = ()  # those that waited for this dawn
    before: Sequence[Action] = ()  # by day, what was done earlier that day
    hindrances: tuple[Action, ...] = ()  # the actions that could alter others
    last_acts: tuple[Action, ...] = ()  # orders that were carried out because their givers died
    mishaps: tuple[Mishap, ...] = ()
    statuses: tuple[StatusSet, ...] = ()
    used: tuple[tuple[int, str], ...] = ()  # the passives that came into play, by seat and kind
    killers: tuple[tuple[int, int], ...] = ()  # (killer, victim)
    gone: frozenset[int] = frozenset()  # those of `dead` who had died before it began

    # Steps that effects share.

    def hold(self, action: Action) -> None:
        """Do nothing now. The mechanic's hooks find the action with `done`."""

    def hinder(self, action: Action) -> None:
        self.hindrances += (action,)

    def protect(self, action: Action) -> None:
        if refusal := self._shield(action, action.ability.stops == "all"):
            action.outcome = refusal

    def protect_from_all(self, action: Action) -> None:
        self._shield(action, True)

    def attack(self, action: Action) -> None:
        self.kills.append(action)

    # What a mechanic may ask.

    def done(self, effect: Effect) -> list[Action]:
        """The actions with this effect that have not failed."""
        return [a for a in self.actions if a.effect is effect and a.outcome == "done"]

    def is_present(self, seat: int) -> bool:
        """Whether the seat was alive as these actions began."""
        return seat in self.state.alive and seat not in self.gone

    def seen(self) -> list[Action]:
        """The actions that a Tracker or a Watcher can see."""
        return [a for a in (*self.before, *self.actions) if a.sets_out and not a.unseen]

    def seen_on(self, watch: Action) -> list[Action]:
        """What others are seen to do to this action's target."""
        return [a for a in self.seen() if watch.target in a.visited and a.seat != watch.seat]

    def appears(self, seat: int) -> str:
        """The side that the seat is taken for tonight."""
        for appears in self.hooks.appears:
            if side := appears(self, seat):
                return side
        return self.state.seats[seat].role.side

    def protection_refusal(self, seat: int) -> Outcome | None:
        for refuses in self.hooks.refuses_protection:
            if refusal := refuses(self, seat):
                return refusal
        return None

    # What a mechanic may do.

    def use(self, seat: int, kind: str) -> bool:
        """Whether the seat has this passive now. If so, tonight is one of its uses."""
        if not working(self.state, seat, kind):
            return False
        self.used += ((seat, kind),)
        return True

    def shoot(self, cause: str, seat: int, victim: int) -> None:
        """Add a kill that nobody ordered. It meets the victim's defences like any other."""
        shot = Action(seat, Ability("", cause), _UNORDERED_KILL, (victim,), (victim,))
        for sets_out in self.hooks.sets_out:
            sets_out(self, shot)
        self.kills.append(shot)

    def land(self, kill: Action, victim: int) -> None:
        """Take a kill through the victim's defences, and set its outcome."""
        for layer, defends in self.hooks.defends:
            if layer > Layer.PROTECTIONS and self._protects(kill, victim):
                return
            if (layer <= Layer.REACH or not kill.pierces) and defends(self, kill, victim):
                return
        if self._protects(kill, victim):
            return
        if kill.effect.lands:
            kill.effect.lands(self, kill, victim)
        else:
            kill.outcome = "killed"
            self.dead.add(victim)
            self.killers += ((kill.seat, victim),)

    def doom(self, seat: int, cause: str, other: int) -> bool:
        """The seat dies, whatever protects it. Returns whether it would have lived.

        `cause` names the mechanic, for the story.
        """
        if not self.is_present(seat) or seat in self.dead:
            return False
        self.mishaps += (Mishap(self.state.phase.step, seat, cause, other),)
        self.dead.add(seat)
        return True

    def set_status(self, seat: int, name: str, other: int) -> None:
        """Give the seat a lasting status, if it lives to see the dawn."""
        self.statuses += (StatusSet(self.state.phase.step, seat, name, other),)

    def report(self, action: Action, result: Finding) -> None:
        """Give the actor a result. It names the player who was chosen, wherever it landed."""
        for misreads in self.hooks.misreads:
            result = misreads(self.state.setup, action.ability, result)
        self.tell(action, action.seat, action.chosen[0] if action.chosen else None, result)

    def tell(self, action: Action, learner: int, about: int | None, result: Finding) -> None:
        """Give any seat a result, if it lives to see the dawn."""
        step, ability = self.state.phase.step, action.ability
        action.results += (Learned(learner, step, ability.verb, ability.effect, about, result),)

    def _shield(self, action: Action, stops_all: bool) -> Outcome | None:
        seat = action.targets[0]
        if not (refusal := self.protection_refusal(seat)):
            self.protections.setdefault(seat, []).append(Protection((action.seat,), stops_all))
        return refusal

    def _protects(self, kill: Action, victim: int) -> bool:
        if victim not in self.protections:
            return False
        protections = self.protections[victim]
        # Only the host's protection stops a piercing kill.
        usable = [p for p in protections if not (kill.pierces and p.by)]
        if not usable:
            return False
        used = max(usable, key=lambda protection: protection.stops_all)
        if not used.stops_all:
            protections.remove(used)
        kill.outcome, kill.by = "protected", used.by
        return True
