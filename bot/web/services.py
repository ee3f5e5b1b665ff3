"""The parts that the web table works with."""

from dataclasses import dataclass

from bot.play.services import Services
from bot.web.tabs import Tabs


@dataclass(frozen=True, slots=True)
class WebServices(Services):
    tabs: Tabs
