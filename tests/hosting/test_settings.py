import re
from codecs import BOM_UTF8
from pathlib import Path

import pytest

from bot.settings import PREFIX, BadSettings, Settings, read_settings

EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")


@pytest.fixture
def env_file(elsewhere):
    return elsewhere / ".env"


def test_the_example_lists_every_setting_once():
    listed = re.findall(r"^#?(OKEY_\w+)=", EXAMPLE, re.MULTILINE)
    assert sorted(listed) == sorted(PREFIX + field.upper() for field in Settings.model_fields)


@pytest.mark.parametrize("text", [EXAMPLE, EXAMPLE.replace("#OKEY_", "OKEY_")], ids=["as is", "uncommented"])
def test_the_example_gives_the_defaults(env_file, text):
    defaults = read_settings().model_dump()
    env_file.write_text(text, encoding="utf-8")
    assert read_settings().model_dump() == defaults


@pytest.mark.parametrize("form", ["{}={}", "{}={}  ", '{}="{}"', "{}='{}' ", '{}=" {} "', "{} = {} # mine"])
def test_a_file_from_a_windows_editor_is_read(env_file, form):
    given = {"TELEGRAM_TOKEN": "1:a-b", "DATA_DIR": "çay masası", "LANGUAGE": "EN", "LOCAL_PORT": "7000"}
    text = "\r\n".join(form.format(PREFIX + name, value) for name, value in given.items())
    env_file.write_bytes(BOM_UTF8 + text.encode())
    settings = read_settings(warn=pytest.fail)
    assert settings.tokens == ["1:a-b"]
    assert (settings.data_dir, settings.language, settings.local_port) == (Path("çay masası"), "en", 7000)


def test_the_environment_overrides_the_file_and_a_tilde_is_home(env_file, monkeypatch):
    env_file.write_text("OKEY_DATA_DIR=~/okey\nOKEY_LOCAL_PORT=7000")
    monkeypatch.setenv("OKEY_LOCAL_PORT", "8000")
    settings = read_settings()
    assert (settings.data_dir, settings.local_port) == (Path.home() / "okey", 8000)


@pytest.mark.parametrize(
    "line",
    [
        "OKEY_LANGUAGE=klingon",
        "OKEY_COMPUTER_PAUSE=1,5",
        "OKEY_COMPUTER_PAUSE=nan",
        "OKEY_LOCAL_PORT=70000",
        "OKEY_MAX_TABLES=-7",
        "OKEY_TELEGRAM_CALLS_PER_SECOND=99999999999999999999",
        "OKEY_LOCAL_HOST=123456:a-token-on-the-wrong-line",
        "OKEY_HEALTH_HOST=two..dots",
        "OKEY_DATA_DIR=dataOKEY_TELEGRAM_TOKEN=123456:no-line-break",
        'OKEY_DATA_DIR="C:\\new"',
        "OKEY_DATA_DIR=nul\0",
        "OKEY_TELEGRAM_API_URL=123456:a-token-on-the-wrong-line",
    ],
)
def test_a_bad_value_is_named_but_not_quoted(env_file, line):
    env_file.write_text(line)
    name, _, value = line.partition("=")
    with pytest.raises(BadSettings, match=f"^{name}: .*$") as raised:
        read_settings()
    assert value not in str(raised.value)


def test_a_file_in_utf_16_is_told_how_to_be_saved(env_file):
    env_file.write_text("OKEY_LANGUAGE=en", encoding="utf-16")
    with pytest.raises(BadSettings, match="save it again with the encoding UTF-8"):
        read_settings()


@pytest.mark.parametrize("host", ["localhost", "0.0.0.0", "::", "::1", "fe80::1%eth0", "okey_1.example.org"])
def test_any_kind_of_address_is_a_host(env_file, host):
    env_file.write_text(f"OKEY_LOCAL_HOST={host}")
    assert read_settings().local_host == host


@pytest.mark.parametrize(
    "line",
    [
        "OKEY_TELEGRAM_TOKEN:123456:hush",
        "OKEY_TELEGRAM_TOKEN: 123456:hush",
        "OKEY_TELEGRAM_TOKEN 123456:hush",
        "OKEY_TELEGRAM_TOKEN123456:hush=",
        'OKEY_TELEGRAM_TOKEN="123456:hush',
        "OKEY_DISCORD_TOKEN_hushhushhush=",
        "set OKEY_TELEGRAM_TOKEN=123456:hush",
        "123456:hush",
    ],
)
def test_a_line_that_sets_nothing_is_pointed_at_but_not_quoted(env_file, caplog, line):
    env_file.write_text(f"# Mine\r\n\r\n{line}\nOKEY_LANGUAGE=en\n")
    warnings = []
    assert read_settings(warnings.append).language == "en"
    (warning,) = warnings
    assert warning.startswith("Line 3 of .env") and "hush" not in warning.lower() and not caplog.text


def test_nor_is_such_a_line_quoted_when_docker_has_made_a_variable_of_it(env_file, monkeypatch):
    monkeypatch.setenv("OKEY_TELEGRAM_TOKEN:123456:hush", "")
    warnings = []
    read_settings(warnings.append)
    assert warnings == [
        "An OKEY_ variable in the environment names no setting. Did you mean OKEY_TELEGRAM_TOKEN?"
    ]


def test_an_endless_file_is_refused(env_file):
    env_file.symlink_to("/dev/zero")
    with pytest.raises(BadSettings, match="too long"):
        read_settings()


def test_a_value_may_use_others_from_the_file_and_the_environment(env_file, monkeypatch):
    monkeypatch.setenv("DOMAIN", "example.org")
    env_file.write_text("NAME=okey\nOKEY_WEB_URL=${SCHEME:-https}://${NAME}.${DOMAIN}\n")
    assert str(read_settings().web_url).startswith("https://okey.example.org")


def test_a_value_that_doubles_on_every_line_is_refused(env_file):
    env_file.write_text("A=okey\n" + "A=${A}${A}\n" * 20)
    with pytest.raises(BadSettings, match="too long"):
        read_settings()


def test_a_folder_of_that_name_is_no_settings_file(env_file):
    env_file.mkdir()
    assert read_settings(warn=pytest.fail) == Settings()


async def test_the_command_lists_bad_values_and_nothing_else(command, env_file):
    env_file.write_text("OKEY_LANGUAGE=klingon\nOKEY_MAX_TABLES=many")
    result = await command()
    assert result.exit_code == 1
    names = [line.partition(":")[0] for line in result.output.splitlines()]
    assert names == ["OKEY_LANGUAGE", "OKEY_MAX_TABLES"]
