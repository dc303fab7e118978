// With SHOW_CELLS a texel is a cell, and is drawn as its hexagon.

uniform sampler2D colours;
uniform sampler2D slopes;
uniform vec2 texel_size;

in vec2 texel_place;
centroid in vec3 light;
out vec4 pixel;

void main() {
    vec2 place = texel_place;
    float darkening = 1.0;
#ifdef SHOW_CELLS
    vec2 node = nearest_node(place);
    vec3 edges_per_px = fwidth(towards_edges(place));
    float edge_px = edge_distance_px(towards_edges(place - node), edges_per_px);
    // Letting the filter back in over the last pixel smooths the edge.
    place = mix(place, node, clamp(edge_px * 1.4, 0.0, 1.0));
    darkening = outline(edge_px, edges_per_px);
#endif
    vec2 at = (place + 0.5) * texel_size;
    vec4 colour = textureLod(colours, at, 0.0);
    vec3 slope = (textureLod(slopes, at, 0.0).xyz * 255.0 - 128.0) / 127.0;
    pixel = vec4(shade(colour.rgb, colour.a, slope, light) * darkening, 1.0);
}
