#include "proofreader.hpp"

#include "pothole/base/json_reader.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"

namespace pothole::test {
namespace {

constexpr float mostSqueeze = 0.85F;

std::vector<std::string> piecesBetweenPlaceholders(std::string_view text) {
    std::vector<std::string> pieces;
    for (const std::string_view piece : base::split(text, '{'))
        pieces.push_back(base::upperCase(pieces.empty() ? piece : piece.substr(2)));
    return pieces;
}

bool holdsInOrder(std::string_view words, const std::vector<std::string>& pieces) {
    std::size_t from = 0;
    return std::ranges::all_of(pieces, [&](const std::string& piece) {
        from = words.find(piece, from);
        return from != std::string_view::npos;
    });
}

/// The cars' markers on the lap strip pass each other.
bool areCarMarkers(const gfx::TextRecord& first, const gfx::TextRecord& second) {
    return first.text == "2" && second.text == "1";
}

} // namespace

Proofreader::Proofreader(std::string language) : m_language(std::move(language)) {
    for (const auto& [key, text] : base::Translator::readStrings(assetFolder(), m_language))
        m_keyGroups.insert(key.substr(0, key.find('.')));
    for (const char* name : {"game.json", "tour.json"}) {
        const auto file = assetFolder() / "lang" / m_language / name;
        for (const auto& [key, json] : base::JsonValue::readFile(file, base::mebibyte).members())
            m_unseen[key] = piecesBetweenPlaceholders(json.text(2000));
    }
}

bool Proofreader::looksLikeKey(std::string_view word) const {
    const std::string lowered = base::lowerAscii(word);
    const std::size_t dot = lowered.find('.');
    return dot < lowered.size() - 1 && m_keyGroups.contains(lowered.substr(0, dot)) &&
           !contains(lowered, ".json");
}

void Proofreader::checkAlone(const gfx::TextRecord& record, const std::string& screen) {
    const auto report = [&](std::string_view fault) {
        m_faults.insert(fmt::format("{}: \"{}\" {}", screen, record.text, fault));
    };
    if (record.squeeze < mostSqueeze) report(fmt::format("is squeezed to {:.2f}", record.squeeze));
    const gfx::Rect inner = record.box.grown(-0.5F);
    if (!gfx::stage.contains(inner.corner()) || !gfx::stage.contains({inner.right(), inner.bottom()}))
        report("leaves the stage");
    if (contains(record.text, "{")) report("has a placeholder left");
    for (const std::string_view word : base::words(record.text)) {
        if (looksLikeKey(word)) report("is a raw key");
    }
    for (const char32_t letter : base::decodeUtf8(record.text)) {
        if (!content().resources.typeface.has(letter)) report("has a letter that the font lacks");
    }
}

void Proofreader::read(const Fixture& fixture) {
    fixture.advance(0.25F, 4);
    const std::vector<gfx::TextRecord> records = fixture.texts();
    const std::string screen = m_language + " " + fixture.screen();
    const std::optional<gfx::Rect> toast = fixture.shell().toasts.area();
    const std::string_view message = fixture.shell().toasts.showing();
    std::string words;
    for (std::size_t index = 0; index < records.size(); ++index) {
        const gfx::TextRecord& record = records[index];
        words += record.text + ' ';
        checkAlone(record, screen);
        if (toast && !toast->overlap(record.box).isEmpty() && !contains(message, record.text))
            m_faults.insert(fmt::format(R"({}: the toast "{}" covers "{}")", screen, message, record.text));
        for (const gfx::TextRecord& earlier : std::span(records).first(index)) {
            if (!earlier.box.overlap(record.box).isEmpty() && !areCarMarkers(earlier, record))
                m_faults.insert(fmt::format(R"({}: "{}" overlaps "{}")", screen, record.text, earlier.text));
        }
    }
    words = base::upperCase(words);
    std::erase_if(m_unseen, [&](const auto& entry) { return holdsInOrder(words, entry.second); });
}

std::string Proofreader::faults() const {
    std::string lines;
    for (const std::string& fault : m_faults) lines += '\n' + fault;
    return lines;
}

std::string Proofreader::keysNeverSeen() const {
    std::string lines;
    for (const auto& [key, pieces] : m_unseen) lines += '\n' + key;
    return lines;
}

} // namespace pothole::test
