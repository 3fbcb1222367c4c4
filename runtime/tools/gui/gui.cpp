#include "gui/gui.h"

#include <imgui_freetype.h>

#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include <array>
#include <vector>

#include "base/errors.h"
#include "base/text.h"
#include "graphics/graphics_context.h"
#include "gui/gui_theme.h"

namespace candybar {
namespace {

struct FaceFile {
  const char* name;
  float height;
};

// In the order of Gui::Face.
constexpr std::array<FaceFile, 4> faceFiles{{{"DejaVuSans.ttf", 15},
                                             {"DejaVuSans-Bold.ttf", 15},
                                             {"DejaVuSans-Bold.ttf", 21},
                                             {"DejaVuSansMono.ttf", 14}}};

// Latin-1 and an ellipsis. Each further character costs time at start-up in four faces.
constexpr std::array<ImWchar, 4> basicRanges{0x20, 0xFF, 0x2026, 0x2026};

// Greek, Cyrillic and the rest of Latin, for the regular face.
constexpr std::array<ImWchar, 4> alphabetRanges{0x100, 0x17F, 0x384, 0x491};

// ImGui has one texture for all characters, and counts its vertices in 16 bits.
constexpr std::size_t mostLearntCharacters = 4000;

void addFontFile(const std::filesystem::path& file, float height, const ImFontConfig& config) {
  if (!std::filesystem::exists(file)) {
    throw FileError({file, 0, "cannot read this font; install the package fonts-dejavu-core"});
  }
  ImGui::GetIO().Fonts->AddFontFromFileTTF(file.c_str(), height, &config);
}

void addFace(const FaceFile& face, float zoom, const ImWchar* ranges, const ImWchar* chinese) {
  const FontFolders folders;
  ImFontConfig config;
  config.GlyphRanges = ranges;
  config.PixelSnapH = true;
  config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
  addFontFile(folders.dejaVu / face.name, face.height * zoom, config);
  const bool large = face.height * zoom > 16;
  const auto file = folders.wenQuanYi / (large ? "wenquanyi_12pt.pcf" : "wenquanyi_10pt.pcf");
  // Without the font, ImGui shows a question mark for each of its characters.
  if (*chinese == 0 || !std::filesystem::exists(file)) return;
  config.GlyphRanges = chinese;
  config.MergeMode = true;
  config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_Bitmap;
  addFontFile(file, large ? 16 : 13, config);
}

}  // namespace

Gui::Gui(HostWindow& window) : window_(window), context_(ImGui::CreateContext()) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.Fonts->FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  // This back end only reads input. Its other entries change their arguments between releases.
  ImGui_ImplSDL2_InitForOpenGL(window.sdl(), nullptr);
  applyTheme(ImGui::GetStyle());
  ImGui::GetStyle().ScaleAllSizes(static_cast<float>(window.desktop().zoom()));
}

Gui::~Gui() {
  ImGui::SetCurrentContext(context_);
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext(context_);
}

ImFont* Gui::font(Face face) {
  return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)];
}

void Gui::learn(std::string_view text) {
  for (const char16_t character : toUtf16(text)) {
    if (character <= basicRanges[1] || learnt_.size() >= mostLearntCharacters) continue;
    if (!learnt_.insert(character).second) continue;
    fontDensity_ = 0;
    requestRedraw();
  }
}

std::string Gui::displayText(std::string_view text, std::size_t longest) {
  std::string shown = printable(text.substr(0, longest));
  learn(shown);
  return shown;
}

bool Gui::handle(const SDL_Event& event) {
  ImGui::SetCurrentContext(context_);
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
    // ImGui takes the modifiers as they are by now, and would drop a letter typed before Ctrl+S.
    ImGui::GetIO().KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
    ImGui::GetIO().KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
  }
  requestRedraw();
  if (event.type == SDL_TEXTINPUT) learn(event.text.text);
  return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP ||
         event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

void Gui::requestFrameIn(std::chrono::milliseconds delay) {
  frameDelay_ = std::min(delay, frameDelay_.value_or(delay));
}

void Gui::layOut(const std::function<void()>& describe) {
  ImGui::SetCurrentContext(context_);
  if (fontDensity_ != window_.density()) buildFonts();
  if (isSettling()) --framesToSettle_;
  frameDelay_.reset();
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
  describe();
  ImGui::Render();
}

void Gui::draw(const std::function<void()>& describe) {
  layOut(describe);
  while (fontDensity_ == 0) layOut(describe);  // It has met characters that the font lacks.
  render(*ImGui::GetDrawData());
}

void Gui::run(const std::function<bool()>& describe,
              const std::function<void(const SDL_Event&)>& onEvent) {
  using std::chrono::milliseconds;
  for (bool running = true; running;) {
    // Held buttons repeat, and a text cursor blinks.
    if (ImGui::IsAnyMouseDown() || ImGui::GetIO().WantTextInput) requestFrameIn(milliseconds(50));
    const bool animated = frameDelay_.has_value();
    const milliseconds patience =
        isSettling() ? milliseconds(16) : frameDelay_.value_or(milliseconds(1000));
    for (auto event = window_.desktop().nextEvent(patience); event;
         event = window_.desktop().nextEvent()) {
      onEvent(*event);
      if (handle(*event)) break;
    }
    if (!isSettling() && !animated) continue;
    const auto frame = [&] { running = running && describe(); };
    // Pixels cost far more than layout, so only the last of the frames that settle gets any.
    for (int left = framesToSettle_; left > 1 && running; --left) layOut(frame);
    if (!running) return;
    fillBackdrop(window_.renderer(), palette::panel);
    draw(frame);
    SDL_RenderPresent(window_.renderer());
  }
}

void Gui::buildFonts() {
  constexpr char16_t firstChinese = 0x2E80;
  std::vector<ImWchar> ranges(basicRanges.begin(), basicRanges.end());
  std::vector<ImWchar> chinese;
  for (const char16_t character : learnt_) {
    auto& list = character < firstChinese ? ranges : chinese;
    list.insert(list.end(), 2, character);
  }
  std::vector<ImWchar> regular(alphabetRanges.begin(), alphabetRanges.end());
  regular.insert(regular.end(), ranges.begin(), ranges.end());
  for (auto* list : {&ranges, &chinese, &regular}) list->push_back(0);

  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->Clear();
  fontDensity_ = window_.density();
  io.FontGlobalScale = 1 / fontDensity_;
  const float zoom = fontDensity_ * static_cast<float>(window_.desktop().zoom());
  for (const FaceFile& face : faceFiles) {
    addFace(face, zoom, (&face == faceFiles.data() ? regular : ranges).data(), chinese.data());
  }
  // The glyphs are white, so the order of the colour channels does not matter.
  unsigned char* pixels = nullptr;
  Size size;
  io.Fonts->GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
  fontTexture_ = window_.makeTexture(size, reinterpret_cast<const Argb*>(pixels));
  io.Fonts->SetTexID(fontTexture_.get());
}

void Gui::render(const ImDrawData& data) const {
  SDL_Renderer* renderer = window_.renderer();
  SDL_RenderSetScale(renderer, fontDensity_, fontDensity_);
  for (int index = 0; index < data.CmdListsCount; ++index) {
    const ImDrawList& list = *data.CmdLists[index];
    for (const ImDrawCmd& command : list.CmdBuffer) {
      const ImVec4& edges = command.ClipRect;
      const SDL_Rect clip{static_cast<int>(edges.x), static_cast<int>(edges.y),
                          static_cast<int>(edges.z - edges.x), static_cast<int>(edges.w - edges.y)};
      if (clip.w <= 0 || clip.h <= 0) continue;
      SDL_RenderSetClipRect(renderer, &clip);
      if (command.UserCallback != nullptr) {
        command.UserCallback(&list, &command);
        continue;
      }
      const ImDrawVert& first = list.VtxBuffer[static_cast<int>(command.VtxOffset)];
      constexpr int stride = sizeof(ImDrawVert);
      SDL_RenderGeometryRaw(renderer, static_cast<SDL_Texture*>(command.GetTexID()), &first.pos.x,
                            stride, reinterpret_cast<const SDL_Color*>(&first.col), stride,
                            &first.uv.x, stride,
                            list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                            list.IdxBuffer.Data + command.IdxOffset,
                            static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
    }
  }
  SDL_RenderSetClipRect(renderer, nullptr);
  SDL_RenderSetScale(renderer, 1, 1);
}

}  // namespace candybar
