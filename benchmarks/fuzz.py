"""Search the readers of posts, pages and lists for text whose cost grows faster than its length.

    python benchmarks/fuzz.py [--seconds 10] [--seed 1] [--only WORD]

Each try repeats a few pieces between a start and an end. The pieces are punctuation, markup, and
the words in the reader's own source. A slow try is run again at four times the length, and is
reported if it then takes eight times as long. The server would refuse such a text at its cap,
but a reader should never need that. Needs a Unix.
"""

import argparse
import random
import re
import signal
import sys
import time
from contextlib import suppress
from html import escape
from pathlib import Path

import daystart
from daystart import setups
from daystart.counting.ballots import read_post
from daystart.counting.conventions import Conventions
from daystart.counting.roster import ListedPlayer, Roster
from daystart.errors import BadInput
from daystart.forums import read_page
from daystart.hosting.at_venue import post_text
from daystart.hosting.reading.search import Search
from daystart.lists.players.seats import read_player_list
from daystart.lists.roles.setup import read_role_list
from daystart.markup.rendering import render_forum_post, render_post
from daystart.sheets.reader import read_sheet
from daystart.statements import Speaker, Vocabulary, read_statements
from daystart.venues.depth import shallow

sys.path.append(str(Path(__file__).parents[1]))
from tests.support import forum_pages

SHORT, GROWTH = 4_000, 8
SLOW_SECONDS, NOISE_SECONDS, GIVE_UP_SECONDS = 0.005, 0.012, 1
PLAYERS = [ListedPlayer(name) for name in ("Ann", "Bob Smith", "Cy", "Dee", "Eve")]
MARKS = [*"  \n\n\t!?.,:;-_*~`#@/\\|()[]<>\"'=&+1aA", "ﷺ", "é", "\u0301", "“", "Ann", "Bob Smith"]
BBCODE = [f"[{end}{tag}]" for tag in ("b", "v", "quote", "url", "code", "*") for end in ("", "/")]
HTML = [f"<{end}{tag}>" for tag in ("b", "p", "a", "div", "blockquote") for end in ("", "/")]
HTML += ["<br>", "<!--", '<a href="', "&amp;"]


def venue_post(text):
    html = text.replace("\n", "<br>")
    read_post(html, Roster(PLAYERS), "Ann", Conventions(plain=True))
    reader = post_text.Reader(Conventions(), "a secret", {})
    post_text.read_texts(reader, [post_text.ToRead(1, html, None)])


def bots(text):
    words = Vocabulary(setups.built_in("c9pp").public, ())
    html = escape(text).replace("\n", "<br>")
    read_statements(html, Speaker(0, None, None, private=True), Roster(PLAYERS), words)


def page(text):
    forum = random.Random(text[:20]).choice(sorted(forum_pages.FORUMS))
    read_page(shallow(forum_pages.page(forum, [("Ann", text)], head=text).encode()))


def sheet(text):
    read_sheet(f"Setup: c9\nPlayers\nAnn: Cop\nBob Smith: Mafia Goon\nCy: Doctor\nDay 1\n{text}")


# Each reader, the package whose words it is fed, and its markup.
READERS = {
    "a post on the site": (lambda text: render_post(text, ["Ann"]), "markup", BBCODE),
    "a post as BBCode": (lambda text: render_forum_post(text, False), "markup", BBCODE),
    "a post as Markdown": (lambda text: render_forum_post(text, True), "markup", BBCODE + HTML),
    "a venue's post": (venue_post, "counting", [*BBCODE, *HTML, "/in", "/count"]),
    "the bots' reading": (bots, "statements", []),
    "a search": (lambda text: Search('"a a" é').finds(escape(text)), "hosting/reading", []),
    "a page": (page, "forums", HTML),
    "a player list": (read_player_list, "lists", BBCODE),
    "a role list": (read_role_list, "setups", BBCODE),
    "a setup file": (setups.read_setup, "setups", []),
    "a sheet": (sheet, "sheets", []),
}


class GivenUp(BaseException):
    pass


def give_up(*_):
    raise GivenUp


def words_of(package):
    source = "".join(
        f.read_text() for f in (Path(daystart.__file__).parent / package).rglob("*.py")
    )
    patterns = " ".join(re.findall(r'\br[f]?"(.*)"', source))
    return sorted({*re.findall(r"(?<![\\\w])[a-z]{2,12}", patterns), "vote", "Vote: ", "Cop"})


def cost(read, start, piece, end, length):
    text = start + piece * (length // len(piece)) + end
    began = time.process_time()
    signal.setitimer(signal.ITIMER_PROF, GIVE_UP_SECONDS)
    with suppress(BadInput, GivenUp, RecursionError):
        read(text)
    signal.setitimer(signal.ITIMER_PROF, 0)
    return time.process_time() - began


def search(read, words, markup, dice, seconds):
    """The number of tries, and each costly text with its two times."""

    def some(least, most):
        pools = dice.choices(
            [MARKS, words, markup or MARKS], [5, 2, 2], k=dice.randint(least, most)
        )
        return "".join(
            dice.choice(pool) + " " * (pool is words) * dice.randint(0, 1) for pool in pools
        )

    tries, found, until = 0, [], time.process_time() + seconds
    while time.process_time() < until:
        tries, parts = tries + 1, (some(0, 3), some(1, 3), some(0, 2))
        if cost(read, *parts, SHORT) > SLOW_SECONDS:
            short, long = cost(read, *parts, SHORT), cost(read, *parts, 4 * SHORT)
            if long > min(GROWTH * max(short, NOISE_SECONDS), 0.9 * GIVE_UP_SECONDS):
                found.append((long, short, parts))
    return tries, sorted(found, reverse=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=10, help="of CPU, for each reader")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--only", default="", help="the readers with this word in their name")
    asked = parser.parse_args()
    signal.signal(signal.SIGPROF, give_up)
    clean = True
    for name, (read, package, markup) in READERS.items():
        if asked.only in name:
            dice = random.Random(f"{asked.seed} {name}")
            tries, found = search(read, words_of(package), markup, dice, asked.seconds)
            print(f"{name}: {tries:,} tries, {len(found)} costly", flush=True)
            for long, short, (start, piece, end) in found[:5]:
                times = f"{short * 1000:.0f} ms, then {long * 1000:.0f} ms"
                print(f"  {start!r} + {piece!r} * n + {end!r}: {times}")
            clean &= not found
    return clean


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
