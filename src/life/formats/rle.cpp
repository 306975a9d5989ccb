// Run-length encoding: "bo$2bo$3o!" is a glider. b is dead, o alive, $ ends a row and ! the pattern.
#include "formats/fields.hpp"
#include "formats/formats.hpp"
#include "pothole/life/limits.hpp"
#include "refusals.hpp"
#include "tree_builder.hpp"

namespace pothole::life {
namespace {

enum class RleTag : std::uint8_t { Dead, Alive, Digit, Space, RowEnd, End, Boundary, Unknown };

/// What each byte means.
using RleAlphabet = std::array<RleTag, 256>;

constexpr RleAlphabet rleAlphabet(std::string_view dead, std::string_view alive, std::string_view boundary) {
    RleAlphabet tags{};
    tags.fill(RleTag::Unknown);
    const auto mean = [&](RleTag tag, std::string_view letters) {
        for (const char letter : letters) tags[static_cast<unsigned char>(letter)] = tag;
    };
    mean(RleTag::Dead, dead);
    mean(RleTag::Alive, alive);
    mean(RleTag::Boundary, boundary);
    mean(RleTag::Digit, "0123456789");
    mean(RleTag::Space, " \t");
    mean(RleTag::RowEnd, "$");
    mean(RleTag::End, "!");
    return tags;
}

constexpr RleAlphabet conwayAlphabet = rleAlphabet("bB.", "oOaAxXyYzZ*", "");
constexpr RleAlphabet historyAlphabet = rleAlphabet("b.BD", "oACE", "F");

/// The value of `key` in a line such as "x = 3, rule = B3/S23:T10,10, color = red". It runs to the next key.
std::optional<std::string_view> valueOf(std::string_view key, std::string_view line) {
    const auto keyAt = base::lowerAscii(line).find(key);
    if (keyAt == std::string::npos) return std::nullopt;
    std::string_view value = line.substr(keyAt + key.size());
    value.remove_prefix(std::min(value.find_first_not_of("=: \t"), value.size()));
    if (const auto nextEquals = value.find('='); nextEquals != std::string_view::npos) {
        value = base::trim(value.substr(0, nextEquals));
        value = value.substr(0, value.find_last_of(", \t"));
    }
    return base::trim(value.substr(0, value.find_last_not_of(",; \t") + 1));
}

class RleReader {
public:
    explicit RleReader(std::size_t memoryCap) : m_builder(memoryCap) {}

    Pattern read(Lines& lines) {
        std::optional<std::string_view> afterEnd;
        while (const auto line = afterEnd ? std::nullopt : lines.next()) {
            if (line->starts_with('#')) {
                readComment(*line);
            } else if (!m_started && isRleHeader(*line)) {
                if (const auto rule = valueOf("rule", *line)) readRule(*rule);
            } else if (!line->empty()) {
                afterEnd = readData(*line);
            }
        }
        if (m_counting) base::fail("the count {} is not followed by b, o or $", m_count);
        if (!afterEnd)
            lines.warn("the file ends early, without the ! that closes a pattern; cells may be missing");
        for (auto rest = afterEnd; rest; rest = lines.next()) {
            if (looksLikeRle(*rest))
                lines.warn("more cells follow the ! that closes the pattern; they are left out");
        }
        return {m_builder.build(), m_generation};
    }

private:
    RleTag tagOf(char letter) const { return m_alphabet[static_cast<unsigned char>(letter)]; }

    void readRule(std::string_view rule) {
        requireConwaysRule(rule);
        m_alphabet = isLifeHistory(rule) ? historyAlphabet : conwayAlphabet;
    }

    void readComment(std::string_view line) {
        if (const auto settings = after("#cxrle", line); settings && !m_started) {
            if (const auto position = valueOf("pos", *settings)) m_corner = requireCellField(*position);
            if (const auto generation = valueOf("gen", *settings))
                m_generation = parseGenerationField(*generation);
        }
        // In old files #R gives the rule, or else a position that Golly ignores too.
        if (const auto rule = after("#r ", line); rule && !parseCellField(*rule)) readRule(*rule);
    }

    void start() {
        requireWithinReach(m_corner, m_generation);
        m_at = pointOf(m_corner);
        m_end = pointOf({reachAt(m_generation) + 1, reachAt(m_generation) + 1});
        m_started = true;
    }

    /// At the end of the pattern, returns the rest of the line.
    std::optional<std::string_view> readData(std::string_view line) {
        if (!m_started) start();
        for (std::size_t i = 0; i < line.size(); ++i) {
            i += readShortRuns(line.substr(i));
            switch (tagOf(line[i])) {
            case RleTag::Digit: addDigit(static_cast<unsigned>(line[i] - '0')); break;
            case RleTag::Dead: m_at.x += takeCount(m_end.x - m_at.x); break;
            case RleTag::Alive: addLiveCells(takeCount(m_end.x - m_at.x)); break;
            case RleTag::RowEnd: m_at = {pointOf(m_corner).x, m_at.y + takeCount(m_end.y - m_at.y)}; break;
            case RleTag::Space: break;
            case RleTag::End: return line.substr(i + 1);
            case RleTag::Boundary: failOnBoundaryState();
            case RleTag::Unknown: failOnLetter(line.substr(i), "b, o, $, ! or a count");
            }
        }
        return std::nullopt;
    }

    /// A soup is millions of runs such as "o" and "3b". This takes as many as fit one word of cells, with no
    /// branch that depends on which they are, and returns the letters used. It never takes the last letter.
    std::size_t readShortRuns(std::string_view text) {
        constexpr std::uint64_t wordSize = 64;
        if (m_counting || m_end.x - m_at.x < wordSize || m_at.y == m_end.y) return 0;
        const PlanePoint wordStart{m_at.x - m_at.x % wordSize, m_at.y};
        std::uint64_t column = m_at.x % wordSize;
        std::uint64_t word = 0;
        std::size_t used = 0;
        while (used + 2 < text.size()) {
            const auto extra = static_cast<std::uint64_t>(text[used] - '1');
            const auto digits = static_cast<std::uint64_t>(extra < 9);
            const std::uint64_t count = 1 + extra * digits;
            const RleTag tag = tagOf(text[used + digits]);
            if (tag > RleTag::Alive || column + count > wordSize) break;
            word |= (lowBits(count) * static_cast<std::uint64_t>(tag == RleTag::Alive)) << column;
            column += count;
            used += digits + 1;
        }
        m_builder.addRows(wordStart, {&word, 1});
        m_at.x = wordStart.x + column;
        return used;
    }

    void addDigit(unsigned digit) {
        if (m_count > (~std::uint64_t{0} - 9) / 10) failOutOfReach();
        m_count = m_count * 10 + digit;
        m_counting = true;
    }

    std::uint64_t takeCount(std::uint64_t room) {
        const std::uint64_t count = m_counting ? m_count : 1;
        if (count == 0) base::fail("a count cannot be 0");
        if (count > room) failOutOfReach();
        m_count = 0;
        m_counting = false;
        return count;
    }

    void addLiveCells(std::uint64_t count) {
        if (m_at.y == m_end.y) failOutOfReach();
        m_builder.addRun(m_at, count);
        m_at.x += count;
    }

    TreeBuilder m_builder;
    RleAlphabet m_alphabet = conwayAlphabet;
    Cell m_corner;
    Generation m_generation = 0;
    bool m_started = false;
    PlanePoint m_at;
    PlanePoint m_end; // Just out of reach.
    std::uint64_t m_count = 0;
    bool m_counting = false;
};

} // namespace

bool isRleHeader(std::string_view line) {
    const auto rest = after("x", line);
    return rest && rest->starts_with('=');
}

bool looksLikeRle(std::string_view line) {
    const std::string_view data = line.substr(0, line.find('!'));
    return data.find_first_not_of("0123456789$.bo*OABCDE \t") == std::string_view::npos &&
           data.find_first_of("oOACE") != std::string_view::npos;
}

Pattern readRle(Lines& lines, std::size_t memoryCap) {
    return RleReader(memoryCap).read(lines);
}

std::string writeRle(const Pattern& pattern) {
    const auto box = pattern.box();
    // A tree can stand for far more cells than could ever be listed, or read back from a list.
    if (!TreeBuilder::hasRoom(censusOf(pattern.tree()).liveBlocks, defaultMemoryCap)) failTooLargeToWrite();
    const Cell corner = box ? box->min : Cell{};
    std::string text =
        fmt::format("#CXRLE Pos={},{} Gen={}\nx = {}, y = {}, rule = B3/S23\n", corner.x, corner.y,
                    pattern.generation(), box ? box->width() : 0, box ? box->height() : 0);
    std::size_t lineStart = text.size();
    const auto put = [&](std::uint64_t count, char tag) {
        if (count == 0) return;
        constexpr std::size_t longestLine = 70;
        const std::string token = (count > 1 ? std::to_string(count) : std::string()) + tag;
        if (text.size() - lineStart + token.size() > longestLine) {
            text += '\n';
            lineStart = text.size();
            if (text.size() + longestLine >= largestPatternFile) failTooLargeToWrite();
        }
        text += token;
    };
    PlanePoint at = pointOf(corner);
    forEachRun(pattern.tree(), [&](PlanePoint start, std::uint64_t length) {
        if (start.y != at.y) at.x = pointOf(corner).x;
        put(start.y - at.y, '$');
        put(start.x - at.x, 'b');
        put(length, 'o');
        at = start + PlanePoint{length, 0};
    });
    put(1, '!');
    return text + '\n';
}

} // namespace pothole::life
