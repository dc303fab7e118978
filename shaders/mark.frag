// Marks go onto the finished picture, so that hovering redraws no planet.

uniform sampler2D scene_colour;
uniform sampler2D scene_depth;
uniform vec2 near_and_far;
// A mark this far behind the scene, for each unit of depth, still counts as on it.
uniform float depth_slack;

flat in vec4 fill;
flat in float outline_px;
in vec2 from_node;
out vec4 pixel;

float eye_depth(float stored) {
    return near_and_far.x * near_and_far.y / mix(near_and_far.y, near_and_far.x, stored);
}

// Marks are pale, so on ice and sand they take a deep shade of their hue. White takes navy.
vec3 against(vec3 ground, vec3 colour) {
    float saturation = -least(-colour) - least(colour);
    vec3 deep = mix(vec3(0.05, 0.16, 0.42), 0.85 * colour * colour * colour, min(3.0 * saturation, 1.0));
    return mix(colour, deep, smoothstep(0.66, 0.68, dot(ground, vec3(0.3, 0.59, 0.11))));
}

void main() {
    vec3 edges = towards_edges(from_node);
    vec3 dx = dFdx(edges);
    vec3 dy = dFdy(edges);
    float edge_px = edge_distance_px(edges, sqrt(dx * dx + dy * dy));
    float line = min(line_cover(outline_px, edge_px), outline_px);
    ivec2 texel = min(ivec2(gl_FragCoord.xy), textureSize(scene_depth, 0) - 1);
    float scene = eye_depth(texelFetch(scene_depth, texel, 0).r);
    bool hidden = eye_depth(gl_FragCoord.z) > scene * (1.0 + depth_slack);
    vec3 colour = against(texelFetch(scene_colour, texel, 0).rgb, fill.rgb);
    pixel = vec4(colour, max(fill.a, line) * (hidden ? 0.3 : 1.0));
}
