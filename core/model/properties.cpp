#include "core/model/properties.h"

#include <algorithm>

namespace tilestride {

const Property* findProperty(const Properties& properties, const QString& name)
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

void setProperty(Properties& properties, const Property& property)
{
    const auto found = std::ranges::find(properties, property.name, &Property::name);
    (found == properties.end() ? properties.emplace_back() : *found) = property;
}

QJsonValue blankValue(PropertyType type)
{
    if (type == PropertyType::Boolean)
        return false;
    return type == PropertyType::Integer || type == PropertyType::Number ? QJsonValue(0) : QJsonValue(QString());
}

} // namespace tilestride
