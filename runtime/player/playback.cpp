#include "player/playback.h"

#include <algorithm>

#include "base/text.h"
#include "lcdui/canvas.h"
#include "lcdui/display.h"
#include "lcdui/soft_keys.h"
#include "media/mixer.h"

namespace candybar {
namespace {

constexpr std::chrono::milliseconds soundInterval(10);

// How long one advance goes on, in play and in the replay after a reload. Input waits for its end,
// so a game that is too much for the host must not get all the frames that are due.
constexpr std::chrono::milliseconds advanceBudget(40);
constexpr std::chrono::milliseconds catchUpBudget(200);

KeyAids::Moment momentOf(Phone& phone) {
  Displayable* shown = phone.platform().display->shown();
  return {phone.now(), shown != nullptr && shown->as<Canvas>() != nullptr};
}

// Only for a screen that has just been painted. Before that, asking may make a command, and a
// replay without a window would then have another heap.
std::array<std::string, 2> softKeyLabelsOf(const Displayable* screen) {
  if (screen == nullptr) return {};
  const SoftKeys keys(screen->offeredCommands());
  return {toUtf8(keys.labels().left), toUtf8(keys.labels().right)};
}

}  // namespace

Playback::Playback(PlayOptions options, SoundOutput& sound, FrameExchange& frames,
                   const std::atomic<bool>* stopFlag)
    : sound_(sound),
      frames_(frames),
      camera_({.writing =
                   [this](const std::filesystem::path& file) {
                     if (FileWatcher* watcher = sessions_.watcher()) watcher->ignore(file);
                   },
               .outcome =
                   [this](std::string message) {
                     printDiagnostic(message);
                     news_.message = std::move(message);
                   }}),
      keyAids_([this](InputEvent event) { sessions_.session()->send(std::move(event)); }),
      sessions_(std::move(options), *this, stopFlag) {
  sessions_.begin();
}

Playback::Status Playback::status() {
  Status status{.state = sessions_.state(),
                .launch = sessions_.launch(),
                .notice = sessions_.notice(),
                .canDismissNotice = sessions_.canDismissNotice(),
                .isCompiling = sessions_.isCompiling(),
                .isFinished = sessions_.isFinished(),
                .isWatching = sessions_.watcher() != nullptr,
                .isHeldAtError = sessions_.isHeldAtError(),
                .isFilming = camera_.isFilming()};
  Session* session = sessions_.session();
  if (session == nullptr) return status;
  Phone& phone = session->phone();
  Displayable* shown = phone.platform().display->shown();
  status.hasSession = true;
  status.midletState = phone.state();
  status.isReplay = session->run().isReplay();
  status.onCall = phone.platform().lifecycle.pausedByUser();
  status.wantsText = phone.platform().display->wantsText();
  status.scrolls = shown != nullptr && shown->as<Canvas>() == nullptr;
  status.softKeyLabels = softKeyLabels_;
  status.frameCount = phone.frameCount();
  status.turnCount = phone.machine().scheduler.turnCount();
  if (session->isCatchingUp() && phone.now() > Time::zero()) {
    status.catchUpPercent = phone.now() * 100 / session->timeline().end;
  }
  return status;
}

void Playback::setPace(double speed, bool wantsSound) {
  pacer_.setSpeed(sessions_.isHeldAtError() ? 0 : speed);
  wantsSound_ = wantsSound;
}

void Playback::advance() {
  Session* session = sessions_.session();
  if (session == nullptr) return;
  routeSound(*session);
  if (session->isCatchingUp()) {
    if (!sessions_.isHeldAtError()) session->catchUp(catchUpBudget);
    pacer_.reset(session->phone().now(), WallClock::now());
    return;
  }
  const Time target = pacer_.advance(WallClock::now(), nextActivity(*session));
  if (pacer_.speed() > 0) advanceTowards(*session, target);
  session->phone().platform().mixer->render();
  camera_.passTime(session->phone().now());
}

WallTime Playback::nextAdvanceTime(bool soundIsPlaying) const {
  const WallTime now = WallClock::now();
  if (sessions_.state() == SessionManager::State::ending) return now;
  Session* session = sessions_.session();
  if (session == nullptr) return WallTime::max();
  if (session->isCatchingUp() && !sessions_.isHeldAtError()) return now;
  const WallTime due = pacer_.whenPast(nextActivity(*session));
  const bool sounding = soundIsPlaying || session->phone().platform().mixer->isSounding();
  return audible_ && sounding ? std::min(due, now + soundInterval) : due;
}

void Playback::setKeyOptions(const UserSettings& settings) {
  if (sessions_.launch()) keyAids_.setOptions(KeyAids::Options::of(settings, *sessions_.launch()));
}

void Playback::send(InputEvent event) {
  Session* session = sessions_.session();
  if (session == nullptr || session->isCatchingUp()) return;
  keyAids_.handle(std::move(event), momentOf(session->phone()));
}

void Playback::stepOneFrame() {
  Session* session = sessions_.session();
  if (session == nullptr || session->isCatchingUp()) return;
  keyAids_.autofireIfDue(momentOf(session->phone()));
  session->advanceOneFrame();
  pacer_.reset(session->phone().now(), WallClock::now());
}

void Playback::toggleFilm() {
  Session* session = sessions_.session();
  if (camera_.isFilming() || session == nullptr) return camera_.stopFilm();
  camera_.startFilm(frames_.latest(), title_, session->phone().now());
}

void Playback::install() {
  if (sessions_.install()) news_.message = "Added to the application list";
}

int Playback::end(EndReason reason) {
  camera_.stopFilm();
  return sessions_.end(reason);
}

void Playback::started(Session& session, bool isReload) {
  camera_.stopFilm();
  const Launch& launch = session.run().launch();
  title_ = launch.title;
  const Size screen = launch.settings.screen;
  if (!isReload || frames_.latest().size != screen) {
    frames_.put(screen, std::vector<Argb>(screen.area()));
  }
  softKeyLabels_ = {};
  keyAids_.reset();
  keyAids_.setOptions(KeyAids::Options::of(launch.settings, launch));
  audible_ = false;
  news_.started = true;
  news_.isReload = isReload;
  if (isReload) news_.message = "Reloaded";
  pacer_.reset({}, WallClock::now());
}

// The screen is copied, since a paint can be interrupted and leave it half drawn.
void Playback::showFrame(const Image& screen) {
  frames_.put(screen.size(), screen.pixels());
  if (Session* session = sessions_.session()) {
    softKeyLabels_ = softKeyLabelsOf(session->phone().platform().display->shown());
    camera_.addToFilm(frames_.latest(), session->phone().now());
  }
}

// It stops for each move of autofire, which so keeps to the phone's clock at any speed.
void Playback::advanceTowards(Session& session, Time target) {
  const WallTime deadline = WallClock::now() + advanceBudget;
  for (;;) {
    const Time stop = std::min(target, keyAids_.nextAutofireTime());
    session.advanceTowards(stop, std::chrono::ceil<Milliseconds>(deadline - WallClock::now()));
    keyAids_.autofireIfDue(momentOf(session.phone()));
    if (stop == target || session.phone().now() < stop || WallClock::now() >= deadline) return;
  }
}

Time Playback::nextActivity(Session& session) const {
  return std::min(session.run().nextActivity(), keyAids_.nextAutofireTime());
}

void Playback::routeSound(Session& session) {
  const bool audible = wantsSound_ && pacer_.speed() == 1 && !session.isCatchingUp();
  if (std::exchange(audible_, audible) == audible) return;
  Mixer& mixer = *session.phone().platform().mixer;
  audible ? mixer.attach(sound_) : mixer.detach();
}

}  // namespace candybar
