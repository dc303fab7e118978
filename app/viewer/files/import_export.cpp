#include "viewer/files/import_export.hpp"

#include "image/colour_image.hpp"
#include "io/export_limits.hpp"
#include "io/pictures/picture_file.hpp"
#include "io/places/geojson_points.hpp"
#include "io/places/point_table.hpp"
#include "io/text/decoded_text.hpp"
#include "viewer/files/table_questions.hpp"
#include "viewer/recipe_limits.hpp"
#include "viewer/wording.hpp"
#include "world/planet/idle_settings.hpp"
#include "world/planet/traits.hpp"
#include "world/terrain/coast_import.hpp"
#include "world/terrain/height_import.hpp"

#include <fstream>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> extensions_of(Import kind) {
    if (kind == Import::points) {
        return {".csv", ".tsv", ".txt", ".geojson", ".json"};
    }
    if (kind == Import::tiles) {
        return {".json"};
    }
    return {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".bmp"};
}

/// A .json file may also be a tile set.
bool holds_geojson(const fs::path& file) {
    if (std::error_code unreachable; !is_regular_file(file, unreachable)) {
        return false;
    }
    std::string start(1 << 16, '\0');
    std::ifstream stream(file, std::ios::binary);
    start.resize(stream.read(start.data(), std::ssize(start)).gcount());
    return begins_as_geojson(start);
}

/// An otherwise plain recipe that holds an image or a tile set.
Recipe read(Import kind, const fs::path& file, Progress& progress) {
    Recipe recipe;
    if (kind == Import::heightmap) {
        recipe.heightmap = import_heights(read_picture(file), {.sea = true}).heightmap;
    } else if (kind == Import::coast) {
        recipe.coast = import_coast(read_picture(file));
    } else if (kind == Import::colours) {
        recipe.colours = std::make_shared<const ColourImage>(read_picture(file));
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
        recipe.coast = has_measured_heights(recipe) ? recipe.coast : nullptr;
    } else if (kind == Import::coast) {
        recipe.coast = source.coast;
        recipe.invert_coast = false;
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
    static constexpr std::string_view names[] = {"heightmap", "coast", "colour map",
                                                 "table of places", "tile set"};
    return names;
}

void ImportExport::drop(const fs::path& file) {
    const auto as = [&](Import kind) { return [this, kind, file] { import_file(kind, file); }; };
    if (has_extension(file, std::array<std::string, 1>{".planet"})) {
        files_.open(file);
    } else if (has_extension(file, extensions_of(Import::tiles))) {
        import_file(holds_geojson(file) ? Import::points : Import::tiles, file);
    } else if (has_extension(file, extensions_of(Import::points))) {
        import_file(Import::points, file);
    } else if (is_colour_image(file)) {
        files_.dialogs().ask(
            {"What does the image show?",
             file.filename().string() + " can colour the cells, or its brightness can shape them.",
             {{"Colours", as(Import::colours)}, {"Heights", as(Import::heightmap)}, {"Cancel"}}});
    } else {
        import_file(Import::heightmap, file);
    }
}

void ImportExport::choose_import(Import kind) {
    files_.browse({"Import a " + std::string(import_names()[static_cast<int>(kind)]),
                   FileRequest::Use::read, extensions_of(kind),
                   std::bind_front(&ImportExport::import_file, this, kind)});
}

void ImportExport::import_file(Import kind, const fs::path& file) {
    if (std::error_code unreachable; is_other(file, unreachable)) {
        // A read that waits for a writer could not be cancelled.
        viewer_.messages().add(Message::Kind::error,
                               "cannot import '" + file.string() +
                                   "': it is a pipe or a device; name it on the command line");
    } else if (kind == Import::points) {
        import_points(file, {encoding_});
    } else {
        viewer_.start_job(
            "Reading " + file.filename().string(), [this, kind, file](Progress& progress) {
                return [this, kind, source = read(kind, file, progress)] { take(kind, source); };
            });
    }
}

void ImportExport::import_points(const fs::path& file, const TableOptions& options) {
    const TableQuestions questions{files_.dialogs(), file.filename().string(), options,
                                   std::bind_front(&ImportExport::import_points, this, file)};
    const auto work = [this, file, options, questions](Progress& progress) -> Jobs::Completion {
        try {
            ImportedPoints imported = read_points(file, options, progress);
            Recipe source;
            source.points = std::make_shared<PointTable>(std::move(imported.table));
            return [this, source, notes = imported.notes] {
                if (const auto earlier = viewer_.settings().recipe.points) {
                    viewer_.messages().add(Message::Kind::note,
                                           "The places from " + earlier->name +
                                               " are replaced; Undo brings them back");
                }
                take(Import::points, source);
                viewer_.messages().add(Message::Kind::note,
                                       "Places read: " +
                                           grouped(std::ssize(source.points->points)));
                for (const std::string& note : notes) {
                    viewer_.messages().add(Message::Kind::note,
                                           "In " + source.points->name + ", " + note);
                }
            };
        } catch (const WrongEncoding&) {
            const std::vector<EncodingPreview> previews = preview_encodings(read_table_bytes(file));
            if (previews.empty()) {
                throw;
            }
            return [questions, previews] { questions.ask_encoding(previews); };
        } catch (const UnclearColumns& error) {
            return [questions, columns = error.candidates] { questions.ask_columns(columns); };
        }
    };
    viewer_.start_job("Reading " + file.filename().string(), work);
}

void ImportExport::take(Import kind, const Recipe& source) {
    std::vector<std::string> known = assumptions(taking(viewer_.settings(), kind, {}).recipe);
    Settings next = taking(viewer_.settings(), kind, source);
    next.recipe = without_clashes(next.recipe, viewer_.messages());
    // The panel shows which settings are idle.
    std::ranges::move(idle_setting_notes(next.recipe), std::back_inserter(known));
    viewer_.change(next);
    for (const std::string& assumption : assumptions(next.recipe)) {
        if (std::ranges::find(known, assumption) == known.end()) {
            viewer_.messages().add(Message::Kind::note, assumption);
        }
    }
}

bool ImportExport::has_imported(Import kind) const {
    return taking({}, kind, viewer_.settings().recipe).recipe != Recipe();
}

void ImportExport::remove(Import kind) {
    viewer_.change(taking(viewer_.settings(), kind, {}));
}

void ImportExport::choose_export(const ExportFormat& format) {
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

void ImportExport::write(const ExportFormat& format, const fs::path& file) {
    ExportOptions options = options_;
    options.look = viewer_.settings().look;
    options.relief = viewer_.settings().relief;
    const auto tell = [&viewer = viewer_, file] {
        viewer.messages().add(Message::Kind::note, "Exported " + file.string());
    };
    viewer_.document().read_world(
        "Exporting " + file.filename().string(),
        [=, &format](const World& world, std::uint64_t, Progress& progress) {
            validate(options);
            format.write(file, world, options, progress);
            return Jobs::Completion(tell);
        });
}

} // namespace hexplanet
