#include "core/checks/reports.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/files/files.h"
#include "core/formats/json/json_text.h"
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace tilestride {

namespace {

using Entry = CheckReport::Entry;

QString severityName(const Problem& problem)
{
    return problem.severity == Severity::Error ? "error" : "warning";
}

QString placedMessage(const Entry& entry)
{
    const QString place =
        (entry.level + (entry.problem.cell ? u' ' + toText(*entry.problem.cell) : QString())).trimmed();
    return place.isEmpty() ? entry.problem.message : fmt("%1: %2", place, entry.problem.message);
}

/// Knows on which line of a level file each row of its lowest layer is.
class RowLines {
public:
    /// 0 for any other file.
    int lineOf(const Problem& problem)
    {
        if (!problem.cell || suffixOf(problem.file) != "level")
            return problem.line;
        if (!m_lines.contains(problem.file)) {
            QHash<int, int>& rows = m_lines[problem.file];
            const QByteArrayList lines = readFile(problem.file).value_or(QByteArray()).split('\n');
            for (qsizetype line = lines.size(); line > 0; --line)
                if (lines[line - 1].startsWith("row "))
                    rows[lines[line - 1].left(12).split(' ').at(1).toInt()] = static_cast<int>(line);
        }
        return m_lines[problem.file].value(problem.cell->y());
    }

private:
    QHash<QString, QHash<int, int>> m_lines;
};

QString asCommandData(QString text)
{
    return text.replace(u'%', "%25").replace(u'\r', "%0D").replace(u'\n', "%0A");
}

QString asCommandProperty(const QString& text)
{
    return asCommandData(text).replace(u':', "%3A").replace(u',', "%2C");
}

/// XML has no way to write these at all.
QString withoutControls(QString text)
{
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return text.replace(forbidden, "\uFFFD");
}

struct TestCase {
    QString name;
    QString file;
    QStringList failures;
    QStringList remarks;
    QString firstCode;
};

std::vector<TestCase> casesOf(const CheckReport& report, bool strict)
{
    std::vector<TestCase> cases;
    QHash<QString, std::size_t> positions;
    const auto caseOf = [&](const QString& level) -> TestCase& {
        if (!positions.contains(level)) {
            positions[level] = cases.size();
            cases.push_back({level.isEmpty() ? fileNameOf(report.input) : level});
        }
        return cases[positions[level]];
    };
    for (const QString& level : report.levels)
        caseOf(level);
    for (const Entry& entry : report.entries) {
        TestCase& test = caseOf(entry.level);
        const bool fails = strict || entry.problem.severity == Severity::Error;
        test.firstCode = fails && test.failures.isEmpty() ? entry.problem.code : test.firstCode;
        (fails ? test.failures : test.remarks)
            << fmt("%1: %2 [%3]", severityName(entry.problem), placedMessage(entry), entry.problem.code);
    }
    return cases;
}

void writeSuite(QXmlStreamWriter& xml, const CheckReport& report, bool strict)
{
    const std::vector<TestCase> cases = casesOf(report, strict);
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", withoutControls(report.input));
    xml.writeAttribute("tests", toText(cases.size()));
    xml.writeAttribute("failures", toText(std::ranges::count_if(
                                       cases, [](const TestCase& test) { return !test.failures.isEmpty(); })));
    xml.writeAttribute("errors", "0");
    for (const TestCase& test : cases) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", withoutControls(report.input));
        xml.writeAttribute("name", withoutControls(test.name));
        if (!test.failures.isEmpty()) {
            xml.writeStartElement("failure");
            xml.writeAttribute("type", test.firstCode);
            xml.writeAttribute("message", withoutControls(test.failures.first()));
            xml.writeCharacters(withoutControls(test.failures.join(u'\n')));
            xml.writeEndElement();
        }
        if (!test.remarks.isEmpty())
            xml.writeTextElement("system-out", withoutControls(test.remarks.join(u'\n')));
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

QString reportJson(const CheckReports& reports, bool withFiles)
{
    QStringList records;
    for (const CheckReport& report : reports)
        for (const auto& [level, problem, replay] : report.entries)
            records << Record()
                           .add("code", problem.code)
                           .add("severity", severityName(problem))
                           .addIf(!level.isEmpty(), "level", level)
                           .addIf(problem.cell.has_value(), "cell", toJson(problem.cell.value_or(Cell())))
                           .add("message", problem.message)
                           .addIf(!replay.isEmpty(), "replay", replay)
                           .addIf(withFiles, "input", report.input)
                           .addIf(withFiles, "file", QDir::current().relativeFilePath(problem.file))
                           .text();
    return Record().addJson("problems", jsonBlock(records, 1)).block(0) + u'\n';
}

QString reportForGitHub(const CheckReports& reports, const QString& workspace)
{
    RowLines rows;
    QString text;
    for (const CheckReport& report : reports) {
        for (const Entry& entry : report.entries) {
            const int line = rows.lineOf(entry.problem);
            text += fmt("::%1 file=%2%3,title=%4::%5\n", severityName(entry.problem),
                        asCommandProperty(QDir(realPath(workspace)).relativeFilePath(realPath(entry.problem.file))),
                        line > 0 ? fmt(",line=%1", line) : QString(), asCommandProperty(entry.problem.code),
                        asCommandData(placedMessage(entry)));
        }
    }
    return text;
}

QString reportAsJUnit(const CheckReports& reports, bool strict)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeAttribute("name", "tilestride check");
    for (const CheckReport& report : reports)
        writeSuite(xml, report, strict);
    xml.writeEndDocument();
    return QString::fromUtf8(bytes);
}

} // namespace tilestride
