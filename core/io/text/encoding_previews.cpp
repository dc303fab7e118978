#include "io/text/encoding_previews.hpp"

#include "io/text/decoded_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace hexplanet {
namespace {

using Text = std::string_view;

struct Encoding {
    const char* name;
    const char* script;
};

/// What spreadsheets save "CSV" in, around the world.
constexpr Encoding narrow_encodings[] = {{"UTF-8", "Unicode"},
                                         {"windows-1252", "Western European"},
                                         {"windows-1250", "Central European"},
                                         {"windows-1251", "Cyrillic"},
                                         {"windows-1253", "Greek"},
                                         {"windows-1254", "Turkish"},
                                         {"windows-1257", "Baltic"},
                                         {"windows-1258", "Vietnamese"},
                                         {"macintosh", "Western, Mac"},
                                         {"CP850", "Western, DOS"},
                                         {"windows-1255", "Hebrew"},
                                         {"windows-1256", "Arabic"},
                                         {"CP874", "Thai"},
                                         {"CP932", "Japanese"},
                                         {"GB18030", "Chinese, simplified"},
                                         {"CP950", "Chinese, traditional"},
                                         {"CP949", "Korean"}};
constexpr Encoding wide_encodings[] = {{"UTF-16LE", "Unicode, Windows"}, {"UTF-16BE", "Unicode"}};
constexpr std::size_t sample_bytes = 1 << 16;
constexpr std::size_t preview_bytes = 200;

bool is_ascii(Text text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
}

/// In every narrow encoding, a line ends between letters.
std::string lines_beyond_ascii(Text bytes) {
    std::string lines;
    while (!bytes.empty() && lines.size() < sample_bytes) {
        const Text line = bytes.substr(0, first_line_bytes(bytes));
        bytes.remove_prefix(line.size());
        lines += is_ascii(line) ? "" : line;
    }
    return lines;
}

/// The first words that are not ASCII, or the first of all if every one is.
std::string telling_words(Text text) {
    const bool takes_any = is_ascii(text);
    std::string words;
    while (!text.empty() && words.size() < preview_bytes) {
        const Text word = text.substr(0, text.find_first_of(" ,;\t\"\r\n"));
        text.remove_prefix(std::min(text.size(), word.size() + 1));
        if (takes_any ? !word.empty() : !is_ascii(word)) {
            words += fmt::format("{}{:.60}", words.empty() ? "" : " ", word);
        }
    }
    return words;
}

} // namespace

std::vector<EncodingPreview> preview_encodings(Text bytes) {
    const bool is_wide = bytes.find('\0') != Text::npos;
    const std::string sample =
        is_wide ? std::string(bytes.substr(0, sample_bytes)) : lines_beyond_ascii(bytes);
    std::vector<EncodingPreview> previews;
    for (const auto& [name, script] :
         is_wide ? std::span<const Encoding>(wide_encodings) : narrow_encodings) {
        try {
            const DecodedText text(sample, name);
            if (!is_wide || text.view().find_first_of("\r\n") != Text::npos) {
                previews.push_back({name, script, telling_words(text.view())});
            }
        } catch (const std::runtime_error&) {
            // The table is not in this one.
        } catch (const std::invalid_argument&) {
            // Not every iconv knows them all.
        }
    }
    return previews;
}

} // namespace hexplanet
