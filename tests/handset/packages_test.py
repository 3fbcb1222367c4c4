"""JARs, manifests and JADs as they really come."""

import io
import re
import struct
import zipfile

from harness import HandsetTest, attributes_text

NAMED = {"MIDlet-Name": "Game", "MIDlet-Vendor": "Candybar"}


class Pipe(io.BytesIO):
    """Cannot seek, so zipfile puts each entry's sizes in a descriptor after its data."""

    def seek(self, *_):
        raise OSError()


def streamed(jar):
    pipe = Pipe()
    with zipfile.ZipFile(jar) as source, zipfile.ZipFile(pipe, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name))
    return pipe.getvalue()


def patched(archive, signature, offset, replacement):
    """With a field changed in each record that has this signature."""
    archive = bytearray(archive)
    for match in re.finditer(signature, bytes(archive)):
        archive[match.start() + offset:match.start() + offset + len(replacement)] = replacement
    return bytes(archive)


def without_directory(archive):
    return archive[:archive.index(b"PK\1\2")]


DAMAGE = {
    "none": lambda jar: jar,
    "junk in front": lambda jar: b"HTTP/1.1 200 OK\r\n\r\n" + jar,
    "junk behind": lambda jar: jar + b"\xff" * 70_000,
    "too few entries": lambda jar: patched(jar, b"PK\5\6", 8, struct.pack("<HH", 1, 1)),
    "no entries": lambda jar: patched(jar, b"PK\5\6", 8, bytes(12)),
    "too many entries": lambda jar: patched(jar, b"PK\5\6", 8, struct.pack("<HH", 99, 99)),
    "directory cut off": lambda jar: jar[:-40],
    "directory missing": without_directory,
    "descriptors with no signature": lambda jar: without_directory(jar).replace(b"PK\7\10", b""),
    "wrong checksums": lambda jar: patched(patched(jar, b"PK\1\2", 16, b"oops"), b"PK\3\4", 14, b"oops"),
}


class Archives(HandsetTest):
    def game(self, **options):
        return self.jar("ShowFiles", attributes={"Files": "/a.txt"}, files={"a.txt": "PK is text"}, **options)

    def test_an_archive_is_read_whatever_is_wrong_around_its_files(self):
        jar = self.game()
        for form, whole in {"plain": jar.read_bytes(), "with data descriptors": streamed(jar)}.items():
            for damage, spoil in DAMAGE.items():
                with self.subTest(form=form, damage=damage):
                    jar.write_bytes(spoil(whole))
                    self.assertEqual(self.play(jar).lines, ["PK is text"])

    def test_an_archive_that_ends_inside_a_file_is_refused(self):
        jar = self.game()
        for whole in [jar.read_bytes(), streamed(jar)]:
            jar.write_bytes(without_directory(whole)[:-3])
            self.assertIn("cut short", self.play(jar, status=1).errors)

    def test_a_jar_runs_under_any_name_that_people_gave_it(self):
        for name in ["古代 传说.jar", "GAME.JAR", "game_jar", "game.jar.zip", "game\udce9.jar"]:
            self.assertEqual(self.play(self.game(name=name)).lines, ["PK is text"])

    def test_entries_with_empty_or_undecodable_names_do_no_harm(self):
        jar = self.game()
        with zipfile.ZipFile(jar, "a") as archive:
            archive.writestr("QQ.dat", "gbk")
            archive.writestr(zipfile.ZipInfo(""), "nameless")
        jar.write_bytes(jar.read_bytes().replace(b"QQ.dat", b"\xd3\xce.dat"))
        self.assertEqual(self.play(jar).lines, ["PK is text"])


class Descriptors(HandsetTest):
    def attributes(self, **options):
        """What the MIDlet finds for the attributes Mode and MIDlet-Name."""
        return self.play(self.jar("ShowMode", **options)).lines

    def test_the_manifest_is_found_in_any_case(self):
        files = {"META-INF/MANIFEST.MF": None, "meta-inf/Manifest.mf": "MIDlet-1: A,,ShowMode\nMode: full"}
        self.assertEqual(self.attributes(files=files), ["full", "Game"])

    def test_lines_are_joined_even_inside_a_word_or_a_character(self):
        name = "游戏".encode()
        manifest = b"MIDlet-1: A, , Show\r\n Mode\r\nMode: fu\r\n ll\r\nMIDlet-Name: %s\r\n %s" % (name[:4], name[4:])
        self.assertEqual(self.attributes(manifest=manifest, classes=["ShowFiles"]), ["full", "游戏"])

    def test_a_manifest_in_another_encoding_or_with_junk_is_not_refused(self):
        manifest = b"\xef\xbb\xbfMode:full\rjunk\r\rMIDlet-Name: \xd3\xce\rMIDlet-1: A,ShowMode\r\0\x1a"
        self.assertEqual(self.attributes(manifest=manifest, classes=["ShowFiles"])[0], "full")

    def test_with_no_usable_manifest_the_midlet_is_found_by_its_class(self):
        for manifest in [None, b"", b"\0\1\2", b"MIDlet-1: A, , ShowMode.class", b"MIDlet-1:"]:
            self.assertEqual(self.attributes(files={"META-INF/MANIFEST.MF": manifest}), ["null", "Game"])

    def test_the_jad_beats_the_manifest_despite_a_wrong_size_and_a_dead_url(self):
        jad = {"Mode": "full", "MIDlet-Jar-Size": 7, "MIDlet-Jar-URL": "http://gone.invalid/get?id=3"}
        jar = self.jar("ShowMode", attributes={"Mode": "demo"}, jad=attributes_text(jad))
        for file in [jar, jar.with_suffix(".jad")]:
            self.assertEqual(self.play(file).lines, ["full", "Game"])

    def test_the_midlet_may_be_named_only_in_the_jad(self):
        for manifest in [NAMED, NAMED | {"MIDlet-1": "A, , ShowFiles"}]:
            self.assertEqual(self.attributes(manifest=attributes_text(manifest), classes=["ShowFiles"],
                                             jad=b"MIDlet-1: A, , ShowMode"), ["null", "Game"])

    def test_a_jad_of_another_build_does_not_hide_the_manifests_midlet(self):
        jad = b"MIDlet-1: A, , other.Main\nMIDlet-2: B, , other.Help\nMode: full"
        self.assertEqual(self.attributes(classes=["ShowFiles"], jad=jad), ["full", "Game"])


class Resources(HandsetTest):
    def read(self, *names, midlet="ShowFiles"):
        files = {"a.txt": "root", "Res/b.txt": "b", "res/B.TXT": "other b", "deep/a.txt": "package"}
        jar = self.jar(midlet, classes=["ShowFiles"], attributes={"Files": "|".join(names)}, files=files)
        (self.work / "secret").write_text("outside")
        return self.play(jar).lines

    def test_a_sloppy_path_finds_its_file_and_an_exact_one_comes_first(self):
        self.assertEqual(self.read("//Res//b.txt", "\\Res\\b.txt", "./a.txt", "/A.TXT", "/Res/../a.txt", "/res/B.TXT"),
                         ["b", "b", "root", "root", "root", "other b"])

    def test_what_is_empty_missing_a_folder_or_outside_is_null(self):
        self.assertEqual(self.read("", "/", "/none", "/Res", "../secret", "/../secret", str(self.work / "secret")),
                         ["null"] * 7)

    def test_a_name_with_no_slash_is_in_the_package_or_else_the_root_and_library_classes_see_the_jar(self):
        self.assertEqual(self.read(midlet="deep.Relative"), ["package", "root", "root", "b"])


class Classes(HandsetTest):
    def test_junk_and_broken_classes_do_no_harm_until_they_are_used(self):
        cut = self.class_files("Unused")["Unused.class"][:40]
        jar = self.jar("LazyLoading", files={"Unused.class": cut, "junk.class": "junk", "a/.class": ""})
        self.assertEqual(self.play(jar).lines, ["started", "NoClassDefFoundError"])

    def test_a_switch_whose_low_is_above_its_high_takes_its_default(self):
        code = self.class_files("Switching")["Switching.class"]
        bounds = struct.pack(">ii", 1, 3)
        self.assertEqual(code.count(bounds), 1)
        jar = self.jar("Switching", files={"Switching.class": code.replace(bounds, struct.pack(">ii", 3, 1))})
        self.assertEqual(self.play(jar).lines, ["default"])

    def test_a_class_may_be_stored_as_if_it_were_a_folder(self):
        code = self.class_files("Switching")["Switching.class"]
        jar = self.jar("Switching", files={"Switching.class": None, "Switching.class/": code})
        self.assertEqual(self.play(jar).lines, ["two"])

    def test_a_thread_may_have_its_own_stop_suspend_and_resume(self):
        self.assertEqual(self.play("OwnThreadMethods").lines, ["stop", "suspend", "resume", "run"])

    def test_names_that_differ_only_in_case_are_two_classes(self):
        code = self.class_files("Twins", "Twin1", "Twin2")
        files = {"Twins.class": code["Twins.class"].replace(b"Twin1", b"twina").replace(b"Twin2", b"TwinA"),
                 "twina.class": code["Twin1.class"].replace(b"Twin1", b"twina"),
                 "TwinA.class": code["Twin2.class"].replace(b"Twin2", b"TwinA")}
        self.assertEqual(self.play(self.jar("Twins", files=files)).lines, ["12"])

    def test_the_first_midlet_object_stays_the_managed_one(self):
        self.assertEqual(self.play("SecondMidlet", script="100 kill").lines, ["started 1", "made 2", "destroyed 1"])
