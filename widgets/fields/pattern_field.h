#pragma once

#include "widgets/fields/pattern_view.h"
#include <QComboBox>
#include <QListWidget>

namespace tilestride {

/// A rule's pattern, with the tiles to paint it with.
class PatternField : public QWidget {
    Q_OBJECT

public:
    explicit PatternField(Editor& editor);

    void showRule(const RuleLayer& layer, const RuleSet& set, const PatternRule& rule);

signals:
    void painted(const tilestride::PatternTest& test);

private:
    void refresh();
    void fillPalette(const Legend& legend);
    [[nodiscard]] PatternTest chosenTest() const;

    Editor& m_editor;
    RuleLayer m_layer;
    QString m_source;
    PatternRule m_rule;
    std::optional<Table<Tile>> m_tiles; ///< Those that the palette shows.
    QComboBox* m_layers;
    QComboBox* m_size;
    PatternView* m_view;
    QListWidget* m_palette;
};

} // namespace tilestride
