#pragma once

#include "core/formats/cut/cutter.h"
#include "core/formats/godot/scene_file.h"

namespace tilestride::godot {

/// Makes nodes of a level's objects, its doors and its start.
class ObjectNodes {
public:
    ObjectNodes(SceneFile& scene, Writing& writing, const Cutter& cutter)
        : m_scene(scene), m_writing(writing), m_cutter(cutter)
    {
    }

    /// Takes the objects' decals out of the layers, and adds their pictures to the files as `<scene>.objects.png`.
    [[nodiscard]] Status takePictures(std::vector<DecalLayer>& layers);
    /// Under a node that is sorted, each is drawn at its depth.
    void addObjects(const QString& parent, const Layer& layer, bool isSorted);
    void addMarkers(const QString& parent);

private:
    struct Shown {
        Decal decal;
        bool stands = false;
        int order = 0;
    };

    void addObject(const QString& parent, const Layer& layer, const MapObject& object, bool isSorted);
    void addPicture(const QString& parent, QPointF origin, const Shown& shown, bool isSorted);
    [[nodiscard]] QString framesOf(int book);

    SceneFile& m_scene;
    Writing& m_writing;
    const Cutter& m_cutter;
    QHash<ObjectId, Shown> m_shown;
    QHash<int, int> m_firstRects; ///< By book.
    std::vector<QRect> m_rects;
    QString m_texture;
    QHash<int, QString> m_frames;
};

} // namespace tilestride::godot
