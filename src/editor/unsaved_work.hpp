#pragma once

#include "document.hpp"

/// Work that has not been saved is kept in the data folder, in a file for each sitting, until it is saved or
/// thrown away. All of these throw base::Error.
namespace pothole::editor {

std::filesystem::path newUnsavedFile(const storage::DataFolder& folder);

/// The newest first.
std::vector<std::filesystem::path> unsavedFiles(const storage::DataFolder& folder);

/// `source` is the file that the work is to be saved to.
void keepUnsaved(const std::filesystem::path& file, const Draft& draft,
                 const std::optional<SourceFile>& source);

/// If it has a track file, one undo leads back to that.
Document resumeUnsaved(const std::filesystem::path& file, const race::Rules& rules,
                       storage::Notices& notices);

/// One that is not there is no error.
void discardFile(const std::filesystem::path& file);

} // namespace pothole::editor
