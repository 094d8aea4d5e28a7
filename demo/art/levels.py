"""The two maps. Their ground and scenery are laid out in `plans/`, one character to a cell.

`#` canopy, `.` grass, `=` path, `~` water, `H` bridge, `m` mud, `,` tall grass, `*` flowers, `:` flagstones, `W` wall,
`Y` pillar, and the letters of `SCENERY`.
"""

from dataclasses import dataclass
from pathlib import Path

from canvas import Cell

TILE = 16
SCENERY = {"O": "oak", "P": "pine", "I": "birch", "b": "bush", "r": "rock", "s": "stump"}
SOLID = "#~WY"
COST = {",": 2, "m": 3}


@dataclass
class Level:
    name: str
    # Colour ramps, dark to light, which set the mood.
    grass: str
    earth: str
    leaves: str
    blooms: list[str]
    cast: dict[str, Cell]
    # More objects, each a prefab, its cell, and what it overrides.
    extras: tuple[tuple[str, Cell, dict[str, str]], ...] = ()

    def __post_init__(self) -> None:
        self.rows = (Path(__file__).parent / "plans" / f"{self.name}.txt").read_text().split()
        self.width, self.height = len(self.rows[0]), len(self.rows)

    def at(self, x: int, y: int) -> str:
        """A cell of the plan. Beyond the edge, the edge carries on."""
        return self.rows[max(0, min(y, self.height - 1))][max(0, min(x, self.width - 1))]

    def cells(self, margin: int = 0) -> list[Cell]:
        return [(x, y) for y in range(-margin, self.height + margin) for x in range(-margin, self.width + margin)]

    def objects(self) -> list[tuple[str, Cell, dict[str, str]]]:
        scenery = ((SCENERY[self.at(*c)], c) for c in self.cells() if self.at(*c) in SCENERY)
        return [*((prefab, cell, {}) for prefab, cell in (*self.cast.items(), *scenery)), *self.extras]


FOREST = Level(
    "forest",
    grass="3456",
    earth="nNtT",
    leaves="122345",
    blooms=["wy", "yo", "qw", "Ry"],
    cast={
        "hero": (3, 17),
        "fox": (2, 18),
        "sign": (5, 16),
        "crate": (10, 17),
        "trap": (14, 13),
        "angry_tree": (16, 7),
        "shrine": (22, 7),
        "spore": (26, 13),
        "monster": (38, 13),
        "exit": (43, 8),
        "snared": (28, 18),
    },
    extras=(
        ("sign", (25, 10), {"sign": "sign-spores"}),
        ("sign", (34, 18), {"sign": "sign-boar"}),
        ("sign", (39, 7), {"sign": "sign-glade"}),
        *(
            ("keepsake", cell, {"name": name, "scene": name, "render.image": f"sprites/{name}.png"})
            for name, cell in (("satchel", (4, 9)), ("scarf", (16, 3)), ("sword", (36, 5)))
        ),
    ),
)
GLADE = Level(
    "glade",
    grass="1234",
    earth="bBnN",
    leaves="kKppPq",
    blooms=["Cw", "cC", "qw"],
    cast={
        "hero": (3, 8),
        "fox": (2, 9),
        "shrine": (7, 6),
        "angry_tree": (16, 7),
        "monster": (19, 10),
        "moth": (22, 5),
    },
    extras=(("sign", (10, 7), {"sign": "sign-moth"}),),
)
