#include "fixture.hpp"
#include "pothole/plane/duel.hpp"
#include "pothole/plane/log.hpp"
#include "scene_kit/record_book.hpp"

#include <doctest/doctest.h>

namespace pothole::test::plane_scene {
namespace {

/// Plays on a 10 x 10 map, and knows where the plane is from a copy of the game's luck.
class Gunner : public Fixture {
public:
    explicit Gunner(Device device = Device::Keyboard, std::string language = "en")
        : Fixture(std::move(language)), m_device(device) {
        choose("menu.minigames", device);
        choose("minigames.plane", device);
    }

    const plane::Placement& startAlone() {
        base::Random luck = game().luck;
        start("plane.random", {380, 122}, 52);
        return plane::randomPlacement(luck);
    }

    plane::Duel startDuel() {
        base::Random luck = game().luck;
        start("plane.duel", {84, 182}, 47);
        return plane::Duel(base::Random::seeded(luck.next()));
    }

    void shoot(plane::Cell cell) {
        if (m_device == Device::Mouse) {
            click(m_corner +
                  gfx::Vec2{gfx::real(cell.column) + 0.5F, gfx::real(cell.row) + 0.5F} * m_cellSize);
            return;
        }
        // Only ever down and right, so the aim has to go round the edges.
        for (; m_aim.row != cell.row; m_aim.row = (m_aim.row + 1) % 10) act(Action::Down, m_device);
        for (; m_aim.column != cell.column; m_aim.column = (m_aim.column + 1) % 10)
            act(Action::Right, m_device);
        act(Action::Confirm, m_device);
    }

    void shootDown(const plane::Placement& target) {
        for (const plane::Cell cell : target.cells) shoot(cell);
        advance(1.5F, 10);
    }

    std::string log() const { return readBytes(folder.path() / "plane-hunt.log"); }

private:
    void start(std::string_view mission, gfx::Vec2 corner, float cellSize) {
        choose(mission, m_device);
        m_corner = corner;
        m_cellSize = cellSize;
        m_aim = {4, 4};
    }

    Device m_device;
    gfx::Vec2 m_corner;
    float m_cellSize = 0;
    plane::Cell m_aim;
};

/// No plane covers a corner of the map.
constexpr plane::Cell emptySky{0, 0};

} // namespace

TEST_CASE("Plane Hunt is won with each device, writes the terminal's log and keeps the record") {
    for (const Device device : everyDevice) {
        Gunner gunner(device);
        const plane::Placement& target = gunner.startAlone();
        gunner.shoot(emptySky);
        CHECK(gunner.shows("plane.miss"));
        gunner.shootDown(target);
        CHECK(gunner.shows("plane.new_record"));
        CHECK(gunner.sound.music() == audio::Music::Calm);

        plane::Hunt model(plane::mapOf(target));
        std::string expected = logEntry(*model.shoot(emptySky), model);
        for (const plane::Cell cell : target.cells) expected += logEntry(*model.shoot(cell), model);
        CHECK(gunner.log() == expected);

        gunner.act(Action::Confirm, device);
        CHECK(gunner.shows("plane.find_it"));
        CHECK(gunner.log() == expected);
        gunner.act(Action::Back, device);
        CHECK(gunner.screen() == "plane");
        gunner.relaunch();
        CHECK(gunner.game().progress.fewestPlaneShots == model.shots());
        CHECK(gunner.game().records().all().has(storage::Feat::Sharpshooter));
    }
}

TEST_CASE("neither a hinted hunt nor a worse one sets the record") {
    Gunner gunner;
    const plane::Placement& target = gunner.startAlone();
    const std::size_t plainTexts = gunner.texts().size();
    gunner.act(Action::Special);
    CHECK(gunner.texts().size() > plainTexts + 90);
    gunner.act(Action::Special);
    gunner.shootDown(target);
    CHECK(gunner.shows("plane.down"));
    CHECK(!gunner.game().progress.fewestPlaneShots);
    CHECK(gunner.game().records().all().feats.empty());

    gunner.act(Action::Back);
    gunner.game().progress.fewestPlaneShots = 7;
    gunner.shootDown(gunner.startAlone());
    CHECK(gunner.shows("plane.down"));
    CHECK(!gunner.shows("plane.new_record"));
    CHECK(gunner.game().progress.fewestPlaneShots == 7);
}

TEST_CASE("a shot too many leaves the wreck on the screen") {
    Gunner gunner;
    for (const plane::Cell cell : gunner.startAlone().cells) gunner.shoot(cell);
    gunner.act(Action::Confirm);
    CHECK(gunner.shows("plane.down"));
}

TEST_CASE("a duel is won by perfect aim, and lost by shooting at the sky") {
    for (const Device device : everyDevice) {
        Gunner gunner(device, "vi");
        gunner.shootDown(gunner.startDuel().player().target);
        CHECK(gunner.shows("results.you_win"));
        CHECK(!gunner.game().progress.fewestPlaneShots);

        gunner.act(Action::Back, device);
        gunner.startDuel();
        for (int shot = 0; shot < 100; ++shot) gunner.shoot(emptySky);
        CHECK(gunner.shows("results.you_lose"));
        CHECK(gunner.sound.timesPlayed(audio::Effect::Loss) == 1);
    }
}

TEST_CASE("a map file is played from the maps folder, and a wrong one is refused with its line") {
    const Fixture game;
    game.folder.write("maps/bad.txt", "1 2\n0 7\n");
    game.folder.write("maps/small.txt", "2 3\n0 1 0\n1 1 1\n");
    game.folder.write("maps/small.txt.log", "");
    game.game().open("plane");
    CHECK(game.labels().size() == 4);
    game.choose("bad.txt");
    CHECK(game.screen() == "plane");
    CHECK(game.shows("bad.txt: line 2"));

    game.choose("small.txt");
    game.act(Action::Confirm);
    game.act(Action::Confirm);
    CHECK(readBytes(game.folder.path() / "plane-hunt.log") ==
          "0\t1\thit\n0 0 0 \n1 1 1 \n0\t1\tmiss\n0 0 0 \n1 1 1 \n");
    for (const Action step : {Action::Down, Action::Left, Action::Left}) {
        game.act(step);
        game.act(Action::Confirm);
    }
    CHECK(game.shows("plane.down"));
    CHECK(!game.game().progress.fewestPlaneShots);
}

TEST_CASE("a log that cannot be written is reported, and the hunt goes on") {
    Gunner gunner;
    create_directories(gunner.folder.path() / "plane-hunt.log");
    gunner.shootDown(gunner.startAlone());
    CHECK_CONTAINS(gunner.shell().toasts.showing(), "cannot be written");
    CHECK(gunner.shows("plane.down"));
}

TEST_CASE("leaving a hunt under way asks first, and staying loses nothing") {
    for (const Device device : everyDevice) {
        Gunner gunner(device);
        const plane::Placement& target = gunner.startAlone();
        gunner.shoot(emptySky);
        gunner.act(Action::Back, device);
        CHECK(gunner.shows("plane.leave.question"));
        gunner.choose("question.cancel", device);
        gunner.shootDown(target);
        CHECK(gunner.game().progress.fewestPlaneShots == std::ssize(target.cells) + 1);
        gunner.act(Action::Back, device);
        REQUIRE(gunner.screen() == "plane");

        gunner.startDuel();
        gunner.shoot(emptySky);
        gunner.act(Action::Back, device);
        gunner.choose("plane.leave", device);
        CHECK(gunner.screen() == "plane");
    }
}

} // namespace pothole::test::plane_scene
