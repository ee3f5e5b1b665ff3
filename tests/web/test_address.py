"""OKEY_WEB_URL as operators write it, and what the doctor finds there."""

import pytest
from pydantic import ValidationError

from bot.hosting.web_check import fault_at
from bot.settings import Settings
from tests.support.site import free_port


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("https://okey.example.org/", "https://okey.example.org"),
        (" Okey.Example.org ", "https://okey.example.org"),
        ("HTTPS://okey.example.org:443/table", "https://okey.example.org"),
        ("https://example.org/okey/", "https://example.org/okey"),
        ("https://çay.example", "https://xn--ay-3ia.example"),
        ("http://localhost:6540", "http://localhost:6540"),
    ],
)
def test_an_address_is_taken_as_a_browser_would_write_it(written, meant):
    assert Settings(_env_file=None, web_url=written).web_url == meant


@pytest.mark.parametrize(
    "written", ["http://okey.example.org", "ftp://a.example", "https://a:b@a.example", "a.example?x=1", "a b"]
)
def test_an_address_that_cannot_work_is_refused(written):
    with pytest.raises(ValidationError, match="Input should"):
        Settings(_env_file=None, web_url=written)


async def test_the_doctor_tells_a_working_address_from_each_fault(site):
    assert await fault_at(site.url) is None
    assert "answers 404" in await fault_at(f"{site.url}/elsewhere")
    assert "nothing answers" in await fault_at(f"http://127.0.0.1:{free_port()}")
    site.settings["web_url"] = "https://okey.example.org"
    await site.restart()
    assert "OKEY_WEB_URL has changed" in await fault_at(site.url)
