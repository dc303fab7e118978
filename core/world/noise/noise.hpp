// Gradient noise after Ken Perlin, with gradients taken from an integer hash instead of a table,
// so that vector code needs no gathers. It uses only operations that IEEE 754 fixes exactly.
#pragma once

#include "vectors/kernel.hpp"

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace hexplanet {

/// One layer of noise. Its lattice has `frequency` cells to the planet's radius.
struct Octave {
    float frequency = 0;
    float amplitude = 0;
    /// Keeps lattice coordinates positive, and the lattices of different octaves apart.
    glm::vec3 offset{};
    std::uint32_t salt = 0;
};

/// A series of octaves, each about twice as fine as the last. The first has amplitude 1.
struct Spectrum {
    /// Fields of one seed with different names are independent.
    std::string_view name;
    float frequency = 1;
    /// Each octave's amplitude over the last's.
    float gain = 0.5F;
    int most_octaves = 16;
};

/// The octaves that cells of this width can show, and always the first. Narrower cells add
/// octaves and change none.
std::vector<Octave> make_octaves(std::string_view seed, const Spectrum& spectrum,
                                 double cell_width_rad);

/// Those of a series that cells of this width can show, and always the first.
inline std::span<const Octave> shown(std::span<const Octave> octaves, double cell_width_rad) {
    while (octaves.size() > 1 && octaves.back().frequency * cell_width_rad >= 0.75) {
        octaves = octaves.first(octaves.size() - 1);
    }
    return octaves;
}

/// A displacement along each axis, with all the spectrum's octaves at every N.
using Warp = std::array<std::vector<Octave>, 3>;
Warp make_warp(std::string_view seed, const Spectrum& spectrum);

/// Noise on the vectors of Lanes `L`, at points within 2 of the origin.
template <class L>
class Noise {
public:
    using Float = typename L::Float;
    using Bits = typename L::Bits;
    struct Point {
        Float x, y, z;

        template <class Vector>
        HEXPLANET_KERNEL Float dot(const Vector& other) const {
            return x * other.x + y * other.y + z * other.z;
        }
        HEXPLANET_KERNEL Point normalised() const {
            const Float scale = 1.0F / lanes::sqrt<Float>(dot(*this));
            return {x * scale, y * scale, z * scale};
        }
        HEXPLANET_KERNEL Point turned(const glm::mat3& turn) const {
            Point sum{};
            sum.add(x, turn[0]);
            sum.add(y, turn[1]);
            sum.add(z, turn[2]);
            return sum;
        }
        HEXPLANET_KERNEL void add(Float times, const glm::vec3& step) {
            x += times * step.x;
            y += times * step.y;
            z += times * step.z;
        }
    };

    /// Rolling noise, mostly between -1 and 1.
    HEXPLANET_KERNEL static Float fractal(std::span<const Octave> octaves, Point point) {
        Float sum{};
        for (const Octave& octave : octaves) {
            point = turn(point);
            sum += octave.amplitude * single(octave, point);
        }
        return sum;
    }

    /// A point moved by up to about `reach` along each axis.
    HEXPLANET_KERNEL static Point warped(const Warp& warp, float reach, const Point& point) {
        return {point.x + reach * fractal(warp[0], point),
                point.y + reach * fractal(warp[1], point),
                point.z + reach * fractal(warp[2], point)};
    }

    /// Sharp crests, with finer ones on their flanks, between 0 and about 2.
    HEXPLANET_KERNEL static Float ridged(std::span<const Octave> octaves, Point point) {
        Float sum{};
        Float weight = Float{} + 1.0F;
        for (const Octave& octave : octaves) {
            point = turn(point);
            const Float crest = 1.0F - L::abs(1.5F * single(octave, point));
            const Float height = crest * crest * weight;
            sum += octave.amplitude * height;
            weight = L::clamp_to_unit(1.5F * height);
        }
        return sum;
    }

    /// Four independent values between -1 and 1, for little more than the price of one. They are
    /// value noise, whose lattice would show at a wavelength of many cells.
    HEXPLANET_KERNEL static std::array<Float, 4> four(const Octave& octave, const Point& p) {
        const auto [x, y, z] = axes(octave, p);
        std::array<Float, 4> sums{};
        for (int corner = 0; corner < 8; ++corner) {
            const Bits hash = scrambled(((corner & 1) != 0 ? x.high_key : x.low_key) ^
                                        ((corner & 2) != 0 ? y.high_key : y.low_key) ^
                                        ((corner & 4) != 0 ? z.high_key : z.low_key));
            const Float weight = ((corner & 1) != 0 ? x.blend : 1.0F - x.blend) *
                                 ((corner & 2) != 0 ? y.blend : 1.0F - y.blend) *
                                 ((corner & 4) != 0 ? z.blend : 1.0F - z.blend);
            for (int k = 0; k < 4; ++k) {
                sums[k] += weight * L::to_float(hash << 7 * k);
            }
        }
        return {0x1p-31F * sums[0], 0x1p-31F * sums[1], 0x1p-31F * sums[2], 0x1p-31F * sums[3]};
    }

private:
    /// Where a coordinate lies between two lattice planes.
    struct Axis {
        Bits low_key, high_key;
        Float from_low, from_high, blend;
    };

    /// A fixed rotation between octaves, which hides the lattice's axes.
    HEXPLANET_KERNEL static Point turn(const Point& p) {
        return {0.8F * p.y + 0.6F * p.z, -0.8F * p.x + 0.36F * p.y - 0.48F * p.z,
                -0.6F * p.x - 0.48F * p.y + 0.64F * p.z};
    }

    HEXPLANET_KERNEL static Axis axis(Float coordinate, std::uint32_t stride, std::uint32_t salt) {
        const Bits plane = L::truncate(coordinate);
        const Bits key = plane * stride + salt;
        const Float t = coordinate - L::to_float(plane);
        return {key, key + stride, t, t - 1.0F, t * t * (3.0F - 2.0F * t)};
    }

    HEXPLANET_KERNEL static std::array<Axis, 3> axes(const Octave& octave, const Point& p) {
        return {axis(p.x * octave.frequency + octave.offset.x, 0x9e3779b1U, octave.salt),
                axis(p.y * octave.frequency + octave.offset.y, 0x85ebca77U, octave.salt),
                axis(p.z * octave.frequency + octave.offset.z, 0xc2b2ae3dU, octave.salt)};
    }

    HEXPLANET_KERNEL static Bits scrambled(Bits key) {
        const Bits hash = key * 0x27d4eb2dU;
        return hash ^ hash >> 15;
    }

    /// The height at (x,y,z) of the random slope through a lattice corner, times 2^31.
    HEXPLANET_KERNEL static Float slope(Bits key, Float x, Float y, Float z) {
        const Bits hash = scrambled(key);
        return L::to_float(hash) * x + L::to_float(hash << 8) * y + L::to_float(hash << 16) * z;
    }

    HEXPLANET_KERNEL static Float mix(Float from, Float to, Float share) {
        return from + (to - from) * share;
    }

    HEXPLANET_KERNEL static Float along_edge(const Axis& x, Bits key, Float y, Float z) {
        return mix(slope(key ^ x.low_key, x.from_low, y, z),
                   slope(key ^ x.high_key, x.from_high, y, z), x.blend);
    }

    HEXPLANET_KERNEL static Float across_face(const Axis& x, const Axis& y, Bits key, Float z) {
        return mix(along_edge(x, key ^ y.low_key, y.from_low, z),
                   along_edge(x, key ^ y.high_key, y.from_high, z), y.blend);
    }

    HEXPLANET_KERNEL static Float single(const Octave& octave, const Point& p) {
        const auto [x, y, z] = axes(octave, p);
        return 0x1.8p-31F * mix(across_face(x, y, z.low_key, z.from_low),
                                across_face(x, y, z.high_key, z.from_high), z.blend);
    }
};

} // namespace hexplanet
