#include "pothole/dice/view.hpp"

#include "pothole/base/error.hpp"

namespace pothole::dice {
namespace {

/// One function for each message.
class Follower {
public:
    Follower(View& view, std::string_view type) : m_view(view), m_type(type) {}

    void operator()(const Hello& hello) const {
        advance(Stage::Connecting, Stage::Naming);
        m_view.playersWanted = hello.players;
    }

    void operator()(const Rejected& rejected) const {
        advance(Stage::Joining, Stage::Naming);
        m_view.rejection = rejected.reason;
    }

    void operator()(const Joined& joined) const {
        advance(Stage::Joining, Stage::Waiting);
        m_view.rejection.reset();
        m_view.name = joined.name;
    }

    void operator()(const Lobby& lobby) const {
        require(m_view.stage != Stage::Connecting && !m_view.table, "comes at the wrong time");
        m_view.waiting = lobby.names;
    }

    void operator()(const Start& start) const {
        require(std::ssize(start.names) == m_view.playersWanted, "has the wrong number of players");
        advance(Stage::Waiting, Stage::Playing);
        m_view.table.emplace(start);
        m_view.seat = start.seat;
        m_view.refereeRolls = start.refereeRolls;
    }

    void operator()(const Turn& turn) const {
        require(runningTable().turn() == turn.seat, "is for the wrong seat");
        m_view.turnIsOpen = true;
    }

    void operator()(const Moved& moved) const {
        Table after = runningTable();
        const auto due = std::get<Moved>(after.roll(moved.roll).front());
        require(moved.seat == due.seat && moved.move == due.move && moved.positions == due.positions,
                "breaks the rules");
        m_view.table = std::move(after);
        m_view.turnIsOpen = false;
    }

    void operator()(const Left& left) const {
        Table& table = runningTable();
        require(left.seat < std::ssize(table.cars()) && table.car(left.seat).present &&
                    left.seat != m_view.seat,
                "is for the wrong seat");
        if (left.seat == table.turn()) m_view.turnIsOpen = false;
        table.leave(left.seat);
    }

    void operator()(const Won& won) const {
        require(m_view.table && m_view.table->winner() == won.seat &&
                    m_view.table->car(won.seat).name == won.name,
                "names a car that has not finished");
        advance(Stage::Playing, Stage::Finished);
    }

    void operator()(const Complaint& /*changesNothing*/) const {}

private:
    void require(bool holds, std::string_view cause) const {
        if (!holds) base::fail(R"(the message "{}" {})", m_type, cause);
    }

    void advance(Stage from, Stage to) const {
        require(m_view.stage == from, "comes at the wrong time");
        m_view.stage = to;
    }

    Table& runningTable() const {
        require(m_view.stage == Stage::Playing && !m_view.table->isOver(), "comes at the wrong time");
        return *m_view.table;
    }

    View& m_view;
    std::string_view m_type;
};

} // namespace

void follow(View& view, const ServerMessage& message) {
    std::visit([&]<class Message>(const Message& known) { Follower(view, Message::type)(known); }, message);
}

} // namespace pothole::dice
