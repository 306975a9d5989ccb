#pragma once

#include "pothole/storage/high_scores.hpp"
#include "scene_context.hpp"

/// Each of these pushes one small screen over the one that asks.
namespace pothole::scenes {

/// Asks before something is lost. `onYes` runs once the question has asked for its own removal.
void openQuestion(SceneContext& context, std::string question, std::string yes, std::function<void()> onYes);

enum class TextKind : std::uint8_t {
    Name, ///< For the high scores, Vietnamese letters included.
    Digits,
    Nickname, ///< For Dice Race: ASCII letters, digits and the underscore.
    Plain,    ///< ASCII letters, digits and a little punctuation, exactly as typed.
};

struct TextRequest {
    std::string title;
    std::string subtitle;
    std::string initial;
    TextKind kind = TextKind::Name;
    std::size_t maxLetters = storage::maxNameLetters;
    /// Gets text that is not empty, once the screen has asked for its own removal.
    std::function<void(const std::string&)> onDone;
};

void openTextEntry(SceneContext& context, TextRequest request);

} // namespace pothole::scenes
