#include "makers/siemens_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "base/fields.h"

namespace candybar::siemens {
namespace {

constexpr TextView homeFolder = u"a:\\java\\storage\\";
constexpr int failed = -1;
constexpr int done = 1;

}  // namespace

Path::Path(TextView name) : key(name) {
  constexpr std::size_t longestName = 255;
  if (name.size() > longestName || name.find(u"..") != name.npos) {
    throw IllegalArgumentException("not a file's name: " + toUtf8(name));
  }
  std::ranges::replace(key, u'/', u'\\');
  if (key.starts_with(homeFolder)) key.erase(0, homeFolder.size());
  key.erase(0, key.find_first_not_of(u'\\'));
  key.erase(key.find_last_not_of(u'\\') + 1);
}

Text Path::absolute(TextView name) {
  return Text(name.find(u':') == name.npos ? homeFolder : u"").append(name);
}

// The record store lets other threads run in the middle of an operation, so they wait for a lock.
// Its holder may take it again.
template <class Code>
auto FileSystem::withStorage(Code code) {
  const Thread* thread = &machine_.scheduler.currentThread();
  machine_.scheduler.waitUntil(unlocked_,
                               [&] { return lockHolder_ == nullptr || lockHolder_ == thread; });
  struct Lock {
    ~Lock() {
      files.lockHolder_ = holderBefore;
      files.unlocked_.notifyAll();
    }
    FileSystem& files;
    const Thread* holderBefore;
  };
  const Lock lock{*this, std::exchange(lockHolder_, thread)};
  try {
    if (!storage_) storage_.emplace(stores_);
    return code(*storage_);
  } catch (const RecordStoreException& error) {
    throw IOException(error.what());
  }
}

// Fails unless the file is open and still there. The code gets its name, and a position to change.
template <class Code>
int FileSystem::withOpenFile(int descriptor, Code code) {
  if (!isOpen(descriptor)) return failed;
  return withStorage([&](Storage& storage) {
    const Text name(cursors_[descriptor - 1].name);
    int position = std::min(cursors_[descriptor - 1].position, storage.length(name));
    if (position < 0) return failed;
    const int result = code(storage, name, position);
    cursors_[descriptor - 1].position = position;
    return result;
  });
}

int FileSystem::spaceAvailable() {
  return withStorage([](Storage& storage) { return storage.spaceAvailable(); });
}

int FileSystem::exists(const Path& path) {
  try {
    return withStorage([&](Storage& storage) {
      return storage.length(path.key) >= 0 || isDirectory(path) ? done : failed;
    });
  } catch (const IOException&) {
    return failed;
  }
}

bool FileSystem::isDirectory(const Path& path) {
  return path.key.empty() || !list(path).empty();
}

std::vector<Text> FileSystem::list(const Path& folder) {
  constexpr std::uint64_t workPerFile = 1024;
  const Text start = folder.key.empty() ? Text() : folder.key + u'\\';
  return withStorage([&](Storage& storage) {
    machine_.heap.noteWork(workPerFile * storage.lengths().size());
    std::set<Text> entries;
    for (const auto& [name, size] : storage.lengths()) {
      if (!name.starts_with(start)) continue;
      entries.insert(name.substr(0, name.find(u'\\', start.size())).substr(start.size()));
    }
    return std::vector(entries.begin(), entries.end());
  });
}

int FileSystem::remove(const Path& path) {
  return withStorage([&](Storage& storage) {
    if (storage.length(path.key) < 0) return failed;
    storage.resize(path.key, -1);
    return done;
  });
}

int FileSystem::copy(const Path& source, const Path& target) {
  return withStorage([&](Storage& storage) {
    const int size = storage.length(source.key);
    if (size < 0 || source.key == target.key) return failed;
    HeapVector<char> content(size, 0, machine_.heap);
    storage.read(source.key, 0, content);
    storage.resize(target.key, size);
    storage.write(target.key, 0, content);
    return done;
  });
}

int FileSystem::rename(const Path& source, const Path& target) {
  return withStorage([&](Storage&) { return copy(source, target) < 0 ? failed : remove(source); });
}

int FileSystem::append(const Path& path, std::span<const char> data) {
  return withStorage([&](Storage& storage) {
    close(open(path));
    storage.write(path.key, std::max(storage.length(path.key), 0), data);
    return done;
  });
}

int FileSystem::open(const Path& path) {
  if (path.key.empty()) throw IllegalArgumentException("the file has no name");
  return withStorage([&](Storage& storage) {
    if (storage.length(path.key) < 0) storage.resize(path.key, 0);
    int descriptor = 1;
    while (isOpen(descriptor)) ++descriptor;
    machine_.heap.noteWork(descriptor * sizeof(Cursor));
    Cursor cursor{HeapText(path.key, machine_.heap)};
    if (descriptor > std::ssize(cursors_)) cursors_.push_back(cursor);
    cursors_[descriptor - 1] = std::move(cursor);
    return descriptor;
  });
}

int FileSystem::close(int descriptor) {
  if (!isOpen(descriptor)) return failed;
  return withStorage([&](Storage&) {
    cursors_[descriptor - 1].name.clear();
    return done;
  });
}

int FileSystem::length(int descriptor) {
  return withOpenFile(
      descriptor, [](Storage& storage, const Text& name, int&) { return storage.length(name); });
}

int FileSystem::seek(int descriptor, int position) {
  return withOpenFile(descriptor, [&](Storage& storage, const Text& name, int& at) {
    if (position < 0) return failed;
    return at = std::min(position, storage.length(name));
  });
}

int FileSystem::read(int descriptor, std::span<char> into) {
  return withOpenFile(descriptor, [&](Storage& storage, const Text& name, int& at) {
    const int count = std::min(static_cast<int>(into.size()), storage.length(name) - at);
    storage.read(name, at, into.first(count));
    at += count;
    return count;
  });
}

int FileSystem::write(int descriptor, std::span<const char> data) {
  return withOpenFile(descriptor, [&](Storage& storage, const Text& name, int& at) {
    const int count = static_cast<int>(data.size());
    storage.write(name, at, data);
    at += count;
    return count;
  });
}

void FileSystem::truncate(int descriptor, int size) {
  const auto cut = [&](Storage& storage, const Text& name, int&) {
    storage.resize(name, size);
    return done;
  };
  if (size < 0 || withOpenFile(descriptor, cut) == failed) {
    throw IOException(fmt::format("cannot cut the file to {}", size));
  }
}

bool FileSystem::isOpen(int descriptor) const {
  return descriptor >= 1 && descriptor <= std::ssize(cursors_) &&
         !cursors_[descriptor - 1].name.empty();
}

void FileSystem::listFields(Fields& fields) {
  fields.owned("storage", storage_, [] { return Storage(); });
  fields("descriptors", cursors_);
  // No keyframe is made while a thread is in the middle of an operation.
  fields.unstored(machine_, stores_, lockHolder_, unlocked_);
}

void FileSystem::Cursor::listFields(Fields& fields) {
  fields("name", name);
  fields.within("position", position, 0, std::numeric_limits<int>::max());
}

}  // namespace candybar::siemens
