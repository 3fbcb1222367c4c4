// What the user is told when a class or a thread misbehaves.

#include "class_builder.h"
#include "java_phone.h"
#include "phone/watchdog.h"
#include "support/catch.h"

namespace candybar::jvm {

TEST_CASE("A broken line table costs a stack trace only its line", "[reports]") {
  const auto tracebackWith = [](const std::string& lineTable) {
    ClassBuilder builder("T");
    builder.debugged("T.java", lineTable).method("run", "()V", "aconst_null athrow");
    TestPhone phone(guestCalling("T", "run"), {}, suiteOfClasses({{"T", builder.bytes()}}));
    CHECK_THAT(runToEnd(phone), ContainsSubstring("NullPointerException"));
    return phone.failures.at(0).traceback;
  };
  CHECK(tracebackWith({0, 1, 0, 0, 0, 7}) == "\tat T.run(T.java:7)");
  CHECK(tracebackWith({0, 9, 0, 0, 0, 7}) == "\tat T.run(T.java)");   // Too few entries.
  CHECK(tracebackWith({0, 1, 99, 0, 0, 7}) == "\tat T.run(T.java)");  // Beyond the code.
  CHECK(tracebackWith({1}) == "\tat T.run(T.java)");
}

// Bytecode gives way long before the real limit, which is there for a native that does not.
TEST_CASE("A Java thread that overruns its turn halts the phone, with its stack", "[reports]") {
  ClassBuilder builder("T");
  builder.method("run", "()V", "iconst_0 istore_0 again: iinc 0 1 goto >again");
  const auto withNoTimeToSpare = [](Platform& platform) {
    platform.watchdog.setLimit(Milliseconds::zero());
    return guestCalling("T", "run")(platform);
  };
  TestPhone phone(withNoTimeToSpare, {}, suiteOfClasses({{"T", builder.bytes()}}));
  CHECK(phone.phone.runUntil(std::chrono::minutes(1)) == Phone::Stop::halted);
  REQUIRE(phone.failures.size() == 1);
  CHECK_THAT(phone.failures[0].message, ContainsSubstring("ran for"));
  CHECK(phone.failures[0].traceback == "\tat T.run(Unknown Source)");
  CHECK(phone.phone.powerOff() == 0);
}

}  // namespace candybar::jvm
