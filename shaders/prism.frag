centroid in vec3 lit_colour;
in vec2 from_node;
out vec4 pixel;

void main() {
    vec3 edges = towards_edges(from_node);
    vec3 edges_per_px = fwidth(edges);
    pixel = vec4(lit_colour * outline(edge_distance_px(edges, edges_per_px), edges_per_px), 1.0);
}
