#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "support/test_phone.h"

namespace candybar::jvm {

// Where tools/prepare.sh has left the compiled programs.
std::filesystem::path preparedFolder();

Suite suiteOfFolder(const std::filesystem::path& folder);
Suite suiteOfClasses(const std::map<std::string, std::string>& bytesByName);

enum class Collecting { asUsual, atEveryAllocation };

// A guest whose startApp calls a static method. That takes nothing, or is main and gets null.
GuestFactory guestCalling(std::string className, std::string method,
                          Collecting collecting = Collecting::asUsual);

// What the phone prints until it is idle, followed by its uncaught errors' messages.
std::string runToEnd(TestPhone& phone);

}  // namespace candybar::jvm
