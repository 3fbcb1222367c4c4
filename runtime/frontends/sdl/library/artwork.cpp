#include "sdl/library/artwork.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "gui/scaler.h"
#include "player/suite_icon.h"
#include "sdl/library/painting.h"

namespace candybar::window {
namespace {

// `share` is that of `over`, from 0 to 255.
Argb mixed(Argb under, Argb over, unsigned share) {
  Argb result = 0xFF000000;
  for (const int shift : {0, 8, 16}) {
    result |= ((under >> shift & 0xFF) * (255 - share) + (over >> shift & 0xFF) * share) / 255
              << shift;
  }
  return result;
}

// What does not fit is cut off.
void pasteInMiddle(const Bitmap& picture, Bitmap& onto) {
  const Point corner{(onto.size.width - picture.size.width) / 2,
                     (onto.size.height - picture.size.height) / 2};
  const Rect shared = Rect::at(corner, picture.size).intersection(Rect::of(onto.size));
  for (int y = shared.y; y < shared.bottom(); ++y) {
    for (int x = shared.x; x < shared.right(); ++x) {
      const Argb pixel = picture.pixels[(y - corner.y) * picture.size.width + x - corner.x];
      Argb& target = onto.pixels[y * onto.size.width + x];
      target = pixel >> 24 == 0xFF ? pixel : mixed(target, pixel, pixel >> 24);
    }
  }
}

void roundCorners(Bitmap& picture, int radius, Argb ground) {
  const auto [width, height] = picture.size;
  radius = std::min({radius, width / 2, height / 2});
  for (int y = 0; y < radius; ++y) {
    for (int x = 0; x < radius; ++x) {
      const double beyond = std::hypot(radius - x - 0.5, radius - y - 0.5) - radius + 0.5;
      const auto share = static_cast<unsigned>(std::clamp(beyond, 0.0, 1.0) * 255);
      for (const int row : {y, height - 1 - y}) {
        for (const int column : {x, width - 1 - x}) {
          Argb& pixel = picture.pixels[row * width + column];
          pixel = mixed(pixel, ground, share);
        }
      }
    }
  }
}

Scale scaleFor(Size picture, Size room, bool mayCut) {
  // Titles mostly reach from side to side, so less is cut there than above and below.
  constexpr double mostCutAcross = 1.12;
  constexpr double mostCutDown = 1.6;
  const auto inLowestTerms = [](int up, int down) {
    return Scale{up / std::gcd(up, down), down / std::gcd(up, down)};
  };
  const Scale across = inLowestTerms(room.width, picture.width);
  const Scale down = inLowestTerms(room.height, picture.height);
  const Size filling = std::max(across, down).apply(picture);
  const bool losesLittle =
      filling.width <= room.width * mostCutAcross && filling.height <= room.height * mostCutDown;
  return mayCut && losesLittle ? std::max(across, down) : std::min(across, down);
}

Bitmap scaledCover(const Bitmap& cover, Scale scale) {
  Bitmap scaled{scale.apply(cover.size)};
  scaled.pixels.resize(scaled.size.area());
  const SdlPointer<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
      scaled.pixels.data(), scaled.size.width, scaled.size.height, 32, scaled.size.width * 4,
      SDL_PIXELFORMAT_RGB888));
  if (surface) drawScaled(cover, scale, *surface, {});
  for (Argb& pixel : scaled.pixels) pixel |= 0xFF000000;
  return scaled;
}

Bitmap compose(const library::Pictures& pictures, Artwork::Form form, Size size, int radius,
               Argb ground) {
  if (form == Artwork::Form::icon) return fitIcon(pictures.icon, size.width);
  const bool hasCover = pictures.cover && !pictures.cover->pixels.empty();
  const Bitmap& source = hasCover ? *pictures.cover : pictures.icon;
  const Argb tint = mixed(palette::backdrop,
                          averageOf(source, {0, source.size.height / 2, source.size.width, 1}), 60);
  Bitmap picture{size, std::vector<Argb>(size.area(), tint)};
  pasteInMiddle(hasCover
                    ? scaledCover(source, scaleFor(source.size, size, form == Artwork::Form::tile))
                    : fitIcon(source, std::max(1, std::min(size.width, size.height) / 2)),
                picture);
  roundCorners(picture, radius, ground);
  return picture;
}

}  // namespace

void Artwork::draw(const Pictures& pictures, Form form, const Area& area, unsigned ground) {
  const auto pixels = [&](float length) { return static_cast<int>(length * window_.density()); };
  const Size size{pixels(area.size().x), pixels(area.size().y)};
  if (Rect::of(size).empty() || !ImGui::IsRectVisible(area.min, area.max)) return;
  if (!pictures) {
    if (form != Form::icon) fillRounded(area, guiColor(palette::panel));
    return;
  }
  Texture& entry = textures_[{pictures.get(), form, size.width, size.height}];
  entry.wasDrawn = true;
  if (!entry.source) {
    const Bitmap picture = compose(*pictures, form, size, pixels(ems(0.45F)), ground);
    entry = {pictures, window_.makeTexture(picture.size, picture.pixels.data())};
    if (form != Form::icon) SDL_SetTextureBlendMode(entry.texture.get(), SDL_BLENDMODE_NONE);
  }
  if (entry.texture) ImGui::GetWindowDrawList()->AddImage(entry.texture.get(), area.min, area.max);
}

void Artwork::beginFrame() {
  std::erase_if(textures_, [](const auto& entry) { return !entry.second.wasDrawn; });
  for (auto& [key, entry] : textures_) entry.wasDrawn = false;
}

}  // namespace candybar::window
