#include "io/places/place_rows.hpp"

#include "io/text/decoded_text.hpp"
#include "io/text/degrees_text.hpp"

#include <hexplanet/points.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace hexplanet {
namespace {

using Text = std::string_view;

constexpr std::size_t rows_between_reports = 1 << 12;
constexpr Text swap_remedy = "if the latitude and longitude columns are swapped, swap their names";
constexpr Text total_words[] = {"Total", "TOTAL",  "total",    "Grand", "Sum",  "SUM",
                                "sum",   "Gesamt", "Ergebnis", "Итог",  "合計", "合计"};
/// What R, pandas, databases and spreadsheets write for a value that they lack.
constexpr Text missing_marks[] = {"NA",   "N/A",  "n/a",  "#N/A", "NaN", "nan",
                                  "NULL", "null", "None", "\\N",  "-",   "?"};

bool is_blank(Text field) {
    return without_spaces(field).empty();
}

} // namespace

struct PlaceRows::Axis {
    Text name;
    double limit_deg;
    Text other_hemispheres;
};

PlaceRows::PlaceRows(Text text, const ChosenColumns& chosen, Progress& progress)
    : header_(find_header(text, chosen)), rows_(header_.rows()), progress_(progress),
      named_columns_(header_.names.rend() -
                     std::find_if_not(header_.names.rbegin(), header_.names.rend(), is_blank)) {}

bool PlaceRows::next() {
    if (!rows_.next()) {
        progress_.report(1);
        return false;
    }
    if (count_ % rows_between_reports == 0) {
        progress_.report(1 - static_cast<float>(rows_.unread_bytes()) /
                                 static_cast<float>(header_.table.size()));
    }
    if (++count_ > PointTable::max_points) {
        throw BadLine(rows_.line(), fmt::format("a table holds up to {} places; split it",
                                                PointTable::max_points));
    }
    if (rows_.fields().size() > named_columns_) {
        check_width();
    }
    place_.reset();
    if (!leaves_place_out()) {
        place_ = LatLon{read_degrees(header_.latitude(), {"latitude", 90, "EW"}),
                        read_degrees(header_.longitude(), {"longitude", 360, "NS"})};
        check_for_totals(*place_);
    }
    return true;
}

/// A sum may well lie on the globe, and a place may well be called Total, but hardly both.
void PlaceRows::check_for_totals(LatLon place) {
    constexpr double rounding_deg = 0.01;
    const auto says_total = [](Text text) {
        return std::ranges::any_of(total_words, [&](Text word) { return text.starts_with(word); });
    };
    if (count_ > 2 && std::abs(place.lat - sum_.lat) < rounding_deg &&
        std::abs(place.lon - sum_.lon) < rounding_deg &&
        std::ranges::any_of(fields(), says_total)) {
        throw BadLine(rows_.line(), "it is the sum of the rows above, and no place; delete it");
    }
    sum_ = {sum_.lat + place.lat, sum_.lon + place.lon};
}

bool PlaceRows::leaves_place_out() const {
    const Text latitude = without_spaces(field(header_.latitude()));
    const Text longitude = without_spaces(field(header_.longitude()));
    return latitude.empty() || longitude.empty() ||
           (latitude == longitude && std::ranges::count(missing_marks, latitude) > 0);
}

/// Spreadsheets pad rows with blank fields, but 48,85,2, may also be a row that commas broke.
void PlaceRows::check_width() const {
    const Fields fields = rows_.fields();
    const Fields surplus = fields.subspan(std::min(fields.size(), header_.names.size()));
    const auto is_whole = [&](std::size_t column) { return field(column).find('.') == Text::npos; };
    const bool seems_broken =
        header_.separator == ',' &&
        (is_whole(header_.latitude()) || is_whole(header_.longitude())) &&
        is_number(field(std::max(header_.latitude(), header_.longitude()) + 1));
    if (seems_broken || !std::ranges::all_of(surplus, is_blank)) {
        throw BadLine(rows_.line(),
                      fmt::format("it has {} fields but the header names {}; put quotes around {}",
                                  fields.size(), named_columns_,
                                  header_.separator == ','
                                      ? "decimal commas and text that holds a comma"
                                      : "text that holds the separator"));
    }
}

double PlaceRows::read_degrees(std::size_t column, const Axis& axis) const {
    const Text text = field(column);
    const auto refusal = [&](Text cause, Text remedy) {
        return BadLine(rows_.line(),
                       fmt::format("{} '{:.40}' {}; {}", axis.name,
                                   text.substr(0, text.find_first_of("\r\n")), cause, remedy));
    };
    const std::optional<WrittenAngle> angle = read_angle(text);
    if (!angle) {
        throw refusal("is not a number of degrees", "write it as in -33.9, or delete the row");
    }
    if (axis.other_hemispheres.find(angle->hemisphere) != Text::npos) {
        throw refusal(fmt::format("cannot lie to the {}", angle->hemisphere), swap_remedy);
    }
    if (const double size_deg = std::abs(angle->degrees); size_deg > axis.limit_deg) {
        throw refusal(fmt::format("is beyond ±{}", axis.limit_deg), remedy_beyond(size_deg));
    }
    return angle->degrees;
}

std::string PlaceRows::remedy_beyond(double size_deg) const {
    if (header_.coordinates.naming != CoordinateColumns::Naming::axes) {
        return std::string(size_deg <= 360 ? swap_remedy : "give degrees, with their decimal mark");
    }
    const std::string& x = header_.names[header_.longitude()];
    const std::string& y = header_.names[header_.latitude()];
    return size_deg <= 360
               ? fmt::format(
                     "if {0} and {1} are degrees and {0} is the latitude, give --columns {0},{1}",
                     x, y)
               : fmt::format("{} and {} seem to be metres or feet on a projected map, so save the "
                             "table again in degrees (WGS 84, EPSG:4326)",
                             x, y);
}

} // namespace hexplanet
