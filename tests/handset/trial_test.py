"""What a JAR gets, with no settings, from its code and from a trial on its first launch."""

import re
import shutil
import struct

from harness import HERE, HandsetTest
from pictures import blank_png

RED = 0xFF0000
BASES = ["Stage", "Steered", "Fussy", "Smears", "Wallpapered"]


def gif_start(width, height):
    return b"GIF89a" + struct.pack("<HHBBB", width, height, 0, 0, 0)


def jpeg_start(width, height):
    """With a long comment before its size, as a camera's thumbnail is."""
    frame = struct.pack(">BHHB", 8, height, width, 1) + b"\x01\x11\x00"
    return b"\xff\xd8\xff\xfe" + struct.pack(">H", 5002) + bytes(5000) + b"\xff\xc0\x00\x0b" + frame


class TrialTest(HandsetTest):
    def game(self, midlet, *classes, files=None, **attributes):
        return self.jar(midlet, classes=[*BASES, *classes], files=files, attributes=attributes)

    def told(self, suite, label):
        """The first word of a row of `info`, or None."""
        info = self.command("info", suite, "--data-dir", self.work / "data").stdout
        row = re.search(rf"^{label}  +(\S+)", info, re.MULTILINE)
        return row and row[1]


class Screen(TrialTest):
    def test_a_game_that_paints_only_a_part_gets_a_canvas_of_that_size(self):
        for width, height in [(128, 128), (176, 208), (150, 170), (240, 240), (320, 240)]:
            for more in [{}, {"Command": "yes"}]:
                with self.subTest((width, height, more)):
                    run = self.play(self.game("Smears", Width=width, Height=height, **more))
                    self.assertEqual(run.lines, [f"{width}x{height}"])

    def test_clearing_too_much_or_a_small_box_says_nothing(self):
        for width, height in [(1000, 1000), (480, 800), (240, 320), (50, 50)]:
            self.assertEqual(self.told(self.game("Smears", Width=width, Height=height), "Screen"), "240x320")

    def test_a_backdrop_counts_if_it_leaves_a_band_or_more_than_itself_is_cut_off(self):
        for midlet, size, screen in [("Wallpapered", (400, 240), "400x240"), ("Wallpapered", (480, 800), "240x320"),
                                     ("Wallpapered", (700, 500), "240x320"), ("Wallpapered", (176, 208), "240x320"),
                                     ("FixedToBackdrop", (700, 500), "700x500"),
                                     ("FixedToBackdrop", (480, 272), "480x272")]:
            with self.subTest((midlet, size)):
                self.assertEqual(self.told(self.game(midlet, Width=size[0], Height=size[1]), "Screen"), screen)

    def test_pictures_of_any_format_and_name_count_and_many_outvote_one(self):
        wide = {f"{name}.png": blank_png(320, 240) for name in "abc"}
        for files, screen in [({"a.gif": gif_start(176, 220)}, "176x220"), ({"a.dat": blank_png(128, 160)}, "128x160"),
                              ({"a.jpeg": jpeg_start(320, 240)}, "320x240"),
                              (wide | {"z.png": blank_png(240, 320)}, "320x240"),
                              ({"a.png": blank_png(640, 360), "b.png": blank_png(640, 360)}, "640x360"),
                              ({f"{name}.png": blank_png(176, 220) for name in "abc"} | {"z.png": blank_png(240, 320)},
                               "240x320")]:
            with self.subTest(list(files)):
                self.assertEqual(self.told(self.jar("ShowScreen", files=files), "Screen"), screen)

    def test_a_game_that_refuses_the_screen_gets_one_that_it_takes(self):
        self.assertEqual(self.told(self.game("WantsSmallScreen"), "Screen"), "176x208")

    def test_a_name_an_attribute_or_a_setting_beats_the_trial(self):
        jar = self.game("Smears", Width=128, Height=128)
        self.assertEqual(self.play(jar, settings={"screen": "240x320"}).lines, ["240x320"])
        self.assertEqual(self.play(jar.rename(self.work / "a_176x208.jar")).lines, ["176x208"])
        self.assertEqual(self.play(self.game("Smears", Width=128, Height=128, **{"Candybar-Screen": "99x99"})).lines,
                         ["99x99"])

    def test_the_height_before_full_screen_is_less_only_for_a_game_that_counts_on_that(self):
        jar = self.game("MeasuresEarly", Panel=40)
        self.assertEqual(self.play(jar).screen.bounds(RED), (0, 280, 240, 40))
        self.assertIsNone(self.play(jar, settings={"screen": "320x240"}).screen.bounds(RED))
        self.assertEqual(self.play(self.game("MeasuresEarly", Panel=0)).screen.bounds(0), (0, 0, 240, 320))

    def test_the_height_before_commands_is_the_one_after_them_if_that_matters(self):
        self.assertEqual(self.play(self.game("MeasuresBeforeCommands")).screen.bounds(RED)[2:], (50, 30))

    def test_a_smaller_screen_keeps_text_that_is_beside_the_painted_part(self):
        self.assertEqual(self.told(self.game("HasCaption", Width=128, Height=128), "Screen"), "128x150")

    def test_lines_that_overlap_get_a_smaller_font(self):
        self.assertRegex(self.told(self.game("TightLines", Step=10), "Also picked"), "^font-heights=")
        self.assertIsNone(self.told(self.game("TightLines", Step=16), "Also picked"))


class Keys(TrialTest):
    def test_games_that_read_only_digits_are_told_from_the_rest(self):
        for midlet, only_digits in [("ByDigits", True), ("ByDigitsInTable", True), ("ByDigitsAfterTitle", True),
                                    ("ByActions", False), ("ByNegatedArrows", False), ("ShowScreen", False)]:
            with self.subTest(midlet):
                self.assertEqual(self.told(self.game(midlet), "Keys") == "digits", only_digits)

    def test_soft_keys_reach_a_game_whose_commands_do_nothing(self):
        jar = self.jar("ShowSoftKeys", classes=["Stage", "Steered"])
        self.assertEqual(self.play(jar, script="500 tap SOFT1\n").lines, ["-6"])

    def test_touch_follows_the_handset_unless_there_is_no_other_way_to_play(self):
        def seen(*classes, **settings):
            return self.play(self.jar("ShowTouch", classes=classes), settings=settings, script="500 touch 9 99\n").lines

        self.assertEqual(seen("ByActions"), ["false", "touched"])
        self.assertEqual(seen("ByActions", device="nokia-5800")[0], "true")
        self.assertEqual(seen("ByActions", screen="400x240")[0], "true")
        self.assertEqual(seen("ByActions", touch="on"), ["true", "touched"])
        self.assertEqual(seen(), ["true", "touched"])
        self.assertEqual(seen(device="nokia-n73")[0], "false")
        self.assertEqual(seen(touch="off"), ["false"])


class Remedies(TrialTest):
    def test_a_game_gets_the_date_phone_memory_or_locale_that_it_insists_on(self):
        for midlet in ["Expires", "WantsSonyEricsson", "WantsMemory", "WantsPlainLocale"]:
            with self.subTest(midlet):
                self.assertEqual(self.play(self.game(midlet, files={"en": b"texts"})).lines, ["playing"])

    def test_a_missing_picture_is_skipped_unless_the_user_says_no(self):
        self.assertEqual(self.play(self.game("DrawsNull")).errors, "")
        self.play(self.game("DrawsNull"), settings={"skip-null-images": "off"}, status=1)

    def test_a_game_that_starts_over_is_noted_but_a_script_still_pauses_it(self):
        jar = self.game("StartsOver")
        self.assertEqual(self.told(jar, "Also picked"), "pause-only-hides=on")
        self.assertEqual(self.play(jar, script="200 pause\n400 resume\n").lines, ["start", "start"])

    def test_a_game_that_never_rests_ends_its_trial(self):
        self.assertEqual(self.told(self.game("NeverRests"), "Screen"), "240x320")


class Region(TrialTest):
    def test_the_strings_give_the_locale_and_the_encoding(self):
        for classes, picked in [(["RussianMenu"], ("ru-RU", "cp1251")), (["UkrainianMenu"], ("uk-UA", "cp1251")),
                                (["ChineseMenu"], ("zh-CN", "gbk")), (["TaiwaneseMenu"], ("zh-TW", "big5")),
                                (["JapaneseMenu"], ("ja-JP", "sjis")), (["KoreanMenu"], ("ko-KR", "euc-kr")),
                                (["LanguageMenu"], (None, None)), (["RussianMenu", "TranslatedMenu"], (None, None)),
                                (["RussianMenu", "OwnCyrillic"], ("ru-RU", None))]:
            with self.subTest(classes):
                jar = self.jar("ShowScreen", classes=classes)
                self.assertEqual((self.told(jar, "Locale"), self.told(jar, "Encoding")), picked)
        jar = self.jar("ShowScreen", classes=["RussianMenu"], files={"help.txt": "Помощь".encode()})
        self.assertEqual(self.told(jar, "Encoding"), "utf-8")

    def test_gibberish_on_the_screen_gives_the_encoding(self):
        for text, encoding in [("Жили-были дед да баба", "cp1251"), ("Zażółć gęślą jaźń", "utf-8"),
                               ("很久以前有一位勇士住在山上", "gbk"), ("むかしむかしあるところに", "sjis"),
                               ("옛날 옛적에 용사가 살았다", "euc-kr"), ("Déjà vu à côté, très âgé", "latin1")]:
            with self.subTest(encoding):
                jar = self.game("DrawsFile", files={"story": text.encode(encoding)})
                self.assertEqual(self.play(jar).lines, [text])


class Saves(TrialTest):
    def play_saved(self, jar, data="data", **settings):
        return self.play(jar, settings=settings, options=["--data-dir", self.work / data]).lines

    def forget_picks(self):
        """Leaves the data folder as a release that noted none did."""
        [note] = (self.work / "data" / "saves").glob("*.picked")
        note.unlink()

    def test_saves_from_before_the_guess_keep_their_encoding_until_they_are_reset(self):
        jar = self.game("KeepsName", "RussianMenu", Player="Zoë")
        self.play_saved(jar, encoding="ISO-8859-1")
        self.forget_picks()
        for _ in range(2):
            self.assertEqual(self.play_saved(jar), ["Zoë ISO-8859-1"])
        self.command("config", jar, "--reset-saves", "--data-dir", self.work / "data")
        self.assertEqual(self.play_saved(jar), ["Zo? CP1251"])

    def test_saves_in_plain_ascii_do_not_hold_the_guess_back(self):
        jar = self.game("KeepsName", "RussianMenu", Player="Zoe")
        self.play_saved(jar, encoding="ISO-8859-1")
        self.forget_picks()
        self.assertEqual(self.play_saved(jar), ["Zoe CP1251"])

    def test_saves_keep_a_guessed_encoding_in_an_export_and_when_the_guess_changes(self):
        jar = self.game("KeepsName", "RussianMenu", Player="Зоя")
        for _ in range(2):
            self.assertEqual(self.play_saved(jar), ["Зоя CP1251"])
        self.command("saves", "export", jar, self.work / "a.saves", "--data-dir", self.work / "data")
        jar = self.game("KeepsName", Player="Zoe")
        self.command("saves", "import", jar, self.work / "a.saves", "--data-dir", self.work / "other")
        self.assertEqual(self.play_saved(jar, "other"), ["Зоя CP1251"])

    def test_a_note_of_format_1_is_obeyed(self):
        jar = self.game("KeepsName", Player="Зоя")
        self.play_saved(jar, encoding="cp1251")
        [saves] = (self.work / "data" / "saves").glob("*.db")
        shutil.copy(HERE / "fixtures" / "format-1.picked", saves.with_suffix(".picked"))
        self.assertEqual(self.play_saved(jar), ["Зоя CP1251"])

    def test_a_game_keeps_its_old_screen_only_if_its_saves_fail_on_the_new(self):
        for midlet, screen in [("SavesItsWidth", "240x320"), ("Smears", "128x128")]:
            shutil.rmtree(self.work / "data", ignore_errors=True)
            jar = self.game(midlet, Width=128, Height=128)
            self.play_saved(jar, screen="240x320")
            self.forget_picks()
            for _ in range(2):
                self.assertEqual(self.play_saved(jar), [screen])


class Cache(TrialTest):
    def test_the_answer_is_kept_and_a_damaged_one_is_found_again(self):
        jar = self.game("Smears", Width=128, Height=128)
        self.assertEqual(self.told(jar, "Screen"), "128x128")
        [entry] = (self.work / "cache").rglob("trials/*")
        whole = entry.read_text()
        entry.write_text(whole.replace("128x128", "130x130"))
        self.assertEqual(self.told(jar, "Screen"), "130x130")
        for damaged in ["", whole[:-8], whole.replace("128x128", "huge")]:
            entry.write_text(damaged)
            self.assertEqual(self.told(jar, "Screen"), "128x128")
            self.assertEqual(entry.read_text(), whole)

    def test_a_cache_that_cannot_be_written_changes_nothing(self):
        (self.work / "cache").write_text("")
        self.assertEqual(self.told(self.game("Smears", Width=128, Height=128), "Screen"), "128x128")

    def test_a_trial_prints_nothing_and_saves_nothing(self):
        jar = self.game("KeepsName", Player="Zoe")
        self.assertNotIn("Zoe", self.command("info", jar, "--data-dir", self.work / "data").stdout)
        self.assertEqual(self.told(jar, "Saves"), "none")

    def test_installing_makes_no_trial(self):
        self.command("install", self.game("Smears", Width=128, Height=128), "--data-dir", self.work / "data")
        self.assertEqual([*self.work.glob("cache/*/trials")], [])
