#include "commands.hpp"
#include "dice_terminal.hpp"
#include "pothole/base/text.hpp"
#include "pothole/net/failure.hpp"
#include "pothole/net/server.hpp"
#include "pothole/race/kinds.hpp"
#include "typed_lines.hpp"

#include <limits>
#include <sstream>

namespace pothole::cli {
namespace {

/// Asks until the answer is in range.
int askForNumber(const Arguments& arguments, std::string_view option, std::string_view question, int low,
                 int high) {
    const base::Translator words = arguments.translator();
    TypedLines typed(arguments.in());
    while (true) {
        arguments.out() << words(question, low, high) << '\n' << std::flush;
        const auto answer = typed.await();
        if (!answer) Arguments::refuse(option, "is needed, as the input ended without an answer");
        const auto number = base::parseInteger(*answer);
        if (number && *number >= low && *number <= high) return static_cast<int>(*number);
        arguments.out() << words("dice.serve.out_of_range", base::excerpt(*answer), low, high) << '\n';
    }
}

net::Address listeningAddress(const Arguments& arguments) {
    net::Address address;
    address.host = arguments.text("--bind").value_or(address.host);
    if (!net::isHost(address.host)) {
        Arguments::refuse("--bind",
                          fmt::format(R"(must be an IPv4 address such as {} or {}, not "{}")",
                                      net::thisMachineOnly, net::wholeNetwork, base::excerpt(address.host)));
    }
    const auto port = arguments.integer("--port", 0, std::numeric_limits<std::uint16_t>::max());
    address.port = static_cast<std::uint16_t>(port.value_or(address.port));
    return address;
}

dice::RefereeSettings refereeSettings(const Arguments& arguments) {
    dice::RefereeSettings settings{.refereeRolls = arguments.has("--referee-rolls")};
    const auto seed = arguments.bigInteger("--seed", 0, race::maxSeed);
    settings.seed = seed ? static_cast<std::uint64_t>(*seed) : base::unguessableSeed();
    if (const auto seconds = arguments.integer("--turn-seconds", 1, 3600))
        settings.turnTime = std::chrono::seconds(*seconds);

    // Every option is checked before the first question.
    const auto players = arguments.integer("--players", 1, dice::mostPlayers);
    const auto length = arguments.integer("--length", dice::shortestTrack, dice::longestTrack);
    settings.players =
        players ? *players
                : askForNumber(arguments, "--players", "dice.serve.ask_players", 1, dice::mostPlayers);
    settings.length = length ? *length
                             : askForNumber(arguments, "--length", "dice.serve.ask_length",
                                            dice::shortestTrack, dice::longestTrack);
    return settings;
}

void sayHowToJoin(std::ostream& out, const base::Translator& words, const net::Address& address) {
    const bool isOpenToAll = address.host == net::wholeNetwork;
    std::vector<std::string> hosts = isOpenToAll ? platform::networkAddresses() : std::vector{address.host};
    if (isOpenToAll) hosts.emplace_back(net::thisMachineOnly);
    for (const std::string& host : hosts) {
        out << words("dice.serve.how_to_join", net::Address{host, address.port}.text()) << '\n';
    }
    out << words(address.host.starts_with("127.") ? "dice.serve.local_only" : "dice.serve.open") << '\n';
}

void serveDice(const Arguments& arguments) {
    const base::Translator words = arguments.translator();
    const net::Address address = listeningAddress(arguments);
    const dice::RefereeSettings settings = refereeSettings(arguments);
    try {
        net::Server server(address, settings);
        // One write, and none after it: output that nobody reads must never stall or end the tables.
        std::ostringstream banner;
        banner << "listening on " << server.address().text() << '\n';
        sayHowToJoin(banner, words, server.address());
        arguments.out() << banner.str() << std::flush;
        server.run();
    } catch (const platform::SocketError& error) {
        throw base::Error(describe(net::failureOf(error, address), words));
    }
}

void joinDice(const Arguments& arguments) {
    const std::string typed = *arguments.text("HOST");
    const auto address = net::parseAddress(typed);
    if (!address) {
        Arguments::refuse(
            "HOST", fmt::format(R"(must be a name or an IPv4 address, with :PORT (1 to 65535) if it is )"
                                R"(not {}, such as 192.168.1.20:7000, not "{}")",
                                net::defaultPort, base::excerpt(typed)));
    }
    playDiceInTerminal(arguments, *address);
}

} // namespace

Command diceCommand() {
    const Command serve{
        "serve",
        "Referee races for as many tables as come",
        "pothole dice serve --players 2 --length 40",
        {
            {"--players", "N", "At each table, 1 to 10. Asked for if left out"},
            {"--length", "CELLS", "21 to 99. Asked for if left out"},
            {"--port", "PORT", "Default 7654; 0 picks a free one"},
            {"--bind", "ADDRESS", "Default 127.0.0.1, this machine only; 0.0.0.0 opens it to the network"},
            {"--seed", "N", "Fixes the tracks, who goes first and the server's own rolls"},
            {"--turn-seconds", "N", "After this long the server rolls for a player (default 30)"},
            {"--referee-rolls", "", "The server draws every die"},
        },
        serveDice};
    const Command join{"join",
                       "Play at a server",
                       "pothole dice join 127.0.0.1:7654 --name Lan",
                       {
                           {"HOST", "HOST[:PORT]", "The server; the port is 7654 unless given", {}, true},
                           {"--name", "NICK", "1 to 10 of a-z, A-Z, 0-9 and _. Asked for if left out"},
                           {"--auto", "", "Roll without waiting for Enter"},
                       },
                       joinDice};
    return {.name = "dice",
            .summary = "Play Dice Race over the network, in the terminal",
            .example = serve.example,
            .subcommands = {serve, join}};
}

} // namespace pothole::cli
