#pragma once

#include "io/places/table_file.hpp"
#include "io/places/table_header.hpp"
#include "io/text/encoding_previews.hpp"
#include "viewer/dialogs/dialogs.hpp"

namespace hexplanet {

/// Asks what --encoding and --columns would say about a table of places.
struct TableQuestions {
    using Columns = std::vector<UnclearColumns::Candidate>;

    Dialogs& dialogs;
    std::string file_name;
    /// Those that could not read it.
    TableOptions options;
    /// Takes the options with the answer in them.
    std::function<void(const TableOptions&)> retry;

    void ask_encoding(const std::vector<EncodingPreview>& previews) const;
    /// Asks for the latitude, and then for the longitude if more than one column is left.
    void ask_columns(const Columns& columns) const;

private:
    void ask_longitude(const std::string& latitude, Columns columns) const;
    void retry_with(const std::string& latitude, const std::string& longitude) const;
};

} // namespace hexplanet
