#pragma once

#include "fixture.hpp"

namespace pothole::test {

/// Looks over frames for words that do not fit, and keeps track of which of the racer's strings it has seen.
class Proofreader {
public:
    explicit Proofreader(std::string language);

    const std::string& language() const { return m_language; }

    /// Lets the screen fade in, and reads it.
    void read(const Fixture& fixture);

    /// One a line.
    std::string faults() const;
    std::string keysNeverSeen() const;

private:
    bool looksLikeKey(std::string_view word) const;
    void checkAlone(const gfx::TextRecord& record, const std::string& screen);

    std::string m_language;
    std::set<std::string, std::less<>> m_keyGroups;
    std::map<std::string, std::vector<std::string>> m_unseen; // Each string's pieces between placeholders.
    std::set<std::string> m_faults;
};

/// Every screen that the explorer finds, with the focus on each of its items.
void readEveryScreen(Proofreader& reader);
/// What only shows once something has happened.
void readMenuStates(Proofreader& reader);
void readRaceStates(Proofreader& reader);
/// Podiums, tallies, cups' tables and trophies.
void readPackEndings(Proofreader& reader);
/// The Tour from its first prompt to its credits, and the records.
void readTour(Proofreader& reader);
/// The viewer and the shelves.
void readReplays(Proofreader& reader);
/// Its tools, settings and problems.
void readEditor(Proofreader& reader);

} // namespace pothole::test
