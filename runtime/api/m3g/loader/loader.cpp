#include "m3g/loader/loader.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>

#include "base/errors.h"
#include "base/exceptions.h"
#include "base/text.h"
#include "graphics/image.h"
#include "graphics/png.h"
#include "m3g/appearance/image2d.h"
#include "m3g/checks.h"
#include "m3g/loader/classes.h"
#include "m3g/loader/sections.h"
#include "suite/resources.h"
#include "system/machine.h"

namespace candybar::m3g {
namespace {

using Roots = std::vector<Ref<Object3D>>;

constexpr int externalReferenceType = 255;
constexpr std::uint64_t workPerFileByte = 8;

int formatFor(const ImageHeader& header) {
  if (header.hasColor) return header.hasAlpha ? Image2D::RGBA : Image2D::RGB;
  return header.hasAlpha ? Image2D::LUMINANCE_ALPHA : Image2D::LUMINANCE;
}

// One call of `load`, with all the files that it leads to.
class Loading {
public:
  Loading(Machine& machine, const Resources& resources)
      : machine_(machine), resources_(resources) {}

  // The name is relative to the file that is being loaded, if there is one.
  Roots loadNamed(std::string_view name) {
    try {
      const File file = find(name);
      if (std::ranges::find(openPaths_, file.path) != openPaths_.end()) {
        throw IOException("it refers to itself");
      }
      if (std::ssize(openPaths_) >= limits::modelFileDepth) {
        throw IOException(fmt::format("references nest more than {} deep", limits::modelFileDepth));
      }
      return load(file.path, file.content);
    } catch (const IOException& failure) {
      throw IOException(
          fmt::format("{}: {}", printable(name.substr(0, longestName)), failure.what()));
    }
  }

  // The path is empty for the MIDlet's own bytes.
  Roots load(const std::string& path, std::string_view content) {
    budget_.addFile(content.size());
    const FileReader file(content, !machine_.tolerates(Tolerance::irregularModelFile));
    if (!content.starts_with(fileIdentifier)) return {loadImage(file)};
    openPaths_.push_back(path);
    Roots roots = loadObjects(file);
    openPaths_.pop_back();
    return roots;
  }

private:
  static constexpr std::size_t longestName = 200;  // In a message.

  struct File {
    std::string path;
    std::string content;
  };

  File find(std::string_view name) const {
    std::optional<File> file = read(name, openPaths_.empty() ? "/" : openPaths_.back());
    if (!file && machine_.tolerates(Tolerance::resourceFromRoot)) file = read(name, "/");
    if (file) return std::move(*file);
    const bool isUri = name.find("://") != std::string_view::npos;
    throw IOException(isUri ? "only the suite's own files can be loaded" : "there is no such file");
  }

  std::optional<File> read(std::string_view name, std::string_view referrer) const {
    std::optional<std::string> path = resolvePath(name, referrer);
    try {
      std::optional<std::string> content = path ? resources_.read(*path) : std::nullopt;
      if (!content) return std::nullopt;
      machine_.heap.noteWork(workPerFileByte * content->size());
      return File{std::move(*path), std::move(*content)};
    } catch (const FileError&) {
      // The cause names a file of the host's, which a MIDlet must not learn.
      throw IOException("it cannot be read");
    }
  }

  Ref<Object3D> loadImage(const FileReader& file) {
    const std::string_view content = file.rest();
    if (!isImageFile(content)) throw IOException("it is neither an M3G file nor an image");
    file.expect(openPaths_.empty() || isPng(content),
                "an M3G file may refer to no image but a PNG");
    const ImageHeader header = headerOfImage(content);
    budget_.spend(sizeof(Argb) * header.size.area());
    return Image2D::createFromImage(formatFor(header),
                                    *Image::createFromFile(machine_.heap, content, "its pixels"));
  }

  Roots loadObjects(const FileReader& file) {
    Sections sections(machine_.heap, budget_, file);
    ObjectTable table;
    while (!sections.isAtEnd()) {
      const bool isForReferences = table.isEmpty() && sections.hasExternalReferences();
      for (FileReader section = sections.next(); !section.isAtEnd();) {
        table.add(loadObject(section, table, isForReferences));
      }
    }
    Roots roots = table.roots();
    if (roots.empty()) throw IOException("it holds no object");
    return roots;
  }

  Ref<Object3D> loadObject(FileReader& section, ObjectTable& table, bool isForReferences) {
    const int type = section.byte();
    const bool isExternal = type == externalReferenceType;
    try {
      ObjectReader in(section.part(section.uint32()), machine_.heap, table, budget_);
      in.expect(isExternal == isForReferences,
                "external references need a section of their own, which the header announces");
      Ref<Object3D> object = isExternal ? loadExternal(in) : loadInternal(type, in);
      in.expect(in.isAtEnd(), "it has spare bytes");
      return object;
    } catch (const Exception& failure) {
      const std::string_view kind = isExternal ? "external" : nameOfObjectType(type);
      throw IOException(fmt::format("object {} ({}): {}", table.nextIndex(), kind, failure.what()));
    }
  }

  Ref<Object3D> loadExternal(ObjectReader& in) {
    const std::string_view name = in.string();
    in.expect(!openPaths_.back().empty() || name.starts_with('/'),
              "a byte array may hold no relative reference");
    return loadNamed(name).front();
  }

  Ref<Object3D> loadInternal(int type, ObjectReader& in) {
    const std::size_t usedBefore = machine_.heap.used();
    Ref<Object3D> object = readObject(type, in);
    // A collection may have run in between.
    budget_.spend(std::max(machine_.heap.used(), usedBefore) - usedBefore);
    return object;
  }

  Machine& machine_;
  const Resources& resources_;
  LoadBudget budget_;
  std::vector<std::string> openPaths_;  // Of the files that are being loaded, outermost first.
};

}  // namespace

std::vector<Ref<Object3D>> load(Machine& machine, const Resources& resources,
                                std::string_view name) {
  return Loading(machine, resources).loadNamed(name);
}

std::vector<Ref<Object3D>> load(Machine& machine, const Resources& resources,
                                std::span<const std::int8_t> data, int offset) {
  checkIndex("offset", offset, data.size());
  const std::string_view bytes(reinterpret_cast<const char*>(data.data()), data.size());
  return Loading(machine, resources).load({}, bytes.substr(offset));
}

}  // namespace candybar::m3g
