// Macrocell: a quadtree, one square to a line and numbered from 1. A line is either a picture of 8 x 8 cells,
// such as ".*$..*$***$", or a level and the numbers of four earlier squares, 0 for an empty one.
// The last square is the whole pattern, centred on the plane. LifeHistory has no pictures: its squares go
// down to level 1, which lists the states of four cells.
#include "formats/fields.hpp"
#include "formats/formats.hpp"
#include "pothole/life/limits.hpp"
#include "refusals.hpp"
#include "tree_builder.hpp"

#include <unordered_map>

namespace pothole::life {
namespace {

constexpr int pictureLevel = 3;
constexpr std::size_t pictureSide = 8;

class MacrocellReader {
public:
    explicit MacrocellReader(std::size_t memoryCap) : m_memoryCap(memoryCap) {}

    Pattern read(Lines& lines) {
        Generation generation = 0;
        while (const auto line = lines.next()) {
            if (const auto rule = after("#r", *line)) {
                requireConwaysRule(*rule);
                m_lowestJoin = isLifeHistory(*rule) ? 1 : leafLevel;
            }
            if (const auto number = after("#g", *line)) generation = parseGenerationField(*number);
            if (line->empty() || line->starts_with('#') || line->starts_with('[')) continue;
            if ((m_squares.size() + 1) * (Quad::footprint + sizeof(Square)) > m_memoryCap)
                throw OverMemoryCap(m_memoryCap);
            const bool isNumbers = line->front() >= '0' && line->front() <= '9';
            m_squares.push_back(isNumbers ? readJoin(*line) : readPicture(*line));
        }
        if (std::ranges::count_if(m_squares,
                                  [](const Square& square) { return square.quad && !square.hasParent; }) > 1)
            lines.warn("the file ends early, or holds several patterns; only its last square is read");
        Pattern pattern(m_squares.empty() ? nullptr : centred(m_squares.back()), generation);
        requireWithinReach(pattern);
        return pattern;
    }

private:
    /// A square that is smaller than a leaf is kept in the top left corner of one.
    struct Square {
        int level = 0;
        QuadPtr quad;
        bool hasParent = false;
    };

    static Square readPicture(std::string_view line) {
        Leaf leaf;
        PlanePoint at;
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (line[i] == '$') {
                at = {0, at.y + 1};
            } else if (line[i] == '.' || line[i] == '*') {
                if (at.x >= pictureSide || at.y >= pictureSide)
                    base::fail("a leaf is larger than 8 x 8 cells");
                if (line[i] == '*') leaf.rows[at.y] |= static_cast<std::uint16_t>(1U << at.x);
                ++at.x;
            } else if (line[i] != ' ' && line[i] != '\t') {
                failOnLetter(line.substr(i), "., * or $");
            }
        }
        return {pictureLevel, Quad::make(leaf)};
    }

    Square readJoin(std::string_view line) {
        constexpr std::size_t longestJoin = 1000;
        const auto fields = base::words(line.substr(0, longestJoin));
        if (fields.size() != 1 + quadrantCount || line.size() > longestJoin)
            failOnLetter(line, "a level and four node numbers");
        const std::int64_t levelField = base::parseInteger(fields[0]).value_or(0);
        if (levelField < m_lowestJoin || levelField > planeLevel) {
            base::fail("the level \"{}\" is outside the limits of {} to {}", base::excerpt(fields[0]),
                       m_lowestJoin, planeLevel);
        }
        const auto level = static_cast<int>(levelField);
        Quad::Children children;
        for (std::size_t q = 0; q < quadrantCount; ++q)
            children[q] = level == 1 ? historyCell(fields[1 + q]) : earlierSquare(fields[1 + q], level - 1);
        return {level,
                level <= leafLevel ? joinPictures(children, level) : Quad::make(level, std::move(children))};
    }

    static QuadPtr historyCell(std::string_view field) {
        constexpr int boundary = 6;
        const std::int64_t state = base::parseInteger(field).value_or(-1);
        if (state == boundary) failOnBoundaryState();
        if (state < 0 || state > boundary) failOnLetter(field, "a state from 0 to 5");
        return Quad::make(Leaf{{static_cast<std::uint16_t>(state % 2)}});
    }

    QuadPtr earlierSquare(std::string_view field, int level) {
        const std::int64_t number = base::parseInteger(field).value_or(-1);
        if (number == 0) return nullptr;
        if (number < 0 || number > std::ssize(m_squares))
            base::fail("node \"{}\" is not defined yet", base::excerpt(field));
        Square& square = m_squares[static_cast<std::size_t>(number - 1)];
        if (square.level != level)
            base::fail("node {} has level {} where {} is needed", number, square.level, level);
        square.hasParent = true;
        return square.quad;
    }

    static QuadPtr joinPictures(const Quad::Children& pictures, int level) {
        Leaf leaf;
        for (std::size_t q = 0; q < quadrantCount; ++q) {
            const PlanePoint offset = offsetOf(q, level);
            for (std::size_t y = 0; y < sideOf(level - 1) && pictures[q]; ++y) {
                leaf.rows[offset.y + y] |=
                    static_cast<std::uint16_t>(pictures[q]->leaf().rows[y] << offset.x);
            }
        }
        return Quad::make(leaf);
    }

    QuadPtr centred(const Square& root) const {
        if (!root.quad) return nullptr;
        if (root.level <= leafLevel) {
            TreeBuilder builder(m_memoryCap);
            builder.addLeaf(offsetOf(SouthEast, planeLevel) - offsetOf(SouthEast, root.level),
                            root.quad->leaf());
            return builder.build();
        }
        Quad::Children quarters = root.quad->children();
        for (int level = root.level; level < planeLevel; ++level) {
            for (std::size_t q = 0; q < quadrantCount; ++q) {
                Quad::Children around;
                around[oppositeOf(q)] = quarters[q];
                quarters[q] = Quad::make(level, std::move(around));
            }
        }
        return Quad::make(planeLevel, std::move(quarters));
    }

    std::size_t m_memoryCap;
    int m_lowestJoin = leafLevel;
    std::vector<Square> m_squares;
};

class MacrocellWriter {
public:
    explicit MacrocellWriter(std::string header) : m_text(std::move(header)) {}

    std::string write(const QuadPtr& tree) {
        if (!tree) return m_text;
        // The root is the smallest square about the middle that holds every cell.
        Quad::Children quarters = tree->children();
        int level = planeLevel;
        for (; level > leafLevel + 1 && holdOnlyTheMiddle(quarters); --level) {
            for (std::size_t q = 0; q < quadrantCount; ++q) {
                if (quarters[q]) quarters[q] = quarters[q]->children()[oppositeOf(q)];
            }
        }
        numberOfJoin(quarters, level);
        return std::move(m_text);
    }

private:
    static bool holdOnlyTheMiddle(const Quad::Children& quarters) {
        for (std::size_t q = 0; q < quadrantCount; ++q) {
            for (std::size_t inner = 0; inner < quadrantCount && quarters[q]; ++inner) {
                if (inner != oppositeOf(q) && quarters[q]->children()[inner]) return false;
            }
        }
        return true;
    }

    std::size_t numberOf(const QuadPtr& quad, int level) {
        if (!quad) return 0;
        std::size_t& number = m_numberByQuad[quad.get()];
        if (number == 0)
            number = level == leafLevel ? numberOfLeaf(quad->leaf()) : numberOfJoin(quad->children(), level);
        return number;
    }

    std::size_t numberOfJoin(const Quad::Children& children, int level) {
        std::string line = std::to_string(level);
        for (const QuadPtr& child : children) line += fmt::format(" {}", numberOf(child, level - 1));
        return numberOfLine(line);
    }

    std::size_t numberOfLeaf(const Leaf& leaf) {
        std::string line = std::to_string(leafLevel);
        for (std::size_t q = 0; q < quadrantCount; ++q)
            line += fmt::format(" {}", numberOfPicture(leaf, offsetOf(q, leafLevel)));
        return numberOfLine(line);
    }

    std::size_t numberOfPicture(const Leaf& leaf, PlanePoint corner) {
        std::string line;
        for (std::size_t y = 0; y < pictureSide; ++y) {
            const std::uint64_t row = leaf.rows[corner.y + y];
            for (auto bits = (row >> corner.x) & lowBits(pictureSide); bits != 0; bits >>= 1U)
                line += (bits & 1U) != 0 ? '*' : '.';
            line += '$';
        }
        const auto lastCell = line.rfind('*');
        return lastCell == std::string::npos ? 0 : numberOfLine(line.substr(0, lastCell + 2));
    }

    /// Equal squares give equal lines, so each is written once even where the tree has several copies.
    std::size_t numberOfLine(const std::string& line) {
        const auto [entry, isNew] = m_numberByLine.try_emplace(line, m_numberByLine.size() + 1);
        if (isNew) m_text += line + '\n';
        if (m_text.size() > largestPatternFile) failTooLargeToWrite();
        return entry->second;
    }

    std::string m_text;
    std::unordered_map<const Quad*, std::size_t> m_numberByQuad;
    std::unordered_map<std::string, std::size_t> m_numberByLine;
};

} // namespace

Pattern readMacrocell(Lines& lines, std::size_t memoryCap) {
    return MacrocellReader(memoryCap).read(lines);
}

std::string writeMacrocell(const Pattern& pattern) {
    return MacrocellWriter(fmt::format("[M2] (pothole)\n#R B3/S23\n#G {}\n", pattern.generation()))
        .write(pattern.tree());
}

} // namespace pothole::life
