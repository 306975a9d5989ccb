#include "dice_terminal.hpp"

#include "pothole/base/os.hpp"
#include "pothole/dice/table_text.hpp"
#include "pothole/net/client.hpp"
#include "typed_lines.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace pothole::cli {
namespace {

std::string commaList(const std::vector<std::string>& names) {
    return fmt::format("{}", fmt::join(names, ", "));
}

/// The keyboard is polled, never waited for, so that news from the server shows while the player thinks.
class DiceTerminal {
public:
    DiceTerminal(const Arguments& arguments, const net::Address& address)
        : m_out(arguments.out()), m_words(arguments.translator()), m_typed(arguments.in()),
          m_givenName(arguments.text("--name")), m_rollsByItself(arguments.has("--auto")),
          m_client(address, base::Random::seeded(base::unguessableSeed())) {}

    void play() {
        constexpr std::chrono::milliseconds keyboardInterval{20};
        constexpr std::chrono::milliseconds idleInterval{1000};
        while (view().stage != dice::Stage::Finished) {
            m_out.flush();
            m_client.wait(wantsName() || m_client.mayRoll() ? keyboardInterval : idleInterval);
            m_client.update();
            while (const auto message = m_client.next()) {
                std::visit([this](const auto& known) { tell(known); }, *message);
            }
            if (m_client.failure()) throw base::Error(describe(*m_client.failure(), m_words));
            if (wantsName()) offerName();
            if (m_client.mayRoll()) rollIfAsked();
        }
    }

private:
    const dice::View& view() const { return m_client.view(); }
    bool wantsName() const { return view().stage == dice::Stage::Naming; }

    template <class... Values>
    void say(std::string_view key, const Values&... values) {
        m_out << m_words(key, values...) << '\n';
    }

    std::string driver(int seat) const {
        return fmt::format("{} ({})", view().table->car(seat).name, dice::carLetter(seat));
    }

    std::string rejectionText() const {
        return m_words(fmt::format("dice.rejected.{}", base::nameOf(*view().rejection)));
    }

    void offerName() {
        const auto name = m_givenName ? std::exchange(m_givenName, std::nullopt) : m_typed.poll();
        if (name) {
            m_client.join(*name);
        } else if (m_typed.haveEnded() && m_rollsByItself && !view().rejection) {
            m_client.join(fmt::format("auto_{:05}", base::unguessableSeed() % 100'000));
        } else if (m_typed.haveEnded()) {
            base::fail("{}{}", view().rejection ? rejectionText() + ' ' : "", m_words("dice.join.no_name"));
        }
    }

    void rollIfAsked() {
        if (!m_rollsByItself && !m_typed.poll()) {
            if (!m_typed.haveEnded()) return;
            say("dice.join.input_ended");
            m_rollsByItself = true;
        }
        if (const auto value = m_client.roll()) say("dice.join.you_rolled", *value);
    }

    void tell(const dice::Hello& hello) {
        say("dice.join.connected", hello.players);
        if (!m_givenName) say("dice.join.ask_name");
    }

    void tell(const dice::Rejected& /*kept in the view*/) {
        m_out << rejectionText() << '\n';
        say("dice.join.ask_name");
    }

    void tell(const dice::Joined& joined) { say("dice.join.joined", joined.name); }

    void tell(const dice::Lobby& lobby) {
        say("dice.join.lobby", lobby.names.size(), view().playersWanted, commaList(lobby.names));
    }

    void tell(const dice::Start& start) {
        std::vector<std::string> drivers;
        drivers.reserve(start.names.size());
        for (int seat = 0; seat < std::ssize(start.names); ++seat) drivers.push_back(driver(seat));
        say("dice.join.start", start.track.length(), commaList(drivers), driver(start.seat));
        say("dice.join.legend");
        m_out << tableText(*view().table);
        m_tableIsShown = true;
    }

    void tell(const dice::Turn& turn) {
        if (turn.seat != view().seat) {
            say("dice.join.turn_of", driver(turn.seat));
        } else if (!m_rollsByItself) {
            if (!std::exchange(m_tableIsShown, true)) m_out << tableText(*view().table);
            say("dice.join.your_turn");
        }
    }

    void tell(const dice::Moved& moved) {
        const int effect = view().table->track().effectOf(moved.move.landed);
        m_out << moveSentence(m_words, driver(moved.seat), moved, effect) << '\n';
        m_tableIsShown = false;
    }

    void tell(const dice::Left& left) { say("dice.left", driver(left.seat)); }

    void tell(const dice::Won& won) {
        m_out << tableText(*view().table);
        say("dice.won", won.name);
    }

    void tell(const dice::Complaint& complaint) { say("dice.join.complaint", complaint.reason); }

    std::ostream& m_out;
    base::Translator m_words;
    TypedLines m_typed;
    std::optional<std::string> m_givenName;
    bool m_rollsByItself;
    bool m_tableIsShown = false;
    net::Client m_client;
};

} // namespace

void playDiceInTerminal(const Arguments& arguments, const net::Address& address) {
    base::os::unbufferStandardInput();
    DiceTerminal(arguments, address).play();
}

} // namespace pothole::cli
