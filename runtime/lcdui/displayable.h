#pragma once

#include <optional>
#include <span>

#include "base/geometry.h"
#include "lcdui/command.h"
#include "system/keys.h"

namespace candybar {

class Display;
class Graphics;
class Scheduler;

enum class KeyStroke { pressed, repeated, released };
enum class PointerStroke { pressed, dragged, released };

// Something that can fill the screen, between an optional title bar and soft key bar.
class Displayable : public Object {
public:
  static constexpr ClassInfo info{"Displayable", &Object::info};

  // Adding a command twice, or removing one that is not there, does nothing.
  void addCommand(Ref<Command> command);
  void removeCommand(const Command* command);
  void setCommandListener(Ref<CommandListener> listener) { listener_ = std::move(listener); }

  std::optional<TextView> getTitle() const { return title_; }
  void setTitle(std::optional<TextView> title);

  int getWidth() const { return contentArea().width; }
  int getHeight() const { return contentArea().height; }

  // Whether it is current, in the foreground and not under a menu.
  bool isShown() const;

  // The rest is for the display. Only latchKey is called outside the event thread.

  std::span<const Ref<Command>> commands() const { return commands_; }
  bool hasTitleBar() const { return !isFullScreen() && title_ && !title_->empty(); }
  bool hasSoftKeyBar() const { return !isFullScreen() && !commands_.empty(); }

  // The part of the screen that the bars leave.
  Rect contentArea() const;

  // Calls sizeChanged if the content area has changed size since the last time.
  void reportSize();
  void runCommand(Command& command);

  virtual bool wantsText() const { return false; }
  virtual void onShow() {}
  virtual void onHide() {}
  virtual void onPaint(Graphics& g) = 0;
  virtual void onKey(KeyStroke /*stroke*/, Key /*key*/) {}
  virtual void onPointer(PointerStroke /*stroke*/, Point /*point*/) {}
  virtual void onText(TextView /*text*/) {}
  virtual void latchKey(Key /*key*/, bool /*down*/) {}

protected:
  Displayable(Display& display, const ClassInfo& classInfo);
  void listEdges(Edges& edges) const override;

  virtual bool isFullScreen() const { return false; }
  virtual void sizeChanged(Size /*size*/) {}

  Display& display() const { return display_; }
  Scheduler& scheduler() const;

private:
  Display& display_;
  HeapVector<Ref<Command>> commands_;
  Ref<CommandListener> listener_;
  std::optional<HeapText> title_;
  Size reportedSize_;
};

}  // namespace candybar
