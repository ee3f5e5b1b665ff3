"""Telegram's errors as the conversation's neutral failures."""

from datetime import timedelta

from telegram import error as telegram

from bot.adapters.telegram.transport import NotSent
from bot.chat.platform import (
    CannotStart,
    Failure,
    Forbidden,
    Gone,
    Moved,
    NoPictures,
    OutcomeUnknown,
    RetryAfter,
    Unavailable,
)

# Very different troubles share status 400 and differ only in wording. The first match decides.
BAD_REQUESTS: dict[str, type[Failure]] = {
    "not enough rights to send photos": NoPictures,
    "chat_send_photos_forbidden": NoPictures,
    "not enough rights": Forbidden,
    "have no rights": Forbidden,
    "chat_write_forbidden": Forbidden,
    "chat_restricted": Forbidden,
    "chat not found": Forbidden,
    "peer_id_invalid": Forbidden,
    "message thread not found": Forbidden,
    "topic_closed": Forbidden,
    "topic_deleted": Forbidden,
    "message to edit not found": Gone,
    "message to delete not found": Gone,
    "message_id_invalid": Gone,
    "message can't be edited": Gone,
    "message can't be deleted": Gone,
    "there is no text in the message to edit": Gone,
    "canceled by new edit message request": OutcomeUnknown,
}


def says(error: telegram.TelegramError, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def failure_of(error: telegram.TelegramError) -> Failure:
    match error:
        case telegram.RetryAfter(retry_after=wait):
            return RetryAfter(wait.total_seconds() if isinstance(wait, timedelta) else wait)
        case telegram.ChatMigrated():
            return Moved(str(error.new_chat_id))
        case telegram.Forbidden():
            return Forbidden(error.message)
        case telegram.BadRequest():
            kind = next((kind for phrase, kind in BAD_REQUESTS.items() if says(error, phrase)), Failure)
            return kind(error.message)
        case NotSent() | telegram.InvalidToken() | telegram.Conflict():
            return Unavailable(error.message)
        case _:
            return OutcomeUnknown(error.message)


def connection_failure(error: telegram.TelegramError) -> CannotStart | Unavailable:
    match error:
        case telegram.InvalidToken():
            return CannotStart(
                "Telegram rejected OKEY_TELEGRAM_TOKEN: "
                "copy the token again from https://t.me/BotFather (/mybots, API Token)."
            )
        case telegram.Conflict():
            return Unavailable("Another program is taking this Telegram bot's updates: stop one of the two.")
        case _:
            return Unavailable(f"Telegram cannot be reached: {error.message}")
