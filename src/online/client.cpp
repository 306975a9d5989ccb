#include "client.hpp"

#include "allowance.hpp"
#include "enet_transport.hpp"
#include "predicted_race.hpp"

namespace pothole::online {
namespace {

constexpr Time timeForWelcome = std::chrono::seconds(12);
constexpr Time longestComeback = std::chrono::seconds(20);
constexpr Time redialInterval = std::chrono::seconds(1);

std::vector<Player> tidied(std::vector<Player> players) {
    for (Player& player : players) player.name = tidyName(player.name);
    return players;
}

} // namespace

class Client::Parts {
public:
    Parts(const race::Rules& rules, JoinRequest request, Line line)
        : m_rules(rules), m_address(std::move(request.address)), m_line(std::move(line)),
          m_hello{versionOf(rules), tidied(std::move(request.players)),
                  parseRoomCode(request.room).value_or(request.room.empty() ? "" : "?"), request.opensRoom},
          m_allowance(m_line.clock(), 2) {
        dial();
    }
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;
    ~Parts() { unlinkRace(); }

    void update() {
        if (m_transport) receive();
        if (status == Status::Connecting || status == Status::ComingBack) keepDialling();
        if (race) race->update();
        if (status == Status::InRoom) sendWishes();
        if (m_transport) m_transport->flush();
    }

    /// A later wish replaces one of its kind that is still waiting.
    void wish(ToServer message) {
        if (const auto* lineup = std::get_if<Lineup>(&message)) m_hello.players = lineup->players;
        std::string bytes = encode(std::move(message));
        std::erase_if(m_wishes, [&](const std::string& other) {
            return isKind<Request>(bytes) ? other == bytes : other.front() == bytes.front();
        });
        m_wishes.push_back(std::move(bytes));
    }

    int ping() const { return status == Status::InRoom ? m_transport->pingOf(theServer) : 0; }
    const race::Rules& rules() const { return m_rules; }

    Status status = Status::Connecting;
    std::optional<Failure> failure;
    Lobby lobby;
    Plan plan;
    int memberId = 0;
    std::shared_ptr<PredictedRace> race;

private:
    void dial() {
        m_transport = m_line.dial();
        m_dialledAt = m_line.clock();
    }

    void keepDialling() {
        const Time now = m_line.clock();
        if (m_transport && now - m_dialledAt > timeForWelcome) {
            // Each loss doubles the wait for a resend, so on a poor line a fresh call does better.
            if (status == Status::Connecting && !std::exchange(m_hasCalledTwice, true)) {
                dial();
            } else {
                lose(Fault::NoAnswer);
            }
        }
        if (status != Status::ComingBack) return;
        if (now - m_lostAt > longestComeback) {
            fail(Fault::ConnectionLost);
        } else if (!m_transport && now - m_dialledAt > redialInterval) {
            dial();
        }
    }

    void receive() {
        for (const Arrival& arrival : m_transport->receive()) {
            if (!m_transport) return;
            switch (arrival.kind) {
            case Arrival::Kind::Connected:
                m_transport->send(theServer, encode(ToServer(m_hello)), Delivery::Reliable);
                break;
            case Arrival::Kind::Message: hearBytes(arrival.bytes); break;
            case Arrival::Kind::Gone: lose(arrival.fault); break;
            }
        }
    }

    void hearBytes(std::string_view bytes) {
        try {
            std::visit([this]<class News>(News&& news) { this->hear(std::forward<News>(news)); },
                       decodeToClient(bytes, m_rules));
        } catch (const BadMessage&) {
            fail(Fault::BadServer);
        }
    }

    void hear(Refusal refusal) {
        fail(status == Status::ComingBack && refusal.fault == Fault::NoSuchRoom ? Fault::ConnectionLost
                                                                                : refusal.fault);
    }

    void hear(Welcome welcome) {
        demand(std::ranges::count(lobby.members, welcome.memberId, &Member::id) == 1);
        // As a newcomer, it has no part in the race that it knew.
        if (race && m_hello.ticket != welcome.ticket) race->stop();
        memberId = welcome.memberId;
        m_hello.ticket = welcome.ticket;
        m_hello.room = lobby.code;
        m_hello.opensRoom = false;
        status = Status::InRoom;
    }

    void hear(Lobby news) {
        demand(status != Status::InRoom || std::ranges::count(news.members, memberId, &Member::id) == 1);
        lobby = std::move(news);
        // On coming back, the end of the race may still follow.
        if (race && status == Status::InRoom && lobby.stage != Stage::Racing) race->stop();
    }

    void hear(Plan news) { plan = std::move(news); }

    void hear(Start start) {
        demand(status == Status::InRoom);
        if (!race || race->id() != start.id || race->wasCalledOff()) {
            auto next = std::make_shared<PredictedRace>(m_rules, std::move(start), plan, m_line.clock);
            unlinkRace();
            race = std::move(next);
        }
        race->link(
            {[this](ToServer message) { sendForRace(std::move(message)); }, [this] { return ping(); }});
    }

    template <class News>
    void hear(News&& news) {
        if (race) race->hear(std::forward<News>(news));
    }

    void sendForRace(ToServer message) {
        if (!std::holds_alternative<OwnKeys>(message)) {
            wish(std::move(message));
        } else if (status == Status::InRoom && lobby.stage != Stage::Gathering) {
            m_transport->send(theServer, encode(std::move(message)), Delivery::Hasty);
            m_transport->flush();
        }
    }

    void sendWishes() {
        while (!m_wishes.empty() && m_allowance.spend(m_wishes.front(), m_line.clock())) {
            m_transport->send(theServer, m_wishes.front(), Delivery::Reliable);
            m_wishes.pop_front();
        }
    }

    void lose(Fault fault) {
        m_transport.reset();
        if (status == Status::Connecting) fail(fault);
        if (status != Status::InRoom) return;
        status = Status::ComingBack;
        m_lostAt = m_line.clock();
    }

    void fail(Fault fault) {
        m_transport.reset();
        status = Status::Failed;
        failure = Failure{fault, m_address};
    }

    void unlinkRace() const {
        if (!race) return;
        race->stop();
        race->link({});
    }

    const race::Rules& m_rules;
    Address m_address;
    Line m_line;
    Hello m_hello;
    std::unique_ptr<Transport> m_transport;
    Allowance m_allowance;
    std::deque<std::string> m_wishes;
    Time m_dialledAt{};
    bool m_hasCalledTwice = false;
    Time m_lostAt{};
};

Client::Client(const race::Rules& rules, JoinRequest request) {
    Line line{[address = request.address] { return dialEnet(address); }};
    m_parts = std::make_unique<Parts>(rules, std::move(request), std::move(line));
}

Client::Client(const race::Rules& rules, JoinRequest request, Line line)
    : m_parts(std::make_unique<Parts>(rules, std::move(request), std::move(line))) {}

Client::~Client() = default;

void Client::update() {
    m_parts->update();
}

Status Client::status() const {
    return m_parts->status;
}

const std::optional<Failure>& Client::failure() const {
    return m_parts->failure;
}

const Lobby& Client::lobby() const {
    return m_parts->lobby;
}

const Plan& Client::plan() const {
    return m_parts->plan;
}

const Member* Client::me() const {
    const auto found = std::ranges::find(lobby().members, m_parts->memberId, &Member::id);
    return found == lobby().members.end() ? nullptr : &*found;
}

bool Client::isHost() const {
    return me() != nullptr && lobby().hostId == m_parts->memberId;
}

int Client::ping() const {
    return m_parts->ping();
}

std::shared_ptr<OnlineRace> Client::race() const {
    return m_parts->race;
}

void Client::setPlayers(std::vector<Player> players) {
    m_parts->wish(Lineup{tidied(std::move(players))});
}

void Client::setReady(bool isReady) {
    m_parts->wish(Readiness{isReady});
}

bool Client::choose(const Plan& plan) {
    if (!isPlayable(plan, m_parts->rules())) return false;
    m_parts->wish(plan);
    return true;
}

void Client::start() {
    m_parts->wish(Request{Deed::Start});
}

void Client::callOff() {
    m_parts->wish(Request{Deed::CallOff});
}

} // namespace pothole::online
