#pragma once

#include "viewer/pictures/thumbnail.hpp"

#include <imgui.h>

namespace hexplanet {

/// Draws a thumbnail, and uploads it only when it is another. It must not outlive the GL context.
class ThumbnailTexture {
public:
    ThumbnailTexture() = default;
    ~ThumbnailTexture();
    ThumbnailTexture(const ThumbnailTexture&) = delete;
    ThumbnailTexture& operator=(const ThumbnailTexture&) = delete;

    void draw(const std::shared_ptr<const Thumbnail>& thumbnail, ImVec2 corner, ImVec2 size);

private:
    void upload();

    std::shared_ptr<const Thumbnail> uploaded_;
    unsigned texture_ = 0;
};

} // namespace hexplanet
