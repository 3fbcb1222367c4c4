from harness import HandsetTest


class Timing(HandsetTest):
    def rounds(self, way, script=None, **settings):
        jar = self.jar("UntimedLoop", attributes={"Way": way})
        return int(self.play(jar, settings=settings, script=script, duration=2000).lines[0])

    def test_a_loop_with_no_timer_runs_at_the_frame_rate(self):
        for way in ["flush", "paint"]:
            self.assertAlmostEqual(self.rounds(way), 30, delta=2)
            self.assertAlmostEqual(self.rounds(way, fps=12), 12, delta=2)

    def test_a_loop_with_no_timer_does_not_race_while_it_is_hidden(self):
        self.assertAlmostEqual(self.rounds("paint", "300 hide"), 30, delta=2)
        self.assertGreater(self.rounds("paint", "300 hide", strict="on"), 1000)

    def test_a_spinning_thread_lets_others_run_and_a_yield_takes_a_millisecond(self):
        loaded, elapsed = self.play("Spinners").lines
        self.assertEqual(loaded, "loaded")
        self.assertAlmostEqual(int(elapsed), 50, delta=2)

    def test_asking_for_a_collection_takes_a_little_time(self):
        self.assertAlmostEqual(int(self.play("PacedByCollector").lines[0]), 500, delta=20)

    def test_a_late_frame_may_sleep_or_wait_for_less_than_nothing(self):
        for game in ("RestOfFrame", "RestOfFrameWaited"):
            jar = self.jar(game, classes=["RestOfFrame"])
            self.assertEqual(self.play(jar).lines, ["played"])
            self.assertEqual(self.play(jar, settings={"strict": "on"}).lines, ["IllegalArgumentException"])


class Pausing(HandsetTest):
    script = "100 pause\n200 tap FIRE\n300 expect paused\n400 resume\n500 expect active"

    def test_a_pause_takes_no_keys_and_ends_with_start_app(self):
        self.assertEqual(self.play("Interrupted", script=self.script).lines[:6],
                         ["startApp", "show", "hide", "pauseApp", "startApp", "show"])

    def test_a_pause_can_be_made_only_to_hide_the_screen(self):
        run = self.play("Interrupted", script=self.script, settings={"pause-only-hides": "on"})
        self.assertEqual(run.lines, ["startApp", "show", "hide", "show"])
