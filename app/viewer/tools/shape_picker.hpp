#pragma once

#include "viewer/document/document.hpp"
#include "viewer/tools/tool_overlay.hpp"

namespace hexplanet {

/// The shape that the user has picked, for as long as the document has it.
class ShapePicker {
public:
    explicit ShapePicker(Document& document) : document_(document) {}

    /// Takes the latest shape within `slack_rad` of a place, or the next beneath the one picked.
    void pick(const glm::dvec3& place, double slack_rad);
    void drop() { picked_.reset(); }
    /// Among the document's shapes, from 0.
    std::optional<std::size_t> index() const;
    /// Takes it out of the document. Returns whether there was one.
    bool remove();

    /// Such as "Range, 600 km wide, 4 000 m"; empty if none is picked.
    std::string description() const;
    void show(ToolOverlay& overlay) const;

private:
    const Edits& edits() const { return document_.settings().edits; }

    Document& document_;
    std::shared_ptr<const Stroke> picked_;
    std::vector<Trace> traces_;
};

} // namespace hexplanet
