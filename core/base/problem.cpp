#include "core/base/problem.h"

#include <QDir>

namespace tilestride {

tl::unexpected<Problem> fail(Problem problem)
{
    return tl::unexpected(std::move(problem));
}

tl::unexpected<Problem> fail(const QString& code, const QString& message, const QString& file, int line)
{
    return fail({.code = code, .message = message, .file = file, .line = line});
}

void warn(Problems& problems, Problem problem)
{
    problem.severity = Severity::Warning;
    problems.push_back(std::move(problem));
}

void append(Problems& problems, const Problems& more)
{
    problems.insert(problems.end(), more.begin(), more.end());
}

QString describe(const Problem& problem)
{
    QStringList parts;
    if (!problem.file.isEmpty()) {
        const QString near = QDir::current().relativeFilePath(problem.file);
        const QString file = QDir::toNativeSeparators(near.startsWith("..") ? problem.file : near);
        parts << (problem.line > 0 ? fmt("%1:%2", file, problem.line) : file);
    }
    if (problem.cell)
        parts << toText(*problem.cell);
    if (problem.severity == Severity::Warning)
        parts << Tr::tr("warning");
    parts << problem.message;
    return parts.join(": ");
}

} // namespace tilestride
