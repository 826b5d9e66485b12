#pragma once

#include "core/document/samples.h"
#include "widgets/controls/action_set.h"

#include <QListWidget>
#include <QScrollArea>

namespace tilestride {

/// What the window shows while nothing is open.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(const ActionSet& actions, QString samplesFolder = installedPath("sample_maps"));

signals:
    void recentChosen(const QStringList& paths);
    void sampleChosen(const tilestride::Sample& sample, bool play);

private:
    [[nodiscard]] QWidget* makeCard(const Sample& sample);
    void showEvent(QShowEvent* event) override;

    QString m_samplesFolder;
    QListWidget* m_recent = new QListWidget;
    QWidget* m_noRecent = nullptr;
};

} // namespace tilestride
