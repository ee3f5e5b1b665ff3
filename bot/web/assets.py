"""The page's files, read and compressed once, at an address that changes with their contents."""

import gzip
import hashlib
import html
import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath
from typing import NamedTuple

from bot.people.translator import LANGUAGES, Language, translator_for

PAGE = files("bot.web") / "page"
INDEX = "index.html"
STYLES = "base", "tiles", "felt", "seats", "melds", "rack", "layouts", "panels", "blocks"
"""In the cascade's order. They go as one file, since over HTTP/1.1 only six are fetched at a time."""
# Not left to `mimetypes`: some Windows registries call scripts plain text, and browsers then refuse them.
KINDS = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class Asset(NamedTuple):
    kind: str
    plain: bytes
    gzipped: bytes

    @classmethod
    def of(cls, name: str, content: bytes) -> "Asset":
        return cls(KINDS[PurePosixPath(name).suffix], content, gzip.compress(content, mtime=0))


class Assets:
    def __init__(self, discord_client: str) -> None:
        contents = dict(_walk(PAGE)) | {f"{language}.json": _phrases(language) for language in LANGUAGES}
        index = contents.pop(INDEX).decode()
        contents["styles/all.css"] = b"".join(contents.pop(f"styles/{name}.css") for name in STYLES)
        self.version = hashlib.sha256(repr(sorted(contents.items())).encode()).hexdigest()[:10]
        self.files = {name: Asset.of(name, content) for name, content in contents.items()}

        folder = f"table/{self.version}"
        # Those that the rack does without come last, while the page is signing in.
        scripts = sorted(
            (name for name in contents if name.endswith(".js")), key=lambda it: ("lazy/" in it, it)
        )
        preload = "".join(f'<link rel="modulepreload" href="{folder}/{name}">' for name in scripts)
        index = index.replace("<!--preload-->", preload).replace("{{assets}}", folder)
        self._index = index.replace("{{discord}}", html.escape(discord_client))

    def index(self, language: Language, base: str) -> Asset:
        """The preview of a link is the same for every link, and so names no person, table or club."""
        preview = html.escape(translator_for(language)("preview-text"))
        page = self._index.replace("{{language}}", language).replace("{{preview}}", preview)
        return Asset.of(INDEX, page.replace("{{base}}", html.escape(base)).encode())


@cache
def load_assets(discord_client: str) -> Assets:
    return Assets(discord_client)


def _walk(folder: Traversable, path: str = "") -> Iterator[tuple[str, bytes]]:
    for each in folder.iterdir():
        if each.is_dir():
            yield from _walk(each, f"{path}{each.name}/")
        elif PurePosixPath(each.name).suffix in KINDS:
            yield path + each.name, each.read_bytes()


def _phrases(language: Language) -> bytes:
    phrases = translator_for(language).templates("page-")
    return json.dumps(phrases, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()
