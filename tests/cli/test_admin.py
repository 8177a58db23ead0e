import pytest

from daystart.accounts import people, tokens
from tests.support.site import PASSWORD

pytestmark = pytest.mark.both_databases


@pytest.fixture
def admin(daystart, database_url):
    return lambda *arguments: daystart("admin", *arguments, "--database", database_url)


def log_in(world, password=PASSWORD):
    return world.stranger.send("/login", name="Ann", password=password)


def test_a_reset_link_sets_a_password_once(world, admin):
    world.clock.now = 0  # the command goes by the real clock
    world.person("Ann")
    ran = admin("reset-password", "ann", "--public-url", "https://mafia.example.org/")
    address, _, code = ran.out.strip().rpartition("/")
    assert (ran.code, address) == (0, "https://mafia.example.org/reset")
    assert log_in(world).status_code == 200
    people.reset_password(world.site, code, "battery staple", "session")
    assert log_in(world, "battery staple").status_code == 200
    assert tokens.account_of(world.site, code, "reset") is None


def test_a_suspension_takes_hold_at_once_and_can_be_lifted(world, admin):
    ann = world.person("Ann")
    assert admin("suspend", "ANN").out == "Ann is suspended.\n"
    assert ann.fetch("/account").status_code == 401
    assert [log_in(world).status_code, log_in(world, "a wrong one").status_code] == [403, 401]
    assert "Unsuspend first" in admin("reset-password", "Ann").err
    assert admin("unsuspend", "Ann").code == 0
    assert ann.get("/account")["name"] == "Ann"


def test_closed_registration_keeps_out_newcomers_only(world, admin):
    world.person("Ann")
    assert admin("close-registration").code == admin("close-registration").code == 0
    assert world.stranger.send("/accounts", name="Bob", password=PASSWORD).status_code == 403
    assert world.stranger.send("/practice", setup="cb").status_code == 403
    assert log_in(world).status_code == 200
    admin("open-registration")
    assert world.person("Bob").get("/account")["name"] == "Bob"


def test_an_unknown_name_or_a_guest_is_refused(world, admin):
    guest, _ = people.add_guest(world.site, "session", "here")
    for command in ("reset-password", "suspend", "unsuspend"):
        ran = admin(command, "Nemo")
        assert (ran.code, ran.out, ran.err) == (2, "", "Nobody here has that name.\n")
    assert "is a guest" in admin("reset-password", guest.name).err


def test_no_command_creates_a_database(daystart, postgres, tmp_path):
    with postgres.database(empty=True) as empty:
        for url in [empty, f"sqlite:///{tmp_path / 'site.db'}"] * 2:
            ran = daystart("admin", "close-registration", "--database", url)
            assert (ran.code, ran.out) == (2, "")
            assert "no Daystart database" in ran.err
            assert postgres.password not in ran.err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("content", [b"", b"Not a database at all. " * 9])
def test_another_file_is_left_as_it_is(daystart, tmp_path, content):
    file = tmp_path / "notes"
    file.write_bytes(content)
    assert daystart("admin", "suspend", "Ann", "--database", f"sqlite:///{file}").code == 2
    assert file.read_bytes() == content
