"""Sample pictures of 101, the worst cases among them: `python -m benchmarks.gallery101 FOLDER`."""

from dataclasses import replace

from benchmarks.gallery import AWKWARD, PLATES, groups, main
from bot.core.rules.tiles import Tile
from bot.render.pictures import (
    Picture,
    Rack101,
    Ranked,
    Ranking,
    Result101,
    Score101,
    ScoreSheet,
    Seat101,
    SheetRow,
    Shelf,
    Shelves,
    Source,
    Table101,
)

SCORES = (-404, 2424, 303, 17)
PEOPLE, STRANGERS = (
    tuple(replace(plate, score=score) for plate, score in zip(plates, SCORES, strict=True))
    for plates in (PLATES, AWKWARD)
)
DISCARDS = (Tile.R1, Tile.Y13, Tile.K2, Tile.B9)
MELDS = groups("K10 K11 K12 K13 | R9 Y9 B9 | B11 B12 R5 | Y3 Y4 Y5")
(LOOSE,) = groups("R2 F R12 Y1 Y11 K3 K7 B2 B6")
PAIRS = groups("R1 R1 | Y3 Y3 | Y12 Y12 | K8 K8 | B2 B2 | B13 R5 | F F | K1 K1 | Y7 Y7 | R11 R11")
LAID = groups(
    "R10 R11 R12 R13 | Y8 K8 B8 | B3 B4 B5 B6 B7 | K11 R5 K13 | R6 Y6 K6 B6 | Y10 Y11 Y12 | R2 R2 | K4 K4 |"
    "B10 B10 | Y2 Y2 | K9 K9 | R7 R8 R9 | R13 Y13 B13 | K1 K2 K3 | R4 F R6 R7 | B1 B1 | Y4 K4 B4 |"
    "B11 B12 B13 | Y5 Y6 Y7 Y8 Y9 | R3 Y3 B3 | K5 K6 K7 | R12 K12 B12"
)
LONGEST = groups("Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10 Y11 Y12 Y13")

DEALT = Table101(
    tuple(map(Seat101, PEOPLE, (None, Tile.Y13, Tile.K2, Tile.B9))),
    Tile.R4,
    17,
    ("deste", "gösterge", "okey"),
    bare="Henüz açan yok",
    offered=3,
    rack=Rack101(MELDS[:3], (*MELDS[3][:2], *LOOSE), "Per 109/101 · Çift 1/5"),
)
FULL = replace(
    DEALT,
    seats=tuple(map(Seat101, STRANGERS, DISCARDS, ("", "Açtı: 104", "5 çift", "Açtı: 131"))),
    stock=3,
    groups=LAID,
    lit=(2, 21),
    offered=None,
    rack=Rack101(
        MELDS, LOOSE, "121 ile açabilirsin", True, sum(MELDS, ()), (Tile.R5, Tile.B2, Tile.Y9), Tile.K7
    ),
)
RESULT = Result101(
    "Ayşe bitti!",
    "Okey atarak bitti: puanlar iki katı",
    Tile.R4,
    (
        Score101(PEOPLE[0], -202, "−101 × 2", "Bitti"),
        Score101(PEOPLE[1], 149, "12 × 2 × 2 + 101", "Çift açtı · elinde okey kaldı", groups("K3 B9 R5")[0]),
        Score101(PEOPLE[2], 606, "202 × 2 + 2 × 101", "Açamadı · iki kez işlek taş attı, biri okeydi"),
        Score101(PEOPLE[3], 182, "91 × 2", "Per açtı", LONGEST[0]),
    ),
)

SAMPLES: dict[str, Picture] = {
    "101-dealt": DEALT,
    "101-full": FULL,
    "101-pairs": replace(
        FULL,
        seats=FULL.seats[:3],
        groups=(*LONGEST, *LAID[:7]),
        rack=Rack101(PAIRS, LOOSE[3:5], "Per 0/101 · Çift 10/5", taken=Tile.Y1, hinted=Tile.Y11),
    ),
    "101-opened": replace(
        FULL,
        seats=FULL.seats[1:3],
        groups=LAID[:9],
        hinted=Source.STOCK,
        rack=Rack101(
            (), LOOSE[:7], "Elinde 41 kaldı", laying=(Tile.Y11, Tile.R2), costly=(Tile.Y11, Tile.R2)
        ),
    ),
    "101-public": replace(FULL, rack=None, offered=1),
    "101-result": RESULT,
    "101-racks": Shelves("Istakalar", Tile.R4, tuple(Shelf(p, (*MELDS, LOOSE[:8])) for p in STRANGERS)),
    "101-sheet": ScoreSheet(
        "Yazboz",
        "",
        PEOPLE,
        (
            SheetRow("1", (-404, 808, 1616, 17), (-404, 808, 1616, 17), (0,)),
            SheetRow("2", (0, 1616, -808, 0), (-404, 2424, 808, 17), (2,)),
        ),
    ),
    "101-standings": Ranking(
        "Ayşe kazandı!",
        "",
        ("Puan",),
        tuple(Ranked(1 + at, p, (str(p.score),)) for at, p in enumerate(PEOPLE)),
    ),
}

if __name__ == "__main__":
    main(SAMPLES)
