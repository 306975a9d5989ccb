#pragma once

#include "../named_run.hpp"

namespace pothole::scenes {

/// From 0. Nothing in a race without players.
std::optional<std::size_t> bestPlayersPlace(const race::RaceState& state, std::span<const std::size_t> order);

/// Whether a player is among the first three, and not just because there is hardly anyone else.
bool isOnPodium(const race::RaceState& state, std::span<const std::size_t> order);

/// Who has won, or else the place of a lone player on the podium. `order` holds the seats, the winner's
/// first.
std::string podiumHeadline(const Game& game, const NamedRun& named, std::span<const std::size_t> order);

/// `seconds` is how long it has been shown.
void drawPackPodium(gfx::Canvas& canvas, const Game& game, const NamedRun& named, float seconds);

/// Every car's time and best lap, and under them the offer of another class or else the players' scores.
void drawPackTable(gfx::Canvas& canvas, const Game& game, const NamedRun& named,
                   std::optional<race::BotRank> suggested);

} // namespace pothole::scenes
