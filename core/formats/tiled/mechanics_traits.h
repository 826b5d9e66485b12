#pragma once

#include "core/model/mechanics.h"

#include <QJsonObject>

/// Mechanics as Tiled's custom properties: "tilestride.gives" and so on. Names such as "block" are too often a game's
/// own.
namespace tilestride::tiled {

inline constexpr QLatin1String ownPrefix("tilestride.");

[[nodiscard]] bool isMechanicsTrait(const QString& name);
/// The usual spelling of such a property's value: "" if that sets nothing, and null if it makes no sense.
[[nodiscard]] QJsonValue mechanicsTraitValue(const QString& name, const QJsonValue& value);

void addMechanicsTraits(QJsonObject& traits, const Mechanics& mechanics);
[[nodiscard]] Mechanics mechanicsIn(const QJsonObject& traits);

/// Items as a property's text: "key=1, coin=20", or JSON where a name would not survive that.
[[nodiscard]] QString itemsTrait(const Items& items);
[[nodiscard]] std::optional<Items> itemsOfTrait(const QJsonValue& text);

} // namespace tilestride::tiled
