#include "render/passes/solid_pass.hpp"

#include "mesh/solids/solid_mesh.hpp"

namespace hexplanet {

std::size_t SolidPass::draw(const Frame& frame) {
    const std::shared_ptr<const Polyhedron>& solid = frame.scene().style.solid;
    if (!solid) {
        return 0;
    }
    if (solid_.lock() != solid) {
        solid_ = solid;
        mesh_.emplace(build_solid_mesh(*solid));
    }
    frame.use(program_);
    return mesh_->draw(false);
}

} // namespace hexplanet
