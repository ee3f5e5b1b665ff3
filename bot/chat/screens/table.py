"""A hand in play, for the group and for those who watch."""

from bot.chat.buttons import Key, Row, Verb
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.screens import felt, parts
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.page import key_for
from bot.chat.screens.parts import key
from bot.chat.text import Line, bold, lines
from bot.core.rules.game import PublicView
from bot.people.names import name_in_text
from bot.play.hand import story
from bot.play.pages.scores import looking_back

NAMED_IN_QUEUE = 3


def public_table(context: ScreenContext, view: PublicView) -> Screen:
    board = felt.board_for(context, view)
    text = lines(
        bold(board.status),
        *story.recap(context.words, felt.last_turn(board)),
        *parts.remarks(context),
        parts.scores(context, view),
        felt.penalties(context, board),
        *parts.unreachable(context),
        felt.status(context, board),
        queue(context),
        parts.fresh_fingerprint(context, view),
    )
    last_hand = map(key_for, looking_back(context, view.number - 1)[:2]) if view.number > 1 else ()
    buttons = context.keyboard(*onlookers_keys(context), last_hand)
    return Screen(text, felt.public_picture(context, board), buttons, felt.in_words(context, board))


def onlookers_keys(context: ScreenContext) -> list[Row]:
    if context.private:
        return [
            [_way_in(context), key(context, "stop-watching", Verb.STOP_WAITING, "watch"), context.to_page]
        ]
    my_rack = key(context, "my-rack", Verb.MY_RACK, tone=Tone.PRIMARY)
    return [[my_rack, _way_in(context), key(context, "watch", Verb.WATCH)]]


def queue(context: ScreenContext) -> Line:
    named = ", ".join(map(name_in_text, context.queue[:NAMED_IN_QUEUE]))
    rest = len(context.queue) - NAMED_IN_QUEUE
    return context.words("in-queue", names=named + f" +{rest}" * (rest > 0)) if named else None


def _way_in(context: ScreenContext) -> Key:
    return (
        key(context, "sit", Verb.SIT, tone=Tone.SUCCESS)
        if context.room
        else key(context, "queue", Verb.QUEUE)
    )
