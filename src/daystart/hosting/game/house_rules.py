"""A host's rules on who talks, when and how much. With none of them, `rules.talk` alone decides."""

from daystart.errors import BadInput
from daystart.rules import Game, Setup, events, talk
from daystart.service import limits
from daystart.store.plans import Plan
from daystart.store.rows import Member

SPECTATORS = "spectators"


def check(plan: Plan, setup: Setup) -> None:
    cap, minimum = plan.post_cap or 0, plan.post_minimum or 0
    out_of_range = f"A cap or a minimum is from 0 to {limits.POSTS_A_DAY:,} posts."
    if plan.twilight_seconds and not setup.options.hammer:
        cause = f"Twilight follows a hammer, and {setup.title} has none."
        raise BadInput(cause).about("twilight_seconds")
    if plan.venue and plan.anonymous:
        cause = "A game at a venue cannot be anonymous: its thread shows who posts."
        raise BadInput(cause).about("anonymous")
    if plan.venue and cap:
        cause = "A game at a venue cannot cap posts: this site cannot refuse one there."
        raise BadInput(cause).about("post_cap")
    for name, posts in (("post_cap", cap), ("post_minimum", minimum)):
        if not 0 <= posts <= limits.POSTS_A_DAY:
            raise BadInput(out_of_range).about(name)
    if cap and minimum > cap:
        cause = f"Nobody could make {minimum} posts under a cap of {cap}."
        raise BadInput(cause).about("post_minimum")


def channels(
    usual: dict[str, str], plan: Plan, game: Game, member: Member | None, is_host: bool
) -> dict[str, str]:
    if member and member.last_word:
        # Or a last post could tell the living what the graveyard says.
        usual = {name: key for name, key in usual.items() if name != talk.GRAVEYARD}
    watches = member.standing == "spectator" if member else is_host
    if plan.spectator_chat and (watches or game.ending):
        usual = usual | {SPECTATORS: SPECTATORS}
    return usual


def lets_speak(game: Game, member: Member | None, channel: str) -> bool:
    """Whether a house rule gives a voice to someone who is not a living player."""
    if game.ending:
        return False
    return channel == SPECTATORS or (channel == talk.THREAD and bool(member and member.last_word))


def opens_thread(plan: Plan, game: Game) -> bool:
    return plan.pregame_talk and game.phase.kind == "pregame"


def posts_left(plan: Plan, game: Game | None, member: Member | None) -> int | None:
    """None where no cap applies."""
    if plan.post_cap and member and _is_playing(game, member):
        return max(0, plan.post_cap - member.posts)
    return None


def posts_owed(plan: Plan, game: Game | None, member: Member | None) -> int:
    """How many more posts today's minimum asks for."""
    if not (plan.post_minimum and game and member and _is_playing(game, member)):
        return 0
    asked = game.phase.kind == "day" and not (member.away_until or _came_in_today(game, member))
    return max(0, plan.post_minimum - member.posts) if asked else 0


def cap_refusal(plan: Plan, game: Game, member: Member | None, channel: str) -> str | None:
    if channel != talk.THREAD or posts_left(plan, game, member) != 0:
        return None
    buttons = " You can still vote with the buttons." if game.phase.kind == "day" else ""
    return f"You have reached the cap on posts for {game.phase.name}.{buttons}"


def _is_playing(game: Game | None, member: Member) -> bool:
    if game is None or game.ending or member.standing != "player":
        return False
    return member.seat in game.living


def _came_in_today(game: Game, member: Member) -> bool:
    for event in reversed(game.log):
        if isinstance(event, events.PhaseBegan):
            break
        if isinstance(event, events.Replaced) and event.seat == member.seat:
            return True
    return False
