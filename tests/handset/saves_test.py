from harness import HandsetTest


class Saves(HandsetTest):
    def test_a_store_of_any_name_is_one_counted_handle_whose_next_record_can_be_set(self):
        for run in (1, 2):
            self.assertEqual(self.play("ShareStore", options=["--data-dir", self.work / "data"]).lines,
                             [f"true {run} {number}" for number in range(5)])

    def test_an_unclosed_store_is_kept_by_the_suites_vendor_and_name(self):
        def found(name, **attributes):
            jar = self.jar("CountRuns", name=name, attributes=attributes)
            return sorted(self.play(jar, options=["--data-dir", self.work / "data"]).lines)

        self.assertEqual(found("first.jar"), [])
        self.assertEqual(found("renamed.jar"), ["end", "start"])
        self.assertEqual(found("first.jar", **{"MIDlet-Vendor": "Another"}), [])
