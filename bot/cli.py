"""The `okey` command."""

from importlib import metadata
from typing import Annotated

import typer

from bot.commands.arena import arena
from bot.commands.backup import backup
from bot.commands.chats import chats
from bot.commands.doctor import doctor
from bot.commands.host import host
from bot.commands.replay import replay
from bot.commands.review import review
from bot.commands.solve import solve
from bot.commands.verify import verify

# Typer's own tracebacks would print local variables, tokens among them.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def okey(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """Host Okey tables on Telegram and Discord or, with no token set, in your browser."""
    if version:
        print("okey", metadata.version("okey-bot"))
        raise typer.Exit
    if not context.invoked_subcommand:
        host()


for command in (doctor, backup, chats, solve, replay, review, verify, arena):
    app.command()(command)
