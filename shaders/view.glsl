// Places vertices. Every vertex shader that draws patches has this file.

layout(location = 0) in vec3 base;
layout(location = 1) in float level_m;
layout(location = 2) in vec2 offset_steps;
layout(location = 3) in vec2 node;
layout(location = 4) in vec4 colour_and_openness;
layout(location = 5) in vec4 normal_and_face;
layout(location = 6) in vec4 slope_and_detail;

// The eye in two parts, and a matrix that does not move it: close to the ground, one float
// would make the picture shake.
uniform vec3 eye;
uniform vec3 eye_remainder;
uniform mat4 clip_from_eye;
uniform float radii_per_metre;
uniform float cell_width;
uniform float focal_px;

invariant gl_Position;

const float face_water = 1.0;
const float face_mapped_water = 3.0;
const float face_wall = 4.0;

vec2 offset() {
    return offset_steps / 96.0;
}

// The byte is unsigned, though the three before it are not.
float detail() {
    return mod(slope_and_detail.w, 256.0);
}

#ifdef UNFOLDED
// A Placement, with the eye taken off.
uniform mat3 from_base;
uniform mat3 from_lattice;
uniform vec3 flat_up;
uniform float lon_shift;
uniform float is_projected;

vec2 lattice_place() {
    return node + offset();
}

vec3 place() {
    float lon = is_projected * (base.x + lon_shift);
    gl_ClipDistance[0] = 3.14159265 - lon;
    gl_ClipDistance[1] = 3.14159265 + lon;
    vec3 round_part = from_base * (is_projected > 0.0 ? vec3(lon * base.z, base.y, 0.0) : base);
    vec3 from_eye = round_part + from_lattice * vec3(lattice_place(), 1.0);
    gl_Position = clip_from_eye * vec4(from_eye, 1.0);
    return from_eye;
}
#else
vec2 lattice_place() {
    return node;
}

// Returns the position relative to the eye. The twin of View::place.
vec3 place() {
    vec3 from_eye = (base - eye) + (base * (radii_per_metre * level_m) - eye_remainder);
    gl_Position = clip_from_eye * vec4(from_eye, 1.0);
    return from_eye;
}
#endif

// Behind everything else.
void place_in_sky(vec3 direction) {
    gl_Position = (clip_from_eye * vec4(direction, 0.0)).xyww;
    gl_Position.z *= 0.999999;
}

// As on a display of the usual density.
float cell_px(vec3 from_eye) {
    return focal_px * cell_width / (density * length(from_eye));
}

// Columns: east, north and up.
mat3 ground_axes(vec3 up) {
    vec3 east = normalize(vec3(up.z, 0.0, -up.x) + vec3(1e-7, 0.0, 0.0));
    return mat3(east, cross(up, east), up);
}
