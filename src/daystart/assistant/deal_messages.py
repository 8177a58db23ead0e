"""What the host sends out when a game is dealt."""

from dataclasses import replace

from daystart.assistant.messages import Message
from daystart.narration import Bold, Doc, news, result_line, role_card, rules_page, words
from daystart.rules import Game, Setup, talk, view
from daystart.rules.deal import seed_hash
from daystart.rules.mechanics import Trait

# A seed shorter than this may be found from its hash by trying, and the deal with it.
_SAFE_SEED = 16


def opening(game: Game, title: str = "") -> list[Message]:
    """`game` is in Pregame."""
    first = game.copy()
    first.close()
    begins = news(view(first, None), first.log[len(game.log) :])
    return [
        Message("thread", "The opening post", _opening_post(game, title), long=True),
        *(_role_message(game, seat) for seat in game.living),
        *(
            Message(
                "player",
                "Their peek",
                Doc().paragraph(result_line(view(first, None), peek)),
                game.names[peek.seat],
            )
            for peek in first.results
        ),
        Message("host", "Private chats", _chats(game)),
        Message("thread", f"The start of {first.phase.name}, once all have confirmed", begins),
    ]


def without_strikes(setup: Setup) -> Setup:
    """A sheet knows of no confirmations or prods, so its posts must not promise strikes."""
    return replace(setup, options=replace(setup.options, strikes=0))


def _opening_post(game: Game, title: str) -> Doc:
    setup, dealt = game.setup, game.dealt
    doc = Doc().heading(title or setup.title)
    doc.paragraph(
        words.sentences(
            f"This is a game of {setup.title}. Your role is on its way by private message.",
            f"The pot is {words.counted(dealt.pot, 'token')}." if dealt.pot else "",
        )
    )
    doc.heading("Players").bullets(game.names, numbered=True)
    # Plain, not bold: a counter must not take the example for the host's vote.
    undo = " To withdraw a vote, write Unvote in bold." * setup.options.withdraw_votes
    doc.heading("How to play here").bullets(
        [
            f"To vote, put this in bold on a line of its own: “Vote: name”.{undo}",
            "Votes in quotes or spoilers do not count.",
            "Send night orders to the host by private message.",
        ]
    )
    rules = rules_page(without_strikes(setup), len(game.seats), clock=False, ready=False)
    doc.heading("The rules").add(rules, deeper=1)
    if dealt.seed is not None and len(dealt.seed) >= _SAFE_SEED:
        doc.heading("Checking the deal").paragraph(
            "The deal follows from the list of players and a secret seed, which the host shows at"
            " the end."
            + " The host chose the numbers of the roll." * dealt.numbers_given
            + " The seed's SHA-256 hash is:"
        )
        doc.paragraph(seed_hash(dealt.seed))
    return doc


def _role_message(game: Game, seat: int) -> Message:
    me = game.seats[seat]
    reply = "Reply to confirm" + ", and to give your choice" * bool(me.role.choices)
    card = role_card(view(game, seat)).paragraph(f"{reply}.")
    return Message("player", "Their role", card, me.name, long=True)


def chat_lines(game: Game) -> list[tuple[str | Bold, ...]]:
    """Each private chat that has somebody to talk to, and when it is open."""
    lines: list[tuple[str | Bold, ...]] = []
    # An Encryptor's chat shows as open by day only while it is day.
    keys = {n for n in game.living if game.seats[n].role.has_passive(Trait.OPENS_CHATS)}
    for chat in sorted(talk.chats(game), key=lambda chat: chat.members):
        when = words.talk_times(
            [kind for kind in chat.opens if kind != "day" or kind in _usual(game, chat)]
        )
        if held := [game.names[seat] for seat in chat.members if seat in keys]:
            when = ", and ".join(
                filter(None, [when, f"by day as the card of {words.listed(held)} says"])
            )
        if when and len(chat.members) > 1:
            first = game.seats[chat.members[0]].role
            name = {talk.MAFIA: first.side, talk.MASONS: f"{first.name} group"}.get(
                chat.name, "Neighbors"
            )
            members = words.listed(game.names[member] for member in chat.members)
            lines.append((Bold(f"{name}:"), f" {members}. Open {when}."))
    return lines


def _usual(game: Game, chat: talk.Chat) -> tuple[str, ...]:
    return game.options.mafia_talk if chat.name == talk.MAFIA else game.options.mason_talk


def _chats(game: Game) -> Doc:
    setup, options, chats = game.setup, game.options, chat_lines(game)
    if options.graveyard:
        chats.append((Bold("Graveyard:"), " the dead, as they die."))
    doc = Doc().bullets(chats) if chats else Doc().paragraph(f"This {setup.title} game has none.")
    if game.dealt.seed is not None and len(game.dealt.seed) < _SAFE_SEED:
        doc.paragraph(
            f"The seed has fewer than {_SAFE_SEED} characters, so the opening post leaves out its"
            " hash: players could guess the seed from it, and so learn every role."
        )
    return doc
