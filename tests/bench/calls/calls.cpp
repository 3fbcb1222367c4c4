// Repeats one drawing call on a square of some size: calls_bench CALL SIZE COUNT PNG_FOLDER.
// Calls.java and main.lua do the same through the guests.

#include <cstdio>
#include <functional>
#include <string>
#include <vector>

#include "base/files.h"
#include "game/sprite.h"
#include "graphics/graphics.h"

namespace candybar::bench {
namespace {

struct Desk {
  Heap heap;
  GraphicsContext context{heap, {240, 320}};
  Ref<Image> target = Image::create(heap, {500, 500});
  Ref<Graphics> g = target->getGraphics(context);
};

// Takes an offset from 0 to 15, so that no two calls in a row are aligned alike.
using Call = std::function<void(int at)>;

std::vector<Argb> noise(int side, std::string_view kind) {
  std::vector<Argb> pixels(Size{side, side}.area());
  Argb seed = 1;
  for (Argb& pixel : pixels) {
    pixel = seed = seed * 1664525 + 1013904223;
    if (kind.ends_with("opaque")) pixel |= alphaMask;
    if (kind.ends_with("masked")) pixel = pixel >> 31 != 0 ? pixel | alphaMask : 0;
  }
  return pixels;
}

Ref<Image> noiseImage(Desk& desk, int side, std::string_view kind) {
  return Image::createRGBImage(desk.heap, noise(side, kind), {side, side}, true);
}

Call shapeCall(Graphics& g, std::string_view name, int n) {
  if (name.starts_with("drawLine")) {
    if (name.ends_with("dotted")) g.setStrokeStyle(Graphics::DOTTED);
    const Point end{name.ends_with("upright") ? 0 : n - 1,
                    name.ends_with("level") ? 0 : (name.ends_with("upright") ? n - 1 : n * 2 / 3)};
    return [&g, end](int at) { g.drawLine({at, at}, Point{at, at} + end); };
  }
  const Size arc{n / 2, n / 2};
  if (name == "drawRect") return [&g, n](int at) { g.drawRect({at, at, n, n}); };
  if (name == "fillRect") return [&g, n](int at) { g.fillRect({at, at, n, n}); };
  if (name == "drawRoundRect") return [=, &g](int at) { g.drawRoundRect({at, at, n, n}, arc); };
  if (name == "fillRoundRect") return [=, &g](int at) { g.fillRoundRect({at, at, n, n}, arc); };
  if (name == "drawArc") return [&g, n](int at) { g.drawArc({at, at, n, n}, at * 20, 300); };
  if (name == "fillArc") return [&g, n](int at) { g.fillArc({at, at, n, n}, at * 20, 300); };
  if (name == "fillTriangle") {
    return
        [&g, n](int at) { g.fillTriangle({at, at}, {at + n, at + n / 2}, {at + n / 3, at + n}); };
  }
  if (name == "copyArea") return [&g, n](int at) { g.copyArea({8, 8, n, n}, {at, at}, 0); };
  const Text text = toUtf16(std::string(n / 8 + 1, 'e'));
  if (name == "drawString") return [&g, text](int at) { g.drawString(text, {at, at}, 0); };
  if (name == "stringWidth") return [font = g.getFont(), text](int) { font->stringWidth(text); };
  return nullptr;
}

Call imageCall(Desk& desk, std::string_view name, int n) {
  Graphics& g = *desk.g;
  if (name.starts_with("drawImage")) {
    return [&g, image = noiseImage(desk, n, name)](int at) { g.drawImage(*image, {at, at}, 0); };
  }
  const bool turnsMutable = name.ends_with("mutable");
  const Ref<Image> sheet =
      turnsMutable ? Image::create(desk.heap, {512, 512}) : noiseImage(desk, 512, "masked");
  if (name.starts_with("drawRegion")) {
    const int turn = turnsMutable ? Sprite::TRANS_ROT90 : name.back() - '0';
    return [=, &g](int at) { g.drawRegion(*sheet, {at * 2, 3, n, n}, turn, {at, at}, 0); };
  }
  if (name.starts_with("setClip")) {
    return [=, &g](int at) {
      g.setClip({at, at, n, n});
      g.drawImage(*sheet, {-at, at - 3}, 0);
    };
  }
  if (name == "createImage, turned") {
    return [=](int at) { Image::createFromRegion(*sheet, {at, at, n, n}, Sprite::TRANS_ROT90); };
  }
  return nullptr;
}

Call pixelCall(Desk& desk, std::string_view name, int n, const std::filesystem::path& folder) {
  std::vector<Argb> pixels = noise(n, name);
  if (name.starts_with("drawRGB")) {
    return [=, &desk](int at) {
      desk.g->drawRGB(pixels, 0, n, {at, at, n, n}, !name.ends_with("opaque"));
    };
  }
  if (name == "getRGB") {
    return [=, &desk](int at) mutable { desk.target->getRGB(pixels, 0, n, {at, at, n, n}); };
  }
  if (name == "createRGBImage") {
    return [=, &desk](int) { Image::createRGBImage(desk.heap, pixels, {n, n}, true); };
  }
  if (name == "createImage, blank") return [n, &desk](int) { Image::create(desk.heap, {n, n}); };
  if (name == "createImage, PNG") {
    return [&desk, file = readFile(folder / (std::to_string(n) + ".png"))](int) {
      Image::createFromFile(desk.heap, file, "");
    };
  }
  if (name.starts_with("collidesWith")) {
    return [a = Sprite::create(noiseImage(desk, n, "masked")),
            b = Sprite::create(Image::createRGBImage(
                desk.heap, std::vector(pixels.size(), 0x80000000), {n, n}, true))](int) {
      a->collidesWithSprite(*b, true);
    };
  }
  return nullptr;
}

void repeat(std::string_view name, int size, int count, const std::filesystem::path& folder) {
  Desk desk;
  Call call = shapeCall(*desk.g, name, size);
  if (!call) call = pixelCall(desk, name, size, folder);
  if (!call) call = imageCall(desk, name, size);
  if (!call) throw std::runtime_error("no call is named " + std::string(name));
  while (count-- > 0) call(count & 15);
}

}  // namespace
}  // namespace candybar::bench

int main(int argc, char** argv) try {
  if (argc != 5) {
    std::fputs("usage: calls_bench CALL SIZE COUNT PNG_FOLDER\n", stderr);
    return 2;
  }
  candybar::bench::repeat(argv[1], std::stoi(argv[2]), std::stoi(argv[3]), argv[4]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
