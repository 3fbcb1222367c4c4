#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "player/application_list.h"
#include "player/builder.h"
#include "player/error_locals.h"
#include "player/file_watcher.h"
#include "player/notice.h"
#include "player/play.h"
#include "player/refusal_advice.h"
#include "player/session.h"

namespace candybar {

// Decides what is played: it starts, ends and reloads one session after another, with the
// application list in between.
//
// Everything that changes the session is a Step, and goes the same way: it waits for the compiler
// if it names a suite, then for the current session to end, and then `take` carries it out.
//
//   stopped --step--> listing or playing
//   listing --step, or the user chooses--> stopped, and the step is taken
//   playing --step, or the MIDlet ends--> ending
//   ending  --update--> stopped, and the step is taken
class SessionManager final : private Observer {
public:
  enum class State {
    stopped,  // There is no session. A notice may say why.
    listing,  // The session is the application list.
    playing,
    ending,  // The next update calls destroyApp, which can take seconds.
  };

  class Listener {
  public:
    virtual ~Listener() = default;
    virtual void started(Session& session, bool isReload) = 0;
    virtual void showFrame(const Image& screen) = 0;
    virtual void vibrate(Time duration) = 0;
    virtual void noticeChanged() = 0;
  };

  // Each phone gets `stopFlag`: see Phone::setStopFlag.
  SessionManager(PlayOptions options, Listener& listener,
                 const std::atomic<bool>* stopFlag = nullptr);

  // Throws UsageError and FileError, unless a notice is to tell of them. With Java to compile, it
  // leaves the start, and so those errors, to a later update.
  void begin() { request({Step::begin, options_.launch.suite}); }

  // If the suite cannot be opened, what was playing goes on.
  void open(std::string suite) { request({Step::open, std::move(suite)}); }
  void restart() { request({Step::restart, options_.launch.suite}); }

  // Ends the MIDlet, and shows the application list.
  void leave() { request({Step::leave}); }

  // Deals with a session that has ended or is ending, with the compiler and with saved files.
  void update();

  // Ends any session, and starts no other. Returns the exit status.
  int end(EndReason reason);

  State state() const { return state_; }
  bool isCompiling() const { return awaitingCompiler_.has_value(); }
  bool isFinished() const { return state_ == State::stopped && !notice_ && !isCompiling(); }

  // Null unless the state is `listing` or `playing`.
  Session* session() const { return state_ == State::ending ? nullptr : session_.get(); }

  // What the session was started from, if anything. It outlasts a session that has failed, so that
  // the user can choose another phone for it.
  const std::shared_ptr<const Launch>& launch() const { return launch_; }

  FileWatcher* watcher() { return watcher_ ? &*watcher_ : nullptr; }

  const std::optional<Notice>& notice() const { return notice_; }

  // With --watch and no session, the notice stays until the next save.
  bool canDismissNotice() const { return notice_ && (session() != nullptr || !watcher_); }
  void dismissNotice();

  // With --watch, the clock stops at an error, so that the next save replays to the same moment.
  bool isHeldAtError() const { return watcher_ && notice_; }

  // Whether the suite is a JAR that the application list lacks, so installing replaces nothing.
  bool canInstall() const;

  // Says whether it has worked. If not, the notice says why.
  bool install();

  // Saves what differs for the suite that is playing, or in the list for all suites.
  void saveSettings(const UserSettings& before, const UserSettings& after);

private:
  enum class Step { begin, open, restart, reload, leave, followChoice, followEnd };

  struct Request {
    Step step;
    std::string suite;  // The one that it starts, if that is known.
  };

  void presented(const Image& screen) override { listener_.showFrame(screen); }
  void vibrated(Time duration) override { listener_.vibrate(duration); }
  void failed(const Failure& failure) override;
  void lacked(std::string_view className) override;
  void refused(Refusal refusal) override;
  void foundDiskFull() override;
  void delivered(const InputEvent& event) override;

  // The transitions.
  void request(Request request);
  void pollCompiler();
  void endSessionFor(Request request, EndReason reason);
  void finishSession();
  void take(const Request& request);
  void followPhone();
  void adopt(std::unique_ptr<Session> session, State state, bool isReload);

  // The steps.
  void startFirst();
  void startOpened(const std::string& suite);
  void start(bool isReload);
  void switchTo(LaunchRequest request);
  void showList(std::string problem = {});
  void followChoice();
  void followEnd();

  LaunchRequest requestFor(std::string suite) const;
  bool isUnattended() const;
  void forgetTimeline();
  bool attempt(std::string_view heading, const std::function<void()>& action);
  void showError(std::string_view heading, const std::exception& error);
  void setNotice(std::optional<Notice> notice);

  Listener& listener_;
  const std::atomic<bool>* stopFlag_;
  RunOptions options_;
  bool optionsUsed_ = false;  // The command line's limits and files are for one MIDlet only.
  bool showsErrors_;
  std::optional<FileWatcher> watcher_;
  Builder builder_;
  ErrorLocals errorLocals_;

  State state_ = State::stopped;
  std::unique_ptr<Session> session_;
  std::shared_ptr<const Launch> launch_;
  EndReason endReason_ = EndReason::closed;  // Of the session that is ending, or has ended.
  int status_ = 0;

  // A later request takes the place of one that is waiting.
  std::optional<Request> awaitingCompiler_;
  Request awaitingEnd_{};

  // The last is the one to go back to: a suite's chooser may lie over the list of suites.
  std::vector<ApplicationList> lists_;

  std::optional<Notice> notice_;
  std::set<std::string> errorsShown_;
  RefusalAdvice refusalAdvice_;

  // What a reload needs to reach the same moment.
  Timeline timeline_;
  SettingTexts seedAndDate_;
};

}  // namespace candybar
