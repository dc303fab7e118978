centroid out vec3 lit_colour;
out vec2 from_node;

void main() {
    vec3 from_eye = place();
    bool is_wall = normal_and_face.w == face_wall;
    vec3 light = lighting(normal_and_face.xyz / 127.0, normalize(base), from_eye);
    vec3 colour = colour_and_openness.rgb * colour_and_openness.a * (is_wall ? 0.8 : 1.0);
    lit_colour = shade(colour, float(normal_and_face.w == face_water),
                       slope_and_detail.xyz / 127.0, light);
    from_node = is_wall ? vec2(0.0) : offset();
}
