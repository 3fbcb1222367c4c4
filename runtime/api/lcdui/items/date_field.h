#pragma once

#include "lcdui/items/date_parts.h"
#include "lcdui/items/item.h"

namespace candybar {

// A date, a time of day, or both, which the user edits part by part. A date is milliseconds
// since 1970, and is shown in the field's time zone.
class DateField final : public Item {
public:
  static constexpr ClassInfo info{"DateField", &Item::info};

  static constexpr int DATE = 1;
  static constexpr int TIME = 2;
  static constexpr int DATE_TIME = 3;

  // Both throw IllegalArgumentException for another mode. The zone is the phone's, unless its
  // offset in milliseconds is given.
  static Ref<DateField> create(Display& display, std::optional<TextView> label, int mode);
  static Ref<DateField> createInZone(Display& display, std::optional<TextView> label, int mode,
                                     int zoneOffset);
  void setInputMode(int mode);
  int getInputMode() const { return mode_; }

  // Keeps whole days or whole minutes. A TIME leaves it unset unless it is on the first day of
  // 1970, in the zone or in GMT.
  void setDate(std::optional<std::int64_t> date);
  std::optional<std::int64_t> getDate() const;

  bool takesFocus() const override { return true; }
  bool onTraverse(const Traversal& traversal) override;
  void onTraverseOut() override { stopEditing(); }
  bool wantsText() const override { return true; }
  void onKey(KeyStroke stroke, Key key) override;
  void onText(TextView text) override;
  bool onFire() override;
  void onTap(Point point) override;

private:
  DateField(Display& display, std::optional<TextView> label, int zoneOffset)
      : Item(display, info, label), zoneOffset_(zoneOffset) {}

  void listFields(Fields& fields) override;
  Size minimumContent() override;
  int contentHeight(int width) override;
  void drawContent(Graphics& g) override;

  int firstPart() const { return mode_ == TIME ? DateParts::hour : DateParts::year; }
  int lastPart() const { return mode_ == DATE ? DateParts::day : DateParts::minute; }
  Rect partArea(int part) const;
  Rect buttonArea(int sign) const;
  Text textOf(int part) const;

  void setLocalDate(std::optional<std::int64_t> date);
  void edit(int part);
  void stopEditing();
  void step(int sign);
  void typeDigit(int digit);

  // Calls the form's listener if the date is not what it was before the user's action.
  void reportIfChanged(std::optional<std::int64_t> before);

  int mode_ = DATE_TIME;
  int zoneOffset_;
  std::optional<std::int64_t> date_;  // In the field's time zone.
  std::optional<int> editing_;        // The part being edited. If set, so is date_.
  std::string typed_;                 // The digits typed into that part so far.
};

}  // namespace candybar
