"""The soldiers of the battles: the warden's figure, in other colours and with other arms."""

import math

import hero
from canvas import Canvas, grid
from sheet import Clip, Sprite, actor

HAIR, CLOAK = "rRoy", "uUc"
HATS = {
    "helm": grid(".....gGGg..... ...ggGwGGgS... ..gGGGGGggSS.. .gGGGGgggggSS. .ggggggggSSSs. SSSSSSSSSSssss"),
    "hat": grid(".......Uu..... ......cUu..... .....cUUUu.... ....cUUUUUu... ...yyyyyyooo.. ccUUUUUUUUUuuu"),
}
# Name: hair, cloak, headgear and weapon.
SOLDIERS = {
    "lancer": ("bBnN", CLOAK, "helm", "lance"),
    "archer": ("Ntyw", CLOAK, None, "bow"),
    "healer": ("pPqw", "cGw", None, "staff"),
    "mage": ("sSgG", CLOAK, "hat", "staff"),
    "raider": ("kKpp", "rRo", None, "axe"),
    "pikeman": ("bBnN", "rRo", "helm", "lance"),
    "poacher": ("2345", "rRo", None, "bow"),
    "witch": ("sSgG", "rRo", "hat", "staff"),
    "baron": ("kKpp", "Kpr", "helm", "axe"),
    "bram": ("kKKp", "23G", "helm", "lance"),
    "moth": ("sgGw", "KpP", "hat", "staff"),
    "teasel": ("Noyw", "345", None, "bow"),
    "tallow": ("sSgG", "KrR", "helm", "axe"),
}
HELMS = {"baron": "oynB", "tallow": "oynB"}


def weapon(kind: str, hand: tuple[float, float], angle: float) -> Canvas:
    def at(reach: float, aside: float = 0) -> tuple[float, float]:
        cos, sin = math.cos(angle), math.sin(angle)
        return hand[0] + cos * reach - sin * aside, hand[1] + sin * reach + cos * aside

    arms = Canvas()
    if kind == "bow":
        arms.stroke([at(-6), at(7)], "T").stroke([at(-6), at(-3, 2.5), at(4, 2.5), at(7)], "n")
    else:
        arms.stroke([at(-5), at(12 if kind == "lance" else 9)], "N")
    if kind == "lance":
        arms.stroke([at(11), at(16)], "G", 1.6, 0.4)
    elif kind == "axe":
        arms.ellipse(*at(7, 1.5), 2.4, 2.4, "g").stroke([at(5, 3.5), at(9, 3.5)], "w")
    elif kind == "staff":
        arms.ball(*at(11), 2.2, 2.2, "UcCw")
    return arms.outlined()


def soldier(name: str) -> Sprite:
    hair, cloak, hat, kind = SOLDIERS[name]

    def frame(way: str, step: int = 0, nod: int = 0, swing: float = 0, lunge: int = 0) -> Canvas:
        body = hero.figure(way, step, nod)
        top = 11 + nod - bool(step)
        # The sprig in the warden's hair is her own.
        head = Canvas({(x, y): c for (x, y), c in body.items() if top <= y < top + 12}).recoloured("456", "RRR")
        body = Canvas({(x, y): c for (x, y), c in body.items() if y > top}).recoloured(CLOAK, cloak)
        body.paste(Canvas({at: c for at, c in head.recoloured(HAIR, hair).items() if at[1] > top}))
        body.paste(Canvas({(x, top): "k" for x in range(21, 28)}))
        if name == "bram":
            body = body.recoloured("fq", "Nn")
        if hat:
            gear = HATS[hat].recoloured(CLOAK, cloak).recoloured("gGSs", HELMS.get(name, "gGSs"))
            body.paste(gear.outlined(), 17, top - (hat == "hat"))
        dx, dy = hero.AIM[way]
        hand = (31.5, 25.5 + nod) if not swing else (24 + dx * 6 + abs(dy) * 4, 25 + dy * 4)
        aim = math.atan2(dy, dx) - (math.pi / 2 if kind == "bow" else 0)
        arms = weapon(kind, hand, -math.pi / 2 + (aim + math.pi / 2) * swing)
        whole = arms.paste(body) if way == "up" else body.paste(arms)
        return hero.standing(whole.moved(dx * lunge, dy * lunge))

    def clips(way: str) -> dict[str, Clip]:
        blow = [frame(way, swing=0.3, lunge=-1), frame(way, 1, swing=1, lunge=2), frame(way, swing=1, lunge=1)]
        return {
            "idle": Clip([frame(way), frame(way, nod=1)], 520),
            "walk": Clip([frame(way, step) for step in (1, 0, 2, 0)], 120),
            "attack": Clip(blow, [70, 120, 100], "Once"),
        }

    return actor(name, (hero.SIZE, hero.SIZE), {way: clips(way) for way in hero.WAYS})
