#pragma once

#include "lcdui/items/gauge.h"
#include "lcdui/screens/alert_type.h"
#include "lcdui/screens/screen.h"

namespace candybar {

// A message that goes away after a while, or when the user picks a command.
class Alert : public Screen {
public:
  static constexpr ClassInfo info{"Alert", &Screen::info};

  static constexpr int FOREVER = -2;

  static Ref<Alert> create(Display& display, std::optional<TextView> title,
                           std::optional<TextView> text, Image* image, AlertType* type);

  // This phone's Alert.DISMISS_COMMAND. An alert has that command only while it has no other.
  static Ref<Command> dismissCommand(Display& display);

  std::optional<TextView> getString() const { return text_; }
  void setString(std::optional<TextView> text);

  Ref<Image> getImage() const { return image_.source(); }
  void setImage(Image* image);

  Ref<AlertType> getType() const { return type_; }
  void setType(AlertType* type);

  // Throws IllegalArgumentException if the gauge is interactive, is in a container, or has a label,
  // commands or a layout of its own.
  void setIndicator(Gauge* indicator);
  Ref<Gauge> getIndicator() const { return indicator_; }

  // Throws IllegalArgumentException unless it is positive or FOREVER.
  void setTimeout(int milliseconds);

  // FOREVER if there are several commands or the content scrolls, whatever was set.
  int getTimeout();
  int getDefaultTimeout() const { return defaultTimeout; }

  void addCommand(Ref<Command> command) final;

  // For the display.

  // Called when the alert becomes current, so that it will play its sound and start its timeout.
  void onMadeCurrent();

  std::vector<Ref<Command>> offeredCommands() const final;
  void runCommand(Command& command) final;
  void onShow() final;
  void onTick() final;

protected:
  Alert(Display& display, std::optional<TextView> title, std::optional<TextView> text, Image* image,
        AlertType* type);
  ~Alert() override;
  void listFields(Fields& fields) override;

private:
  static constexpr int defaultTimeout = 2500;

  struct Parts {
    Rect picture;
    Rect text;
    Rect indicator;
    int height = 0;
  };

  Parts arrange();
  Time deadline();
  void runOnlyCommand();

  int measureContent() final { return arrange().height; }
  void paintContent(Graphics& g) final;
  void handleKey(KeyStroke stroke, Key key) final;
  void tap(Point point) final;

  HeldText text_;
  TextLines lines_;
  HeldImage image_;
  Ref<AlertType> type_;
  Ref<Gauge> indicator_;
  int timeout_ = defaultTimeout;
  Time shownAt_{};
  bool soundIsDue_ = false;
  bool expired_ = false;
};

}  // namespace candybar
