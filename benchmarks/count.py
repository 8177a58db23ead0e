"""Count a long made-up thread, beside the time that selectolax takes just to parse its posts.

Usage: python benchmarks/count.py. Exits 1 if a target is missed.
"""

import json
import random
import sys
import time
import tracemalloc

from selectolax.lexbor import LexborHTMLParser

from daystart.counting.roster import ListedPlayer
from daystart.counting.sheet import SheetDay
from daystart.counting.sheet_count import count_day
from daystart.forums.thread import read_thread
from daystart.setups import built_in

POSTS = 20_000
MOST_TIMES_PARSING = 4
MOST_GROWTH = 1.5  # in the cost of one post, when the thread is four times as long
TABLE = "Marigold77 QuietLantern TinWhistle paperkite Zoë Reed Harbour_Cat Oakapple Heron Driftwood"
NAMES = [*TABLE.split(), "Juniper 9", "Fox Glove", "Under Study"]
PHRASE = "that read on them is weak and I think the wagon formed too fast to be all town"
WORDS = PHRASE.split()


def thread(size, voting):
    """JSON Lines. A share `voting` of the posts vote, and twice as many more talk of votes."""
    rng = random.Random(1)

    def prose():
        return " ".join(rng.choices(WORDS, k=rng.randint(10, 70)))

    rows = []
    for number in range(1, size + 1):
        seat, roll = rng.randrange(len(NAMES)), rng.random()
        html = f"{prose()}<br><br>{prose()}"
        if rng.random() < 0.4:
            html = f"<blockquote><div><cite>Ann wrote:</cite>{prose()}</div></blockquote>{html}"
        if roll < voting:
            # Only near neighbours are voted for, so that no hammer cuts the count short.
            name = NAMES[seat - rng.randint(1, 4)]
            html += f"<br><b>Vote: {rng.choice([name, name.lower(), name[:5]])}</b>"
        elif roll < 2 * voting:
            html = f"<blockquote><b>Vote: {NAMES[seat]}</b></blockquote>{html}"
        elif roll < 3 * voting:
            html += " Why that vote?"
        rows.append(json.dumps({"number": number, "author": NAMES[seat], "html": html}))
    return "\n".join(rows).encode()


def count(data):
    posts = read_thread([("thread.jsonl", data)]).posts
    day = SheetDay("", built_in("c9pp"), tuple(map(ListedPlayer, NAMES)), first=True, written=False)
    result = count_day(day, posts).count
    assert (result.last_post, len(result.votes)) == (len(posts), len(NAMES))


def parse(posts):
    for post in posts:
        LexborHTMLParser(post.html)


def seconds(work, given):
    def once():
        start = time.process_time()
        work(given)
        return time.process_time() - start

    return min(once() for _ in range(3))


def measure(size, voting):
    data = thread(size, voting)
    parsing, counting = seconds(parse, read_thread([("", data)]).posts), seconds(count, data)
    tracemalloc.start()
    count(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(
        f"{size:>6,} posts, {voting:>4.0%} voting: parse {parsing:.2f} s, read and count "
        f"{counting:.2f} s ({counting / parsing:.1f} times), peak {peak / 1e6:.0f} MB"
    )
    return counting / parsing, counting / size, peak / size


def main():
    _, short_time, short_memory = measure(POSTS // 4, 0.07)
    ratio, long_time, long_memory = measure(POSTS, 0.07)
    measure(POSTS, 1)  # the worst case, which has no target
    growth = max(long_time / short_time, long_memory / short_memory)
    print(f"The cost of a post grew {growth:.2f} times.")
    return ratio > MOST_TIMES_PARSING or growth > MOST_GROWTH


if __name__ == "__main__":
    sys.exit(main())
