#include "core/formats/godot/scene_file.h"

#include <QRegularExpression>

namespace tilestride::godot {

namespace {

QString pairText(QPointF point)
{
    return QString::number(point.x(), 'g', 10) + ", " + QString::number(point.y(), 'g', 10);
}

} // namespace

QString vector(QPointF point)
{
    return fmt("Vector2(%1)", pairText(point));
}

QString wholeVector(QPoint point)
{
    return fmt("Vector2i(%1, %2)", point.x(), point.y());
}

QString vectors(const QPolygonF& points)
{
    QStringList pairs;
    for (const QPointF point : points)
        pairs << pairText(point);
    return fmt("PackedVector2Array(%1)", pairs.join(", "));
}

QString rectangle(const QRect& rect)
{
    return fmt("Rect2(%1, %2, %3, %4)", rect.x(), rect.y(), rect.width(), rect.height());
}

Section& Section::set(const QString& key, const QString& spelled)
{
    m_text += key + " = " + spelled + u'\n';
    return *this;
}

Section& Section::setMetadata(const Record& record)
{
    const QJsonObject members = parseJsonObject(record.text(), {}).value_or(QJsonObject());
    for (auto member = members.begin(); member != members.end(); ++member)
        set("metadata/" + member.key(), jsonText(*member));
    return *this;
}

SceneFile::Node SceneFile::addNode(const QString& parent, const QString& name, const QString& type,
                                   const QString& group)
{
    static const QRegularExpression forbidden(R"([.:@/"%\\\x00-\x1f])");
    const QString legal = name.trimmed().replace(forbidden, "_");
    return claimNode(parent, m_names[parent].claim(legal.isEmpty() ? type : legal), type, group);
}

SceneFile::Node SceneFile::claimNode(const QString& parent, const QString& name, const QString& type,
                                     const QString& group)
{
    const bool isRoot = m_nodes.empty();
    QString heading = fmt("node name=%1 type=%2", jsonText(name), jsonText(type));
    if (!isRoot)
        heading += " parent=" + jsonText(parent);
    if (!group.isEmpty())
        heading += fmt(" groups=[%1]", jsonText(group));
    return {isRoot ? "." : parent == u'.' ? name : parent + u'/' + name, m_nodes.emplace_back(heading)};
}

SceneFile::Resource SceneFile::addResource(const QString& type)
{
    const QString id = jsonText(fmt("%1_%2", type, m_resources.size() + 1));
    return {fmt("SubResource(%1)", id),
            m_resources.emplace_back(fmt("sub_resource type=%1 id=%2", jsonText(type), id))};
}

QString SceneFile::addTexture(const QString& fileName)
{
    const QString id = jsonText(toText(m_textures.size() + 1));
    m_textures.emplace_back(fmt(R"(ext_resource type="Texture2D" path=%1 id=%2)", jsonText(fileName), id));
    return fmt("ExtResource(%1)", id);
}

QByteArray SceneFile::text() const
{
    QString text = "[gd_scene format=4]\n";
    for (const std::deque<Section>* sections : {&m_textures, &m_resources, &m_nodes})
        for (const Section& section : *sections)
            text += u'\n' + section.text();
    return text.toUtf8();
}

} // namespace tilestride::godot
