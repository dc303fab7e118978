flat in vec3 lit_colour;
in float towards_rim;
out vec4 pixel;

void main() {
    float per_px = length(vec2(dFdx(towards_rim), dFdy(towards_rim))) + 1e-6;
    float line = line_cover(0.7, (1.0 - towards_rim) / per_px);
    pixel = vec4(lit_colour * (1.0 - line * clamp(0.12 / (per_px * density), 0.2, 0.7)), 1.0);
}
