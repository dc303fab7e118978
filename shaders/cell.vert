centroid out vec2 lattice;

void main() {
    place();
    lattice = lattice_place();
}
