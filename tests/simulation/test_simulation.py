"""A short run must find nothing, and must find each fault that is planted in the bot."""

import re

import pytest

from bot.play.actions import ACTIONS
from tests.simulation.offers import WANTS
from tests.simulation.planted import PLANTED
from tests.simulation.world import act_out, simulate

MUST_HAPPEN = (
    *("seasons shown", "profiles shown", "champions", "daily tries"),
    *("hands of classic", "hands of 101", "missed turns", "screens compared", "pages compared"),
    *("rematches", "ways back", "changes with guests among members", "asked queue", "asked invite"),
)


def test_random_people_faults_and_crashes_break_nothing():
    """Any change to the bot changes what a seed does, so more are run if something has yet to happen."""
    missing = set(MUST_HAPPEN)
    for seed in range(1, 7):
        found = simulate(seed, hands=40)
        assert found.complaints == []
        if not (missing := missing - set(+found.tally)):
            return
    pytest.fail(f"Never happened: {missing}")


def test_people_want_only_what_the_bot_can_offer():
    """Or a renamed action would quietly drop out of the simulation."""
    assert WANTS.keys() - {*ACTIONS, "go"} == set()


@pytest.mark.parametrize("planted", PLANTED, ids=lambda planted: f"{planted.name}: {planted.complaint}")
def test_a_planted_fault_is_found(monkeypatch, planted):
    monkeypatch.setattr(planted.where, planted.name, planted.fault)
    found = act_out(planted.scene) if planted.scene else simulate(seed=1, hands=20)
    assert re.search(planted.complaint, " ".join(found.complaints))


@pytest.mark.parametrize("scene", dict.fromkeys(planted.scene for planted in PLANTED if planted.scene))
def test_a_scene_brings_no_complaint_of_its_own(scene):
    assert act_out(scene).complaints == []
