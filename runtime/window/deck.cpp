#include "window/deck.h"

#include "base/errors.h"

namespace candybar::window {

Deck::Deck(PlayOptions options, Listener& listener)
    : listener_(listener), options_(std::move(options.run)) {
  options_.launch.interactive = true;
  if (!options.watch) return;
  watcher_.emplace();
  watcher_->watch(options_.launch.suite);
  for (const auto& file : {options_.record, options_.screenshot, options_.stats}) {
    watcher_->ignore(file);
  }
}

void Deck::begin() {
  try {
    start(false);
  } catch (const FileError& error) {
    if (!watcher_) throw;
    attempt("Cannot start", [&] { throw error; });
  }
}

void Deck::update() {
  if (const auto reason = session_ ? session_->endReason() : std::nullopt) {
    finishSession(*reason);
    goOnAfter(*reason);
  }
  if (watcher_ && !isFinished() && watcher_->takeChange()) reload();
}

int Deck::end(EndReason reason) {
  finishSession(reason);
  return status_;
}

void Deck::dismissNotice() {
  // With nothing to go back to, an author needs the notice until the next save.
  if (!session_ && watcher_) return;
  setNotice(std::nullopt);
}

void Deck::open(const std::string& suite, int midlet) {
  RunOptions next{.launch = {.suite = suite, .midlet = midlet, .interactive = true},
                  .trace = options_.trace};
  attempt("Cannot open this", [&] {
    auto session = std::make_unique<Session>(next, static_cast<Observer&>(*this));
    finishSession(EndReason::closed);
    options_ = std::move(next);
    if (watcher_) watcher_.emplace();
    adopt(std::move(session), false);
  });
}

void Deck::restart() {
  finishSession(EndReason::closed);
  timeline_ = {};
  seedAndDate_.clear();
  attempt("Cannot start", [&] { start(false); });
}

void Deck::leave() {}

void Deck::changeSettings(const SettingTexts& changes) {
  for (const auto& [name, value] : changes) options_.launch.settings[name] = value;
}

// A fault in paint comes back with every frame, and is shown once.
void Deck::failed(const Failure& failure) {
  constexpr std::size_t mostErrorsShown = 20;
  if (notice_ || errorsShown_.size() == mostErrorsShown) return;
  if (!errorsShown_.insert(failure.message).second) return;
  setNotice(Notice{"Error in " + failure.where, failure.message, failure.traceback});
}

void Deck::delivered(const InputEvent& event) {
  if (watcher_ && event.verb == Verb::screenshot) watcher_->ignore(event.text);
}

void Deck::start(bool isReload) {
  RunOptions options = options_;
  options.launch.settings.insert(seedAndDate_.begin(), seedAndDate_.end());
  adopt(std::make_unique<Session>(std::move(options), static_cast<Observer&>(*this), timeline_),
        isReload);
}

void Deck::adopt(std::unique_ptr<Session> session, bool isReload) {
  session_ = std::move(session);
  errorsShown_.clear();
  setNotice(std::nullopt);
  const Launch& launch = session_->run().launch();
  SettingTexts texts = launch.settings.emulationTexts();
  seedAndDate_ = {{"seed", texts["seed"]}, {"date", texts["date"]}};
  if (watcher_) watcher_->watch(launch.suite);
  listener_.started(*session_, isReload);
}

void Deck::finishSession(EndReason reason) {
  const std::unique_ptr<Session> session = std::move(session_);
  if (!session) return;
  timeline_ = session->timeline();
  const int status = session->run().finish(reason);
  status_ = watcher_ ? status : std::max(status_, status);
}

void Deck::goOnAfter(EndReason reason) {
  const bool byItself = reason == EndReason::destroyed || reason == EndReason::halted;
  const bool unattended = options_.frames || options_.duration || !options_.input.empty();
  if (!byItself || (unattended && !watcher_)) return setNotice(std::nullopt);
  if (!watcher_ || notice_) return;
  timeline_ = {};
  setNotice(Notice{"The MIDlet has ended", "Save a file to start it again.", "", false});
}

void Deck::reload() {
  finishSession(EndReason::closed);
  attempt("Cannot start", [&] { start(true); });
}

void Deck::attempt(std::string_view heading, const std::function<void()>& action) {
  try {
    action();
  } catch (const std::runtime_error& error) {
    printDiagnostic(error.what());
    setNotice(Notice{std::string(heading), error.what()});
    if (!session_) status_ = 1;
  }
}

void Deck::setNotice(std::optional<Notice> notice) {
  notice_ = std::move(notice);
  listener_.noticeChanged();
}

}  // namespace candybar::window
