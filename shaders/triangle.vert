uniform vec2 first_node;
// Moves a wireframe this many cells towards the eye, out of the prisms.
uniform float lift;

out vec2 texel_place;
out vec3 from_eye;
centroid out vec3 up;

void main() {
    from_eye = place();
    float nearer = max(1.0 - lift * min(cell_width, 0.5) / length(from_eye), 0.75);
    gl_Position = clip_from_eye * vec4(from_eye * nearer, 1.0);
    texel_place = node - first_node;
    up = base;
}
