import pytest
from hypothesis import given
from hypothesis import strategies as st

from daystart.counting.ballots import read_post
from daystart.counting.conventions import Conventions
from daystart.counting.flaws import Doubt
from daystart.counting.roster import ListedPlayer, Roster
from daystart.errors import BadInput
from daystart.markup.rendering import render_forum_post, render_post

NAMES = ["Ann", "Bob", "Cy", "Sam", "Sam Reed", "Wise Owl", "Nowhere Man", "Lynch Mob", "Earl"]
ROSTER = Roster(map(ListedPlayer, NAMES))


def read(html, **conventions):
    return read_post(html, ROSTER, "Ann", Conventions(**conventions))


def outcome(html, **conventions):
    """Whom the post votes for, "unvote", or None."""
    post = read(html, **conventions)
    if post.vote:
        seat = post.vote.match.seat
        return "unclear" if seat is None else "nobody" if seat < 0 else NAMES[seat]
    return post.unvote and "unvote"


def doubts(html):
    return [near.flaw.doubt for near in read(html).near]


@pytest.mark.parametrize(
    "html",
    [
        "<b>Vote: Bob</b>",
        "<strong>VOTE Bob</strong> for lurking",
        '<span class="bbvote">VOTE: Bob</span>',
        '<span class="bbvote">VOTE: Vote: Bob</span>',
        '<span style="font-weight: bold">vote:Bob</span>',
        '<span style="font-weight:700">vote : Bob</span>',
        '<div style="display:inline;font-weight:bold">Vote: Bob</div>',
        '<span class="noboldsig">Vote:\n Bob</span>',
        '<span class="mycode_b">Vote: Bob</span>',
        "<h3>Vote: Bob</h3>",
        '<b>Vote: <a href="/u/2"><i>@Bob</i></a></b>',
        "<b>He lurks.<br>Vote: Bob<br>That is all.</b>",
        "<b>My vote: Bob</b>",
        "<b>Screw it, vote: Bob</b>",
        "<b>Changing my vote to Bob</b>",
        "<b>Change vote from Cy to Bob</b>",
        "<b>Vote for Bob</b>",
        "<b>I vote Bob, because he lurks</b>",
        "<b>Vote:&nbsp;Bob</b>",
        "<b>Vote: Bob?</b>",
        "@Cy: <b>Vote: Bob</b>",
        "[div][li]<b>Vote: Bob</b>[/li][/div]",
        "With that said <b>Vote: Bob</b>",
        "Why not <b>Vote: Bob</b>",
        "Let's <b>Vote: Bob</b>",
        "<blockquote><b>Vote: Cy</b></blockquote><b>Vote: Bob</b>",
        "<b>Vote: <s>Cy</s> Bob</b>",
        "<b>Vote: Cy</b> no, wait <b>Vote: Bob</b>",
        "<b>Unvote, vote: Bob</b>",
        "<b>unvote Cy vote Bob</b>",
        "<b>EDIT: Vote: Bob</b>",
        "<b>Vote: Cy</b><br>Edit: <b>vote Bob</b>",
        "whether he meant it or not [v]Bob[/v]",
        "He says he is town, and I know he isn't [v]Bob[/v]",
        pytest.param("<div>" * 2000 + "<b>Vote: Bob</b>", id="nested"),
        # Other verbs
        "<b>Lynch Bob</b>",
        "<b>ELIMINATE: Bob</b>",
        "<b>Unlynch Cy, lynch Bob</b>",
        "<b>Ban: Bob</b>",
        "<b>Vote to lynch Bob</b>",
        "<b>Vote out Bob</b>",
        "<b>Voting Bob</b>",
        "<b>I'm voting Bob</b>",
        "<b>My vote goes to Bob</b>",
        "<b>Vote change: Bob</b>",
        "<b>Lynch vote: Bob</b>",
        "<b>VTL Bob</b>",
        "<b>Je vote contre Bob</b>",
        # Commands
        "<p>He lurks.</p><p>##vote Bob</p>",
        "He lurks.<br>/vote Bob",
        "<div>He lurks.</div><div>/vote Bob</div><div>That is all.</div>",
        "!vote @Bob",
        "#vote bob",
        "!lynch Bob",
        "##Unvote ##Vote Bob",
        "oh fine ##vote Bob",
        "oh fine !vote Bob and good night",
        "sigh. /vote Bob",
        "so...##vote Bob",
        "$vote Bob",
        "fine .vote Bob",
        "m!vote Bob",
        "/vote player:Bob",
        "I guess @MafiaBot vote Bob",
        "@MafiaBot vote Bob",
        '<a class="mention">@votebot</a> vote <a class="mention">@Bob</a>',
        # The name apart from the word
        "<b>Vote: </b><b>Bob</b>",
        "<b>Vote:</b> <b>Bob</b>",
        "<b>Vote:</b> Bob<br>He lurks.",
        "<b>Vote:</b> Bob is my pick today",
        "<b>Vote</b>: Bob",
        "<b>Vote</b> Bob",
        "Vote: <b>Bob</b>",
        "I vote <b>Bob</b> today",
        "<b>##vote:<br><br>Bob</b>",
        "<p><b>Vote:</b></p><p>Bob</p>",
        "<b>##vote</b> Bob",
        "Vote for <b>Bob</b>",
        "<b>Vote for</b> Bob",
        "<p><b>Vote</b></p><p>Bob</p>",
        # Bold beside it
        "<b>Vote Bob</b> <b>FoS Cy</b>",
        "<b>Vote Bob</b><b>Cy is next</b>",
        "<b>FoS Cy</b> <b>Vote Bob</b>",
        "<b>FoS Cy</b><b>Vote Bob</b>",
        "<b>Vote: Bob FoS: Cy</b>",
        "<b>Vote: Bob instead of Cy</b>",
        "<b>Vote Bob again</b>",
        "<b>Vote: Cy -> Bob</b>",
        "<b>Vote: Cy... no wait, Bob</b>",
        "<b>Vote: Bob<br>Vig-vote: Cy</b>",
        "<b>Vote: Bob</b> <b>Vote count, please</b>",
        # An unvote that names the old target
        "<b>Vote: Bob</b><br><b>Unvote: Cy</b>",
        "<b>Vote: Bob, unvote Cy</b>",
        "<b>Vote: Bob</b> <b>Unvote</b> Cy",
        "<b>Vote: Bob</b><br><b>Retract Cy</b>",
        "<b>Vote: Bob</b> <b>Unvote: somebody long gone</b>",
        "<b>Vote: Bob</b> <b>Unvote</b> Cy, of course",
        "<b>Vote: Bob</b> <b>Unvote</b> if needed",
        "<b>Vote: Bob</b><br>Forgot to <b>unvote</b>",
        # Tags that the forum left as text
        "<p>[v]Bob[/v]</p>",
        "<p>so [VOTE]Bob[/VOTE] it is</p>",
        "<p>[vote=Bob]</p>",
        "<p>[v]<br>Bob<br>[/v]</p>",
        "<p>[unv][/unv] [v]<a>@Bob</a>[/v]</p>",
        "<p>[b]Vote: Bob[/b]</p>",
        "<p>[b][color=red]Vote: Bob[/color][/b]</p>",
        "<p>**Vote: Bob **</p>",
        "<p>[v=Bob]</p>",
        "<p>&lt;vote&gt;Bob&lt;/vote&gt;</p>",
        "<p>::: spoiler Why<br>He lurks.<br>:::<br><b>Vote: Bob</b></p>",
        # Letters from a font generator
        "<b>\U0001d415\U0001d428\U0001d42d\U0001d41e: Bob</b>",
        "<b>\uff36\uff4f\uff54\uff45: Bob</b>",
    ],
)
def test_each_way_to_write_a_vote_is_read(html):
    assert outcome(html) == "Bob"


@pytest.mark.parametrize(
    ("html", "meant"),
    [
        ("<b>Vote: Sam</b> Reed is town", "Sam"),
        ("<b>Vote: Wise</b> <b>Owl</b>", "Wise Owl"),
        ("<b>Vote: Lynch Mob</b>", "Lynch Mob"),
        ("<b>Vote Nowhere Man</b>", "Nowhere Man"),
        ("<b>Vote: me</b>", "Ann"),
        ("<b>Vote: No Lynch</b>", "nobody"),
        ("<b>No Ban</b>", "nobody"),
        ("!nolynch", "nobody"),
        ("<b>Vote not to lynch</b>", "nobody"),
        ("<b>Vote: Bob or Cy</b>", "unclear"),
    ],
)
def test_the_name_is_found_whole(html, meant):
    assert outcome(html) == meant


@pytest.mark.parametrize(
    "html",
    [
        "<b>Unvote</b>",
        "<b>Unvote: Bob</b>",
        '<span class="bbvote">VOTE: Unvote</span>',
        "<b>Vote: Bob</b> on second thought <b>Unvote</b>",
        "<b>Vote: Bob</b> <b>Unvote: Bob</b>",
        "<b>Cancel vote: Bob</b>",
        "<b>Retracting my vote</b>",
        "<b>Vote withdrawn</b>",
        "Cancel <b>vote: Bob</b>",
        "<b>I take my vote off Bob</b>",
        "<b>De-vote: Bob</b>",
        "<b>Retract: Bob</b>",
        "<b>Vote: none</b>",
        "<b>Reset vote</b>",
        "<b>Vote off</b>",
        "<b>Unlynch</b>",
        "!unvote",
        "<p>[unvote]</p>",
    ],
)
def test_each_way_to_take_a_vote_back_is_read(html):
    assert outcome(html) == "unvote"


@pytest.mark.parametrize(
    "html",
    [
        "<blockquote><blockquote>x</blockquote><b>Vote: Bob</b></blockquote>",
        "<b><blockquote>Vote: Bob</blockquote></b>",
        "<blockquote>/vote Bob</blockquote>",
        '<div class="bbcode_container"><div class="message"><b>Vote: Bob</b></div></div>',
        '<div class="quotecontent"><b>Vote: Bob</b></div>',
        "<p>[quote=Cy][v]Bob[/v][/quote]</p>",
        '<span style="text-decoration: line-through"><b>Vote: Bob</b></span>',
        "<b><del>Vote: Bob</del></b>",
        "<pre><b>Vote: Bob</b></pre>",
        "<tt>##vote Bob</tt>",
        '<div class="codeblock">[v]Bob[/v]</div>',
        "<p>[noparse][v]Bob[/v][/noparse]</p>",
        '<div class="signature"><b>Vote: Bob</b></div>',
        '<div class="sig"><b>Vote: Bob</b></div>',
        "<p>```<br><b>Vote: Bob</b><br>```</p>",
        "<p>~~<b>Vote: Bob</b>~~</p>",
        "<b>Do not vote Bob</b>",
        "<b>Do not vote: Bob</b>",
        "<b>Don’t vote: Bob</b>",
        "<b>I will never vote: Bob</b>",
        "<b>Do not unvote</b>",
        "<b>Fake vote: Bob</b>",
        "<b>Intent to vote: Bob</b>",
        "<b>Cy's vote: Bob</b>",
        "<b>Willing to vote: Bob</b>",
        "<p>[q=Cy]<b>Vote: Bob</b>[/q]</p>",
        '<div class="bb_code">##vote Bob</div>',
    ],
)
def test_what_no_host_would_count_is_listed_and_leaves_no_doubt(html):
    assert outcome(html) is None
    assert set(doubts(html)) == {Doubt.NONE}


@pytest.mark.parametrize(
    "html",
    [
        "Vote: Bob",
        "<i>Vote: Bob</i>",
        "vote Bob",
        "unvote",
        '<span style="color: red">Vote Bob</span>',
        '<div class="bbCodeBlock bbCodeBlock--spoiler"><b>Vote: Bob</b></div>',
        "<p>||**Vote: Bob**||</p>",
        "<blockquote>\n<p>so<br>\n<strong>Vote: Bob</strong></p>\n</blockquote>",
        "[b]Vote: Bob[b]",
        "[vote]Bob[vote]",
        "Type it like so [b]Vote: Bob[/b]",
        "<b>Vote:</b>",
        "<b>Vtoe: Bob</b>",
        "<b>Unovte</b>",
        "<h4>Voto Bob</h4>",
        "!accuse Bob",
        "<b>Almost ready to vote: Bob</b>",
        "I would <b>Vote: Bob</b>",
        "<b>Vote: Bob if he does not claim</b>",
        "<b>Vote: Bob</b> (just kidding)",
        "<b>Vote Bob please</b>",
        "@Cy vote Bob",
        "<b>Cy, unvote</b>",
        "Cy: <b>Vote: Bob</b>",
        "<b>If I die, vote Bob</b>",
        "<b>Vote Bob for mayor</b>",
        "<p>[collapse]<b>Vote: Bob</b>[/collapse]</p>",
        "<p>&gt; <b>Vote: Bob</b></p>",
        "<p>::: spoiler Look<br><b>Vote: Bob</b><br>:::</p>",
        "<p>::: details</p><p><b>Vote: Bob</b></p>",
        '<div class="collapse"><b>Vote: Bob</b></div>',
        "Cy, please <b>vote Bob</b>",
        "Nobody should <b>vote Bob</b>",
        "Cy wants me to <b>vote Bob</b>",
        "Cy's <b>Vote: Bob</b> was early",
        "If he claims I'll <b>unvote</b>",
        "<b>Vote: Bob's partner</b>",
        "<b>I don't like this but vote Bob</b>",
        "<b>I have made up my mind so vote Bob</b>",
        "<b>not sure anymore so unvote</b>",
        "<b>Lynch Bob now before he talks his way out</b>",
        '<div style="display: none"><b>Vote: Bob</b></div>',
        "<b>Vote Bob, they said</b>",
        "I am not going to <b>vote: Bob</b>",
        "<b>Do not</b> <b>vote: Bob</b>",
        "<b>Vote wisely, everyone</b>",
        "<b>Vote now</b>",
        "<b>Vote early, vote often</b>",
        "<b>Vote: anyone but Bob</b>",
        "<b>Vote: not Bob</b>",
        "<b>Vote for Bob? No way</b>",
        "<b>Vote Bob?</b> Never.",
        "<b>Vote Bob and you lose</b>",
        "<b>Vote for Bob was a mistake</b>",
        "Why did you <b>vote Bob</b>?",
        'Cy said "<b>Vote: Bob</b>" and ran',
        "<b>Lynch: Bob, Cy, Sam</b>",
        "I am not going to [v]Bob[/v]",
        "Do not [v]Bob[/v]",
    ],
)
def test_what_may_have_been_meant_is_not_counted_and_leaves_a_doubt(html):
    assert outcome(html) is None
    assert max(doubts(html)) > Doubt.NONE


@pytest.mark.parametrize(
    "html",
    [
        "<!-- <b>Vote: Bob</b> -->",
        "<b>vote count</b>",
        "<b>Vote Count: Day 1</b>",
        "<b>Lynch all liars</b>",
        "<b>FoS: Bob</b>",
        "Yours,<br><b>Ann</b>",
        "<b>Not voting: Bob</b>",
        "<b>Cy votes Bob</b>",
        "So <b>trust Bob</b> for now.",
        "Also <b>FoS: Bob</b> for that.",
        "I may vote Bob later, and/or lynch Cy.",
        "See https://forum.example/vote Bob",
        "Why that vote? Bob is town.",
        "&#13;&#21;Bob votes a lot&#22;",
    ],
)
def test_talk_is_not_even_listed(html):
    assert not read(html)


@pytest.mark.parametrize(
    ("html", "conventions"),
    [
        ("Vote: Bob", {"plain": True}),
        ("He lurks. Lynch Bob.", {"plain": True}),
        ('<font color="red">Vote Bob</font>', {"coloured": True}),
        ('I pick <span style="color:#f00">Bob</span> today', {"coloured": True}),
        ("<b>Voto Bob</b>", {"vote_words": ("voto",)}),
        ("<b>Voto por Bob</b>", {"vote_words": ("voto",)}),
        ("<b>Je désigne Bob</b>", {"vote_words": ("Je  désigne",)}),
        ("<b>Ich stimme gegen Bob</b>", {"vote_words": ("stimme",)}),
        ("[voto]Bob[/voto]", {"vote_words": ("voto",)}),
        ("<b>ГОЛОСУЮ: Bob</b>", {"vote_words": ("голосую:",)}),
        ("<b>投票Bob</b>", {"vote_words": ("投票",)}),
        ("!v Bob", {"vote_words": ("!v",)}),
        ("<b>++Bob</b>", {"vote_words": ("++",)}),
        ("EDIT: Vote: Bob", {"plain": True}),
    ],
)
def test_a_table_can_have_its_own_conventions(html, conventions):
    assert outcome(html, **conventions) == "Bob"
    assert outcome(html) != "Bob"


@pytest.mark.parametrize(
    "html",
    [
        "VOTE BOB",
        "Lynch: Bob",
        "[v]Bob",
        "{vote}Bob{/vote}",
        "ok then !v Bob",
        "[X] Bob",
        "<b>V: Bob</b>",
        "<b>UV</b>",
        "<b>VoteBob</b>",
        "<b>Cy -> Bob</b>",
        "<b>Vote: abstain</b>",
        "<b>Abstain Vote</b>",
        "<b>Suspend my vote</b>",
        "<b>Abstain</b>",
        "<b>++Bob</b>",
        "He lurks.<br><b>Bob</b>",
        "I'll vote for <b>Bob</b> today.",
        "<b>Bob</b> gets my vote",
        "Voto: Bob",
        "<b>Ich stimme für Bob</b>",
        "<b>Bobに投票</b>",
        "<b>Retiro mi voto</b>",
        "[o]<b>Vote: Bob</b>[/o]",
    ],
)
def test_what_was_probably_meant_keeps_the_old_vote_from_a_hammer(html):
    assert outcome(html) is None
    assert doubts(html) == [Doubt.MUCH]


@pytest.mark.parametrize(
    "html",
    [
        "<b>Kill: Bob</b>",
        "He lurks. <b>Kill: Bob</b>",
        "<b>Shoot Bob</b>",
        "<b>Bob, vote</b>",
        "<b>Bob - VOTE!</b>",
        "<b>V O T E: Bob</b>",
        "<p>V O T E: Bob</p>",
        "<b>v0te Bob</b>",
        "#voteBob",
        "I vote Bob",
        "My vote goes to Bob",
        "<p>Lynch Bob</p>",
        "Voto Bob",
        "<b>Ann votes Bob</b>",
        "<b>+1 Bob</b>",
        "<b>Bob must die</b>",
        "<b>Accuse Bob</b> 🔥",
        "!accuse Bob right now",
        "<vote>Bob</vote>",
        "[o]Bob[/o]",
    ],
)
def test_a_vote_in_an_odd_shape_is_a_doubt_about_the_player_it_names(html):
    assert outcome(html) is None
    assert [(near.flaw.doubt, near.choices) for near in read(html).near] == [(Doubt.MUCH, (1,))]


@pytest.mark.parametrize(
    "html",
    [
        "<b>U N V O T E</b>",
        "<b>Unvoted</b>",
        "<b>No longer voting Bob</b>",
        "!cancel",
        "<b>Vote: Bob (cancelled)</b>",
        "<b>End vote: Bob</b>",
    ],
)
def test_what_may_take_a_vote_back_can_be_answered_as_an_unvote(html):
    assert outcome(html) is None
    assert None in read(html).near[0].choices


@pytest.mark.parametrize(
    ("line", "doubt"),
    [("lynch Cy", Doubt.SOME), ("vote: Cy", Doubt.MUCH), ("unvote", Doubt.MUCH)],
)
def test_a_bare_line_below_a_good_vote_is_a_lesser_doubt(line, doubt):
    html = f"<b>Vote: Bob</b><br>{line}"
    assert (outcome(html), doubts(html)) == ("Bob", [doubt])


def test_a_name_that_begins_like_a_vote_count_is_still_a_name():
    roster = Roster([ListedPlayer("Count Olaf")])
    assert read_post("<b>Vote Count Olaf</b>", roster, "Ann", Conventions()).plain_choice == (0,)


def test_two_letters_that_several_names_hold_are_a_question():
    match = Roster(map(ListedPlayer, ["Dee", "Lee", "Eve"])).resolve("ee")
    assert (match.seat, set(match.candidates)) == (None, {0, 1, 2})


def test_taking_back_a_vote_in_its_own_post_is_a_whole_unvote():
    assert read("<b>Vote: Bob</b> no, <b>Unvote: Bob</b>").stray_unvote(standing=2) is None


def test_plain_votes_do_not_make_talk_a_vote():
    talk = "I may vote Bob later.", "Do not vote: Bob", "Why did you unvote?", "Vote Bob, or lose"
    assert [outcome(text, plain=True) for text in talk] == [None] * len(talk)


@pytest.mark.parametrize(
    "words", [{"vote_words": (" ",)}, {"vote_words": ("a",), "unvote_words": ("A",)}]
)
def test_words_that_cannot_be_told_apart_are_refused(words):
    with pytest.raises(BadInput, match="word"):
        Conventions(**words)


@pytest.mark.parametrize(
    "text",
    [
        "[b]Vote: Bob[/b]",
        "[v]Bob[/v]",
        "[VOTE]Bob[/VOTE]",
        "[vote:Bob]",
        "[vote=Bob]",
        "**Vote: Bob**",
        "**Vote: Bob **",
        "## vote Bob",
        "[b][color=red]Vote: Bob[/color][/b]",
        "[quote]x[/quote][v]Bob[/v]",
        "> x\n\n**Vote: Bob**",
        "[v]Bob[/v] is my pick",
    ],
)
def test_a_vote_is_read_from_a_site_post(text):
    assert outcome(render_post(text).html) == "Bob"


@pytest.mark.parametrize(
    "text",
    [
        "[quote][v]Bob[/v][/quote]",
        "[quote=O'Neil][v]Bob[/v]",
        "> **Vote: Bob**",
        "> a [code]b[/code] **Vote: Bob**",
        "[spoiler][v]Bob[/v][/spoiler]",
        "||[v]Bob[/v]||",
        "[s]a\n\n[v]Bob[/v][/s]",
        "~~[v]Bob[/v]~~",
        "[v][s]Bob[/s][/v]",
        "`[v]Bob[/v]`",
        "```\n**Vote: Bob**\n```",
        "[code][v]Bob[/v][/code]",
        "[plain][b]Vote: Bob[/b][/plain]",
        "\\[v]Bob\\[/v]",
        "\\*\\*Vote: Bob\\*\\*",
        "<b>Vote: Bob</b>",
    ],
)
def test_a_quoted_hidden_or_struck_vote_in_a_site_post_never_counts(text):
    assert outcome(render_post(text).html) is None


CODE_TAGS = "plain", "noparse", "nobbc", "icode", "c", "tt", "pre", "php", "html", "inline", "mono"


@pytest.mark.parametrize("tag", [*CODE_TAGS, "ispoiler", "spoiler2", "sp", "hidden", "blur"])
def test_a_vote_in_another_forums_code_or_spoiler_tag_never_counts(tag):
    for markdown in (False, True):
        assert outcome(render_forum_post(f"[{tag}][b]Vote: Bob[/b][/{tag}]", markdown)) is None


@pytest.mark.parametrize("text", [">!**Vote: Bob**!<", "    **Vote: Bob**"])
def test_a_vote_in_another_forums_markdown_never_counts(text):
    assert outcome(render_forum_post(f"Look:\n\n{text}", markdown=True)) is None


def test_a_coloured_vote_in_bbcode_keeps_its_colour():
    assert outcome(render_forum_post("[color=red]Bob[/color]", False), coloured=True) == "Bob"


WORDS = [
    "not",
    "never",
    "if",
    "would",
    "Bob",
    "Cy",
    "anyone",
    "the",
    "and",
    "you",
    "lose",
    "his",
    "?",
    ",",
    ".",
    "is",
    "was",
    "for",
    "off",
    "said",
    "me",
]
TALK = st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join)


MARKED = ["<b>Vote {}</b>", "<b>Vote: {}</b>", "<b>Unvote {}</b>", "[v]Bob {}[/v]"]


@given(TALK, st.sampled_from(MARKED), TALK, TALK)
def test_a_tag_or_a_bold_vote_word_counts_or_leaves_a_doubt(before, form, inside, after):
    html = f"{before} {form.format(inside)} {after}"
    assert outcome(html) or any(doubts(html))


SCRAPS = "<b> </b> <br> <s> < > vote Vote: unvote lynch Bob ## / @ [v] ** &#3; \x01 \ud800 <svg> ?"


@given(st.lists(st.sampled_from([*SCRAPS.split(), " "]) | st.text(max_size=3)).map("".join))
def test_any_html_gives_a_name_that_is_short_and_not_blank(html):
    vote = read(html, plain=True, coloured=True).vote
    assert vote is None or 0 < len(vote.text.strip()) <= 200
