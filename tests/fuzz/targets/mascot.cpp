#include <array>
#include <limits>

#include "base/exceptions.h"
#include "fuzz/targets/targets.h"
#include "mascot/graphics3d.h"

namespace candybar::fuzz {
namespace {

// Without the figure's own textures, only its coloured polygons would be drawn.
void showFigure(mascot::Figure& figure, Graphics& g, mascot::Graphics3D& engine) {
  const auto texture = mascot::Texture::createFromImage(g.target(), {0, 0, 3, 3}, true);
  std::array<mascot::Texture*, mascot::Model::mostTextures> textures{};
  textures.fill(texture.get());
  figure.setTextures(textures);
  figure.setPattern(-1);
  mascot::Environment environment{.position = {8, 8}, .sphereMap = texture.get(), .lights = true};
  engine.drawFigure(figure, environment);
  environment.layout.setPerspectiveByAngle(1, 30, 1024);
  engine.drawFigure(figure, environment);
}

void showTexture(mascot::Texture& texture, mascot::Graphics3D& engine) {
  constexpr int oneSprite = 0x05001000;
  constexpr std::array position{0, 0, 0};
  constexpr std::array parameters{30, 30, 100, -5, -5, 1100, 1100, 1};
  engine.renderPrimitives(&texture, {},
                          {mascot::PrimitiveFormat(oneSprite), 1, position, {}, parameters});
  engine.flush();
}

void showModelOrTexture(Heap& heap, std::string_view bytes) {
  GraphicsContext context(heap, {16, 16}, {});
  const Ref<Graphics> g = Image::create(heap, {16, 16})->getGraphics(context);
  const Journal journal;
  const auto engine = mascot::Graphics3D::create(heap, journal);
  engine->bind(*g);
  if (bytes.starts_with("BM")) {
    return showTexture(*mascot::Texture::create(heap, bytes, true), *engine);
  }
  showFigure(*mascot::Figure::create(heap, bytes), *g, *engine);
}

void playActions(Heap& heap, std::string_view bytes) {
  const auto table = mascot::ActionTable::create(heap, bytes);
  std::array<mascot::AffineTrans, 8> motions;
  for (int action = 0; action < table->getNumActions(); ++action) {
    const int end = table->getNumFrames(action);
    for (const int frame : {-1, end / 3, end, std::numeric_limits<int>::max()}) {
      table->sampleMotions(action, frame, motions);
      table->patternsAt(action, frame);
    }
  }
}

bool tryMascotFile(void (*use)(Heap&, std::string_view), std::string_view bytes) {
  Heap heap(heapBytes);
  bool usable = true;
  try {
    use(heap, bytes);
  } catch (const RuntimeException&) {
    usable = false;
  } catch (const OutOfMemoryError&) {
    usable = false;
  }
  require(heap.used() == 0, "a file gives its memory back");
  return usable;
}

}  // namespace

bool tryMbac(std::string_view bytes) {
  return tryMascotFile(showModelOrTexture, bytes);
}

bool tryMtra(std::string_view bytes) {
  return tryMascotFile(playActions, bytes);
}

}  // namespace candybar::fuzz
