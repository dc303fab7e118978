// For a user to tell a table's encoding by how its words look.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hexplanet {

struct EncodingPreview {
    /// As iconv names it.
    std::string encoding;
    /// Who writes in it: "Western European".
    std::string script;
    /// A line of the table's words that differ between encodings.
    std::string words;
};

/// The usual encodings that can read a sample of the bytes; none for a file that is not text.
std::vector<EncodingPreview> preview_encodings(std::string_view bytes);

} // namespace hexplanet
