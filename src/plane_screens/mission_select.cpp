#include "entrance.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/text.hpp"
#include "pothole/plane/map_file.hpp"
#include "scene_kit/mini_game_menu.hpp"
#include "sortie.hpp"

namespace pothole::scenes::plane_hunt {
namespace {

constexpr std::size_t lettersInLine = 33; ///< A path has no spaces to wrap at.
using namespace gfx;

constexpr std::size_t mapsInView = 10;

struct Offer {
    Mission mission;
    std::string note;
    std::string about;
    bool playable = true;
    std::optional<std::filesystem::path> unreadFile;
};

/// A random map, the duel, and then the player's own map files.
class MissionSelect final : public MiniGameMenu {
public:
    explicit MissionSelect(SceneContext& context) : MiniGameMenu(context) {
        setViewport({48, 122, 700, mapsInView * 51});
    }

    std::string_view name() const override { return "plane"; }

    void onShow() override {
        MiniGameMenu::onShow();
        const std::optional<int> best = context().progress.fewestPlaneShots;
        m_offers = {
            {{text("plane.random")}, best ? text("plane.record_of", *best) : "", text("plane.random.about")},
            {{text("plane.duel"), true}, "", text("plane.duel.about")}};
        offerMapFiles();
        onFocusMoved();
    }

    std::vector<ui::MenuItem> items() override {
        const ui::Spacing rows{{48, 122, 700, 46}, {0, 51}};
        std::vector<ui::MenuItem> all;
        all.reserve(m_offers.size());
        for (const Offer& offer : m_offers) {
            all.push_back({.label = offer.mission.title,
                           .area = rows[all.size()],
                           .select = [this, &offer] { openHunt(context(), offer.mission); },
                           .value = offer.note,
                           .enabled = offer.playable,
                           .scrolls = true});
        }
        return all;
    }

private:
    void offerMapFiles() {
        const std::filesystem::path folder = shell().dataFolder().root / "maps";
        std::vector<std::filesystem::path> files = base::listFolder(folder);
        // The terminal game leaves its log beside the map.
        std::erase_if(files, [](const std::filesystem::path& file) { return file.extension() == ".log"; });
        for (const std::filesystem::path& file : files)
            m_offers.push_back({.mission = {titleOf(file)}, .unreadFile = file});
        if (files.empty()) {
            m_offers.push_back({{text("plane.own_maps")},
                                text("plane.no_maps"),
                                text("plane.own_maps.about", base::pathExcerpt(folder, lettersInLine)),
                                false});
        }
    }

    /// Only the maps that can be in view are read, however many there are.
    void onFocusMoved() override {
        const std::size_t middle = std::min(focus(), m_offers.size() - 1);
        const std::size_t end = std::min(middle + mapsInView, m_offers.size());
        for (std::size_t row = middle - std::min(middle, mapsInView); row < end; ++row) {
            if (const auto file = m_offers[row].unreadFile) m_offers[row] = offerOf(*file);
        }
    }

    static std::string titleOf(const std::filesystem::path& file) {
        return base::excerpt(base::pathText(file.filename()), 26);
    }

    Offer offerOf(const std::filesystem::path& file) const {
        Offer offer{{titleOf(file)}};
        try {
            const plane::Map& map = offer.mission.map.emplace(
                plane::parseMap(base::readTextFile(file, plane::mapSizeLimit), offer.mission.title));
            offer.note = fmt::format("{} × {}", map.rows(), map.columns());
            offer.about =
                text("plane.map.about", map.rows(), map.columns(), map.count(plane::Content::Plane));
        } catch (const base::Error& error) {
            offer.note = text("plane.bad_map");
            offer.about = text("problem.read", shell().text.message(error.what()));
            offer.playable = false;
        }
        return offer;
    }

    void drawContent(Canvas& canvas) override {
        canvas.expect(shell().atlas()["sea"]);
        ui::drawTitle(canvas, text("minigames.plane"));
        drawAboutCard(canvas, "card_plane", m_offers[focus()].about);
    }

    std::vector<Offer> m_offers;
};

} // namespace
} // namespace pothole::scenes::plane_hunt

void pothole::scenes::openPlaneHunt(SceneContext& context) {
    context.shell.scenes.push<plane_hunt::MissionSelect>(context);
}
