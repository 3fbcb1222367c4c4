"""What Tab offers, from the program and through the shells' scripts."""

import os
import unittest
from pathlib import Path

from harness import BUILD, SOURCE, InScratchFolder, needs

SCRIPTS = SOURCE / "packaging/completion"
BASH_COMPLETION = Path("/usr/share/bash-completion/bash_completion")
PATH = f"{BUILD}:{os.environ['PATH']}"


class Completion(InScratchFolder):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        for name in ("shot.jar", "shot.txt"):
            (cls.folder / name).touch()
        for name, data in (("Shiny Game", []), ("$(touch ran)", []), ("Elsewhere", ["--data-dir", "other"])):
            cls.output_of("candybar", "new", name, PATH=PATH)
            cls.output_of("candybar", "install", name, *data, PATH=PATH)

    def offers(self, line):
        paths, *lines = self.output_of("candybar", "--complete", *line.split(" "), PATH=PATH).splitlines()
        return paths, [line.split("\t")[0] for line in lines]

    def test_commands_come_first_and_suites_once_a_letter_is_typed(self):
        self.assertLessEqual({"run", "map", "config"}, set(self.offers("")[1]))
        self.assertNotIn("shooter", self.offers("")[1])
        self.assertIn("shooter", self.offers("s")[1])
        self.assertEqual(self.offers("map "), ("none", ["new", "edit", "check", "render"]))

    def test_options_are_those_of_the_command(self):
        self.assertIn("--headless", self.offers("shooter --")[1])
        self.assertIn("--junit", self.offers("check shooter ")[1])
        self.assertNotIn("--headless", self.offers("check shooter --")[1])

    def test_a_value_is_not_taken_for_the_suite(self):
        self.assertIn("Shiny Game", self.offers("run --frames 5 --seed=1 --headless ")[1])
        self.assertEqual(self.offers("run --frames "), ("none", []))

    def test_only_the_suites_of_the_data_folder_can_be_removed(self):
        self.assertEqual(self.offers("remove "), ("none", ["$(touch ran)", "Shiny Game"]))
        self.assertEqual(self.offers("remove --data-dir other "), ("none", ["Elsewhere"]))

    def test_settings_come_with_their_values(self):
        self.assertIn("volume=", self.offers("config shooter mute=on ")[1])
        self.assertIn("volume", self.offers("config shooter --unset ")[1])
        self.assertEqual(self.offers("shooter --set mute=")[1], ["mute=on", "mute=off"])
        self.assertIn("--set=device=siemens", self.offers("shooter --set=device=")[1])
        self.assertEqual(self.offers("shooter --property "), ("none", []))

    def test_paths_are_of_the_kind_that_is_asked_for(self):
        self.assertEqual(self.offers("info ")[0], "files jar jad lua")
        self.assertEqual(self.offers("map render level.tmx -o ")[0], "files png")
        self.assertEqual(self.offers("map check one.tmx ")[0], "files")
        self.assertEqual(self.offers("list --data-dir=")[0], "folders")

    def in_bash(self, *words):
        """The words are split as readline splits them, so = stands alone."""
        script = f"""source {BASH_COMPLETION}; source "$1"; shift
            COMP_WORDS=(candybar "$@") COMP_CWORD=$# COMP_LINE="candybar $*"
            COMP_LINE=${{COMP_LINE// = /=}} COMP_POINT=${{#COMP_LINE}}
            _candybar candybar; printf '%s\\n' "${{COMPREPLY[@]}}" """
        lines = self.output_of("bash", "-c", script, "bash", SCRIPTS / "candybar.bash", *words, PATH=PATH)
        return sorted(lines.splitlines())

    @unittest.skipUnless(BASH_COMPLETION.exists(), "bash-completion is not installed")
    def test_bash_offers_words_and_files_and_runs_no_name(self):
        self.assertEqual(self.in_bash("run", "sho"), ["shooter", "shot.jar"])
        self.assertEqual(self.in_bash("shooter", "--set", "mute", "=", "o"), ["off", "on"])
        self.assertEqual(self.in_bash("remove", ""), ["Shiny Game"])
        self.assertFalse((self.folder / "ran").exists())

    @needs("fish")
    def test_fish_offers_words_and_files(self):
        lines = self.output_of("fish", "--no-config", "-c", 'source $argv; complete -C "candybar run sho"',
                               SCRIPTS / "candybar.fish", PATH=PATH)
        self.assertEqual(lines.splitlines(), ["shooter\tBundled", "shot.jar"])

    @needs("zsh")
    def test_zsh_can_read_its_script(self):
        self.output_of("zsh", "-n", SCRIPTS / "candybar.zsh")
