#pragma once

#include "pothole/base/text.hpp"
#include "pothole/cli/run.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <sstream>

namespace pothole::test {

/// Runs the program in this process, on a data folder of its own.
struct CommandLine {
    using Arguments = std::vector<std::string>;

    TempFolder folder;
    std::filesystem::path assets = assetFolder();

    Finished run(Arguments arguments) const {
        arguments.insert(arguments.begin(), {"--data-dir", base::pathText(folder.path())});
        std::istringstream in;
        std::ostringstream out;
        std::ostringstream err;
        const int status = cli::run(arguments, assets, {in, out, err});
        return {status, out.str(), err.str()};
    }

    /// Of a command that must succeed without a complaint.
    std::string output(const Arguments& arguments) const {
        const Finished finished = run(arguments);
        CHECK_MESSAGE(finished.err.empty(), finished.err);
        CHECK(finished.status == 0);
        return finished.out;
    }

    std::string file(const std::string& name, std::string_view bytes = "") const {
        return base::pathText(folder.write(base::pathFromText(name), bytes));
    }

    /// Switches to a copy of the assets that lacks one file.
    void dropAsset(const std::filesystem::path& name) {
        namespace fs = std::filesystem;
        assets = folder.path() / "assets";
        fs::remove_all(assets);
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(assetFolder())) {
            const fs::path relative = entry.path().lexically_relative(assetFolder());
            if (entry.is_directory() || relative == name) continue;
            fs::create_directories((assets / relative).parent_path());
#ifdef _WIN32 // There only administrators may make links.
            fs::copy_file(entry.path(), assets / relative);
#else
            fs::create_symlink(entry.path(), assets / relative);
#endif
        }
    }

    void damageAsset(const std::filesystem::path& name) {
        dropAsset(name);
        folder.write("assets" / name, "{\"cut short");
    }
};

/// Nothing but one line on standard error, which holds `cause`.
inline void checkRefusal(const Finished& finished, int status, std::string_view cause) {
    INFO(cause, " in ", finished.err);
    CHECK(finished.status == status);
    CHECK(finished.out.empty());
    CHECK(finished.err.starts_with("pothole: "));
    CHECK(std::ranges::count(finished.err, '\n') == 1);
    CHECK(contains(finished.err, cause));
}

} // namespace pothole::test
