#pragma once

#include "core/base/unique_names.h"
#include "core/formats/json/json_text.h"
#include <QPolygonF>
#include <deque>

namespace tilestride::godot {

/// Values as Godot's text files spell them. Text, lists and dictionaries are as in JSON.
[[nodiscard]] QString vector(QPointF point);
[[nodiscard]] QString wholeVector(QPoint point);
[[nodiscard]] QString vectors(const QPolygonF& points);
[[nodiscard]] QString rectangle(const QRect& rect);

/// A node or a resource, with its properties.
class Section {
public:
    explicit Section(const QString& heading) : m_text(u'[' + heading + "]\n") {}

    Section& set(const QString& key, const QString& spelled);
    Section& setIf(bool wanted, const QString& key, const QString& spelled)
    {
        return wanted ? set(key, spelled) : *this;
    }
    /// Each member becomes metadata.
    Section& setMetadata(const Record& record);

    [[nodiscard]] const QString& text() const { return m_text; }

private:
    QString m_text;
};

/// A .tscn file of Godot 4.3 and later.
class SceneFile {
public:
    struct Node {
        QString path;
        Section& section;
    };
    struct Resource {
        QString reference;
        Section& section;
    };

    /// The first node is the root, whose path is ".". A name is made one that Godot takes, and unique among siblings.
    Node addNode(const QString& parent, const QString& name, const QString& type, const QString& group = {});
    /// Keeps names under a node for claimNode().
    void reserve(const QString& parent, const QStringList& names) { m_names[parent] = UniqueNames(names); }
    Node claimNode(const QString& parent, const QString& name, const QString& type, const QString& group = {});
    /// It may refer only to those before it.
    Resource addResource(const QString& type);
    /// Gives the reference to an image beside the scene.
    [[nodiscard]] QString addTexture(const QString& fileName);

    [[nodiscard]] QByteArray text() const;

private:
    std::deque<Section> m_textures;
    std::deque<Section> m_resources;
    std::deque<Section> m_nodes;
    QHash<QString, UniqueNames> m_names;
};

} // namespace tilestride::godot
