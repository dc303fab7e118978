// Lighting, shared by prisms and distant patches so that the change between them does not show.

uniform vec3 sun;
// How strongly the lie of the land shades it.
uniform float slope_shading;

// x: sunlight; y: glint on water; z: haze.
vec3 lighting(vec3 normal, vec3 up, vec3 from_eye) {
    vec3 to_eye = -normalize(from_eye);
    float sunlight = 0.12 + 0.88 * dot(normal, sun);
    float glint = pow(max(dot(up, normalize(sun + to_eye)), 0.0), 40.0);
    float grazing = 1.0 - clamp(dot(up, to_eye), 0.0, 1.0);
    return vec3(sunlight, 0.1 * glint, 0.4 * grazing * grazing * grazing);
}

vec3 shade(vec3 colour, float water, vec3 slope, vec3 light) {
    const vec3 skylight = vec3(0.33, 0.37, 0.47);
    const vec3 sunlight = vec3(0.80, 0.75, 0.62);
    const vec3 haze = vec3(0.50, 0.70, 1.0);
    float lit = clamp(light.x - slope_shading * dot(slope, sun), 0.0, 1.15);
    vec3 surface = colour * (skylight + sunlight * lit) + water * light.y;
    return mix(surface, haze * (0.35 + 0.65 * clamp(light.x, 0.0, 1.0)), light.z);
}
