#include "suite/pack.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/files.h"
#include "base/outputs.h"
#include "base/phrases.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/pack_contents.h"
#include "cli/pack_maps.h"
#include "launch/identity/recognition.h"
#include "launch/java/obfuscator.h"
#include "launch/java/packed_jad.h"
#include "launch/java/portable/portable.h"
#include "launch/java/project.h"
#include "suite/archive_resources.h"
#include "suite/suite_files.h"

namespace candybar {
namespace {

struct PackArguments {
  LaunchRequest source;
  std::filesystem::path output;
  bool obfuscate = false;
};

// The author may have renamed the MIDlet's class since, as in a rebuild in place.
bool isSameGame(const Suite& suite, const Suite& packed) {
  const identity::Fingerprint old = identity::Fingerprint::of(packed);
  identity::Fingerprint print = identity::Fingerprint::of(suite);
  print.place = old.place;
  return identity::isSameGame(print, old);
}

OutputKind jarOutputOf(const Suite& suite) {
  return {"a JAR of this game", [&suite](const std::filesystem::path& jar) {
            try {
              // By its manifest alone, since the JAD beside it may be this suite's own.
              return isSameGame(suite,
                                assembleSuite(std::make_shared<ArchiveResources>(jar), {}, jar));
            } catch (const FileError&) {
              return false;
            }
          }};
}

OutputKind jadOutputOf(const Suite& suite) {
  return {"a JAD for this game as it is now, and the new JAR would run under it",
          [&suite](const std::filesystem::path& jad) {
            if (!java::wasWrittenByPacking(jad)) return java::authorsJadFits(jad, suite);
            return isSameGame(suite, assembleSuite(suite.resources, attributesInJad(jad), jad));
          }};
}

void writeAndSay(const Outputs& outputs, const std::filesystem::path& file, const OutputKind& kind,
                 std::string_view bytes) {
  outputs.write(file, kind, bytes);
  fmt::print("Wrote {} ({} bytes)\n", printable(file.string()), bytes.size());
}

void printContents(const Suite& suite, const PackContents& contents) {
  const auto printFile = [](std::size_t size, std::string_view name) {
    fmt::print("{:>9}  {}\n", size, inOneLine(name));
  };
  if (isLoneScript(suite)) printFile(file_size(suite.origin), "main.lua");
  for (const std::string& path : pathsToShip(*suite.resources)) {
    printFile(suite.resources->read(path).value_or("").size(), path.substr(1));
  }
  constexpr std::size_t mostNamed = 5;
  for (const auto& [reason, paths] : contents.leftOut) {
    const auto named = std::span(paths).first(std::min(paths.size(), mostNamed));
    fmt::print(
        "Left out {}: {}{}\n", reason,
        joined(named, ", ", [](const std::string& path) { return inOneLine(path.substr(1)); }),
        paths.size() > mostNamed ? fmt::format(" and {} more", paths.size() - mostNamed) : "");
  }
}

void printWhereItRuns(const Resources& resources, bool isJava) {
  const std::vector<std::string> reasons =
      isJava ? java::reasonsToNeedCandybar(resources) : std::vector<std::string>{"it is in Lua"};
  if (!reasons.empty()) {
    fmt::print("It runs only on Candybar, because {}.\n", printable(joined(reasons, "; and ")));
  } else if (const auto name = java::findUnpreverifiedClass(resources)) {
    fmt::print("It runs only on emulators, because {} is not preverified. --obfuscate does that.\n",
               inOneLine(*name));
  }
}

int packToFile(const PackArguments& arguments) {
  const std::filesystem::path& output = arguments.output;
  if (!hasExtension(output, ".jar")) throw UsageError(output.string() + ": must end in .jar");
  // What cannot start is not worth handing out.
  const Launch launch(arguments.source);
  const PackContents contents = choosePackContents(launch.suite);
  const Suite& suite = contents.suite;
  if (arguments.obfuscate && !launch.isJava) {
    throw UsageError("--obfuscate is for Java, and this suite is in Lua");
  }
  const std::filesystem::path jad = java::jadBeside(output);
  Outputs outputs;
  outputs.protect(suite.origin, "a suite cannot be packed into itself");
  outputs.claim(output, jarOutputOf(suite), "the JAR");
  outputs.claim(jad, jadOutputOf(suite), "its JAD");

  checkMapsToPack(suite);
  Suite packed = arguments.obfuscate ? java::obfuscate(suite) : suite;
  // Without sources, there may be no compiler either.
  if (launch.isJava && is_directory(suite.origin) && java::Project::find(suite.origin)) {
    packed = java::withPortableMaps(std::move(packed), printWarning);
  }
  const std::string jar = packSuite(packed);
  printContents(packed, contents);
  writeAndSay(outputs, output, jarOutputOf(suite), jar);
  // A phone installs a JAR through its JAD. Lua needs none, but an earlier pack's must not go
  // stale.
  if (launch.isJava || (exists(jad) && java::wasWrittenByPacking(jad))) {
    writeAndSay(outputs, jad, jadOutputOf(suite), java::jadFor(suite, output, jar.size()));
  }
  printWhereItRuns(*packed.resources, launch.isJava);
  return 0;
}

}  // namespace

void addPackCommand(CLI::App& app) {
  const auto arguments = std::make_shared<PackArguments>();
  CLI::App& command = *app.add_subcommand("pack", "Put a suite into one file to hand out");
  addArgument(command, "SUITE", arguments->source.suite,
              "A folder, a .lua file or a bundled suite");
  command.add_option("-o,--output", arguments->output, "The file to write")
      ->required()
      ->type_name("FILE.jar");
  command.add_flag("--obfuscate", arguments->obfuscate, "Shrink Java classes with ProGuard");
  setAction(command, [arguments] { return packToFile(*arguments); });
}

}  // namespace candybar
