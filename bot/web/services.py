"""The parts that the web table works with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.play.services import Services
from bot.web.redraws import Redraws
from bot.web.tabs import Tabs
from bot.web.visits import Visits


@dataclass(frozen=True, slots=True)
class WebServices(Services):
    tabs: Tabs
    visits: Visits
    redraws: Redraws
    chats: Callable[[], Mapping[str, str]]
    """The address of the bot's chat on each platform."""
