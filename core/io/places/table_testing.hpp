// Reads tables of places from files, for tests.
#pragma once

#include "base/testing/scratch_folder.hpp"
#include "io/places/located_table.hpp"
#include "io/places/point_table.hpp"

#include <gmock/gmock.h>

#include <numeric>

namespace hexplanet {

class Points : public testing::Test {
protected:
    PointTable read(const std::string& bytes, const TableOptions& options = {}) {
        folder.write("places.csv", bytes);
        ImportedPoints imported = read_points(file, options, progress);
        notes = imported.notes;
        return std::move(imported.table);
    }

    std::string locate(const std::string& bytes, const Grid& grid) {
        folder.write("places.csv", bytes);
        const LocatedTable table = locate_points(file, {}, grid, progress);
        notes = table.notes;
        return std::accumulate(table.pieces.begin(), table.pieces.end(), std::string());
    }

    std::string refusal(const std::string& bytes, const TableOptions& options = {}) {
        folder.write("places.csv", bytes);
        return refusal_of(file, options);
    }

    std::string refusal_of(const std::filesystem::path& path, const TableOptions& options = {}) {
        try {
            read_points(path, options, progress);
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return "accepted";
    }

    ScratchFolder folder;
    std::filesystem::path file = folder.path() / "places.csv";
    Progress progress;
    /// Of the last reading.
    std::vector<std::string> notes;
};

inline auto is_point(double lat, double lon, const char* label) {
    return testing::FieldsAre(testing::FieldsAre(testing::DoubleEq(lat), testing::DoubleEq(lon)),
                              label);
}

/// Each as name=value.
inline std::vector<std::string> properties_of(const PointTable& table, std::size_t row) {
    std::vector<std::string> pairs;
    for (const auto& [column, text] : table.properties.of(row)) {
        pairs.push_back(table.properties.columns.at(column) + "=" + std::string(text));
    }
    return pairs;
}

} // namespace hexplanet
