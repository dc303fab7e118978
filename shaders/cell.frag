// Writes each pixel's node instead of its colour: 12 bits each of i and j, and the square plus one.

#ifndef UNFOLDED
uniform float square;
#endif

centroid in vec2 lattice;
out vec4 pixel;

void main() {
    ivec2 node = ivec2(nearest_node(lattice));
#ifdef UNFOLDED
    if (presence(vec2(node)) <= 0.0) {
        discard;
    }
#endif
    pixel = vec4(node & 255, (node.x >> 8) | (node.y >> 8 << 4), square + 1.0) / 255.0;
}
