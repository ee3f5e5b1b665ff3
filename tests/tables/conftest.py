import pytest

from tests.support.tables import Core


@pytest.fixture
async def core(tmp_path):
    core = Core(tmp_path)
    await core.start()
    yield core
    await core.stop()
