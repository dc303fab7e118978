// The triangles between the cells' centres. With WIRES, only their edges and nodes.

uniform sampler2D colours;
uniform sampler2D slopes;
uniform vec2 texel_size;
// 1 where the mesh has every triangle, so that each can be lit by its own normal.
uniform float faceted;

in vec2 texel_place;
in vec3 from_eye;
centroid in vec3 up;
out vec4 pixel;

void main() {
    vec3 lines = vec3(texel_place, texel_place.x - texel_place.y);
    vec3 dx = dFdx(lines);
    vec3 dy = dFdy(lines);
    vec3 lines_per_px = sqrt(dx * dx + dy * dy);
    vec3 away_px = line_distances_px(lines, lines_per_px);
    float width_px = 3.0 / (dot(lines_per_px, vec3(density)) + 1e-6);
    float edge = line_cover(0.6, least(away_px));
    float node = line_cover(min(0.09 * width_px, 4.5) - 0.5, 0.816 * length(away_px));
    float ink = max(0.6 * edge, node) * clamp((width_px - 2.0) / 16.0, 0.0, 1.0);
#ifdef WIRES
    pixel = vec4(1.0, 1.0, 1.0, min(1.3 * ink, 1.0));
#else
    vec2 at = (texel_place + 0.5) * texel_size;
    vec4 colour = textureLod(colours, at, 0.0);
    vec3 uphill = (textureLod(slopes, at, 0.0).xyz * 255.0 - 128.0) / 127.0;
    vec3 facet = normalize(cross(dFdx(from_eye), dFdy(from_eye)));
    vec3 light = lighting(mix(up, facet, faceted), normalize(up), from_eye);
    vec3 lit = shade(colour.rgb, colour.a, (1.0 - faceted) * uphill, light);
    pixel = vec4(lit * (1.0 - 0.6 * ink), 1.0);
#endif
}
