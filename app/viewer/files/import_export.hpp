#pragma once

#include "io/export_formats.hpp"
#include "io/places/table_file.hpp"
#include "viewer/files/files.hpp"
#include "viewer/pictures/picture_dialog.hpp"

namespace hexplanet {

/// What a file can add to a recipe.
enum class Import : std::uint8_t { heightmap, coast, colours, points, tiles };
/// What users call each, indexed by the enum.
std::span<const std::string_view> import_names();

/// Brings other programs' files into a viewer, and writes files for them, in the background.
class ImportExport {
public:
    /// `encoding` is the first that a table of places is tried in.
    ImportExport(Viewer& viewer, Files& files, std::string encoding = "UTF-8")
        : viewer_(viewer), files_(files), encoding_(std::move(encoding)) {}

    /// Opens or imports a file by its kind. A picture goes to its dialog.
    void drop(const std::filesystem::path& file);
    void choose_import(Import kind);
    void import_file(Import kind, const std::filesystem::path& file);
    bool has_imported(Import kind) const;
    void remove(Import kind);
    PictureDialog& picture_dialog() { return picture_dialog_; }

    /// The look and the relief are taken from the viewer.
    ExportOptions& export_options() { return options_; }
    SizePx map_size() const { return hexplanet::map_size(options_, viewer_.planet().grid); }
    void choose_export(const ExportFormat& format);

private:
    /// Asks for the encoding or the columns where they are in doubt, and tries again.
    void import_points(const std::filesystem::path& file, const TableOptions& options);
    /// Takes a recipe with new places or a new tile set, and says what that assumes.
    void take(const Recipe& recipe);
    /// Leaves a message if it is one.
    bool refuses_as_pipe(const std::filesystem::path& file);
    void write(const ExportFormat& format, const std::filesystem::path& file);

    Viewer& viewer_;
    Files& files_;
    std::string encoding_;
    ExportOptions options_;
    PictureDialog picture_dialog_{viewer_};
};

} // namespace hexplanet
