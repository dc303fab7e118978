uniform vec2 first_node;
uniform float stride;

out vec2 texel_place;
centroid out vec3 light;
#ifdef UNFOLDED
// The sun's direction in the planet's space, where the slopes are.
out vec3 sun_here;
#endif

void main() {
    vec3 from_eye = place();
    texel_place = (lattice_place() - first_node) / stride;
#ifdef UNFOLDED
    vec3 up = normalize((1.0 - is_projected) * (from_base * base) + flat_up);
    light = vec3(0.15 + 0.85 * dot(up, sun), 0.0, 0.0);
    sun_here = ground_axes(normalize(normal_and_face.xyz)) * sun;
#else
    light = lighting(base, base, from_eye);
#endif
}
