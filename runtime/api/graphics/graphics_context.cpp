#include "graphics/graphics_context.h"

#include <cstdio>
#include <map>
#include <vector>

#include "base/fields.h"
#include "base/limits.h"
#include "graphics/font.h"
#include "graphics/font_library.h"
#include "graphics/glyph_cache.h"
#include "graphics/sharp_layers.h"

namespace candybar {
namespace {

// What the host lacks is no doing of the MIDlet's, so it is not for the phone's observers.
void warnOfFont(const std::string& warning) {
  std::fputs((warning + '\n').c_str(), stderr);
}

}  // namespace

struct GraphicsContext::Typesetting {
  FontLibrary library;
  std::map<TypeStyle, GlyphCache> caches;
};

GraphicsContext::GraphicsContext(Heap& heap, Size screen, DrawingQuirks quirks, FontFolders folders)
    : heap_(heap),
      screen_(screen),
      quirks_(quirks),
      typesetting_(new Typesetting{FontLibrary(std::move(folders), warnOfFont)}) {}

GraphicsContext::~GraphicsContext() = default;

int GraphicsContext::sharpness() const {
  return sharpLayers_ ? sharpLayers_->factor() : 1;
}

void GraphicsContext::setSharpness(int factor) {
  if (factor == sharpness()) return;
  sharpLayers_ =
      factor > 1 ? std::make_unique<SharpLayers>(factor, limits::sharpLayerBytes) : nullptr;
}

void GraphicsContext::releaseFonts() {
  fonts_.fill(nullptr);
}

std::string GraphicsContext::fontVersions() {
  return typesetting_->library.versions();
}

GlyphCache& GraphicsContext::glyphs(const TypeStyle& style) {
  return typesetting_->caches.try_emplace(style, typesetting_->library, style).first->second;
}

void GraphicsContext::listFields(Fields& fields) {
  std::vector<Ref<Font>> fonts(fonts_.begin(), fonts_.end());
  std::erase(fonts, nullptr);
  fields.notNull("fonts", fonts);
  fields.unstored(heap_, screen_, quirks_, observer_, sharpLayers_, typesetting_);
  if (!fields.isLoading()) return;
  releaseFonts();
  for (const Ref<Font>& font : fonts) {
    Font::slotFor(*this, font->face_, font->style_, font->size_) = font;
  }
}

}  // namespace candybar
