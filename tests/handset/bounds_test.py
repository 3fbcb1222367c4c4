"""A suite stays inside itself, and an archive inside its limits."""

import struct
import zipfile

from harness import HandsetTest


class Bounds(HandsetTest):
    def test_a_folder_suite_reads_nothing_outside_itself(self):
        folder = self.work / "game"
        folder.mkdir()
        for name, content in (self.class_files("ShowFiles") | {"own": b"own"}).items():
            (folder / name).write_bytes(content)
        secret = self.work / "secret"
        secret.write_text("outside")
        (folder / "link").symlink_to(secret)
        (folder / "up").symlink_to(self.work)
        names = ["own", "../secret", "..\\secret", str(secret), "link", "up/secret"]
        (folder / "game.jad").write_text("MIDlet-1: Game, , ShowFiles\nFiles: " + "|".join(names))
        self.assertEqual(self.play(folder).lines, ["own"] + ["null"] * 5)

    def test_an_archive_with_too_many_files_is_refused(self):
        jar = self.jar("ShowMode")
        with zipfile.ZipFile(jar, "a") as archive:
            for number in range(100_000):
                archive.writestr(str(number), b"")
        self.assertIn("limit of 100000 files", self.play(jar, status=1).errors)

    def test_sizes_count_towards_the_limit_in_a_repaired_archive_too(self):
        entry = b"PK\3\4" + struct.pack("<HHHIIIIHH", 20, 0, 8, 0, 0, 1, 100 << 20, 1, 0) + b"a\0"
        jar = self.work / "bomb.jar"
        jar.write_bytes(entry * 11)
        self.assertIn("limit of 1024 MiB", self.play(jar, status=1).errors)
