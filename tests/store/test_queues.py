from bot.core.store.accounts import AccountStore
from bot.core.store.database import Database
from bot.core.store.queues import QUEUE_HOURS, Queues

MONTH = 30 * 24 * 3600


async def test_a_start_under_a_wrong_date_neither_erases_a_place_nor_keeps_it_for_months(tmp_path):
    async def started(at):
        now[0] = at
        queues = Queues(database, lambda: now[0])
        await queues.load()
        return queues

    now = [0]
    async with Database.open(tmp_path / "okey.sqlite3") as database:
        player = (await AccountStore(database).add("telegram", "1", "Ayşe", "tr")).id
        await (await started(MONTH)).add("1", player)
        assert (await started(2 * MONTH)).of("1") == ()
        assert (await started(MONTH)).of("1") == (player,)
        queues = await started(0)
        now[0] += QUEUE_HOURS * 3600
        assert queues.of("1") == ()
