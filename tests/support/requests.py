"""Every request that the web table's socket knows, with the JSON schema of each of its fields."""

import inspect
from functools import cache
from typing import get_type_hints

from pydantic import TypeAdapter

from bot.play.actions import ACTIONS
from bot.web.handlers import HANDLERS


@cache
def schemas():
    functions = {name: action.perform for name, action in ACTIONS.items()} | HANDLERS
    return {name: _fields_of(inspect.unwrap(function)) for name, function in sorted(functions.items())}


def _fields_of(function):
    _who, *names = inspect.signature(function).parameters
    hints = get_type_hints(function, include_extras=True)
    return {name: TypeAdapter(hints[name]).json_schema() for name in names}
