// Hexagons in lattice coordinates.

// The picture's pixels to one of a usual display.
uniform float density;

// How much of a pixel lies in a line that reaches `reach_px` of a usual display from its middle.
float line_cover(float reach_px, float away_px) {
    return clamp(reach_px * density + 0.5 - away_px, 0.0, 1.0);
}

// For an offset from a node: the way to each pair of opposite edges, reaching ±1 on them.
vec3 towards_edges(vec2 offset) {
    return vec3(2.0 * offset.x - offset.y, offset.x + offset.y, 2.0 * offset.y - offset.x);
}

float least(vec3 values) {
    return min(values.x, min(values.y, values.z));
}

// The twin of nearest_node in core/mesh.
vec2 nearest_node(vec2 lattice) {
    vec2 low = floor(lattice);
    vec2 part = lattice - low;
    float larger = max(part.x, part.y);
    float smaller = min(part.x, part.y);
    vec2 side = part.x > part.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    vec2 diagonal = vec2(step(1.0 - larger, smaller));
    return low + (larger - smaller > max(1.0 - larger, smaller) ? side : diagonal);
}

// `edges_per_px` is how much towards_edges changes from pixel to pixel.
float edge_distance_px(vec3 edges, vec3 edges_per_px) {
    return least((1.0 - abs(edges)) / (edges_per_px + 1e-6));
}

// What a top's colour is multiplied by: a thin outline that fades as the cell shrinks.
float outline(float edge_px, vec3 edges_per_px) {
    float width_px = 7.5 / (dot(edges_per_px, vec3(density)) + 1e-6);
    float strength = 0.2 * clamp((width_px - 3.0) / 22.0, 0.0, 1.0);
    return 1.0 - strength * line_cover(0.6, edge_px);
}

// For the three families of lattice lines: how many pixels away the nearest of each is.
vec3 line_distances_px(vec3 lines, vec3 lines_per_px) {
    return abs(lines - round(lines)) / (lines_per_px + 1e-6);
}

#ifdef UNFOLDED
uniform float grid_n;
uniform float square;
// How strongly a square shows the cells on its border that belong to another sheet.
uniform float guest_presence;

// From 0 for a node that is not drawn to 1. The twin of SheetView::cell_on_plane.
float presence(vec2 node) {
    vec2 at = vec2(node.x, node.y + mod(square, 2.0) * grid_n);
    vec2 last = vec2(grid_n, 2.0 * grid_n);
    bool is_pole = at == vec2(last.x, 0.0) || at == vec2(0.0, last.y);
    bool at_home = all(lessThan(at, last)) || (is_pole && square < 2.0);
    return at != clamp(at, vec2(0.0), last) ? 0.0 : at_home ? 1.0 : guest_presence;
}
#endif
