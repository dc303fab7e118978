#pragma once

#include "viewer/dialogs/folder_listing.hpp"

#include <functional>
#include <optional>

namespace hexplanet {

struct Question {
    struct Choice {
        std::string label;
        std::function<void()> action{};
    };
    struct Option {
        std::string label;
        /// What would come of it.
        std::string preview;
        std::function<void()> action;
    };

    std::string title;
    std::string detail;
    /// The first is the usual answer. The last changes nothing, and is what Esc gives.
    std::vector<Choice> choices;
    /// The one that Enter gives.
    int highlighted = 0;
    /// A list to pick from. The first choice takes the action of the picked option.
    std::vector<Option> options{};
    int picked = 0;
};

/// Asks for a file's path, and says what to do with it.
struct FileRequest {
    enum class Use : std::uint8_t { read, write };

    std::string title;
    Use use = Use::read;
    /// In lower case, with the dot. The first is added to a name that has none of them.
    std::vector<std::string> extensions;
    std::function<void(const std::filesystem::path&)> action;
    std::string suggested_name{};
};

struct Browser {
    FileRequest request;
    std::filesystem::path folder{};
    std::vector<FolderEntry> entries{};
    /// What is in the box: a name, or a path that may start with ~.
    std::string name{};
    /// Why the last step could not be taken.
    std::string problem{};
};

/// The questions and the file browser. The latest question hides whatever else is open.
class Dialogs {
public:
    bool is_open() const { return !questions_.empty() || browser_; }

    void ask(Question question) { questions_.push_back(std::move(question)); }
    void ask_to_replace(const std::filesystem::path& file, const std::string& reason,
                        std::function<void()> replace);
    Question* question() { return questions_.empty() ? nullptr : &questions_.back(); }
    void answer(int choice);

    void browse(FileRequest request, const std::filesystem::path& folder);
    Browser* browser() { return browser_ ? &*browser_ : nullptr; }
    /// Stays where it is, with a problem, if the folder cannot be read. Returns whether it moved.
    bool enter(const std::filesystem::path& folder);
    /// Enters the folder, or takes the file, that the box names. Asks before replacing a file.
    void confirm();
    void cancel_browser() { browser_.reset(); }

private:
    void take(const std::filesystem::path& file);

    std::vector<Question> questions_;
    std::optional<Browser> browser_;
};

} // namespace hexplanet
