#pragma once

#include "core/formats/json/record_readers.h"
#include "core/formats/json/record_writers.h"
#include "core/model/rule_set.h"

namespace tilestride {

/// Rules, as legend files and project files spell them. None has to do with ids, or with the records within another.

/// A tile of the layer with that name, or with none of the set's source.
using FindTileOn = std::function<TileId(const QString& layer, const QString& tile)>;
/// Empty for a tile that is to be left out.
using NameTileOn = std::function<QString(const QString& layer, TileId tile)>;

[[nodiscard]] RuleSet readRuleSet(Fields& fields);
[[nodiscard]] RuleGroup readRuleGroup(Fields& fields);
[[nodiscard]] PatternRule readRule(Fields& fields, const FindSprite& findSprite, const FindTileOn& findTile);
/// Its seed and its cell size.
[[nodiscard]] RuleLayer readRuleLayer(Fields& fields);
/// Fails past the limit.
void addReadRule(RuleSet& set, PatternRule rule, Fields& fields);

void writeRuleSet(Record& record, const RuleSet& set);
void writeRuleGroup(Record& record, const RuleGroup& group);
void writeRule(Record& record, const PatternRule& rule, const References& references, const NameTileOn& nameTile);
void writeRuleLayer(Record& record, const RuleLayer& layer);

} // namespace tilestride
