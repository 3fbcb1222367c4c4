#include "editor/file_dialogs.h"

#include <fmt/core.h>
#include <imgui.h>

#include "base/errors.h"
#include "base/files.h"
#include "editor/dialogs.h"
#include "editor/panels.h"
#include "gui/file_chooser.h"
#include "map/new_map.h"
#include "map/read.h"
#include "map_edit/empty_level.h"
#include "map_edit/tileset_edits.h"
#include "suite/suite_files.h"

namespace candybar::editor {
namespace {

namespace fs = std::filesystem;

// A file chooser in the editor's dialog.
struct ChooserDialog : std::enable_shared_from_this<ChooserDialog> {
  ChooserDialog(Workspace& owner, std::string title, std::string verb,
                std::vector<std::string_view> extensions)
      : workspace(owner),
        heading(std::move(title)),
        action(std::move(verb)),
        files(std::move(extensions)) {}

  void show(const fs::path& folder) {
    files.show(folder);
    open();
  }

  void open() {
    const auto self = shared_from_this();
    workspace.dialog =
        Dialog{heading,
               "",
               {{action, SDLK_RETURN, [self] { self->accept(); }}, {"Cancel", SDLK_ESCAPE}},
               [self] { self->describe(); },
               36};
  }

  // The dialog has closed by now.
  void accept() {
    const std::optional<fs::path> file = files.accept();
    file ? act(*file) : open();
  }

  void describe() {
    if (files.describe(workspace.gui)) {
      workspace.later([self = shared_from_this()] {
        self->workspace.dialog.reset();
        self->accept();
      });
    }
    if (describeMore) describeMore();
  }

  Workspace& workspace;
  std::string heading;
  std::string action;
  FileChooser files;
  std::function<void(const fs::path&)> act;
  std::function<void()> describeMore;
};

std::shared_ptr<ChooserDialog> mapChooser(Workspace& workspace, std::string heading,
                                          std::string action) {
  return std::make_shared<ChooserDialog>(workspace, std::move(heading), std::move(action),
                                         std::vector<std::string_view>{".tmx", ".tmj", ".json"});
}

fs::path folderOfMap(const Workspace& workspace) {
  return workspace.file->path().parent_path();
}

// A name with no extension gets the present map's.
fs::path withMapExtension(const Workspace& workspace, fs::path path) {
  return path.has_extension() ? path : path.replace_extension(workspace.file->path().extension());
}

void addTileset(Workspace& workspace, const fs::path& file) {
  workspace.chooseTileset(workspace.file->addTileset(file));
  workspace.chooseTool(Tool::brush);
  workspace.say("Added " + file.filename().string(), palette::good);
  if (maps::isOutsideGame(workspace.file->path(), file)) {
    workspace.say(
        fmt::format("Added {}, but the game cannot read it: it is outside the game's folder.",
                    file.filename().string()),
        palette::warning);
  }
}

void openSheetDialog(Workspace& workspace, const fs::path& image) {
  const auto layout =
      std::make_shared<maps::SheetLayout>(maps::SheetLayout{workspace.map().tileSize});
  const auto add = [&workspace, image, layout] {
    const maps::NewTileset added = maps::writeNewTileset(workspace.file->path(), image, *layout);
    addTileset(workspace, added.file);
    if (added.image == image) return;
    workspace.say(
        fmt::format(
            "Added {}. Its image was outside the game, so it was copied beside the map as {}.",
            added.file.filename().string(), added.image.filename().string()),
        palette::good);
  };
  const auto describe = [layout] {
    for (const auto& [caption, value] : {std::pair("Tile width", &layout->tileSize.width),
                                         {"Tile height", &layout->tileSize.height},
                                         {"Margin", &layout->margin},
                                         {"Spacing", &layout->spacing}}) {
      describeNumberRow(caption, *value, value == &layout->tileSize.width);
    }
  };
  workspace.dialog = Dialog{
      "Cut the image into tiles",
      fmt::format("The tileset of {} becomes a file beside the map, which other maps can use too.",
                  image.filename().string()),
      {{"Add", SDLK_RETURN, add}, {"Cancel", SDLK_ESCAPE}},
      describe};
}

}  // namespace

void openNewMapDialog(Workspace& workspace) {
  struct Form {
    Size grid;
    bool isLikeThis = true;
  };
  const auto form = std::make_shared<Form>(Form{workspace.document().bounds().size()});
  const auto chooser = mapChooser(workspace, "New map", "Create");
  chooser->describeMore = [&workspace, form] {
    if (!form->isLikeThis || !workspace.map().infinite) describeGridFields(form->grid, false);
    ImGui::Checkbox("With this map's layers and tilesets, as last saved", &form->isLikeThis);
  };
  chooser->act = [&workspace, form](const fs::path& typed) {
    const fs::path path = weakly_canonical(withMapExtension(workspace, typed));
    if (isPresent(path)) throw UsageError(path.string() + " already exists");
    if (form->isLikeThis) {
      maps::Problems problems;
      const auto level = maps::MapFile::open(workspace.file->path(), problems);
      if (!level) throw std::runtime_error(problems.summary());
      const auto grid = workspace.map().infinite ? std::nullopt : std::optional(form->grid);
      maps::emptyLevel(level->document(), path.stem(), grid);
      level->saveCopy(path);
    } else {
      maps::writeNewMap(path, form->grid, std::nullopt);
    }
    workspace.open(path);
  };
  chooser->show(folderOfMap(workspace));
}

void openOpenDialog(Workspace& workspace) {
  const auto chooser = mapChooser(workspace, "Open a map", "Open");
  chooser->act = [&workspace](const fs::path& path) {
    workspace.open(maps::hostPathOf(isPresent(path) ? path : withMapExtension(workspace, path)));
  };
  chooser->show(folderOfMap(workspace));
}

void openSaveAsDialog(Workspace& workspace) {
  const auto chooser = mapChooser(workspace, "Save the map as", "Save");
  chooser->files.name = workspace.file->path().filename();
  chooser->act = [&workspace](const fs::path& path) {
    workspace.saveAs(withMapExtension(workspace, path));
  };
  chooser->show(folderOfMap(workspace));
}

void openTilesetDialog(Workspace& workspace) {
  const auto chooser = std::make_shared<ChooserDialog>(
      workspace, "Add an image or a tileset", "Add",
      std::vector<std::string_view>{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tsx", ".tsj",
                                    ".json"});
  chooser->act = [&workspace](const fs::path& path) {
    const fs::path file = maps::hostPathOf(path);
    const bool isTileset =
        hasExtension(file, ".tsx") || hasExtension(file, ".tsj") || hasExtension(file, ".json");
    isTileset ? addTileset(workspace, file) : openSheetDialog(workspace, file);
  };
  chooser->show(folderOfMap(workspace));
}

}  // namespace candybar::editor
