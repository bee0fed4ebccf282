"""Cut the embedded font out of Noto Sans CJK.

Usage: cut.py NotoSansCJK-Regular.ttc CATALOGUE_FOLDER OUT.otf
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

SOURCE_FAMILY = "Noto Sans CJK SC"
# Noto is a trademark, so the modified font goes by another name.
FAMILY = "Gomoku Sans CJK"
POSTSCRIPT_NAME = "GomokuSansCJK-Regular"

# Fyne's own font has the letters and punctuation below this. The full-width
# forms of ×, … and ’ in Noto Sans CJK would spoil English text.
FIRST_KEPT = 0x2160

# Fyne takes every line's height from the font that has the space. These are
# the metrics of its own font, so that English is laid out as without this one.
ASCENT, DESCENT, SPACE_WIDTH = 1069, -293, 260

BLOCKS = [
    (0x3000, 0x303F),  # CJK punctuation
    (0x3041, 0x30FF),  # kana
    (0xFF01, 0xFF60),  # full-width forms
    (0xFFE0, 0xFFE6),  # full-width signs
]


def decoded(encoding, first, last):
    """Return the characters of a range of two-byte codes."""
    codes = (code.to_bytes(2, "big") for code in range(first, last + 1))
    return "".join(code.decode(encoding, "ignore") for code in codes)


def catalogue_text(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    shipped = (path for path in files if not path.name.endswith("_test.go"))
    return "".join(path.read_text("utf-8") for path in shipped)


def wanted(catalogues):
    text = decoded("gb2312", 0xA1A1, 0xF7FE)
    text += decoded("big5", 0xA440, 0xC67E)  # level 1
    text += catalogue_text(catalogues)
    points = {point for point in map(ord, text) if point >= FIRST_KEPT}
    for first, last in BLOCKS:
        points.update(range(first, last + 1))
    # Without a space of its own, Fyne garbles a space that follows Chinese.
    return points | {ord(" ")}


def cut(font, points):
    options = subset.Options(
        hinting=False,
        desubroutinize=True,
        layout_features=[],
        name_IDs=[0, 1, 2, 3, 4, 5, 6, 7, 13, 14],
    )
    options.drop_tables += ["BASE", "GDEF", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=points)
    subsetter.subset(font)


def rename(font):
    names = {1: FAMILY, 3: POSTSCRIPT_NAME, 4: FAMILY, 6: POSTSCRIPT_NAME}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    cff = font["CFF "].cff
    cff.fontNames = [POSTSCRIPT_NAME]
    top = cff.topDictIndex[0]
    top.FamilyName = top.FullName = FAMILY
    for index, part in enumerate(top.FDArray):
        part.FontName = f"{POSTSCRIPT_NAME}-{index}"


def match_metrics(font):
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = ASCENT
    hhea.descent = os2.sTypoDescender = DESCENT
    hhea.lineGap = os2.sTypoLineGap = 0
    font["hmtx"][font.getBestCmap()[ord(" ")]] = (SPACE_WIDTH, 0)


def main(source, catalogues, out):
    fonts = TTCollection(source, lazy=True, recalcBBoxes=False, recalcTimestamp=False)
    font = next(f for f in fonts if f["name"].getDebugName(1) == SOURCE_FAMILY)
    cut(font, wanted(catalogues))
    rename(font)
    match_metrics(font)
    font.save(out)
    print(f"{out}: {len(font.getBestCmap())} characters, {Path(out).stat().st_size} bytes")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
