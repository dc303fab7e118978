#include "viewer/files/import_export.hpp"

#include "io/export_limits.hpp"
#include "io/places/geojson_points.hpp"
#include "io/places/point_table.hpp"
#include "io/text/decoded_text.hpp"
#include "viewer/files/table_questions.hpp"
#include "viewer/recipe_limits.hpp"
#include "viewer/wording.hpp"

#include <hexplanet/tile_set.hpp>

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

/// Nothing for what is no picture.
std::optional<PictureUse> use_of(Import kind) {
    switch (kind) {
    case Import::heightmap:
        return PictureUse::heights;
    case Import::coast:
        return PictureUse::coast;
    case Import::colours:
        return PictureUse::colours;
    default:
        return std::nullopt;
    }
}

} // namespace

std::span<const std::string_view> import_names() {
    static constexpr std::string_view names[] = {"heightmap", "coast", "colour map",
                                                 "table of places", "tile set"};
    return names;
}

void ImportExport::drop(const fs::path& file) {
    if (has_extension(file, std::array<std::string, 1>{".planet"})) {
        files_.open(file);
    } else if (has_extension(file, extensions_of(Import::tiles))) {
        import_file(holds_geojson(file) ? Import::points : Import::tiles, file);
    } else if (has_extension(file, extensions_of(Import::points))) {
        import_file(Import::points, file);
    } else if (!refuses_as_pipe(file)) {
        picture_dialog_.offer(file, std::nullopt);
    }
}

void ImportExport::choose_import(Import kind) {
    files_.browse({"Import a " + std::string(import_names()[static_cast<int>(kind)]),
                   FileRequest::Use::read, extensions_of(kind),
                   std::bind_front(&ImportExport::import_file, this, kind)});
}

bool ImportExport::refuses_as_pipe(const fs::path& file) {
    // A read that waits for a writer could not be cancelled.
    std::error_code unreachable;
    const bool is_pipe = is_other(file, unreachable);
    if (is_pipe) {
        viewer_.messages().add(Message::Kind::error,
                               "cannot import '" + file.string() +
                                   "': it is a pipe or a device; name it on the command line");
    }
    return is_pipe;
}

void ImportExport::import_file(Import kind, const fs::path& file) {
    if (refuses_as_pipe(file)) {
        return;
    }
    if (use_of(kind)) {
        picture_dialog_.offer(file, use_of(kind));
    } else if (kind == Import::points) {
        import_points(file, {encoding_});
    } else {
        viewer_.start_job("Reading " + file.filename().string(), [this, file](Progress& progress) {
            const std::shared_ptr<const TileSet> tiles = load_tile_set(file);
            progress.report(1);
            return [this, tiles] {
                Recipe recipe = viewer_.settings().recipe;
                recipe.tiles = tiles;
                take(recipe);
            };
        });
    }
}

void ImportExport::import_points(const fs::path& file, const TableOptions& options) {
    const TableQuestions questions{files_.dialogs(), file.filename().string(), options,
                                   std::bind_front(&ImportExport::import_points, this, file)};
    const auto work = [this, file, options, questions](Progress& progress) -> Jobs::Completion {
        try {
            ImportedPoints imported = read_points(file, options, progress);
            const auto points = std::make_shared<const PointTable>(std::move(imported.table));
            return [this, points, notes = imported.notes] {
                if (const auto earlier = viewer_.settings().recipe.points) {
                    viewer_.messages().add(Message::Kind::note,
                                           "The places from " + earlier->name +
                                               " are replaced; Undo brings them back");
                }
                Recipe recipe = viewer_.settings().recipe;
                recipe.points = points;
                take(recipe);
                viewer_.messages().add(Message::Kind::note,
                                       "Places read: " + grouped(std::ssize(points->points)));
                for (const std::string& note : notes) {
                    viewer_.messages().add(Message::Kind::note, "In " + points->name + ", " + note);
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

void ImportExport::take(const Recipe& recipe) {
    Settings next = viewer_.settings();
    Recipe earlier = next.recipe;
    earlier.tiles = recipe.tiles == earlier.tiles ? earlier.tiles : nullptr;
    const std::vector<std::string> known = assumptions(earlier);
    next.recipe = without_clashes(recipe, viewer_.messages());
    viewer_.change(next);
    for (const std::string& assumption : assumptions(next.recipe)) {
        if (std::ranges::find(known, assumption) == known.end()) {
            viewer_.messages().add(Message::Kind::note, assumption);
        }
    }
}

bool ImportExport::has_imported(Import kind) const {
    const Recipe& recipe = viewer_.settings().recipe;
    const void* const imports[] = {recipe.heightmap.get(), recipe.coast.get(), recipe.colours.get(),
                                   recipe.points.get(), recipe.tiles.get()};
    return imports[static_cast<int>(kind)] != nullptr;
}

void ImportExport::remove(Import kind) {
    Settings next = viewer_.settings();
    if (const std::optional<PictureUse> use = use_of(kind)) {
        next.recipe = without_picture(next.recipe, *use);
    } else if (kind == Import::points) {
        next.recipe.points = nullptr;
    } else {
        next.recipe.tiles = nullptr;
    }
    viewer_.change(next);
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
