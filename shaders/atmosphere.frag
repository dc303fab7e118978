in float altitude;
in float daylight;
out vec4 pixel;

void main() {
    float thinning = 1.0 - clamp(altitude, 0.0, 1.0);
    float density = thinning * thinning * thinning;
    pixel = vec4(mix(vec3(0.17, 0.42, 0.85), air, density * density), 0.85 * density * daylight);
}
