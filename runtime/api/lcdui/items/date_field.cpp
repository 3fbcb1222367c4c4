#include "lcdui/items/date_field.h"

#include <fmt/core.h>

#include "base/fields.h"
#include "lcdui/display.h"
#include "lcdui/parts/multi_tap.h"
#include "lcdui/parts/smooth.h"
#include "lcdui/theme.h"

namespace candybar {
namespace {

constexpr std::int64_t minuteLength = 60'000;
constexpr std::int64_t dayLength = 24 * 60 * minuteLength;

constexpr std::array<TextView, 5> separatorsBefore{u"", u"-", u"-", u" ", u":"};

std::int64_t sinceWhole(std::int64_t date, std::int64_t unit) {
  return (date % unit + unit) % unit;
}

bool isOnFirstDay(std::int64_t date) {
  return date >= 0 && date < dayLength;
}

std::size_t digitsOf(int part) {
  return part == DateParts::year ? 4 : 2;
}

}  // namespace

Ref<DateField> DateField::create(Display& display, std::optional<TextView> label, int mode) {
  return createInZone(display, label, mode, display.machine().settings.timeZone.offset);
}

Ref<DateField> DateField::createInZone(Display& display, std::optional<TextView> label, int mode,
                                       int zoneOffset) {
  Ref<DateField> field = new DateField(display, label, zoneOffset);
  field->setInputMode(mode);
  return field;
}

void DateField::setInputMode(int mode) {
  if (mode < DATE || mode > DATE_TIME) {
    throw IllegalArgumentException(
        fmt::format("mode {} is not DATE (1), TIME (2) or DATE_TIME (3)", mode));
  }
  mode_ = mode;
  stopEditing();
  setLocalDate(date_);
}

void DateField::setDate(std::optional<std::int64_t> date) {
  if (!date) return setLocalDate(std::nullopt);
  constexpr std::int64_t most =
      INT64_MAX - 100 * dayLength;  // Leaves room for any int as the offset.
  const std::int64_t local = std::clamp(*date, -most, most) + zoneOffset_;
  const bool fitsMode = mode_ != TIME || isOnFirstDay(*date) || isOnFirstDay(local);
  setLocalDate(fitsMode ? std::optional(local) : std::nullopt);
}

std::optional<std::int64_t> DateField::getDate() const {
  return date_ ? std::optional(*date_ - zoneOffset_) : std::nullopt;
}

void DateField::setLocalDate(std::optional<std::int64_t> date) {
  if (date && mode_ == TIME) date = sinceWhole(*date, dayLength);
  if (date) *date -= sinceWhole(*date, mode_ == DATE ? dayLength : minuteLength);
  date_ = date;
  if (!date_) stopEditing();
  sizesChanged();
}

bool DateField::onTraverse(const Traversal& traversal) {
  if (traversal.entering || !editing_) return false;
  const std::optional<std::int64_t> before = date_;
  const int sign = signOf(traversal.direction);
  isVertical(traversal.direction) ? step(-sign) : edit(*editing_ + sign);
  reportIfChanged(before);
  return true;
}

void DateField::onKey(KeyStroke stroke, Key key) {
  const char16_t character = key == Key::clear ? u'\b' : digitOn(key);
  if (stroke == KeyStroke::pressed && character != 0) onText({&character, 1});
}

void DateField::onText(TextView text) {
  const std::optional<std::int64_t> before = date_;
  for (const char16_t character : text) {
    if (character >= u'0' && character <= u'9') {
      typeDigit(character - u'0');
    } else if (!editing_ || typed_.empty()) {
      continue;
    } else if (character == u'\b' || character == u'\x7F') {
      typed_.pop_back();
      lookChanged();
    } else {
      edit(*editing_ + 1);
    }
  }
  reportIfChanged(before);
}

bool DateField::onFire() {
  const std::optional<std::int64_t> before = date_;
  editing_ ? stopEditing() : edit(firstPart());
  reportIfChanged(before);
  return true;
}

void DateField::onTap(Point point) {
  const std::optional<std::int64_t> before = date_;
  if (editing_ && point.y >= buttonArea(1).y) {
    step(point.x >= buttonArea(1).x ? 1 : -1);
  } else {
    int part = firstPart();
    while (part < lastPart() && point.x >= partArea(part).right()) ++part;
    part == editing_ ? stopEditing() : edit(part);
  }
  reportIfChanged(before);
}

Size DateField::minimumContent() {
  return {static_cast<int>(partArea(lastPart()).right()) + look().gap,
          Item::minimumContent().height};
}

int DateField::contentHeight(int /*width*/) {
  return editing_ ? static_cast<int>(buttonArea(1).bottom()) : Item::minimumContent().height;
}

void DateField::drawContent(Graphics& g) {
  const Look metrics = look();
  metrics.drawField(g, {0, 0, contentSize().width, Item::minimumContent().height}, hasFocus());
  g.setFont(&metrics.font);
  g.setColor(theme::faintText);
  if (!date_) return g.drawString(u"Not set", metrics.inset(), 0);
  for (int part = firstPart(); part <= lastPart(); ++part) {
    const Rect area = partArea(part);
    g.setColor(theme::faintText);
    if (part != firstPart()) {
      g.drawString(separatorsBefore[part], area.origin(), Graphics::TOP | Graphics::RIGHT);
    }
    if (part == editing_) fillRounded(g, area, metrics.gap / 2, theme::highlight);
    g.setColor(part == editing_ ? theme::highlightedText : theme::text);
    g.drawString(textOf(part), {area.x + area.width / 2, area.y},
                 Graphics::TOP | Graphics::HCENTER);
  }
  if (!editing_) return;
  for (const int sign : {-1, 1}) {
    const Rect symbol = centredIn(buttonArea(sign), {metrics.line, metrics.line});
    metrics.drawButton(g, buttonArea(sign), false);
    drawStroke(g, symbol, 12, {{25, 50 + 12 * sign}, {50, 50 - 12 * sign}, {75, 50 + 12 * sign}});
  }
}

Rect DateField::partArea(int part) const {
  const Look metrics = look();
  Rect area{metrics.inset().x, metrics.inset().y, 0, metrics.line};
  for (int next = firstPart(); next <= part; ++next) {
    if (next != firstPart()) {
      area.x += area.width + metrics.font.stringWidth(separatorsBefore[next]);
    }
    area.width = metrics.font.stringWidth(Text(digitsOf(next), u'0')) + 2 * metrics.hairline;
  }
  return area;
}

// The area of the minus or the plus button, which let a pointer change the selected part.
Rect DateField::buttonArea(int sign) const {
  const Look metrics = look();
  const int width = (contentSize().width - metrics.gap) / 2;
  return {sign < 0 ? 0 : contentSize().width - width, metrics.line + 3 * metrics.gap, width,
          metrics.line + metrics.gap};
}

Text DateField::textOf(int part) const {
  if (part == editing_ && !typed_.empty()) {
    return toUtf16(fmt::format("{:_<{}}", typed_, digitsOf(part)));
  }
  return toUtf16(fmt::format("{:0{}}", DateParts(*date_).get(part), digitsOf(part)));
}

// Selects a part, such as the month, for editing. A field with no date is set to the present.
void DateField::edit(int part) {
  if (!date_) {
    const Machine& machine = display().machine();
    setLocalDate(machine.dateAt(machine.scheduler.now()) + zoneOffset_);
  }
  if (editing_ && !typed_.empty()) {
    DateParts parts(*date_);
    parts.set(*editing_, *parseNumber<int>(typed_));
    setLocalDate(parts.date());
  }
  typed_.clear();
  editing_ = std::clamp(part, firstPart(), lastPart());
  sizesChanged();
}

void DateField::stopEditing() {
  typed_.clear();
  if (std::exchange(editing_, std::nullopt)) sizesChanged();
}

void DateField::step(int sign) {
  edit(*editing_);
  DateParts parts(*date_);
  parts.step(*editing_, sign);
  setLocalDate(parts.date());
}

// A part is finished when no further digit could follow.
void DateField::typeDigit(int digit) {
  if (!editing_) edit(firstPart());
  typed_ += static_cast<char>('0' + digit);
  constexpr int longestMonth = 31;
  const int most = editing_ == DateParts::day ? longestMonth : DateParts(*date_).most(*editing_);
  const bool isFull = typed_.size() == digitsOf(*editing_) || *parseNumber<int>(typed_) * 10 > most;
  isFull ? edit(*editing_ + 1) : lookChanged();
}

void DateField::reportIfChanged(std::optional<std::int64_t> before) {
  if (date_ != before) stateChanged();
}

void DateField::listFields(Fields& fields) {
  Item::listFields(fields);
  fields.within("mode", mode_, DATE, DATE_TIME);
  fields("zoneOffset", zoneOffset_);
  fields("localDate", date_);
  fields("editedPart", editing_);
  fields("typedDigits", typed_);
  if (!fields.isLoading()) return;
  constexpr std::int64_t most = INT64_MAX - 50 * dayLength;
  fields.require(!date_ || (*date_ >= -most && *date_ <= most), "a date is out of range");
  fields.require(!editing_ || (date_ && *editing_ >= firstPart() && *editing_ <= lastPart()),
                 "a date has no such part");
  fields.require(typed_.empty() || (editing_ && typed_.size() < digitsOf(*editing_) &&
                                    typed_.find_first_not_of("0123456789") == typed_.npos),
                 "a date's part has wrong digits");
}

}  // namespace candybar
