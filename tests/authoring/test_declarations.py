"""What scripts/declarations and scripts/java-library make of a table that has changed."""

import sys
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))
from api_tables import java, luals, reader  # noqa: E402

FILE = Path("file")
MARKER = "    // The build declares the rest from tables::ball.\n"
LUA_CLASS = "---@class midp.Ball\nlocal Ball = {}\n"


def table(*rows):
    return reader.parse_tables("".join("\t".join(["ball", *row]) + "\n" for row in rows))


def updated(update, source, *rows):
    return dict(update({FILE: source}, table(*rows)))[FILE]


class Declarations(unittest.TestCase):
    def test_a_new_method_is_declared_in_both_languages(self):
        row = ("final aim(x, y, at) throws IOException", "String?", "Ball", "Heap", "Point", "Ball?")
        self.assertEqual(
            updated(java.complete, f"class Ball {{\n{MARKER}}}\n", row),
            "class Ball {\n    public final native String aim(int x, int y, Ball at) throws IOException;\n}\n")
        self.assertEqual(
            updated(luals.update, LUA_CLASS, row),
            f"{LUA_CLASS}\n---Final.\n---@param x number\n---@param y number\n---@param at midp.Ball?\n"
            "---@return string?\nfunction Ball:aim(x, y, at) end\n")

    def test_a_method_that_fills_an_array_is_declared_only_in_java(self):
        rows = [("get(values)", "void", "Ball", "float[]&?"), ("get(steps)", "void", "Ball", "short[]&")]
        self.assertEqual(
            updated(java.complete, f"class Ball {{\n{MARKER}}}\n", *rows),
            "class Ball {\n    public native void get(float[] values);\n"
            "    public native void get(short[] steps);\n}\n")
        self.assertEqual(updated(luals.update, LUA_CLASS, *rows), LUA_CLASS)

    def test_a_changed_signature_keeps_its_words_and_wider_types(self):
        before = "---Kicks.\n---@param force number How hard.\n---@param spin integer Which way.\n"
        after = "---Kicks.\n---@param force number How hard.\n---@param spin boolean Which way.\n"
        self.assertEqual(
            updated(luals.update, f"{LUA_CLASS}{before}function Ball:kick(force, spin) end\n",
                    ("kick(force, spin, path)", "void", "Ball", "int", "boolean", "int[]")),
            f"{LUA_CLASS}{after}---@param path integer[]\nfunction Ball:kick(force, spin, path) end\n")

    def test_constants_are_added_and_corrected(self):
        self.assertEqual(
            updated(luals.update, f"{LUA_CLASS}Ball.A = 0x10\nBall.B = 1\n", ("A", "16"), ("B", "2"), ("C", '"c"')),
            f'{LUA_CLASS}Ball.A = 0x10\nBall.B = 2\n---@type string\nBall.C = "c"\n')

    def test_java_keeps_its_own_declarations(self):
        head = "class Ball {\n    public native void name(char[] text);\n"
        self.assertEqual(
            updated(java.complete, f"{head}{MARKER}}}\n",
                    ("name(text)", "void", "Ball", "String"), ("stop()", "void", "Ball")),
            f"{head}    public native void stop();\n}}\n")

    def test_an_exception_extends_its_parent_in_another_package(self):
        classes = dict(java.exception_classes(
            'using Foul = Thrown<"game.Foul", Throwable>;\nusing Offside =\n    Thrown<"game.ball.Offside", Foul>;'))
        self.assertEqual(
            classes[Path("game/ball/Offside.java")],
            "package game.ball;\npublic class Offside extends game.Foul {\n    public Offside() {}\n"
            "    public Offside(String message) { super(message); }\n}\n")

    def test_a_missing_parameter_name_is_refused(self):
        with self.assertRaisesRegex(SystemExit, r'"move\(x\)".*coordinate, coordinate'):
            table(("move(x)", "void", "Ball", "Point"))

    def test_overloads_that_lua_cannot_tell_apart_are_refused(self):
        first, other = ("hit(a)", "void", "Ball", "int"), ("stop()", "void", "Ball")
        for rows in [(first, ("hit(b)", "void", "Ball", "String")), (first, other, ("hit()", "void", "Ball"))]:
            with self.assertRaisesRegex(SystemExit, "overloads"):
                table(*rows)


if __name__ == "__main__":
    unittest.main()
