from bot.core.store.accounts import AccountStore
from bot.core.store.database import FILENAME, Database


async def test_one_account_with_damaged_text_keeps_no_other_from_being_read(tmp_path):
    async with Database.open(tmp_path / FILENAME) as database:
        store = AccountStore(database)
        ids = [(await store.add("telegram", user, "Işıl", "tr")).id for user in "12"]
        await database.run("UPDATE accounts SET name = CAST(x'41ff' AS TEXT) WHERE user = '1'")
        assert [row.name for row in await store.fetch(ids)] == ["A\N{REPLACEMENT CHARACTER}", "Işıl"]
