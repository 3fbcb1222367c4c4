#include "phone/platform.h"

#include "lcdui/display.h"
#include "media/mixer.h"
#include "rms/record_stores.h"

namespace candybar {

Platform::Platform(const Settings& settings, Suite application,
                   std::shared_ptr<RecordDatabase> database)
    : suite(std::move(application)),
      machine(settings),
      stores(std::make_unique<RecordStores>(machine, suite, std::move(database))),
      mixer(std::make_unique<Mixer>(machine)),
      display(Display::create(machine, *mixer)),
      lifecycle(machine, *display) {}

Platform::~Platform() = default;

void Platform::release() {
  lifecycle.release();
  display->release();
  mixer->release();
  stores->release();
}

}  // namespace candybar
