"""Rewrites the demo's pictures, maps and sounds in `../assets`: `python3 demo/art/make.py [FOLDER ...]`.

It needs Python 3.11, Pillow, NumPy and `oggenc`.
"""

import sys
from pathlib import Path

import battles
import beasts
import campaign
import company
import effects
import hero
import logo
import music
import novel
import plates
import props
import sounds
import tiled
import title
import trees
from levels import FOREST, GLADE

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def write_sprites(folder: Path) -> None:
    for module in (hero, beasts, trees, props, effects):
        for sprite in module.sprites():
            sprite.write(folder)


def write_maps(folder: Path) -> None:
    tileset = tiled.Tileset()
    for level in (FOREST, GLADE):
        tiled.write_map(level, tileset, folder)
    tileset.write(folder)


def write_title(folder: Path) -> None:
    title.title().image(*title.SIZE).save(folder / "title.png")
    logo.logo().image(*logo.SIZE).save(folder / "logo.png")


WRITERS = {
    ".": write_title,
    "sprites": write_sprites,
    "maps": write_maps,
    "cast": company.write,
    "story": plates.write,
    "campaign": campaign.write,
    "music": music.write,
    "sounds": sounds.write,
    "novel": novel.write,
    "battle": battles.write,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or WRITERS:
        (ASSETS / name).mkdir(parents=True, exist_ok=True)
        WRITERS[name](ASSETS / name)
