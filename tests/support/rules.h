#pragma once

#include "core/model/project.h"
#include "tests/support/files.h"
#include <QRandomGenerator>

namespace tilestride {

/// Puts a layer on top of a level, whose rules read its bottom layer. Those without a group get one.
LayerId addRulesTo(Project& project, LevelId level, std::vector<PatternRule> rules);
[[nodiscard]] RuleSet& rulesOfLayer(Project& project, LayerId layer);
/// It may use every field, the tiles of the legends of the start level's layers, and any sprite.
[[nodiscard]] PatternRule randomRule(const Project& project, QRandomGenerator& random);
/// projectWithArt() with a second layer "upper", a few tags, and a tall sprite.
[[nodiscard]] Project projectForRules(const TempFolder& folder, QSize size, quint32 seed);
/// The most that a channel differs by. 256 for pictures of different sizes.
[[nodiscard]] int differenceBetween(const QImage& one, const QImage& other);

/// Every corner and edge at which cells of a set disagree, in half cells.
[[nodiscard]] QSet<QPoint> seamsOf(const Grid& cells, const Lattice& lattice, const TerrainSet& set);

} // namespace tilestride
