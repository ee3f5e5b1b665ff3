"""The subcommands of `okey`, one to a module."""
