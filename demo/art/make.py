"""Rewrites the demo's pictures and maps in `../assets`. Needs Python 3.11 and Pillow: `python3 demo/art/make.py`."""

from pathlib import Path

import battles
import beasts
import effects
import hero
import logo
import novel
import props
import tiled
import title
import trees
from levels import FOREST, GLADE

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def main() -> None:
    sprites, maps = ASSETS / "sprites", ASSETS / "maps"
    for folder in (sprites, maps):
        folder.mkdir(parents=True, exist_ok=True)
    for module in (hero, beasts, trees, props, effects):
        for sprite in module.sprites():
            sprite.write(sprites)
    title.title().image(*title.SIZE).save(ASSETS / "title.png")
    logo.logo().image(*logo.SIZE).save(ASSETS / "logo.png")
    novel.write(ASSETS / "novel")
    tileset = tiled.Tileset()
    for level in (FOREST, GLADE):
        tiled.write_map(level, tileset, maps)
    tileset.write(maps)
    battles.write(ASSETS / "battle")


if __name__ == "__main__":
    main()
