"""What the user is told of a game that needs an API which the phone lacks."""

from harness import HandsetTest

SVG = "vector graphics, JSR 226"


class MissingApis(HandsetTest):
    def game(self, midlet="NeedsSvg", **attributes):
        """Compiled against an API that its JAR then goes without."""
        return self.jar(midlet, classes=["Scene", "Level"], attributes=attributes)

    def missing(self, jar):
        lines = self.command("info", jar, "--data-dir", self.work / "data").stdout.splitlines()
        return next(line for line in lines if line.startswith("Missing APIs")).split(None, 2)[2]

    def test_info_names_what_neither_the_phone_nor_the_jar_has(self):
        self.assertEqual(self.missing(self.game()), f"{SVG} (SVGImage)")
        self.assertEqual(self.missing(self.jar("NeedsSvg", classes=["javax.microedition.m2g.SVGImage"])), "none")
        self.assertEqual(self.missing(self.jar("ShowScreen", classes=["UsesNokia", "UsesSamsung"])), "none")

    def test_asking_for_a_class_by_name_is_no_need_and_nor_is_code_that_never_runs(self):
        run = self.play(self.game(Use="probe"))
        self.assertEqual((run.lines, run.errors), (["ClassNotFoundException"], ""))

    def test_a_need_is_told_once_even_if_the_game_swallows_the_error(self):
        for use in ["swallow", "inherit"]:
            run = self.play(self.game(Use=use))
            self.assertEqual(run.lines, ["NoClassDefFoundError"] * 2)
            self.assertEqual(run.errors, f"warning: this MIDlet needs {SVG}, which Candybar does not have\n")

    def test_an_uncaught_error_names_the_api(self):
        self.assertIn(f"NoClassDefFoundError: javax/microedition/m2g/SVGImage (needs {SVG})",
                      self.play(self.game(Use="crash"), status=1).errors)

    def test_check_takes_it_for_no_fault(self):
        for jar in [self.game(Use="crash"), self.game("NeedsLocation")]:
            report = self.command("check", jar, "--strict", "--moments", "1", "--scripts", self.work).stdout
            self.assertIn("Note: this MIDlet needs ", report)
            self.assertIn("0 faults, 0 warnings, 1 note", report)

    def test_a_midlet_that_cannot_even_be_loaded_names_the_api(self):
        self.assertIn("needs the phone's location, JSR 179", self.play(self.game("NeedsLocation"), status=1).errors)

    def test_a_games_own_missing_class_is_no_api(self):
        self.assertEqual(self.play(self.jar("NeedsSvg", attributes={"Use": "inherit"})).errors, "")
