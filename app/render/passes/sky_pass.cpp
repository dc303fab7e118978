#include "render/passes/sky_pass.hpp"

namespace hexplanet {

void SkyPass::draw(const Frame& frame) const {
    constexpr int star_count = 5000;
    constexpr int rim_pieces = 128;
    glBindVertexArray(no_attributes_);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    blend_over_picture();

    frame.use(stars_);
    glEnable(GL_PROGRAM_POINT_SIZE);
    glDrawArrays(GL_POINTS, 0, star_count);

    frame.use(atmosphere_);
    atmosphere_.set("pieces", rim_pieces);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 2 * (rim_pieces + 1));
    glDepthMask(GL_TRUE);
}

} // namespace hexplanet
