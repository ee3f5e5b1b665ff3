"""Pages that reach a person in private without their having just asked."""

from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.slots import Note, Urgency
from bot.chat.screens.page import draw
from bot.people.accounts import Account
from bot.people.translator import translator_for
from bot.people.venues import private_chat
from bot.play.pages.blocks import Describe


def send_privately(
    outbox: Outbox, account: Account, describe: Describe, urgency: Urgency = Urgency.RESULT
) -> None:
    if not account.guest:
        screen = draw(describe(translator_for(account.language)))
        outbox.refresh(Note(private_chat(account), screen), urgency)
