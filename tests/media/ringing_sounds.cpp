// Makes SMAF files and ringing tones.

#include <algorithm>
#include <bitset>
#include <cmath>
#include <numbers>

#include "media/sounds.h"

namespace candybar {
namespace {

std::string yamahaAdpcm(const Sine& sine) {
  constexpr int growth[] = {230, 230, 230, 230, 307, 409, 512, 614};
  std::string bytes(static_cast<std::size_t>(sine.seconds * 4000), '\0');
  int level = 0;
  int step = 127;
  for (std::size_t i = 0; i < 2 * bytes.size(); ++i) {
    level = level * 254 / 256;
    const double phase = 2 * std::numbers::pi * sine.hertz * static_cast<double>(i) / 8000;
    const int gap = static_cast<int>(32767 * sine.level * std::sin(phase)) - level;
    const int size = std::min(std::abs(gap) * 4 / step, 7);
    level += (gap < 0 ? -1 : 1) * (2 * size + 1) * step / 8;
    step = std::clamp(step * growth[size] / 256, 127, 24576);
    bytes[i / 2] = static_cast<char>(bytes[i / 2] | (size + (gap < 0 ? 8 : 0)) << i % 2 * 4);
  }
  return bytes;
}

}  // namespace

std::string smafChunk(std::string_view tag, std::string_view body) {
  return std::string(tag) + bigEndian(body.size(), 4).append(body);
}

std::string smafHandyPhoneTrack(std::string_view sequence) {
  return smafChunk("MTR\1", bytesOf({0, 0, 2, 2, 0, 0}) + smafChunk("Mtsq", sequence));
}

std::string smafMobileTrack(std::string_view sequence, std::string_view waves, int format) {
  return smafChunk("MTR\5", bytesOf({format, 0, 2, 2}) + std::string(16, '\0') +
                                smafChunk("Mtsq", sequence) + smafChunk("Mtsp", waves));
}

std::string smafAudioTrack(const Sine& sine) {
  const int units = static_cast<int>(sine.seconds * 250);
  return smafChunk("ATR\1", bytesOf({0, 0, 0x11, 0, 2, 2}) +
                                smafChunk("Atsq", bytesOf({0, 1, units, units, 0xFF, 0})) +
                                smafChunk("Awa\1", yamahaAdpcm(sine)));
}

std::string ringingToneFile(std::string_view instructions, int repeats) {
  return bytesOfBits("00000010 01001010 0011101 001 0000 00000001 000 00" +
                     std::bitset<4>(repeats).to_string() +
                     std::bitset<8>(std::ranges::count(instructions, ' ')).to_string() +
                     std::string(instructions));
}

std::string bytesOfBits(std::string_view bits) {
  std::string bytes;
  int count = 0;
  for (const char bit : bits) {
    if (bit != '0' && bit != '1') continue;
    if (count % 8 == 0) bytes += '\0';
    bytes.back() = static_cast<char>(bytes.back() | (bit - '0') << (7 - count++ % 8));
  }
  return bytes;
}

}  // namespace candybar
