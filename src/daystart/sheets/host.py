"""The host's lines. They begin with `Host:`, so that they cannot be a player's moves."""

import re

from daystart import user_text
from daystart.errors import BadInput
from daystart.question import Question
from daystart.rules import Game
from daystart.rules.events import Closing, HostAct
from daystart.sheets.day_notes import (
    POST,
    DayNotes,
    DayStep,
    SeatChange,
    without_place,
    without_post,
)
from daystart.sheets.moves import MoveReader
from daystart.sheets.players import TWO_READINGS, Names, new_name
from daystart.sheets.quoting import masked, read_free_text, split
from daystart.sheets.recalling import SKIPS, play_recalled
from daystart.sheets.ruling_lines import RULINGS, play_ruling
from daystart.sheets.sheet_lines import Line, comment_on, content, unlisted

NOTES: dict[HostAct, str] = {
    "extend": "extends",
    "pause": "pauses",
    "resume": "resumes",
    "announce": "announces",
}
CLOSINGS: dict[Closing, str] = {"host": "closes early", "ready": "closes with everyone ready"}
ABANDONS = "abandons the game"

_CLOSING = re.compile(
    r"(?:the (?:day|night|phase) ?)?(?:early|(with everyone ready))?\.?", re.IGNORECASE
)
_BRINGING_BACK = re.compile(r"back (.+)|(.+) back\.?", re.IGNORECASE)
_ABANDONING = re.compile(r"(?:the game)?\.?", re.IGNORECASE)
# The acts that bear on a day's count, each with how it is written.
_OF_THE_COUNT = {
    "counts": "counts from post 152 to post 240",
    "reads": "reads post 160 as Bob",
    "voids": "voids post 160",
    "doubts": "doubts post 160 by Ann: Sam",
    "watches": "watches post 160 by Ann: Vote: Bob",
    "rules": "rules that Ann votes Bob after post 170",
}
_VERBS: tuple[str, ...] = ("replaces", "modkills", "brings", "eliminates", "closes", "abandons")
_VERBS += ("recalls", "skips", *NOTES.values(), *_OF_THE_COUNT, *RULINGS)
_RANGE = re.compile(
    rf"(?:from {POST})? ?(?:(?:up )?to (?:post )?#?([0-9]{{1,9}}))?\.?", re.IGNORECASE
)
_READ_TO = re.compile(rf"up to {POST}\.?", re.IGNORECASE)
_ON_A_POST = re.compile(rf"{POST}(?: (as|by) (.+)|\.)?", re.IGNORECASE)
_STILL_COUNTING = re.compile(r"rules? |reads? up to |doubts? ", re.IGNORECASE)
_MODKILL = re.compile(r"(?:mod)?kills?:? ", re.IGNORECASE)
_HOST = re.compile(r"host ?: ?", re.IGNORECASE)
_MAX_WITHS = 4
_WITH = re.compile(r"(?= with )", re.IGNORECASE)


def host_act(text: str) -> str | None:
    """What follows `Host:`, if this is a host's line."""
    text = unlisted(text)
    found = _HOST.match(text)
    return text[found.end() :] if found else None


def is_being_counted(lines: list[Line]) -> bool:
    """Whether an open day's votes are a count so far, which the host has yet to make final."""
    return any(_STILL_COUNTING.match(host_act(line.text) or "") for line in lines)


class HostReader:
    def __init__(self, game: Game, names: Names, moves: MoveReader) -> None:
        self._game = game
        self._names = names
        self._moves = moves

    def modkills_with_posts(self, lines: list[Line]) -> dict[Line, int]:
        acts = ((line, host_act(line.text) or "") for line in lines)
        found = {
            line: self._placed(act.removesuffix(comment_on(act)).partition(" ")[2].strip())[1]
            for line, act in acts
            if _MODKILL.match(act)
        }
        moves = (
            (line, without_post(content(line.text)))
            for line in lines
            if host_act(line.text) is None
        )
        found |= {line: post for line, (_, post) in moves if post is not None}
        placed = [(line, post) for line, post in found.items() if post is not None]
        # More than one a seat is an error, which playing them will name.
        return dict(placed[: len(self._game.seats)])

    def play(self, line: Line, text: str, notes: DayNotes, *, counting: bool) -> None:
        """While the day is `counting`, a ruling on a vote is noted and not played."""
        game = self._game
        word, _, rest = text.partition(" ")
        word = word.rstrip(":.")
        verb = user_text.pick(
            "act of the host", f"{word}s" if f"{word.lower()}s" in _VERBS else word, _VERBS
        )
        for act, written in NOTES.items():
            if verb == written:
                game.note(act, read_free_text(rest))
                return
        if verb in RULINGS:
            placed = self._placed(content(rest))[0] if verb == "kills" else rest
            play_ruling(game, self._names, self._moves, verb, placed)
            return
        rest = content(f"{verb} {rest}").removeprefix(verb).strip()
        if verb == "replaces":
            names, post = without_place(rest)
            notes.handovers.append(SeatChange(post, *self._replace(names), line.number))
        elif verb == "modkills":
            name, post = self._placed(rest)
            seat = self._names.find(name)
            game.modkill(seat)
            notes.steps.append(DayStep("modkill", post, seat, comment=comment_on(text)))
            notes.lines.add(line.number)
        elif verb == "brings":
            if not (back := _BRINGING_BACK.fullmatch(rest)):
                raise BadInput('Write this as "Host: brings back Ann".')
            game.bring_back(self._names.find(back[1] or back[2]))
        elif verb == "eliminates":
            game.eliminate(self._names.find(rest))
        elif verb == "recalls":
            play_recalled(game, self._names, rest)
        elif verb == "skips":
            if user_text.fold(f"{verb} {rest}").rstrip(".") != SKIPS:
                raise BadInput(f'Write this as "Host: {SKIPS}".')
            game.skip()
        elif verb in _OF_THE_COUNT:
            if game.phase.kind != "day":
                raise BadInput(f"This line goes under a day, and it is {game.phase.name}.")
            if verb == "doubts" and not counting:
                raise BadInput('Settle this vote before the day ends, or mark the day "(open)".')
            if verb == "rules":
                self._rule(rest, comment_on(text), notes, counting)
            else:
                self._note(verb, rest, notes)
            notes.lines.add(line.number)
        elif verb == "closes" and (closing := _CLOSING.fullmatch(rest)):
            if counting:
                raise BadInput('To close this day with its votes, take "(open)" off its heading.')
            game.close("ready" if closing[1] else "host")
        elif verb == "abandons" and _ABANDONING.fullmatch(rest):
            game.abandon()
        else:
            usual = CLOSINGS["host"] if verb == "closes" else ABANDONS
            raise BadInput(f'Write this as "Host: {usual}".')

    def _placed(self, text: str) -> tuple[str, int | None]:
        return (text, None) if self._names.fitting(text) else without_place(text)

    def _rule(self, text: str, comment: str, notes: DayNotes, counting: bool) -> None:
        move, post = without_place(re.sub("(?i)^that ", "", text))
        vote = self._moves.vote_in(move)
        if vote is None:
            raise BadInput(f'Write this as "Host: {_OF_THE_COUNT["rules"]}".')
        notes.steps.append(DayStep("ruling", post, *vote, comment))
        if not counting:
            self._game.set_vote(*vote)

    def _note(self, verb: str, text: str, notes: DayNotes) -> None:
        on_a_post = _ON_A_POST.fullmatch(text)
        post, link, rest = on_a_post.groups("") if on_a_post else ("", "", "")
        if verb == "counts" and text and (span := _RANGE.fullmatch(text)):
            notes.first_post = int(span[1]) if span[1] else notes.first_post
            notes.last_post = int(span[2]) if span[2] else notes.last_post
        elif verb == "reads" and (read_to := _READ_TO.fullmatch(text)):
            notes.read_to = int(read_to[1])
        elif (verb, link.lower()) == ("reads", "as"):
            notes.meant[int(post)] = self._moves.target(rest)
        elif verb == "voids" and post and not link:
            notes.meant[int(post)] = None
        elif verb in ("doubts", "watches") and link.lower() == "by":
            author, *written = split(rest, ":")
            words = read_free_text(": ".join(written))
            by, asked = read_free_text(author), verb == "doubts"
            notes.doubts.append(Question(int(post), None, by, words, (), lasting=asked))
        else:
            raise BadInput(f'Write this as "Host: {_OF_THE_COUNT[verb]}".')

    def _replace(self, text: str) -> tuple[str, str]:
        names = self._names
        places = [found.start() for found in _WITH.finditer(masked(text))]
        if len(places) > _MAX_WITHS:
            raise BadInput(TWO_READINGS)
        if not places:
            raise BadInput('Write a replacement as in "Host: replaces Ann with Zed".')
        fitting = [place for place in places if names.fitting(text[:place])] or places[:1]
        if len(fitting) > 1:
            raise BadInput(TWO_READINGS)
        seat = names.find(text[: fitting[0]])
        leaver, name = names.names[seat], new_name(text[fitting[0] + len(" with ") :])
        self._game.replace(seat, name)
        names.replace(seat, name)
        return leaver, name
