// Marks go onto the finished picture, so that hovering redraws no planet.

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

void main() {
    vec3 edges = towards_edges(from_node);
    vec3 dx = dFdx(edges);
    vec3 dy = dFdy(edges);
    float edge_px = edge_distance_px(edges, sqrt(dx * dx + dy * dy));
    float line = clamp(outline_px + 0.5 - edge_px, 0.0, min(outline_px, 1.0));
    float scene = eye_depth(texelFetch(scene_depth, ivec2(gl_FragCoord.xy), 0).r);
    bool hidden = eye_depth(gl_FragCoord.z) > scene * (1.0 + depth_slack);
    pixel = vec4(fill.rgb, max(fill.a, line) * (hidden ? 0.3 : 1.0));
}
