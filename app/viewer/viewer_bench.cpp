// What the viewer's operations cost, up to the scene being ready to draw, as N grows.
#include "base/system/peak_memory.hpp"
#include "base/testing/scratch_folder.hpp"
#include "grid/measuring.hpp"
#include "mesh/marks/point_markers.hpp"
#include "viewer/test_viewer.hpp"

#include <hexplanet/planet_file.hpp>

#include <fmt/core.h>

#include <utility>

namespace hexplanet {
namespace {

constexpr int repeats = 200;

void print(const char* name, double ms) {
    fmt::print("  {:34}{:10.3f}\n", name, ms);
}

/// Prints the mean of `work(0)`, `work(1)` and so on.
void print_mean(const char* name, const std::function<void(int)>& work) {
    print(name, milliseconds_of([&] {
                    for (int k = 0; k < repeats; ++k) {
                        work(k);
                    }
                }) / repeats);
}

void time_brush(const Model& model) {
    Document document(model, {}, {}, [] {});
    const Planet& planet = document.world().planet();
    const std::uint64_t hash = planet_hash(planet);
    print_mean("a dab of radius 5", [&](std::uint64_t k) {
        document.begin_stroke({Brush::Kind::raise, "", 500});
        document.dab(planet.grid.disk(Cell{k * 2654435761 % planet.grid.size()}, 5));
        document.end_stroke();
    });
    print_mean("its undo", [&](int) { document.undo(); });
    if (planet_hash(planet) != hash) {
        throw std::runtime_error("undoing did not restore the planet");
    }
}

void time_files(const Recipe& recipe) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "a.planet";
    Progress progress;
    std::optional<World> world(generate(recipe));
    const std::uint64_t hash = planet_hash(world->planet());
    print("save", milliseconds_of([&] { save_world(*world, file, progress); }));
    world.reset();
    print("open", milliseconds_of([&] { world = open_world(file, progress); }));
    if (planet_hash(world->planet()) != hash) {
        throw std::runtime_error("the opened planet differs");
    }
}

void time_pointer(TestViewer& test, const char* name) {
    print_mean(name, [&](int k) {
        test.move(TestViewer::middle + glm::dvec2(k - 100, k % 50));
        test.tick();
    });
    test.pointer.leave();
}

void time_change(TestViewer& test, const std::string& name, const auto& change) {
    Settings settings = test.viewer.settings();
    change(settings);
    const std::weak_ptr<const Surface> before = test.viewer.scene().surface;
    const double first_ms = milliseconds_of([&] {
        for (test.viewer.change(settings); test.viewer.scene().surface == before.lock();
             test.tick()) {
            test.woken.acquire();
        }
    });
    print((name + ", first shown").c_str(), first_ms);
    print((name + ", finished").c_str(), first_ms + milliseconds_of([&] { test.settle(); }));
}

void time_markers(const Scene& scene) {
    PointTable table;
    for (std::uint64_t k = 0; k < 1'000'000; ++k) {
        table.points.push_back({Grid(9001).lat_lon(Cell{k * 2654435761 % 800'000'000}), "Place"});
    }
    std::optional<PointMarkers> markers;
    print("a million places, once", milliseconds_of([&] { markers.emplace(table); }));
    const MarkerSizes sizes{10, [](const std::string&) { return glm::dvec2(50, 18); }};
    print("a million places, a frame", milliseconds_of([&] { markers->place(scene, sizes); }, 3));
}

void time_viewer(int n) {
    fmt::print("N = {:<32}{:>10}\n", n, "ms");
    time_files(recipe_of(n));
    Model model = TestViewer::model_of(recipe_of(n));
    time_brush(model);
    model.world->settle();
    TestViewer test(std::exchange(model, {}), {20, 30});
    time_markers(test.viewer.scene());
    time_pointer(test, "hover, whole globe");
    test.viewer.selection().go_to("@20,30");
    test.settle();
    time_pointer(test, "hover, close");
    test.viewer.set_style({ViewKind::map});
    time_pointer(test, "hover, map");
    time_change(test, "elevation layer",
                [](Settings& next) { next.look.layer = layer_named("elevation"); });
    time_change(test, "area layer", [](Settings& next) { next.look.layer = layer_named("area"); });
    time_change(test, "terrain layer", [](Settings& next) { next.look.layer = terrain_layer(); });
    time_change(test, "sea level", [](Settings& next) { next.recipe.ocean = 0.41; });
    time_change(test, "warmth", [](Settings& next) { next.recipe.warmth_c = 5; });
    fmt::print("  {:34}{:10}\n", "peak memory so far, in MB", peak_memory_mb());
}

} // namespace
} // namespace hexplanet

int main() try {
    for (const int n : {32, 333, 2048}) {
        hexplanet::time_viewer(n);
    }
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
