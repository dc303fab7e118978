// With SHOW_CELLS a texel is a cell, and is drawn as its hexagon.

uniform sampler2D colours;
uniform sampler2D slopes;
uniform vec2 texel_size;
uniform vec3 river_colour;

in vec2 texel_place;
centroid in vec3 light;
out vec4 pixel;
#ifdef UNFOLDED
uniform vec2 first_node;
uniform vec3 space_colour;
in vec3 sun_here;
#endif

// How much of a pixel lies in a river that runs from the node to the edges in `bits`.
float river_cover(int bits, vec2 offset, vec3 edges, float cells_per_px) {
    // For each axis: the bit of the edge on this side, and the distance beside the line to it.
    ivec3 edge_bits = ivec3(vec3(1.0, 2.0, 4.0) * (1.0 + 7.0 * step(edges, vec3(0.0))));
    vec3 beside = 0.866 * abs(vec3(offset.y, offset.x - offset.y, offset.x));
    float from_node = sqrt(max(dot(offset, offset) - offset.x * offset.y, 0.0));
    float away = least(mix(vec3(from_node), beside, notEqual(edge_bits & bits, ivec3(0))));
    float half_width = 0.1 + 0.055 * float(bits >> 6);
    return bits == 0 ? 0.0 : clamp((half_width - away) / cells_per_px + 0.55, 0.0, 1.0);
}

void main() {
#ifdef SHOW_CELLS
    vec2 node = nearest_node(texel_place);
    vec3 edges = towards_edges(texel_place - node);
    vec3 edges_per_px = fwidth(towards_edges(texel_place));
    float edge_px = edge_distance_px(edges, edges_per_px);
    // Letting the filter back in over the last pixel smooths the edge.
    vec2 place = mix(texel_place, node, clamp(edge_px * 1.4, 0.0, 1.0));
    vec4 colour = textureLod(colours, (place + 0.5) * texel_size, 0.0);
    // Multisampling shades pixels whose middles lie outside the patch, and so outside its texture.
    ivec2 texel = clamp(ivec2(node), ivec2(0), textureSize(slopes, 0) - 1);
    vec4 slope = texelFetch(slopes, texel, 0) * 255.0;
    float river = river_cover(int(slope.a + 0.5), texel_place - node, edges,
                              dot(edges_per_px, vec3(0.16)));
    colour.rgb = mix(colour.rgb * outline(edge_px, edges_per_px), river_colour, river);
#else
    vec2 at = (texel_place + 0.5) * texel_size;
    vec4 colour = textureLod(colours, at, 0.0);
    vec4 slope = textureLod(slopes, at, 0.0) * 255.0;
#endif
    vec3 uphill = (slope.xyz - 128.0) / 127.0;
#ifdef UNFOLDED
    // Cutting out a sheet's own cells where they are under two pixels across leaves only pinholes.
    float shown = 1.0;
#ifdef SHOW_CELLS
    shown = any(greaterThan(edges_per_px, vec3(1.1))) ? 1.0 : presence(first_node + node);
    if (shown <= 0.0) {
        discard;
    }
#endif
    vec3 lit = shade(colour.rgb, 0.0, dot(uphill, sun_here) * sun, light);
    pixel = vec4(mix(space_colour, lit, shown), 1.0);
#else
    pixel = vec4(shade(colour.rgb, colour.a, uphill, light), 1.0);
#endif
}
