// The exceptions of CLDC and MIDP. The core throws them as C++ exceptions, and
// each guest turns them into its own at the edge of a call.
#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>

#include "base/class_info.h"

namespace candybar {

class Throwable : public std::runtime_error {
public:
  static constexpr ClassInfo info{"java.lang.Throwable"};

  explicit Throwable(const std::string& message = {}) : std::runtime_error(message) {}
  virtual const ClassInfo& classInfo() const { return info; }
};

// A string literal as a template argument.
template <std::size_t size>
struct JavaName {
  constexpr JavaName(const char (&literal)[size]) { std::copy_n(literal, size, text); }
  char text[size]{};
};

template <JavaName name, class Parent>
class Thrown : public Parent {
public:
  static constexpr ClassInfo info{name.text, &Parent::info};

  using Parent::Parent;
  const ClassInfo& classInfo() const override { return info; }
};

using Error = Thrown<"java.lang.Error", Throwable>;
using OutOfMemoryError = Thrown<"java.lang.OutOfMemoryError", Error>;

using Exception = Thrown<"java.lang.Exception", Throwable>;
using InterruptedException = Thrown<"java.lang.InterruptedException", Exception>;
using IOException = Thrown<"java.io.IOException", Exception>;
using ConnectionNotFoundException =
    Thrown<"javax.microedition.io.ConnectionNotFoundException", IOException>;
using MIDletStateChangeException =
    Thrown<"javax.microedition.midlet.MIDletStateChangeException", Exception>;
using MediaException = Thrown<"javax.microedition.media.MediaException", Exception>;

using RecordStoreException = Thrown<"javax.microedition.rms.RecordStoreException", Exception>;
using InvalidRecordIDException =
    Thrown<"javax.microedition.rms.InvalidRecordIDException", RecordStoreException>;
using RecordStoreFullException =
    Thrown<"javax.microedition.rms.RecordStoreFullException", RecordStoreException>;
using RecordStoreNotFoundException =
    Thrown<"javax.microedition.rms.RecordStoreNotFoundException", RecordStoreException>;
using RecordStoreNotOpenException =
    Thrown<"javax.microedition.rms.RecordStoreNotOpenException", RecordStoreException>;

using RuntimeException = Thrown<"java.lang.RuntimeException", Exception>;
using ArithmeticException = Thrown<"java.lang.ArithmeticException", RuntimeException>;
using IllegalArgumentException = Thrown<"java.lang.IllegalArgumentException", RuntimeException>;
using IllegalStateException = Thrown<"java.lang.IllegalStateException", RuntimeException>;
using IllegalThreadStateException =
    Thrown<"java.lang.IllegalThreadStateException", IllegalArgumentException>;
using IndexOutOfBoundsException = Thrown<"java.lang.IndexOutOfBoundsException", RuntimeException>;
using ArrayIndexOutOfBoundsException =
    Thrown<"java.lang.ArrayIndexOutOfBoundsException", IndexOutOfBoundsException>;
using StringIndexOutOfBoundsException =
    Thrown<"java.lang.StringIndexOutOfBoundsException", IndexOutOfBoundsException>;
using NullPointerException = Thrown<"java.lang.NullPointerException", RuntimeException>;
using SecurityException = Thrown<"java.lang.SecurityException", RuntimeException>;

}  // namespace candybar
