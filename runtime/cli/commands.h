// Each command has a file of its own, which declares its options and does its work.
#pragma once

#include <CLI/App.hpp>
#include <functional>

#include "launch/launch.h"

namespace candybar {

// Makes `action` what a command does. It returns the exit status, and may throw UsageError or
// FileError.
void setAction(CLI::App& command, std::function<int()> action);

// Does something with each file, which says whether it went well. One bad file does not hide the
// rest. Returns the worst exit status.
int forEachFile(const std::vector<std::filesystem::path>& files,
                const std::function<bool(const std::filesystem::path&)>& action);

// SUITE and the options that say how to start it, for every command that runs one.
void addLaunchOptions(CLI::App& command, LaunchRequest& request);

void addRunCommand(CLI::App& app);
void addMapCommand(CLI::App& app);
void addNewCommand(CLI::App& app);
void addPackCommand(CLI::App& app);
void addManagerCommands(CLI::App& app);
void addCheckCommand(CLI::App& app);
void addTestCommand(CLI::App& app);

}  // namespace candybar
