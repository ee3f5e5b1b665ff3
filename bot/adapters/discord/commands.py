"""The `/okey` slash command: its declaration, what a use of it asks for, and how a message quotes it.

The menu is data, so it is declared as data; discord.py's command tree would need a function per entry.
"""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from discord import AppCommandOptionType as OptionType
from discord import AppCommandType, Locale

from bot.adapters.quoted import Quoted
from bot.chat.menu import MENU, Entry, Parameter, tagline
from bot.people.translator import Language, translator_for

Json = dict[str, Any]

OPTION_TYPES = {int: OptionType.integer, bool: OptionType.boolean, str: OptionType.string}
# Installed by a user, the bot is no member of the server and could not keep a table up to date.
SERVER_INSTALL = 0
IN_SERVERS, IN_OWN_DMS = 0, 1
IN_WORDS = Parameter("rules", "kurallar", str)
"""Discord takes no argument without an option's name, so this one takes "10 partners" as it is."""

PREFIX = re.compile(r"^\s*(<@\d+>)?\s*(/okey\b)?", re.IGNORECASE)
OPTION = re.compile(r"(?<=\s)(\w+): *")
OPTION_NAMES = {
    name: parameter.name
    for parameter in (IN_WORDS, *(parameter for entry in MENU for parameter in entry.parameters))
    for name in (parameter.name, parameter.turkish)
}


def declaration() -> Json:
    return {
        "type": AppCommandType.chat_input.value,
        "name": "okey",
        **_translated("description", tagline),
        "integration_types": [SERVER_INSTALL],
        "contexts": [IN_SERVERS, IN_OWN_DMS],
        "options": [subcommand for entry in MENU for subcommand in _subcommands(entry)],
    }


def read(data: Mapping[str, Any]) -> str:
    """The command as it would be typed after `/okey`."""
    words = []
    for subcommand in data.get("options", ()):
        words.append(subcommand["name"])
        words += [_label(option["name"]) + _word(option["value"]) for option in subcommand.get("options", ())]
    return " ".join(words)


def read_message(content: str) -> str:
    """The same for a direct message, which may be a slash command that was pasted and sent as text."""
    text = PREFIX.sub("", content.replace("`", "")).strip()
    return OPTION.sub(lambda o: _label(OPTION_NAMES[o[1]]) if o[1] in OPTION_NAMES else o[0], text)


def as_typed(command: Quoted) -> str:
    """What to type or paste for it."""
    entry, language = command.entry, command.language
    if not (command.arguments and entry.parameters):
        return str(command)
    option = IN_WORDS if _takes_words(entry) else entry.parameters[0]
    name = option.turkish if language == "tr" else option.name
    return f"/okey {entry.name_in(language)} {name}:{command.arguments}"


def _takes_words(entry: Entry) -> bool:
    return len(entry.parameters) > 1


def _label(option: str) -> str:
    return "" if option == IN_WORDS.name else f"{option}="


def _word(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value).strip()


def _subcommands(entry: Entry) -> list[Json]:
    options = [_option(parameter, parameter.description) for parameter in entry.parameters]
    if _takes_words(entry):
        options.append(_option(IN_WORDS, lambda language: translator_for(language)("discord-rules-option")))
    subcommand = {
        "type": OptionType.subcommand.value,
        **_translated("name", entry.name_in),
        **_translated("description", entry.description),
        "options": options,
    }
    others = ({"name": name, "name_localizations": {Locale.turkish.value: name}} for name in entry.also)
    return [subcommand, *(subcommand | names for names in others)]


def _option(parameter: Parameter, description: Callable[[Language], str]) -> Json:
    option = {
        "type": OPTION_TYPES[parameter.kind].value,
        "name": parameter.name,
        "name_localizations": {Locale.turkish.value: parameter.turkish},
        **_translated("description", description),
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
