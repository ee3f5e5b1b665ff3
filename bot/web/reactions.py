"""Passing a reaction on to the pages at its table."""

from bot.people.translator import translator_for
from bot.play.reactions import EMOJI, Reaction
from bot.web.tabs import Tabs


def show_reaction(tabs: Tabs, reaction: Reaction) -> None:
    """It is a message of its own, so that no view is built for it."""
    for tab in tabs.at(reaction.table):
        if tab.player == reaction.player or not tab.account.muted:
            tab.send(
                {
                    "type": "reaction",
                    "table": reaction.table,
                    "seat": reaction.seat,
                    "to": reaction.to,
                    "kind": reaction.kind,
                    "emoji": EMOJI[reaction.kind],
                    "text": reaction.told(translator_for(tab.account.language)),
                }
            )
