#include "ui/widgets/thumbnail_texture.hpp"

#include <glad/gl.h>

namespace hexplanet {

ThumbnailTexture::~ThumbnailTexture() {
    glDeleteTextures(1, &texture_);
}

void ThumbnailTexture::upload() {
    GLint bound = 0;
    GLint alignment = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    glGetIntegerv(GL_UNPACK_ALIGNMENT, &alignment);
    if (texture_ == 0) {
        glGenTextures(1, &texture_);
    }
    glBindTexture(GL_TEXTURE_2D, texture_);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, uploaded_->width_px, uploaded_->height_px, 0, GL_RGB,
                 GL_UNSIGNED_BYTE, uploaded_->pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glPixelStorei(GL_UNPACK_ALIGNMENT, alignment);
    glBindTexture(GL_TEXTURE_2D, bound);
}

void ThumbnailTexture::draw(const std::shared_ptr<const Thumbnail>& thumbnail, ImVec2 corner,
                            ImVec2 size) {
    if (thumbnail != uploaded_) {
        uploaded_ = thumbnail;
        upload();
    }
    // NOLINTNEXTLINE(*-int-to-ptr): ImGui's own way to name a texture.
    const auto texture = reinterpret_cast<ImTextureID>(std::uintptr_t{texture_});
    ImGui::GetWindowDrawList()->AddImage(texture, corner, {corner.x + size.x, corner.y + size.y});
}

} // namespace hexplanet
