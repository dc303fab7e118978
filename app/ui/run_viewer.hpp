#pragma once

#include "base/system/file_stamp.hpp"
#include "render/view_options.hpp"

#include <hexplanet/world.hpp>

namespace hexplanet {

struct ViewerStart {
    /// The planet that is wanted.
    Recipe recipe;
    /// What was in the origin's file, if one was opened.
    std::shared_ptr<World> opened{};
    Origin origin{};
    /// Of the tables of places that the user imports.
    std::string encoding = "UTF-8";
};

/// Opens the window and returns when it is closed. Throws if it cannot start.
void run_viewer(const ViewerStart& start, const ViewOptions& options);

} // namespace hexplanet
