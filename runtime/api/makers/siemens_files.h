// com.siemens.mp.io.File: files that only this suite can see, whatever their paths.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "makers/siemens_storage.h"

namespace candybar::siemens {

// The name of a file or folder, with / or \ between its parts.
struct Path {
  // Takes lower case, since names ignore case. Throws IllegalArgumentException for a name that is
  // too long or has "..".
  explicit Path(TextView name);

  // Whether it names no drive, or lies in the suite's own folder.
  bool isInStorage() const { return key.find(u':') == Text::npos; }

  // Puts the suite's own folder in front of a name that has no drive.
  static Text absolute(TextView name);

  Text key;  // From the suite's own folder, with backslashes between its parts.
};

// A result below 0 is a failure. A failure of the record store is an IOException.
class FileSystem {
public:
  FileSystem(Machine& machine, RecordStores& stores)
      : machine_(machine), stores_(stores), cursors_(machine.heap) {}

  int spaceAvailable();
  int exists(const Path& path);
  bool isDirectory(const Path& path);
  std::vector<Text> list(const Path& folder);  // Sorted.

  int remove(const Path& path);
  int copy(const Path& source, const Path& target);
  int rename(const Path& source, const Path& target);
  int append(const Path& path, std::span<const char> data);

  // Makes the file if there is none, and returns a descriptor.
  int open(const Path& path);
  int close(int descriptor);

  int length(int descriptor);
  int seek(int descriptor, int position);  // Goes no further than the file's end.
  int read(int descriptor, std::span<char> into);
  int write(int descriptor, std::span<const char> data);
  void truncate(int descriptor, int size);

  void listFields(Fields& fields);

private:
  struct Cursor {
    HeapText name;  // Empty once it is closed.
    int position = 0;

    static Cursor blank(Heap& heap) { return {HeapText(heap)}; }
    void listFields(Fields& fields);
  };

  template <class Code>
  auto withStorage(Code code);
  template <class Code>
  int withOpenFile(int descriptor, Code code);
  bool isOpen(int descriptor) const;

  Machine& machine_;
  RecordStores& stores_;
  std::optional<Storage> storage_;  // From the first use on.
  HeapVector<Cursor> cursors_;      // By descriptor, from 1.
  const Thread* lockHolder_ = nullptr;
  Signal unlocked_;
};

}  // namespace candybar::siemens
