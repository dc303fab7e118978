// Lighting, shared by prisms and distant patches so that the change between them does not show.

uniform vec3 sun;
// How strongly the lie of the land shades it.
uniform float slope_shading;

const vec3 air = vec3(0.47, 0.68, 1.0);

// x: sunlight; y: glint on water; z: haze.
vec3 lighting(vec3 normal, vec3 up, vec3 from_eye) {
    float far = length(from_eye);
    vec3 to_eye = -from_eye / far;
    // What faces the sun from the night side is in the planet's shadow.
    float sunlight = min(0.15 + 0.85 * dot(normal, sun), 0.6 + 3.0 * dot(up, sun));
    float glint = pow(max(dot(up, normalize(sun + to_eye)), 0.0), 60.0) * min(far, 1.0);
    float grazing = 1.0 - clamp(dot(up, to_eye), 0.0, 1.0);
    return vec3(sunlight, 0.13 * glint, 0.55 * grazing * grazing * grazing * min(2.0 * far + 0.3, 1.0));
}

vec3 illumination(vec3 slope, vec3 light) {
    const vec3 skylight = vec3(0.46, 0.50, 0.62);
    const vec3 sunlight = vec3(0.66, 0.62, 0.47);
    float lit = light.x - slope_shading * dot(slope, sun);
    // Below zero the skylight fades too, into night.
    return skylight * clamp(1.0 + 0.8 * lit, 0.35, 1.0) + sunlight * clamp(lit, 0.0, 1.1);
}

vec3 shade(vec3 colour, float water, vec3 slope, vec3 light) {
    vec3 surface = colour * illumination(slope, light) + water * light.y;
    return mix(surface, air * clamp(0.45 + 0.55 * light.x, 0.1, 1.0), light.z);
}

// Large prisms show their own shape, and need less help from the lie of the land.
vec3 slope_for_prism(vec3 packed_slope, float width_px) {
    return packed_slope / 127.0 * mix(1.0, 0.25, smoothstep(10.0, 36.0, width_px));
}
