centroid in vec3 lit_colour;
in vec2 from_node;
out vec4 pixel;
#ifdef TEXTURED
// Each tile's difference from its mean colour, so that it fades to nothing with distance.
uniform sampler2DArray tile_details;
flat in float tile;
centroid in float texture_gain;
#endif

void main() {
    vec3 colour = lit_colour;
#ifdef TEXTURED
    vec2 at = 0.5 + vec2(0.866 * from_node.x - 0.433 * from_node.y, -0.75 * from_node.y);
    colour += texture_gain * (2.0 * texture(tile_details, vec3(at, tile)).rgb - 256.0 / 255.0);
#endif
    vec3 edges = towards_edges(from_node);
    vec3 edges_per_px = fwidth(edges);
    pixel = vec4(colour * outline(edge_distance_px(edges, edges_per_px), edges_per_px), 1.0);
}
