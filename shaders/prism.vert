centroid out vec3 lit_colour;
out vec2 from_node;
#ifdef TEXTURED
uniform float first_px;
flat out float tile;
centroid out float texture_gain;
#endif

void main() {
    vec3 from_eye = place();
    float face = normal_and_face.w;
    bool is_top = face < face_wall;
    vec3 up = normalize(base);
    vec3 normal = normal_and_face.xyz / 127.0;
    // Light bounces off the ground, so no wall is black.
    normal = face == face_wall ? 0.6 * normal + 0.45 * up : normal;
    vec3 light = lighting(normal, up, from_eye);
    vec3 slope = slope_for_prism(slope_and_detail.xyz, cell_px(from_eye));
    float water = float(face == face_water || face == face_mapped_water);
    lit_colour = shade(colour_and_openness.rgb * colour_and_openness.a, water, slope, light);
    from_node = is_top ? offset() : vec2(0.0);
#ifdef TEXTURED
    tile = detail();
    texture_gain = float(face <= face_water) *
                   smoothstep(first_px, 1.6 * first_px, cell_px(from_eye)) *
                   illumination(slope, light).g * colour_and_openness.a * (1.0 - light.z);
#endif
}
