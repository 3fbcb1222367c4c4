#include "suite/pack.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/files.h"
#include "base/text.h"
#include "cli/commands.h"
#include "launch/java/obfuscator.h"
#include "launch/java/packed_jad.h"

namespace candybar {
namespace {

struct PackArguments {
  LaunchRequest source;
  std::filesystem::path output;
  bool obfuscate = false;
};

void writeAndSay(const std::filesystem::path& file, std::string_view bytes) {
  writeFile(file, bytes);
  fmt::print("Wrote {} ({} bytes)\n", printable(file.string()), bytes.size());
}

bool usesCandybarMap(const Resources& resources) {
  return std::ranges::any_of(resources.list(), [&](const std::string& path) {
    return path.ends_with(".class") &&
           resources.read(path).value_or("").find("candybar/Map") != std::string::npos;
  });
}

// A phone installs a JAR through its JAD.
void packForPhones(const Suite& suite, std::filesystem::path output) {
  const std::string jar = packSuite(suite);
  const std::string jad = java::jadFor(suite, output, jar.size());
  writeAndSay(output, jar);
  writeAndSay(output.replace_extension(".jad"), jad);
  if (usesCandybarMap(*suite.resources)) {
    fmt::print(
        "It uses candybar.Map, which exists only on Candybar: it will not run on a phone or "
        "another emulator.\n");
  }
}

int packToFile(const PackArguments& arguments) {
  const std::filesystem::path& output = arguments.output;
  if (!hasExtension(output, ".jar")) throw UsageError(output.string() + ": must end in .jar");
  // What cannot start is not worth handing out.
  const Launch launch(arguments.source);
  const Suite& suite = launch.suite;
  std::error_code ignored;
  if (std::filesystem::equivalent(suite.origin, output, ignored)) {
    throw UsageError(output.string() + ": cannot be packed into itself");
  }
  if (launch.isJava) {
    packForPhones(arguments.obfuscate ? java::obfuscate(suite) : suite, output);
  } else if (arguments.obfuscate) {
    throw UsageError("--obfuscate is for Java, and this suite is in Lua");
  } else {
    writeAndSay(output, packSuite(suite));
  }
  return 0;
}

}  // namespace

void addPackCommand(CLI::App& app) {
  const auto arguments = std::make_shared<PackArguments>();
  CLI::App& command = *app.add_subcommand("pack", "Put a suite into one file to hand out");
  addSuiteArgument(command, "SUITE", arguments->source.suite,
                   "A folder, a .lua file or a bundled suite");
  command.add_option("-o,--output", arguments->output, "The file to write")
      ->required()
      ->type_name("FILE.jar");
  command.add_flag("--obfuscate", arguments->obfuscate, "Shrink Java classes with ProGuard");
  setAction(command, [arguments] { return packToFile(*arguments); });
}

}  // namespace candybar
