#include "launch/identity/recognition.h"

#include <algorithm>
#include <optional>

#include "base/text.h"
#include "launch/identity/phones.h"
#include "launch/open_suite.h"
#include "suite/suite_files.h"

namespace candybar::identity {
namespace {

using Form = Fingerprint::Form;

// From the weakest reason to take a suite for a known build to the strongest.
enum class Match {
  none,
  successor,
  successorOfOneFileName,
  copy,
  successorInPlace,
  copyOfOneFileName,
  editedInPlace,
};

constexpr std::string_view placeholderVendors[] = {
    "",
    "company",
    "midlet suite vendor",
    "midlet vendor",
    "my company",
    "my vendor",
    "none",
    "test",
    "unknown",
    "vendor",
    "sun microsystems",
    "your name",
    "unknown vendor",
    "sun microsystems, inc.",
};

// Whether other games may well have the same vendor and name.
bool hasCommonName(const Fingerprint& print) {
  return print.isNameless || isPlaceholderVendor(print.vendor);
}

bool haveOneName(const Fingerprint& a, const Fingerprint& b) {
  return a.vendor == b.vendor && a.name == b.name;
}

bool isNewerProject(const Fingerprint& print, const Fingerprint& known) {
  return !print.project.empty() && print.project != known.project;
}

bool isOneProject(const Fingerprint& a, const Fingerprint& b) {
  return !a.project.empty() && a.project == b.project;
}

// Below this many, a sample cannot show that two games differ.
constexpr int fewestTellingMembers = 20;

bool haveMuchInCommon(const Fingerprint& a, const Fingerprint& b) {
  return a.hasContentOf(b) || Overlap(a.content, b.content).share() >= 1.0 / 3;
}

bool haveNextToNothingInCommon(const Fingerprint& a, const Fingerprint& b) {
  const Overlap overlap(a.content, b.content);
  return overlap.sampled >= fewestTellingMembers && overlap.share() < 0.1;
}

bool areNearlyEqual(const Fingerprint& a, const Fingerprint& b) {
  const Overlap overlap(a.content, b.content);
  return a.hasContentOf(b) || (overlap.sampled >= fewestTellingMembers && overlap.share() >= 0.75);
}

// A build for another screen has other pictures, and an upgrade keeps most.
bool keepMostData(const Fingerprint& a, const Fingerprint& b) {
  constexpr int fewestTellingFiles = 4;
  const Overlap overlap(a.data, b.data);
  return overlap.sampled < fewestTellingFiles || overlap.share() >= 0.5;
}

// The suite as it is now, unless it has gone from its place, or another has taken that.
std::optional<Fingerprint> presentStateOf(const Fingerprint& known) {
  if (!isPresent(known.place)) return std::nullopt;
  try {
    Fingerprint now = Fingerprint::of(openSuite(known.place.string()));
    if (isNewerProject(now, known) || haveNextToNothingInCommon(now, known)) return std::nullopt;
    return now;
  } catch (const std::runtime_error&) {
    return known;  // A project that is being edited may not compile.
  }
}

// A project that has no name of its own, or a common one, is not another that still lies elsewhere.
bool belongsToOtherProject(const Fingerprint& print, const Build& build) {
  const auto isSource = [](const Fingerprint& known) { return known.form == Form::source; };
  const auto source =
      std::find_if(build.fingerprints.rbegin(), build.fingerprints.rend(), isSource);
  if (source == build.fingerprints.rend() || !hasCommonName(*source)) return false;
  if (!isSource(print) && !source->isNameless) return false;
  const std::optional<Fingerprint> now = presentStateOf(*source);
  if (!now || isSource(print)) return now.has_value();

  // The source may have been edited and packed since it last ran.
  const auto wasPacked = [&](const Fingerprint& known) { return print.hasContentOf(known); };
  return print.place.parent_path() != source->place && !wasPacked(*now) &&
         std::ranges::none_of(build.fingerprints, wasPacked);
}

bool isSuccessor(const Fingerprint& print, const Fingerprint& known) {
  if (!isSameGame(print, known)) return false;
  if (print.form == Form::source || known.form == Form::source) return true;
  const bool isOtherVersion = print.version != known.version;
  if (haveOneFileName(print, known)) {
    return print.place == known.place || isOtherVersion || keepMostData(print, known);
  }
  if (!isOtherVersion && isNamedAfterPhone(print) != isNamedAfterPhone(known)) return false;
  if (print.form == Form::pack && known.form == Form::pack) return true;
  // Under another name, a translation is as likely as a rebuild, unless only the code has changed.
  const Overlap data(print.data, known.data);
  return isOtherVersion ? keepMostData(print, known) : data.shared == data.sampled;
}

// These hold whatever else is known of the build, so that what was once decided stays so.
Match certainMatch(const Fingerprint& print, const Fingerprint& known) {
  if (!haveOneName(print, known) || isNewerProject(print, known)) return Match::none;
  // An author may change anything in a project, even its phone.
  const bool isAuthors = print.form != Form::jar && known.form == print.form;
  if (isAuthors && print.place == known.place && !haveNextToNothingInCommon(print, known) &&
      (print.form == Form::source || isSameGame(print, known))) {
    return Match::editedInPlace;
  }
  const bool isCopy = print.hasContentOf(known) && !areForDifferentPhones(print, known);
  const bool isSameFile = print.form != Form::source && print.place.stem() == known.place.stem();
  return isCopy && isSameFile && known.form != Form::source ? Match::copyOfOneFileName
                                                            : Match::none;
}

Match likelyMatch(const Fingerprint& print, const Fingerprint& known) {
  if (!haveOneName(print, known)) {
    // A copy of a project that is given another name is another game.
    if (isOneProject(print, known)) {
      return print.place == known.place ? Match::editedInPlace : Match::none;
    }
    const bool wasRenamed = print.isNameless && known.isNameless && print.vendor == known.vendor &&
                            areNearlyEqual(print, known) && !presentStateOf(known);
    return wasRenamed ? Match::successor : Match::none;
  }
  if (print.hasContentOf(known)) return Match::copy;
  if (!isSuccessor(print, known)) return Match::none;
  if (print.place == known.place) return Match::successorInPlace;
  return haveOneFileName(print, known) ? Match::successorOfOneFileName : Match::successor;
}

// Once an author has chosen another phone, what the build was for before does not count.
bool isForAnotherPhone(const Fingerprint& print, const Build& build, bool isCopy) {
  return std::ranges::any_of(build.fingerprints, [&](const Fingerprint& known) {
    if (isCopy) return print.hasContentOf(known) && areForDifferentPhones(print, known);
    return areForDifferentPhones(print, known) &&
           !areForDifferentPhones(build.fingerprints.back(), known);
  });
}

Match matchOf(const Fingerprint& print, const Build& build, bool takesOnlyCopies) {
  const auto best = [&](Match (*match)(const Fingerprint&, const Fingerprint&)) {
    Match result = Match::none;
    for (const Fingerprint& known : build.fingerprints) {
      result = std::max(result, match(print, known));
    }
    return result;
  };
  if (const Match certain = best(certainMatch); certain != Match::none) return certain;
  const Match likely = best(likelyMatch);
  if (likely == Match::editedInPlace) return likely;
  if (likely == Match::none || (takesOnlyCopies && likely != Match::copy)) return Match::none;
  return isForAnotherPhone(print, build, likely == Match::copy) ||
                 belongsToOtherProject(print, build)
             ? Match::none
             : likely;
}

}  // namespace

bool isPlaceholderVendor(std::string_view vendor) {
  return std::ranges::count(placeholderVendors, toLowerAscii(vendor)) > 0;
}

bool isSameGame(const Fingerprint& a, const Fingerprint& b) {
  if (isOneProject(a, b) && (haveOneName(a, b) || a.place == b.place)) return true;
  if (!haveOneName(a, b) || isNewerProject(a, b)) return false;
  const bool isUpgrade = a.version != b.version && !hasCommonName(a) && !hasCommonName(b);
  const bool shareMidlet = std::ranges::any_of(
      a.midlets, [&](const std::string& midlet) { return b.midlets.contains(midlet); });
  if (!shareMidlet) return (isUpgrade || a.place == b.place) && haveMuchInCommon(a, b);
  if (hasCommonName(a) || hasCommonName(b)) return haveMuchInCommon(a, b);
  return isUpgrade || !haveNextToNothingInCommon(a, b);
}

const Build* findUnchanged(const Fingerprint& print, const std::vector<Build>& builds) {
  const auto isUnchanged = [&](const Fingerprint& known) {
    return known.place == print.place && haveOneName(print, known) && print.hasContentOf(known) &&
           known.version == print.version && known.declaredDevice == print.declaredDevice &&
           known.declaredScreen == print.declaredScreen;
  };
  const auto found = std::ranges::find_if(builds, [&](const Build& build) {
    return std::ranges::any_of(build.fingerprints, isUnchanged);
  });
  return found == builds.end() ? nullptr : &*found;
}

const Build* recognise(const Fingerprint& print, const std::vector<Build>& builds,
                       const std::set<std::string>& closed) {
  const Build* best = nullptr;
  Match bestMatch = Match::none;
  for (const Build& build : builds) {
    const Match match = matchOf(print, build, closed.contains(build.key));
    if (match > bestMatch) {
      best = &build;
      bestMatch = match;
    } else if (match == bestMatch && match < Match::copy && best != nullptr &&
               best->key != build.key) {
      best = nullptr;
    }
  }
  return best;
}

}  // namespace candybar::identity
