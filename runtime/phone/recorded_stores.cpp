#include "phone/recorded_stores.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/hex.hpp>
#include <limits>

#include "base/errors.h"
#include "base/limits.h"

namespace candybar {
namespace {

// In the order of Sharing.
constexpr std::string_view sharingNames[] = {"private", "readable", "writable"};

template <class Number>
Number parseFrom(Number least, ScriptWords& words, std::string_view what) {
  return static_cast<Number>(words.number(what, least, std::numeric_limits<Number>::max()));
}

}  // namespace

void parseStoreLine(ScriptWords& words, StoreSnapshot& stores) {
  StoreCopy store;
  store.facts.name = words.token("a record store's name");
  store.facts.nextId = parseFrom(1, words, "the next record ID");
  store.facts.version = parseFrom(std::numeric_limits<int>::min(), words, "a version");
  store.facts.modified = parseFrom<std::int64_t>(0, words, "the time of the last change");
  store.facts.sharing = static_cast<Sharing>(words.choice(sharingNames, "a mode"));
  if (!words.atEnd()) store.owner = words.token("a suite's key");

  const auto isSame = [&](const StoreCopy& other) {
    return other.facts.name == store.facts.name && other.owner == store.owner;
  };
  if (std::ranges::any_of(stores, isSame)) throw UsageError("this record store comes twice");
  if (std::ssize(stores) >= limits::recordStores) {
    throw UsageError(fmt::format("more than the limit of {} record stores", limits::recordStores));
  }
  stores.push_back(std::move(store));
}

void parseRecordLine(ScriptWords& words, StoreSnapshot& stores) {
  if (stores.empty()) throw UsageError("a record needs a store before it");
  StoreCopy& store = stores.back();
  const auto id = words.number("a record ID below the store's next one", 1, store.facts.nextId - 1);
  const std::string_view digits = words.word();
  std::string data;
  try {
    boost::algorithm::unhex(digits.begin(), digits.end(), std::back_inserter(data));
  } catch (const boost::algorithm::hex_decode_error&) {
    throw UsageError("expected the record's bytes in hexadecimal");
  }
  store.records[static_cast<int>(id)] = std::move(data);
}

std::string formatStores(const StoreSnapshot& stores) {
  std::string text;
  for (const auto& [owner, facts, records] : stores) {
    text +=
        fmt::format("store {} {} {} {} {}{}\n", quoteIfNeeded(facts.name, true), facts.nextId,
                    facts.version, facts.modified, sharingNames[static_cast<int>(facts.sharing)],
                    owner.empty() ? "" : " " + quoteIfNeeded(owner, true));
    for (const auto& [id, data] : records) {
      text += fmt::format("record {}{}", id, data.empty() ? "" : " ");
      boost::algorithm::hex_lower(data, std::back_inserter(text));
      text += '\n';
    }
  }
  return text;
}

}  // namespace candybar
