uniform vec2 first_node;
uniform float stride;

out vec2 texel_place;
centroid out vec3 light;

void main() {
    light = lighting(base, base, place());
    texel_place = (node - first_node) / stride;
}
