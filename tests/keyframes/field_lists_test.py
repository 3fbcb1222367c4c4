"""No class or data member is left out of keyframes, and the check would notice if one were."""

import unittest
from pathlib import Path

from field_lists import Program, read_sources, stored_names

SOURCES = read_sources(Path(__file__).resolve().parents[2] / "runtime")
# Enough for a Sprite, and quick to read again.
GAME = {file: text for file, text in SOURCES.items()
        if file.startswith(("api/game/", "phone/keyframe/api_classes", "machine/base/object."))}


def omissions_after(file: str, old: str, new: str) -> list[str]:
    assert old in GAME[file], f"{file} no longer has {old!r}"
    changed = {**GAME, file: GAME[file].replace(old, new)}
    return [omission.partition(": ")[2] for omission in Program(changed).omissions()]


class FieldLists(unittest.TestCase):
    def test_nothing_is_left_out(self) -> None:
        self.maxDiff = None
        self.assertEqual(list(Program(SOURCES).omissions()), [])

    def test_each_field_of_the_api_is_in_a_fixture(self) -> None:
        fixtures = b"".join(file.read_bytes() for file in Path(__file__).parent.glob("fixtures/*/*keyframe"))
        names = stored_names({file: text for file, text in SOURCES.items() if file.startswith("api/")})
        self.assertIn("referencePixel", names)
        # MessagePack writes a short string's length in the byte before it.
        self.assertEqual({name for name in names if bytes([0xA0 + len(name)]) + name.encode() not in fixtures}, set())

    def test_a_new_member_is_noticed_however_it_is_declared(self) -> None:
        for declaration in ("int spin_;", "int spin_ = max(1, 2);", "Point spin_{1, 2};", "int spin_[4];",
                            "mutable std::map<int, Ref<Image>> spin_;", "std::function<void(int, int)> spin_;",
                            "const Image* spin_ = nullptr;", "int reference_, spin_;", "unsigned spin_ : 3;",
                            "int turn() const { return 1; } Heap& spin_;", "enum Way { up, down }; Way spin_;"):
            with self.subTest(declaration):
                self.assertEqual(omissions_after("api/game/sprite.h", "Rect collision_;", declaration),
                                 ["Sprite::listFields leaves out spin_"])

    def test_a_comment_or_a_stored_name_does_not_list_a_member(self) -> None:
        self.assertEqual(omissions_after("api/game/sprite.cpp", 'fields("referencePixel", reference_);',
                                         'fields.key("reference_");  // reference_'),
                         ["Sprite::listFields leaves out reference_"])

    def test_a_missing_call_of_the_base_class_is_noticed(self) -> None:
        self.assertEqual(omissions_after("api/game/sprite.cpp", "Layer::listFields(fields);", ""),
                         ["Sprite::listFields does not call Layer::listFields"])

    def test_a_class_with_no_list_is_noticed(self) -> None:
        self.assertEqual(omissions_after("api/game/sprite.h", "void listFields(Fields& fields) override;", ""),
                         ["Sprite has members but no listFields"])

    def test_a_class_that_is_not_stored_is_noticed(self) -> None:
        self.assertEqual(omissions_after("phone/keyframe/api_classes.cpp", "Sprite::create", "create"),
                         ["Sprite is not among the stored classes of phone/keyframe/"])


if __name__ == "__main__":
    unittest.main()
