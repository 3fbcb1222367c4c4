#pragma once

#include <imgui.h>

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "gui/host_window.h"

namespace candybar {

// Dear ImGui on a HostWindow, in Candybar's theme. It works in window coordinates, so sizes are
// best given in ImGui::GetFontSize(). An ImTextureID is an SDL_Texture.
class Gui {
public:
  enum class Face { regular, bold, heading, mono };

  // Throws FileError if DejaVu is missing.
  explicit Gui(HostWindow& window);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  // For ImGui::PushFont. Good for one frame.
  static ImFont* font(Face face);

  // Latin, Greek and Cyrillic are always there. Other characters of `text`, such as Chinese
  // ones, are there by the time that they are drawn. What the user types is learnt unasked.
  void learn(std::string_view text);

  // Makes a suite's or a map's text fit to show: cut to so many bytes, printable and learnt.
  std::string displayText(std::string_view text, std::size_t longest);

  // Returns true for a button or a key. A frame must follow before the next event, since ImGui
  // sees only states.
  bool handle(const SDL_Event& event);

  // Whether the picture may still change with no further event. ImGui sizes a window a frame late.
  bool isSettling() const { return framesToSettle_ > 0; }
  void requestRedraw() { framesToSettle_ = 3; }

  // Has `run` draw a frame after this long, if no event comes sooner. Each frame must ask anew.
  void requestFrameIn(std::chrono::milliseconds delay);

  // A frame with no pixels, for input that depends on where the widgets are.
  void layOut(const std::function<void()>& describe);

  // Draws the widgets that `describe` makes over what the renderer holds. Presents nothing.
  void draw(const std::function<void()>& describe);

  // A whole application: draws and presents until `describe` returns false, and sleeps while
  // nothing changes. Every event goes to `onEvent` too. SDL_QUIT ends nothing by itself.
  // The ground has a window's colour, since SDL would blend a window's own pixel by pixel.
  void run(const std::function<bool()>& describe,
           const std::function<void(const SDL_Event&)>& onEvent);

private:
  void buildFonts();
  void render(const ImDrawData& data) const;

  HostWindow& window_;
  ImGuiContext* context_;
  SdlPointer<SDL_Texture> fontTexture_;
  float fontDensity_ = 0;  // That the texture was made for. Zero when it lacks a character.
  std::set<char16_t> learnt_;
  int framesToSettle_ = 3;
  std::optional<std::chrono::milliseconds> frameDelay_;
};

}  // namespace candybar
