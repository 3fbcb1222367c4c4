#include "sdl/library/context.h"

namespace candybar::window {

std::string LibraryContext::shown(std::string_view text) const {
  constexpr std::size_t longest = 600;
  return gui.displayText(text, longest);
}

bool LibraryContext::wouldResume() const {
  const library::Build* build = browser.build();
  const library::Details* details = build != nullptr ? library.detailsOf(build->key) : nullptr;
  return details != nullptr && details->resumePictures;
}

void LibraryContext::play(bool mayResume) {
  const library::Game* game = browser.game();
  if (game == nullptr) return;
  const library::Build& build =
      browser.hasPickedBuild() ? *browser.build() : library.buildToPlay(*game);
  start(build.pathIn(library.data()).string(), mayResume && library.canResume(build));
}

void LibraryContext::start(const std::string& suite, bool resumes) {
  controls.focus(Controls::home);
  requests.play(suite, resumes);
}

void LibraryContext::toggleFavourite() {
  if (const library::Game* game = browser.game()) {
    library.setFavourite(*game, !game->played.isFavourite);
  }
}

void LibraryContext::open(LibraryDialog next) {
  closeDialog();
  dialog = std::move(next);
  dialogControls.beginFrame();
  dialogControls.focus(dialog->focus);
  ++dialogNumber;
}

void LibraryContext::closeDialog() {
  const std::optional<LibraryDialog> old = std::exchange(dialog, std::nullopt);
  if (old && old->closed) old->closed();
}

Pane::Pane(const char* name, const Area& area, unsigned ground, bool isCovered,
           ImGuiWindowFlags flags)
    : area_(area), isCovered_(isCovered) {
  ImGui::SetNextWindowPos(area.min);
  ImGui::SetNextWindowSize(area.size());
  ImGui::PushStyleColor(ImGuiCol_WindowBg, guiColor(ground));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::Begin(name, nullptr,
               fixedWindow | flags | ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoBringToFrontOnFocus |
                   (ground == palette::backdrop ? ImGuiWindowFlags_NoBackground : 0) |
                   (isCovered ? ImGuiWindowFlags_NoInputs : 0));
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
}

Pane::~Pane() {
  if (isCovered_) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(area_.min, area_.max);
    list.AddRectFilled(area_.min, area_.max, guiColor(0, 150));
    list.PopClipRect();
  }
  ImGui::End();
}

}  // namespace candybar::window
