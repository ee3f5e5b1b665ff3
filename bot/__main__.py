def main() -> None:
    # Imported late, because the computer players' process loads this module too and needs none of it.
    from bot.cli import app

    app(prog_name="okey")


if __name__ == "__main__":
    main()
