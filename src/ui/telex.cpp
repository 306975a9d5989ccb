#include "pothole/ui/telex.hpp"

#include "pothole/base/text.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace pothole::ui {
namespace {

// Marks and tones are their Unicode combining characters.
constexpr char32_t circumflex = 0x302;
constexpr char32_t breve = 0x306;
constexpr char32_t horn = 0x31B;
constexpr char32_t stroke = 0x335;
constexpr std::u32string_view toneKeys = U"sfrxj";
constexpr std::u32string_view tones = U"\u0301\u0300\u0309\u0303\u0323";

struct Letter {
    char32_t plain; ///< In its own case.
    char32_t mark = 0;
    char32_t tone = 0;

    char32_t lower() const { return plain >= U'A' && plain <= U'Z' ? plain + (U'a' - U'A') : plain; }
    bool isVowel() const { return std::u32string_view(U"aeiouy").find(lower()) != std::u32string_view::npos; }

    char32_t composed() const {
        if (mark == stroke) return plain == U'D' ? U'Đ' : U'đ';
        std::u32string parts{plain, mark, tone};
        std::erase(parts, 0);
        return base::decodeUtf8(base::composeAccents(base::encodeUtf8(parts))).front();
    }
};

const std::map<char32_t, Letter>& accentedLetters() {
    static const auto letters = [] {
        std::map<char32_t, Letter> found{{U'đ', {U'd', stroke}}, {U'Đ', {U'D', stroke}}};
        const std::vector<Letter> vowels{
            {U'a'}, {U'a', circumflex}, {U'a', breve}, {U'e'}, {U'e', circumflex}, {U'i'},
            {U'o'}, {U'o', circumflex}, {U'o', horn},  {U'u'}, {U'u', horn},       {U'y'}};
        for (const Letter& vowel : vowels) {
            for (const char32_t plain : {vowel.plain, static_cast<char32_t>(vowel.plain - (U'a' - U'A'))}) {
                for (const char32_t tone : std::u32string(tones) + U'\0') {
                    const Letter letter{plain, vowel.mark, tone};
                    if (letter.mark != 0 || tone != 0) found.emplace(letter.composed(), letter);
                }
            }
        }
        return found;
    }();
    return letters;
}

/// The last word of a text, taken apart. Its tone is kept aside and goes back where spelling wants it.
class Word {
public:
    explicit Word(std::u32string_view text) {
        for (; !text.empty(); text.remove_suffix(1)) {
            const auto accented = accentedLetters().find(text.back());
            Letter letter = accented == accentedLetters().end() ? Letter{text.back()} : accented->second;
            if (letter.lower() < U'a' || letter.lower() > U'z') break;
            if (letter.tone != 0 && tone != 0) break; // One word has one tone.
            if (letter.tone != 0) tone = std::exchange(letter.tone, 0);
            letters.insert(letters.begin(), letter);
        }
        m_before = text;
    }

    /// Without the u of "qu" and the i of "gi", which belong to the consonant.
    std::vector<Letter*> vowels() {
        std::vector<Letter*> run;
        for (Letter& letter : letters) {
            if (letter.isVowel()) {
                run.push_back(&letter);
            } else if (!run.empty()) {
                break;
            }
        }
        if (run.size() > 1 && run.front() == &letters[1]) {
            const std::u32string start{letters[0].lower(), letters[1].lower()};
            if (start == U"qu" || start == U"gi") run.erase(run.begin());
        }
        return run;
    }

    std::u32string text() {
        if (const auto run = vowels(); !run.empty()) toneBearer(run).tone = tone;
        std::u32string result(m_before);
        for (const Letter& letter : letters) result += letter.composed();
        return result;
    }

    std::vector<Letter> letters;
    char32_t tone = 0;

private:
    Letter& toneBearer(const std::vector<Letter*>& run) {
        for (std::size_t i = run.size(); i-- > 0;) {
            if (run[i]->mark != 0) return *run[i];
        }
        const bool closed = run.back() != &letters.back();
        return closed || run.size() == 1 ? *run.back() : *run[run.size() - 2];
    }

    std::u32string_view m_before;
};

/// The letters that a key would put a mark on, with that mark.
std::vector<std::pair<Letter*, char32_t>> markTargets(Word& word, char32_t key) {
    if (key == U'd' && !word.letters.empty() && word.letters[0].lower() == U'd')
        return {{word.letters.data(), stroke}};
    const std::vector<Letter*> run = word.vowels();
    const auto find = [&](char32_t vowel) {
        const auto found = std::ranges::find(run, vowel, &Letter::lower);
        return found == run.end() ? nullptr : *found;
    };
    if ((key == U'a' || key == U'e' || key == U'o') && find(key)) return {{find(key), circumflex}};
    if (key != U'w') return {};
    Letter* const a = find(U'a');
    Letter* const o = find(U'o');
    Letter* const u = find(U'u');
    if (u && o) return {{u, horn}, {o, horn}};
    if (u && (!a || u < a)) return {{u, horn}};
    if (a) return {{a, breve}};
    if (o) return {{o, horn}};
    return {};
}

} // namespace

std::u32string typeTelex(std::u32string_view text, char32_t letter) {
    Word word(text);
    const char32_t key = Letter{letter}.lower();
    if (const std::size_t tone = toneKeys.find(key);
        tone != std::u32string_view::npos && !word.vowels().empty()) {
        const bool again = word.tone == tones[tone];
        word.tone = again ? 0 : tones[tone];
        if (!again) return word.text();
    } else if (key == U'z' && word.tone != 0) {
        word.tone = 0;
        return word.text();
    } else if (const auto targets = markTargets(word, key); !targets.empty()) {
        const bool again = std::ranges::all_of(
            targets, [](const auto& target) { return target.first->mark == target.second; });
        for (const auto& [target, mark] : targets) target->mark = again ? 0 : mark;
        if (!again) return word.text();
    } else if (key == U'w' && !word.letters.empty() && word.vowels().empty()) {
        // Short for "uw". At the start of a word it is more likely a foreign name.
        word.letters.push_back({letter == U'W' ? U'U' : U'u', horn});
        return word.text();
    }
    word.letters.push_back({letter});
    // What is not a letter ends the word, and must not move its tone.
    return key >= U'a' && key <= U'z' ? word.text() : std::u32string(text) + letter;
}

std::u32string toggleTone(std::u32string_view text, char32_t toneKey) {
    Word word(text);
    const char32_t tone = tones[toneKeys.find(toneKey)];
    word.tone = word.tone == tone ? 0 : tone;
    return word.text();
}

bool isVietnameseLetter(char32_t letter) {
    // Letters such as é and à have keys of their own on European keyboards.
    return accentedLetters().contains(letter) &&
           std::u32string_view(U"éèàùìò").find(letter) == std::u32string_view::npos;
}

} // namespace pothole::ui
