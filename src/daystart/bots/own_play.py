"""A bot answers for its own play: its votes, its changes of mind, its silence and its claim."""

from daystart.bots import recap, verdicts
from daystart.bots.listener import Listener
from daystart.bots.results import is_power
from daystart.bots.turn import steady_random
from daystart.bots.voice import Voice
from daystart.narration import finding_text
from daystart.rules import NOBODY
from daystart.rules.mechanics import Trait, does
from daystart.statements.kinds import YESTERDAY, Query


def standing(voice: Voice, bot: Listener) -> None:
    """Why its vote is where it is. With no vote, whom it suspects."""
    choice = bot.table.votes.get(bot.me, NOBODY)
    if choice == NOBODY:
        verdicts.give_reads(voice, bot)
    else:
        verdicts.for_vote(voice, bot, choice)


def whom_it_votes(voice: Voice, bot: Listener) -> None:
    choice = bot.table.votes.get(bot.me)
    if choice is None:
        voice.say("not voting")
        verdicts.give_reads(voice, bot)
    else:
        voice.say("my vote", choice, cite=bot.hearing.vote_post(bot.me, choice))


def account(voice: Voice, bot: Listener, seat: int) -> None:
    """What it has done about one player, and why. That meets most points about the two of them."""
    table, picks = bot.table, bot.hearing.picks(bot.me)
    post = bot.hearing.vote_post(bot.me, seat)
    if table.votes.get(bot.me) == seat:
        verdicts.for_vote(voice, bot, seat)
    elif post is not None:
        _old_vote(voice, bot, seat, post)
    elif any(day.choice == seat for day in table.view.days):
        _stayed_off(voice, bot, seat)
    elif seat not in table.living:
        voice.say("never voted", seat)
        verdicts.on_the_dead(voice, seat)
    elif seat in picks:
        voice.say("named", seat, cite=picks[seat])
        verdicts.give(voice, seat, verdicts.against(bot, seat) or ("only a guess", None, None))
    else:
        voice.say("never voted", seat)
        _what_it_has_on(voice, bot, seat)


def _what_it_has_on(voice: Voice, bot: Listener, seat: int) -> None:
    if verdicts.against(bot, seat):
        verdicts.on_player(voice, bot, seat)
    else:
        verdicts.give(voice, seat, verdicts.in_favour(bot, seat) or ("no case seen", None, None))


def _old_vote(voice: Voice, bot: Listener, seat: int, post: int) -> None:
    table, hearing = bot.table, bot.hearing
    voice.say("moved on", seat, cite=post)
    verdicts.reason_then(voice, bot, seat, post)
    later = [(p, n) for n in hearing.picks(bot.me) if (p := hearing.vote_post(bot.me, n))]
    moved, to = min(((p, n) for p, n in later if p > post), default=(None, None))
    if bot.helped_eliminate(seat):
        voice.say("voted wrong" if table.is_town(seat) else "voted right", seat)
    elif hearing.how_cast(moved)[0] == "gather":
        voice.say("left for a wagon", to, cite=moved)
    elif to is not None and table.votes.get(bot.me) == to:
        verdicts.for_vote(voice, bot, to)


def _stayed_off(voice: Voice, bot: Listener, seat: int) -> None:
    """Where its vote was on the day that this player was voted out."""
    day = next(day for day in bot.table.view.days if day.choice == seat)
    choice = dict(day.votes).get(bot.me)
    if choice is None:
        voice.say("too slow", seat)
    elif post := bot.hearing.vote_post(bot.me, choice):
        voice.say("was elsewhere", seat, choice)
        verdicts.reason_then(voice, bot, choice, post)
    voice.say("missed one", seat)


def _subject(bot: Listener, asked: Query, asker: int) -> int | None:
    """The player named, or else the one whom it has just been speaking of."""
    if asked.about not in (None, bot.me) or asked.to is None:
        return None if asked.about == bot.me else asked.about
    last = bot.hearing.last_subject(bot.me)
    return last if last in bot.table.living else None


def why_it_voted(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    table, about, to_me = bot.table, asked.about, asked.to is not None
    choice, picks = table.votes.get(bot.me, NOBODY), bot.hearing.picks(bot.me)
    if asked.term == YESTERDAY and table.view.days and about in (None, bot.me):
        _last_day(voice, bot)
    elif choice != NOBODY and about in (None, bot.me):
        last = _subject(bot, asked, asker) if about is None else None
        account(voice, bot, last if last in picks and last is not None else choice)
    elif about is None or about == bot.me:
        if bot.convictions or not table.view.days:
            voice.say("not voting")
        else:
            _last_day(voice, bot)
        verdicts.give_reads(voice, bot)
    elif to_me or about in picks:
        account(voice, bot, about)
    elif about != asker:
        verdicts.on_player(voice, bot, about)
    elif not voice.say("no votes on you", about):
        recap.voters_for(voice, about)


def _last_day(voice: Voice, bot: Listener) -> None:
    """Where its vote was when the last day ended."""
    choice = dict(bot.table.view.days[-1].votes).get(bot.me)
    if choice is None:
        voice.say("had no vote")
    elif choice != NOBODY:
        account(voice, bot, choice)


def why_it_stayed_off(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    """With no name, it is about the last enemy who was voted out."""
    caught = [day.choice for day in bot.table.view.days if day.choice in bot.table.dead_mafia]
    about = next((n for n in (asked.about, *caught[::-1]) if n not in (None, bot.me, asker)), None)
    if about is None:
        why_it_is_quiet(voice, bot, asked, asker)
        return
    was_voted_out = any(day.choice == about for day in bot.table.view.days)
    if was_voted_out and not bot.helped_eliminate(about):
        _stayed_off(voice, bot, about)
    else:
        account(voice, bot, about)
    if about in bot.table.living and not voice.say("still weighing"):
        standing(voice, bot)


def why_it_shields(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    about = _subject(bot, asked, asker)
    if about is None:
        challenged(voice, bot, asked, asker)
        return
    has_voted = bot.hearing.vote_post(bot.me, about)
    if not _owns_its_defence(voice, bot, about) and about != asker:
        voice.say("no shield" if has_voted else "no deal", about)
    if has_voted or about not in bot.table.living:
        account(voice, bot, about)
    else:
        _what_it_has_on(voice, bot, about)


def _owns_its_defence(voice: Voice, bot: Listener, seat: int) -> bool:
    """False if it has never taken this player's part."""
    post = bot.hearing.spoke_for(bot.me, seat)
    if post and voice.say("spoke for", seat, cite=post):
        voice.say("missed one", seat)
    return post is not None


def why_it_switched(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    picks, choice = bot.hearing.picks(bot.me), bot.table.votes.get(bot.me)
    recent = [seat for seat in picks if seat in bot.table.living][-2:]
    if asked.about is not None and asked.about not in (bot.me, asker):
        if _owns_its_defence(voice, bot, asked.about) or asked.about in recent[-1:]:
            voice.say("changed mind", asked.about)
        account(voice, bot, asked.about)
    elif len(recent) == 2:
        voice.say("switched", recent[1], recent[0], cite=picks[recent[0]])
    elif bot.table.view.days:
        _last_day(voice, bot)
    if choice is not None or not voice.sentences or len(recent) == 2:
        standing(voice, bot)


def why_it_is_quiet(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    voice.say("silent", asker)
    if any(bot.me not in dict(day.votes) for day in bot.table.view.days[-1:]):
        voice.say("had no vote")
    standing(voice, bot)


def challenged(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    """To any other point against it: what it has done about the player named, or else its vote."""
    about, last = asked.about, bot.hearing.last_subject(asker)
    about = last if about is None and last in bot.hearing.picks(bot.me) else about
    if about is not None and about not in (asker, bot.me):
        account(voice, bot, about)
    elif asked.term == YESTERDAY and bot.table.view.days:
        _last_day(voice, bot)
    elif not _stands_by_its_claim(voice, bot, asker):
        if "denied" not in voice.lines:
            voice.say("challenged", asker)
        standing(voice, bot)


def _stands_by_its_claim(voice: Voice, bot: Listener, asker: int) -> bool:
    """Once a day, and only for a power role."""
    table, post = bot.table, bot.hearing.claim_post(bot.me)
    if table.claimed.get(bot.me) not in table.facts.powers or not voice.once_today("reminded"):
        return False
    kind = "caught out" if bot.me in table.lies else "stand by claim"
    return "claimed" in voice.lines or voice.say(kind, bot.me, asker, cite=post)


def defend(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    if asked.about is not None and asked.about not in (asker, bot.me):
        account(voice, bot, asked.about)
    elif not _stands_by_its_claim(voice, bot, asker):
        if voice.note("denied") and "claimed" not in voice.lines:
            voice.say("my defence", asker)
            _in_its_favour(voice, bot)
        if not bot.table.view.days or (bot.me in bot.table.votes and asked.term != YESTERDAY):
            standing(voice, bot)
        else:
            _last_day(voice, bot)


def deny(voice: Voice, bot: Listener, asker: int, *, in_full: bool) -> None:
    """To an accusation. `in_full` is for one that puts no question of its own."""
    if "claimed" in voice.lines or not voice.note("denied"):
        return
    voice.say("defend", asker)
    if not in_full or _in_its_favour(voice, bot) or not voice.once_today(f"stood up to {asker}"):
        return
    if bot.reads.case(asker):
        voice.say("look who", asker)
        verdicts.give(voice, asker, verdicts.against(bot, asker))
    else:
        standing(voice, bot)


def _in_its_favour(voice: Voice, bot: Listener) -> bool:
    """Its claim, or what speaks for it in the record. False if it has neither."""
    kind, other, cite = verdicts.in_favour(bot, bot.me) or ("", None, None)
    if bot.me in bot.table.claimed | bot.table.known:
        if voice.once_today("reminded"):
            its_role(voice, bot, bot.me, everybody=False)
        return True
    return voice.say(f"my {kind}", bot.me, other, cite=cite)


def its_role(voice: Voice, bot: Listener, asker: int, *, everybody: bool) -> None:
    if not voice.note("role") or "claimed" in voice.lines:
        return
    if bot.me in bot.table.claimed | bot.table.known:
        voice.say("claimed already", bot.me, cite=bot.hearing.claim_post(bot.me))
    else:
        voice.say("no mass claim" if everybody else "no claim", asker)


def its_results(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    """Its own, or else the latest that others have claimed."""
    table, to_all = bot.table, asked.to is None
    if "reported" in voice.lines:
        return
    is_listed = to_all and recap.list_claims(voice)
    own = [report for report in table.reports if report.seat == bot.me]
    others = [one for one in table.standing_reports() if one.target in table.living and to_all]
    for report in (own or others)[-2:]:
        cite = bot.hearing.claim_post(report.seat, report.target)
        kind, found = "my report" if own else "their report", finding_text(report.result)
        voice.say(kind, report.target, report.seat, cite=cite, result=found)
    if not (own or others or is_listed):
        if to_all:
            voice.say("no claims")
        else:
            _its_nights(voice, bot)


def why_that_target(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    role = bot.table.claimed.get(bot.me)
    if role in bot.table.facts.powers:
        voice.say("why checked" if role in bot.table.facts.finders else "why targeted", asker)
    its_results(voice, bot, asked, asker)


def _its_nights(voice: Voice, bot: Listener) -> None:
    """Whom it has used its claimed power on. A false claimant makes that up."""
    table, you = bot.table, bot.you
    role = table.setup.roles.get(table.claimed.get(bot.me, ""))
    ability = next((one for one in role.abilities if not one.day), None) if role else None
    if role is None or ability is None or role.name in table.facts.finders:
        voice.say("no reports" if role is None or is_power(role) else "only plain", bot.me)
        return
    used = [(o.step, o.target) for o in you.past_orders if o.verb == ability.verb and o.targets]
    own = you.role.by_verb.get(ability.verb)
    if you.kind != "town" and (own is None or own.team):
        used = [] if does(ability, Trait.KILLS) else _made_up(bot)[: ability.uses]
    for step, target in used[-3:]:
        voice.say(
            "my night" if step in table.nights[-1:] else "my earlier night",
            target,
            verb=ability.verb,
        )
    if not used:
        voice.say("no night of mine", verb=ability.verb)


def _made_up(bot: Listener) -> list[tuple[int, int | None]]:
    """For each night, a player who lived through it."""
    table, found = bot.table, list[tuple[int, int | None]]()
    for night in table.nights:
        gone = {bot.me, *(death.seat for death in table.view.deaths if death.step <= night)}
        left = (seat for seat in range(len(table.view.players)) if seat not in gone)
        lots = {seat: steady_random(bot.hearing.table, bot.me, night, seat) for seat in left}
        found.append((night, min(lots, key=lots.__getitem__, default=None)))
    return found
