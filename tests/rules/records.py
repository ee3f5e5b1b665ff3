"""Hand records from the few tiles that a test is about. The indicator is R4, so R5 is wild."""

from bot.core.rules.notation import read_tiles, write_tiles
from bot.core.rules.tiles import FULL_SET, Tile, without


def record(moves, *racks, stock="", seats=4, game="101", options=""):
    """Seat 1 starts. Tiles that are not named fill the racks, the lowest first, and then the stock."""
    parts = [read_tiles(text) for text in (*racks, *[""] * (seats - len(racks)), stock)]
    spare = without(FULL_SET, Tile.R4)
    for tile in sum(parts, ()):
        spare = without(spare, tile)
    spare = tuple(sorted(spare, key=lambda tile: (tile in (Tile.R5, Tile.F), tile.number)))
    lines = [f"game: {game}", f"options: {options}", "indicator: R4"]
    for seat, rack in enumerate(parts[:-1], start=1):
        lacking = (21 if game == "101" else 14) + (seat == 1) - len(rack)
        lines.append(f"rack {seat}: {write_tiles(rack + spare[:lacking])}")
        spare = spare[lacking:]
    lines.append(f"stock: {write_tiles(parts[-1] + spare)}")
    return [*lines, *filter(None, map(str.strip, moves.replace(";", "\n").splitlines()))]
