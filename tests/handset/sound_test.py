import struct

from harness import HandsetTest


def riff(header, data):
    body = b"WAVEfmt " + struct.pack("<I", len(header)) + header + b"data" + struct.pack("<I", len(data)) + data
    return b"RIFF" + struct.pack("<I", len(body)) + body


def chunk(tag, body):
    return tag + struct.pack(">I", len(body)) + body


# Half a second, in a file that claims three tracks and has no end to its one.
MIDI = chunk(b"MThd", bytes([0, 1, 0, 3, 0, 100])) + b"MTrk\0\0\1\0" + bytes([0, 0x90, 69, 99, 100, 69, 0])
IMA_ADPCM = riff(struct.pack("<HHIIHHHH", 0x11, 1, 8000, 4055, 256, 4, 2, 505), bytes(256 * 16))
SMAF = chunk(b"MMMD", chunk(b"MTR\1", bytes([0, 0, 2, 2, 0, 0]) + chunk(b"Mtsq", bytes([0, 0x29, 100]))))


class Sound(HandsetTest):
    def test_the_bytes_choose_the_decoder_and_unknown_ones_are_silent(self):
        files = [MIDI, MIDI, IMA_ADPCM, b"melo\0\0\0\0", SMAF]
        jar = self.jar("NameWrongTypes", files={str(number): file for number, file in enumerate(files)})
        self.assertEqual(self.play(jar).lines, ["audio/midi 500", "audio/midi 500", "audio/x-wav 1010",
                                                "audio/midi 1000", "application/vnd.smaf 400"])

    def test_players_start_unrealised_restart_after_deallocate_and_are_reclaimed_unclosed(self):
        wav = riff(struct.pack("<HHIIHH", 1, 1, 8000, 8000, 1, 8), bytes(480_000))
        jar = self.jar("MisusePlayers", files={"long.wav": wav})
        self.assertEqual(self.play(jar, duration=60_000).lines, ["400", "400 60000", "done", "0"])
        self.assertEqual(self.play(jar, duration=60_000, settings={"strict": "on"}).lines[-1], "IllegalStateException")

    def test_a_count_of_one_plays_once_and_a_listener_can_call_its_player(self):
        jar = self.jar("RestartFromListener", files={"tune.mid": MIDI})
        self.assertEqual(self.play(jar, duration=5000).lines,
                         ["returned", "started", "endOfMedia", "started", "endOfMedia", "closed"])

    def test_samsungs_and_lgs_clips_play_one_at_a_time_and_can_pause(self):
        for steps, milliseconds in [("none", 4000), ("replace", 400), ("pause", 5000), ("lg", 400)]:
            jar = self.jar("PlayClips", files={"tune.mmf": SMAF}, attributes={"Steps": steps})
            self.assertAlmostEqual(self.play(jar, duration=9000).stats["emulated_ms"], milliseconds, delta=100)
