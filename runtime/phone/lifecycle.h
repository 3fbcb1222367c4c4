#pragma once

#include <array>
#include <deque>
#include <optional>

#include "phone/guest.h"
#include "phone/lifecycle_rules.h"
#include "system/machine.h"

namespace candybar {

class Display;

// Takes a MIDlet through the transitions of lifecycle_rules.h, in the order they were asked for.
//
// One thread serves the requests, and runs each callback on a further thread. It waits for a
// callback only so long, since real MIDlets run their whole game inside startApp.
class Lifecycle {
public:
  // How long pauseApp and destroyApp may take.
  static constexpr Time callLimit = std::chrono::seconds(5);

  // How long a transition waits for startApp, or for a busy event thread.
  static constexpr Time patience = std::chrono::seconds(1);

  Lifecycle(Machine& machine, Display& display) : machine_(machine), display_(display) {}

  // Has the guest construct its MIDlet, and starts it.
  void launch(Guest& guest);

  // Takes hide, show, pause, resume, close or kill.
  void request(Verb verb);

  // A kill that does not wait for startApp to return.
  void shutDown();

  // Lets go of the MIDlet, once no thread is left.
  void release();

  // Null until it has been constructed.
  Midlet* midlet() const { return midlet_.get(); }

  MidletState state() const;
  bool pausedByUser() const { return pausedByUser_; }
  bool hiddenByUser() const { return hiddenByUser_; }

  // A clock that stands still unless the MIDlet is Active.
  Time activeTime() const;

  // Whether every request has been served.
  bool settled() const { return stage_ == Stage::destroyed || (requests_.empty() && !serving_); }

  // The callback that the running thread is in, if any. For observers.
  std::optional<Transition> currentTransition() const;

  // For Midlet.
  bool admitMidlet() { return std::exchange(expectingMidlet_, false); }
  void notifyPaused();
  void notifyDestroyed();
  void resumeRequest();

  // For keyframes.
  bool canBeSaved() const { return stage_ != Stage::destroyed && !shuttingDown_; }
  void listFields(Fields& fields);

  // What the thread of one callback runs.
  class Call final : public Runnable {
  public:
    Call(Lifecycle& lifecycle, Transition transition)
        : Runnable(lifecycle.machine_.heap), lifecycle_(lifecycle), transition_(transition) {}
    void run() override { lifecycle_.runCall(ruleFor(transition_)); }
    std::optional<Transition> transition() const override { return transition_; }
    void listFields(Fields& fields) override;
    std::string storedName() const override { return "Lifecycle.Call"; }

  private:
    Lifecycle& lifecycle_;
    Transition transition_;
  };

private:
  enum class Request { construct, start, hide, show, pause, resume, close, kill };
  static constexpr std::array<std::string_view, 8> requestNames{
      "construct", "start", "hide", "show", "pause", "resume", "close", "kill"};

  std::string_view situation() const;
  void post(Request request);
  void serveRequests();
  void serveNextRequest();
  void serve(Request request);
  void start();
  void pause();
  void awaitFirstWait();
  void updateForeground();

  void beginCall(Transition transition);
  void callAndWait(Transition transition);
  void runCall(const LifecycleRule& rule);
  void invoke(Transition transition);
  void apply(Effect effect);
  void enter(Stage stage);

  Machine& machine_;
  Display& display_;
  Guest* guest_ = nullptr;
  Ref<Midlet> midlet_;
  Stage stage_ = Stage::none;

  Time stageSince_{};
  Time activeBefore_{};

  std::deque<Request> requests_;
  Signal changed_;
  bool serving_ = false;

  // The latest callback. Earlier ones may still be running, but nothing waits for them.
  Ref<const Thread> caller_;  // Null once it has ended.
  Time callStart_{};

  bool expectingMidlet_ = false;
  bool pausedByUser_ = false;
  bool hiddenByUser_ = false;
  bool started_ = false;         // Since the user's last pause, and without a refusal.
  bool pausedSilently_ = false;  // Without pauseApp, so startApp is not due either.
  bool shuttingDown_ = false;
};

}  // namespace candybar
