"""The `/okey` slash command: its declaration, and what a use of it asks for.

The menu is data, so it is declared as data; discord.py's command tree would need a function per entry.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from discord import AppCommandOptionType as OptionType
from discord import AppCommandType, Locale

from bot.chat.menu import MENU, Entry, Parameter, tagline
from bot.people.translator import Language

Json = dict[str, Any]

OPTION_TYPES = {int: OptionType.integer, bool: OptionType.boolean, str: OptionType.string}
# Installed by a user, the bot is no member of the server and could not keep a table up to date.
SERVER_INSTALL = 0
IN_SERVERS, IN_OWN_DMS = 0, 1


def declaration() -> Json:
    return {
        "type": AppCommandType.chat_input.value,
        "name": "okey",
        **_translated("description", tagline),
        "integration_types": [SERVER_INSTALL],
        "contexts": [IN_SERVERS, IN_OWN_DMS],
        "options": [_subcommand(entry) for entry in MENU],
    }


def read(data: Mapping[str, Any]) -> str:
    """The command as it would be typed after `/okey`."""
    words = []
    for subcommand in data.get("options", ()):
        words.append(subcommand["name"])
        words += [f"{option['name']}={_word(option['value'])}" for option in subcommand.get("options", ())]
    return " ".join(words)


def _word(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value).strip()


def _subcommand(entry: Entry) -> Json:
    return {
        "type": OptionType.subcommand.value,
        **_translated("name", entry.name_in),
        **_translated("description", entry.description),
        "options": [_option(parameter) for parameter in entry.parameters],
    }


def _option(parameter: Parameter) -> Json:
    option = {
        "type": OPTION_TYPES[parameter.kind].value,
        "name": parameter.name,
        "name_localizations": {Locale.turkish.value: parameter.turkish},
        **_translated("description", parameter.description),
        "required": parameter.required,
    }
    if parameter.limits:
        option["min_value"], option["max_value"] = parameter.limits
    if parameter.choices:
        option["choices"] = [
            {"value": choice, **_translated("name", partial(parameter.label, choice))}
            for choice in parameter.choices
        ]
    return option


def _translated(field: str, text_in: Callable[[Language], str]) -> Json:
    return {field: text_in("en"), f"{field}_localizations": {Locale.turkish.value: text_in("tr")}}
