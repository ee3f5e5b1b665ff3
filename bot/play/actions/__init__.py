"""Everything that a person can do, by name. A surface parses a request, calls one of these, and draws."""

from bot.play.actions import account, basics, browsers, preferences
from bot.play.actions.registry import Action

ACTIONS: dict[str, Action] = {
    **account.actions,
    **basics.actions,
    **browsers.actions,
    **preferences.actions,
}
