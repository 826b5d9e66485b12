#pragma once

#include "core/formats/ldtk/records.h"
#include <QRegion>

namespace tilestride::ldtk {

/// Works out the tiles that LDtk stores for its rules, from what a tree says.
class AutoTiler {
public:
    explicit AutoTiler(const Definitions& definitions);

    struct Agreement {
        RuleArithmetic arithmetic = RuleArithmetic::Current;
        int staleCells = 0; ///< Where the stored tiles are not those of the rules.
    };
    /// The arithmetic that agrees best with the stored tiles.
    [[nodiscard]] Agreement agreementOf(const Json& level, const Json& instance);

    /// An instance's "autoLayerTiles". Those that it had stay wherever nothing that they follow from has changed.
    /// `formerLevel` may be null.
    [[nodiscard]] Json tilesFor(const Json& level, const Json& instance, RuleArithmetic arithmetic,
                                const AutoTiler& former, const Json& formerLevel);

private:
    struct AutoTile {
        int rule = 0;
        int cell = 0;
        QPoint place;
        int number = 0;
        int flips = 0;
        double opacity = 1;

        bool operator==(const AutoTile&) const = default;
    };

    /// The level, with only the layers that the rules read.
    [[nodiscard]] Project sceneOf(const Json& level, const Json& instance);
    /// All that the tiles follow from, besides cells.
    [[nodiscard]] Json recipeOf(const Json& level, const Json& instance) const;
    [[nodiscard]] std::vector<AutoTile> tilesIn(const Project& scene, QSize cells, RuleArithmetic arithmetic) const;
    [[nodiscard]] static AutoTile storedTile(const Json& tile);

    const Definitions& m_definitions;
    RecordMaker m_maker;
};

} // namespace tilestride::ldtk
