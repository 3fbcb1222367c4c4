// Makes sound files, and measures what comes out of a phone.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "media/sound_output.h"
#include "support/bytes.h"

namespace candybar {

struct Sine {
  double hertz = 440;
  double seconds = 0.5;
  int rate = 22'050;
  int channels = 1;  // With two, the right one is an octave higher.
  double level = 0.5;
};

// The encoding is one of libsndfile's, such as SF_FORMAT_IMA_ADPCM. 2 is 16-bit PCM.
std::string wavFile(const Sine& sine, int encoding = 2);
std::string mp3File(const Sine& sine);
std::string amrFile(double hertz, double seconds);

// At 100 ticks a beat, so a tick takes 5 ms until the tempo changes.
std::string midiFile(const std::vector<std::string>& tracks, int format = 1, int division = 100);

// An organ that holds one note for half a second.
std::string midiNoteTrack(int note);

// SMAF. A track's times are in units of 4 ms.
std::string smafChunk(std::string_view tag, std::string_view body);
std::string smafHandyPhoneTrack(std::string_view sequence);
std::string smafMobileTrack(std::string_view sequence, std::string_view waves = "", int format = 2);
std::string smafAudioTrack(const Sine& sine);  // As ADPCM at 8 kHz.

// Takes a ringing tone's one pattern as 0s and 1s, with a space after each instruction.
std::string ringingToneFile(std::string_view instructions, int repeats = 0);

// Anything but 0 and 1 is skipped.
std::string bytesOfBits(std::string_view bits);

using Frames = std::span<const SoundFrame>;
using Channel = std::int16_t SoundFrame::*;

// The frequency of the lowest strong repetition.
double pitchOf(Frames frames, Channel channel = &SoundFrame::left);

// Full scale is 1.
double peakOf(Frames frames, Channel channel = &SoundFrame::left);
double largestStepOf(Frames frames);

// How far the left channel is from the nearest pure sine of that frequency, in decibels.
double noiseBesides(Frames frames, double hertz);

// The first and the last moment above a hundredth of full scale, in milliseconds.
double onsetOf(Frames frames);
double endOf(Frames frames);

}  // namespace candybar
