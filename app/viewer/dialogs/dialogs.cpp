#include "viewer/dialogs/dialogs.hpp"

#include "base/system/user_folders.hpp"

#include <utility>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

fs::path resolved(const std::string& typed, const fs::path& folder) {
    const bool is_at_home = typed == "~" || typed.starts_with("~/");
    return (folder / (is_at_home ? home_folder().string() + typed.substr(1) : typed))
        .lexically_normal();
}

std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string::npos ? ""
                                      : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

fs::file_status status_of(const fs::path& path) {
    std::error_code unreachable;
    return fs::status(path, unreachable);
}

} // namespace

void Dialogs::ask_to_replace(const fs::path& file, const std::string& reason,
                             std::function<void()> replace) {
    ask({"Replace the file?",
         file.string() + " " + reason + ". What it holds now will be lost.",
         {{"Replace", std::move(replace)}, {"Cancel"}}});
}

void Dialogs::answer(int choice) {
    const Question& question = questions_.back();
    const std::function<void()> action = choice == 0 && !question.options.empty()
                                             ? question.options.at(question.picked).action
                                             : question.choices.at(choice).action;
    questions_.pop_back();
    if (action) {
        action();
    }
}

void Dialogs::browse(FileRequest request, const fs::path& folder) {
    browser_ = Browser{std::move(request), folder};
    browser_->name = browser_->request.suggested_name;
    if (!enter(folder)) {
        enter(home_folder());
    }
}

bool Dialogs::enter(const fs::path& folder) {
    try {
        browser_->entries = list_folder(folder, browser_->request.extensions);
    } catch (const std::runtime_error& error) {
        browser_->problem = error.what();
        return false;
    }
    browser_->folder = folder.has_filename() ? folder : folder.parent_path();
    browser_->problem.clear();
    return true;
}

void Dialogs::confirm() {
    const std::string name = trimmed(browser_->name);
    if (name.empty()) {
        browser_->problem = "type a name, or choose a file";
        return;
    }
    fs::path file = resolved(name, browser_->folder);
    if (!file.has_filename() || is_directory(status_of(file))) {
        if (enter(file)) {
            browser_->name = browser_->request.suggested_name;
        }
        return;
    }
    const FileRequest& request = browser_->request;
    const bool reads = request.use == FileRequest::Use::read;
    if (!has_extension(file, request.extensions) && !(reads && exists(status_of(file)))) {
        file += request.extensions.front();
    }
    const bool is_there = exists(status_of(file));
    if (reads && !is_there) {
        browser_->problem = "there is no file '" + file.string() + "'; check the name";
    } else if (!is_directory(status_of(file.parent_path()))) {
        browser_->problem =
            "there is no folder '" + file.parent_path().string() + "'; choose one that exists";
    } else if (!reads && is_there) {
        ask_to_replace(file, "already exists", [this, file] { take(file); });
    } else {
        take(file);
    }
}

void Dialogs::take(const fs::path& file) {
    std::exchange(browser_, std::nullopt)->request.action(file);
}

} // namespace hexplanet
