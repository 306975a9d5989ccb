#include "pothole/dice/line_buffer.hpp"
#include "pothole/dice/view.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::dice {
namespace {

constexpr const char* startLine =
    R"({"type":"start","seat":1,"names":["Minh","Lan"],"length":21,)"
    R"("cells":[0,0,-4,6,0,0,0,0,0,0,0,0,0,0,0,6,0,0,0,0,0],"first":1,"referee_rolls":false})";

constexpr std::array serverLines{
    R"({"type":"hello","protocol":1,"players":2})",
    R"({"type":"rejected","reason":"taken"})",
    R"({"type":"joined","name":"Lan"})",
    R"({"type":"lobby","names":["Minh","Lan"]})",
    startLine,
    R"({"type":"turn","seat":1})",
    R"({"type":"moved","seat":1,"roll":3,"landed":4,"cell":10,"positions":[1,10]})",
    R"({"type":"left","seat":0})",
    R"({"type":"error","reason":"not_your_turn"})",
    R"({"type":"moved","seat":1,"roll":6,"landed":16,"cell":21,"positions":[1,21]})",
    R"({"type":"won","seat":1,"name":"Lan"})",
};

std::vector<std::string> conversation() {
    return {serverLines.begin(), serverLines.end()};
}

View viewAfter(const std::vector<std::string>& lines) {
    View view;
    for (const std::string& line : lines) {
        if (view.stage == Stage::Naming) view.stage = Stage::Joining;
        follow(view, parseServerMessage(line));
    }
    return view;
}

/// What a client makes of the conversation above with one piece of one line changed.
std::string errorWithChange(std::size_t line, std::string_view from, std::string_view to) {
    std::vector<std::string> lines = conversation();
    lines.at(line).replace(lines.at(line).find(from), from.size(), to);
    return test::errorOf([&] { viewAfter(lines); });
}

std::string clientLineError(std::string_view line) {
    return test::errorOf([&] { parseClientMessage(line); });
}

} // namespace

TEST_CASE("a nickname is 1 to 10 letters, digits and underscores") {
    for (const char* name : {"a", "Z_09az", "0123456789"}) CHECK(isNickname(name));
    for (const char* name : {"", "01234567890", "a b", "a-b", "Việt", "a\n"}) CHECK_FALSE(isNickname(name));
}

TEST_CASE("every message is written as the protocol spells it, and reads back") {
    for (const std::string& line : conversation()) CHECK(encode(parseServerMessage(line)) == line + '\n');
    for (const std::string line : {R"({"type":"join","name":"Lan"})", R"({"type":"roll","value":6})"}) {
        CHECK(encode(parseClientMessage(line)) == line + '\n');
    }
}

TEST_CASE("the largest messages fit on a line") {
    const Start start{9, std::vector<std::string>(10, "0123456789"), {std::vector<int>(99, -6)}, 9};
    CHECK(encode(start).size() <= LineBuffer::longestLine);
    CHECK(encode(Complaint{"bad_message", std::string(5000, '"')}).size() <= LineBuffer::longestLine);
}

TEST_CASE("unknown keys are ignored") {
    CHECK(std::get<Roll>(parseClientMessage(R"( {"luck":[{}], "value": 4, "type": "roll"} )")).value == 4);
}

TEST_CASE("a client's bad line is refused with its cause") {
    for (const char* value : {"0", "7", "-1", "2.5", "\"3\"", "true", "[3]", "4294967299"}) {
        CHECK_CONTAINS(clientLineError(fmt::format(R"({{"type":"roll","value":{}}})", value)),
                       "value: must be a whole number from 1 to 6");
    }
    CHECK_CONTAINS(clientLineError("roll 3"), "not valid JSON");
    CHECK_CONTAINS(clientLineError("[1]"), "must be an object");
    CHECK_CONTAINS(clientLineError("{}"), "\"type\" is missing");
    CHECK_CONTAINS(clientLineError(R"({"type":"won","seat":0})"), "type: must be join or roll");
}

TEST_CASE("a client follows a whole race") {
    const View view = viewAfter(conversation());
    CHECK(view.stage == Stage::Finished);
    CHECK(view.name == "Lan");
    CHECK(view.table->winner() == view.seat);
    CHECK_FALSE(view.table->car(0).present);
}

TEST_CASE("a client checks the server's values, order and moves") {
    CHECK_CONTAINS(errorWithChange(0, ":2", ":11"), "players: must be");
    CHECK_CONTAINS(errorWithChange(0, ":2", ":3"), "wrong number of players");
    CHECK_CONTAINS(errorWithChange(2, "Lan", "\\u001b[2J"), "not a valid nickname");
    CHECK_CONTAINS(errorWithChange(3, "Minh", "M\\u0007"), "not a valid nickname");
    CHECK_CONTAINS(errorWithChange(3, R"("lobby")", R"("turn","seat":0)"), "wrong time");
    CHECK_CONTAINS(errorWithChange(4, ":21", ":22"), "cells: must have");
    CHECK_CONTAINS(errorWithChange(4, "-4", "-7"), "cells[2]: must be");
    CHECK_CONTAINS(errorWithChange(4, "0]", "-1]"), "the ends must be plain");
    CHECK_CONTAINS(errorWithChange(4, R"("first":1)", R"("first":2)"), "a seat has no name");
    CHECK_CONTAINS(errorWithChange(5, "1", "0"), "wrong seat");
    CHECK_CONTAINS(errorWithChange(6, R"("cell":10)", R"("cell":11)"), "breaks the rules");
    CHECK_CONTAINS(errorWithChange(6, "[1,", "[2,"), "breaks the rules");
    CHECK_CONTAINS(errorWithChange(7, "0", "5"), "wrong seat");
    CHECK_CONTAINS(errorWithChange(10, "1", "9"), "has not finished");
}

TEST_CASE("a server's complaint loses its control characters") {
    const auto message = parseServerMessage(R"({"type":"error","reason":"a\u001b[2Jb\u009b\n"})");
    CHECK(std::get<Complaint>(message).reason == "a [2Jb  ");
}

TEST_CASE("a damaged conversation is refused in printable words, or leaves every car on the track") {
    base::Random random = base::Random::seeded(11);
    for (int attempt = 0; attempt < 2000; ++attempt) {
        std::vector<std::string> lines = conversation();
        std::string& line = lines[random.below(static_cast<std::uint32_t>(lines.size()))];
        const std::size_t at = random.below(static_cast<std::uint32_t>(line.size()));
        line[at] = static_cast<char>(attempt % 2 == 0 ? random.between('0', '9') : random.between(1, 255));
        CAPTURE(line);
        const std::string error = test::errorOf([&] {
            const View view = viewAfter(lines);
            for (const Car& car : view.table->cars()) REQUIRE((car.cell >= 1 && car.cell <= 21));
        });
        REQUIRE(std::ranges::none_of(error, [](unsigned char c) { return c < ' ' || c == 0x7f; }));
    }
}

TEST_CASE("lines are put together from pieces of any size") {
    LineBuffer buffer;
    buffer.append("on");
    CHECK_FALSE(buffer.takeLine());
    buffer.append("e\r\ntwo\n\nthr");
    CHECK(buffer.takeLine() == "one");
    CHECK(buffer.takeLine() == "two");
    CHECK(buffer.takeLine() == "");
    CHECK_FALSE(buffer.hasLine());
}

TEST_CASE("a line may have 1024 bytes and no more") {
    LineBuffer buffer;
    buffer.append(std::string(1024, 'x') + '\r');
    CHECK_FALSE(buffer.isOverlong());
    buffer.append('\n' + std::string(1025, 'x'));
    CHECK(buffer.takeLine()->size() == 1024);
    CHECK(buffer.isOverlong());
    buffer.append("\n");
    CHECK_FALSE(buffer.takeLine());
}

} // namespace pothole::dice
