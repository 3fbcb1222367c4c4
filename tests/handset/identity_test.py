from harness import HandsetTest


class Identity(HandsetTest):
    def properties(self, *keys, **settings):
        return self.play(self.jar("ShowProperties", attributes={"Keys": " ".join(keys)}), settings=settings).lines

    def test_the_platform_is_a_real_model_of_the_maker_with_that_screen(self):
        for device, screen, platform in [("nokia", "240x320", "Nokia6233/05.10"),
                                         ("nokia", "128x128", "Nokia6230/04.28"),
                                         ("nokia-7650", "128x128", "Nokia7650/4.39"),
                                         ("siemens", "101x80", "SIE-S55/20"),
                                         ("motorola", "176x204", "MOT-RAZRV3/0E.40.7CR")]:
            self.assertEqual(self.properties("microedition.platform", device=device, screen=screen), [platform])

    def test_a_chosen_platform_and_locale_are_reported_as_phones_write_them(self):
        self.assertEqual(self.properties("microedition.platform", "microedition.locale",
                                         platform="NokiaN-Gage QD/4.10", locale="RU_ru"),
                         ["NokiaN-Gage QD/4.10", "ru-RU"])
