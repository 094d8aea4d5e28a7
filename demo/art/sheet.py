"""Sprites and their clips, written as a PNG sheet with a `.sheet.ron` beside it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from PIL import Image

from canvas import Canvas

COLUMNS = 8


@dataclass
class Clip:
    frames: list[Canvas]
    ms: int | list[int]
    play: Literal["Loop", "Once", "PingPong"] = "Loop"


@dataclass
class Sprite:
    name: str
    size: tuple[int, int]
    clips: dict[str, Clip]

    def write(self, folder: Path) -> None:
        frames: list[Canvas] = []
        lines = []
        for name, clip in self.clips.items():
            for frame in clip.frames:
                if frame not in frames:
                    frames.append(frame)
            play = "" if clip.play == "Loop" else f", play: {clip.play}"
            lines.append(
                f'        "{name}": (frames: {[frames.index(f) for f in clip.frames]}, ms: {clip.ms}{play}),\n'
            )
        pack([frame.image(*self.size) for frame in frames], COLUMNS).save(folder / f"{self.name}.png")
        if len(frames) > 1:
            text = f"(\n    frame: {self.size},\n    clips: {{\n{''.join(lines)}    }},\n)\n"
            (folder / f"{self.name}.sheet.ron").write_text(text, newline="\n")


def pack(images: list[Image.Image], columns: int) -> Image.Image:
    """Lays images of one size out row by row."""
    width, height = images[0].size
    columns = min(columns, len(images))
    sheet = Image.new("RGBA", (columns * width, -(-len(images) // columns) * height))
    for i, image in enumerate(images):
        sheet.paste(image, (i % columns * width, i // columns * height))
    return sheet


def still(name: str, size: tuple[int, int], picture: Canvas) -> Sprite:
    """A sprite of one frame, which needs no sheet file."""
    return Sprite(name, size, {"idle": Clip([picture], 0)})


def actor(name: str, size: tuple[int, int], facings: dict[str, dict[str, Clip]]) -> Sprite:
    """A sprite from clips facing down, up and right. Left mirrors right, and a bare clip name faces down."""
    left = {
        action: Clip([frame.mirrored(size[0]) for frame in clip.frames], clip.ms, clip.play)
        for action, clip in facings["right"].items()
    }
    turned = {f"{act}_{way}": clip for way, clips in (facings | {"left": left}).items() for act, clip in clips.items()}
    return Sprite(name, size, facings["down"] | turned)
