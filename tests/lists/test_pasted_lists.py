"""Lists as they stand in sign-up posts, opening posts and spreadsheets."""

import pytest

from daystart.errors import BadInput
from daystart.lists.players.seats import read_player_list
from tests.support.votes import read_players


def seats(text):
    return [
        "|".join([player.name, *player.aliases]) + "+" * player.dead
        for player in read_players(text)
    ]


def second_of(line):
    """The seats that a line gives, which must be the same with numbers and without."""
    plain, numbered = seats(f"Ann\n{line}\nCy"), seats(f"1. Ann\n2. {line}\n3. Cy")
    assert plain == numbered
    return " ".join(plain[1:-1])


def each(text):
    return text.strip("\n").split("\n")


@pytest.mark.parametrize(
    "line",
    each("""
Bob (Shot N1)
Bob(lynched d1)
Bob [Eliminated Day 2]
Bob {NK'd}
Bob - lynched Day 2
Bob — Vanilla Townie, killed Night 1
Bob, Mafia Goon, eliminated Day One
Bob: Town Cop - died N2
Bob (Town 1-Shot Vigilante) (modkilled)
Bob (Town Cop) - Killed Night 1
Bob (Town Cop, N2)
Bob (D1)
Bob (fed to the sharks on Day 3)
Bob - thrown overboard D2
Bob (saved N1, lynched D2)
Bob was killed Night 1
Bob died N1 (Doctor)
Bob lynched Day 1 as Mafia Goon
Bob Vanilla Townie lynched D1
Bob DEAD
Bob (NK1)
Bob (fried)
Bob (linchado día 1)
Bob -dead
Bob = dead
Bob *dead*
Bob *(voted out)*
Bob -> lynched D1
Bob (RIP)
Bob (Doctor, killed N1, protected Ann)
Bob (dead, will be missed)
Bob (poisoned N2)
Bob (sleeps with the fishes)
Bob (Lynched D1) Town Cop
Bob (eliminated)*
Bob-lynched D1
Bob. Lynched D1.
Bob (out)
Bob | Lynched D1
Bob\tDead
Bob †
†Bob
💀 Bob
Bob ☠️ Town Cop
Bob :skull:
Bob ❌
[DEAD] Bob
(Killed N1) Bob
DEAD: Bob
N1 - Bob (Cop)
RIP Bob
~~Bob~~
~~Bob~~ Vanilla Townie
~~Bob~~ Town Odd-Night Commuter
~~Bob~~ Lynched
~~Bob~~ - Harbourmaster, Town
~~Bob~~ - the Harbourmaster
~~Bob~~ (the Harbourmaster)
~~Bob (Cop)~~
~~**@Bob**~~ ||Mafia Goon||
[s]Bob[/s], [color=green]Town Doctor[/color], killed Night 2
[color=red][strike]Bob[/strike][/color]
<del>Bob</del> <i>shot N1</i>
B̶o̶b̶
"""),
)
def test_a_mark_of_death_is_read_in_any_wording_and_place(line):
    assert second_of(line) == "Bob+"


@pytest.mark.parametrize(
    "line",
    each("""
Bob (confirmed)
Bob - confirmed
Bob (mentor: Di)
Bob (he/him) [GMT+1]
Bob he/they
Bob, she/her, UTC-5
Bob | they/them | EST
Bob (SE)
Bob (can't play D1)
Bob (new to mafia)
Bob /in
Bob (V/LA until Day 2)
Bob (prodded D1)
Bob (replaced in D2)
Bob (needs replacement)
Bob (shot N1, survived)
Bob (not dead)
Bob (claimed 1-shot Cop)
Bob (alive)
Bob - might be slow on weekends
Bob - bob@example.org
Bob <bob@example.org>
Bob,bob@example.org
Bob ✅
✔️ Bob
Bob :white_check_mark:
[x] Bob
**Bob** (first game!)
`Bob`
[b][color=#ff0000]Bob[/color][/b]
[url=https://example.org/u/1]Bob[/url]
[USER=12]@Bob[/USER]
[user]Bob[/user]
[@Bob](https://example.org/u/bob)
<a href="/u/bob" class="mention">@Bob</a>
"""),
)
def test_remarks_and_markup_are_no_part_of_a_name(line):
    assert second_of(line) == "Bob"


@pytest.mark.parametrize(
    "line",
    each("""
Bob (aka Rob)
Bob a.k.a. Rob
Bob (formerly Rob)
Bob replaced Rob
Bob replaces Rob on Day 2
Bob (replaced Rob D1)
Bob (replacing Rob, Day 2)
Bob [rep. Rob]
Bob - subbed in for Rob
Bob (sub for @Rob)
Bob (~~Rob~~)
Bob ~~Rob~~
Bob ← Rob
Rob → Bob
Rob (out) Bob (in)
Bob (ex-Rob)
Bob (D2 sub for Rob)
Bob (he/him) replaced Rob
Rob -> Bob (D2)
Rob replaced by Bob
Rob (replaced by Bob on Night 1)
Rob - replaced by Bob
~~Rob~~ Bob
~~Rob~~ -> Bob
~~Rob~~ (replaced by Bob)
~~Rob~~ replaced by Bob
[s]Rob[/s] [b]Bob[/b] (confirmed)
"""),
)
def test_a_nickname_or_an_earlier_holder_belongs_to_the_seat(line):
    assert second_of(line) == "Bob|Rob"


@pytest.mark.parametrize(
    ("line", "seat"),
    [
        ("Di → Rob → Bob", "Bob|Rob|Di"),
        ("Bob (replaces Rob, who replaced Di)", "Bob|Rob|Di"),
        ("~~Rob~~ ~~Bob~~", "Bob|Rob+"),
        ("~~Rob~~ Bob - lynched D1", "Bob|Rob+"),
        ("Bob (replacing Rob), Town Cop, killed Night 1", "Bob|Rob+"),
        ("Bob replaced Rob, Mafia Goon, lynched Day 1", "Bob|Rob+"),
        ("Bob (Oslo)", "Bob|Bob (Oslo)"),
        ("Bob [north]", "Bob [north]|Bob"),
        ("Jekyll - Hyde", "Jekyll - Hyde|Jekyll"),
        ("Bob (spectating)", ""),
        ("~~Bob~~ (dropped out)", ""),
        ("(open)", ""),
        ("[Open slot]", ""),
    ],
)
def test_a_line_may_say_several_things(line, seat):
    assert second_of(line) == seat


@pytest.mark.parametrize(
    "name",
    each("""
4 Leaf Clover
7of9
[Blank]
[Censored]
[OWL] Hoot
x[y]z
kit(ten)
The (Real) Bo
R2-D2
_Holmes_
*Star*
-Q-
~Wave`
Lee, Di
Me, Myself and I
Half-Dead
Dead Ringer
The Walking Dead
Big Shot
Day One
Night Owl
Rip Van Winkle
Open Sesame
Backup
Spectator
Spare Replacement
Town Crier
Panic! at the Harbour
Welcome to the Harbour
Who Let the Cat Out
Dr. No
D4
Drop dead
†Goth†
<Bo>
R&B
Shot in the Dark
Cop-Out
Semi-Dead
"""),
)
def test_an_odd_name_is_kept_whole(name):
    assert second_of(name) == name
    assert seats(f"{name}\nAnn\nCy\n{name}2 (dead)")[0] == name


@pytest.mark.parametrize(
    "text",
    [
        "Welcome, all!\nPost below to join.\n1. Ann\n2. Bob\n3. Cy\n4. (open)\n5.\n6. TBD\n"
        "Subs: Di, Ed\nSign-ups are closed!",
        "Harbour Mafia II\nHosted by @Di\n\nPlayers (3/9)\n1) Ann\n2) Bob\n3) Cy\n4) ---\n"
        "\nBackups\n1) Ed",
        "Ann\nBob\nCy\n\nSpectators\nDi\nEd",
        "Spoiler: Living Players\nAnn\nBob\nCy\nSpoiler: Subs\nDi",
        "1. Ann\nBob\n3. Cy",
        "Ann\n2. Bob\n3. Cy",
        "1) Ann\nBob\n- Cy",
        "Harbour Mafia\n\nAnn.\nBob.\nCy.",
        "a. Ann\nb. Bob\nc. Cy",
        "Ann\nBob\nCy\nOpen\nOpen\nSitting out: Di, Ed",
        "1. Ann\n2. Bob\n3. Cy\n* = prodded",
        "Name  Email\nAnn  a@example.org\nBob  b@example.org\nCy  c@example.org",
        "Ann\nBob\nCy\nReplacement List\nDi",
        "Sign-ups are open!\nAnn\nBob\nCy\nThanks for joining, everyone.",
        "Moderator:\nDi\n\nAnn\nBob\nCy",
        "Rules\n1. Do not edit your posts.\n2. Be kind.\n\n1. Ann\n2. Bob\n3. Cy",
        "1. Ann\n2. Bob\n3. Cy\n\nHouse customs\n1. Do not edit your posts.\n"
        "2. Never quote a message from me.",
        "Setup:\n- 2 Goons\n- 1 Cop\nPlayer list:\n- Ann\n- Bob\n- Cy\nDeadline: Friday",
        "## Players\n1. Ann\n1. Bob\n1. Cy\n## Waitlist\n1. Di",
        "[area=Players][list=1][*]Ann[*]Bob[*]Cy[/list][/area]\n[spoiler=Replacements]Di[/spoiler]",
        "<h2>Players</h2><ol><li>Ann</li><li>Bob</li><li>Cy</li></ol><p>Have fun!</p>",
        "__**✅ Signed up [3/9]**__\n> 1️⃣ @Ann\n> 2️⃣ @Bob\n> 3️⃣ @Cy\n**👀 Spectators**\n> @Di",
        "=== PLAYERS ===\n01 - Ann\n02 - Bob\n03 - Cy\n=== RESERVES ===\n01 - Di",
        "Players: Ann, Bob, Cy\nReserves: Di",
        "Here is who has signed up so far:\n1. Ann\n2. Bob\n3. Cy\n\n"
        "With 3 alive it takes 2 to eliminate.",
        "Red side:\nAnn\nBob\nBlue side:\nCy",
        "Ann - Cop\nBob - Mafia Goon\nCy - Vanilla Townie",
        "Alive:\nAnn\nBob\nCy\nDead:\nNone yet",
        "1. Ann\n2. Bob\n3. Cy\n\nLooking for two more\n\nEdit: fixed a name",
        "1. Ann\n2. Bob\n3. Cy\nReplacements: none\nObservers\nDi",
        "Harbour Mafia\nA game for nine\nRun on weekdays\nPlayers:\nAnn\nBob\nCy",
    ],
)
def test_what_stands_around_the_players_holds_no_seat(text):
    assert seats(text) == ["Ann", "Bob", "Cy"]
    assert read_player_list(text, new_game=True).players == read_players(text)


@pytest.mark.parametrize(
    "text",
    [
        "1. Ann\n2. Bob\n3. Cy\n\nDead:\nCy",
        "Players\n1. Ann\n2. Bob\n3. ~~Cy~~\nGraveyard\n1. Cy, the Harbourmaster",
        "Players:\nAnn\nBob\nCy\nAlive (2):\nAnn\nBob\nDead (1):\nCy - Town Cop",
        "Living Players\nAnn\nBob\n\nThe Fallen:\nDay 1:\nCy (Goon)",
        "Alive: Ann, Bob\nDead: Cy (Cop, N1)",
        "1. Ann\n2. Bob\n3. Cy\nLynched Day 1: Cy, Mafia Goon",
        "[spoiler=Alive]Ann\nBob[/spoiler]\n[spoiler=Dead]Cy[/spoiler]",
        "Ann\nBob\nCy\n# Dead\nCy the Cop",
        "1. Ann\n2. Bob\n~~3. Cy~~",
        "[list]\n[*]Ann\n[*]Bob\n[*][s]Cy[/s]\n[/list]",
        "Player,Status\nAnn,Alive\nBob,\nCy,Lynched D1\nDi,Reserve",
        "Name;Alive?\nAnn;yes\nBob;TRUE\nCy;no",
        "| # | Player | Role | Died |\n|---|:--|---|---|\n| 1 | Ann | | |\n"
        "| 2 | **Bob** | | - |\n| 3 | Cy | Cop | N1 |",
        "Ann\talive\nBob\talive\nCy\tdead",
    ],
)
def test_the_dead_hold_one_seat_wherever_they_are_listed(text):
    assert seats(text) == ["Ann", "Bob", "Cy+"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nRob\nReplacements:\nBob replaced Rob on Day 1",
        "Ann\nBob\nSubstitutions\nRob → Bob",
        "Ann\n~~Rob~~\nBob (replacing Rob)",
        "Ann\nRob (replaced)\nBob (replacing Rob)",
        "Ann\nRob (replaced by Bob)\nBob",
        "Name,Nickname\nAnn,\nBob,Rob",
    ],
)
def test_a_leaver_and_their_replacement_are_one_seat(text):
    assert seats(text) == ["Ann", "Bob|Rob"]


@pytest.mark.parametrize(
    "text",
    [
        'Name,Email\nAnn,a@secret.org\n"Lee, Di",d@secret.org\n,\n',
        "```csv\nEmail;Name\na@secret.org;Ann\nd@secret.org;Lee, Di\n```",
        "Email Address;Username\na@secret.org;Ann\nd@secret.org;Lee, Di",
        "Timestamp\tReal name\tWhat is your forum username?\n"
        "1/2/2026 10:00\tA Secret\tAnn\n1/2/2026 10:05\tB Secret\tLee, Di",
        'Sign-ups,,\n\n#,Player,Notes\n1,Ann,"secret,\non two lines"\n2,"Lee, Di",\n3,,\n'
        "Total: 2,,",
        "sep=;\nPlayer name;Discord;Time zone\nAnn;secret#1;EST\nLee, Di;secret#2;CET",
        "Name | Email\n--- | ---\nAnn | a@secret.org\nLee, Di | d@secret.org",
        'Name,Username\nA Secret,Ann\nB Secret,"Lee, Di"',
        "[table][tr][th]Player[/th][th]Town[/th][/tr]\n[tr]\n[td]Ann[/td]\n"
        "[td]secret[/td]\n[/tr][tr][td]Lee, Di[/td][td]secret[/td][/tr][/table]",
        "2026-01-02 10:00\tAnn\ta@secret.org\n2026-01-02 10:05\tLee, Di\td@secret.org",
    ],
)
def test_a_table_gives_its_names_and_no_other_cell(text):
    assert seats(text) == ["Ann", "Lee, Di"]
    assert "secret" not in repr(read_player_list(text)).lower()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ann\nBob (Town Cop)\nCy", "line 2: Is this player alive"),
        ("Ann\nBob (vaporized)\nCy", "line 2: Is this player alive"),
        ("Ann\nBob\nCy\n\nRoom for others", "line 5: This reads like a sentence"),
        ("Ann\nBob\nCheerleaders: Di", "line 3: This reads like a sentence"),
        ("Harbour Mafia II\nAnn\nBob", "line 1: Is this a title"),
        ("Ann\nBob (dead?)\nCy", "line 2: Is this player alive"),
        ("Ann\nBob (replaced out)\nCy", "line 2: Who holds this seat"),
        ("Ann\nI shall add the others later.\nCy", "line 2: This reads like a sentence"),
        ("1. Ann\n2. Bob\n3. Cy\nDi", "line 4: This line has no number"),
        ("1. Ann\n2. Bob\nCheerleaders\n1. Di", "line 3: It is not clear whether"),
        ("1. Ann\n2. Bob\n\n1. Di\n2. Ed", "line 4: It is not clear whether"),
        ("1. Ann\n2. Reserved for Bob", "line 2: This seat is reserved"),
        ("Ann\nBob (died N1 last game)", "line 2: Is this player alive"),
        ("Ann\n~~Bob~~", "line 2: Bob is marked as dead"),
        ("Alive:\nAnn\nBob\nDead:\nBob", "line 5: .* already listed on line 3"),
        ("Ann\nBob\nCy\nDead:\nBob\nCyy", "line 6: This name is not in the roster"),
        ("@Ann @Bob @Cy", "line 1: .* several players"),
        ("Ann\n<@1234567890>", "line 2: This is a Discord ID"),
        ("Ann,Secret\nBob,Secrets\nCy,Secrecy", "line 1: This is a table without a header"),
        ("Email,Timestamp\na@secret.org,1", "line 1: No column is headed"),
        ("Name,Email\nAnn,a@secret.org\n,b@secret.org", "line 3: This row has no name in column 1"),
        ("Name,Email\nLee, Di,d@secret.org", "line 2: This row has more cells"),
        ("Name,Status\nAnn,secret", "line 2: Column 2 does not say"),
        ('Name,Notes\nAnn,"secret\nBob,', "line 2: A quote mark"),
    ],
)
def test_a_doubtful_line_is_named_and_nothing_is_dealt(text, message):
    with pytest.raises(BadInput, match=message) as refusal:
        read_player_list(text, new_game=True)
    assert "secret" not in str(refusal.value).lower()


@pytest.mark.parametrize(
    ("line", "seat"),
    [
        ("/u/Bob", "Bob"),
        ("Bob (killed it last game)", "Bob"),
        ("Bob r. Rob", "Bob|Rob"),
        ('Bob "Rob"', 'Bob|Rob|Bob "Rob"'),
        ("Bob#1234", "Bob#1234|Bob"),
        ("Bob 🌸", "Bob 🌸|Bob"),
        ("Bob as Gandalf", "Bob as Gandalf|Bob"),
    ],
)
def test_a_players_posts_count_whatever_adorns_their_name(line, seat):
    assert second_of(line) == seat


@pytest.mark.parametrize(
    "tail",
    [
        "3 to lynch",
        "Need 2 more",
        "Day 1 ends Friday",
        "2 Mafia Goons",
        "Peanut gallery\nDi",
        "Day 1",
        "More to come...",
    ],
)
def test_a_hosts_short_lines_under_a_plain_list_hold_no_seat(tail):
    assert seats(f"Ann\nBob\nCy\n{tail}") == ["Ann", "Bob", "Cy"]


def test_what_stands_apart_from_a_plain_list_is_refused_or_noted():
    with pytest.raises(BadInput, match="Is this a heading"):
        seats("Ann\nBob\nCy\n\nInterested\nDi")
    assert (
        "Line 5 is read as Cheap seats (it stands apart)"
        in read_player_list("Ann\nBob\nCy\n\nCheap seats\nDi").notes[0]
    )


@pytest.mark.parametrize(
    "text", ["{}\nClosed", "{}\n\nCheers!", "{}\nQuote\nReply", "Spoiler\n{}", "{}\n12"]
)
def test_a_stray_word_at_either_end_holds_no_seat_and_stops_a_deal(text):
    text = text.format("Ann\nBob\nCy\nDi")
    assert seats(text) == ["Ann", "Bob", "Cy", "Di"]
    assert "a word around the list" in read_player_list(text).notes[0]
    with pytest.raises(BadInput, match="Is this a player"):
        read_player_list(text, new_game=True)


def test_a_stray_word_in_quote_marks_is_a_name():
    assert seats('Ann\nBob\nCy\nDi\n"Closed"')[-1] == "Closed"


@pytest.mark.parametrize("line", ["Edit", "Doctor", "Bob x", "Bob is out", "Bob 🔪"])
def test_what_may_be_no_name_among_the_players_is_seated_with_a_note(line):
    [note] = read_player_list(f"Ann\n{line}\nCy\nDi").notes
    assert note.startswith(f"Line 2 is read as {line}")
    assert note.endswith("(all of it is taken for the name).")


def test_a_word_set_apart_on_top_is_noted():
    assert (
        "Line 1 is read as Winter (it stands apart)"
        in read_player_list("Winter\n\nAnn\nBob\nCy").notes[0]
    )


@pytest.mark.parametrize(
    ("line", "seat"),
    [
        ("Bob +1 555 010 0199", "Bob"),
        ("Bob (555) 010-0199", "Bob"),
        ("Bob V/LA until Monday", "Bob"),
        ("Bob confirmed", "Bob"),
        ("Bob /out", ""),
        ("Your name", ""),
        ("DEAD Bob", "Bob+"),
        ('<span style="text-decoration: line-through">Bob</span>', "Bob+"),
    ],
)
def test_a_remark_without_brackets_is_no_part_of_a_name(line, seat):
    assert second_of(line) == seat


@pytest.mark.parametrize(
    "text",
    [
        "What is your forum username?\nAnn\nBob Li",
        "Name     Email\nAnn      a@secret.org\nBob Li   b@secret.org",
        "Name,Paid\nAnn,1\nBob Li,1\nTotal,2",
    ],
)
def test_a_forms_question_a_lined_up_table_and_a_total_give_only_names(text):
    assert seats(text) == ["Ann", "Bob Li"]


def test_the_last_two_names_on_a_line_may_be_joined_by_and():
    listed = read_player_list("Players: Ann, Bob and Cy")
    assert [player.name for player in listed.players] == ["Ann", "Bob", "Cy"]
    assert 'Line 1 is read as Cy (it is parted at "and").' in listed.notes


def test_a_sentence_in_quote_marks_is_a_name():
    assert second_of('"I did not do it!"') == "I did not do it!"
    assert second_of('"Bob - dead (Oslo)" (shot N1)') == "Bob - dead (Oslo)+"


def test_someone_who_took_over_two_seats_may_be_counted_but_not_dealt():
    text = "Ann | Bob\nAnn | Cy"
    assert seats(text) == ["Ann|Bob", "Ann|Cy"]
    assert "two living seats" in read_player_list(text).notes[0]
    with pytest.raises(BadInput, match="already listed"):
        read_player_list(text, new_game=True)


def test_the_notes_say_what_was_left_out_and_what_was_read():
    text = "Welcome, all!\n1. Ann\n2. Bob (Cop, shot N1)\n3. Cy (aka C)\n4. (open)\nSubs:\nDi\nEd"
    assert read_player_list(text).notes == [
        "Line 1 is left out, as prose.",
        "Line 3 is read as Bob, who is dead (by its remark).",
        "Line 4 is read as Cy, also C (by its remark).",
        "Line 5 is left out, as an open slot.",
        'Line 7 is left out, under "Subs".',
        'Line 8 is left out, under "Subs".',
    ]


def test_a_remark_that_changes_nothing_gets_no_note():
    notes = read_player_list("Ann (in)\nBob (in)\nCy (in)\nDi (in)\nEd (Shot N1)").notes
    assert notes == ["Line 5 is read as Ed, who is dead (by its remark)."]


def test_a_clean_list_has_no_notes():
    assert read_player_list("Players:\n1. Ann\n2. @Bob | Rob\n3. Cy (dead)").notes == []
