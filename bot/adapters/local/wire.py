"""What the server and the page say to each other, as JSON."""

import mimetypes
from base64 import b64encode
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from bot.chat.menu import MENU, Entry, Parameter
from bot.chat.platform import Address, Document, Image, Message, Person, Place
from bot.people.translator import Language, translator_for

Json = dict[str, Any]

PLATFORM = "local"
GROUP = Address(PLATFORM, Place.GROUP, "group")

LONGEST_NAME = 24
LONGEST_COMMAND = 200
LONGEST_FRAME = 2048


def private_chat(person_id: str) -> Address:
    return Address(PLATFORM, Place.PRIVATE, person_id)


class _InChat(BaseModel):
    chat: Literal["group", "private"]

    def address_for(self, person: Person) -> Address:
        """A page has no way to name anybody else's private chat."""
        return GROUP if self.chat == "group" else private_chat(person.id)


class Tapped(_InChat):
    type: Literal["tap"]
    message: str = Field(max_length=64)
    data: str = Field(min_length=1, max_length=64)


class Typed(_InChat):
    type: Literal["command"]
    text: str = Field(max_length=LONGEST_COMMAND)


class Renamed(BaseModel):
    type: Literal["rename"]
    name: str = Field(max_length=LONGEST_NAME)


Act = Tapped | Typed | Renamed
ACTS: TypeAdapter[Act] = TypeAdapter(Annotated[Act, Field(discriminator="type")])


def from_bot(message: Message) -> Json:
    return {
        "text": [{"text": span.text, "style": span.style.name.lower()} for span in message.text],
        "picture": message.image and _picture(message.image),
        "file": message.document and _file(message.document),
        "buttons": [
            [{"label": b.label, "data": b.data, "url": b.url, "tone": b.tone.name.lower()} for b in row]
            for row in message.buttons
        ],
    }


def from_person(person: Person, text: str) -> Json:
    return {
        "author": {"id": person.id, "name": person.name},
        "text": [{"text": text, "style": "plain"}],
        "picture": None,
        "buttons": [],
    }


def _picture(image: Image) -> Json:
    """A picture travels inside its message, so a rack has no address for anyone else to fetch."""
    kind = mimetypes.guess_type(image.filename)[0] or "image/png"
    return {"src": f"data:{kind};base64,{b64encode(image.data).decode()}", "alt": image.alt}


def _file(document: Document) -> Json:
    address = f"data:text/plain;charset=utf-8;base64,{b64encode(document.data).decode()}"
    return {"href": address, "download": document.filename}


def menus(language: Language) -> Json:
    return {
        "group": [_command(entry, language) for entry in MENU if entry.in_groups],
        "private": [_command(entry, language) for entry in MENU if entry.in_private],
    }


def _command(entry: Entry, language: Language) -> Json:
    return {
        "word": entry.name_in(language),
        "description": entry.description(language),
        "options": [
            option for parameter in entry.parameters for option in _options(entry, parameter, language)
        ],
    }


def _options(entry: Entry, parameter: Parameter, language: Language) -> list[Json]:
    description = parameter.description(language)
    if parameter.choices:
        values = {
            choice: f"{description}: {parameter.label(choice, language)}" for choice in parameter.choices
        }
    else:
        values = dict.fromkeys(("on", "off") if parameter.kind is bool else ("",), description)
    # A command's only option needs no name, and then a free value leaves nothing to suggest.
    name = f"{parameter.turkish if language == 'tr' else parameter.name}=" * (len(entry.parameters) > 1)
    words = translator_for(language)
    return [
        {"word": name + words("local-value", value=value), "description": meaning}
        for value, meaning in values.items()
        if name or value
    ]
