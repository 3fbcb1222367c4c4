from harness import HandsetTest


class Makers(HandsetTest):
    def test_only_the_phones_own_makers_classes_are_found_by_name_though_all_can_be_used(self):
        for device, found in [("nokia", ["com.nokia.mid.ui.FullCanvas"]),
                              ("sony-ericsson", ["com.nokia.mid.ui.FullCanvas"]),
                              ("siemens-cx65", ["com.siemens.mp.game.Light"]),
                              ("samsung", ["com.samsung.util.Vibration"]),
                              ("motorola-positive", ["com.motorola.multimedia.Vibrator"]),
                              ("lg", ["mmpp.media.MediaPlayer"]),
                              ("sagem", [])]:
            self.assertEqual(self.play("AskForClasses", settings={"device": device}).lines, found)

    def test_a_monochrome_nokias_own_pixels_are_vertical_bits(self):
        for device, pixel_format in [("nokia-3410", "-1"), ("nokia-3510i", "4444")]:
            self.assertEqual(self.play("ShowPixelFormat", settings={"device": device}).lines, [pixel_format])

    def test_connector_opens_the_suites_files(self):
        self.assertEqual(self.play(self.jar("OpenResource", files={"level.bin": b"\x07"})).lines,
                         ["7 -1", "7 -1", "7 -1", "ConnectionNotFoundException"])

    def test_sending_fails_promptly(self):
        self.assertEqual(self.play("SendMessages").lines, [
            "IOException", "IOException", "IllegalStateException", "IOException", "ConnectionNotFoundException",
            "promptly"])

    def test_a_setting_pretends_that_short_messages_are_sent(self):
        self.assertEqual(self.play("SendMessages", settings={"pretend-sms": "on"}).lines,
                         ["sent", "sent", "sent", "IOException", "ConnectionNotFoundException", "promptly"])

    def test_receiving_waits_until_the_connection_is_closed(self):
        self.assertEqual(self.play("AwaitMessage").lines, ["1", "2", "closing", "InterruptedIOException"])

    def test_siemens_bitmaps_sprites_and_backgrounds_reach_the_screen(self):
        run = self.play("SiemensMono", settings={"screen": "64x64", "device": "nokia"})
        self.assertEqual(run.lines, ["_.##....", "....##._", "_...##.#", "#.#.##.#.####.#.#.#.####", "ad true false"])
        self.assertEqual(run.screen.bounds(0xFFFFFF), (0, 30, 20, 8))

    def test_siemens_layers_are_painted_through_the_view_window(self):
        run = self.play("SiemensColor", settings={"screen": "64x64", "device": "nokia"})
        self.assertEqual(run.lines, ["true", "false"])
        self.assertEqual([run.screen.bounds(colour) for colour in (0xFF0000, 0x00FF00, 0x0000FF)],
                         [(15, 16, 8, 8), (15, 26, 20, 8), (5, 6, 50, 40)])

    def test_a_siemens_player_has_its_own_controls_events_and_exception(self):
        self.assertEqual(self.play("SiemensSound").lines, ["2", "100", "refused", "endOfMedia 250000"])

    def test_siemens_files_outlast_the_run(self):
        options = ["--data-dir", self.work / "data"]
        self.assertEqual(self.play("SiemensFiles", options=options).lines, ["10000", "-1", "refused"])
        self.assertEqual(self.play("SiemensFiles", options=options).lines,
                         ["-1 saves slot.dat", "8192 8192", "78 -1 -2 81 -97"])
