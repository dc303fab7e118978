#include "io/atomic_file.hpp"
#include "io/cell_record.hpp"
#include "io/png.hpp"
#include "io/scratch_folder.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <stb_image.h>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

TEST(CellRecord, ReadsBackExactly) {
    Recipe recipe;
    recipe.n = 3;
    const Planet planet = generate(recipe);
    const Grid& grid = planet.grid;
    const auto xyz = [](const glm::dvec3& p) { return json{p.x, p.y, p.z}; };
    for (Cell cell; cell.id < grid.size(); ++cell.id) {
        const auto [r, s, t] = grid.coords(cell);
        const auto [lat, lon] = grid.lat_lon(cell);
        json expected = {{"id", cell.id}, {"r", r}, {"s", s}, {"t", t}, {"lat", lat}, {"lon", lon}};
        expected["centre"] = xyz(grid.centre(cell));
        expected["area"] = grid.area(cell);
        for (std::size_t k = 0; k < grid.corners(cell).size(); ++k) {
            expected["corners"].push_back(xyz(grid.corners(cell)[k]));
            expected["neighbours"].push_back(grid.neighbours(cell)[k].id);
        }
        EXPECT_EQ(json::parse(cell_record(grid, cell)), expected);
        expected["elevation"] = planet.elevation_m[cell];
        expected["water"] = planet.is_water(cell);
        expected["tile"] = planet.tile(cell).name;
        expected["cost"] = planet.cost(cell) ? json(*planet.cost(cell)) : json();
        expected["region"] = 0;
        expected["flows_to"] = planet.flows_to(cell) ? json(planet.flows_to(cell)->id) : json();
        expected["river"] = planet.drain[cell].river();
        expected["temperature"] = planet.temperature_c[cell];
        expected["moisture"] = planet.moisture[cell];
        expected["biome"] = biome_names()[static_cast<int>(planet.biome(cell))];
        const Colour colour = planet.tile(cell).colour;
        expected["colour"] = fmt::format("#{:06x}", colour.r << 16 | colour.g << 8 | colour.b);
        EXPECT_EQ(json::parse(cell_record(planet, cell)), expected);
    }
}

TEST(Png, IsReadByAnotherLibrary) {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "Москва.png";
    const std::vector<std::uint8_t> rgb = {1, 2, 3, 250, 251, 252};
    write_png(file, 1, 2, rgb);
    int width = 0;
    int height = 0;
    const std::shared_ptr<stbi_uc> pixels(stbi_load(file.c_str(), &width, &height, nullptr, 3),
                                          stbi_image_free);
    ASSERT_EQ(std::pair(width, height), std::pair(1, 2));
    EXPECT_EQ(std::vector(pixels.get(), pixels.get() + 6), rgb);
    EXPECT_THROW(write_png(file, 2, 2, rgb), std::invalid_argument);
    EXPECT_THROW(write_png(folder.path() / "missing/x.png", 1, 2, rgb), std::runtime_error);
    EXPECT_THROW(write_png(folder.path(), 1, 2, rgb), std::runtime_error);
}

TEST(AtomicFile, KeepsTheEarlierFileWhenAWriteFails) {
    const ScratchFolder folder;
    folder.write("file", "earlier");
    const auto fail_half_way = [](std::FILE* stream) {
        std::fputs("half", stream);
        throw std::runtime_error("no more");
    };
    EXPECT_THROW(write_atomically(folder.path() / "file", fail_half_way), std::runtime_error);
    EXPECT_EQ(folder.read("file"), "earlier");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(AtomicFile, KeepsLinksAndPermissions) {
    const ScratchFolder folder;
    constexpr fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
    folder.write("file", "earlier");
    fs::permissions(folder.path() / "file", owner_only);
    fs::create_symlink("file", folder.path() / "link");
    write_atomically(folder.path() / "link", [](std::FILE* out) { std::fputs("later", out); });
    EXPECT_EQ(folder.read("file"), "later");
    EXPECT_EQ(fs::status(folder.path() / "file").permissions(), owner_only);
}

} // namespace
} // namespace hexplanet
