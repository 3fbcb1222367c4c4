from harness import HandsetTest

RED, GREEN, BLUE, WHITE = 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF


class Drawing(HandsetTest):
    def draw(self, midlet, *switches):
        return self.play(self.jar(midlet, classes=["Sketch"]), settings=dict.fromkeys(switches, "on"))

    def test_a_missing_image_throws_and_drawing_null_can_be_skipped(self):
        loading = ["IOException", "IllegalArgumentException"]
        self.assertEqual(self.draw("MissingPicture").lines, [*loading, "NullPointerException"])
        self.assertEqual(self.draw("MissingPicture", "skip-null-images").lines, [*loading, "carried on"])

    def test_an_axis_that_an_anchor_lacks_is_left_or_top(self):
        run = self.draw("HalfAnchors")
        self.assertEqual(run.lines, [])
        self.assertEqual([run.screen.bounds(colour)[:2] for colour in (RED, GREEN, BLUE)],
                         [(20, 20), (40, 20), (20, 45)])
        self.assertEqual(self.draw("HalfAnchors", "strict").lines, ["IllegalArgumentException"])

    def test_rgb_with_no_alpha_is_opaque_as_far_as_its_rows_go_and_a_new_image_is_white(self):
        screen = self.draw("LooseRgb").screen
        self.assertEqual(screen.bounds(RED), (10, 10, 4, 3))
        self.assertEqual(screen.pixel(52, 52), WHITE)
        self.assertEqual(self.draw("LooseRgb", "strict").lines, ["ArrayIndexOutOfBoundsException"])

    def test_regions_follow_the_specification_unless_a_phones_fault_is_chosen(self):
        def corners(*switches):
            screen = self.draw("TranslatedRegions", *switches).screen
            return [screen.bounds(colour)[:2] for colour in (RED, GREEN, BLUE)]

        self.assertEqual(corners(), [(10, 40), (40, 70), (40, 70)])
        self.assertEqual(corners("siemens-regions"), [(30, 40), (40, 70), (40, 70)])
        self.assertEqual(corners("nokia-mirrors"), [(10, 40), (60, 60), (40, 70)])
