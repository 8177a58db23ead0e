"""A game's house rules as everyone may know them, and in words."""

from dataclasses import dataclass
from typing import Self

from daystart.hosting.game import pace
from daystart.narration import Doc
from daystart.narration.words import counted
from daystart.store.plans import Plan

_FIRST = "Where these differ from the rules above, these hold."


@dataclass(frozen=True, slots=True)
class HouseRules:
    twilight_seconds: int
    pregame_talk: bool
    last_post: bool
    spectator_chat: bool
    post_cap: int
    post_minimum: int
    anonymous: bool

    @classmethod
    def of(cls, plan: Plan) -> Self:
        return cls(
            twilight_seconds=plan.twilight_seconds or 0,
            pregame_talk=plan.pregame_talk,
            last_post=plan.last_post,
            spectator_chat=plan.spectator_chat,
            post_cap=plan.post_cap or 0,
            post_minimum=plan.post_minimum or 0,
            anonymous=plan.anonymous,
        )


def stated(rules: HouseRules) -> Doc:
    """For the game's rules page."""
    lines = [
        rules.anonymous
        and "The game is anonymous. Everyone who joins is known by a number, and each player gets "
        "an alias and a seat by lot. Who was who is shown at the end, and to nobody before it, "
        "not even the host.",
        rules.pregame_talk and "The thread is open in Pregame. A vote there is only talk.",
        rules.twilight_seconds
        and f"After a hammer the thread stays open to the living for "
        f"{pace.duration(rules.twilight_seconds)}, or for half of the night if that is less. The "
        "night has begun by then, and a vote is only talk.",
        rules.last_post
        and "A player who dies, except by a modkill, may make one last post in the thread, until "
        "the next phase ends. The graveyard opens to them once they have made it or given it up.",
        rules.post_cap
        and f"A player may make {counted(rules.post_cap, 'post')} in the thread in a phase. Votes "
        "and claims made with the buttons are not counted, and are always open.",
        rules.post_minimum
        and f"A player with fewer than {counted(rules.post_minimum, 'post')} in a day that runs to "
        "its deadline gets a strike, unless they are away or took the seat that day.",
        rules.spectator_chat
        and "Spectators have a chat of their own. No player or reserve reads it until the end.",
    ]
    chosen = [line for line in lines if isinstance(line, str)]
    return Doc().heading("House rules").paragraph(_FIRST).bullets(chosen) if chosen else Doc()
