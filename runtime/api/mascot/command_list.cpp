// A command list is a version, and then commands. A command has its kind in its top byte, perhaps a
// number in the rest, and its arguments in the words after it.

#include <algorithm>
#include <cstdint>

#include "base/exceptions.h"
#include "mascot/costs.h"
#include "mascot/graphics3d.h"

namespace candybar::mascot {
namespace {

constexpr std::uint32_t listVersion = 0xfe000001;

// Any other kind is a PrimitiveFormat's.
enum class CommandKind : std::uint8_t {
  end = 0x80,
  nop = 0x81,
  flush = 0x82,
  attribute = 0x83,
  clip = 0x84,
  center = 0x85,
  textureIndex = 0x86,
  affineIndex = 0x87,
  parallelScale = 0x90,
  parallelSize = 0x91,
  perspectiveAngle = 0x92,
  perspectiveNearPlane = 0x93,
  ambientLight = 0xa0,
  directionLight = 0xa1,
  threshold = 0xaf,
};

}  // namespace

class Graphics3D::CommandRunner {
public:
  CommandRunner(Graphics3D& graphics, const CommandListChoices& choices,
                const Environment& environment, std::span<const int> commands)
      : graphics_(graphics),
        choices_(choices),
        targetSize_(graphics.target().areaInTarget().size()),
        workLimit_(graphics.workLimitFromNow()),
        environment_(environment),
        texture_(choices.textures.empty() ? nullptr : choices.textures[0]),
        left_(commands) {}

  void run() {
    Heap& heap = graphics_.heap();
    heap.noteWork((choices_.textures.size() + choices_.transforms.size()) * work::perCommand);
    if (static_cast<std::uint32_t>(next()) != listVersion) {
      throw IllegalArgumentException("a command list must start with COMMAND_LIST_VERSION_1_0");
    }
    while (!left_.empty()) {
      heap.noteWork(work::perCommand);
      graphics_.checkWork(workLimit_);
      obey(next());
    }
  }

private:
  std::span<const int> take(std::size_t count) {
    if (count > left_.size()) throw IllegalArgumentException("the list ends within a command");
    const std::span<const int> taken = left_.first(count);
    left_ = left_.subspan(count);
    return taken;
  }

  int next() { return take(1)[0]; }

  void obey(int command) {
    const std::size_t number = command & 0xffffff;
    switch (static_cast<CommandKind>(command >> 24)) {
      case CommandKind::end: left_ = {}; break;
      case CommandKind::nop: take(std::min(number, left_.size())); break;
      case CommandKind::flush: graphics_.flushWithin(workLimit_); break;
      case CommandKind::attribute: setAttributes(number); break;
      case CommandKind::clip: setClip(); break;
      case CommandKind::center: environment_.layout.center = {next(), next()}; break;
      case CommandKind::textureIndex: selectTexture(number); break;
      case CommandKind::affineIndex: selectTransform(number); break;
      case CommandKind::parallelScale: setProjection(Layout::byScale); break;
      case CommandKind::parallelSize: setProjection(Layout::bySize); break;
      case CommandKind::perspectiveAngle: setProjection(Layout::byAngle); break;
      case CommandKind::perspectiveNearPlane: setProjection(Layout::byNearPlane); break;
      case CommandKind::ambientLight: environment_.light.ambientIntensity = next(); break;
      case CommandKind::directionLight:
        environment_.light.direction = {next(), next(), next()};
        environment_.light.directIntensity = next();
        break;
      case CommandKind::threshold:
        environment_.shading = {environment_.shading.type, next(), next(), next()};
        break;
      default: renderPrimitives(command);
    }
  }

  void setAttributes(std::size_t bits) {
    environment_.lights = (bits & 1) != 0;
    environment_.reflects = (bits & 2) != 0;
    environment_.shading.type = (bits & 4) != 0 ? Shading::TOON_SHADING : Shading::NORMAL_SHADING;
    environment_.blends = (bits & 8) != 0;
  }

  void setClip() {
    const Point topLeft{std::max(next(), 0), std::max(next(), 0)};
    const Point bottomRight{std::max(next(), topLeft.x), std::max(next(), topLeft.y)};
    graphics_.setClip(Rect::at(topLeft, {bottomRight.x - topLeft.x, bottomRight.y - topLeft.y}));
  }

  // The engine passes over a choice that does not exist, and a projection that shows nothing.

  void selectTexture(std::size_t index) {
    if (index < choices_.textures.size()) texture_ = choices_.textures[index];
  }

  void selectTransform(std::size_t index) {
    if (index >= choices_.transforms.size() || choices_.transforms[index] == nullptr) return;
    environment_.transform = *choices_.transforms[index];
  }

  void setProjection(Layout::Kind kind) {
    Layout layout{.center = environment_.layout.center, .kind = kind};
    if (kind == Layout::byAngle || kind == Layout::byNearPlane) {
      layout.near = next();
      layout.far = next();
    }
    switch (kind) {
      case Layout::byScale:
        layout.scaleX = next();
        layout.scaleY = next();
        break;
      case Layout::bySize: layout.parallelSize = {next(), next()}; break;
      case Layout::byAngle: layout.angle = next(); break;
      case Layout::byNearPlane: layout.nearPlane = {next(), next()}; break;
    }
    graphics_.heap().noteWork(work::perCall);
    if (layout.projectionOnto(targetSize_)) environment_.layout = layout;
  }

  void renderPrimitives(int command) {
    const PrimitiveFormat format(command);
    const int count = command >> 16 & 0xff;
    const Primitives primitives{format,
                                count,
                                take(format.positionsFor(count)),
                                take(format.normalsFor(count)),
                                take(format.textureDataFor(count)),
                                take(format.colorsFor(count))};
    if (count > 0) graphics_.renderPrimitives(texture_, environment_, primitives);
  }

  Graphics3D& graphics_;
  const CommandListChoices& choices_;
  const Size targetSize_;
  const std::uint64_t workLimit_;
  Environment environment_;
  Texture* texture_;
  std::span<const int> left_;
};

void Graphics3D::drawCommandList(const CommandListChoices& choices, const Environment& environment,
                                 std::span<const int> commands) {
  CommandRunner(*this, choices, environment, commands).run();
}

}  // namespace candybar::mascot
