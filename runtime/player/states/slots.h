#pragma once

#include <map>
#include <optional>

#include "player/run.h"

namespace candybar {

// What a slot shows before it is loaded.
struct SlotView {
  enum class Content { nothing, state, otherBuild, damage };

  Slot slot{};
  Content content = Content::nothing;
  StateSummary summary;  // For a state of any build.
};

// A state in memory.
struct KeptState {
  std::shared_ptr<const History> history;
  StateSummary summary;
  std::optional<std::string> file;  // Its bytes, if it is a file too.
};

// The slots that are not files. While a recording is made, the others are here too: it needs the
// whole of a history, and a file holds only the end. Those count as long as the file is unchanged.
struct KeptStates : std::map<Slot, KeptState> {};

// The slots of one run. They are files if the suite is a Java one on the user's own saves.
// Otherwise they are in memory. Methods throw FileError.
class Slots {
public:
  explicit Slots(Run& run);

  // Null if they are not files.
  const StateFolder* folder() const { return folder_ ? &*folder_ : nullptr; }

  bool has(Slot slot) const;
  std::vector<SlotView> views();

  void save(Slot slot, const Moment& now);

  // The two halves of saving, for a state that must not be lost. Where it cannot become a file, it
  // is kept for this run, so neither throws.
  KeptState capture(const Moment& now);
  void put(Slot slot, KeptState kept);

  // Keeps the state that is to be resumed. The second follows once destroyApp has run.
  void saveOnClosing();
  void noteSavesAfterClosing();

  void move(Slot from, Slot to);

  // What leads to the state in a slot that has one.
  std::shared_ptr<const History> read(Slot slot) const;

  // What to call it in a message.
  std::string nameOf(Slot slot) const;

private:
  const SuiteMark& mark();
  KeptState keep(const Moment& now, const State& state) const;

  Run& run_;
  std::optional<StateFolder> folder_;
  std::optional<SuiteMark> mark_;

  std::shared_ptr<KeptStates> kept_;
  std::optional<State> closing_;
};

}  // namespace candybar
