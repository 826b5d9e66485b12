#pragma once

#include "core/document/document.h"

namespace tilestride {

[[nodiscard]] QStringList typeNames(const Project& project);
/// It is one cell of the current level large, and has a name that no other type has.
QString addObjectType(EditState& state);
QString duplicateObjectType(Project& project, const QString& name);
/// Makes an object the model of a type, new or not, and an object of that type.
[[nodiscard]] Status defineObjectType(EditState& state, ObjectId from, const QString& name);
/// Its objects in all levels follow.
[[nodiscard]] Status renameObjectType(Project& project, const QString& from, const QString& to);
/// Its objects keep its name, and what they took from it becomes their own.
void removeObjectType(Project& project, const QString& name);

/// Its objects in all levels take the new sprite and size, unless they have another of their own.
void changeTypeModel(Project& project, const QString& name, const std::function<void(MapObject&)>& change);
/// A rectangle that gets a sprite becomes one, and the reverse.
void setSprite(MapObject& object, SpriteId sprite);
/// That of an object which shows a sprite at the scale at which its sheet's cells fill the level's.
[[nodiscard]] QSize sizeForSprite(const Project& project, SpriteId sprite, const Level& level);
/// What the object had from its former type's sprite and size, it gets from the new one's.
void changeType(MapObject& object, const QString& type, const ObjectTypes& types);
/// After a type's field `former` has become `field`: the values of its objects follow, as nearly as that allows.
void followField(Project& project, const QString& type, const QString& former, const Property& field);

/// Adds an enum, or with a `former` name changes that one. `renamed` has the new text of each value that has one.
/// Properties follow, and those whose value is gone get the first.
[[nodiscard]] Status defineEnum(Project& project, const QString& former, Enum defined,
                                const QMap<QString, QString>& renamed = {});
/// The properties that use it keep its values as their own choices.
void removeEnum(Project& project, const QString& name);

} // namespace tilestride
