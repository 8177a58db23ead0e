"""The game in words: role cards, the rules, counts, reports and the story, in any format."""

from daystart.narration.counts import vote_count
from daystart.narration.doc import Bold, Doc, Link
from daystart.narration.findings import claimable_results, finding_text, read_finding
from daystart.narration.formats import render
from daystart.narration.hindsight import reveal, story
from daystart.narration.lines import choice_name, claim_line, order_line, result_line, win_line
from daystart.narration.notations import Format
from daystart.narration.options import OPTION_HELP
from daystart.narration.reference import role_reference
from daystart.narration.reports import headline, news
from daystart.narration.roles import role_card, sample_card
from daystart.narration.rulebook import rules_page
