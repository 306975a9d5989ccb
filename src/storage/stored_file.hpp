#pragma once

#include "pothole/base/atomic_file.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/json_fields.hpp"
#include "pothole/base/text.hpp"
#include "safekeeping.hpp"

namespace pothole::storage {

/// Whether a file that does not load is sound, but made by a later release. Never throws.
bool isFromNewerRelease(const std::filesystem::path& file, int newestFormat, std::size_t sizeLimit);

/// The value as JSON. Throws base::Error rather than give text that would not load again.
template <class Value>
std::string loadableJson(const std::filesystem::path& file, const Value& value, int indentedLevels) {
    std::string text = base::FieldWriter::write(value, indentedLevels);
    base::readFields<Value>(base::JsonValue::parse(text, base::pathText(file) + ": cannot be written"));
    return text;
}

/// A JSON file that the game rewrites without being asked, as it was found when this object was made.
///
/// A damaged file is moved aside before it is replaced. One from a newer release stays where that release
/// looks for it, and this release keeps its own beside it, so a player can go back and forth between the two.
template <class Value>
class StoredFile {
public:
    StoredFile(std::filesystem::path file, int format, std::size_t sizeLimit) : m_file(std::move(file)) {
        read(sizeLimit);
        if (m_damage.empty() || !isFromNewerRelease(m_file, format, sizeLimit)) return;
        m_file = labelled(m_file, fmt::format("format-{}", format));
        m_remarks = {fmt::format("{}; the file is left alone, and this version uses {}", m_damage,
                                 base::pathText(m_file.filename()))};
        read(sizeLimit);
    }

    const std::filesystem::path& file() const { return m_file; }

    /// Nothing if the file is missing or damaged.
    const std::optional<Value>& value() const { return m_value; }

    void report(Notices& notices) const {
        addNotices(m_file, m_remarks, notices);
        if (!m_damage.empty()) notices.push_back(m_damage);
    }

    /// Hold the folder's lock from making this object until here. Throws base::Error.
    void replace(const Value& value, int indentedLevels, Notices& notices) const {
        const std::string text = loadableJson(m_file, value, indentedLevels);
        if (!m_damage.empty()) moveAside(m_file, "damaged", m_damage, notices);
        base::writeFileAtomically(m_file, text);
    }

private:
    void read(std::size_t sizeLimit) {
        m_damage.clear();
        try {
            if (!isStored(m_file)) return;
            m_value = base::readFields<Value>(base::JsonValue::readFile(m_file, sizeLimit), &m_remarks);
        } catch (const base::Error& error) {
            m_damage = error.what();
        }
    }

    std::filesystem::path m_file;
    std::optional<Value> m_value;
    std::string m_damage;
    std::vector<std::string> m_remarks;
};

} // namespace pothole::storage
