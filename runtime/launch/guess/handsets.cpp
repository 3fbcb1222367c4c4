#include "launch/guess/handsets.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace candybar::guess {
namespace {

constexpr Maker makers[] = {
    {"Nokia", "nokia", "nokia", "n nk nok", "com/nokia/mid/", {176, 208}},
    {"Sony Ericsson",
     "sony-ericsson",
     "sonyericsson ericsson semc",
     "se sony",
     "com/sonyericsson/",
     {128, 160}},
    {"Siemens", "siemens", "siemens", "sie benq", "com/siemens/", {101, 80}},
    {"Samsung", "samsung", "samsung sgh", "sam sams gt", "com/samsung/", {128, 160}},
    // "Moto" alone is more often a game about motorbikes.
    {"Motorola", "motorola", "motorola razr", "mot moto", "com/motorola/", {176, 220}},
    {"LG", "lg", "lg", "lge", "mmpp/", {128, 160}},
    {"Sagem", "sagem", "sagem", "", "com/sagem/", {128, 160}},
};

// Models of one maker with one size of screen, apart from those that system/device.cpp has.
struct Series {
  std::string_view device;
  Size screen;
  std::string_view models;
};

constexpr Series allSeries[] = {
    {"nokia", {96, 65}, "3510 3530 3585 3586 3595 6010 6310 8910"},
    {"nokia",
     {128, 128},
     "S40v1 2610 2626 2650 2652 3108 3120 3200 3220 3300 5100 5140 6020 6021 6030 6108 6200 6220 "
     "6225 6610 6800 6810 6820 6822 7200 7250 7260"},
    {"nokia",
     {128, 160},
     "1680 2220 2320 2330 2630 2660 2680 2690 2720 2760 3109 3110 3500 5070 5200 6060 6061 6070 "
     "6080 6085 6086 6102 6103 6111 6125 6136 6151 6170 6650 7070 7270 7360 7600 C1"},
    {"nokia",
     {176, 208},
     "S60v1 S60v2 NGage 3230 3250 3600 3620 3660 6260 6620 6630 6670 6680 6681 6682 7610 N72 N91"},
    {"nokia", {208, 208}, "5500 8800"},
    {"nokia",
     {240, 320},
     "S60v3 2700 2730 5130 5220 5300 5310 5320 5610 5700 6110 6120 6131 6234 6265 6267 6270 6280 "
     "6288 6290 6300 6303 6500 6700 7370 7373 7390 7500 7900 8600 C2 C5 E50 E51 E52 E65 E66 N71 "
     "N76 N78 N79 N81 N82 N85 N86 N92 N93 N95 N96 X2 X3"},
    {"nokia", {320, 240}, "C3 E5 E61 E62 E63 E72"},
    {"nokia", {352, 416}, "E60 E70 N90"},
    {"nokia", {360, 640}, "S60v5 5228 5230 5233 5250 5530 C6 C7 N8 N97 X6"},

    {"sony-ericsson", {128, 128}, "J300"},
    {"sony-ericsson",
     {128, 160},
     "F500 K310 K320 K508 K510 T616 T628 T630 W200 W300 Z310 Z520 Z530 Z600"},
    {"sony-ericsson",
     {176, 220},
     "D750 F305 K530 K550 K600 K608 K610 K618 S302 V630 V800 W302 W350 W380 W395 W550 W600 W610 "
     "W660 W700 W710 W800 W810 Z550 Z555 Z610 Z710 Z800 Z1010"},
    {"sony-ericsson", {208, 320}, "P800 P900 P910"},
    {"sony-ericsson",
     {240, 320},
     "C510 C702 C901 C902 C903 C905 G502 K660 K770 K790 K810 K850 M600 P990 S500 S700 T650 T700 "
     "W580 W595 W705 W715 W760 W830 W850 W880 W890 W900 W910 W950 W980 W995 Z750"},

    {"siemens", {101, 64}, "C55 MT50"},
    {"siemens", {101, 80}, "A60 A65 C60 MC60 S56 S57 SL45 SL55"},
    {"siemens", {130, 130}, "C66 C72 CF62 CF75 CF110 CT65 CV65 SL65"},
    {"siemens", {132, 176}, "C75 C81 CX70 M65 M75 M81 ME75 S66 S68 S75 SK65 SL75 SP65"},
    {"siemens", {176, 208}, "SX1"},
    {"siemens", {240, 320}, "E71 EL71"},

    {"samsung",
     {128, 128},
     "C110 C120 C130 C140 C200 C210 C230 C240 C260 S100 S200 X120 X140 X150 X160 X200 X210 X600 "
     "X610"},
    {"samsung",
     {128, 160},
     "C300 E100 E300 E310 E330 E340 E350 E360 E370 E380 E600 E630 E710 E800 E820 J600 J700 X450 "
     "X460 X480 X500 X510 X520 X530 X540 X620 X630 X640 X650 X660 X680"},
    {"samsung",
     {176, 220},
     "D410 D510 D520 E200 E390 E530 E570 E720 E730 E740 E750 E760 E770 L700 X700 X820 Z107 Z140 "
     "Z300 Z500 ZV10 ZV40"},
    {"samsung",
     {240, 320},
     "C3510 D600 D800 D820 D830 D840 D880 E840 E900 E950 F480 G600 G800 S3500 S3650 U600 U700 U900 "
     "Z400"},
    {"samsung", {240, 400}, "F490 F700 M8800 S5230 S5250 S5260 S5560 S5620"},
    {"samsung", {480, 800}, "S8000 S8500 S8530"},

    {"motorola", {96, 64}, "C370 C450 C550 E380"},
    {"motorola", {120, 160}, "T721 T722"},
    {"motorola", {128, 128}, "C385 C390 V180 V186 V220"},
    {"motorola", {128, 160}, "L2 V235"},
    {"motorola",
     {176, 220},
     "C975 C980 E1 E550 E770 K1 L7 L9 U6 V300 V303 V360 V400 V500 V525 V535 V547 V550 V551 V620 "
     "V635 V80 V975 V980 Z3"},
    {"motorola", {240, 320}, "A780 A1200 E2 E6 E680 E1000 E1070 V3xx V8 V9 Z6"},

    {"lg", {128, 128}, "B2000 B2050 B2100 C1200 C3100 C3300 C3400 G1610 KG110"},
    {"lg", {128, 160}, "C2200 F2300 F2400 G5400 G7100 KG225 KP130 KP200 L3100"},
    {"lg", {176, 220}, "KG320 KG810 KU380 U8110 U8120 U8130 U8180 U8330"},
    {"lg", {240, 320}, "KE800 KF600 KF750 KU800 KU970"},
    {"lg", {240, 400}, "GS290 GT505 KC910 KE850 KM900 KP500 KU990"},
};

std::vector<Model> listModels() {
  std::vector<Model> models;
  for (const Device& device : Device::all()) {
    if (!device.isModel()) continue;
    const std::string_view maker = device.name.substr(0, device.name.rfind('-'));
    models.push_back({maker, device.modelLabel(), device.screen});
  }
  for (const auto& [device, screen, names] : allSeries) {
    for (const std::string_view name : wordsIn(names)) {
      models.push_back({device, std::string(name), screen});
    }
  }
  return models;
}

}  // namespace

std::vector<std::string_view> wordsIn(std::string_view list) {
  return list.empty() ? std::vector<std::string_view>() : split(list, ' ');
}

std::span<const Maker> Maker::all() {
  return makers;
}

std::span<const Model> Model::all() {
  static const std::vector<Model> models = listModels();
  return models;
}

const Device& profileOf(const Maker& maker, std::string_view model, Size screen) {
  if (const Device* exact =
          Device::named(fmt::format("{}-{}", maker.device, toLowerAscii(model)))) {
    return *exact;
  }
  const Device& general = *Device::named(maker.device);
  const Device& alike = general.modelFor(screen);
  return alike.screen == screen ? alike : general;
}

bool isScreenSize(Size size) {
  return std::ranges::count(Model::all(), size, &Model::screen) > 0;
}

}  // namespace candybar::guess
