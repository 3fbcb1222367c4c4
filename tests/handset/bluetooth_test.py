from harness import HandsetTest


class Bluetooth(HandsetTest):
    def test_a_game_with_a_two_player_mode_loads_and_finds_the_radio_off(self):
        self.assertEqual(self.play("TwoPlayers").lines,
                         ["123456789ABCDEF0123456789ABCDEF", "110100001000800000805F9B34FB true", "200", "1",
                          "IllegalArgumentException", "Bluetooth is switched off"])
