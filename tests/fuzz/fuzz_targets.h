#pragma once

#include <QByteArrayList>
#include <QString>

#include <functional>
#include <vector>

namespace tilestride {

/// One parser. `run` may refuse its input, but throws if what it accepts cannot be kept.
struct FuzzTarget {
    QString name;
    std::function<void(const QByteArray& input)> run;
    std::function<QByteArrayList()> seeds;
};

[[nodiscard]] const std::vector<FuzzTarget>& fuzzTargets();

} // namespace tilestride
