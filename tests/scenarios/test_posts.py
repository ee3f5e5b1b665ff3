"""Messages that outlive tables and restarts."""

import pytest

from bot.play.pages.blocks import page
from bot.play.posts import SOURCES


@pytest.fixture
def news(monkeypatch):
    texts = {}

    async def source(services, id):
        return lambda words: page("news", texts[id], [])

    monkeypatch.setitem(SOURCES, "news", source)
    return texts


async def test_a_post_is_sent_once_and_kept_current_across_restarts(room, bot, news):
    ayse = await room.member("Ayşe")
    await ayse.command("start")
    venue, before = await bot.services.venues.get(bot.table.venue), len(room.posts)
    news["a"] = "First"
    # As if the process were killed between noting the post and sending it.
    await bot.services.posts.store.add("news:a", venue.key, None)
    await bot.restart()
    await bot.services.posts.once(venue, "news:a")
    await bot.restart()
    news["a"] = "Second"
    await bot.services.posts.refresh("news:a")
    await bot.skip(1)
    (post,) = room.posts[before:]
    assert "Second" in post.text

    await bot.services.posts.show(venue, "news:a")
    await bot.skip(1)
    (moved,) = room.posts[before:]
    assert moved.id != post.id
