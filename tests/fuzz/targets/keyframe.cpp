#include "fuzz/targets/targets.h"
#include "keyframes/api_scenes.h"
#include "keyframes/waits.h"
#include "media/mixer.h"

namespace candybar::fuzz {
namespace {

struct Speaker final : SoundOutput {
  void play(std::span<const SoundFrame> /*frames*/) override {}
};

}  // namespace

bool tryKeyframe(std::string_view bytes) {
  Speaker speaker;
  std::unique_ptr<Phone> phone = makeApiPhoneFor(bytes);
  if (!phone) phone = makeWaitsPhone();
  try {
    phone->loadKeyframe(bytes);
  } catch (const StateError&) {
    return false;
  }
  phone->platform().mixer->attach(speaker);
  for (InputEvent event : inputOfWaits()) {
    event.time = phone->now() + event.time / 10;
    phone->send(event);
  }
  phone->runFor(Milliseconds(50));
  phone->platform().mixer->render();
  phone->platform().mixer->detach();
  if (phone->canSaveKeyframe()) phone->saveKeyframe();
  return true;
}

}  // namespace candybar::fuzz
