#pragma once

#include <QJsonValue>

#include <span>

/// How the elements and attributes of Tiled's XML answer to the members of its JSON.
namespace tilestride::tiled {

enum class Holding {
    One,    ///< The member is the element's record.
    List,   ///< The member lists the records of all such elements.
    Flag,   ///< The member is true if the element is there.
    Points, ///< The member lists the points of the element's attribute.
};

struct ChildRule {
    QStringView parent;
    QStringView element;
    QStringView member;
    Holding holding = Holding::List;
    QStringView wrapper; ///< The element around a list, if it has one.
};

/// In the order in which they are written. Properties, images, cells and layers are not among them.
[[nodiscard]] std::span<const ChildRule> childRules();

/// Pairs of an attribute of `image` and the member of its parent that holds it.
inline constexpr std::array<std::pair<const char*, const char*>, 5> imageMembers{{{"source", "image"},
                                                                                  {"trans", "transparentcolor"},
                                                                                  {"width", "imagewidth"},
                                                                                  {"height", "imageheight"},
                                                                                  {"format", "@imageformat"}}};

/// A value that does not have the attribute's type stays text.
[[nodiscard]] QJsonValue attributeValue(QStringView name, QStringView text);
[[nodiscard]] QString attributeText(const QJsonValue& value);

} // namespace tilestride::tiled
