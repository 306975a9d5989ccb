#include "pattern_files.hpp"

#include "pickers.hpp"
#include "pothole/base/atomic_file.hpp"
#include "pothole/base/text.hpp"
#include "pothole/life/pattern_file.hpp"
#include "scene_kit/dialogs.hpp"

#include <utility>

namespace pothole::scenes::sandbox {
namespace {

constexpr std::size_t longestFileName = 28;
constexpr float shortestShownJob = 0.15F;
/// Past this, a list of cells is slow and large, and the tree is saved instead.
constexpr life::Population mostCellsAsRle = 1'000'000;

std::string fileNameOf(const std::filesystem::path& file) {
    return base::excerpt(base::pathText(file.filename()));
}

bool namesAFormat(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    return dot != std::string_view::npos && base::parseEnum<life::FileFormat>(name.substr(dot + 1));
}

} // namespace

PatternFiles::PatternFiles(SceneContext& context, Simulation& simulation, Camera& camera, Brush& brush)
    : m_context(context), m_simulation(simulation), m_camera(camera), m_brush(brush),
      m_folder(patternFolder(context.shell)) {}

void PatternFiles::start(std::string_view jobKey, std::function<BackgroundJob::Finish()> work) {
    m_jobKey = jobKey;
    m_jobAge = 0;
    m_job.start(std::move(work));
}

void PatternFiles::update(float seconds) {
    if (!isBusy()) return;
    m_jobAge += seconds;
    m_context.shell.attempt(m_jobKey + ".failed", [this](storage::Notices& notices) {
        m_job.poll();
        notices = std::exchange(m_warnings, {});
    });
}

std::optional<std::string> PatternFiles::activity() const {
    if (!isBusy() || m_jobAge < shortestShownJob) return std::nullopt;
    return m_context.shell.text(m_jobKey + ".busy");
}

void PatternFiles::askToOpen() {
    openFileBrowser(m_context, m_folder, [this](const std::filesystem::path& file) { open(file); });
}

void PatternFiles::open(const std::filesystem::path& file) {
    m_folder = file.parent_path();
    start("life.open", [this, file]() -> BackgroundJob::Finish {
        const life::PatternFile read =
            life::parsePatternFile(base::readBinaryFile(file, life::largestPatternFile), fileNameOf(file));
        return [this, read] {
            putOnBoard(read.pattern);
            m_warnings = read.warnings;
        };
    });
}

void PatternFiles::putOnBoard(const Pattern& pattern) {
    m_brush.take(Tool::Pencil);
    m_simulation.pause();
    m_simulation.edit(pattern);
    m_simulation.markSaved();
    m_camera.fit(pattern);
}

void PatternFiles::paste() {
    ui::Shell& shell = m_context.shell;
    std::string text = shell.window().clipboard();
    if (base::trim(text).empty()) {
        shell.toasts.tell(shell.text("life.paste.empty"));
        return;
    }
    start("life.paste", [this, text = std::move(text), source = shell.text("life.paste.source")] {
        const life::PatternFile read = life::parsePatternFile(text, source);
        if (!read.pattern.tree()) base::fail("{}: holds no live cell", source);
        return BackgroundJob::Finish([this, read] {
            Brush::canHold(read.pattern) ? m_brush.hold(read.pattern) : putOnBoard(read.pattern);
            m_warnings = read.warnings;
        });
    });
}

void PatternFiles::askToSave() {
    const base::Translator& text = m_context.shell.text;
    openTextEntry(m_context, {text("life.save.title"), text("life.save.about"), m_name, TextKind::Plain,
                              longestFileName, [this](const std::string& name) { saveAs(name); }});
}

void PatternFiles::saveAs(std::string name) {
    m_name = name;
    // A colon would name a drive on Windows, and a leading dot would hide the file.
    std::ranges::replace(name, ':', '-');
    if (name.starts_with('.')) name.front() = '_';
    if (!namesAFormat(name)) name += m_simulation.pattern().population() > mostCellsAsRle ? ".mc" : ".rle";

    const std::filesystem::path file = patternFolder(m_context.shell) / base::pathFromText(name);
    std::error_code unreadable;
    if (!exists(file, unreadable)) {
        save(file);
        return;
    }
    const base::Translator& text = m_context.shell.text;
    openQuestion(m_context, text("life.save.exists", name), text("life.save.replace"),
                 [this, file] { save(file); });
}

void PatternFiles::save(const std::filesystem::path& file) {
    start("life.save", [this, file, pattern = m_simulation.pattern()]() -> BackgroundJob::Finish {
        // Written only in the finish, so that a cancelled save leaves the old file alone.
        return [this, file, bytes = life::formatPattern(pattern, life::formatOf(file))] {
            base::writeFileAtomically(file, bytes);
            m_simulation.markSaved();
            m_folder = file.parent_path();
            m_context.shell.toasts.tell(m_context.shell.text("life.save.done", fileNameOf(file)));
        };
    });
}

} // namespace pothole::scenes::sandbox
