flat out vec4 colour;

float dice(uint salt) {
    uint bits = uint(gl_VertexID) * 0x9e3779b1u + salt * 0x7f4a7c15u;
    bits = (bits ^ bits >> 15) * 0x85ebca77u;
    bits = (bits ^ bits >> 13) * 0xc2b2ae3du;
    return float(bits >> 8) / 16777216.0;
}

void main() {
    float height = 2.0 * dice(1u) - 1.0;
    float turn = 6.2832 * dice(2u);
    place_in_sky(vec3(sqrt(1.0 - height * height) * vec2(cos(turn), sin(turn)), height));
    float brightness = pow(dice(3u), 5.0);
    gl_PointSize = max(1.0, focal_px / 869.0) * (brightness > 0.6 ? 2.0 : 1.0);
    colour = vec4(mix(vec3(0.75, 0.85, 1.0), vec3(1.0, 0.92, 0.8), dice(4u)), 0.13 + 0.45 * brightness);
}
