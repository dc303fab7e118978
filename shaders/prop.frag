flat in vec3 lit_colour;
out vec4 pixel;

void main() {
    pixel = vec4(lit_colour, 1.0);
}
