"""What a bot makes of one player, said with its grounds."""

from daystart.bots.lines import evidence
from daystart.bots.listener import Listener
from daystart.bots.reads import STRONG
from daystart.bots.voice import Voice
from daystart.statements.kinds import Opinion

Grounds = tuple[str, int | None, int | None]  # a kind of line, whom it mentions, and its post


def against(bot: Listener, seat: int) -> Grounds | None:
    if case := bot.reads.case(seat):
        was_on = bot.helped_eliminate(case.other)
        shares_blame = case.kind == ("voted out" if was_on else "off the wagon")
        return f"because {case.kind}{' too' * shares_blame}", case.other, evidence(bot, seat, case)
    won = bot.convictions.get(seat)
    if won and won.suspects and won.speaker != bot.me:
        voted = bot.hearing.vote_post(bot.me, seat) if bot.table.votes.get(bot.me) == seat else None
        if voted is None or won.post < voted:
            return "because swayed", won.speaker, won.post
    return None


def in_favour(bot: Listener, seat: int) -> Grounds | None:
    table, hearing, reads = bot.table, bot.hearing, bot.reads
    if reads.score.get(seat, 0) >= 0 or table.votes.get(bot.me) == seat:
        return None
    if table.is_town(seat):
        return "trust known", None, None
    for report in table.reports:
        if report.target == seat and report.means == "clear" and reads.trust(report.seat):
            kind = "trust my result" if report.seat == bot.me else "trust result"
            return kind, report.seat, hearing.claim_post(report.seat, seat)
    if table.claimed.get(seat) in table.facts.powers:
        return "trust claim", None, hearing.claim_post(seat)
    if any(save.seat == seat for save in table.view.saves):
        return "saved", None, None
    for day in reversed(table.view.days):
        for voter, choice in day.votes:
            has_caught = voter == seat and table.is_town(choice) is False
            # A vote that all but its target cast sets nobody apart.
            if has_caught and any(choice not in other for other in day.votes):
                return "trust vote", choice, hearing.vote_post(seat, choice)
            if choice == seat and voter in table.dead_mafia:
                return "trust target", voter, hearing.vote_post(voter, seat)
    return None


def give(voice: Voice, seat: int, grounds: Grounds | None) -> bool:
    """False if it has none that are true. A post makes its point about a player once."""
    if grounds is None or f"case {seat}" in voice.lines:
        return grounds is not None
    kind, other, cite = grounds
    return voice.say(kind, seat, other, cite=cite) and voice.note(f"case {seat}")


def on_player(voice: Voice, bot: Listener, seat: int) -> None:
    table = bot.table
    if seat == bot.me:
        voice.say("my defence", voice.to)
    elif seat not in table.living:
        on_the_dead(voice, seat)
    elif (grounds := against(bot, seat)) and f"case {seat}" not in voice.lines:
        if grounds[0] != "because rival":  # that says as much against the other claimant
            voice.say("sure" if bot.reads.score[seat] >= STRONG else "uneasy", seat)
        give(voice, seat, grounds)
    elif grounds or table.votes.get(bot.me) == seat:
        for_vote(voice, bot, seat)
    elif (held := bot.convictions.get(seat)) and held.suspects and held.speaker == bot.me:
        give(voice, seat, ("guess", None, None))
    elif not give(voice, seat, in_favour(bot, seat)):
        choice = table.votes.get(seat)
        if choice is None:
            voice.say("null", seat)
        else:
            cite = bot.hearing.vote_post(seat, choice)
            voice.say(
                "null vote on me" if choice == bot.me else "null vote", seat, choice, cite=cite
            )


def worse_of(voice: Voice, bot: Listener, two: list[int]) -> int:
    """Asked to choose between two players, it does."""
    worse = most_doubted(bot, two)
    voice.say("of the two", worse)
    voice.statements.append(Opinion(worse, True))
    return worse


def most_doubted(bot: Listener, seats: list[int]) -> int:
    """Its vote comes first, so that its words go with it."""
    choice, suspect, score = bot.table.votes.get(bot.me), bot.suspect(), bot.reads.score
    return max(seats, key=lambda seat: (seat == choice, seat == suspect, score[seat]))


def on_the_dead(voice: Voice, seat: int) -> None:
    table, cite = voice.table, voice.hearing.flip_post(seat)
    if voice.note(f"dead {seat}") and not voice.say("dead", seat, cite=cite):
        voice.say("dead unshown", seat)
    if (claimed := table.claimed.get(seat, "")) in table.facts.powers & table.facts.town:
        voice.say("dead liar", seat, claimed=claimed)


def give_reads(voice: Voice, bot: Listener) -> None:
    """Its top suspect, and a player whom it trusts if nobody has said so today."""
    if (suspect := bot.suspect()) is not None and voice.note("reads"):
        grounds = against(bot, suspect)
        if grounds:
            voice.say("top suspect", suspect)
        give(voice, suspect, grounds or ("guess", None, None))
        voice.statements.append(Opinion(suspect, True))
        if voice.once_today("named a friend", by_anyone=True):
            name_a_friend(voice, bot, but=suspect)


def name_a_friend(voice: Voice, bot: Listener, but: int | None = None) -> bool:
    others = [seat for seat in bot.table.living if seat not in (bot.me, but)]
    best = min(others, key=bot.reads.score.__getitem__, default=None)
    return best is not None and give(voice, best, in_favour(bot, best))


def for_vote(voice: Voice, bot: Listener, seat: int) -> None:
    """Why its vote is on a player: as it was cast, and what has come since."""
    is_new = (bot.me, seat) not in bot.table.view.votes  # it will come with its reason
    if is_new or f"case {seat}" in voice.lines:
        return
    post, grounds = bot.hearing.vote_post(bot.me, seat), against(bot, seat)
    kind, other = bot.hearing.how_cast(post)
    if post and grounds and (grounds[2] or 0) > post:
        voice.say("voted before", seat, cite=post)
        reason_then(voice, bot, seat, post)
        voice.say("since then")
    elif grounds:
        voice.say("my vote", seat)
    elif kind == "follow" and other is not None:
        grounds = "because follow", other, bot.hearing.vote_post(other, seat)
    elif post and kind not in ("", "hunch"):
        voice.say("my vote", seat)
        reason_then(voice, bot, seat, post)
        voice.note(f"case {seat}")
    give(voice, seat, grounds or ("because hunch", None, None))
    claim = bot.hearing.claim_post(seat)
    if post and claim and claim > post and not (grounds and (grounds[2] or 0) >= claim):
        voice.say("claimed since", seat, cite=claim)


def why_not_on(voice: Voice, bot: Listener, seat: int) -> None:
    """It has agreed with a pick. If its vote is not there, it says so."""
    table, choice = bot.table, bot.table.votes.get(bot.me)
    if choice == seat or (choice is not None and (bot.me, choice) not in table.view.votes):
        return  # a new vote comes with words of its own
    if choice is not None and not table.setup.options.change_votes:
        voice.say("vote is spent", choice)
    elif bot.would_hammer(seat):
        voice.say("no hammer yet", seat)
    else:
        voice.say("not voting yet" if choice is None else "staying on", choice)


def reason_then(voice: Voice, bot: Listener, seat: int, post: int) -> None:
    """The reason that it had for a vote when it cast it."""
    kind, other = bot.hearing.how_cast(post)
    if kind and not voice.say(f"it was {kind}", seat, other):
        voice.say("it was in the post", seat, cite=post)
