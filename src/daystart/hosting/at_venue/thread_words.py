"""What only a thread at a venue is told. None of it may read as a vote, a sign-up or a code."""

import re
from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser

from daystart.counting.notes import doubt_in_words
from daystart.hosting.at_venue.state import ThreadState, answer_seconds
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import house_page, pace
from daystart.hosting.game.rooms import Room
from daystart.narration import Bold, Doc, reveal, rules_page, story, vote_count
from daystart.narration.doc import Heading
from daystart.narration.words import counted, listed
from daystart.question import Question
from daystart.rules import Game, view
from daystart.service.settings import is_public
from daystart.store.rows import Member, StoredPost

_LINE_END = re.compile(r"<br\b[^>]*>|</(?:p|li|tr|div|h\d|blockquote)>")


def page_of(room: Room, site: str) -> str:
    """The address of the game's page, or "" if its players could not open it."""
    # The players of a forum that is not on the internet may reach a site that is not, either.
    is_next_door = not (room.plan.by_message or is_public(room.record.thread or ""))
    return f"{site}/games/{room.record.id}" if is_public(site) or is_next_door else ""


def link(edit: Edit, path: str = "") -> str:
    page = page_of(edit, edit.service.settings.public_url)
    return page and page + path


def linked(edit: Edit, words: str, path: str = "") -> str:
    """The words with a link, or "" where there is none to give."""
    return f"{words}: {address}" if (address := link(edit, path)) else ""


def signups(room: Room, state: ThreadState) -> Doc:
    if room.seats_are_taken:
        how = "The seats are taken. To be a reserve, start a post with /in. To withdraw, use /out."
    else:
        how = (
            "To play, start a post with /in, and to withdraw, with /out. "
            "Once the seats are taken, /in makes you a reserve."
        )
    doc = Doc().paragraph(how + _too_short(state, "/in, and I am looking forward to it"))
    if room.plan.by_message:
        doc.paragraph(f"Roles and night orders go by private message, to and from {state.account}.")
    return doc.add(player_list(room))


def player_list(room: Room) -> Doc:
    doc = Doc()
    if players := room.players:
        doc.heading(f"Signed up: {len(players)} of {room.full_table} seats", 2)
        doc.bullets((member.name for member in players), numbered=True)
    if reserves := room.with_standing("reserve"):
        doc.paragraph(f"Reserves: {', '.join(member.name for member in reserves)}")
    return doc


def opening(edit: Edit, game: Game, state: ThreadState) -> Doc:
    seen, plan = view(game, None), edit.plan
    doc = Doc().heading(plan.title)
    if plan.pot:
        doc.paragraph(f"The pot is {counted(plan.pot, 'token')}.")
    doc.heading("Players", 2).bullets(map(_name, edit.players), numbered=True)
    doc.add(_how_to_play(edit, game, state))
    rules = rules_page(seen.setup, len(game.seats), clock=edit.day_seconds is None)
    house = house_page.HouseRules.of(plan)
    # The spectators' chat is on the site, which they may have no way to open.
    rules.add(house_page.stated(house if link(edit) else replace(house, spectator_chat=False)))
    return doc.heading("The rules").add(rules, deeper=1)


def taken_over(edit: Edit, state: ThreadState) -> Doc:
    """The first post in a game that was under way. By day, a count follows it."""
    game, host = edit.play, edit.record.host
    doc = Doc().heading(edit.plan.title)
    doc.paragraph(
        f"From {game.phase.name} on, Daystart runs this game for {host}. The roles are those that "
        f"you have. {linked(edit, 'The rules, as Daystart keeps them', '/rules')}".rstrip()
    )
    doc.add(_how_to_play(edit, game, state))
    return doc if game.phase.kind == "day" else doc.add(deadline(edit))


def _how_to_play(edit: Edit, game: Game, state: ThreadState) -> Doc:
    plan = edit.plan
    word = (*plan.vote_words, "Vote")[0].capitalize()
    style = "" if plan.plain_votes else " in bold"
    undo = f" To withdraw it, write {(*plan.unvote_words, 'Unvote')[0].capitalize()}{style}."
    return (
        Doc()
        .heading("How to play here", 2)
        .bullets(
            [
                f"Your role: {way_in(edit, state)}",
                _secrets(edit, state),
                f"To vote, put “{word}: name”{style} on a line of its own."
                + undo * game.options.withdraw_votes
                + " On Discord, /vote works too." * (state.kind == "discord"),
                "A vote stands as it was first seen, so post again and do not edit. "
                "Votes in quotes or spoilers do not count.",
                "If a vote is unclear you will be asked, and have "
                f"{pace.duration(answer_seconds(edit))} to answer.",
                "For a vote count, start a post with /count."
                + _too_short(state, "/count, please, when there is time"),
            ]
        )
    )


def _secrets(edit: Edit, state: ThreadState) -> str:
    """How they travel, and who else could read them."""
    if edit.plan.by_message:
        admins = "Discord itself" if state.kind == "discord" else "the forum's admins"
        return (
            f"Night orders, results and team talk are private messages with {state.account}. Send "
            f"it “help” at any time. They could be read by {admins}, by whoever has that account's "
            "password or key, and by whoever runs its server."
        )
    return (
        "Night orders, results and private chats are on the game's page, where only whoever runs "
        "its server could also read them. Nobody will ask for your role by private message."
    )


def night_orders(edit: Edit, state: ThreadState) -> str:
    if edit.plan.by_message:
        return f"Send night orders to {state.account} by private message."
    return linked(edit, "Night orders")


def way_in(edit: Edit, state: ThreadState) -> str:
    if edit.plan.by_message:
        confirm = ", and reply to confirm" * (edit.game is None or not edit.game.phase.step)
        return f"see the private message that {state.account} is sending you{confirm}."
    if not link(edit):
        return "use the command /role." if state.kind == "discord" else "ask the host."
    by_code = (
        f"open {link(edit, '/seat')} and pick your name, then post here the code that it gives."
        + f" You can also send it to {state.account} by private message." * (not state.pasted)
    )
    return f"use the command /role, or {by_code}" if state.kind == "discord" else by_code


def deadline(room: Room) -> Doc:
    record = room.record
    if record.deadline is None or record.paused_at is not None:
        return Doc()
    doc = Doc().paragraph(f"{record.phase} ends on {pace.moment(room, record.deadline)}.")
    if record.twilight_until:
        doc.paragraph(f"You may talk here until {pace.moment(room, record.twilight_until)}.")
    return doc


def goes_by_length(room: Room, state: ThreadState) -> bool:
    """Whether a phase that the host pastes simply lasts its length from that post."""
    plan = room.plan
    return (
        state.pasted and bool(room.day_seconds) and not (plan.deadline_time or plan.skip_weekends)
    )


def first_deadline(room: Room, state: ThreadState) -> Doc:
    """The deadline, as the post that opens a phase gives it."""
    record = room.record
    if record.deadline is None or record.paused_at is not None or not goes_by_length(room, state):
        return deadline(room)
    length = pace.duration(record.deadline - (record.began_at or 0))
    return Doc().paragraph(f"{record.phase} ends {length} after this post.")


def in_after_the_deal(member: Member) -> Doc:
    return Doc().paragraph(
        Bold(member.name),
        ", the roles are dealt, so you are a reserve. Your votes count once you are given a seat.",
    )


def out_in_mid_game(edit: Edit, member: Member) -> Doc:
    return Doc().paragraph(
        Bold(member.name),
        ", the roles are dealt, so you are still in the game. The host has been told, and can "
        f"replace you. {linked(edit, 'Or give up your seat yourself')}".rstrip(),
    )


def restored() -> Doc:
    return Doc().paragraph(
        "This game was put back to an earlier copy. Where the posts that follow differ from our "
        "earlier ones, those that follow hold."
    )


def going_on(edit: Edit) -> Doc:
    doc = Doc().paragraph("The host has checked the game against the thread, and it goes on.")
    if edit.game and not edit.game.ending:
        living = listed([member.name for member in edit.living])
        doc.paragraph(f"It is {edit.record.phase}. Alive: {living}.")
        check = "Please check that your role and orders are as you left them"
        by_message = f"{check}: send “role” by private message." * edit.plan.by_message
        doc.paragraph(by_message or linked(edit, check) or f"{check}.")
    return doc


def count(room: Room, state: ThreadState) -> Doc:
    if room.game is None:
        return player_list(room) or Doc().paragraph("Nobody is signed up.")
    doc = vote_count(view(room.game, None), links=state.vote_links)
    if state.asked:
        voters = dict.fromkeys(question.author for question in state.asked)
        doc.paragraph(f"Not counted while in doubt: a vote by {listed(voters)}.")
    if state.count.waiting:
        doc.paragraph("Later votes are counted once that is settled.")
    if state.not_counted:
        doc.paragraph("Not counted:").bullets(state.not_counted)
    return doc.add(deadline(room))


def the_reveal(edit: Edit, game: Game) -> Doc:
    """Without who won, which the news has just said. Those who play by message get the story."""
    blocks, told = reveal(game).blocks, story(game).blocks
    _, second, *_ = (place for place, block in enumerate(blocks) if isinstance(block, Heading))
    _, *later = (place for place, block in enumerate(told) if isinstance(block, Heading))
    phases = told[later[0] : later[-1]] if edit.plan.by_message else []
    return Doc(blocks[second:] + phases).paragraph(linked(edit, "Each night, explained", "/reveal"))


def question(edit: Edit, asked: Question) -> Doc:
    how = "Please post it again, in bold on a line of its own, with the player's full name."
    if asked.for_host:
        how = "The host will rule on it."
    fate = "counts" if asked.presumed else "is void"
    until = f"Without an answer by {pace.moment(edit, asked.void_at or 0)}, it {fate}."
    doubt = doubt_in_words(edit.play.setup, edit.play.names, asked)
    doc = Doc().paragraph(Bold(asked.author), f", your vote is in doubt: {doubt}")
    return doc.paragraph(f"{how} {until} The day waits for that, even past its deadline.")


def prod(room: Room, prodded: list[Member]) -> Doc:
    within = pace.duration(room.prod_seconds / 2)
    names = listed(member.name for member in prodded)
    return Doc().paragraph(
        Bold("Prod:"), f" {names}. Post within {within} of daytime, or you will get a strike."
    )


def on_behalf(post: StoredPost) -> Doc:
    """A post on the site by a player or a bot, as plain text."""
    text = LexborHTMLParser(_LINE_END.sub("\n", post.html)).text()
    doc = Doc().paragraph(
        Bold(post.author), " (bot):" if post.kind == "bot" else ", through Daystart:"
    )
    for line in text.splitlines():
        doc.paragraph(line.strip())
    return doc


def _too_short(state: ThreadState, example: str) -> str:
    """Advice on the forum's shortest post, which for a watched forum may not be known yet."""
    least = state.style.least
    if least <= len("/in") and not state.pasted:
        return ""
    refuses = f"posts under {least} characters" if least > len("/in") else "very short posts"
    return f" The forum may refuse {refuses}, so add a few words, as in “{example}”."


def _name(member: Member) -> str:
    return f"{member.name} (bot)" if member.is_bot else member.name
