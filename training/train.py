"""Makes `statements/weights.npz` from the patterns of `talk.txt` and the sentences beside it.

A pretrained model, the teacher, is tuned on those sentences. It is too large and slow for the site,
so it labels many variations of them, and the site's small network learns from both.

It needs torch and transformers, which the site does not, and takes half an hour on two cores. It
keeps out a twentieth of the sentences, and prints how well each model reads that.
"""

import random
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, count, islice
from pathlib import Path

import numpy as np
import torch
from sentences import Example, examples, labelled, varied
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from transformers import AutoModel, AutoTokenizer

from daystart import statements
from daystart.statements.classifier import NAME, STANCES, UNKNOWN

WEIGHTS = Path(statements.__file__).with_name("weights.npz")
TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
PATTERNS, SENTENCES = [*labelled("talk.txt")], {*labelled("play.txt"), *labelled("chat.txt")}
TOPICS = sorted({topic for _, topic in (*PATTERNS, *SENTENCES)})
FIRST_NAMES = ["john", "mark", "paul", "sarah", "anna", "tom", "mike", "emma", "david"]
TEACHER_STEPS, VARIATIONS, STEPS = 4800, 500_000, 42_000
GENERAL_WORDS = 2000  # of the teacher's commonest, known even if no sentence has them
WORD_SIZE, STATE_SIZE = 40, 104
LEVELS = {"words": 15}  # either side of zero, where a stored number has fewer than `MOST_LEVELS`
MOST_LEVELS = 63
WORTH = 1, 2, 0.5  # of each head. A wrong read does the most harm
WARMTH = 1.5  # it spreads the teacher's chances, so that its second guesses teach too

Scores = tuple[Tensor, Tensor, Tensor]  # of each topic, each mention's stances, and "spoken to"
dice = random.Random(0)
pieces = cache(AutoTokenizer.from_pretrained(TEACHER).encode)


class Reader(nn.Module):
    """The three heads, over a state for each word."""

    def __init__(self, size: int) -> None:
        super().__init__()
        sizes = {"topic": len(TOPICS), "stance": len(STANCES), "to": 2}
        self.heads = nn.ModuleList(nn.Linear(size, labels) for labels in sizes.values())
        self.names = [*sizes]

    def scores(self, whole: Tensor, states: Tensor, mentions: list[tuple[int, int]]) -> Scores:
        named = states[tuple(torch.tensor(mentions, dtype=torch.long).reshape(-1, 2).T)]
        return self.heads[0](whole), self.heads[1](named), self.heads[2](named)


class Teacher(Reader):
    def __init__(self) -> None:
        super().__init__(384)
        self.model = AutoModel.from_pretrained(TEACHER)
        self.meanings = self.model.embeddings.word_embeddings.weight.requires_grad_(False)

    def forward(self, batch: list[Example]) -> Scores:
        rows, mentions = [], []
        for n, one in enumerate(batch):
            split = [self.pieces_of(word) for word in (*one.words, "?" if one.asks else ".")]
            mentions += [(n, 1 + sum(map(len, split[:at]))) for at in one.mentions]
            rows.append(torch.tensor([pieces("")[0], *chain(*split), pieces("")[1]]))
        ids = nn.utils.rnn.pad_sequence(rows, batch_first=True)
        with torch.autocast("cpu", torch.bfloat16):
            states = self.model(ids, attention_mask=ids > 0).last_hidden_state.float() * 2
        whole = (states * (ids > 0)[..., None]).sum(1) / (ids > 0).sum(1, keepdim=True)
        return self.scores(whole * 1.5, states, mentions)

    @staticmethod
    def pieces_of(word: str) -> list[int]:
        spelt = {NAME: dice.choice(FIRST_NAMES), UNKNOWN: "[UNK]", "zork": "[UNK]"}.get(word, word)
        return pieces(spelt)[1:-1]


class Network(Reader):
    """What `classifier.py` runs. A word starts from the teacher's sense of it."""

    def __init__(self, words: list[str], meanings: Tensor) -> None:
        super().__init__(2 * STATE_SIZE)
        self.rows, self.meanings = {word: n for n, word in enumerate(words)}, meanings
        self.shrink = nn.Linear(meanings.shape[1], WORD_SIZE, bias=False)
        self.own = nn.Parameter(torch.zeros(len(words), WORD_SIZE))
        self.lstm = nn.LSTM(
            WORD_SIZE, STATE_SIZE, 2, batch_first=True, dropout=0.1, bidirectional=True
        )
        self.drop = nn.Dropout(0.1)

    def forward(self, batch: list[Example]) -> Scores:
        ended = [(end, *one.words, end) for one in batch for end in ["?" if one.asks else "."]]
        ids = torch.tensor([[self.rows.get(word, 0) for word in row] for row in ended])
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training):
            states = self.lstm(self.drop(self.shrink(self.meanings[ids]) + self.own[ids]))[0]
        states = states.float()
        mentions = [(n, at + 1) for n, one in enumerate(batch) for at in one.mentions]
        return self.scores(self.drop(states.max(1).values), self.drop(states), mentions)

    def arrays(self) -> dict[str, Tensor]:
        """By the names and in the shapes that `classifier.py` uses."""

        def both(name: str) -> Tensor:
            return torch.stack([getattr(self.lstm, name + way) for way in ("", "_reverse")])

        found = {"words": self.shrink(self.meanings) + self.own}
        for n in "01":
            found[f"in{n}"], found[f"back{n}"] = (
                both(f"weight_ih_l{n}").mT,
                both(f"weight_hh_l{n}").mT,
            )
            found[f"bias{n}"] = (both(f"bias_ih_l{n}") + both(f"bias_hh_l{n}"))[:, None]
        for name, head in zip(self.names, self.heads, strict=True):
            found[name], found[f"{name} bias"] = head.weight.T, head.bias
        return {name: found[name].detach() for name in sorted(found)}


def batches(every: list[Example], size: int) -> list[list[Example]]:
    """Each of sentences of one length, in any order."""
    by_length = defaultdict(list)
    for one in dice.sample(every, len(every)):
        by_length[len(one.words)].append(one)
    found = [same[n : n + size] for same in by_length.values() for n in range(0, len(same), size)]
    return dice.sample(found, len(found))


def labels(batch: list[Example]) -> Scores:
    parts = [part for one in batch for part in one.parts]
    return (
        torch.tensor([TOPICS.index(one.topic) for one in batch]),
        torch.tensor([STANCES.index(stance) for stance, _ in parts], dtype=torch.long),
        torch.tensor([to for _, to in parts], dtype=torch.long),
    )


def fit(
    model: Reader,
    rates: list[dict],
    lessons: Iterator[list[Example]],
    steps: int,
    wanted: Callable[[list[Example]], Scores],
) -> None:
    """`wanted` gives a batch's labels, or the chances of each."""
    optimiser = torch.optim.AdamW(rates, weight_decay=0.03, fused=True)
    ramp = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min(n / 150, 1 - n / steps))
    model.train()
    for batch in islice(lessons, steps):
        heads = zip(WORTH, model(batch), wanted(batch), strict=True)
        loss = sum(worth * cross_entropy(*pair, reduction="sum") for worth, *pair in heads)
        optimiser.zero_grad()
        (loss / 128).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        ramp.step()
    model.eval()


def tuned_teacher(seen: list[Example]) -> Teacher:
    teacher = Teacher()
    rates = [
        {"params": teacher.model.parameters(), "lr": 2.5e-4},
        {"params": teacher.heads.parameters(), "lr": 2e-3},
    ]
    lessons = chain.from_iterable(batches(seen, 48) for _ in count())
    fit(teacher, rates, lessons, TEACHER_STEPS, labels)
    return teacher


def known_words(seen: list[Example]) -> tuple[list[str], list[str]]:
    """The everyday words, commonest first, and the rare ones."""
    counts = Counter(word for one in seen for word in one.words if word != "zork")
    everyday = [UNKNOWN, "?", ".", *(word for word, n in counts.most_common() if n > 2)]
    general = AutoTokenizer.from_pretrained(TEACHER).get_vocab()
    plain = [w for w in sorted(general, key=general.get) if w.isascii() and w.isalpha() and w[2:]]
    rare = {*(w for w in counts if counts[w] > 1 or w in general), *plain[:GENERAL_WORDS]}
    return everyday, sorted(rare.difference(everyday))


def meanings_of(words: list[str], teacher: Teacher) -> Tensor:
    found = torch.stack([teacher.meanings[teacher.pieces_of(word)].mean(0) for word in words])
    return (found - found.mean(0)) / found.std()


def taught(teacher: Teacher, seen: list[Example], words: list[str]) -> dict[Example, Scores]:
    """The teacher's chances for the sentences, and for their variations."""
    unit = nn.functional.normalize(meanings_of(words, teacher))
    near = dict(zip(words, (unit @ unit.T).topk(9).indices.tolist(), strict=True))

    def stranger(word: str) -> str:
        if word == NAME or dice.random() < 0.1:
            return word if word == NAME else UNKNOWN
        return words[dice.choice(near[word])] if word in near else dice.choice(words[3:])

    found = {}
    with torch.no_grad():
        for batch in batches([*{*seen, *islice(varied(seen, stranger, dice), VARIATIONS)}], 256):
            topics, *rest = ((scores / WARMTH).softmax(1).numpy() for scores in teacher(batch))
            cuts = np.cumsum([len(one.mentions) for one in batch])[:-1]
            chances = zip(topics, *(np.split(part, cuts) for part in rest), strict=True)
            found.update(zip(batch, chances, strict=True))
    return found


def train_network(network: Network, seen: list[Example], lessons: dict[Example, Scores]) -> None:
    """Where a sentence has its own labels, they outweigh the teacher's."""
    for one in set(seen):
        told = lessons.get(one)
        sizes = len(TOPICS), len(STANCES), 2
        own = [np.eye(n, dtype="f")[at.numpy()] for n, at in zip(sizes, labels([one]), strict=True)]
        own[0] = own[0][0]
        lessons[one] = tuple(0.7 * a + 0.3 * b for a, b in zip(own, told or own, strict=True))

    def wanted(batch: list[Example]) -> Scores:
        topics, *rest = zip(*map(lessons.get, batch), strict=True)
        return tuple(map(torch.from_numpy, (np.stack(topics), *map(np.concatenate, rest))))

    every = [*lessons]
    rounds = (batches([*seen, *dice.choices(every, k=4 * len(seen))], 128) for _ in count())
    rates = [{"params": network.parameters(), "lr": 6e-3}]
    fit(network, rates, chain.from_iterable(rounds), STEPS, wanted)


def store(network: Network, everyday: list[str], rare: list[str]) -> None:
    arrays = network.arrays()
    steps = {name: a.abs().max() / LEVELS.get(name, MOST_LEVELS) for name, a in arrays.items()}
    whole = {name: (a / steps[name]).round().char().numpy() for name, a in arrays.items()}
    text = np.array(["\n".join(part) for part in (everyday, rare, TOPICS)])
    np.savez_compressed(WEIGHTS, text=text, steps=np.array([*steps.values()], "f"), **whole)


def check(model: Reader, kept_out: list[Example]) -> None:
    tally = Counter[tuple[str, str]]()
    with torch.no_grad():
        for batch in batches(kept_out, 256):
            nones = TOPICS.index("none"), 0, 0
            rows = zip(model.names, nones, model(batch), labels(batch), strict=True)
            for name, none, scores, wanted in rows:
                for read, label in zip(scores.argmax(1).tolist(), wanted.tolist(), strict=True):
                    how = "right" if read == label else "missed" if read == none else "mistaken"
                    tally[f"{'no' if label == none else 'a'} {name}", how] += 1
    totals = Counter(kind for kind, _ in tally.elements())
    shares = (f"{kind} {how} {n / totals[kind]:.1%}" for (kind, how), n in sorted(tally.items()))
    print(type(model).__name__, *shares, sep="; ", flush=True)


def main() -> None:
    torch.manual_seed(0)
    out = {one for one in SENTENCES if zlib.crc32(one[0].encode()) % 20 == 0}
    seen, kept_out = (
        [example for one in part for example in examples(*one, dice) if example.words]
        for part in ([*PATTERNS, *sorted(SENTENCES - out)], sorted(out))
    )
    teacher, (everyday, rare) = tuned_teacher(seen), known_words(seen)
    check(teacher, kept_out)
    words = [*everyday, *rare]
    network = Network(words, meanings_of(words, teacher))
    train_network(network, seen, taught(teacher, seen, words))
    check(network, kept_out)
    store(network, everyday, rare)


if __name__ == "__main__":
    main()
