#include "viewer/files/table_questions.hpp"

#include <fmt/core.h>

namespace hexplanet {

void TableQuestions::ask_encoding(const std::vector<EncodingPreview>& previews) const {
    Question question{"Which line reads right?",
                      fmt::format("{} is not {} text. Here are its words in other encodings. If "
                                  "several look right, pick the one for its language.",
                                  file_name, options.encoding),
                      {{"Import"}, {"Cancel"}}};
    for (const EncodingPreview& preview : previews) {
        question.options.push_back(
            {fmt::format("{} ({})", preview.script, preview.encoding), preview.words,
             std::bind_front(retry, TableOptions{preview.encoding, options.columns})});
    }
    dialogs.ask(std::move(question));
}

void TableQuestions::ask_columns(const Columns& columns) const {
    Question question{"Which column is the latitude?",
                      fmt::format("The header of {} does not settle it. A latitude is the degrees "
                                  "north of the equator, from −90 to 90.",
                                  file_name),
                      {{columns.size() > 2 ? "Next" : "Import"}, {"Cancel"}}};
    // A table may have thousands of columns, so the options share one list.
    const auto shared = std::make_shared<const Columns>(columns);
    for (const auto& [name, sample] : columns) {
        question.options.push_back(
            {name, sample, [*this, shared, latitude = name] { ask_longitude(latitude, *shared); }});
    }
    dialogs.ask(std::move(question));
}

void TableQuestions::ask_longitude(const std::string& latitude, Columns columns) const {
    std::erase_if(columns, [&](const auto& column) { return column.name == latitude; });
    if (columns.size() < 2) {
        retry_with(latitude, columns.empty() ? latitude : columns.front().name);
        return;
    }
    Question question{"Which column is the longitude?",
                      "A longitude is the degrees east of the prime meridian.",
                      {{"Import"}, {"Cancel"}}};
    for (const auto& [name, sample] : columns) {
        question.options.push_back(
            {name, sample, std::bind_front(&TableQuestions::retry_with, *this, latitude, name)});
    }
    dialogs.ask(std::move(question));
}

void TableQuestions::retry_with(const std::string& latitude, const std::string& longitude) const {
    retry({options.encoding, {latitude, longitude}});
}

} // namespace hexplanet
