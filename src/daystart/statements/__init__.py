"""What a post says, as typed statements. It reads English, by patterns and with no model."""

from daystart.statements.reader import read_statements
from daystart.statements.remarks import Remark
from daystart.statements.sentences import Speaker
from daystart.statements.vocabulary import Vocabulary

__all__ = ["Remark", "Speaker", "Vocabulary", "read_statements"]
