// What the viewer's operations cost, up to the scene being ready to draw, as N grows.
#include "base/system/peak_memory.hpp"
#include "base/testing/scratch_folder.hpp"
#include "grid/measuring.hpp"
#include "mesh/marks/point_markers.hpp"
#include "viewer/test_viewer.hpp"

#include <hexplanet/planet_file.hpp>

#include <fmt/core.h>

#include <random>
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

/// A stroke of the Shape tool, with its usual sizes and as many points as it would take.
Shape usual_stroke(Shape::Kind kind, double width_km, int height_m = 0) {
    constexpr double length_km = 4000;
    Shape shape{kind, {}, width_km / planet_radius_km, height_m};
    const int steps = static_cast<int>(6 * length_km / width_km);
    for (int step = 0; step <= steps; ++step) {
        const double along_deg = glm::degrees(length_km / planet_radius_km) * step / steps;
        shape.path.push_back({20 + 4 * std::sin(along_deg / 8), 30 + along_deg});
    }
    return shape;
}

/// Each shape is drawn a point at a time, on top of those before it.
void time_shapes(int n) {
    fmt::print("Shapes, N = {:<24}{:>10}\n", n, "ms");
    const Model model = TestViewer::model_of(recipe_of(n));
    for (const Shape& whole :
         {usual_stroke(Shape::Kind::land, 3000), usual_stroke(Shape::Kind::range, 900, 4000),
          usual_stroke(Shape::Kind::lake, 500)}) {
        const std::string name(shape_kind_names()[static_cast<std::size_t>(whole.kind)]);
        Shape so_far = whole;
        so_far.path.clear();
        const double drawing_ms = milliseconds_of([&] {
            for (const LatLon place : whole.path) {
                so_far.path.push_back(place);
                model.surface->refresh(model.world->sketch(so_far));
            }
        });
        print(("a dab of " + name).c_str(), drawing_ms / static_cast<double>(whole.path.size()));
        print("its end, and settling", milliseconds_of([&] {
                  Progress progress;
                  model.world->end_stroke();
                  model.surface->refresh(
                      model.world->settle(model.world->find_water_changes(progress)));
              }));
    }
}

void time_opening_shapes(int n) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "a.planet";
    Progress progress;
    World world(generate(recipe_of(n)));
    const auto time_opening = [&](const char* name) {
        save_world(world, file, progress);
        if (planet_hash(open_world(file, progress).planet()) != planet_hash(world.planet())) {
            throw std::runtime_error("the opened planet differs");
        }
        print(name, milliseconds_of([&] { open_world(file, progress); }, 3));
    };
    time_opening("open with no shapes");
    std::mt19937 random(5);
    for (std::size_t k = 0; k < 1000; ++k) {
        const LatLon from{random() % 140 - 70., random() % 360 - 180.};
        const LatLon to{from.lat + random() % 16 - 8., from.lon + random() % 16 - 8.};
        world.draw({static_cast<Shape::Kind>(k % shape_kind_names().size()),
                    {from, to},
                    (100. + random() % 900) / planet_radius_km,
                    1500});
    }
    world.settle();
    time_opening("open with 1000 shapes");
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

/// With the argument "shapes" it times those alone.
int main(int argc, char** argv) try {
    for (const int n : {256, 512}) {
        hexplanet::time_shapes(n);
        hexplanet::time_opening_shapes(n);
    }
    if (argc > 1 && std::string_view(argv[1]) == "shapes") {
        return 0;
    }
    for (const int n : {32, 333, 2048}) {
        hexplanet::time_viewer(n);
    }
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
