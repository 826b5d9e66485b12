#include "core/base/text.h"
#include "tests/bench/bench.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tilestride {

namespace {

double ratioOf(const Row& row)
{
    return row.goal == Row::Within || row.goal == Row::Under ? row.ours / *row.other : *row.other / row.ours;
}

std::optional<bool> isMet(const Row& row)
{
    if (row.goal == Row::Under)
        return row.ours < row.target;
    if (row.target == 0 || !row.other)
        return std::nullopt;
    return row.goal == Row::Faster ? ratioOf(row) >= row.target : ratioOf(row) <= row.target;
}

QString figureText(double figure)
{
    return QString::number(figure, 'f', figure < 10 ? 2 : figure < 100 ? 1 : 0);
}

QString targetText(const Row& row)
{
    const QString number = QString::number(row.target);
    return row.goal == Row::Under ? fmt("under %1 %2", number, row.unit)
                                  : fmt(row.goal == Row::Faster ? "at least %1×" : "at most %1×", number);
}

} // namespace

QString tableOf(const std::vector<Row>& rows)
{
    std::vector<QStringList> lines{{"Work", "Ours", "Against", "Ratio", "Target", "Met"}};
    for (const Row& row : rows) {
        const std::optional<bool> met = isMet(row);
        lines.push_back({row.work, figureText(row.ours) + u' ' + row.unit,
                         row.other ? fmt("%1: %2 %3", row.against, figureText(*row.other), row.unit) : QString(),
                         row.other ? figureText(ratioOf(row)) + u'×' : QString(), met ? targetText(row) : QString(),
                         !met   ? ""
                         : *met ? "yes"
                                : "NO"});
    }
    QStringList rule;
    for (int column = 0; column < lines.front().size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& line : lines)
            width = std::max(width, line[column].size());
        for (QStringList& line : lines)
            line[column] = line[column].leftJustified(width);
        rule << QString(width, u'-');
    }
    lines.insert(lines.begin() + 1, rule);
    QString text;
    for (const QStringList& line : lines)
        text += fmt("| %1 |\n", line.join(" | "));
    return text;
}

QString jsonOf(const std::vector<Row>& rows)
{
    QJsonArray all;
    for (const Row& row : rows) {
        QJsonObject record{{"work", row.work}, {"ours", row.ours}, {"unit", row.unit}};
        if (row.other) {
            record["against"] = row.against;
            record["other"] = *row.other;
            record["ratio"] = ratioOf(row);
        }
        if (const std::optional<bool> met = isMet(row)) {
            record["target"] = targetText(row);
            record["met"] = *met;
        }
        all.append(record);
    }
    return QJsonDocument(QJsonObject{{"rows", all}}).toJson();
}

} // namespace tilestride
