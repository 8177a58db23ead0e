"""Reads what an English post says: claims by patterns, reads and questions by a classifier."""

from daystart.statements.reader import read_statements
from daystart.statements.remarks import Remark
from daystart.statements.sentences import Speaker
from daystart.statements.vocabulary import Vocabulary

__all__ = ["Remark", "Speaker", "Vocabulary", "read_statements"]
