"""What a person chooses for themselves on the page."""


async def test_preferences_are_kept_with_the_person_across_a_restart(site):
    page = await site.page().open(name="Ayşe")
    assert page.view["preferences"] == {"large": False, "pace": "normal", "face_down": False, "taught": []}
    await page.do("prefer", large=True, pace="slow")
    await page.do("prefer", face_down=True)
    await page.do("taught", game="101", done=True)
    chosen = {"large": True, "pace": "slow", "face_down": True, "taught": ["101"]}
    assert page.view["preferences"] == chosen
    assert (await page.ask("prefer", pace="warp"))["code"] == "malformed"

    await site.stop()
    await site.start()
    assert (await page.open()).view["preferences"] == chosen


async def test_the_menu_sets_them_stays_open_and_calls_the_teaching_back_against_computers(site):
    page = await site.page().open(name="Ayşe")
    await page.do("taught", game="101")
    await page.tap("play-101")
    await page.do("menu")
    for key in "large-tiles", "pace-fast":
        await page.tap(key)
        assert page.buttons[key]["chosen"]
    await page.tap("teach-again")
    assert page.view["preferences"] == {"large": True, "pace": "fast", "face_down": False, "taught": []}
    await page.do("menu")
    assert "teach-again" not in page.buttons
