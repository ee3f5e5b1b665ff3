"""Nothing that comes from outside has a field without a bound."""

import pytest
from pydantic import TypeAdapter

from bot.adapters.local.wire import ACTS
from bot.web.wire import Hello
from tests.support.requests import schemas

LIMITS = {
    "string": [("maxLength", "pattern", "enum", "const")],
    "array": [("maxItems",)],
    "integer": [("minimum", "exclusiveMinimum", "enum"), ("maximum", "exclusiveMaximum", "enum")],
    "number": [("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")],
    "object": [("properties", "maxProperties")],
}
"""For each type of a JSON schema, the sets of keywords of which it needs one."""


def unbounded(schema, path):
    if isinstance(schema, list):
        return [found for each in schema for found in unbounded(each, path)]
    if not isinstance(schema, dict):
        return []
    kind = schema.get("type")
    needs = LIMITS.get(kind, ()) if isinstance(kind, str) else ()
    own = [] if all(schema.keys() & keywords for keywords in needs) else [path]
    return own + [found for key, each in schema.items() for found in unbounded(each, f"{path}.{key}")]


def test_every_field_of_every_message_is_bounded():
    messages = schemas() | {"hello": Hello.model_json_schema(), "local chat": ACTS.json_schema()}
    found = [path for name, schema in messages.items() for path in unbounded(schema, name)]
    assert not found, ", ".join(found)


@pytest.mark.parametrize("kind", [str, int, list[bool], dict[str, bool], str | None])
def test_a_field_without_a_bound_is_found(kind):
    assert unbounded(TypeAdapter(kind).json_schema(), "field")
