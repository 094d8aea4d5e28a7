"""The one palette. Each colour has a one-character name, which the pixel grids use."""

# Every ramp runs from a cool shadow to a warm light.
_HEX = {
    **{"k": "1d1424", "K": "352440", "p": "5a3463", "P": "934c88", "q": "e08aa8"},  # outline, plum, pink
    **{"1": "15303a", "2": "1d4f48", "3": "2e7349", "4": "549a47", "5": "7ab64b", "6": "aad45c", "7": "e0ec8c"},
    **{"b": "45272f", "B": "6e3d36", "n": "9c5e3d", "N": "c68b52", "t": "e2b470", "T": "f5d9a0", "w": "fff6e0"},
    **{"r": "8e2440", "R": "d1443c", "o": "ef7d36", "y": "fbbd48", "f": "f9c39c"},  # fire and skin
    **{"s": "484766", "S": "71759a", "g": "9fa6b8", "G": "cfd3d0"},  # stone
    **{"u": "27488a", "U": "2f7cb2", "c": "4db4cc", "C": "aaf0e4"},  # water
}


def _rgba(name: str, alpha: int = 255) -> tuple[int, int, int, int]:
    red, green, blue = bytes.fromhex(_HEX[name])
    return red, green, blue, alpha


SHADOW = "_"
GLOW = "+"
COLOURS = {name: _rgba(name) for name in _HEX} | {SHADOW: _rgba("1", 90), GLOW: _rgba("C", 56)}
