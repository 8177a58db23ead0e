"""A night explained: who blocked whom, why each kill landed or failed, and who learned what."""

from daystart.narration import lines, words
from daystart.narration.doc import Doc
from daystart.narration.wording import NO_RESULT_WORDS
from daystart.narration.words import listed
from daystart.rules import Game
from daystart.rules.effects import FINDS, Trait, does, effect_of, in_night_order
from daystart.rules.events import Acted
from daystart.rules.findings import Finding, side_found
from daystart.rules.setup import Ability


def explain_night(game: Game, dusk: Game) -> Doc:
    """Each order that stood, in the order of resolution. `dusk` is the game before that."""
    night = _NightStory(game, dusk)
    if not night.acts:
        return Doc().paragraph("Nobody acted.")
    acts = sorted(night.acts, key=lambda act: in_night_order(night.ability(act)))
    doc = Doc().bullets(f"{night.order(act)} {night.outcome(act)}" for act in acts)
    return doc if night.dead else doc.paragraph(f"Nobody was {game.setup.words.killed}.")


class _NightStory:
    def __init__(self, game: Game, dusk: Game) -> None:
        step = dusk.phase.step
        self.setup, self.seats, self.names = game.setup, dusk.seats, dusk.names
        self.acts = [act for act in game.acts if act.step == step]
        self.results = [learned for learned in game.results if learned.step == step]
        self.dead = {act.target for act in self.acts if act.outcome == "killed"}
        self.kill = words.kill_word(game.setup)

    def ability(self, act: Acted) -> Ability:
        return self.seats[act.seat].role.by_verb[act.verb]

    def order(self, act: Acted) -> str:
        def player(seat: int | None) -> str:
            return "" if seat is None else f"{self.names[seat]} ({self.seats[seat].role.name})"

        target = "themself" if act.target == act.seat else player(act.target)
        return f"{player(act.seat)} chose to {words.sentences(act.verb, target)}."

    def name(self, seat: int | None) -> str:
        return "" if seat is None else self.names[seat]

    def outcome(self, act: Acted) -> str:
        name, by = self.names[act.seat], listed(self.names[seat] for seat in act.by)
        match act.outcome:
            case "split":
                return f"The team named different targets, so there was no {act.verb}."
            case "blocked":
                told = any(r.seat == act.seat and r.verb == act.verb for r in self.results)
                return f"It failed: {by} blocked {name}{f', who got {NO_RESULT_WORDS}' * told}."
            case "protected":
                return f"It failed: {by}'s protection stopped it."
            case "vest":
                return f"It failed: {self.name(act.target)}'s vest stopped it, and broke."
            case "killed":
                return self.landed(act)
        if does(self.ability(act), Trait.BLOCKS, Trait.PROTECTS):
            return self.hindered(act)
        return self.learned(act) if effect_of(self.ability(act)).findings else "Nothing stopped it."

    def landed(self, act: Acted) -> str:
        others = [other for other in self.acts if other.target == act.target]
        if any(other.outcome in ("protected", "vest") for other in others):
            return f"It landed: what shielded them was used up on another {self.kill}."
        if any(does(self.ability(o), Trait.PROTECTS) and o.outcome == "blocked" for o in others):
            return "It landed: their protector was blocked."
        return "It landed: nothing protected them."

    def hindered(self, act: Acted) -> str:
        stopped = [
            f"{self.names[other.seat]}'s order to "
            + words.sentences(other.verb, self.name(other.target))
            for other in self.acts
            if act.seat in other.by
            and (
                (other.outcome == "blocked" and does(self.ability(act), Trait.BLOCKS))
                or (other.outcome == "protected" and does(self.ability(act), Trait.PROTECTS))
            )
        ]
        return f"That stopped {listed(stopped)}." if stopped else "That changed nothing."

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
