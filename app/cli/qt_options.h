#pragma once

#include <QCommandLineOption>

namespace tilestride {

/// Removes the options that are meant for Qt, such as `-platform wayland`, and gives them with their values. The
/// values of `own` options are left alone, whatever they look like.
QStringList takeQtOptions(QStringList& arguments, const QList<QCommandLineOption>& own);

} // namespace tilestride
