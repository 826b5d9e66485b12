#include "core/base/paths.h"
#include "core/formats/baked/baked_objects.h"
#include "core/formats/godot/object_nodes.h"
#include "core/formats/godot/tile_set.h"
#include "core/formats/json/record_writers.h"

namespace tilestride {

namespace godot {
namespace {

class LevelScene {
public:
    explicit LevelScene(Writing& writing)
        : m_writing(writing), m_cutter(writing, "godot"), m_view(m_cutter.view()), m_layout(m_view.level().lattice()),
          m_folder(folderOf(writing.target.path)), m_objects(m_scene, writing, m_cutter)
    {
    }

    Status write()
    {
        auto layers = m_cutter.gather();
        TILESTRIDE_CHECK(layers);
        TILESTRIDE_CHECK(m_objects.takePictures(*layers));
        std::vector<std::vector<CutCells>> cells;
        for (const DecalLayer& layer : *layers) {
            const ProgressPart part(std::ssize(cells), std::ssize(*layers));
            cells.push_back(layer.stands() ? m_cutter.cutStanding(layer, Cutter::Standing::ByDepth)
                                           : std::vector<CutCells>(1, m_cutter.cut(layer)));
        }
        const auto [blocked, others] = m_cutter.marks();
        auto sheet = m_cutter.finish();
        TILESTRIDE_CHECK(sheet);
        m_sheet = std::move(*sheet);
        m_tileSet = addTileSet(m_scene, m_cutter, m_sheet, m_folder);

        addRoot();
        for (std::size_t position = 0; position < cells.size(); ++position)
            (*layers)[position].stands() ? addSorted(cells[position])
                                         : addLayer((*layers)[position], cells[position].front());
        setCells(m_scene.claimNode(".", "collision", "TileMapLayer").section.set("visible", "false"), blocked);
        if (!others.empty())
            setCells(m_scene.claimNode(".", "passage", "TileMapLayer").section.set("visible", "false"), others);
        m_objects.addMarkers(m_scene.claimNode(".", "Markers", "Node2D").path);
        if (!m_blended.isEmpty())
            warn(m_writing.losses,
                 {"not-held",
                  fmt(Tr::tr("Godot blends only by adding and multiplying, so these layers are drawn plainly: %1"),
                      m_blended.join(", "))});
        m_writing.files.insert(m_writing.files.begin(), {m_writing.target.path, m_scene.text()});
        return {};
    }

private:
    void addRoot()
    {
        const Level& level = m_view.level();
        Record record;
        record.add("name", level.name)
            .add("size", toJson(level.size))
            .add("pixels", toJson(level.sizeInPixels()))
            .add("viewport", toJson(level.settings.viewport))
            .add("movement", movementNames.at(static_cast<int>(level.settings.movement)));
        bakePlaySettings(record, level.settings, true);
        bakeProperties(record, level.properties, m_view.project(), m_folder);
        constexpr auto nearest = "1";
        m_scene.addNode({}, level.name, "Node2D").section.set("texture_filter", nearest).setMetadata(record);
        m_scene.reserve(".", {"collision", "passage", "Markers", "Sorted"});
    }

    Section& setCells(Section& node, const CutCells& cells)
    {
        return node.setIf(!m_layout.position.isNull(), "position", vector(m_layout.position))
            .setIf(!cells.empty(), "tile_map_data", cellData(cells, m_sheet))
            .set("tile_set", m_tileSet);
    }

    /// Gives the path of the node that a layer's own goes under.
    QString parentFor(const Layer& layer)
    {
        if (layer.parallax == QPointF(1, 1))
            return ".";
        const LevelSettings& settings = m_view.level().settings;
        const QPointF way =
            settings.parallaxOrigin ? QRectF({}, settings.viewport).center() - *settings.parallaxOrigin : QPointF();
        const SceneFile::Node node = m_scene.addNode(".", layer.name + " parallax", "Parallax2D");
        node.section.set("scroll_scale", vector(layer.parallax))
            .set("scroll_offset", vector({way.x() * (1 - layer.parallax.x()), way.y() * (1 - layer.parallax.y())}));
        return node.path;
    }

    SceneFile::Node addLayerNode(const QString& parent, const Layer& layer, const DecalLayer& gathered)
    {
        QString material;
        if (layer.blend == Blend::Add || layer.blend == Blend::Multiply) {
            const SceneFile::Resource resource = m_scene.addResource("CanvasItemMaterial");
            resource.section.set("blend_mode", layer.blend == Blend::Add ? "1" : "3");
            material = resource.reference;
        } else if (layer.blend != Blend::Normal) {
            m_blended << layer.name;
        }
        Record record;
        bakeProperties(record, layer.properties, m_view.project(), m_folder);
        const SceneFile::Node node = m_scene.addNode(parent, layer.name, layer.objects() ? "Node2D" : "TileMapLayer");
        node.section.setIf(!layer.visible, "visible", "false")
            .setIf(gathered.opacity < 1, "modulate", fmt("Color(1, 1, 1, %1)", QString::number(gathered.opacity)))
            .setIf(layer.aboveHero || gathered.pass == DepthPass::Over, "z_index", "1")
            .setIf(!material.isEmpty(), "material", material)
            .setMetadata(record);
        return node;
    }

    void addLayer(const DecalLayer& gathered, const CutCells& cells)
    {
        const Layer& layer = m_view.allLayers()[gathered.layer];
        if (layer.objects() && gathered.pass == DepthPass::Sorted)
            return m_sortedObjects.push_back(&gathered);
        const SceneFile::Node node = addLayerNode(parentFor(layer), layer, gathered);
        if (layer.objects())
            m_objects.addObjects(node.path, layer, false);
        else
            setCells(node.section, cells);
    }

    void addSorted(const std::vector<CutCells>& standing)
    {
        const SceneFile::Node sorted = m_scene.claimNode(".", "Sorted", "Node2D");
        sorted.section.set("y_sort_enabled", "true");
        for (const CutCells& cells : standing)
            setCells(m_scene.addNode(sorted.path, "standing", "TileMapLayer").section.set("y_sort_enabled", "true"),
                     cells);
        for (const DecalLayer* gathered : m_sortedObjects) {
            const Layer& layer = m_view.allLayers()[gathered->layer];
            const SceneFile::Node node = addLayerNode(sorted.path, layer, *gathered);
            node.section.set("y_sort_enabled", "true");
            m_objects.addObjects(node.path, layer, true);
        }
    }

    Writing& m_writing;
    Cutter m_cutter;
    const LevelView& m_view;
    CellLayout m_layout;
    QString m_folder;
    SceneFile m_scene;
    ObjectNodes m_objects;
    CutTiles::Sheet m_sheet;
    QString m_tileSet;
    std::vector<const DecalLayer*> m_sortedObjects;
    QStringList m_blended;
};

} // namespace
} // namespace godot

MapFormat godotFormat()
{
    MapFormat format{.id = "godot",
                     .title = Tr::tr("Godot 4 scene"),
                     .suffixes = {"tscn"},
                     .hasLayers = true,
                     .isCut = true,
                     .holds = bakedFormat().holds,
                     .write = [](Writing& writing) { return godot::LevelScene(writing).write(); }};
    format.holds.erase(Feature::Hero);
    format.holds.erase(Feature::Poses);
    return format;
}

} // namespace tilestride
