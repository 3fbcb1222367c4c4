#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "graphics/graphics_context.h"
#include "graphics/type/handset_face.h"

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace candybar {

// One look of the text.
struct TypeStyle {
  int emPixels = 0;
  bool monospace = false;
  bool bold = false;
  bool italic = false;
  int lineHeight = 0;  // If it is given, the text is a handset's: narrow, and tightly set.

  auto operator<=>(const TypeStyle&) const = default;

  bool isHandsets() const { return lineHeight != 0; }
  HandsetFace handsetFace() const { return {lineHeight, monospace, bold, italic}; }
};

// Finds each character's shape. A handset's text is in our own face, which has Latin and Cyrillic.
// The rest comes from the system's font files, each opened when a character first needs it: DejaVu,
// and X11's bitmaps for East Asia's scripts. A font that the user chose comes before them all.
// Nothing is smoothed, as on the phones, which keeps small text sharp when the screen is enlarged.
class FontLibrary {
public:
  static constexpr int largestEastern = 16;  // In pixels, before any enlarging.

  // The characters of a missing bitmap font are boxes, and `warn` hears once of its package.
  // Throws FileError if the chosen font cannot be used.
  FontLibrary(FontFolders folders, std::function<void(const std::string&)> warn);

  // Both throw FileError if DejaVu is needed and missing.
  Ink render(char16_t character, const TypeStyle& style);
  std::string versions();

private:
  FT_FaceRec_* open(const std::filesystem::path& file);
  FT_FaceRec_* openBitmaps(std::string_view file, std::string_view package);
  FT_FaceRec_& openDejaVu(const TypeStyle& style);
  FT_FaceRec_& openSized(const TypeStyle& style);
  FT_FaceRec_* openEastern(char16_t character, const TypeStyle& style, int pixels);
  void openChosen();
  std::optional<Ink> renderChosen(char16_t character, const TypeStyle& style);
  Ink renderInstalled(char16_t character, const TypeStyle& style);

  FontFolders folders_;
  std::function<void(const std::string&)> warn_;
  std::set<std::string_view> packagesMissed_;
  std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_*)> freeType_{nullptr, nullptr};
  std::map<std::string, std::unique_ptr<FT_FaceRec_, int (*)(FT_FaceRec_*)>> faces_;
  FT_FaceRec_* chosen_ = nullptr;
};

}  // namespace candybar
