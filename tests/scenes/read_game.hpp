#pragma once

#include "proofreader.hpp"
#include "races.hpp"

namespace pothole::test {

/// A game that is proofread after each step.
struct ReadGame : Fixture {
    explicit ReadGame(Proofreader& proofreader) : Fixture(proofreader.language()), reader(proofreader) {}

    void read() const { reader.read(*this); }

    void chooseAndRead(std::string_view label) const {
        choose(label);
        read();
    }

    void pressAndRead(Key key) const {
        press(key);
        read();
    }

    void readEachItem() const {
        read();
        if (!dynamic_cast<ui::Menu*>(&shell().scenes.top())) return;
        const std::size_t count = menu().items().size();
        // The keys of a keyboard or the cells of a board all say the same.
        for (std::size_t index = 0; index < std::min<std::size_t>(count, 20); ++index) {
            moveToItem(index, Device::Mouse);
            read();
        }
    }

    void readRace(storage::Run run, int seconds) const {
        game().startRace(std::move(run));
        for (int second = 0; second < seconds && screen() == "race"; ++second) {
            for (int half = 0; half < 2; ++half) {
                advance(0.25F, 4);
                read();
            }
        }
    }

    Proofreader& reader;
};

} // namespace pothole::test
