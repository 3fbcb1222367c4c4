"""Image files, well and badly made."""

import struct
import zlib

GREY, RGB, INDEXED = 0, 2, 3


def header(width, height, depth, colour_type):
    return b"IHDR", struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)


def rows(*lines):
    return b"IDAT", zlib.compress(b"".join(b"\0" + line for line in lines))


def png(*chunks, checksum=zlib.crc32):
    """Takes each chunk's type and data."""
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum(kind + data))
        for kind, data in [*chunks, (b"IEND", b"")])


def blank_png(width, height):
    return png(header(width, height, 8, GREY), rows(*[bytes(width)] * height))
