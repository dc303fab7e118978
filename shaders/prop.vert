// The usual attributes give the cell, one for each instance; these give the model.
layout(location = 7) in vec3 model_position;
layout(location = 8) in vec3 model_normal;
layout(location = 9) in vec4 model_colour;

uniform float first_px;

flat out vec3 lit_colour;

void main() {
    vec3 foot = place();
    vec3 up = normalize(base);
    float spin = 0.7 * detail();
    mat3 axes = ground_axes(up) * mat3(cos(spin), sin(spin), 0, -sin(spin), cos(spin), 0, 0, 0, 1);
    // Props grow out of the ground as they come near, and stay modest on the coarsest grids.
    float size = min(cell_width, 0.2) * (0.85 + 0.001 * detail()) *
                 smoothstep(first_px, 1.25 * first_px, cell_px(foot));
    vec3 from_foot = axes * model_position;
    vec3 normal = normalize(axes * model_normal + 0.25 * up);
    vec3 colour = mix(model_colour.rgb, colour_and_openness.rgb, model_colour.a);
    if (model_normal == vec3(0.0)) {
        // Shadows are kept short, since they cannot leave the top that they lie on.
        vec3 away = dot(sun, up) * up - sun;
        from_foot += model_position.z * (0.65 * away - up) + 0.012 * up;
        colour *= vec3(0.72, 0.75, 0.82);
    }
    gl_Position = clip_from_eye * vec4(foot + size * from_foot, 1.0);
    lit_colour = shade(colour, 0.0, slope_for_prism(slope_and_detail.xyz, cell_px(foot)),
                       lighting(normal, up, foot));
}
