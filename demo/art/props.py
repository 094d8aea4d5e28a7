"""Things that stand on the ground."""

import math

from canvas import Canvas, grid, grids
from palette import GLOW
from sheet import Clip, Sprite, still

ROCK = grid("""
    .....565GG......
    ...45654GGGg....
    ..34543GGGggg...
    ..g34GGGGgggSS..
    .gGG3GGggggSSS..
    .gGGGGgggsSSSSs.
    .ggggggggsSSSSs.
    SgggggSgsSSSsss.
    SggggSSSsSSsGGg.
    SSggSSSSSSsGggSs
    sSSSSSSsSssggSSs
    .s3sSsssssksSSs.
    ..343sssss......
""")
STUMP = grid("""
    ....NttttttN....
    ..NtTTNNNNTTtN..
    ..tTTNtTTtNTTt..
    ..tTTNtNNtNTtN..
    ..nNttNNNNttNB..
    ..nnnNNNNNNBBb..
    ..nNnBnnBnBBbb..
    ..nNnBnnBnBRwR..
    ..54nBNnBBRRRRr.
    .4543nNnBBbbTb..
    nn43BnnnBbBBTbb.
    BB.bbBnBb..bbbbb
    ......Bb........
""")
CRATE = grid("""
    GgtTTTTTTTTtGg
    gStttNtttNttgS
    TtttNttttNtttN
    TttttNtttNtttN
    tTTTTTTTTTTTtN
    GgNNNNNNNNNNgS
    gSbbbbbbbbbbSs
    NnbnnBnnBNtNnB
    NnbnnBnNtNbbnB
    NnbnnNtNbbnBnB
    NnbNtNbbBnnBnB
    NnNNbbnnBnnBnB
    gSNNNNNNNNNNgS
    SsBBBBBBBBBBSs
""")
SIGN = grid("""
    ......Nn......
    tTTTTTTTTTTttN
    tttttttttBtttn
    NtBBBBBBBBBttn
    tttttttttBtttn
    tttNNtttttttNn
    45NNNNNNNNNNnn
    .43...bb......
    ......nB......
    ......nB......
    .....5nB.4....
    .....4nB43....
""")
JAWS = grids("""
    ....w..ww..w....  ................  ................
    ..w.GggGGggG.w..  ...w.w.ww.w.w...  .....SggggS.....
    .wGgSssssssSgGw.  ..gGgGgGGgGgGg..  ...SgGGGGGGgS...
    .gSs........sSg.  .gSssssssssssSg.  ..SgwkwkwkwkgS..
    Sg....rRRr....gS  .Ss..........sS.  ..gGkwkwkwkwGg..
    sSsSsrRoRRrsSsSs  .Sw.w.wRRw.w.wS.  .SgSgggGGgggSgS.
    Sgw...rrrr...wgS  .SGgGgGggGgGgGS.  .SgsSSSSSSSSsgS.
    .gG.w..ww..w.Gg.  sSSSSSSSSSSSSSSs  .SS..........SS.
    .sSgGggGGggGgSs.  Sss..rrrrrr..ssS  sSsSsrrrrrrsSsSs
    ...ssSSSSSSss...  ................  .ss..........ss.
""")
LANTERN = grid("""
    ........Gg........
    .......GGgS.......
    .....565GggSS.....
    ...45654GgggSSS...
    G.G454GGGggggSSs.S
    gGGG3GGgggggSSSSSs
    .sSSSSSSSSSSsssss.
    ....gSccccccSs....
    ....GgcCCCCcSs....
    ....GgCCwwCCSs....
    ....GgCwwwwCSs....
    ....GgcCwwCcSs....
    ...GGGGCCCCggSS...
    ...sSSSSSSSssss...
    ......SSSSss......
    ......GgccSs......
    ......GcggcS......
    ......GgccSs......
    ......4gcgSs......
    ....G454gggSSS....
    ...GG43GGgggSSS...
    ..GGGGGGgggggS45..
    ..gggSggggSSS343..
    ..SSSsSSSSsssss3..
""")
SATCHEL = grid("""
    ...nNNNNn...
    ..n......B..
    .NttttttNNn.
    NtttttttNNnB
    NNNNNyyNnnnB
    nBBBBywBBBBb
    nNNNNooNnnBb
    nNNNNNNnnnBb
    .BBBBBBBBbb.
""")
SCARF = grid("""
    ...tN....... ...nB....... ..RqRr...RR. .RRRRRRRRqRr ..rrrrRRRrr. ...nBRr.r... ...nBRRr....
    ...nB.Rr.... ...nB.y.y... ...nB....... ..4nB4......
""").moved(2, -2)
SWORD = grid("""
    ....yo.... ....nB.... ....nB.... .yyyccooo. .o..wg..n. ....wg.... ....wg.... ....wg.... ....wg....
    ....wg.... ..GGwgSS.. .GggggSSs.
""").moved(1, -3)
PHASES = [i / 8 for i in range(8)]


def motes(cx: int, foot: int, spread: int, rise: int, phase: float, colours: str) -> Canvas:
    """Specks that drift upwards; a `phase` from 0 to 1 loops."""
    picture = Canvas()
    for i in range(5):
        age = (phase + i * 0.4) % 1
        x = cx + (i - 2) * spread / 2 + math.sin(age * math.tau + i) * 1.5
        size = 2 if 0.2 < age < 0.55 else 1
        picture.rect(round(x), round(foot - age * rise), size, size, colours[i % len(colours)])
    return picture


def halo(cx: int, cy: int, radius: int, phase: float) -> Canvas:
    reach = radius + math.sin(phase * math.tau) * 1.2
    return Canvas().ellipse(cx, cy, reach, reach, GLOW)


def shrine(phase: float) -> Canvas:
    stone = LANTERN.recoloured("cC", "Cw") if 0.1 < phase < 0.4 else LANTERN
    stone = stone.recoloured("GgSs", "wTNn")
    picture = halo(16, 21, 14, phase).paste(stone.moved(7, 12).outlined().shadowed(16, 35, 11, 4))
    return picture.paste(motes(16, 30, 12, 26, phase, "Cw"))


def keepsake(thing: Canvas, phase: float) -> Canvas:
    picture = thing.moved(10, 22).outlined().shadowed(16, 31, 8, 2.5)
    return halo(16, 26, 11, phase).paste(picture).paste(motes(16, 28, 10, 22, phase, "yw"))


def puffball(swell: float) -> Canvas:
    picture = Canvas().ball(24, 29, 3, 3, "NtT").ball(24, 24 - swell, 7 + swell, 5.5 + swell, "pPPq")
    for x, y, spot in ((19, 22, "ww wT"), (25, 24, "TT Tt"), (27, 21, "T"), (22, 26, "T")):
        picture.paste(grid(spot), x, y - round(swell))
    picture.rect(23, round(20 - swell * 2), 2, 1, "K")
    small = Canvas().rect(31, 30, 2, 2, "T").ball(32, 29, 3, 2.2, "pPq").outlined()
    return picture.outlined().paste(small).shadowed(25, 31, 10, 3)


def burst(age: float) -> Canvas:
    picture = puffball(-1.5 + age * 1.5)
    for i in range(11):
        angle, reach = i * math.tau / 11, (7 + age * 15) * (1 if i % 2 else 0.7)
        size = 5.2 - age * 4.2
        picture.ball(24 + math.cos(angle) * reach, 23 + math.sin(angle) * reach * 0.8, size, size, "PqqT")
    return picture


def sprites() -> list[Sprite]:
    wide, half, shut = (
        jaws.moved(4, y).outlined().shadowed(12, 15, 10, 4) for jaws, y in zip(JAWS, (7, 6, 5), strict=True)
    )
    glint = wide.moved(0, 0).paste(grid("..w.. ..w.. wwwww ..w.. ..w.."), 15, 6)
    snap = Clip([half, shut.moved(0, -3), shut, half, wide], [40, 80, 500, 120, 60], "Once")
    drift = [puffball(math.sin(p * math.tau) * 0.5).paste(motes(24, 20, 7, 15, p, "qT")) for p in PHASES]
    cloud = Clip([puffball(1.5), *(burst(i / 4) for i in range(5))], 90, "Once")
    found = {"satchel": SATCHEL, "scarf": SCARF, "sword": SWORD}
    return [
        still("rock", (24, 24), ROCK.moved(4, 7).outlined().shadowed(12, 19, 10, 4)),
        still("stump", (24, 24), STUMP.moved(4, 8).outlined().shadowed(12, 19, 10, 4)),
        still("sign", (24, 24), SIGN.moved(5, 7).outlined().shadowed(12, 19, 6, 2.5)),
        still("crate", (16, 20), Canvas().rect(1, 16, 15, 3, "_").paste(CRATE.moved(1, 2).outlined())),
        Sprite("trap", (24, 24), {"idle": Clip([wide, glint], [1400, 120]), "snap": snap}),
        Sprite("shrine", (32, 40), {"idle": Clip([shrine(p) for p in PHASES], 150)}),
        *(Sprite(name, (32, 40), {"idle": Clip([keepsake(it, p) for p in PHASES], 130)}) for name, it in found.items()),
        Sprite("spore", (48, 48), {"idle": Clip(drift, 160), "burst": cloud}),
    ]
