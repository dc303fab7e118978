#include "io/places/column_names.hpp"

#include "io/text/decoded_text.hpp"
#include "io/text/degrees_text.hpp"
#include "io/text/row_splitter.hpp"

#include <hexplanet/points.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace hexplanet {
namespace {

using Text = std::string_view;
using Words = std::span<const Text>;
using Naming = CoordinateColumns::Naming;

constexpr Text latitude_names[] = {"lat", "latitude", "decimallatitude"};
constexpr Text longitude_names[] = {"lon", "lng", "long", "longitude", "decimallongitude"};
constexpr Text y_names[] = {"y", "pointy", "coordy", "ycoord", "ycoordinate"};
constexpr Text x_names[] = {"x", "pointx", "coordx", "xcoord", "xcoordinate"};
/// Any other ending, such as "rad" or "W", may change what the numbers mean.
constexpr Text unit_names[] = {"",  "deg", "degrees", "dd",  "decimal", "decimaldegrees",
                               "n", "e",   "degn",    "dege"};
/// These count only where no column has a plainer name.
constexpr Text other_endings[] = {"wgs84", "x", "y"};
constexpr Text label_names[] = {"name", "label", "title", "city"};

char lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// The ASCII letters and digits of each, in lower case.
std::vector<std::string> plain_names(ColumnNames names) {
    std::vector<std::string> plain(names.size());
    for (std::size_t column = 0; column < names.size(); ++column) {
        for (const char letter : names[column]) {
            const char low = lower_case(letter);
            if ((low >= 'a' && low <= 'z') || (low >= '0' && low <= '9')) {
                plain[column] += low;
            }
        }
    }
    return plain;
}

std::vector<std::size_t> columns_where(ColumnNames names, const auto& holds) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (holds(Text(names[column]))) {
            columns.push_back(column);
        }
    }
    return columns;
}

/// Those with just that name, or else with that name in another case.
std::vector<std::size_t> columns_chosen(ColumnNames names, Text wanted) {
    const auto exact =
        columns_where(names, [&](Text name) { return without_spaces(name) == wanted; });
    return !exact.empty() ? exact : columns_where(names, [&](Text name) {
        return std::ranges::equal(without_spaces(name), wanted, {}, lower_case, lower_case);
    });
}

std::vector<std::size_t> columns_named(ColumnNames plain, Words wanted) {
    return columns_where(plain, [&](Text name) {
        return std::ranges::any_of(wanted, [&](Text word) {
            return name.starts_with(word) &&
                   std::ranges::count(unit_names, name.substr(word.size())) > 0;
        });
    });
}

/// What comes before a wanted word that ends the name, but for its unit.
std::optional<Text> prefix_of(Text name, Words wanted) {
    for (const Text word : wanted) {
        if (const std::size_t start = name.rfind(word); start != Text::npos) {
            const Text ending = name.substr(start + word.size());
            if (std::ranges::count(unit_names, ending) + std::ranges::count(other_endings, ending) >
                0) {
                return name.substr(0, start);
            }
        }
    }
    return std::nullopt;
}

/// Only a prefix that both have counts, which rules out a 'flat' beside a 'salon'.
CoordinateColumns prefixed_columns(ColumnNames plain) {
    std::map<std::string, CoordinateColumns> pairs;
    const auto pair_for = [&](Text prefix) -> CoordinateColumns& {
        std::string key(prefix);
        if (key.ends_with('y')) {
            key.back() = 'x'; // y_lat goes with x_lon.
        }
        pairs[key].prefix = prefix;
        return pairs[key];
    };
    for (std::size_t column = 0; column < plain.size(); ++column) {
        if (const std::optional<Text> prefix = prefix_of(plain[column], latitude_names)) {
            pair_for(*prefix).latitudes.push_back(column);
        } else if (const std::optional<Text> other = prefix_of(plain[column], longitude_names)) {
            pair_for(*other).longitudes.push_back(column);
        }
    }
    CoordinateColumns all{{}, {}, Naming::prefixed};
    for (const auto& [key, pair] : pairs) {
        if (!pair.latitudes.empty() && !pair.longitudes.empty()) {
            std::ranges::copy(pair.latitudes, std::back_inserter(all.latitudes));
            std::ranges::copy(pair.longitudes, std::back_inserter(all.longitudes));
            all.prefix = pair.prefix;
        }
    }
    std::ranges::sort(all.latitudes);
    std::ranges::sort(all.longitudes);
    return all;
}

bool has_both(const CoordinateColumns& columns) {
    return !columns.latitudes.empty() && !columns.longitudes.empty();
}

} // namespace

ChosenColumns parse_columns(Text text) {
    std::vector<std::string> names;
    try {
        if (RowSplitter rows(text, ',', 1); rows.next() && rows.unread_bytes() == 0) {
            for (const Text field : rows.fields()) {
                names.emplace_back(without_spaces(field));
            }
        }
    } catch (const BadLine&) {
        throw std::invalid_argument("a quote is not closed");
    }
    if (names.size() < 2 || names.size() > 3 || names[0].empty() != names[1].empty()) {
        throw std::invalid_argument(
            "it takes the names of the latitude, the longitude and perhaps the label");
    }
    names.resize(3);
    return {names[0], names[1], names[2]};
}

CoordinateColumns coordinate_columns(ColumnNames names, const ChosenColumns& chosen) {
    CoordinateColumns found;
    if (!chosen.latitude.empty()) {
        found = {columns_chosen(names, chosen.latitude), columns_chosen(names, chosen.longitude)};
        if (has_both(found)) {
            const std::string name = plain_names(names.subspan(found.latitudes[0], 1))[0];
            found.prefix = prefix_of(name, latitude_names).value_or("");
        }
    } else {
        const std::vector<std::string> plain = plain_names(names);
        found = {columns_named(plain, latitude_names), columns_named(plain, longitude_names)};
        if (!has_both(found)) {
            found = prefixed_columns(plain);
        }
        if (!has_both(found)) {
            found = {columns_named(plain, y_names), columns_named(plain, x_names), Naming::axes};
        }
    }
    return has_both(found) ? found : CoordinateColumns();
}

std::optional<std::size_t> named_label_column(ColumnNames names, const ChosenColumns& chosen,
                                              const std::string& prefix) {
    if (!chosen.label.empty()) {
        const std::vector<std::size_t> columns = columns_chosen(names, chosen.label);
        if (columns.empty()) {
            throw std::runtime_error(fmt::format("no column is named '{}'; the columns are {}",
                                                 chosen.label, quoted_names(names)));
        }
        return columns.front();
    }
    const std::vector<std::string> plain = plain_names(names);
    for (const Text usual : label_names) {
        const std::string prefixed = prefix + std::string(usual);
        for (const Text name : {Text(prefixed), usual}) {
            if (const auto columns = columns_named(plain, {&name, 1}); !columns.empty()) {
                return columns.front();
            }
        }
    }
    return std::nullopt;
}

std::vector<std::string> property_names(ColumnNames names) {
    std::vector<std::string> trimmed;
    for (const std::string& name : names) {
        trimmed.emplace_back(without_spaces(name));
    }
    return distinct_names(trimmed);
}

std::string quoted_names(ColumnNames names) {
    constexpr std::size_t most_listed = 12;
    std::string list = names.empty() ? "none" : "";
    for (const std::string& name : names.first(std::min(names.size(), most_listed))) {
        list += fmt::format("{}'{:.40}'", list.empty() ? "" : ", ", name);
    }
    return names.size() > most_listed
               ? fmt::format("{} and {} more", list, names.size() - most_listed)
               : list;
}

} // namespace hexplanet
