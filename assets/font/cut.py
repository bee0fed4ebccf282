"""Cut the embedded font out of Noto Sans CJK.

Usage: cut.py NotoSansCJK-Regular.ttc CATALOGUE_FOLDER OUT.otf

NotoSansCJK-Bold.ttc must lie beside the first. OUT.otf is a whole font, in
Simplified Chinese forms. The other forms and the bold weight are written beside
it as layers: each is a CFF INDEX of outlines by glyph number, empty where the
outline beneath will do. assets/font.go lays them over the font.
"""

import io
import struct
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTCollection, reorderFontTables
from fontTools.ttLib.tables.DefaultTable import DefaultTable

# Noto is a trademark, so the modified font goes by another name.
FAMILY = "Gomoku Sans CJK"
POSTSCRIPT_NAME = "GomokuSansCJK-Regular"

# Half of Noto's grid: no eye can tell, and most steps of an outline then fit in one byte.
EM, SCALE = 500, 0.5

# Fyne's own font has the letters and punctuation below this. The full-width
# forms of ×, … and ’ in Noto Sans CJK would spoil English text.
FIRST_KEPT = 0x2160

# Fyne takes every line's height from the font that has the space. These are
# the metrics of its own font, so that English is laid out as without this one.
ASCENT, DESCENT = 535, -146

# Widths of the spaces. Without a space of its own, Fyne garbles one that follows Chinese.
# The second marks where a line may break: see gui/internal/wrap.
SPACES = {0x20: 130, 0x205F: 0}

# For each layer: its face in Noto, its catalogue, and the two-byte codes that its readers use most.
REGIONS = {
    "simplified": ("SC", "zh-Hans", [("gb2312", 0xA1A1, 0xF7FE)]),
    "traditional": ("TC", "zh-Hant", [("big5", 0xA440, 0xC67E)]),  # level 1
    "japanese": ("JP", "ja", [("euc_jp", 0xA1A1, 0xA2FE), ("euc_jp", 0xB0A1, 0xCFD3)]),  # JIS X 0208: signs, level 1
}
HANGUL = ("euc_kr", 0xB0A1, 0xC8FE)  # KS X 1001
BLOCKS = [
    (0x3000, 0x303F),  # CJK punctuation
    (0x3041, 0x30FF),  # kana
    (0x3131, 0x3163),  # Hangul letters
    (0xFF01, 0xFF60),  # full-width forms
    (0xFFE0, 0xFFE6),  # full-width signs
]
IN_NAMES = "﨑髙邉濵堃喆玥珺"


def wanted(catalogues, standards):
    text = IN_NAMES + "".join(path.read_text("utf-8") for path in catalogues.rglob("*.toml"))
    for encoding, first, last in standards:
        text += "".join(code.to_bytes(2, "big").decode(encoding, "ignore") for code in range(first, last + 1))
    points = {point for point in map(ord, text) if point >= FIRST_KEPT}
    for first, last in BLOCKS:
        points.update(range(first, last + 1))
    return points


def faces(source):
    """Return the collection's faces by region: SC, TC, JP and so on."""
    fonts = TTCollection(source, lazy=True)
    return {font["name"].getDebugName(1).removeprefix("Noto Sans CJK "): font for font in fonts}


def glyph_names(face):
    names = face.getBestCmap()
    return names | dict.fromkeys(SPACES, names[ord(" ")])


def outline(glyph):
    pen = T2CharStringPen(None, None)
    glyph.draw(TransformPen(pen, (SCALE, 0, 0, SCALE, 0, 0)))
    program = pen.getCharString()
    program.compile()
    return program.bytecode


def layers(source, points, used):
    """Return one weight's outlines by layer. Glyph 0 is the missing one."""
    by_region = faces(source)
    glyphs, base = by_region["SC"].getGlyphSet(), glyph_names(by_region["SC"])
    cut = {}
    for name, (region, _, _) in REGIONS.items():
        own = glyph_names(by_region[region])
        kept = {point for point in points if region == "SC" or point in used[name] and own[point] != base[point]}
        cut[name] = [b""] + [outline(glyphs[own[point]]) if point in kept else b"" for point in points]
    cut["simplified"][0] = outline(glyphs[".notdef"])
    return cut


def index(items):
    offsets = accumulate(map(len, items), initial=1)
    return struct.pack(">HB", len(items), 3) + b"".join(n.to_bytes(3, "big") for n in offsets) + b"".join(items)


def entry(operator, *numbers):
    """Encode an entry of a CFF DICT. Its size does not depend on the numbers."""
    return b"".join(struct.pack(">Bi", 29, number) for number in numbers) + bytes(operator)


def cff_table(outlines):
    """Return a CID-keyed CFF table that ends with its outlines, which fontTools cannot be told to write."""
    count, adobe, identity = len(outlines), 391, 392
    scale = b"\x1e\xa0\x02\xff"  # .002, which is 1/EM
    matrix = scale + b"\x8b\x8b" + scale + b"\x8b\x8b\x0c\x07"
    charset = struct.pack(">BHH", 2, 1, count - 2)
    selector = struct.pack(">BHHBH", 3, 1, 0, 0, count)
    private = entry([20], EM)

    def parts(at):
        top = entry([12, 30], adobe, identity, 0) + matrix + entry([12, 34], count)
        top += entry([15], at[1]) + entry([12, 37], at[2]) + entry([12, 36], at[3]) + entry([17], at[5])
        head = b"\1\0\4\3" + index([POSTSCRIPT_NAME.encode()]) + index([top]) + index([b"Adobe", b"Identity"]) + b"\0\0"
        return [head, charset, selector, index([entry([18], len(private), at[4])]), private]

    starts = list(accumulate(map(len, parts([0] * 6)), initial=0))
    return b"".join(parts(starts)) + index(outlines)


def whole_font(noto, points, outlines):
    """Return an OpenType file that ends with its CFF table."""
    names = {point: f"u{point:04X}" for point in points}
    cmap = glyph_names(noto)
    metrics = {name: (round(noto["hmtx"][cmap[point]][0] * SCALE), 0) for point, name in names.items()}
    metrics |= {".notdef": (EM, 0)} | {names[point]: (width, 0) for point, width in SPACES.items()}
    notice = noto["name"].getDebugName

    builder = FontBuilder(EM, isTTF=False)
    builder.font.sfntVersion, builder.font.recalcBBoxes = "OTTO", False
    builder.updateHead(created=noto["head"].created, modified=noto["head"].modified, xMax=EM, yMin=DESCENT, yMax=ASCENT)
    builder.setupGlyphOrder([".notdef", *names.values()])
    builder.setupCharacterMap(names)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT, advanceWidthMax=EM)
    builder.setupOS2(sTypoAscender=ASCENT, sTypoDescender=DESCENT, usWinAscent=ASCENT, usWinDescent=-DESCENT, fsType=0)
    builder.setupNameTable(
        {0: notice(0), 1: FAMILY, 2: "Regular", 4: FAMILY, 6: POSTSCRIPT_NAME, 13: notice(13), 14: notice(14)}, mac=False
    )
    builder.setupPost(keepGlyphNames=False)
    builder.font["CFF "] = DefaultTable("CFF ")
    builder.font["CFF "].data = cff_table(outlines)

    unordered, ordered = io.BytesIO(), io.BytesIO()
    builder.save(unordered)
    reorderFontTables(unordered, ordered, sorted(builder.font.keys(), key=lambda tag: tag == "CFF "))
    return ordered.getvalue()


def write(path, data):
    path.write_bytes(data)
    print(f"{path}: {len(data)} bytes")


def main(source, catalogues, out):
    noto = faces(source)["SC"]
    used = {name: wanted(catalogues / tag, standards) for name, (_, tag, standards) in REGIONS.items()}
    points = sorted(wanted(catalogues, [HANGUL]).union(SPACES, *used.values()) & glyph_names(noto).keys())
    weights = [source, source.with_name("NotoSansCJK-Bold.ttc")]
    with ProcessPoolExecutor() as pool:
        regular, bold = pool.map(layers, weights, [points] * 2, [used] * 2)
    write(out, whole_font(noto, points, regular.pop("simplified")))
    for suffix, weight in [("", regular), ("-bold", bold)]:
        for name, outlines in weight.items():
            write(out.with_name(f"{name}{suffix}.layer"), index(outlines))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
