from harness import HandsetTest

RED = 0xFF0000
WIDE_FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf"


class Reading(HandsetTest):
    def test_one_read_gives_all_of_a_large_resource(self):
        jar = self.jar("OneRead", files={"level": bytes(range(250)) * 1200})
        self.assertEqual(self.play(jar).lines, ["300000", "100000", "200000", "249", "-1"])

    def expect_decoded(self, data, text, **settings):
        run = self.play(self.jar("DefaultEncoding", files={"text": data}), settings=settings)
        self.assertEqual(run.lines, [*(f"{ord(c)} {ord(c)}" for c in text), str(len(data))])

    def test_binary_data_survives_the_default_encoding(self):
        self.expect_decoded(bytes(range(256)), "".join(map(chr, range(256))))

    def test_the_encoding_can_be_chosen_by_javas_name_for_it(self):
        for name, codec, text in [("ISO8859_1", "latin-1", "é"), ("SJIS", "shift_jis", "日本"),
                                  ("Cp1251", "cp1251", "Игра"), ("EUC_KR", "euc-kr", "한글")]:
            self.expect_decoded(text.encode(codec), text, encoding=name)


class Fonts(HandsetTest):
    def measure(self, text="Start a new game now", **settings):
        """The run, the three heights and the three widths."""
        run = self.play(self.jar("MeasureFonts", attributes={"Text": text}), settings=settings)
        return run, *zip(*(map(int, line.split()) for line in run.lines))

    def test_fonts_have_the_heights_of_the_phone_with_that_screen(self):
        self.assertEqual(self.measure(screen="128x128")[1], (9, 13, 15))
        self.assertEqual(self.measure(screen="176x220", device="sony-ericsson")[1], (15, 18, 22))
        self.assertEqual(self.measure(screen="240x320", device="nokia-6233")[1], (18, 22, 26))
        self.assertEqual(self.measure(**{"font-heights": "10,20,30"})[1], (10, 20, 30))

    def test_fonts_have_the_heights_that_are_on_record_for_a_model(self):
        for device, heights in [("e700", (8, 12, 16)), ("l6", (18, 18, 18)), ("v3x", (19, 27, 33)),
                                ("e71", (19, 21, 24)), ("n73", (12, 16, 21)), ("5800", (24, 27, 30)),
                                ("s65", (12, 15, 23))]:
            self.assertEqual(self.measure(device=device)[1], heights, device)

    def test_small_letters_are_about_five_pixels_wide_on_a_small_screen_and_within_their_line(self):
        run, heights, widths = self.measure(screen="128x128")
        self.assertAlmostEqual(widths[0] / 20, 4.75, delta=0.25)
        self.assertEqual(run.screen.bounds(RED), (0, 20, widths[0] - 1, heights[0]))

    def test_text_is_narrower_without_strict_on_any_screen(self):
        for screen in ["96x65", "176x208", "240x320", "480x800"]:
            narrow, wide = (self.measure(screen=screen, strict=strict)[2][0] for strict in ["off", "on"])
            self.assertLess(narrow, wide * 0.95, screen)

    def test_the_user_can_name_a_font_file_and_a_suite_cannot(self):
        usual = self.measure()[2]
        self.assertGreater(self.measure(font=WIDE_FONT)[2][1], usual[1] * 1.3)
        jar = self.jar("MeasureFonts", attributes={"Text": "Start a new game now", "Candybar-Font": WIDE_FONT})
        self.assertEqual(tuple(int(line.split()[1]) for line in self.play(jar).lines), usual)

    def test_a_bad_font_file_is_named(self):
        jar = self.jar("MeasureFonts")
        refusal = self.command("run", jar, "--headless", "--set", f"font={jar}", status=1).stderr
        self.assertRegex(refusal, "Game.jar.*cannot read this as a .* font")

    def test_a_replay_notices_another_font(self):
        jar, recording = self.jar("MeasureFonts", attributes={"Text": "Start"}), self.work / "run.txt"
        self.play(jar, settings={"font": WIDE_FONT}, options=["--record", recording])
        self.assertNotIn(WIDE_FONT, recording.read_text())
        replay = ["run", jar, "--headless", "--input", recording]
        self.command(*replay, "--set", f"font={WIDE_FONT}")
        self.assertRegex(self.command(*replay, status=1).stderr, "recorded with DejaVu Sans [0-9a-f]{8}, ")

    def test_all_digits_are_equally_wide(self):
        self.assertEqual(self.measure("111", screen="128x128")[2], self.measure("000", screen="128x128")[2])

    def test_korean_and_half_width_katakana_have_glyphs_of_their_own(self):
        for pair in ["한글", "ｱﾒ", "ーア"]:
            first, second, missing = (self.measure(c)[0].screen.rows for c in pair + "\u0E01")
            self.assertEqual(len({first, second, missing}), 3)

    def test_chinese_is_drawn_whole_on_a_short_line_and_its_locale_makes_room(self):
        short = self.measure("国", screen="128x128")[0].screen.bounds(RED)
        run, heights, _ = self.measure("国", screen="128x128", locale="zh-CN")
        _, top, width, height = run.screen.bounds(RED)
        self.assertEqual(short[2:], (width, height))
        self.assertGreater(height, 9)
        self.assertTrue(20 <= top and top + height <= 20 + heights[0])
