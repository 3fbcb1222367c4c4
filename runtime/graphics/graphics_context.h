#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <string>

#include "base/geometry.h"
#include "base/heap.h"

namespace candybar {

class Font;
class GlyphCache;
struct TypeStyle;

// Where the system keeps its fonts. The defaults are Debian's and Ubuntu's.
struct FontFolders {
  std::filesystem::path dejaVu = "/usr/share/fonts/truetype/dejavu";
  std::filesystem::path wenQuanYi = "/usr/share/fonts/X11/misc";
};

// What one phone's drawing shares. It must outlive every Graphics and Font made with it.
// It opens no font until text is measured or drawn.
class GraphicsContext {
public:
  GraphicsContext(Heap& heap, Size screen, bool strict = true, FontFolders folders = {});
  ~GraphicsContext();
  GraphicsContext(const GraphicsContext&) = delete;
  GraphicsContext& operator=(const GraphicsContext&) = delete;

  Heap& heap() const { return heap_; }
  Size screen() const { return screen_; }

  // Without it, an anchor may leave out an axis, and drawRGB may be given too short an array.
  bool strict() const { return strict_; }

  // Lets go of the Font objects that are kept so that equal requests give the same one.
  void releaseFonts();

  // Such as "DejaVu Sans 2.37, FreeType 2.12.1". Text may look different under another.
  std::string fontVersions();

private:
  friend class Font;
  struct Typesetting;

  GlyphCache& glyphs(const TypeStyle& style);

  Heap& heap_;
  Size screen_;
  bool strict_;
  std::unique_ptr<Typesetting> typesetting_;
  std::array<Ref<Font>, 3 * 8 * 3> fonts_;  // By face, style and size.
};

}  // namespace candybar
