"""Everything that a person can do, by name. A surface parses a request, calls one of these, and draws."""

from bot.play.actions import (
    account,
    admin,
    basics,
    browsers,
    company,
    hand,
    hosting,
    leaving,
    looking_back,
    night,
    opening,
    organising,
    preferences,
    rules,
    seasons,
    seats,
    settings,
)
from bot.play.actions.registry import Action

ACTIONS: dict[str, Action] = {
    **account.actions,
    **admin.actions,
    **basics.actions,
    **browsers.actions,
    **company.actions,
    **hand.actions,
    **hosting.actions,
    **leaving.actions,
    **looking_back.actions,
    **night.actions,
    **opening.actions,
    **organising.actions,
    **seasons.actions,
    **seats.actions,
    **preferences.actions,
    **rules.actions,
    **settings.actions,
}
