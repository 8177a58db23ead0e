"""A bot answers for its own play: its votes, its changes of mind, its silence and its claim."""

from daystart.bots import guide, verdicts
from daystart.bots.listener import Listener
from daystart.bots.voice import Voice
from daystart.narration import finding_text
from daystart.rules import NOBODY
from daystart.statements.kinds import Query


def standing(voice: Voice, bot: Listener) -> None:
    """Why its vote is where it is. With no vote, whom it suspects."""
    choice = bot.table.votes.get(bot.me, NOBODY)
    if choice == NOBODY:
        verdicts.give_reads(voice, bot)
    elif f"case {choice}" not in voice.lines:
        if verdicts.against(bot, choice):
            voice.say("my vote", choice)
        verdicts.for_vote(voice, bot, choice)


def whom_it_votes(voice: Voice, bot: Listener) -> None:
    choice = bot.table.votes.get(bot.me)
    if choice is None:
        voice.say("not voting")
        verdicts.give_reads(voice, bot)
    else:
        voice.say("my vote", choice, cite=bot.hearing.vote_post(bot.me, choice))


def why_it_voted(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    table, about, to_me = bot.table, asked.about, asked.to is not None
    choice = table.votes.get(bot.me, NOBODY)
    picked = about in bot.hearing.picks(bot.me)
    # "Why follow Ann?" asks about the vote that it shares with her.
    is_shared = to_me and not picked and about is not None and table.votes.get(about) == choice
    if choice != NOBODY and (is_shared or about in (None, choice, bot.me)):
        verdicts.for_vote(voice, bot, choice)
    elif about is None or about == bot.me:
        if bot.convictions or not table.view.days:
            voice.say("not voting")
        else:
            _last_day(voice, bot)
        verdicts.give_reads(voice, bot)
    elif about == asker and not to_me:
        if not voice.say("no votes on you", about):
            guide.voters_for(voice, about)
    else:
        if picked:
            _old_pick(voice, bot, about)
        elif to_me and about in table.living and not verdicts.against(bot, about):
            voice.say("never voted", about)
        if about in table.living or not picked:
            verdicts.on_player(voice, bot, about)


def _old_pick(voice: Voice, bot: Listener, seat: int) -> None:
    """What it did about a player whom its vote is not on now."""
    table, post = bot.table, bot.hearing.vote_post(bot.me, seat)
    if post is None:
        voice.say("named", seat, cite=bot.hearing.picks(bot.me)[seat])
    elif not voice.say("voted wrong" if table.is_town(seat) else "voted right", seat, cite=post):
        voice.say("moved on", seat, cite=post)
    if (how := bot.hearing.how_cast(post)) not in (None, "case"):
        voice.say(f"it was {how}")
    later = (p for p in bot.hearing.picks(bot.me).values() if post and p > post)
    if seat in table.living and bot.hearing.how_cast(next(later, None)) == "gather":
        voice.say("left for a wagon")


def _last_day(voice: Voice, bot: Listener) -> None:
    """Where its vote was when the last day ended."""
    choice = dict(bot.table.view.days[-1].votes).get(bot.me)
    if choice is None:
        voice.say("had no vote")
    elif choice != NOBODY:
        _old_pick(voice, bot, choice)


def why_it_switched(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    picks = bot.hearing.picks(bot.me)
    recent = [seat for seat in picks if seat in bot.table.living][-2:]
    if (
        asked.about in picks
        and bot.table.votes.get(bot.me) != asked.about
        and asked.about is not None
    ):
        _old_pick(voice, bot, asked.about)
    elif len(recent) == 2:
        voice.say("switched", recent[1], recent[0], cite=picks[recent[0]])
    else:
        voice.say("open to a case", asker)
    standing(voice, bot)


def why_it_is_quiet(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    voice.say("silent", asker)
    if any(bot.me not in dict(day.votes) for day in bot.table.view.days[-1:]):
        voice.say("had no vote")
    standing(voice, bot)


def challenged(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    """To any other point against it: what it has done about the player named, or else its vote."""
    voice.say("challenged", asker)
    if asked.about in bot.hearing.picks(bot.me):
        why_it_voted(voice, bot, asked, asker)
    elif asked.about is not None and asked.about != asker and asked.about in bot.table.living:
        verdicts.on_player(voice, bot, asked.about)
    else:
        standing(voice, bot)


def defend(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    if asked.about in bot.hearing.picks(bot.me) and asked.about != asker:
        why_it_voted(voice, bot, asked, asker)
        return
    if bot.table.claimed.get(bot.me) in bot.table.facts.powers:
        voice.say("stand by claim", bot.me, asker, cite=bot.hearing.claim_post(bot.me))
    else:
        voice.say("my defence", asker)
        _in_its_favour(voice, bot)
    standing(voice, bot)


def deny(voice: Voice, bot: Listener, asker: int) -> None:
    """To an accusation."""
    if "claimed" in voice.lines or not voice.note("denied"):
        return
    voice.say("defend", asker)
    if _in_its_favour(voice, bot) or not voice.once_today(f"stood up to {asker}"):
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
    is_listed = to_all and guide.list_claims(voice)
    own = [report for report in table.reports if report.seat == bot.me]
    others = [report for report in table.reports if report.target in table.living and to_all]
    for report in (own or others)[-2:]:
        cite = bot.hearing.claim_post(report.seat, report.target)
        kind, found = "my report" if own else "their report", finding_text(report.result)
        voice.say(kind, report.target, report.seat, cite=cite, result=found)
    if not (own or others or is_listed):
        has_power = table.claimed.get(bot.me) in table.facts.powers
        voice.say("no claims" if to_all else "targets kept" if has_power else "no reports", bot.me)
