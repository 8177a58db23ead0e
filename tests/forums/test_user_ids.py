import pytest

from daystart.forums import read_page
from tests.support.forum_pages import page

# A link or an id in a post's own words is not its author's.
WRITTEN = '<a href="member.php?action=profile&u=9&uid=9" data-user-id="9">Eve</a>'


@pytest.mark.parametrize(
    ("forum", "name", "linked"),
    [
        ("phpbb", "<dt><a", '<dt><a href="memberlist.php?mode=viewprofile&amp;u=12"'),
        ("mybb", '"largetext"><a', '"largetext"><a href="member.php?action=profile&amp;uid=12"'),
        ("mybb", '"largetext"><a', '"largetext"><a href="https://a.example/user-12.html"'),
        ("vbulletin3", '"bigusername"', '"bigusername" href="member.php?u=12"'),
        ("vbulletin5", '"author"><a', '"author"><a href="https://a.example/member/12-ann"'),
        ("invision", '_author"><a', '_author"><a href="https://a.example/profile/12-ann/"'),
        ("nodebb", "data-pid", 'data-uid="12" data-pid'),
        ("smf 2.1", "<h4><a", '<h4><a href="index.php?action=profile;u=12"'),
    ],
)
def test_an_author_has_an_id_only_where_the_page_gives_one(forum, name, linked):
    html = page(forum, [("Ann", WRITTEN)])
    assert [entry.user_id for entry in read_page(html).entries] == [None]
    assert [entry.user_id for entry in read_page(html.replace(name, linked)).entries] == ["12"]
