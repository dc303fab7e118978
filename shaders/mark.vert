flat out vec4 fill;
flat out float outline_px;
out vec2 from_node;

void main() {
    place();
    fill = colour_and_openness;
    outline_px = detail() / 8.0;
    from_node = offset();
}
