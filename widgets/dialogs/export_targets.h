#pragma once

#include "core/document/storage.h"
#include <QWidget>

namespace tilestride {

/// The user has chosen this place on this computer.
void agreeToTarget(const ExportTarget& target);
/// A project may come with targets anywhere. This asks, once, about those outside its own folder.
[[nodiscard]] bool mayWriteTargets(QWidget* parent, const Project& project, const Storage& storage);
/// Lists them, and gives whether all are to be forgotten.
[[nodiscard]] bool askAboutTargets(QWidget* parent, const Project& project);

} // namespace tilestride
