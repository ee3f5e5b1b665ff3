"""A hand's review on the page and in the chat: its queue, its moments, Try again, and who may see it."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import chain

import pytest

from bot.core.review import review_hand
from bot.core.rules.game import GameName
from bot.core.store.database import FILENAME
from bot.core.store.reviews import HandId
from bot.core.tables.formats import load_hand
from bot.core.tables.honours import honoured
from bot.core.tables.reviews import RETRY_AFTER, TRIES, NoReview
from bot.core.tables.table import Seat
from bot.core.tables.timing import LINGER
from bot.hosting.worker import WorkFailed
from bot.people.translator import translator_for
from bot.people.wording.review import amount
from tests.review.hands import THROWN_FINISH, reviewed
from tests.support.people import DiscordRoom, tiles_on
from tests.support.reviews import stacked_deals, throw_away_a_finish

KEPT = "reviews", "review_waiters", "hand_seats"


@pytest.fixture(autouse=True)
def deals():
    with stacked_deals():
        yield


@pytest.fixture
def worker(site):
    """It counts the jobs that it is given, and fails them while it is `dead`."""

    async def work(job, *arguments):
        work.jobs += 1
        if work.dead:
            raise WorkFailed
        return job(*arguments)

    work.jobs, work.dead = 0, False
    site.slowly = site.services.reviews.slowly = work
    return work


@pytest.fixture
def played(site, seated):
    """The page of the player who threw the finish away, the other's, and the fields that name the hand."""

    async def play(game="classic"):
        pages = await seated("Ayşe", "Can", game=game, rules=["seats=2"])
        id, starter = site.table.id, await throw_away_a_finish(site)
        return pages[starter], pages[1 - starter], {"match": id, "hand": 1}

    return play


async def in_chat(site, room, game="classic"):
    rules = f"game={game} hands=1 seats=2" if isinstance(room, DiscordRoom) else f"{game} single hand 2 seats"
    players = await room.seat("Ayşe", "Can", rules=rules)
    id, starter = site.table.id, await throw_away_a_finish(site)
    return players[starter], players[1 - starter], id


async def review_for(site, page, hand):
    await page.do("review", **hand)
    await site.settle()
    return (await page.do("review", **hand))["panel"]


def text_of(panel):
    return "\n".join(block["text"] for block in panel["blocks"] if block["type"] == "text")


def blocks_of(panel, kind):
    return [block for block in panel["blocks"] if block["type"] == kind]


def stored(site, *tables):
    with closing(sqlite3.connect(site.folder / FILENAME)) as database:
        return [database.execute(f"SELECT * FROM {table}").fetchall() for table in tables]


@pytest.mark.parametrize("game", GameName)
async def test_a_thrown_finish_is_shown_and_tried_again_and_the_tiles_are_told_truly(site, played, game):
    page, _, hand = await played(game)
    (record,), seat = await site.services.archive.hands(hand["match"]), page.board["me"]
    truth = review_hand(load_hand(*record).match)
    assert (await page.tap("review"))["panel"]["name"] == "review-wait"
    await site.settle()
    (panel,) = (news["panel"] for news in page.news)

    luck = amount(translator_for("en"), game, truth.luck[seat], signed=True)
    assert text_of(panel).startswith(f"Tiles: lucky ({luck}). Your play: cost ")
    assert "Your move: discard [K13]\nBetter: " in text_of(panel)
    assert "You could have finished." in text_of(panel) and "it can be wrong" in text_of(panel)
    racks = [sorted(chain(*block["groups"])) for block in blocks_of(panel, "tiles")]
    assert racks == [sorted(tile.name for tile in moment.rack) for moment in truth.moments(seat)]

    before = stored(site, "hands", "feats", *KEPT), site.table.match
    replay = (await page.do(**blocks_of(panel, "buttons")[0]["buttons"][1]["send"]))["panel"]
    (chart,), (slider,) = blocks_of(replay, "chart"), blocks_of(replay, "slider")
    assert len(chart["points"].split()) == slider["of"] + 1 and chart["cursor"] in chart["dots"]
    assert "Your move: discard [K13]" in text_of(replay)
    assert racks[0] in [sorted(chain(*block["groups"])) for block in blocks_of(replay, "tiles")]

    await page.tap("retry")
    if game is GameName.OKEY101:
        await page.tap("way-0")
    assert "as your move in the hand did" in text_of((await page.tap("discard-K13"))["panel"])
    if game is GameName.OKEY101:
        await page.tap("take-back")
        await page.tap(max(key for key in page.buttons if key.startswith("way-")))
    won = await page.tap("finish" if game is GameName.CLASSIC else "discard-R7")
    assert "You finish the hand! The judge knows no better move." in text_of(won["panel"])
    assert (stored(site, "hands", "feats", *KEPT), site.table.match) == before


@pytest.mark.parametrize(("platform", "language"), [("telegram", "tr"), ("discord", "en")])
async def test_in_the_chat_it_comes_in_private_when_it_is_ready(site, telegram, discord, platform, language):
    room = {"telegram": telegram, "discord": discord}[platform]
    player, _, _ = await in_chat(site, room, "101")
    if language != "en":
        await player.command(f"language {language}", private=True)
    words = translator_for(language)
    assert await player.tap("Review", room.board) == words("review-not-yet")
    assert words("review-why-finish") in player.rack.text.replace("\\", "")
    assert words("review-caveat") in player.rack.text.replace("\\", "")
    assert not any(words("review-why-finish") in post.text for post in room.posts)


@pytest.mark.parametrize(("platform", "game"), [("telegram", "101"), ("discord", "classic")])
async def test_in_the_chat_too_a_thrown_finish_is_shown_and_tried_again(
    site, telegram, discord, platform, game
):
    site.services.reviews.every_hand = True
    player, _, id = await in_chat(site, {"telegram": telegram, "discord": discord}[platform], game)
    (record,) = await site.services.archive.hands(id)
    truth = review_hand(load_hand(*record).match)
    luck = amount(player.words, truth.game, truth.luck[player.name == "Can"], signed=True)
    await player.tap("Review")
    assert player.sees(f"Tiles: lucky ({luck}).") and player.sees("Your move: discard ⬛13")

    await player.tap("Try again")
    if game == "101":
        await player.tap("1")
        offered = set()
        for _ in range(2):
            offered |= {key.label for key in tiles_on(player.rack)}
            await player.tap("Other tiles")
        assert len(offered) == 22
    await player.tap("⬛13")
    assert player.sees("as your move in the hand did")
    if game == "101":
        await player.tap("Take back")
        await player.tap(max(key.label for key in player.rack.buttons if key.label.isdigit()))
    await player.tap("❤️7" if game == "101" else "Finish")
    assert player.sees("You finish the hand! The judge knows no better move.")
    await player.tap("Back")
    assert player.rack.button("Rematch")


async def test_only_its_players_see_a_review_and_nothing_of_a_hand_in_play(site, played, worker):
    page, other, hand = await played()
    stranger = await site.page().open(name="Deniz")
    assert "You could have finished." in text_of(await review_for(site, page, hand))
    assert "You could have finished." not in text_of(await review_for(site, other, hand))
    assert worker.jobs == 1
    assert (await other.ask("retry", **hand, at=4))["code"] == "stale"
    assert (await page.ask("retry", **hand, at=4, ending=99))["code"] == "stale"
    assert (await stranger.ask("review", **hand))["code"] == "no-match"
    await page.tap("continue")
    await other.tap("continue")
    for action, more in ("review", {}), ("retry", {"at": 0}):
        assert (await page.ask(action, **hand | {"hand": 2}, **more))["code"] == "stale"


async def test_a_member_who_did_not_play_and_a_latecomer_have_no_review_of_it(site, telegram):
    ayse = await telegram.member("Ayşe")
    await ayse.command("start 2 seats easy")
    await ayse.tap("Start", telegram.board)
    page, id = await site.go_to_table(ayse), site.table.id
    while not page.view["panel"]:
        await page.play()
        await site.settle()
    await page.tap("continue")
    await site.settle()
    can = await telegram.member("Can")
    await can.tap("Racks", telegram.board)
    racks = telegram.posts[-1]
    assert "Only the players" in await can.tap("Review", racks)
    await can.tap("Sit", next(post for post in reversed(telegram.posts) if post.button("Sit")))
    assert len(site.table.players) == 2 and site.table.id == id
    assert "Only the players" in await can.tap("Review", racks)


async def test_turns_that_a_computer_played_are_not_theirs(site, seated):
    pages = await seated("Ayşe", "Can", rules=["seats=2"])
    id = site.table.id
    await site.services.tables.change(id, lambda table: table.with_progress(covered=(0, 2)))
    page = pages[await throw_away_a_finish(site)]
    said = text_of(await review_for(site, page, {"match": id, "hand": 1}))
    assert "You played no turn" in said and "Your move" not in said
    assert "Luck in" not in text_of((await page.do("stats"))["panel"])


@pytest.mark.logs_errors
async def test_somebody_who_waits_gets_it_after_a_dead_worker_and_a_restart(site, telegram, worker):
    player, _, _ = await in_chat(site, telegram)
    worker.dead = True
    await player.tap("Review")
    await site.skip(RETRY_AFTER)
    assert worker.jobs == 2 and not player.sees("Tiles:")
    await site.stop()
    worker.dead = False
    await site.restart()
    await site.skip(LINGER)
    assert sum("Tiles: lucky" in post.text for post in player.private) == 1 and worker.jobs == 3


@pytest.mark.logs_errors
async def test_a_hand_that_always_fails_is_given_up_and_its_waiter_is_told(site, telegram, worker):
    player, _, id = await in_chat(site, telegram)
    worker.dead = site.services.reviews.every_hand = True
    await player.tap("Review")
    await site.skip(10 * RETRY_AFTER)
    assert worker.jobs == TRIES and player.sees("could not be worked out")
    assert await site.services.reviews.of(id, 1) is None


@pytest.mark.logs_errors
async def test_the_queue_is_bounded(site, played, worker, monkeypatch):
    monkeypatch.setattr("bot.core.store.reviews.MOST_WAITING", 1)
    page, other, hand = await played()
    worker.dead = True
    for _ in range(2):
        assert "being worked out" in text_of(await review_for(site, page, hand))
    assert "Too many people" in text_of(await review_for(site, other, hand))


async def test_unasked_only_the_latest_hands_are_reviewed(site, played, worker, monkeypatch):
    monkeypatch.setattr("bot.core.store.reviews.LATEST_HANDS", 2)
    _, _, hand = await played()
    for copy in "second", "third":
        await site.database.run("INSERT INTO hands SELECT ?, 1, version, record FROM hands LIMIT 1", (copy,))
    await site.restart(review_every_hand=True)
    assert [row[0] for row in stored(site, "reviews")[0]] == ["third", "second"]
    assert await site.services.reviews.kept(HandId(hand["match"], 1)) is NoReview.NOT_YET
    assert await site.services.reviews.of(hand["match"], 1) and worker.jobs == 3


async def test_a_hand_whose_moves_cannot_be_played_again_says_so(site, seated):
    ayse, _ = await seated("Ayşe", "Can", rules=["seats=2"])
    await site.stack_the_deal("R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 B1 B2 B3 B4 B5 K9")
    await site.services.tables.change(
        site.table.id, lambda it: replace(it, match=replace(it.match, number=1))
    )
    await site.settle()
    await ayse.move("finish")
    assert "were not kept" in text_of(await review_for(site, ayse, {"match": site.table.id, "hand": 1}))


async def test_standings_and_profiles_follow_unasked_and_erasing_removes_what_is_theirs(site, telegram):
    site.services.reviews.every_hand = True
    player, other, id = await in_chat(site, telegram)
    for post in telegram.board, player.rack:
        assert f"Luckiest: {player.name} (+" in post.text and f"sees it: {other.name}" in post.text
    await site.restart(review_every_hand=True)
    assert "Luckiest" in player.rack.text
    review = await site.services.reviews.of(id, 1)
    seat, words = int(player.name == "Can"), translator_for("en")
    luck, allowed, loss = (
        amount(words, GameName.CLASSIC, each)
        for each in (review.luck[seat], 2 * review.spread[seat], review.loss[seat])
    )
    await player.command("stats", private=True)
    assert player.sees(f"Luck in 1 reviewed hand: +{luck}. Chance stays within ±{allowed} ")
    assert player.sees(f"Your play costs {loss} a hand")

    await site.skip(LINGER)
    await player.confirm("forget", private=True)
    assert list(map(len, stored(site, *KEPT))) == [1, 0, 1]
    await other.confirm("forget", private=True)
    assert stored(site, *KEPT) == [[], [], []]


async def test_a_profile_sums_luck_and_charts_loss_for_its_owner(site, played):
    page, _, hand = await played()
    await review_for(site, page, hand)
    await site.database.run("UPDATE hand_seats SET luck = 1, spread = 0.5, loss = 0.75")
    for number in range(2, 17):
        await site.database.run(
            "INSERT INTO hands SELECT match_id, ?, version, record FROM hands LIMIT 1", (number,)
        )
        await site.database.run(
            "INSERT INTO hand_seats (match_id, number, seat, player, game, luck, spread, loss, judged)"
            " SELECT match_id, ?, seat, player, game, -0.2, 0.5, ?, 9 FROM hand_seats WHERE number = 1",
            (number, 0.75 if number <= 6 else 0.25),
        )
    profile = (await page.do("stats"))["panel"]
    assert "Luck in 16 reviewed hands: −2. Chance stays within ±4 " in text_of(profile)
    assert "cost 0.25 a hand in your last 10, and 0.75 before" in text_of(profile)
    (chart,) = blocks_of(profile, "chart")
    heights = [point.partition(",")[2] for point in chart["points"].split()]
    assert (len(heights), heights[0], heights[-1], chart["marks"][0]) == (16, "0.250", "0.750", "1")


def test_the_best_player_is_a_person_who_played_most_of_their_turns():
    review = reviewed(THROWN_FINISH)
    mistakes = (review.decisions[0]._replace(seat=seat, loss=loss) for seat, loss in ((1, 0.5), (3, 0.2)))
    review = replace(review, luck=(1, -3, 2, 0), judged=(10, 10, 4, 10), decisions=tuple(mistakes))
    assert honoured([Seat(), Seat(1), Seat(2), Seat(3)], [review, review]) == ((2,), 4, (3,))
    assert honoured([Seat(), Seat(1), Seat(2), Seat(3, late=True)], [review]).best == (0,)
