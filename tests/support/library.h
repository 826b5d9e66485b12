#pragma once

#include "core/play/run.h"
#include "core/runtime/library/tilestride.h"
#include "tests/support/files.h"

namespace tilestride {

/// The files of a game folder, by their names in it.
using GameFiles = QMap<QString, QByteArray>;

[[nodiscard]] GameFiles gameFilesOf(const Project& project);
[[nodiscard]] Project frozenYard();

/// The runtime library on a game folder in memory.
class LibraryGame {
public:
    explicit LibraryGame(const GameFiles& files);
    explicit LibraryGame(const Project& project) : LibraryGame(gameFilesOf(project)) {}

    [[nodiscard]] TilestrideGame* get() const { return m_game.get(); }
    [[nodiscard]] TilestrideState state() const;
    [[nodiscard]] Items carried() const;
    /// Gives the tick's events.
    std::vector<TilestrideEvent> tick(Input input) const;
    [[nodiscard]] std::vector<TilestrideSprite> sprites() const;
    [[nodiscard]] int startReplay(const QByteArray& text) const;

    int status = TilestrideOk; ///< Of opening.

private:
    std::unique_ptr<TilestrideGame, void (*)(TilestrideGame*)> m_game{nullptr, tilestrideClose};
};

} // namespace tilestride
