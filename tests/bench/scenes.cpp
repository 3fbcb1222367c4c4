#include "scenes.h"

#include <array>
#include <string>
#include <vector>

#include "base/files.h"
#include "game/layer_manager.h"
#include "game/sprite.h"
#include "game/tiled_layer.h"

namespace candybar::bench {
namespace {

constexpr int width = screenSize.width;
constexpr int height = screenSize.height;
constexpr Size spriteSize{32, 32};

struct Random {
  std::uint32_t seed = 1;

  int operator()(int bound) {
    seed = seed * 1664525 + 1013904223;
    return static_cast<int>(seed >> 16) % bound;
  }
};

// A point that drifts across the screen and wraps at its edges.
struct Mover {
  Point at;
  Point speed;

  Point step() {
    return at = {(at.x + speed.x + width) % width, (at.y + speed.y + height) % height};
  }
};

std::vector<Mover> makeMovers(int count, Random random = {}) {
  std::vector<Mover> movers(count);
  for (Mover& mover : movers) {
    mover = {{random(width), random(height)}, {random(7) - 3, random(7) - 3}};
  }
  return movers;
}

void clear(Graphics& g) {
  g.setColor(0x203040);
  g.fillRect(Rect::of(screenSize));
}

// An opaque map with parallax, under a map with holes and animated tiles.
struct World {
  static constexpr int cells = 64;
  static constexpr int tile = 16;

  Random random;
  Ref<TiledLayer> back;
  Ref<TiledLayer> front;
  Ref<LayerManager> layers;

  explicit World(const Studio& studio)
      : back(TiledLayer::create({cells, cells}, studio.load("ground.png"), {tile, tile})),
        front(TiledLayer::create({cells, cells}, studio.load("deco.png"), {tile, tile})),
        layers(LayerManager::create(studio.context.heap())) {
    const int animated = front->createAnimatedTile(1);
    for (int i = 0; i < cells * cells; ++i) {
      const Point cell{i % cells, i / cells};
      back->setCell(cell, 1 + random(8));
      const int choice = random(16);
      front->setCell(cell, choice < 14 ? std::max(choice - 7, 0) : animated);
    }
    layers->append(front);
    layers->append(back);
    layers->setViewWindow(Rect::of(screenSize));
  }

  void scroll(int frame) const {
    const Point view{frame * 3 % (cells * tile - width), frame * 2 % (cells * tile - height)};
    back->setPosition({view.x / 2 - view.x, view.y / 2 - view.y});
    front->setPosition({-view.x, -view.y});
    front->setAnimatedTile(-1, 1 + frame / 4 % 8);
  }
};

struct Swarm {
  std::vector<Mover> movers;
  std::vector<Ref<Sprite>> sprites;

  Swarm(const Studio& studio, int count, int transforms, Random random = {})
      : movers(makeMovers(count, random)) {
    const Ref<Image> sheet = studio.load("sprite.png");
    for (int i = 0; i < count; ++i) {
      sprites.push_back(Sprite::createAnimated(sheet, spriteSize));
      sprites.back()->setTransform(i % transforms);
    }
  }

  // Sprites that are `together` in the list show the same frame.
  void move(int frame, int together = 8) {
    for (int i = 0; i < std::ssize(sprites); ++i) {
      sprites[i]->setPosition(movers[i].step() - Point{16, 16});
      sprites[i]->setFrame((i / together + frame) % 4);
    }
  }
};

Player tiles(const Studio& studio) {
  return [world = World(studio)](Graphics& g, int frame) {
    world.scroll(frame);
    world.layers->paint(g, {});
    return 0;
  };
}

Player sprites(const Studio& studio) {
  return [swarm = Swarm(studio, 500, 8)](Graphics& g, int frame) mutable {
    clear(g);
    swarm.move(frame);
    for (const Ref<Sprite>& sprite : swarm.sprites) sprite->paint(g);
    return 0;
  };
}

Player alpha(const Studio& studio) {
  return [movers = makeMovers(200), glow = studio.load("glow.png")](Graphics& g, int) mutable {
    clear(g);
    for (Mover& mover : movers) g.drawImage(*glow, mover.step() - Point{32, 32}, 0);
    return 0;
  };
}

Player shapes(const Studio& /*studio*/) {
  return [random = Random()](Graphics& g, int) mutable {
    clear(g);
    for (int i = 0; i < 400; ++i) {
      const Rect box{random(width) - 16, random(height) - 16, 8 + random(56), 8 + random(56)};
      const auto [x, y, w, h] = box;
      g.setColorComponents(x & 255, y & 255, w * 4);
      switch (i % 4) {
        case 0: g.fillRect(box); break;
        case 1: g.drawLine({x, y}, {width - x, y + h}); break;
        case 2: g.fillArc(box, i, 45 + h * 5); break;
        default: g.fillTriangle({x, y}, {x + w, y + h / 2}, {x + w / 3, y + h}); break;
      }
    }
    return 0;
  };
}

Ref<Font> smallFont(const Studio& studio) {
  return Font::getFont(studio.context, Font::FACE_SYSTEM, Font::STYLE_PLAIN, Font::SIZE_SMALL);
}

Player text(const Studio& studio) {
  Random random;
  std::vector<Text> lines(40);
  for (Text& line : lines) {
    for (int i = 0; i < 30; ++i) line += static_cast<char16_t>(i % 6 == 5 ? ' ' : 'a' + random(26));
  }
  return [lines, font = smallFont(studio)](Graphics& g, int frame) {
    clear(g);
    g.setFont(font.get());
    for (int i = 0; i < std::ssize(lines); ++i) {
      g.setColorComponents(255, 255 - i * 4, i * 6);
      g.drawString(lines[(i + frame) % lines.size()], {frame % 8, i * 8}, 0);
    }
    return 0;
  };
}

Player collide(const Studio& studio) {
  return [swarm = Swarm(studio, 200, 4)](Graphics&, int frame) mutable {
    swarm.move(frame);
    int hits = 0;
    for (const Ref<Sprite>& a : swarm.sprites) {
      for (const Ref<Sprite>& b : swarm.sprites) hits += a != b && a->collidesWithSprite(*b, true);
    }
    return hits;
  };
}

void paintStatus(Graphics& g, Font& font, int score, int seconds) {
  g.setColor(0x000000);
  g.fillRect({0, 0, width, 20});
  g.setColor(0xe04040);
  g.fillRect({100, 6, 1 + score % 50, 8});
  g.setColor(0xffffff);
  g.setFont(&font);
  g.drawString(toUtf16("SCORE " + std::to_string(score)), {2, 2}, 0);
  g.drawString(toUtf16("TIME " + std::to_string(seconds)), {160, 2}, 0);
}

Player game(const Studio& studio) {
  constexpr int shots = 10;
  constexpr int count = 60;
  const World world(studio);
  Swarm swarm(studio, count, 1, world.random);
  for (int i = 0; i < count; ++i) {
    if (swarm.movers[i].speed.x < 0) swarm.sprites[i]->setTransform(Sprite::TRANS_MIRROR);
    world.layers->insert(swarm.sprites[i], 0);
  }
  return [world, swarm, font = smallFont(studio), score = 0](Graphics& g, int frame) mutable {
    world.scroll(frame);
    swarm.move(frame / 4, 1);
    int hits = 0;
    for (int shot = 0; shot < shots; ++shot) {
      for (int enemy = shots; enemy < count; ++enemy) {
        hits += swarm.sprites[shot]->collidesWithSprite(*swarm.sprites[enemy], false);
      }
    }
    world.layers->paint(g, {});
    paintStatus(g, *font, score += hits, frame / 30);
    return hits;
  };
}

constexpr std::array allScenes{Scene{"tiles", tiles}, Scene{"sprites", sprites},
                               Scene{"alpha", alpha}, Scene{"shapes", shapes},
                               Scene{"text", text},   Scene{"collide", collide},
                               Scene{"game", game}};

}  // namespace

Ref<Image> Studio::load(std::string_view name) const {
  return Image::createFromFile(context.heap(), readFile(artFolder / name), name);
}

std::span<const Scene> scenes() {
  return allScenes;
}

}  // namespace candybar::bench
