#include "viewer/transfers.hpp"

#include "io/export_limits.hpp"
#include "io/point_table.hpp"
#include "viewer/wording.hpp"

#include <hexplanet/image_file.hpp>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> extensions_of(Import kind) {
    if (kind == Import::points) {
        return {".csv", ".tsv", ".txt"};
    }
    if (kind == Import::tiles) {
        return {".json"};
    }
    return {".png", ".jpg", ".jpeg"};
}

/// An otherwise plain recipe that holds the file.
Recipe read(Import kind, const fs::path& file, const std::string& encoding, Progress& progress) {
    Recipe recipe;
    if (kind == Import::heightmap) {
        recipe.heightmap = load_image(file);
    } else if (kind == Import::colours) {
        recipe.colours = load_colour_image(file);
    } else if (kind == Import::points) {
        recipe.points = std::make_shared<PointTable>(read_points(file, encoding, progress));
    } else {
        recipe.tiles = load_tile_set(file);
    }
    progress.report(1);
    return recipe;
}

/// The settings, with what `source` has of one kind.
Settings taking(Settings settings, Import kind, const Recipe& source) {
    Recipe& recipe = settings.recipe;
    if (kind == Import::heightmap) {
        recipe = with_heightmap(recipe, source.heightmap);
    } else if (kind == Import::colours) {
        recipe = with_colours(recipe, source.colours);
    } else if (kind == Import::points) {
        recipe.points = source.points;
    } else {
        recipe.tiles = source.tiles;
    }
    return settings;
}

} // namespace

std::span<const std::string_view> import_names() {
    static constexpr std::string_view names[] = {"heightmap", "colour map", "table of places",
                                                 "tile set"};
    return names;
}

void Transfers::drop(const fs::path& file) {
    const auto as = [&](Import kind) { return [this, kind, file] { import_file(kind, file); }; };
    if (has_extension(file, std::array<std::string, 1>{".planet"})) {
        files_.open(file);
    } else if (has_extension(file, extensions_of(Import::points))) {
        import_file(Import::points, file);
    } else if (has_extension(file, extensions_of(Import::tiles))) {
        import_file(Import::tiles, file);
    } else if (is_colour_image(file)) {
        files_.dialogs().ask(
            {"What does the image show?",
             file.filename().string() + " can colour the cells, or its brightness can shape them.",
             {{"Colours", as(Import::colours)}, {"Heights", as(Import::heightmap)}, {"Cancel"}}});
    } else {
        import_file(Import::heightmap, file);
    }
}

void Transfers::choose_import(Import kind) {
    files_.browse({"Import a " + std::string(import_names()[static_cast<int>(kind)]),
                   FileRequest::Use::read, extensions_of(kind),
                   std::bind_front(&Transfers::import_file, this, kind)});
}

void Transfers::import_file(Import kind, const fs::path& file) {
    const auto take = [&viewer = viewer_, kind](const Recipe& source) {
        const std::vector<std::string> known =
            assumptions(taking(viewer.settings(), kind, {}).recipe);
        const Settings next = taking(viewer.settings(), kind, source);
        viewer.change(next);
        for (const std::string& assumption : assumptions(next.recipe)) {
            if (std::ranges::find(known, assumption) == known.end()) {
                viewer.messages().add(Message::Kind::note, assumption);
            }
        }
        if (source.points) {
            viewer.messages().add(Message::Kind::note,
                                  "Places read: " + grouped(std::ssize(source.points->points)));
        }
    };
    viewer_.start_job("Reading " + file.filename().string(),
                      [take, kind, file, encoding = encoding_](Progress& progress) {
                          return std::bind_front(take, read(kind, file, encoding, progress));
                      });
}

bool Transfers::has_imported(Import kind) const {
    return taking({}, kind, viewer_.settings().recipe).recipe != Recipe();
}

void Transfers::remove(Import kind) {
    viewer_.change(taking(viewer_.settings(), kind, {}));
}

void Transfers::choose_export(const ExportFormat& format) {
    const std::string extension(format.extension);
    const auto confirm = [this, &format](const fs::path& file) {
        const fs::path second = format.second_file != nullptr ? format.second_file(file) : "";
        if (std::error_code unreachable; exists(second, unreachable)) {
            files_.dialogs().ask_to_replace(second, "already exists",
                                            [this, &format, file] { write(format, file); });
        } else {
            write(format, file);
        }
    };
    files_.browse({"Export as " + extension,
                   FileRequest::Use::write,
                   {extension},
                   confirm,
                   "planet" + extension});
}

void Transfers::write(const ExportFormat& format, const fs::path& file) {
    ExportOptions options = options_;
    options.look = viewer_.settings().look;
    options.relief = viewer_.settings().relief;
    const auto tell = [&viewer = viewer_, file] {
        viewer.messages().add(Message::Kind::note, "Exported " + file.string());
    };
    viewer_.read_world("Exporting " + file.filename().string(), Viewer::Urgency::asked,
                       [=, &format](const World& world, std::uint64_t, Progress& progress) {
                           validate(options);
                           format.write(file, world, options, progress);
                           return Jobs::Sequel(tell);
                       });
}

} // namespace hexplanet
