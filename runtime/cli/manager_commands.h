// The commands of the application manager.
#pragma once

#include "cli/commands.h"

namespace candybar {

void addDataDirOption(CLI::App& command, std::filesystem::path& folder);

// The one positional argument that names a suite.
void addSuiteArgument(CLI::App& command, const std::string& name, std::string& suite,
                      const std::string& help);

// The two sides of KEY=VALUE. Throws UsageError, naming `taker`.
std::pair<std::string, std::string> splitAssignment(std::string_view text, std::string_view taker);

// Words from a suite, made safe to print within one line.
std::string inOneLine(std::string_view text);

// Prints rows with their columns lined up.
void printTable(const std::vector<std::vector<std::string>>& rows);

void addInstallCommand(CLI::App& app);
void addListCommand(CLI::App& app);
void addRemoveCommand(CLI::App& app);
void addInfoCommand(CLI::App& app);
void addConfigCommand(CLI::App& app);

}  // namespace candybar
