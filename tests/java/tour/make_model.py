"""Writes res/model.m3g: a World that has a camera, and the user parameter 7."""

import struct
import zlib
from pathlib import Path

HEADER, CAMERA, WORLD = 0, 5, 22


def sized(data):
    return struct.pack("<I", len(data)) + data


def section(*objects):
    body = b"".join(bytes([kind]) + sized(data) for kind, data in objects)
    head = struct.pack("<BI", 0, len(body) + 13) + sized(body)
    return head + struct.pack("<I", zlib.adler32(head))


def node(parameters):
    listed = b"".join(struct.pack("<I", key) + sized(value) for key, value in parameters.items())
    return struct.pack("<III", 0, 0, len(parameters)) + listed + struct.pack("<5BiB", 0, 0, 1, 1, 255, -1, 0)


def header(size):
    return b"\xABJSR184\xBB\r\n\x1A\n" + section((HEADER, struct.pack("<3BIIB", 1, 0, 0, size, size, 0)))


# The header is object 1, so the camera is 2.
scene = section((CAMERA, node({}) + struct.pack("<B4f", 50, 60, 1, 1, 10)),
                (WORLD, node({7: b"seven", 8: b""}) + struct.pack("<4I", 1, 2, 2, 0)))
(Path(__file__).parent / "res" / "model.m3g").write_bytes(header(len(header(0)) + len(scene)) + scene)
