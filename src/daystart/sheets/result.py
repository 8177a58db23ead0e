"""A game's outcome as plain data."""

from typing import Any

from daystart.narration import finding_text
from daystart.narration.hindsight import roles_at_death
from daystart.rules import Game


def result_of(game: Game) -> dict[str, Any]:
    """What `daystart replay --json` prints. A seat goes by its last holder's name."""
    names, phase, ending = game.names, game.phase_name, game.ending
    return {
        "phase": game.phase.name,
        "alive": [names[seat] for seat in game.living],
        "deaths": [
            {"phase": phase(death.step), "player": names[death.seat], "role": role}
            for death, role in zip(game.deaths, roles_at_death(game), strict=True)
        ],
        "results": [
            {
                "phase": phase(learned.step),
                "player": names[learned.seat],
                "target": None if learned.target is None else names[learned.target],
                "result": finding_text(learned.result),
            }
            for learned in game.results
        ],
        "saved": [
            {"phase": phase(save.step), "player": None if save.seat is None else names[save.seat]}
            for save in game.saves
        ],
        "winner": game.winner,
        "winners": [names[seat] for seat in ending.winners] if ending else [],
        "payouts": {names[seat]: ending.share for seat in ending.sharers} if ending else {},
        "left_over": ending.left_over if ending else 0,
    }
