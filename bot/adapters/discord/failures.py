"""Discord's errors as the conversation's neutral failures."""

import aiohttp
import discord

from bot.chat.platform import (
    CannotStart,
    Failure,
    Forbidden,
    Gone,
    NoPictures,
    OutcomeUnknown,
    RetryAfter,
    Unavailable,
)

# discord.py lets most connection errors through as they are.
ERRORS = (discord.DiscordException, aiohttp.ClientError, OSError)

MISSING_PERMISSION = 50013
OPENING_DMS_TOO_FAST = 40003
THREAD_ARCHIVED = 50083
INVALID_PAYLOAD = 50035
AUTHENTICATION_FAILED = 4004
UNSTATED_WAIT = 10.0

# The code decides before the status does: closed DMs have come as 400 as well as 403.
CODES: dict[int, type[Failure]] = {
    10003: Forbidden,  # unknown channel
    10004: Forbidden,  # unknown server
    10008: Gone,  # unknown message
    10013: Forbidden,  # unknown user
    10015: Forbidden,  # unknown webhook: an interaction has expired
    10062: Forbidden,  # unknown interaction
    30046: Gone,  # too many edits of a message older than an hour
    40094: Forbidden,  # an interaction has had all its follow-ups
    50001: Forbidden,  # no access
    50007: Forbidden,  # closed DMs
    MISSING_PERMISSION: Forbidden,
    50027: Forbidden,  # an interaction's token is no longer valid
    THREAD_ARCHIVED: Gone,
    50278: Forbidden,  # no server in common
    160005: Forbidden,  # locked thread
    400001: NoPictures,  # uploads are restricted in this server
}


def failure_of(error: BaseException, *, picture: bool = False, new: bool = False) -> Failure:
    """`picture` and `new` say whether the call carried an image, and whether it was a send."""
    reason = describe(error)
    match error:
        case Failure():
            return error
        case discord.RateLimited():
            return RetryAfter(error.retry_after)
        case discord.HTTPException(code=code, status=status):
            if code == MISSING_PERMISSION and picture:
                # Discord does not say which is missing. If text is refused too, that will be Forbidden.
                return NoPictures(reason)
            if code == THREAD_ARCHIVED and new:
                # A new message revives any thread that can be revived.
                return Forbidden(reason)
            if code in CODES:
                return CODES[code](reason)
            if status == 429 or code == OPENING_DMS_TOO_FAST:
                return RetryAfter(float(error.response.headers.get("Retry-After", UNSTATED_WAIT)))
            if status >= 500:
                return OutcomeUnknown(reason)
            return {401: Unavailable, 403: Forbidden}.get(status, Failure)(reason)
        case (
            aiohttp.ClientConnectorError() | aiohttp.ConnectionTimeoutError() | aiohttp.ClientHttpProxyError()
        ):
            return Unavailable(reason)
        case aiohttp.ClientError() | OSError():
            return OutcomeUnknown(reason)
        case _:
            return Failure(reason)


def refused_an_emoji(error: BaseException) -> bool:
    return (
        isinstance(error, discord.HTTPException) and error.code == INVALID_PAYLOAD and "emoji" in error.text
    )


def connection_failure(error: Exception) -> CannotStart | Unavailable:
    revoked = isinstance(error, discord.ConnectionClosed) and error.code == AUTHENTICATION_FAILED
    if revoked or isinstance(error, discord.LoginFailure):
        return wrong_token()
    return Unavailable(f"Discord cannot be reached: {describe(error)}")


def wrong_token() -> CannotStart:
    return CannotStart(
        "Discord rejected OKEY_DISCORD_TOKEN: "
        "get a new one at https://discord.com/developers/applications (your application, Bot, Reset Token)."
    )


def describe(error: BaseException) -> str:
    # aiohttp's messages quote the URL, which for an interaction holds its token.
    if isinstance(error, aiohttp.ClientError | OSError):
        return type(error).__name__
    return str(error).replace("\n", " ")[:300]
