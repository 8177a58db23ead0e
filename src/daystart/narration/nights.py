"""A night explained: who blocked whom, why each kill landed or failed, and who learned what."""

from collections.abc import Sequence

from daystart.narration import lines, words
from daystart.narration.doc import Doc
from daystart.narration.words import listed
from daystart.rules import Game
from daystart.rules.events import Acted
from daystart.rules.setup import BLOCKING, PROTECTING

_STAGES = ("block", "jail", "protect", "kill", "investigate", "track", "visit")


def explain_night(game: Game, step: int, names: Sequence[str]) -> Doc:
    """Each order that stood, in the order of resolution. `names` are those of that night."""
    night = _Night(game, step, names)
    if not night.acts:
        return Doc().paragraph("Nobody acted.")
    acts = sorted(night.acts, key=lambda act: _STAGES.index(night.effect(act)))
    doc = Doc().bullets(f"{night.order(act)} {night.outcome(act)}" for act in acts)
    return doc if night.dead else doc.paragraph(f"Nobody was {game.setup.words.killed}.")


class _Night:
    def __init__(self, game: Game, step: int, names: Sequence[str]) -> None:
        self.game = game
        self.names = names
        self.acts = [act for act in game.acts if act.step == step]
        self.results = [learned for learned in game.results if learned.step == step]
        self.dead = {act.target for act in self.acts if act.outcome == "killed"}
        self.kill = words.kill_word(game.setup)

    def effect(self, act: Acted) -> str:
        ability = self.game.seats[act.seat].role.ability(act.verb)
        return (ability or self.game.setup.abilities[act.verb]).effect

    def order(self, act: Acted) -> str:
        def player(seat: int) -> str:
            return f"{self.names[seat]} ({self.game.seats[seat].role.name})"

        target = "themself" if act.target == act.seat else player(act.target)
        return f"{player(act.seat)} chose to {act.verb} {target}."

    def outcome(self, act: Acted) -> str:
        name, by = self.names[act.seat], listed(self.names[seat] for seat in act.by)
        match act.outcome:
            case "split":
                return f"The team named different targets, so there was no {act.verb}."
            case "blocked":
                told = any(r.seat == act.seat and r.verb == act.verb for r in self.results)
                return f"It failed: {by} blocked {name}{', who got No Result' * told}."
            case "protected":
                return f"It failed: {by}'s protection stopped it."
            case "vest":
                return f"It failed: {self.names[act.target]}'s vest stopped it, and broke."
            case "killed":
                return self.landed(act)
        effect = self.effect(act)
        if effect in (*BLOCKING, *PROTECTING):
            return self.hindered(act, effect)
        return self.learned(act, effect)

    def landed(self, act: Acted) -> str:
        others = [other for other in self.acts if other.target == act.target]
        if any(other.outcome in ("protected", "vest") for other in others):
            return f"It landed: what shielded them was used up on another {self.kill}."
        if any(self.effect(o) in PROTECTING and o.outcome == "blocked" for o in others):
            return "It landed: their protector was blocked."
        return "It landed: nothing protected them."

    def hindered(self, act: Acted, effect: str) -> str:
        stopped = [
            f"{self.names[other.seat]}'s order to {other.verb} {self.names[other.target]}"
            for other in self.acts
            if act.seat in other.by
            and (
                (other.outcome == "blocked" and effect in BLOCKING)
                or (other.outcome == "protected" and effect in PROTECTING)
            )
        ]
        return f"That stopped {listed(stopped)}." if stopped else "That changed nothing."

    def learned(self, act: Acted, effect: str) -> str:
        learner, about = (act.target, act.seat) if effect == "visit" else (act.seat, act.target)
        for result in self.results:
            if (result.seat, result.verb, result.target) == (learner, act.verb, about):
                found = lines.finding(self.game.setup, result, self.names[about])
                return (
                    f"{self.names[learner]} was told: {found}{self.disguise(about, result.result)}."
                )
        return f"{self.names[learner]} died before the result came."

    def disguise(self, seat: int, result: str) -> str:
        target, sides = self.game.seats[seat], self.game.setup.sides
        fooled = result == sides[target.appears].reads != sides[target.role.side].reads
        return ", which was a disguise" if fooled else ""
