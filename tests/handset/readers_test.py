from harness import HandsetTest


class Readers(HandsetTest):
    def test_a_reader_leaves_the_bytes_that_it_was_not_asked_for_in_the_stream(self):
        for encoding, word in [("ISO-8859-1", "été"), ("UTF-8", "é中é"), ("GBK", "中a文"), ("UTF-16BE", "é中é")]:
            level = f"name {word}\n{word} {word}\n{word}".encode(encoding) + b"\x07"
            jar = self.jar("ReaderPerLine", files={"level": level}, attributes={"Encoding": encoding})
            self.assertEqual(self.play(jar).lines, [f"name {word}", f"{word} {word}", word, "7"])
