#pragma once

#include "pothole/storage/data_folder.hpp"

/// Care for files that someone else has had a hand in.
namespace pothole::storage {

/// False if nothing is there. Throws base::Error for a folder, or a pipe that would block its reader.
bool isStored(const std::filesystem::path& file);

/// A file that is not there is no error. Throws base::Error.
void deleteStored(const std::filesystem::path& file);

/// "progress.json" with the label "damaged" is "progress.damaged.json".
std::filesystem::path labelled(const std::filesystem::path& file, std::string_view label);

/// These use a labelled name that is still free, and give it in a notice after `reason`. They throw
/// base::Error.
void moveAside(const std::filesystem::path& file, std::string_view label, std::string_view reason,
               Notices& notices);
void copyAside(const std::filesystem::path& file, std::string_view label, std::string_view reason,
               Notices& notices);

/// Adds the messages, or the first hundred of a flood and their number.
void addNotices(const std::filesystem::path& file, const std::vector<std::string>& messages,
                Notices& notices);

} // namespace pothole::storage
