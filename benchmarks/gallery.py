"""Write a sample of every picture to a folder, as uploaded and as wide as a small phone shows it.

python -m benchmarks.gallery FOLDER
"""

import argparse
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.core.rules.tiles import FACES, Groups, Tile
from bot.render import render
from bot.render.pictures import (
    Lobby,
    Picture,
    Plate,
    Rack,
    Ranked,
    Ranking,
    Result,
    ScoreSheet,
    SheetRow,
    Shelf,
    Shelves,
    Sitter,
    Source,
    Table,
)

PHONE_WIDTH = 330


def groups(text: str) -> Groups:
    return tuple(tuple(Tile[name] for name in group.split()) for group in text.split("|"))


PLATES = (
    Plate("Ayşe", "Oyuncu 1", score=16, lit=True),
    Plate("Deniz", "Oyuncu 2", Sitter.COMPUTER, 20),
    Plate("Çağla Yılmaz", "Oyuncu 3", score=18),
    Plate("Işıl", "Oyuncu 4", score=7),
)
PARTNERS = tuple(replace(plate, team=seat % 2, score=(16, 9)[seat % 2]) for seat, plate in enumerate(PLATES))
AWKWARD = (
    Plate("𝓜𝓮𝓱𝓶𝓮𝓽 🔥🔥", "Player 1", score=99),
    Plate("محمد علي", "Player 2", score=-38, lit=True),
    Plate("Abdurrahman Çelebioğlu Karamustafaoğulları", "Player 3", score=-104),
    Plate("Александра", "Player 4", Sitter.COMPUTER, 12, "autopilot"),
)
EMPTY_SEAT = Plate("Boş koltuk", "", Sitter.NOBODY)
RACK = Rack(groups("K10 K11 K12 K13 K1 | Y7 K7 B7 | R4 F R6 | B10 R5 | Y2"))
WINNING = groups("K10 K11 K12 K13 K1 | B8 B9 B10 R5 B12 | Y5 F K5 B5")
PAIRS = groups("R1 R1 | Y3 Y3 | Y12 Y12 | K8 K8 | B2 B2 | B13 R5 | F F")
DISCARDS = tuple(FACES[at * 23 % 52] for at in range(52))
TABLE = Table(
    PLATES, (Tile.R1, Tile.Y13, Tile.K2, Tile.B9), Tile.R4, 31, ("deste", "gösterge", "okey"), 3, rack=RACK
)
RESULT = Result(
    "Ayşe bitti!", "Okey atarak bitti: herkesten 4 puan", Tile.R4, WINNING, Tile.R5, PLATES, (0, -4, -4, -4)
)
RULES = ("20 puan", "Hamle 60 sn", "Gösterge", "Renkli", "Eşli", "Katlamalı")

SAMPLES: dict[str, Picture] = {
    "rack-draw": TABLE,
    "rack-discard": replace(TABLE, offered=None, stock=30, rack=replace(RACK, taken=Tile.B11)),
    "rack-hint-discard": replace(TABLE, offered=None, rack=replace(RACK, taken=Tile.B11, hinted=Tile.Y2)),
    "rack-hint-stock": replace(TABLE, plates=PARTNERS, hinted=Source.STOCK, rack=Rack(PAIRS)),
    "rack-across-rows": replace(
        TABLE,
        rack=Rack(
            groups("Y2 | K13 | R9 | B3 B4 B5 B6 | R1 | K8 | Y11 K11 B11 | R12 R13"), Tile.K8, Tile.K8, Tile.K8
        ),
    ),
    "rack-three-seats": replace(
        TABLE,
        plates=PLATES[:3],
        discards=(None, Tile.F, Tile.Y11),
        offered=2,
        hinted=Source.OFFER,
        rack=Rack(WINNING),
    ),
    "rack-two-seats": replace(
        TABLE,
        plates=PLATES[:2],
        discards=(Tile.K6, None),
        indicator=Tile.Y12,
        offered=None,
        stock=3,
        rack=Rack(
            groups("R3 R4 | R1 | R8 | K3 K4 | Y2 | Y9 | F Y1 | K11 | B6 B7 | B12"), Tile.Y13, None, Tile.Y13
        ),
    ),
    "table": replace(TABLE, offered=None, rack=None),
    "table-awkward-names": replace(
        TABLE, plates=AWKWARD, captions=("stock", "indicator", "okey"), offered=0, stock=0, rack=None
    ),
    "lobby": Lobby(
        "Okey masası",
        (
            Plate("Ayşe", "", note="ev sahibi"),
            Plate("Çağla Yılmaz", "", note="bekleniyor"),
            Plate("Deniz", "", Sitter.COMPUTER),
            EMPTY_SEAT,
        ),
        RULES,
    ),
    "lobby-three-seats": Lobby("Okey masası", (Plate("Ayşe", ""), EMPTY_SEAT, EMPTY_SEAT), RULES[:3]),
    "result": RESULT,
    "result-void": Result("Taş bitti", "Bu eli kimse kazanmadı", Tile.B13, (), None, PLATES[1:], (0, -1, 0)),
    "standings": Ranking(
        "Ayşe kazandı!",
        "7 el oynandı",
        ("Puan", "El"),
        tuple(
            Ranked(place, plate, figures)
            for place, plate, figures in zip(
                (1, 2, 3, 4), PLATES, (("12", "4"), ("6", "2"), ("2", "1"), ("-2", "0")), strict=True
            )
        ),
        replace(RESULT, groups=PAIRS, aside=Tile.K9, subtitle="Çiftten bitti"),
    ),
    "standings-called-off": Ranking(
        "Maç yarıda kaldı",
        "3 el oynandı",
        ("Puan",),
        tuple(
            Ranked(place, replace(plate, lit=False), (score,))
            for place, plate, score in zip((1, 1, 3, 4), PLATES, ("4", "4", "-12", "-108"), strict=True)
        ),
    ),
    "result-below-zero": replace(
        RESULT,
        plates=tuple(
            replace(plate, score=score) for plate, score in zip(PLATES, (-2, -18, -64, -108), strict=True)
        ),
        changes=(0, -18, -18, -18),
    ),
    "leaderboard": Ranking(
        "Top players",
        "In this group",
        ("Rating", "Matches", "Won"),
        tuple(
            Ranked(
                at + (at != 2),
                replace((*PLATES, *AWKWARD)[at % 8], lit=at == 0),
                (str(1840 - 67 * at), str(120 - 9 * at), f"{48 - 3 * at}%"),
                provisional=at > 7,
            )
            for at in range(10)
        ),
    ),
    "score-sheet": ScoreSheet(
        "Yazboz",
        "20 puandan geriye",
        PLATES,
        (
            SheetRow("1", (0, -2, -2, -2), (20, 18, 18, 18), (0,)),
            SheetRow("2", (-2, -2, 0, -2), (18, 16, 18, 16), (2,)),
            SheetRow("3", (0, -1, -1, -1), (18, 15, 17, 15), ()),
            SheetRow("4", (-4, 0, -4, -4), (14, 15, 13, 11), (1,)),
            SheetRow("5", (0, -4, -4, -4), (14, 11, 9, 7), (0,)),
        ),
    ),
    "final-racks": Shelves(
        "Istakalar",
        Tile.R4,
        tuple(map(Shelf, PLATES, ((*WINNING, (Tile.Y9,)), RACK.groups, PAIRS, tuple(zip(DISCARDS[:14]))))),
    ),
    "discards": Shelves(
        "Atılan taşlar",
        Tile.R4,
        tuple(map(Shelf, PLATES, ((DISCARDS[:18],), (DISCARDS[18:27],), (DISCARDS[27:35],), ()))),
    ),
    "rules": Shelves(
        "Melds",
        Tile.R4,
        (
            Shelf("Sets: one number, different colours", groups("R4 Y4 K4 | R12 Y12 K12 B12"), True),
            Shelf("Runs: a 1 may follow 13", groups("B2 B3 B4 | Y11 Y12 Y13 Y1"), True),
            Shelf("Nothing follows a high 1", groups("Y12 Y13 Y1 Y2"), False),
            Shelf("The okey is wild; a false okey is not", groups("R5 B3 B4 | Y5 F K5 B5")),
        ),
    ),
}


def main(samples: dict[str, Picture] = SAMPLES) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    (folder / "phone").mkdir(parents=True, exist_ok=True)
    for name, picture in samples.items():
        upload = render(picture)
        (folder / f"{name}.jpg").write_bytes(upload)
        image = Image.open(BytesIO(upload))
        small = (PHONE_WIDTH, image.height * PHONE_WIDTH // image.width)
        image.resize(small, Image.Resampling.LANCZOS).save(folder / "phone" / f"{name}.png")
        print(f"{name:22}{image.width} x {image.height:<6}{len(upload):>7,} bytes")


if __name__ == "__main__":
    main()
