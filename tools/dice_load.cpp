// Plays many races at once at a Dice Race server on this machine, and times how long each roll takes to be
// answered. While the clock runs the clients only scan for their own seat, so that the figure is the
// server's; afterwards every line that they received is checked against the rules.

#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"
#include "pothole/dice/view.hpp"
#include "pothole/net/client.hpp"

#include <algorithm>
#include <cstdio>

namespace {

using namespace pothole;
using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr std::chrono::seconds longestSilence{30};

class LoadClient {
public:
    LoadClient(const net::Address& server, int number) : m_channel(net::dial(server)) {
        m_random = base::Random::seeded(static_cast<std::uint64_t>(number));
        send(dice::Join{fmt::format("load_{}", number)});
    }

    bool isConnected() const { return m_isConnected; }
    bool isSeated() const { return !m_ownTurn.empty(); }
    std::optional<Clock::time_point> rollAt() const { return m_rollAt; }
    platform::SocketWatch watch() const { return m_channel.watch(); }

    void read(int mostThinkingMs, std::vector<Milliseconds>& answerTimes) {
        const auto bytes = m_channel.read();
        m_isConnected = bytes.has_value();
        m_input.append(bytes.value_or(""));
        while (auto line = m_input.takeLine()) {
            if (!isSeated()) lookForSeat(*line);
            if (isSeated() && line->starts_with(m_ownMove))
                answerTimes.emplace_back(Clock::now() - m_rolledAt);
            if (isSeated() && line->starts_with(m_ownTurn)) {
                m_rollAt = Clock::now() + std::chrono::milliseconds(m_random.between(0, mostThinkingMs));
            }
            m_transcript.push_back(std::move(*line));
        }
    }

    void roll() {
        m_rollAt.reset();
        m_rolledAt = Clock::now();
        send(dice::Roll{dice::rollDie(m_random)});
    }

    /// Throws if the server broke a rule.
    bool sawAWholeRace() const {
        dice::View view;
        for (const std::string& line : m_transcript) {
            if (view.stage == dice::Stage::Naming) view.stage = dice::Stage::Joining;
            follow(view, dice::parseServerMessage(line));
        }
        return view.stage == dice::Stage::Finished;
    }

private:
    void send(const dice::ClientMessage& message) {
        m_channel.queue(encode(message));
        m_channel.flush();
    }

    void lookForSeat(std::string_view line) {
        const dice::ServerMessage message = dice::parseServerMessage(line);
        if (const auto* start = std::get_if<dice::Start>(&message)) {
            m_ownTurn = fmt::format(R"({{"type":"turn","seat":{})", start->seat);
            m_ownMove = fmt::format(R"({{"type":"moved","seat":{})", start->seat);
        }
    }

    net::Channel m_channel;
    base::Random m_random;
    dice::LineBuffer m_input;
    std::vector<std::string> m_transcript;
    std::string m_ownTurn;
    std::string m_ownMove;
    std::optional<Clock::time_point> m_rollAt;
    Clock::time_point m_rolledAt;
    bool m_isConnected = true;
};

/// Rolls for those whose thinking is done, and says when the next one's will be.
Clock::time_point rollWhereDue(std::vector<LoadClient>& clients) {
    Clock::time_point next = Clock::time_point::max();
    for (LoadClient& client : clients) {
        if (client.rollAt() && *client.rollAt() <= Clock::now()) client.roll();
        next = std::min(next, client.rollAt().value_or(next));
    }
    return next;
}

std::vector<Milliseconds> playAll(std::vector<LoadClient>& clients, int mostThinkingMs) {
    std::vector<Milliseconds> answerTimes;
    Clock::time_point giveUpAt = Clock::now() + longestSilence;
    while (std::ranges::any_of(clients, &LoadClient::isConnected)) {
        if (Clock::now() >= giveUpAt) base::fail("nothing happens; do the clients fill whole tables?");
        // Nobody rolls until all are seated, so that every table runs at the same time.
        const bool allSeated = std::ranges::all_of(clients, &LoadClient::isSeated);
        const Clock::time_point wakeAt = allSeated ? std::min(rollWhereDue(clients), giveUpAt) : giveUpAt;

        std::vector<LoadClient*> watched;
        std::vector<platform::SocketWatch> watches;
        for (LoadClient& client : clients) {
            if (!client.isConnected()) continue;
            watched.push_back(&client);
            watches.push_back(client.watch());
        }
        platform::waitForSockets(watches,
                                 std::chrono::ceil<std::chrono::milliseconds>(wakeAt - Clock::now()));
        for (std::size_t i = 0; i < watched.size(); ++i) {
            if (!watches[i].readable) continue;
            watched[i]->read(mostThinkingMs, answerTimes);
            giveUpAt = Clock::now() + longestSilence;
        }
    }
    return answerTimes;
}

int numberArgument(std::string_view text, std::string_view name, int low, int high) {
    const auto value = base::parseInteger(text);
    if (!value || *value < low || *value > high) base::fail("{} must be from {} to {}", name, low, high);
    return static_cast<int>(*value);
}

void measureLoad(const std::vector<std::string_view>& arguments) {
    if (arguments.size() != 3) base::fail("usage: pothole-dice-load PORT CLIENTS MOST-THINKING-MS");
    const net::Address server{.port =
                                  static_cast<std::uint16_t>(numberArgument(arguments[0], "PORT", 1, 65535))};
    const int count = numberArgument(arguments[1], "CLIENTS", 1, 1000);
    const int mostThinkingMs = numberArgument(arguments[2], "MOST-THINKING-MS", 0, 10'000);

    std::vector<LoadClient> clients;
    clients.reserve(static_cast<std::size_t>(count));
    for (int number = 0; number < count; ++number) clients.emplace_back(server, number);
    const Clock::time_point began = Clock::now();
    std::vector<Milliseconds> times = playAll(clients, mostThinkingMs);
    const std::chrono::duration<double> took = Clock::now() - began;

    const auto finished = std::ranges::count_if(clients, &LoadClient::sawAWholeRace);
    if (finished < count) base::fail("only {} of {} clients finished", finished, count);
    std::ranges::sort(times);
    const auto percentile = [&](std::size_t percent) {
        return times.at((times.size() * percent - 1) / 100).count();
    };
    fmt::print(
        "{} clients finished, {} rolls in {:.2f} s; answered in ms: median {:.2f}, 99% {:.2f}, most {:.2f}\n",
        finished, times.size(), took.count(), percentile(50), percentile(99), percentile(100));
}

} // namespace

int main(int argc, char** argv) {
    pothole::base::os::occupyClosedStandardStreams();
    try {
        measureLoad({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "pothole-dice-load: %s\n", error.what());
        return 1;
    }
}
