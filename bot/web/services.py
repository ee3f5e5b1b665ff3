"""The parts that the web table works with."""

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
