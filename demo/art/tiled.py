"""Cuts the levels into tiles, and writes them as Tiled maps that share one tileset."""

import xml.etree.ElementTree as xml
from pathlib import Path

import cover
import ground
from canvas import Canvas
from levels import COST, SOLID, TILE, Level
from sheet import pack

COLUMNS = 32
WATER_MS = 260
Properties = dict[str, bool | int | str]
PAINTERS = {"*": cover.flowers, ",": cover.tall_grass, "W": cover.wall, "Y": cover.pillar}


def child(parent: xml.Element, tag: str, **attributes: object) -> xml.Element:
    return xml.SubElement(parent, tag, {key: str(value).lower() for key, value in attributes.items()})


def root(tag: str, **attributes: object) -> xml.Element:
    common = {"version": "1.10", "tilewidth": TILE, "tileheight": TILE}
    return xml.Element(tag, {key: str(value) for key, value in (common | attributes).items()})


def save(element: xml.Element, file: Path) -> None:
    xml.indent(element, " ")
    file.write_bytes(xml.tostring(element, "UTF-8", xml_declaration=True) + b"\n")


class Tileset:
    """Holds each distinct tile once. An animation's frames lie side by side."""

    def __init__(self, name: str = "woods") -> None:
        self.name = name
        self.pictures: list[Canvas] = []
        self.gids: dict[object, int] = {}
        self.notes: list[xml.Element] = []

    def gid(self, frames: list[Canvas], properties: Properties) -> int:
        if not any(frames):
            return 0
        if all(frame == frames[0] for frame in frames):
            frames = frames[:1]
        key = (*(frozenset(frame.items()) for frame in frames), *properties.items())
        if key not in self.gids:
            self.describe(len(self.pictures), len(frames), properties)
            self.gids[key] = len(self.pictures) + 1
            self.pictures += frames
        return self.gids[key]

    def describe(self, first: int, frames: int, properties: Properties) -> None:
        tile = xml.Element("tile", id=str(first))
        if properties:
            group = child(tile, "properties")
            for name, value in properties.items():
                kind = "string" if isinstance(value, str) else type(value).__name__
                child(group, "property", name=name, type=kind, value=value)
        if frames > 1:
            animation = child(tile, "animation")
            for i in range(frames):
                child(animation, "frame", tileid=first + i, duration=WATER_MS)
        if len(tile):
            self.notes.append(tile)

    def write(self, folder: Path) -> None:
        image = pack([picture.image(TILE, TILE) for picture in self.pictures], COLUMNS)
        image.save(folder / f"{self.name}.png")
        tileset = root("tileset", name=self.name, tilecount=image.height // TILE * COLUMNS, columns=COLUMNS)
        child(tileset, "image", source=f"{self.name}.png", width=image.width, height=image.height)
        tileset.extend(self.notes)
        save(tileset, folder / f"{self.name}.tsx")


def layers(level: Level, tileset: Tileset) -> dict[str, list[int]]:
    """Tile numbers by layer. A cell's properties go on the tile that shows the reason for them."""
    ward = cover.ward(level) if "shrine" in level.cast else Canvas()
    overlay = ward.paste(cover.bridge(level)).paste(cover.canopy(level))
    gids: dict[str, list[int]] = {"grass": [], "terrain": [], "cover": []}
    for x, y in level.cells():
        kind = level.at(x, y)
        rules: Properties = {"cost": COST[kind]} if kind in COST else {"solid": True} if kind in SOLID + "H" else {}
        below, above = (rules, {}) if kind in "~mH" else ({}, rules)
        earth = ground.path(level, x, y).paste(ground.mud(level, x, y))
        if kind == ":":
            earth.paste(cover.flagstones(level, x, y))
        frames = [earth.moved(0, 0).paste(ground.water(level, x, y, i)) for i in range(ground.WATER_FRAMES)]
        top = PAINTERS[kind](level, x, y) if kind in PAINTERS else Canvas()
        top.update({(i, j): c for i, j in ground.PIXELS if (c := overlay.get((x * TILE + i, y * TILE + j)))})
        gids["grass"].append(tileset.gid([ground.grass(level, x, y)], {}))
        gids["terrain"].append(tileset.gid(frames, below))
        gids["cover"].append(tileset.gid([top], {"solid": False} if kind == "H" else above))
    return gids


def write_map(level: Level, tileset: Tileset, folder: Path) -> None:
    write_layers(level, layers(level, tileset), tileset.name, folder)


def write_layers(level: Level, gids: dict[str, list[int]], tileset: str, folder: Path, **shape: object) -> None:
    objects = level.objects()
    size = {"width": level.width, "height": level.height}
    ids = {"nextlayerid": len(gids) + 2, "nextobjectid": len(objects) + 1}
    tmx = root("map", **{"orientation": "orthogonal"} | shape, renderorder="right-down", infinite=0, **size, **ids)
    child(tmx, "tileset", firstgid=1, source=f"{tileset}.tsx")
    for number, (name, tiles) in enumerate(gids.items(), 1):
        rows = (",".join(map(str, tiles[at : at + level.width])) for at in range(0, len(tiles), level.width))
        data = child(child(tmx, "layer", id=number, name=name, **size), "data", encoding="csv")
        data.text = "\n" + ",\n".join(rows) + "\n"
    group = child(tmx, "objectgroup", id=len(gids) + 1, name="entities")
    for number, (prefab, (x, y), overrides) in enumerate(objects, 1):
        centre = {"x": x * TILE + TILE // 2, "y": y * TILE + TILE // 2}
        named = {key: value for key, value in overrides.items() if key == "name"}
        element = child(group, "object", id=number, type=prefab, **named, **centre)
        if overrides:
            properties = child(element, "properties")
            for key in sorted(overrides.keys() - named):
                child(properties, "property", name=key, value=overrides[key])
        child(element, "point")
    save(tmx, folder / f"{level.name}.tmx")
