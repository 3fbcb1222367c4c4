// From a phone to a state, and back.
#pragma once

#include "player/states/state_file.h"
#include "player/states/tracked_phone.h"

namespace candybar {

// Keeps the shape, and leaves a picture that is small enough as it is.
Bitmap shrunkTo(const Bitmap& picture, int longestSide);

// Throws UsageError unless the suite can have state files.
void requireStateFiles(const Launch& launch);

// In a window the date is the host's. Elsewhere it is the phone's, so equal runs give equal files.
StateSummary summaryOf(const Phone& phone, const SuiteMark& suite, bool isInteractive);

// The phone as it is now, or its latest keyframe and the input since if it cannot be saved now.
State captureState(TrackedPhone& tracked, const SuiteMark& suite, ScriptPlace script);

// What leads to a state of the suite that `running` began with. Throws FileError for a state of
// any other suite or build.
History historyOf(State state, const std::string& file, const Origin& running);

// A phone that is to replay a state's history. Throws FileError.
std::unique_ptr<TrackedPhone> beginLoading(const History& history, const std::string& file,
                                           Tracking tracking);

// The same with the replay done.
std::unique_ptr<TrackedPhone> loadAtOnce(const History& history, const std::string& file,
                                         Tracking tracking);

// Throws FileError if the replay has not led to a phone that can go on.
void checkArrival(const TrackedPhone& tracked, const History& history, const std::string& file);

}  // namespace candybar
