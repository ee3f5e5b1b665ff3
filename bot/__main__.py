def main() -> None:
    # Imported late, because the worker processes load this module too and need none of it.
    from bot.cli import app

    app(prog_name="okey")


if __name__ == "__main__":
    main()
