"""What holds for every command."""

import asyncio
import os
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from bot.core.rules.deal import fingerprint
from tests.support.process import COMMAND, eventually

VERIFY = f"verify {fingerprint(bytes(32))} {bytes(32).hex()}-4-1"
INTERRUPTED_WHILE_LOADING = """
import signal, sys
from bot.__main__ import main

sys.addaudithook(lambda event, about: event == "import" and about[0] == "typer" and signal.raise_signal(2))
main()
"""


def in_shell(line, **options):
    shell = ["/bin/sh", "-c", line, "sh", *COMMAND]
    return subprocess.run(shell, env={}, stderr=subprocess.PIPE, text=True, **options)


async def test_the_version_is_the_packages(command):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    result = await command("--version")
    assert (result.exit_code, result.output) == (0, f"okey {project['version']}\n")


@pytest.mark.parametrize(
    ("line", "code", "said"),
    [("solve <&- >&-", 0, ""), (f"{VERIFY} >/dev/full", 1, "okey: No space left on device.\n")],
    ids=["closed", "full"],
)
def test_unusable_streams_bring_no_traceback(line, code, said):
    result = in_shell(f'"$@" {line}')
    assert (result.returncode, result.stderr) == (code, said)


def test_a_reader_that_has_gone_brings_no_complaint():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        result = in_shell(f'"$@" {VERIFY}', stdout=pipe)
    assert (result.returncode, result.stderr) == (1, "")


async def test_ctrl_c_while_it_loads_is_quiet(okey):
    okey.command = [sys.executable, "-c", INTERRUPTED_WHILE_LOADING]
    assert await okey.run() == (130, "")


async def test_the_arena_outlives_a_killed_worker_and_ends_quietly_at_ctrl_c(okey):
    running = await okey.start("arena", "easy", "easy", "--hands", "1000000", "--jobs", "2")
    first, *_ = await eventually(lambda: running.children)
    first.kill()
    await running.says("starting another")
    assert await running.stop(signal.SIGINT, group=True) == 130
    assert running.output == "The process for the arena died; starting another\n"


async def test_the_banner_says_how_to_make_the_verify_line_run(okey):
    running = await okey.start()
    export = (await running.says("export PATH=.*"))[0]
    result = await asyncio.to_thread(in_shell, f"{export}; okey {VERIFY}", stdout=subprocess.PIPE)
    assert result.stdout.startswith("The secret matches")
