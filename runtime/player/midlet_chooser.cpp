#include "player/midlet_chooser.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "launch/open_suite.h"
#include "lcdui/display.h"
#include "lcdui/screens/alert.h"
#include "lcdui/screens/list.h"
#include "player/suite_icon.h"
#include "suite/folder_resources.h"

namespace candybar {
namespace {

struct MenuContents {
  struct Row {
    std::string label;
    Bitmap icon;
  };

  std::string title;
  std::vector<Row> rows;
  std::string problem;
};

class MenuListener final : public CommandListener {
public:
  MenuListener(Heap& heap, std::function<void(const Command&)> action)
      : CommandListener(heap), action_(std::move(action)) {}

  void commandAction(Command& command, Displayable& /*screen*/) override { action_(command); }

private:
  std::function<void(const Command&)> action_;
};

class MenuMidlet final : public Midlet {
public:
  MenuMidlet(Platform& platform, MenuContents contents, std::shared_ptr<int> choice)
      : Midlet(platform), contents_(std::move(contents)), choice_(std::move(choice)) {}

private:
  void startApp() override {
    if (std::exchange(started_, true)) return;
    Display& display = *platform().display;
    const Ref<List> list = makeList(display);
    if (contents_.problem.empty()) return display.setCurrent(list.get());
    const auto alert = Alert::create(display, u"Cannot start",
                                     toUtf16(printable(contents_.problem)), nullptr, nullptr);
    alert->setTimeout(Alert::FOREVER);
    display.setCurrentAlert(*alert, *list);
  }

  Ref<List> makeList(Display& display) {
    Ref<List> list = List::create(display, toUtf16(printable(contents_.title)), List::IMPLICIT);
    list->setFitPolicy(List::TEXT_WRAP_OFF);
    list->setSelectCommand(Command::create(heap(), u"Open", Command::OK, 1).get());
    list->addCommand(Command::create(heap(), u"Exit", Command::EXIT, 1));
    list->setCommandListener(
        new MenuListener(heap(), [this, &shown = *list](const Command& command) {
          *choice_ = command.isBackOrExit() ? 0 : shown.getSelectedIndex() + 1;
          notifyDestroyed();
        }));
    for (const auto& [label, icon] : contents_.rows) {
      list->append(toUtf16(printable(label)),
                   Image::createRGBImage(heap(), icon.pixels, icon.size, true).get());
    }
    return list;
  }

  MenuContents contents_;
  std::shared_ptr<int> choice_;
  bool started_ = false;
};

}  // namespace

MidletChooser::MidletChooser(LaunchRequest request)
    : request_(std::move(request)), choice_(std::make_shared<int>(0)) {}

bool MidletChooser::isNeededFor(const LaunchRequest& request) {
  return !request.midletGiven &&
         openSuite(request.suite, DataFolder(request.dataDir)).midlets().size() > 1;
}

Launch MidletChooser::launch(std::string problem) const {
  constexpr int narrowestForLargeIcons = 176;
  const Suite suite = openSuite(request_.suite, DataFolder(request_.dataDir));
  Launch menu = launchOfNoSuite(request_, suite.name());
  const auto [width, height] = menu.settings.screen;
  const int iconSide = std::min(width, height) < narrowestForLargeIcons ? 16 : 32;
  MenuContents contents{.title = suite.name(), .problem = std::move(problem)};
  for (const MidletEntry& midlet : suite.midlets()) {
    contents.rows.push_back({midlet.name.empty() ? midlet.className : midlet.name,
                             fitIcon(iconFor(suite, contents.rows.size()), iconSide)});
  }
  menu.guest = nativeGuest([contents, choice = choice_](Platform& platform) -> Ref<Midlet> {
    return new MenuMidlet(platform, contents, choice);
  });
  return menu;
}

std::optional<LaunchRequest> MidletChooser::takeChoice() {
  if (*choice_ == 0) return std::nullopt;
  LaunchRequest choice = request_;
  choice.midlet = std::exchange(*choice_, 0);
  choice.midletGiven = true;
  return choice;
}

Launch launchOfNoSuite(const LaunchRequest& request, std::string title) {
  Launch launch;
  launch.title = std::move(title);
  launch.suite = {std::make_shared<FolderResources>(), {{"MIDlet-Name", launch.title}}};
  launch.data.emplace(request.dataDir);
  launch.settings.set(launch.data->commonSettings());
  launch.settings.set(request.settings);
  return launch;
}

}  // namespace candybar
