"""What the operator can set, in the environment or in `.env`."""

import os
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal

from dotenv import dotenv_values
from pydantic import BeforeValidator, Field, HttpUrl, PositiveInt, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.people.translator import Language

PREFIX = "OKEY_"
ENV_FILE = Path(".env")
ENV_ENCODING = "utf-8-sig"

Word = BeforeValidator(lambda word: str(word).strip().lower())
Port = Annotated[int, Field(ge=0, le=65535)]
# Not `Path.expanduser`, which raises at an unknown user.
Folder = Annotated[Path, BeforeValidator(lambda path: os.path.expanduser(str(path).strip()))]  # noqa: PTH111


class BadSettings(Exception):
    """The message names each bad setting, and never quotes a value."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=ENV_FILE,
        env_file_encoding=ENV_ENCODING,
        env_ignore_empty=True,
        str_strip_whitespace=True,
        extra="ignore",
        frozen=True,
    )

    telegram_token: SecretStr | None = None
    discord_token: SecretStr | None = None
    on_rejected_token: Annotated[Literal["exit", "wait"], Word] = "exit"
    data_dir: Folder = Path("data")
    language: Annotated[Language, Word] = "tr"
    computer_pause: float = Field(default=1.2, ge=0, le=30)

    local_host: str = "127.0.0.1"
    local_port: Port = 6539
    health_host: str = "127.0.0.1"
    health_port: Port | None = None

    max_tables: PositiveInt = 100
    max_tables_per_group: PositiveInt = 4

    telegram_api_url: HttpUrl = HttpUrl("https://api.telegram.org")
    telegram_calls_per_second: PositiveInt = 30
    telegram_group_calls_per_minute: PositiveInt = 20
    telegram_private_calls_per_second: PositiveInt = 1
    telegram_private_burst: PositiveInt = 3
    discord_calls_per_second: PositiveInt = 50
    discord_channel_calls_per_5_seconds: PositiveInt = 5

    @property
    def tokens(self) -> list[str]:
        return [token.get_secret_value() for token in (self.telegram_token, self.discord_token) if token]


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (f"{PREFIX}{str(fault['loc'][0]).upper()}: {fault['msg']}." for fault in error.errors())
        raise BadSettings("\n".join(faults)) from None
    except UnicodeDecodeError:
        raise BadSettings(f"{ENV_FILE} is not UTF-8 text: save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise BadSettings(f"{ENV_FILE} cannot be read: {error.strerror}.") from None


def misspelt_names() -> list[str]:
    """A complaint for each name that has our prefix but sets nothing."""
    known = [PREFIX + field.upper() for field in Settings.model_fields]
    given = {name.upper() for name in (*os.environ, *dotenv_values(ENV_FILE, encoding=ENV_ENCODING))}
    return [
        f"There is no setting {name}. Did you mean {get_close_matches(name, known, n=1, cutoff=0)[0]}?"
        for name in sorted(given)
        if name.startswith(PREFIX) and name not in known
    ]
