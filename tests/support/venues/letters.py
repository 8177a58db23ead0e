"""The private messages of a forum's stand-in."""

from dataclasses import dataclass
from itertools import count

BOT = "Daystart"


@dataclass
class Letter:
    id: int
    author: str
    to: list
    subject: str
    text: str
    at: float
    conversation: int
    folder: str | None  # where the bot's copy is, on a forum that has folders
    unread: bool = True
    html: str | None = None


@dataclass
class Conversation:
    members: list
    closed: bool = False


class Letters:
    """A player: `write`, `letters_to`, `close_messages` and `invite`."""

    def __init__(self):
        self.letters, self.conversations, self.closed_to_messages = [], {}, set()
        self._letter_ids, self._conversation_ids = count(5001), count(901)

    def write(self, author, text, conversation=None):
        """Send the bot a message, in a conversation if the forum has them and one is given."""
        with self._turn:
            self.user_id(author)
            if conversation is None:
                return self._letter(author, [BOT], "Mafia", text, folder="inbox")
            if self.conversations[int(conversation)].closed:
                raise PermissionError("The conversation is closed.")
            return self._answer_in(int(conversation), author, text)

    def letters_to(self, name):
        """What they have got, oldest first. Each has `text`, `subject` and `conversation`."""
        got = [letter for letter in self.letters if name in letter.to]
        for letter in got:
            letter.folder = "sent" if letter.folder == "outbox" else letter.folder
        return got

    def close_messages(self, name):
        self.closed_to_messages.add(name)

    def invite(self, conversation, name):
        self.conversations[int(conversation)].members.append(name)

    def letter(self, key):
        return next(letter for letter in self.letters if letter.id == key)

    def letters_in(self, conversation):
        return [letter for letter in self.letters if letter.conversation == conversation]

    def bots_conversations(self, opened=False):
        """The latest first."""
        keys = dict.fromkeys(letter.conversation for letter in reversed(self.letters))
        ours = [key for key in keys if BOT in self.conversations[key].members]
        return [key for key in ours if not opened or self.letters_in(key)[0].author == BOT]

    def _letter(self, author, to, subject, text, folder=None):
        key = next(self._conversation_ids)
        self.conversations[key] = Conversation([author, *to])
        return self._answer_in(key, author, text, subject, folder)

    def _answer_in(self, conversation, author, text, subject="", folder=None):
        to = [name for name in self.conversations[conversation].members if name != author]
        key = next(self._letter_ids)
        self.letters.append(
            Letter(key, author, to, subject, text, self.now(), conversation, folder)
        )
        return self.letters[-1]

    def _rename_in_letters(self, old, new):
        for letter in self.letters:
            letter.author = new if letter.author == old else letter.author
        lists = [one.to for one in self.letters] + [c.members for c in self.conversations.values()]
        for names in lists:
            names[:] = [new if name == old else name for name in names]
