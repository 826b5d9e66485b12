#pragma once

#include "core/formats/features.h"
#include "core/formats/tiled/map_file.h"
#include "core/formats/tiled/mechanics_traits.h"
#include "core/model/level.h"

namespace tilestride::tiled {

/// What the model has fields for and Tiled has only custom properties for, by name: "passage", "role" and so on. What
/// has its default is left out.
using Traits = QJsonObject;

enum class Owner { Map, Layer, Tile, Object };

inline constexpr auto nameTrait = "tilestride.name";
/// The changes to the tiles of external tilesets, as JSON text.
inline constexpr auto tileChangesTrait = "tilestride.tiles";

struct SortedProperties {
    Traits traits;
    QJsonArray spelling; ///< The custom properties that gave the traits.
    QJsonArray others;
};

/// `inherited` holds where the properties say nothing else.
[[nodiscard]] SortedProperties sortProperties(const QJsonArray& properties, Owner owner, const Traits& inherited = {});
/// Adds the properties that say `wanted`, keeping the old `spelling` of each trait that has not changed.
void spellTraits(QJsonArray& properties, Owner owner, const Traits& wanted, const QJsonArray& spelling,
                 const Traits& inherited = {});

[[nodiscard]] Traits traitsOf(Passage passage, Role role, const Mechanics& mechanics = {});
[[nodiscard]] Traits traitsOf(const LevelSettings& settings);
[[nodiscard]] Passage passageIn(const Traits& traits);
[[nodiscard]] Role roleIn(const Traits& traits);
void applyTraits(LevelSettings& settings, const Traits& traits);

/// A property's value as JSON has it, in which the members of a class have no types.
[[nodiscard]] QJsonValue plainValue(const QJsonObject& property);
/// An object that is read has its Tiled id as its ObjectId, so references need no table. `home` makes what is kept
/// in `foreign` relative.
[[nodiscard]] Properties propertiesFrom(const QJsonArray& properties, Paths& home, ReadLog& log);

/// `own` over `inherited`. Those that are only inherited are marked, and are not written while they stay as they are.
[[nodiscard]] QJsonArray withInherited(const QJsonArray& own, const QJsonArray& inherited);
[[nodiscard]] bool isInherited(const Property& property);

/// Spells the model's properties, with absolute paths.
struct PropertySpeller {
    Paths& home;
    QHash<ObjectId, int> objectIds; ///< Those that are not their ObjectId's own value.
    int firstNewObjectId = 1;
    Features lacking;        ///< What Tiled's properties cannot say.
    QStringList unremovable; ///< Inherited properties that their heirs no longer have.

    [[nodiscard]] int idOf(ObjectId object) const;
    [[nodiscard]] QJsonArray spell(Properties properties, const QJsonArray& inherited = {});
};

} // namespace tilestride::tiled
