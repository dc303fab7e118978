flat out vec3 lit_colour;
out float towards_rim;

void main() {
    place();
    float sunlight = 0.15 + 0.85 * dot(normal_and_face.xyz / 127.0, sun);
    lit_colour = colour_and_openness.rgb * illumination(vec3(0.0), vec3(sunlight, 0.0, 0.0));
    towards_rim = offset().x;
}
