"""Image files as they really come."""

import struct

from harness import HandsetTest
from pictures import GREY, INDEXED, RGB, header, png, rows

RED, BLUE, BLACK, WHITE, CLEAR = "ffff0000", "ff0000ff", "ff000000", "ffffffff", "0"
RED_BLUE = b"\xff\0\0\0\0\xff"
PALETTE = b"PLTE", RED_BLUE
TWO_INDICES = header(2, 1, 8, INDEXED)
FIRST_THEN_SECOND = rows(b"\0\1")


def segment(marker, data):
    return struct.pack(">BBH", 0xFF, marker, len(data) + 2) + data


def grey_jpeg():
    """One pixel, from a block whose coefficients are all zero."""
    one_code = b"\1" + bytes(16)
    return (b"\xff\xd8" + segment(0xDB, b"\0" + b"\1" * 64) + segment(0xC0, b"\x08\0\1\0\1\1\1\x11\0")
            + segment(0xC4, b"\0" + one_code) + segment(0xC4, b"\x10" + one_code)
            + segment(0xDA, b"\1\1\0\0\x3f\0") + b"\x3f\xff\xd9")


class Images(HandsetTest):
    def check(self, cases):
        """Each case is a file and the top row of pixels that the MIDlet must get."""
        files = {f"{number}.png": file for number, (file, _) in enumerate(cases.values())}
        lines = self.play(self.jar("ShowPixels", files=files, attributes={"Count": len(files)})).lines
        self.assertEqual(dict(zip(cases, lines)), {name: " ".join(row) for name, (_, row) in cases.items()})

    def test_the_content_decides_the_format_whatever_the_name(self):
        bmp = b"BM" + struct.pack("<I4xIIiiHH24x", 58, 54, 40, 1, 1, 1, 24) + b"\xff\0\0\0"
        gif = b"GIF89a\1\0\1\0\x80\0\0" + RED_BLUE + b",\0\0\0\0\1\0\1\0\0\2\2\x4c\1\0;"
        self.check({"JPEG": (grey_jpeg(), ["ff808080"]), "GIF": (gif, [BLUE]), "BMP": (bmp, [BLUE]),
                    "text": (b"no picture", ["IOException"])})

    def test_every_bit_depth_is_read(self):
        cases = {"16-bit colour": (png(header(1, 1, 16, RGB), rows(b"\xff\xff\0\0\0\0")), [RED])}
        for depth, line in {1: b"\x40", 2: b"\x10", 4: b"\x01", 8: b"\0\1"}.items():
            cases[f"{depth}-bit palette"] = png(header(2, 1, depth, INDEXED), PALETTE, rows(line)), [RED, BLUE]
        for depth, line in {1: b"\x40", 2: b"\x30", 4: b"\x0f", 8: b"\0\xff", 16: b"\0\0\xff\xff"}.items():
            cases[f"{depth}-bit grey"] = png(header(2, 1, depth, GREY), rows(line)), [BLACK, WHITE]
        self.check(cases)

    def test_a_png_that_a_game_has_put_together_carelessly_is_read(self):
        data = FIRST_THEN_SECOND[1]
        files = {
            "wrong checksums": png(TWO_INDICES, PALETTE, FIRST_THEN_SECOND, checksum=lambda _: 7),
            "wrong sum of the data": png(TWO_INDICES, PALETTE, (b"IDAT", data[:-4] + b"oops")),
            "no sum of the data": png(TWO_INDICES, PALETTE, (b"IDAT", data[:-4])),
            "no end": png(TWO_INDICES, PALETTE, FIRST_THEN_SECOND)[:-12],
            "junk behind": png(TWO_INDICES, PALETTE, FIRST_THEN_SECOND) + b"junk" * 9,
            "too many rows": png(TWO_INDICES, PALETTE, rows(b"\0\1", b"\1\1")),
            "too many colours": png(header(2, 1, 1, INDEXED), (b"PLTE", RED_BLUE * 128), rows(b"\x40")),
            "part of a colour": png(TWO_INDICES, (b"PLTE", RED_BLUE + b"\0"), FIRST_THEN_SECOND),
            "palette last": png(TWO_INDICES, FIRST_THEN_SECOND, PALETTE),
            "two palettes": png(TWO_INDICES, PALETTE, (b"PLTE", bytes(6)), FIRST_THEN_SECOND),
            "scattered data": png(TWO_INDICES, PALETTE, (b"IDAT", data[:5]), (b"JUNK", b"x"), (b"IDAT", data[5:])),
            "empty transparency": png(TWO_INDICES, PALETTE, (b"tRNS", b""), FIRST_THEN_SECOND),
        }
        self.check({name: (file, [RED, BLUE]) for name, file in files.items()} | {
            "too much transparency": (png(TWO_INDICES, PALETTE, (b"tRNS", b"\xff" + bytes(255)), FIRST_THEN_SECOND),
                                      [RED, CLEAR]),
            "transparency first": (png(TWO_INDICES, (b"tRNS", b"\xff\0"), PALETTE, FIRST_THEN_SECOND), [RED, CLEAR]),
            "index beyond the palette": (png(TWO_INDICES, PALETTE, rows(b"\0\7")), [RED, BLACK]),
            "palette in a grey image": (png(header(2, 1, 8, GREY), PALETTE, rows(b"\0\xff")), [BLACK, WHITE]),
        })
