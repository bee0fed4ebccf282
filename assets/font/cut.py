"""Cut the embedded TrueType fonts out of Noto Sans CJK.

Usage: cut.py NotoSansCJK-Regular.ttc GUI_FOLDER OUT_FOLDER

NotoSansCJK-Bold.ttc must lie beside the first. Each region and weight gets a font
in OUT_FOLDER/whole, and one in OUT_FOLDER/words with only the window's own words.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.arrayTools import calcIntBounds
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables._g_l_y_f import Glyph

# Noto is a trademark, so the modified font goes by another name.
FAMILY = "Gomoku Sans"
WEIGHTS = {"Regular": 400, "Bold": 700}

# Half of Noto's grid: no eye can tell, and most steps of an outline then fit in one byte.
EM, SCALE = 500, 0.5

# How far, on that grid, TrueType's quadratic curves may stray from Noto's cubic ones.
TOLERANCE = 1

# Fyne's own font has the letters and punctuation below this. The full-width
# forms of ×, … and ’ in Noto Sans CJK would spoil English text.
FIRST_KEPT = 0x2160

# Fyne takes every line's height from the font that has the space. These are
# the metrics of its own font, so that English is laid out as without this one.
ASCENT, DESCENT = 535, -146

# Widths of the spaces. Without a space of its own, Fyne garbles one that follows Chinese.
# The second marks where a line may break: see gui/internal/wrap.
SPACES = {0x20: 130, 0x205F: 0}

# By their face in Noto: the catalogues drawn in a region's forms, and the two-byte codes that its readers use most.
REGIONS = {
    "SC": (["zh-Hans"], [("gb2312", 0xA1A1, 0xF7FE)]),
    "TC": (["zh-Hant"], [("big5", 0xA440, 0xC67E)]),  # level 1
    "JP": (["ja", "ko"], [("euc_jp", 0xA1A1, 0xA2FE), ("euc_jp", 0xB0A1, 0xCFD3)]),  # JIS X 0208: signs, level 1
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


def kept(text):
    return {point for point in map(ord, text) if point >= FIRST_KEPT}


def own_words(gui, tags):
    """Return the characters of some catalogues, and those that the code spells out."""
    files = [path for path in gui.rglob("*.go") if not path.name.endswith("_test.go")]
    files += [path for tag in tags for path in (gui / "internal/i18n" / tag).glob("*.toml")]
    return kept("".join(path.read_text("utf-8") for path in files)).union(SPACES)


def common(standards):
    text = IN_NAMES
    for encoding, first, last in standards:
        text += "".join(code.to_bytes(2, "big").decode(encoding, "ignore") for code in range(first, last + 1))
    return kept(text).union(*(range(first, last + 1) for first, last in BLOCKS))


def glyph_names(face):
    names = face.getBestCmap()
    return names | dict.fromkeys(SPACES, names[ord(" ")])


class Outline(NamedTuple):
    """A compiled glyph, and what the other tables say of it."""

    data: bytes
    width: int
    box: tuple
    points: int
    contours: int


def convert(source):
    pen = TTGlyphPen(None)
    source.draw(TransformPen(Cu2QuPen(pen, TOLERANCE, reverse_direction=True), (SCALE, 0, 0, SCALE, 0, 0)))
    glyph = pen.glyph()
    box = calcIntBounds(glyph.coordinates)
    return Outline(glyph.compile(None), round(source.width * SCALE), box, len(glyph.coordinates), glyph.numberOfContours)


def write(path, family, weight, noto, missing, by_point):
    names = {point: f"u{point:04X}" for point in sorted(by_point)}
    outlines = {".notdef": missing} | {name: by_point[point] for point, name in names.items()}
    metrics = {name: (outline.width, outline.box[0]) for name, outline in outlines.items()}
    metrics |= {names[point]: (width, 0) for point, width in SPACES.items()}
    lefts, bottoms, rights, tops = zip(*(outline.box for outline in outlines.values()))
    notice, bold = noto["name"].getDebugName, weight == "Bold"
    postscript_name = f"{family.replace(' ', '')}-{weight}"

    builder = FontBuilder(EM, isTTF=True)
    builder.font.recalcBBoxes = False  # which would unpack every glyph again
    builder.updateHead(created=noto["head"].created, modified=noto["head"].modified, macStyle=int(bold))
    builder.updateHead(xMin=min(lefts), yMin=min(bottoms), xMax=max(rights), yMax=max(tops))
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: Glyph(outline.data) for name, outline in outlines.items()}, calcGlyphBounds=False)
    builder.font["maxp"].maxPoints = max(outline.points for outline in outlines.values())
    builder.font["maxp"].maxContours = max(outline.contours for outline in outlines.values())
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT, advanceWidthMax=EM, xMaxExtent=max(rights))
    builder.setupOS2(
        sTypoAscender=ASCENT, sTypoDescender=DESCENT, usWinAscent=ASCENT, usWinDescent=-DESCENT,
        usWeightClass=WEIGHTS[weight], fsSelection=0x20 if bold else 0x40, fsType=0,  # may be embedded
    )
    builder.setupNameTable(
        {0: notice(0), 1: family, 2: weight, 4: f"{family} {weight}", 6: postscript_name, 13: notice(13), 14: notice(14)},
        mac=False,
    )
    builder.setupPost(keepGlyphNames=False)
    path.parent.mkdir(exist_ok=True)
    builder.save(path)
    print(f"{path}: {len(names)} characters, {path.stat().st_size} bytes")


def cut(source, gui, out, weight):
    """Write one weight's fonts. A character that a region hardly uses keeps its Simplified Chinese form."""
    collection = TTCollection(source.with_name(f"NotoSansCJK-{weight}.ttc"), lazy=True)
    faces = {face["name"].getDebugName(1).removeprefix("Noto Sans CJK "): face for face in collection}
    glyphs, simplified = faces["SC"].getGlyphSet(), glyph_names(faces["SC"])
    outline = cache(lambda name: convert(glyphs[name]))
    words = {region: own_words(gui, tags) for region, (tags, _) in REGIONS.items()}
    used = {region: words[region] | common(standards) for region, (_, standards) in REGIONS.items()}
    everything = common([HANGUL]).union(*used.values())
    for region in REGIONS:
        own = glyph_names(faces[region])
        names = simplified | {point: own[point] for point in used[region] & own.keys()}
        for folder, suffix, points in [("whole", "", everything), ("words", " Words", words[region])]:
            by_point = {point: outline(names[point]) for point in points & names.keys()}
            path = out / folder / f"{region}-{weight}.ttf"
            write(path, f"{FAMILY} {region}{suffix}", weight, faces[region], outline(".notdef"), by_point)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(cut, *map(Path, sys.argv[1:])), WEIGHTS))
