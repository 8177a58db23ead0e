"""Posts read at a small table, and bots that hear them."""

import random
from dataclasses import replace

from daystart.bots.cues import answerers
from daystart.bots.doubts import doubted, with_second_thoughts
from daystart.bots.hearing import Hearing
from daystart.bots.play import take_turn
from daystart.bots.turn import Company
from daystart.counting.roster import ListedPlayer, Roster
from daystart.markup.rendering import render_post
from daystart.rules import view
from daystart.rules.claims import claimable
from daystart.statements import Remark, Speaker, Vocabulary, read_statements
from daystart.statements.remarks import of_phase, owed
from tests.support.bots import carry_out


def statements(game, name, text, **speaker):
    roster = Roster(ListedPlayer(seat.name, dead=not seat.alive) for seat in game.seats)
    words = Vocabulary(game.setup.public, claimable(game))
    html = render_post(text, game.names).html
    return read_statements(html, Speaker(game.seat_of(name), **speaker), roster, words)


class Thread:
    """One person among bots. Each event of the game counts as a post, as each remark does."""

    def __init__(self, game, person, table="a table"):
        self.game, self.person, self.table = game, game.seat_of(person), table
        self.remarks = []

    def hearing(self, seat=None):
        record = tuple((n, e) for n, e in enumerate(self.game.log, 1) if e.seen_by(None))
        due = (
            ()
            if seat is None
            else owed(of_phase(self.remarks, self.game.phase.step), seat, "thread")
        )
        return Hearing(self.table, tuple(self.remarks), record, due, step=self.game.phase.step)

    def post_of(self, kind, seat):
        return max(n for n, e in self.hearing().record if isinstance(e, kind) and e.seat == seat)

    def say(self, text):
        """The bots' answers, by name and in order."""
        return {self.game.names[seat]: self.turn(seat) for seat in self.post(text)}

    def post(self, text, meaning=()):
        """Returns the seats that are to answer."""
        game, step = self.game, self.game.phase.step
        said = meaning or tuple(statements(game, game.names[self.person], text))
        fields = ("thread", 1000 + len(self.remarks), self.person, step, "post", said)
        others = [seat for seat in game.living if seat != self.person]
        *earlier, remark = with_second_thoughts(self.remarks, Remark(*fields))
        self.remarks += earlier
        remark = replace(remark, doubted=doubted(view(game, None), self.hearing(), remark))
        cues = answerers(view(game, None), remark, self.remarks, others)
        self.remarks.append(replace(remark, cues=tuple(cues)))
        return cues

    def turn(self, seat):
        game = self.game
        company = Company(frozenset({self.person}), may_hammer=False, last_call=False)
        turn = take_turn(view(game, seat), random.Random(seat), company, self.hearing(seat))
        carry_out(game, seat, turn)
        self.remember(seat, turn)
        return turn

    def remember(self, seat, turn):
        step = self.game.phase.step
        said = tuple(turn.statements), (), turn.to, tuple(turn.lines)
        self.remarks.append(Remark("thread", 1000 + len(self.remarks), seat, step, "answer", *said))
