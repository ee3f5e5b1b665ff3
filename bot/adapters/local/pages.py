"""The page in its visitor's language, and the files it loads."""

import html
import re
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePath

from aiohttp import hdrs, web

from bot.adapters.local.guard import issue_cookie, visitor_of
from bot.adapters.local.wire import LONGEST_COMMAND, LONGEST_NAME, PLATFORM
from bot.chat.platform import Inbox, Person
from bot.people.translator import Language, language_of, translator_for

PAGE = files("bot.adapters.local") / "page"
FONTS = [files("font_roboto") / "files" / f"Roboto-{weight}.ttf" for weight in ("Regular", "Bold")]
# Not left to `mimetypes`: some Windows registries call scripts plain text, and browsers then refuse them.
KINDS = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


def page_routes(inbox: Inbox, default: Language) -> list[web.RouteDef]:
    async def index(request: web.Request) -> web.Response:
        visitor = visitor_of(request)
        chosen = visitor and await inbox.chosen_language(Person(PLATFORM, visitor, ""))
        preferred = chosen or re.split("[,;]", request.headers.get(hdrs.ACCEPT_LANGUAGE, ""))[0]
        response = web.Response(text=_index_in(language_of(preferred, default)), content_type="text/html")
        issue_cookie(request, response)
        return response

    assets = [file for file in (*PAGE.iterdir(), *FONTS) if PurePath(file.name).suffix in KINDS]
    return [web.get("/", index), *map(_asset_route, assets)]


def _asset_route(file: Traversable) -> web.RouteDef:
    async def asset(request: web.Request) -> web.Response:
        return web.Response(body=file.read_bytes(), content_type=KINDS[PurePath(file.name).suffix])

    return web.get(f"/{file.name}", asset)


def _index_in(language: Language) -> str:
    """Fill each `{{key}}` with one of the values below, or else with the words of that key."""
    values = {"language": language, "longest-name": LONGEST_NAME, "longest-command": LONGEST_COMMAND}

    def fill(blank: re.Match[str]) -> str:
        return html.escape(str(values.get(blank[1]) or translator_for(language)(blank[1])))

    return re.sub(r"\{\{([a-z-]+)\}\}", fill, (PAGE / "index.html").read_text(encoding="utf-8"))
