"""What an action is: a named function of an actor and some checked fields, which gives a reply."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from pydantic import Field, validate_call

from bot.play.pages.blocks import Describe

TableId = Annotated[str, Field(max_length=32)]
ClubId = Annotated[int, Field(ge=0, lt=2**53)]
"""The id of any of a club's venues. An action gives it to `Actor.club` before anything else."""
PlayerId = Annotated[int, Field(ge=0, lt=2**53)]


@dataclass(frozen=True, slots=True)
class Reply:
    """With no page, the page that offered the action closes."""

    text: str = ""
    """A line to show for a moment."""
    page: Describe | None = None
    secret: bool = False
    """Only the actor may see the page, even if they asked in a group."""
    table: str | None = None
    """A table to put in front of the actor."""
    night: str | None = None
    """A tournament whose page the web page is to show, and keep current, unless the actor is playing."""
    stay: bool = False
    """A page that follows its table, as More does in the chat, stays open and shows the change."""


Perform = Callable[..., Awaitable[Reply]]
P = TypeVar("P", bound=Perform)


@dataclass(frozen=True, slots=True)
class Action:
    perform: Perform
    """Checks its fields as they are annotated, and raises `ValidationError` or `Refused`."""
    fields: tuple[str, ...]
    cost: int
    """How many requests it counts as, against a person's rate."""


class Actions(dict[str, Action]):
    def add(self, name: str, cost: int = 1) -> Callable[[P], P]:
        """Chat buttons that were already sent hold the name, so never give one a new meaning."""

        def register(function: P) -> P:
            checked = validate_call(config={"defer_build": True})(function)
            _actor, *fields = inspect.signature(function).parameters
            self[name] = Action(checked, tuple(fields), cost)
            return function

        return register
