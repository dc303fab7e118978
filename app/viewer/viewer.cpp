#include "viewer/viewer.hpp"

#include "io/cell_record.hpp"
#include "mesh/picking.hpp"
#include "viewer/screenshot.hpp"
#include "viewer/wording.hpp"

#include <fmt/core.h>

#include <sstream>

namespace hexplanet {
namespace {

std::optional<Cell> cell_drawn_at(const Scene& scene, glm::dvec2 pixel) {
    const std::optional<Hit> hit = pick(scene, pixel);
    return hit ? std::optional(hit->cell) : std::nullopt;
}

} // namespace

Viewer::Viewer(Scene first, const Recipe& recipe, const std::function<void()>& wake)
    : scene_(std::move(first)), settings_{planet().recipe, scene_.relief, scene_.surface->look(),
                                          scene_.sun},
      ocean_share_(ocean_share(planet())), legend_(legend_of(planet(), settings_.look.layer)),
      navigator_(scene_), builder_(scene_.surface, wake), jobs_(wake) {
    change({recipe, scene_.relief, settings_.look, scene_.sun});
}

bool Viewer::attempt(const std::function<void()>& operation) {
    try {
        operation();
        return true;
    } catch (const std::exception& error) {
        messages_.add(Message::Kind::error, error.what());
        return false;
    }
}

void Viewer::advance(double now_s) {
    now_s_ = now_s;
    messages_.advance(now_s);
    while (!attempt([this] { jobs_.finish_ended(); })) {
    }
    collect_planet();
    navigator_.advance(now_s);
    hovered_ = pointer_ ? cell_drawn_at(scene_, *pointer_) : std::nullopt;
}

std::optional<double> Viewer::next_advance_s() const {
    constexpr double progress_interval_s = 0.1;
    if (navigator_.is_moving()) {
        return now_s_;
    }
    if (activity()) {
        return now_s_ + progress_interval_s;
    }
    if (!messages_.shown().empty()) {
        return std::ranges::min(messages_.shown(), {}, &Message::expires_s).expires_s;
    }
    return std::nullopt;
}

void Viewer::collect_planet() {
    std::optional<PlanetBuilder::Outcome> outcome = builder_.take();
    if (!outcome) {
        return;
    }
    if (!outcome->surface) {
        messages_.add(Message::Kind::error, outcome->error);
        change({planet().recipe, scene_.relief, scene_.surface->look(), scene_.sun});
        return;
    }
    scene_.surface = std::move(outcome->surface);
    ocean_share_ = outcome->ocean_share;
    legend_ = legend_of(planet(), scene_.surface->look().layer);
    navigator_.refit();
    if (selected_) {
        selected_ = planet().grid.cell_at(selected_place_);
    }
}

std::optional<Activity> Viewer::activity() const {
    if (const std::string* label = jobs_.current()) {
        return Activity{*label, std::nullopt};
    }
    if (const std::optional<float> share = builder_.progress()) {
        return Activity{fmt::format("Building N = {}", settings_.recipe.n), share};
    }
    return std::nullopt;
}

std::string Viewer::title() const {
    return fmt::format("hexplanet - {}, N = {}", planet_name(planet().recipe), planet().grid.n());
}

void Viewer::resize(SizePx size) {
    if (size.width > 0 && size.height > 0) {
        scene_.size = size;
    }
}

void Viewer::change(const Settings& settings) {
    if (!attempt([&] { validate(settings.recipe); })) {
        return;
    }
    if (settings.recipe != settings_.recipe || settings.look != settings_.look) {
        builder_.request({settings.recipe, settings.look});
    }
    scene_.sun = settings.sun;
    settings_ = settings;
    if (scene_.relief != settings.relief) {
        scene_.relief = settings.relief;
        navigator_.refit();
    }
}

void Viewer::set_n(int n) {
    Settings settings = settings_;
    settings.recipe.n = n;
    change(settings);
}

void Viewer::type_n(const std::string& text) {
    std::istringstream words(text);
    if (int n = 0; words >> n && (words >> std::ws).eof()) {
        set_n(n);
    } else {
        messages_.add(Message::Kind::error,
                      fmt::format("N cannot be \"{}\"; give a whole number from 1 to {}", text,
                                  Recipe::max_n));
    }
}

void Viewer::set_preset(Preset preset) {
    Settings settings = settings_;
    const Recipe& old = settings_.recipe;
    settings.recipe = {};
    settings.recipe.n = old.n;
    settings.recipe.layout = old.layout;
    settings.recipe.preset = preset;
    settings.recipe.seed = old.seed;
    settings.recipe.tiles = old.tiles;
    change(settings);
}

void Viewer::new_seed() {
    Settings settings = settings_;
    settings.recipe.seed = random_name();
    change(settings);
}

void Viewer::open(const std::filesystem::path& file) {
    jobs_.start("Reading " + file.filename().string(), [this, file]() -> Jobs::Sequel {
        const bool is_tile_set = file.extension() == ".json" || file.extension() == ".JSON";
        return [this, tiles = is_tile_set ? load_tile_set(file) : nullptr,
                image = is_tile_set ? nullptr : load_image(file)] {
            Settings settings = settings_;
            if (tiles) {
                settings.recipe.tiles = tiles;
            } else {
                settings.recipe.heightmap = image;
                settings.recipe.height_range.reset();
            }
            change(settings);
            for (const std::string& assumption : assumptions(settings.recipe)) {
                messages_.add(Message::Kind::note, assumption);
            }
        };
    });
}

void Viewer::select(std::optional<Cell> cell) {
    selected_ = cell;
    if (cell) {
        selected_place_ = planet().grid.centre(*cell);
    }
}

void Viewer::click(glm::dvec2 pixel) {
    select(cell_drawn_at(scene_, pixel));
}

void Viewer::go_to(std::string_view text) {
    attempt([&] {
        const Cell cell = planet().grid.parse_cell(text);
        select(cell);
        navigator_.fly_to(cell);
    });
}

std::optional<std::string> Viewer::copy_selected() {
    if (!selected_) {
        messages_.add(Message::Kind::note, "Nothing to copy; click a cell first");
        return std::nullopt;
    }
    messages_.add(Message::Kind::note,
                  "Copied the record of " + coords_text(planet().grid, *selected_));
    return cell_record(planet(), *selected_);
}

std::vector<Mark> Viewer::marks() const {
    std::vector<Mark> marks;
    if (hovered_) {
        for (const Cell next : planet().grid.neighbours(*hovered_)) {
            marks.push_back({next, hover_colour, 0.15F, 0.5F});
        }
        marks.push_back({*hovered_, hover_colour, 0.3F, 2});
    }
    if (selected_) {
        marks.push_back({*selected_, selection_colour, 0.3F, 3});
    }
    return marks;
}

void Viewer::save_screenshot(std::vector<std::uint8_t> rgb, const std::filesystem::path& folder) {
    jobs_.start("Saving the picture",
                [this, rgb = std::move(rgb), size = scene_.size, folder]() -> Jobs::Sequel {
                    return [this, file = write_screenshot(folder, size, rgb)] {
                        messages_.add(Message::Kind::note, "Saved " + file.string());
                    };
                });
}

} // namespace hexplanet
