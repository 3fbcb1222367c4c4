#pragma once

#include <string>
#include <vector>

namespace candybar {

struct TestResult {
  enum class Status { passed, failed, skipped };

  std::string group;  // A test file, or a checked suite.
  std::string name;
  Status status = Status::passed;
  std::string details;  // Its first line sums it up.
  double seconds = 0;
};

// The XML that CI services read. Results of one group are next to each other.
std::string formatJunit(const std::vector<TestResult>& results);

}  // namespace candybar
