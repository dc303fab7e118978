// A ring round the planet's outline, as a strip of triangles.

uniform float pieces;

// From 0 at the sphere's outline to 1 where the air ends.
out float altitude;
out float daylight;

void main() {
    float far = length(eye);
    float outline_rad = asin(min(1.0 / far, 1.0));
    float thickness_rad = min(0.13 / sqrt(max(far * far - 1.0, 1e-6)), 0.55);
    // The ring starts inside the sphere, since coarse planets have flat sides.
    float inner_rad = asin(0.99 * cos(0.7 * cell_width) / far);
    float angle_rad = gl_VertexID % 2 == 0 ? inner_rad : outline_rad + thickness_rad;
    altitude = (angle_rad - outline_rad) / thickness_rad;

    float turn = 6.2831853 * float(gl_VertexID / 2) / pieces;
    mat3 axes = ground_axes(eye / far);
    vec3 outward = axes * vec3(cos(turn), sin(turn), 0.0);
    place_in_sky(sin(angle_rad) * outward - cos(angle_rad) * axes[2]);
    vec3 horizon = cos(outline_rad) * outward + sin(outline_rad) * axes[2];
    daylight = clamp(0.55 + 0.6 * dot(horizon, sun), 0.12, 1.0);
}
