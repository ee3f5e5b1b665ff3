"""The taps of a hand in play that both games have."""

import logging
from functools import partial
from typing import Any

from bot.chat.buttons import Press
from bot.chat.inbound.request import Declined, Request
from bot.chat.messages.rack import RackMessage
from bot.chat.screens.labels import face_label
from bot.chat.screens.rack import ABOUT_OKEY
from bot.core.rules.game import GameName, Move, Refused
from bot.core.tables import turns
from bot.core.tables.live import Change
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table, Turn

log = logging.getLogger(__name__)


async def seated(request: Request, press: Press, game: GameName | None = None) -> tuple[RackMessage, Any]:
    """The person's rack at the button's table, and their seat's view."""
    rack = request.rack_at(await request.named(press))
    if (view := rack.view) is None:
        raise Refused(Denied.NOT_SEATED)
    if game not in (None, rack.of.table.rules.options.game):
        raise Refused(Denied.STALE)
    return rack, view


def step_for(rack: RackMessage, press: Press, *moves: Move) -> Change:
    """All of the moves are made, or none."""

    def step(table: Table) -> Table:
        for made, move in enumerate(moves):
            at = None if press.step is None else press.step + made
            table = turns.play(table, rack.player, move, Turn(press.hand, press.turn), at)
        return table

    return step


async def play(request: Request, rack: RackMessage, step: Change) -> None:
    tapped_at = request.services.now()
    await request.tables.change(rack.of.table.id, step, by=rack.player)
    rack.page, rack.unanswered_since = "", tapped_at
    rack.clear_state()


async def prompt(request: Request, press: Press) -> None:
    """An inert button says what the table is waiting for."""
    rack, view = await seated(request, press)
    table = rack.of.table
    if press.detail == ABOUT_OKEY:
        request.say("about-okey", tile=face_label(view.table.okey))
    elif table.turn is None:
        request.toast(request.words("next-hand-waiting"))
    elif table.awaited != rack.player:
        request.toast(request.words("not-your-turn"))
    else:
        request.toast(request.words("your-turn" if view.table.offer is not None else "pick-a-tile"))


async def hint(request: Request, press: Press) -> None:
    rack, view = await seated(request, press)
    table, state = rack.of.table, rack.state
    if not table.rules.hints:
        raise Refused(Denied.STALE)
    if table.awaited != rack.player:
        request.say("hint-later")
    elif state.advice is None:
        try:
            state.advice = await request.services.advise(view)
        except Exception as error:
            # The error's own text could quote a rack.
            log.warning("A hint could not be worked out (%s)", type(error).__name__)
            raise Refused(Declined.NO_HINT) from None


async def play_on(request: Request, press: Press) -> None:
    step = partial(turns.play_on_without, player=request.player, seen=Turn(press.hand, press.turn))
    await request.change(await request.named(press), step)
