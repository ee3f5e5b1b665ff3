"""What the operator can set, in the environment or in `.env`.

A slip can put a token anywhere in either, so no message here quotes a value or a line.
"""

import os
import re
from collections import ChainMap
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher, get_close_matches
from io import StringIO
from pathlib import Path
from typing import Annotated, Literal

from dotenv.parser import Binding, parse_stream
from dotenv.variables import parse_variables
from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr, ValidationError
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.core.time_zones import DEFAULT_ZONE
from bot.people.time_zones import zones_meant
from bot.people.translator import Language

PREFIX = "OKEY_"
ENV_FILE = Path(".env")
LONGEST_ENV_FILE = 2**16
"""Characters."""
TYPO = 0.9
"""A name that is this like a setting's has no room for a secret, and may be quoted."""
LOOPBACK = ("localhost", "127.0.0.1", "[::1]")

_TOO_LONG = (
    f"{ENV_FILE} is too long: it may have {LONGEST_ENV_FILE:,} characters, with its variables filled in."
)
_HOST = re.compile(r"(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?|[\da-fA-F.]*(?::[\da-fA-F.]*){2,7}(?:%\w+)?", re.ASCII)
_RUN_TOGETHER = re.compile(rf"[\x00-\x1f]|{PREFIX}\w+=")


def _host(name: str) -> str:
    if not _HOST.fullmatch(name):
        raise PydanticCustomError("host", "Input should be an IP address or a host name")
    return name


def _web_url(written: str) -> str:
    """As a browser would write its origin, with any path, and without the page's own name."""
    try:
        url = HttpUrl(written if "://" in written else f"https://{written}")
    except ValidationError:
        raise PydanticCustomError(
            "web_url", "Input should be an address like https://okey.example.org"
        ) from None
    if url.scheme == "http" and url.host not in LOOPBACK:
        raise PydanticCustomError("web_url", "Input should begin with https://, unless it is on 127.0.0.1")
    if url.username or url.password or url.query or url.fragment:
        raise PydanticCustomError("web_url", "Input should be only an address, with no password, ? or #")
    return str(url).rstrip("/?#").removesuffix("/table")


def _time_zone(written: str) -> str:
    if len(zones := zones_meant(written)) != 1:
        raise PydanticCustomError("time_zone", "Input should be one time zone, like Europe/Istanbul or UTC+3")
    return zones[0]


Word = BeforeValidator(lambda word: str(word).strip().lower())
Host = Annotated[str, AfterValidator(_host)]
WebUrl = Annotated[str, AfterValidator(_web_url)]
Port = Annotated[int, Field(ge=0, le=65535)]
Count = Annotated[int, Field(gt=0, le=10**9)]
# Not `Path.expanduser`, which raises at an unknown user.
Folder = Annotated[Path, BeforeValidator(lambda path: os.path.expanduser(str(path).strip()))]  # noqa: PTH111


class BadSettings(Exception):
    """The message names each bad setting."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, str_strip_whitespace=True, extra="ignore", frozen=True
    )

    telegram_token: SecretStr | None = None
    discord_token: SecretStr | None = None
    discord_client_secret: SecretStr | None = None
    on_rejected_token: Annotated[Literal["exit", "wait"], Word] = "exit"
    data_dir: Folder = Path("data")
    language: Annotated[Language, Word] = "tr"
    time_zone: Annotated[str, AfterValidator(_time_zone)] = Field(DEFAULT_ZONE, validate_default=False)
    computer_pause: float = Field(default=1.2, ge=0, le=30)
    review_every_hand: Annotated[bool, Word] = True

    local_host: Host = "127.0.0.1"
    local_port: Port = 6539
    web_url: WebUrl | None = None
    web_host: Host = "127.0.0.1"
    web_port: Port = 6540
    web_guests_open_tables: Annotated[bool, Word] = False
    health_host: Host = "127.0.0.1"
    health_port: Port | None = None

    max_tables: Count = 100
    max_tables_per_group: Count = 4

    telegram_api_url: HttpUrl = HttpUrl("https://api.telegram.org")
    telegram_calls_per_second: Count = 30
    telegram_group_calls_per_minute: Count = 20
    telegram_private_calls_per_second: Count = 1
    telegram_private_burst: Count = 3
    discord_calls_per_second: Count = 50
    discord_channel_calls_per_5_seconds: Count = 5

    @property
    def tokens(self) -> list[str]:
        return [token.get_secret_value() for token in (self.telegram_token, self.discord_token) if token]

    @property
    def secrets(self) -> list[str]:
        """All that must be kept out of logs."""
        return [
            *self.tokens,
            *([self.discord_client_secret.get_secret_value()] if self.discord_client_secret else []),
        ]


FIELDS = {PREFIX + field.upper(): field for field in Settings.model_fields}


def read_settings(warn: Callable[[str], object] = lambda _: None) -> Settings:
    """`warn` is told of each line and variable that looks meant for us but sets nothing."""
    entries = _read_env_file()
    for warning in _warnings(entries):
        warn(warning)
    named = (*_values(entries).items(), *os.environ.items())
    given = {name.upper(): value for name, value in named if value and name.upper() in FIELDS}
    for name, value in given.items():
        if _RUN_TOGETHER.search(value.strip()):
            raise BadSettings(
                f"{name}: Its value runs into another line or holds a control character. "
                "Give each setting a line of its own, and write a Windows path without double quotes."
            )
    try:
        return Settings.model_validate({FIELDS[name]: value for name, value in given.items()})
    except ValidationError as error:
        faults = (f"{PREFIX}{str(fault['loc'][0]).upper()}: {fault['msg']}." for fault in error.errors())
        raise BadSettings("\n".join(faults)) from None


def _read_env_file() -> list[Binding]:
    try:
        with ENV_FILE.open(encoding="utf-8-sig") as file:
            text = file.read(LONGEST_ENV_FILE + 1)
    except (FileNotFoundError, IsADirectoryError):
        return []
    except UnicodeDecodeError:
        raise BadSettings(f"{ENV_FILE} is not UTF-8 text: save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise BadSettings(f"{ENV_FILE} cannot be read: {error.strerror}.") from None
    if len(text) > LONGEST_ENV_FILE:
        raise BadSettings(_TOO_LONG)
    return list(parse_stream(StringIO(text)))


def _values(entries: list[Binding]) -> dict[str, str]:
    """With each `${NAME}` filled in. `dotenv_values` sets no limit, and a value can double on every line."""
    values: dict[str, str] = {}
    known, room = ChainMap(values, os.environ), LONGEST_ENV_FILE
    for entry in entries:
        pieces = [atom.resolve(known) for atom in parse_variables(entry.value or "")]
        if (room := room - sum(map(len, pieces))) < 0:
            raise BadSettings(_TOO_LONG)
        if entry.key:
            values[entry.key] = "".join(pieces)
    return values


def _warnings(entries: list[Binding]) -> Iterator[str]:
    for name, value, (text, line), unreadable in entries:
        # An entry begins with the blank lines before it.
        line += text.removesuffix(text.lstrip()).count("\n")
        where = f"Line {line} of {ENV_FILE}"
        if unreadable or (name and value is None and not name.isidentifier()):
            yield f"{where} is ignored: write it as NAME=value."
        elif name and _misspelt(name):
            yield _no_such_setting(name, where)
    for name in filter(_misspelt, os.environ):
        yield _no_such_setting(name, f"An {PREFIX} variable in the environment")


def _misspelt(name: str) -> bool:
    return name.upper().startswith(PREFIX) and name.upper() not in FIELDS


def _no_such_setting(name: str, where: str) -> str:
    name = name.upper()
    (meant,) = get_close_matches(name[:60], FIELDS, n=1, cutoff=0)
    if name.replace("_", "").isalpha() and SequenceMatcher(None, name, meant).ratio() >= TYPO:
        return f"There is no setting {name}. Did you mean {meant}?"
    return f"{where} names no setting. Did you mean {meant}?"
