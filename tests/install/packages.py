"""Makes the program's Debian package, and looks inside."""

import os

from harness import BUILD, InScratchFolder


class Package(InScratchFolder):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.output_of(os.environ["CPACK"], "--config", BUILD / "CPackConfig.cmake", "-B", cls.folder,
                      "-D", "CPACK_COMPONENTS_ALL=program", "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=gzip")
        [cls.package] = cls.folder.glob("candybar_*.deb")

    def test_it_depends_on_its_libraries_and_fonts_and_not_on_java(self):
        depends = self.output_of("dpkg-deb", "--field", self.package, "Depends")
        for name in ("libsdl2", "liblua5.4", "libsonivox", "fonts-dejavu-core", "xfonts-wqy"):
            self.assertIn(name, depends)
        self.assertNotRegex(depends, "jre|jdk|ecj|-dev")

    def test_its_program_runs_a_bundled_game(self):
        self.output_of("dpkg-deb", "--extract", self.package, "root")
        self.output_of("root/usr/bin/candybar", "shooter", "--headless", "--frames", "5", "--screenshot", "shot.png")
        for path in ("shot.png", "root/usr/share/man/man1/candybar.1.gz", "root/usr/share/doc/candybar/copyright"):
            self.assertTrue((self.folder / path).exists(), path)
