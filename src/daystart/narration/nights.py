"""A night explained: who blocked whom, why each kill landed or failed, and who learned what."""

from collections.abc import Sequence
from itertools import takewhile

from daystart.narration import lines, words
from daystart.narration.doc import Doc
from daystart.narration.wording import FAILURES, MISHAPS, NO_RESULT_WORDS, aimed, wording_of
from daystart.narration.words import listed
from daystart.rules import Game
from daystart.rules.events import (
    Acted,
    Detail,
    Died,
    Event,
    Learned,
    Mishap,
    Ordered,
    PassiveUsed,
    PhaseBegan,
    PhaseClosed,
    Ruled,
    StatusSet,
)
from daystart.rules.findings import Finding, side_found
from daystart.rules.mechanics import (
    PASSIVES,
    Effect,
    Stage,
    Trait,
    does,
    effect_of,
    in_night_order,
)
from daystart.rules.setup import Ability

_OF_AN_ACTION = (Mishap, Learned, PassiveUsed, StatusSet)


def explain_night(game: Game, dusk: Game) -> Doc:
    """Each order that stood, in the order of resolution. `dusk` is the game before that."""
    events = takewhile(lambda event: not isinstance(event, PhaseBegan), game.log[len(dusk.log) :])
    night = _NightStory(game, dusk, list(events))
    if not (night.acts or night.mishaps):
        return Doc().paragraph("Nobody acted.")
    acts = sorted(night.acts, key=lambda act: in_night_order(night.ability(act)))
    doc = Doc().bullets([*map(night.line, acts), *map(night.mishap, night.mishaps)])
    return doc if night.dead else doc.paragraph(f"Nobody was {game.setup.words.killed}.")


def explain_day_action(game: Game, before: Game, act: Acted) -> Doc:
    """`before` is the game up to this action."""
    rest = game.log[len(before.log) + 1 :]
    story = _NightStory(
        game, before, [act, *takewhile(lambda e: isinstance(e, _OF_AN_ACTION), rest)]
    )
    return Doc().bullets([story.line(act), *map(story.mishap, story.mishaps)])


def explain_mishap(game: Game, before: Game, mishap: Mishap) -> Doc:
    """A death that follows a vote or a modkill. Empty if it is told with an action or a night."""
    cause = next(e for e in reversed(before.log) if not isinstance(e, _OF_AN_ACTION))
    if isinstance(cause, Acted | PhaseClosed):
        return Doc()
    return Doc().bullets([_NightStory(game, before, []).mishap(mishap)])


def ruling_words(names: Sequence[str], ruling: Ruled) -> str:
    name = names[ruling.seat]
    if ruling.act == "tells":
        return f"The host told {name}: “{ruling.text}”"
    if ruling.act == "declares":
        return f"The host declared {name} a winner."
    if ruling.role:
        return f"The host made {name} {words.a_or_an(ruling.role.name)}."
    done = {"blocks": "blocked", "protects": "protected", "kills": "killed", "revives": "revived"}
    return f"The host {done.get(ruling.act, 'took back the rulings on')} {name}."


class _NightStory:
    def __init__(self, game: Game, dusk: Game, events: Sequence[Event]) -> None:
        self.setup, self.seats, self.names = game.setup, dusk.seats, dusk.names
        self.by_day = dusk.phase.kind == "day"
        self.details = {(e.seat, e.verb): e.detail for e in dusk.log if isinstance(e, Ordered)}
        self.acts = [event for event in events if isinstance(event, Acted)]
        self.results = [event for event in events if isinstance(event, Learned)]
        self.mishaps = [event for event in events if isinstance(event, Mishap)]
        self.statuses = {(e.other, e.seat) for e in events if isinstance(e, StatusSet)}
        self.dead = {event.seat for event in events if isinstance(event, Died)}
        self.kill = words.kill_word(game.setup)

    def ability(self, act: Acted) -> Ability:
        return self.seats[act.seat].role.by_verb[act.verb]

    def mechanic(self, act: Acted) -> Effect:
        return effect_of(self.ability(act))

    def detail(self, act: Acted) -> Detail:
        return self.details.get((act.seat, act.verb)) or Detail()

    def line(self, act: Acted) -> str:
        return words.sentences(
            self.order(act), self.moved(act), self.guarded(act), self.outcome(act)
        )

    def order(self, act: Acted) -> str:
        def player(seat: int) -> str:
            return f"{self.names[seat]} ({self.seats[seat].role.name})"

        detail = self.detail(act)
        targets = ["themself" if seat == act.seat else player(seat) for seat in act.targets]
        chose = f"{player(act.seat)} chose to {aimed(self.setup, act.verb, targets)}"
        if detail.text:
            return f"{chose}: “{detail.text}”"
        how = [f"as a {mark}" for mark in detail.marks] + ["by lot"] * detail.drawn
        return f"{', '.join([chose, *how])}."

    def name(self, seat: int | None) -> str:
        return "" if seat is None else self.names[seat]

    def moved(self, act: Acted) -> str:
        landed = listed(map(self.name, dict.fromkeys(act.landed[: self.mechanic(act).visits])))
        return f"It was moved to {landed}." if landed else ""

    def guarded(self, kill: Acted | Mishap) -> str:
        return "" if kill.guard is None else f"It moved to their guard, {self.name(kill.guard)}."

    def failure(self, act: Acted | Mishap, reached: Sequence[int]) -> str | None:
        victims = reached if act.guard is None else [act.guard]
        # A vest that is a key of the role is used up, where a passive may go on.
        broke = any(self.seats[seat].vests for seat in victims)
        return FAILURES.get(act.outcome, "").format(
            actor=self.names[act.seat],
            by=listed(self.names[seat] for seat in act.by) or "the host",
            victim=listed(map(self.name, dict.fromkeys(victims)), "or"),
            broke=", and broke" * broke,
        )

    def outcome(self, act: Acted) -> str:
        ability = self.ability(act)
        if act.outcome == "split":
            return f"The team named different targets, so there was no {act.verb}."
        if cause := self.failure(act, act.reached[: self.mechanic(act).visits]):
            told = any(r.seat == act.seat and r.verb == act.verb for r in self.results)
            who = ", who" if act.outcome == "blocked" else f", and {self.names[act.seat]}"
            return f"It failed: {cause}{f'{who} got {NO_RESULT_WORDS}' * told}."
        if act.outcome == "killed":
            return self.landed(act)
        if self.by_day and effect_of(ability).stage < Stage.KILLS:
            return "It held for the night."
        if does(ability, Trait.BLOCKS, Trait.PROTECTS, Trait.STOPS, Trait.HIDES):
            return self.hindered(act)
        if story := wording_of(ability).story:
            victim = act.reached[0] if act.guard is None else act.guard
            left_a_status = any(
                seat == victim and n in (act.seat, *act.reached) for n, seat in self.statuses
            )
            return story[not left_a_status].format(target=self.name(victim))
        return self.learned(act) if effect_of(ability).findings else "Nothing stopped it."

    def mishap(self, event: Mishap) -> str:
        cause = self.failure(event, [event.seat])
        outcome = words.sentences(
            self.guarded(event), f"It failed: {cause}." if cause else "It landed."
        )
        return MISHAPS[event.cause].format(
            name=self.names[event.seat],
            other=self.names[event.other],
            town=words.the(self.setup.town),
            outcome=f" {outcome}",
        )

    def landed(self, act: Acted) -> str:
        if self.by_day or act.guard is not None or self.mechanic(act).waits_for:
            return "It landed."
        for passive in self.seats[act.seat].role.passives:
            is_used = passive.kind in self.detail(act).marks or not passive.is_limited
            if is_used and Trait.PIERCES in PASSIVES[passive.kind].traits:
                return f"It landed, with a {passive.kind} behind it."
        others = [other for other in self.acts if other.reached == act.reached]
        if any(o.outcome in ("protected", "vest") or o.guard is not None for o in others):
            return f"It landed: what shielded them was used up on another {self.kill}."
        if any(does(self.ability(o), Trait.PROTECTS) and o.outcome == "blocked" for o in others):
            return "It landed: their protector was blocked."
        return "It landed: nothing protected them."

    def hindered(self, act: Acted) -> str:
        stopped = [
            f"{self.names[other.seat]}'s order to "
            + aimed(self.setup, other.verb, [self.names[seat] for seat in other.targets])
            for other in self.acts
            if self.foiled(act, other)
        ]
        return f"That stopped {listed(stopped)}." if stopped else "That changed nothing."

    def foiled(self, act: Acted, other: Acted) -> bool:
        ability = self.ability(act)
        if does(ability, Trait.HIDES):
            return other.outcome in ("away", "hidden") and act.seat in (*other.reached, other.guard)
        traits = {"blocked": Trait.BLOCKS, "protected": Trait.PROTECTS, "stopped": Trait.STOPS}
        if other.guard == act.seat and does(ability, Trait.PROTECTS):
            return True
        return (
            act.seat in other.by
            and other.outcome in traits
            and does(ability, traits[other.outcome])
        )

    def learned(self, act: Acted) -> str:
        learner, about = act.seat, next(iter(act.targets), None)
        if does(self.ability(act), Trait.CONFIRMS, Trait.BEFRIENDS):
            learner, about = act.reached[0], act.seat
        for result in self.results:
            if (result.seat, result.verb) == (learner, act.verb) and result.target in (about, None):
                found = lines.result_words(result, self.names)
                disguise = self.disguise(act, result.result) if learner == act.seat else ""
                return f"{self.name(learner)} was told: {found}{disguise}."
        if does(self.ability(act), Trait.CLEANS) and act.reached[0] not in self.dead:
            return "That changed nothing."
        return f"{self.name(learner)} died before the result came."

    def disguise(self, act: Acted, result: Finding) -> str:
        if not act.targets:
            return ""
        target, sides = self.seats[act.reached[0]], self.setup.sides
        seems, truth = (side_found(sides[s].reads) for s in (target.appears, target.role.side))
        return ", which was a disguise" if result == seems != truth else ""
