"""Asking Discord who has opened the web table as an Activity, and in which channel."""

import base64
import logging
from typing import Any

import aiohttp
import discord

from bot.adapters.discord.addresses import NAME
from bot.adapters.discord.incoming import proxy
from bot.web.launches import Launch, Unanswered

log = logging.getLogger(__name__)

API = discord.http.Route.BASE
PATIENCE = aiohttp.ClientTimeout(total=3)
USER_AGENT = f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__})"
"""Discord blocks calls that do not name their library in this form."""
REFUSALS = {
    400: "The code is spent or forged",
    401: "Check OKEY_DISCORD_CLIENT_SECRET",
    403: "Check that the application has Activities enabled, and that Discord has not blocked this address",
    404: "The Activity is no longer running",
}


class Activity:
    def __init__(self, token: str, client_secret: str) -> None:
        self.client_id = _application_of(token)
        self._token = token
        self._secret = client_secret

    async def check(self, code: str, instance: str) -> Launch | None:
        """None unless the code is good and Discord lists its owner in that instance."""
        form = {
            "grant_type": "authorization_code",
            "code": code,
            "client_id": self.client_id,
            "client_secret": self._secret,
        }
        try:
            async with aiohttp.ClientSession(timeout=PATIENCE, proxy=proxy(), raise_for_status=True) as http:
                granted = await _call(http, "POST", "oauth2/token", data=form)
                user = await _call(http, "GET", "users/@me", f"Bearer {granted['access_token']}")
                path = f"applications/{self.client_id}/activity-instances/{instance}"
                running = await _call(http, "GET", path, f"Bot {self._token}")
            if user["id"] not in running["users"]:
                return None
            place = running["location"]
            channel = place["channel_id"] if place.get("guild_id") else None
            return Launch(
                NAME,
                user["id"],
                user.get("global_name") or user["username"],
                user.get("locale"),
                channel=channel,
            )
        except aiohttp.ClientResponseError as error:
            # Anybody can cause a 400 or a 404, so those are no warning to the operator.
            level = logging.INFO if error.status in (400, 404) else logging.WARNING
            reason = REFUSALS.get(error.status, "The page will try again")
            log.log(level, "Discord answered an Activity's sign-in with %d. %s.", error.status, reason)
            if error.status in REFUSALS:
                return None
            raise Unanswered from None
        except (aiohttp.ClientError, TimeoutError, KeyError, ValueError) as error:
            log.warning("Discord did not answer an Activity's sign-in (%s).", type(error).__name__)
            raise Unanswered from None


async def _call(
    http: aiohttp.ClientSession, method: str, path: str, authorization: str = "", data: object = None
) -> Any:
    headers = {"User-Agent": USER_AGENT} | ({"Authorization": authorization} if authorization else {})
    async with http.request(method, f"{API}/{path}", headers=headers, data=data) as response:
        return await response.json()


def _application_of(token: str) -> str:
    """A bot's token begins with its id, which is its application's too. Empty if it is no such token."""
    try:
        id = base64.urlsafe_b64decode(token.partition(".")[0] + "==")
    except ValueError:
        return ""
    return id.decode() if id.isdigit() else ""
