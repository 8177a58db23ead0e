"""The venues file, and the credentials that it names."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, cast, get_args

from daystart import user_text
from daystart.errors import BadInput, within
from daystart.setups.files import line_of, read_toml
from daystart.venues.address import read_address

MAX_BYTES = 16_000

Kind = Literal["phpbb", "mybb", "xenforo", "discourse", "discord", "watch"]

_SECRET_KEYS = ("password_env", "key_env", "api_key_env", "token_env")
_NUMBER_KEYS = ("poll_seconds", "cache_seconds", "max_length")
_KEYS = ("kind", "address", "user", *_SECRET_KEYS, *_NUMBER_KEYS, "markup")
_SECRETS = {
    "phpbb": "password",
    "mybb": "password",
    "xenforo": "API key",
    "discourse": "API key",
    "discord": "bot token",
}
_VARIABLE = re.compile(r"[A-Za-z_]\w{0,99}", re.ASCII)


@dataclass(frozen=True, slots=True)
class VenueSettings:
    name: str
    kind: Kind
    address: str  # ends in a slash
    user: str = ""
    password_env: str = field(default="", repr=False)  # the secret itself, if typed by mistake
    poll_seconds: float = 60
    max_length: int | None = None
    markup: str | None = None
    cache_seconds: float | None = None  # how old a page may be; None leaves it to the software
    place: tuple[str | None, int | None] = field(default=(None, None), compare=False)


class Credential:
    """A secret that no repr shows."""

    def __init__(self, secret: str) -> None:
        self.reveal: Callable[[], str] = lambda: secret

    def hidden_in(self, text: str) -> str:
        """A venue's own words, fit to show a host."""
        return user_text.tidy(text.replace(self.reveal(), "…") if self.reveal() else text)[:300]


def read_venues(path: Path) -> dict[str, VenueSettings]:
    """Each venue by name. Raises `BadInput`, with the line."""
    text = user_text.read_text(path, MAX_BYTES)
    with within(path):
        top = _VenueTable(read_toml(text), "", text, path)
        top.only(["venues"])
        venues = top.table("venues")
        if not venues.keys:
            raise top.error("venues", "The file names no venue. Start one with [venues.NAME].")
        return {name: _venue(name, venues.table(key)) for key, name in venues.keys.items()}


def read_credential(settings: VenueSettings, environment: Mapping[str, str]) -> Credential:
    if settings.kind == "watch":
        return Credential("")
    name, what = settings.password_env, _SECRETS[settings.kind]
    # A forum's password may end in a space. A key that does was pasted badly.
    secret = environment.get(name, "").strip("\r\n" if what == "password" else None)
    # Anything else may be the secret itself.
    shown = name if re.fullmatch(r"[A-Z][A-Z0-9]*(_[A-Z0-9]+)+|[A-Z]+", name) else "named here"
    if not secret:
        cause = f"Put the {what} for {settings.name} in the environment variable {shown}."
    elif not secret.isprintable() or not (what == "password" or secret.isascii()):
        cause = f"The environment variable {shown} holds characters that no {what} has."
    else:
        return Credential(secret)
    raise BadInput(cause, *settings.place)


class _VenueTable:
    """Keys in any letter case, and errors that know their line. No error repeats a value."""

    def __init__(self, data: dict[str, Any], name: str, text: str, path: Path) -> None:
        self._data, self._name, self._text, self.path = data, name, text, path
        self.keys: dict[str, str] = {}
        for typed in data:
            key = re.sub("[- ]", "_", user_text.fold(typed))
            if self.keys.setdefault(key, typed) != typed:
                raise self.error(key, "This is given twice, in two spellings.")

    def line(self, key: str) -> int | None:
        return line_of(self._whole(key), self._text)

    def error(self, key: str, cause: str) -> BadInput:
        return BadInput(f"{self._whole(key)}: {cause}", line=self.line(key))

    def only(self, known: list[str]) -> None:
        for key in self.keys:
            if f"{key}_env" in known:
                raise self.error(
                    key, f'Secrets stay out of this file. Write {key}_env = "A_VARIABLE".'
                )
            if key not in known and key in _KEYS:
                raise self.error(key, "Put this under a heading such as [venues.ourforum].")
            if key not in known:
                raise self.error(key, user_text.unknown("key", key, known))

    def table(self, key: str) -> "_VenueTable":
        value = self._value(key, {})
        if not isinstance(value, dict):
            raise self.error(key, "Each venue has a heading such as [venues.ourforum].")
        return _VenueTable(value, self._whole(key), self._text, self.path)

    def text(self, key: str, missing: str | None = None) -> str:
        value = self._value(key, "")
        if not isinstance(value, str):
            raise self.error(key, "This must be text, in quotes.")
        if missing and not user_text.tidy(value):
            raise self.error(key, f"This is missing. {missing}")
        return user_text.tidy(value)

    def choice(self, key: str, known: tuple[str, ...], missing: str | None = None) -> str:
        word = user_text.fold(self.text(key, missing))
        if word and word not in known:
            raise self.error(key, f"This must be one of {', '.join(known)}.")
        return word

    def number(self, key: str, least: int, most: int) -> float | None:
        value = self._value(key, None)
        if isinstance(value, str) and re.fullmatch(r"\s*\d{1,9}\s*", value):
            value = int(value)
        if value is None or (type(value) in (int, float) and least <= value <= most):
            return cast(float | None, value)
        raise self.error(key, f"This must be a number from {least:,} to {most:,}.")

    def _value(self, key: str, otherwise: object) -> Any:
        return self._data[self.keys[key]] if key in self.keys else otherwise

    def _whole(self, key: str) -> str:
        return f"{self._name}.{self.keys.get(key, key)}".lstrip(".")


def _venue(name: str, table: _VenueTable) -> VenueSettings:
    table.only(list(_KEYS))
    kinds = get_args(Kind)
    kind = table.choice("kind", kinds, f"Give one of {', '.join(kinds)}.")
    needs_user = kind not in ("discord", "watch")
    user = table.text("user", "Give the name of the account that posts." if needs_user else None)
    if kind == "discourse" and not user.isascii():
        raise table.error("user", "The API takes only names in plain letters.")
    secret_key, *others = [key for key in _SECRET_KEYS if key in table.keys] or _SECRET_KEYS[:1]
    if others:
        raise table.error(others[0], f"This means the same as {secret_key}. Keep one.")
    variable = ""
    if kind in _SECRETS:
        advice = f"Give the name of the environment variable that holds the {_SECRETS[kind]}."
        variable = table.text(secret_key, advice).removeprefix("$")
        if not _VARIABLE.fullmatch(variable):
            raise table.error(secret_key, advice)
    length = table.number("max_length", 500, 2000 if kind == "discord" else 1_000_000)
    markup = table.choice("markup", ("bbcode", "markdown"))
    if markup and kind != "watch":
        raise table.error("markup", "Only a venue of the kind watch has a choice of markup.")
    return VenueSettings(
        name,
        cast(Kind, kind),
        _address(table),
        user,
        variable,
        table.number("poll_seconds", 1, 86_400) or 60,
        int(length) if length else None,
        markup or None,
        table.number("cache_seconds", 0, 3600),
        (str(table.path), table.line(secret_key)),
    )


def _address(table: _VenueTable) -> str:
    advice = 'Give where the venue starts, such as "https://forum.example/".'
    url = read_address(table.text("address", advice))
    if url is None or url.query or re.search(r"(?<!/index)\.php$", url.path):
        raise table.error("address", f"{advice} It may hold no user, page or query.")
    return str(url).removesuffix("index.php").rstrip("/?") + "/"
