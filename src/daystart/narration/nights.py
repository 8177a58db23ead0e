"""A night explained: who blocked whom, why each kill landed or failed, and who learned what."""

from collections.abc import Sequence
from itertools import takewhile

from daystart.narration import lines, words
from daystart.narration.doc import Doc
from daystart.narration.wording import NO_RESULT_WORDS, aimed
from daystart.narration.words import listed
from daystart.rules import Game
from daystart.rules.effects import FINDS, Stage, Trait, does, effect_of, in_night_order
from daystart.rules.events import (
    Acted,
    Befell,
    Detail,
    Event,
    Learned,
    PassiveUsed,
    PhaseBegan,
    Recruited,
    Ruled,
)
from daystart.rules.findings import Finding, side_found
from daystart.rules.setup import Ability

_OF_AN_ACTION = (Befell, Learned, PassiveUsed, Recruited)


def explain_night(game: Game, dusk: Game) -> Doc:
    """Each order that stood, in the order of resolution. `dusk` is the game before that."""
    night = _NightStory(game, dusk, _until_the_next_phase(game.log[len(dusk.log) :]))
    if not night.acts:
        return Doc().paragraph("Nobody acted.")
    acts = sorted(night.acts, key=lambda act: in_night_order(night.ability(act)))
    doc = Doc().bullets([*map(night.line, acts), *map(night.mishap, night.mishaps)])
    died = night.dead or night.mishaps or any(ruling.act == "kills" for ruling in dusk.rulings)
    return doc if died else doc.paragraph(f"Nobody was {game.setup.words.killed}.")


def explain_day_action(game: Game, before: Game, act: Acted) -> Doc:
    """`before` is the game up to this action."""
    rest = game.log[len(before.log) + 1 :]
    story = _NightStory(
        game, before, [act, *takewhile(lambda e: isinstance(e, _OF_AN_ACTION), rest)]
    )
    return Doc().bullets([story.line(act), *map(story.mishap, story.mishaps)])


def ruling_words(names: Sequence[str], ruling: Ruled) -> str:
    name = names[ruling.seat]
    if ruling.act == "tells":
        return f"The host told {name}: “{ruling.text}”"
    if ruling.role:
        return f"The host made {name} {words.a_or_an(ruling.role.name)}."
    done = {"blocks": "blocked", "protects": "protected", "kills": "killed", "revives": "revived"}
    return f"The host {done.get(ruling.act, 'took back the rulings on')} {name}."


def _until_the_next_phase(log: Sequence[Event]) -> list[Event]:
    return list(takewhile(lambda event: not isinstance(event, PhaseBegan), log))


class _NightStory:
    def __init__(self, game: Game, dusk: Game, events: Sequence[Event]) -> None:
        self.setup, self.seats, self.names = game.setup, dusk.seats, dusk.names
        self.details, self.by_day = dusk.details, dusk.phase.kind == "day"
        self.acts = [event for event in events if isinstance(event, Acted)]
        self.results = [event for event in events if isinstance(event, Learned)]
        self.mishaps = [event for event in events if isinstance(event, Befell)]
        self.recruited = {(e.recruiter, e.seat) for e in events if isinstance(e, Recruited)}
        self.dead = {act.target for act in self.acts if act.outcome == "killed"}
        self.kill = words.kill_word(game.setup)

    def ability(self, act: Acted) -> Ability:
        return self.seats[act.seat].role.by_verb[act.verb]

    def detail(self, act: Acted) -> Detail:
        return self.details.get((act.seat, act.verb)) or Detail()

    def line(self, act: Acted) -> str:
        return words.sentences(self.order(act), self.moved(act), self.outcome(act))

    def order(self, act: Acted) -> str:
        def player(seat: int | None) -> str:
            return "" if seat is None else f"{self.names[seat]} ({self.seats[seat].role.name})"

        detail = self.detail(act)
        target = "themself" if act.target == act.seat else player(act.target)
        chose = f"{player(act.seat)} chose to {aimed(self.setup, act.verb, target)}"
        if detail.text:
            return f"{chose}: “{detail.text}”"
        manner = [f"as a {mark}" for mark in detail.marks] + ["by lot"] * detail.drawn
        return f"{', '.join([chose, *manner])}."

    def name(self, seat: int | None) -> str:
        return "" if seat is None else self.names[seat]

    def moved(self, kill: Acted | Befell) -> str:
        return "" if kill.guard is None else f"It moved to their guard, {self.name(kill.guard)}."

    def failure(self, act: Acted | Befell, target: int | None) -> str | None:
        by = listed(self.names[seat] for seat in act.by) or "the host"
        victim = self.name(target if act.guard is None else act.guard)
        vest = self.seats[(target or 0) if act.guard is None else act.guard].role.by_kind.get(
            "bulletproof"
        )
        return {
            "blocked": f"{by} blocked {self.names[act.seat]}",
            "disabled": "its enabler was dead",
            "away": f"{victim} was away",
            "ascetic": f"{victim} is ascetic",
            "stopped": f"{by} stopped what was done to {victim}",
            "loyalty": f"{victim} was on the wrong side for it",
            "macho": f"{victim} is too macho to be protected",
            "hidden": f"{victim} was hiding",
            "protected": f"{by}'s protection stopped it",
            "vest": f"{victim}'s vest stopped it{'' if vest else ', and broke'}",
        }.get(act.outcome)

    def outcome(self, act: Acted) -> str:
        ability = self.ability(act)
        if act.outcome == "split":
            return f"The team named different targets, so there was no {act.verb}."
        if cause := self.failure(act, act.target):
            told = any(r.seat == act.seat and r.verb == act.verb for r in self.results)
            who = ", who" if act.outcome == "blocked" else f", and {self.names[act.seat]}"
            return f"It failed: {cause}{f'{who} got {NO_RESULT_WORDS}' * told}."
        if act.outcome == "killed":
            return self.landed(act)
        if self.by_day and effect_of(ability).stage < Stage.KILLS:
            return "It held for the night."
        if does(ability, Trait.BLOCKS, Trait.PROTECTS, Trait.STOPS, Trait.HIDES):
            return self.hindered(act)
        if effect_of(ability).gathers:
            joined = (act.seat, act.target) in self.recruited
            return (
                f"{self.name(act.target)} {'joined' if joined else 'died before joining'} the chat."
            )
        return self.learned(act) if effect_of(ability).findings else "Nothing stopped it."

    def mishap(self, event: Befell) -> str:
        name, other = self.names[event.seat], self.names[event.other]
        if event.cause == "weak":
            return f"{name} died of being weak: {other} is not of {words.the(self.setup.town)}."
        if event.cause == "hiding":
            return f"{name} was hiding behind {other}, and died with them."
        cause = self.failure(event, event.seat)
        shot = f"{other} shot at {name} for visiting."
        return words.sentences(
            shot, self.moved(event), f"It failed: {cause}." if cause else "It landed."
        )

    def landed(self, act: Acted) -> str:
        strength = self.seats[act.seat].role.by_kind.get("strongman")
        if self.by_day or act.guard is not None:
            return "It landed."
        if "strongman" in self.detail(act).marks or (strength and not strength.is_limited):
            return "It landed, with a strongman behind it."
        others = [other for other in self.acts if other.target == act.target]
        if any(o.outcome in ("protected", "vest") or o.guard is not None for o in others):
            return f"It landed: what shielded them was used up on another {self.kill}."
        if any(does(self.ability(o), Trait.PROTECTS) and o.outcome == "blocked" for o in others):
            return "It landed: their protector was blocked."
        return "It landed: nothing protected them."

    def hindered(self, act: Acted) -> str:
        stopped = [
            f"{self.names[other.seat]}'s order to "
            + aimed(self.setup, other.verb, self.name(other.target))
            for other in self.acts
            if self.foiled(act, other)
        ]
        return f"That stopped {listed(stopped)}." if stopped else "That changed nothing."

    def foiled(self, act: Acted, other: Acted) -> bool:
        ability = self.ability(act)
        if does(ability, Trait.HIDES):
            return other.outcome in ("away", "hidden") and act.seat in (other.target, other.guard)
        traits = {"blocked": Trait.BLOCKS, "protected": Trait.PROTECTS, "stopped": Trait.STOPS}
        if other.guard == act.seat and does(ability, Trait.PROTECTS):
            return True
        return act.seat in other.by and does(ability, traits[other.outcome])

    def learned(self, act: Acted) -> str:
        tells_target = not does(self.ability(act), *FINDS)
        learner, about = (act.target, act.seat) if tells_target else (act.seat, act.target)
        for result in self.results:
            if (result.seat, result.verb) == (learner, act.verb) and result.target in (about, None):
                found = lines.result_words(result, self.names)
                disguise = self.disguise(result.target, result.result)
                return f"{self.name(learner)} was told: {found}{disguise}."
        return f"{self.name(learner)} died before the result came."

    def disguise(self, seat: int | None, result: Finding) -> str:
        if seat is None:
            return ""
        target, sides = self.seats[seat], self.setup.sides
        seems, truth = (side_found(sides[s].reads) for s in (target.appears, target.role.side))
        return ", which was a disguise" if result == seems != truth else ""
