#include "media/sounds.h"

#include <opencore-amrnb/interf_enc.h>
#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include "base/files.h"
#include "support/folders.h"

namespace candybar {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

std::vector<short> samplesOf(const Sine& sine) {
  std::vector<short> samples;
  for (long frame = 0; frame < std::lround(sine.seconds * sine.rate); ++frame) {
    for (int octave = 1; octave <= sine.channels; ++octave) {
      const double angle = fullTurn * sine.hertz * octave * frame / sine.rate;
      samples.push_back(static_cast<short>(std::lround(32767 * sine.level * std::sin(angle))));
    }
  }
  return samples;
}

std::string encode(const Sine& sine, int format) {
  const ScratchFolder folder;
  const auto path = folder.path() / "sound";
  SF_INFO info{.samplerate = sine.rate, .channels = sine.channels, .format = format};
  SNDFILE* file = sf_open(path.c_str(), SFM_WRITE, &info);
  if (file == nullptr) throw std::runtime_error(sf_strerror(nullptr));
  std::vector<float> samples;
  for (const short sample : samplesOf(sine)) samples.push_back(sample / 32768.0F);
  sf_write_float(file, samples.data(), std::ssize(samples));
  sf_close(file);
  return readFile(path);
}

bool isLoud(SoundFrame frame) {
  return std::abs(frame.left) > INT16_MAX / 100;
}

}  // namespace

std::string wavFile(const Sine& sine, int encoding) {
  return encode(sine, SF_FORMAT_WAV | encoding);
}

std::string mp3File(const Sine& sine) {
  return encode(sine, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III);
}

std::string amrFile(double hertz, double seconds) {
  const std::vector<short> samples = samplesOf({hertz, seconds, 8000});
  std::string file = "#!AMR\n";
  void* encoder = Encoder_Interface_init(0);
  for (std::size_t first = 0; first + 160 <= samples.size(); first += 160) {
    std::array<unsigned char, 64> frame{};
    const Mode mode = first % 320 == 0 ? MR122 : MR102;
    const int size = Encoder_Interface_Encode(encoder, mode, &samples[first], frame.data(), 0);
    file.append(frame.begin(), frame.begin() + size);
  }
  Encoder_Interface_exit(encoder);
  return file;
}

std::string midiFile(const std::vector<std::string>& tracks, int format, int division) {
  std::string file = "MThd" + bigEndian(6, 4) + bigEndian(format, 2) + bigEndian(tracks.size(), 2) +
                     bigEndian(division, 2);
  for (const std::string& track : tracks) {
    file += "MTrk" + bigEndian(track.size() + 4, 4) + track + bytesOf({0, 0xFF, 0x2F, 0});
  }
  return file;
}

std::string midiNoteTrack(int note) {
  return bytesOf({0, 0xC0, 16, 0, 0x90, note, 127, 100, 0x80, note, 0});
}

// Finds the first lag at which the sound nearly repeats, then refines it over many periods.
double pitchOf(Frames frames, Channel channel) {
  const SoundFrame* data = frames.data();
  const int window = std::min(1000, static_cast<int>(frames.size() / 2));
  const auto mismatch = [&](int lag) {
    double difference = 0;
    double energy = 1;
    for (int i = 0; i < window; ++i) {
      const double a = data[i].*channel;
      const double b = data[i + lag].*channel;
      difference += (a - b) * (a - b);
      energy += a * a + b * b;
    }
    return difference / energy;
  };
  const auto descend = [&](int lag) {
    while (mismatch(lag - 1) < mismatch(lag)) --lag;
    while (lag < window && mismatch(lag + 1) < mismatch(lag)) ++lag;
    return lag;
  };
  int lag = 1;
  while (lag < window && mismatch(lag) < 1) ++lag;
  while (lag < window && mismatch(lag) > 0.2) ++lag;
  if (lag == window) return 0;
  lag = descend(lag);
  int periods = 1;
  for (; 2 * lag < window; periods *= 2) lag = descend(2 * lag);
  return static_cast<double>(sampleRate) * periods / lag;
}

double peakOf(Frames frames, Channel channel) {
  int peak = 0;
  for (const SoundFrame frame : frames) peak = std::max(peak, std::abs(frame.*channel));
  return peak / 32767.0;
}

double largestStepOf(Frames frames) {
  int step = 0;
  for (std::size_t i = 1; i < frames.size(); ++i) {
    step = std::max(step, std::abs(frames[i].left - frames[i - 1].left));
  }
  return step / 32767.0;
}

// The frames must hold a whole number of periods.
double noiseBesides(Frames frames, double hertz) {
  double inPhase = 0;
  double inQuadrature = 0;
  double energy = 0;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const double angle = fullTurn * hertz * static_cast<double>(i) / sampleRate;
    inPhase += frames[i].left * std::sin(angle);
    inQuadrature += frames[i].left * std::cos(angle);
    energy += frames[i].left * frames[i].left;
  }
  const double pure = 2 * (inPhase * inPhase + inQuadrature * inQuadrature) / frames.size();
  return 10 * std::log10((energy - pure) / pure);
}

double onsetOf(Frames frames) {
  return (std::ranges::find_if(frames, isLoud) - frames.begin()) * 1000.0 / sampleRate;
}

double endOf(Frames frames) {
  return (frames.rend() - std::find_if(frames.rbegin(), frames.rend(), isLoud)) * 1000.0 /
         sampleRate;
}

}  // namespace candybar
