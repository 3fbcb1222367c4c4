// The Nokia UI API: DirectGraphics, DirectUtils and Sound.

#include "java/makers/makers.h"
#include "makers/nokia_pixels.h"
#include "makers/nokia_polygons.h"
#include "makers/nokia_sound.h"
#include "system/handset.h"

namespace candybar::jvm {
namespace {

bool screenHasColor(Machine& machine) {
  return hasColour(machine.settings);
}

void paintNokiaPolygon(Graphics& g, Slice<const int> xs, Slice<const int> ys, Argb color,
                       bool filled) {
  nokia::paintPolygon(g, xs, ys, color, filled);
}

// Calls the Java Sound, which knows the MIDlet's listener.
class JavaSoundListener final : public InJava<nokia::SoundListener> {
public:
  using InJava::InJava;
  void soundStateChanged(nokia::SoundState state) override { callJava("report$", "(I)V", state); }
};

void listenToSound(Vm& vm, nokia::Sound& sound, Instance* javaSound) {
  sound.setSoundListener(adaptOrNull<JavaSoundListener>(vm, javaSound));
}

void initSoundFile(nokia::Sound& sound, std::optional<ByteSpan> data, int format) {
  if (data) return sound.initFile(viewOf(*data), format);
  sound.release();
  throwNullArgument();
}

constexpr Native directPenNatives[] = {
    {"hasColor", bound<screenHasColor>},
    {"paintPolygon", bound<paintNokiaPolygon>},
    {"setARGBColor", bound<&Graphics::setArgb>},
    {"argb", bound<&Graphics::argb>},
};

constexpr Native directPixelsNatives[] = {
    {"draw", bound<nokia::drawWordPixels<Argb>>},
    {"draw", bound<nokia::drawWordPixels<std::int16_t>>},
    {"draw", bound<nokia::drawBytePixels>},
    {"get", bound<nokia::getWordPixels<Argb>>},
    {"get", bound<nokia::getWordPixels<std::int16_t>>},
    {"get", bound<nokia::getBytePixels>},
};

constexpr Native directUtilsNatives[] = {
    {"createImage", bound<&Image::createFilled>},
    {"mutableCopyOf", bound<&Image::createMutableCopy>},
};

constexpr Native nokiaSoundNatives[] = {
    {"create", constructs<&nokia::Sound::create>},
    {"getConcurrentSoundCount", bound<&nokia::Sound::getConcurrentSoundCount>},
    {"load", bound<&nokia::Sound::initTone>},
    {"load", bound<initSoundFile>},
    {"play", bound<&nokia::Sound::play>},
    {"stop", bound<&nokia::Sound::stop>},
    {"resume", bound<&nokia::Sound::resume>},
    {"release", bound<&nokia::Sound::release>},
    {"getState", bound<&nokia::Sound::getState>},
    {"getGain", bound<&nokia::Sound::getGain>},
    {"setGain", bound<&nokia::Sound::setGain>},
    {"reportTo", bound<listenToSound>},
};

}  // namespace

NativeClasses nokiaClasses() {
  return {
      {"javax/microedition/lcdui/DirectPen", directPenNatives, &Graphics::info},
      {"javax/microedition/lcdui/DirectPixels", directPixelsNatives},
      {"com/nokia/mid/ui/DirectUtils", directUtilsNatives},
      {"com/nokia/mid/sound/Sound", nokiaSoundNatives},
      {.name = "com/nokia/mid/sound/SoundListener", .subclass = adapterClass<JavaSoundListener>},
  };
}

}  // namespace candybar::jvm
