#include "core/load_save/exporting.h"
#include "core/load_save/reading.h"
#include "tests/bench/bench_maps.h"
#include "tests/bench/measures.h"

#include "core/base/paths.h"
#include <QDeadlineTimer>
#include <QDir>
#include <QImage>
#include <QProcess>
#include <QThread>
#include <unistd.h>

namespace tilestride {

namespace {

/// An X server of our own, whose screen is a file.
class BenchScreen {
public:
    explicit BenchScreen(const QString& folder) : m_file(folder + "/Xvfb_screen0")
    {
        m_server.start("Xvfb",
                       {"-displayfd", "1", "-br", "-noreset", "-screen", "0", "1920x1080x24", "-fbdir", folder});
        if (!m_server.waitForReadyRead() || !m_file.open(QIODevice::ReadOnly))
            throw std::runtime_error("Xvfb did not start");
        m_display = ':' + m_server.readAll().trimmed();
        m_pixels = {m_file.map(0, m_file.size()), static_cast<std::size_t>(m_file.size())};
    }

    Q_DISABLE_COPY_MOVE(BenchScreen)

    ~BenchScreen()
    {
        m_server.terminate();
        m_server.waitForFinished();
    }

    void launch(const QStringList& command)
    {
        m_program.start("env", QStringList{"DISPLAY=" + m_display, "QT_QPA_PLATFORM=xcb"} + command);
        waitUntilPainted(true);
    }

    void clear()
    {
        m_program.kill();
        m_program.waitForFinished();
        waitUntilPainted(false);
    }

private:
    /// Painted is when a fiftieth of the screen is no longer black.
    void waitUntilPainted(bool painted) const
    {
        constexpr std::size_t step = std::size_t{4} * 509;
        for (const QDeadlineTimer deadline(20000); !deadline.hasExpired(); QThread::msleep(1)) {
            std::size_t lit = 0;
            for (std::size_t at = 0; at < m_pixels.size(); at += step)
                lit += m_pixels[at] != 0 ? 1 : 0;
            if ((lit * 50 > m_pixels.size() / step) == painted)
                return;
        }
        throw std::runtime_error("the screen did not change");
    }

    QProcess m_server;
    QProcess m_program;
    QFile m_file;
    QString m_display;
    std::span<const uchar> m_pixels;
};

std::optional<double> ifThere(double figure)
{
    return figure > 0 ? std::optional(figure) : std::nullopt;
}

double mebibytesOf(const QString& file)
{
    return static_cast<double>(QFileInfo(file).size()) / (1 << 20);
}

} // namespace

void benchCommands(Bench& bench)
{
    QDir out(bench.folder.filePath("out"));
    const auto clear = [&] {
        out.removeRecursively();
        out.mkpath(".");
    };
    const QString map = bench.map("map", 2048);
    const QString edited = out.filePath(fileNameOf(map));
    const auto copyMap = [&] {
        clear();
        QFile::copy(map, edited);
        QFile::setPermissions(edited, QFile::ReadOwner | QFile::WriteOwner);
        for (const QFileInfo& sheet : QDir(folderOf(map)).entryInfoList({"sheet.png"}))
            QFile::copy(sheet.filePath(), out.filePath(sheet.fileName()));
        sync();
    };
    const ProgramRun ours =
        runProgram({TILESTRIDE_PROGRAM, "paint", edited, "--at", "1000,1000", "--like", "0,0"}, 9, copyMap);
    if (checksumOfFile(edited) == checksumOfFile(map))
        throw std::runtime_error("painting did not change the map");
    const ProgramRun tiled =
        isInstalled("tiled") ? runProgram({"tiled", "--export-map", "tmx", edited, edited}, 9, copyMap) : ProgramRun();
    bench.rows.push_back({"Opening the large map, painting a cell and saving", ours.ms, "ms",
                          "Tiled opening and saving", ifThere(tiled.ms), Row::Faster, 8});
    bench.rows.push_back({"Its peak memory", ours.peakMiB, "MiB", "Tiled", ifThere(tiled.peakMiB), Row::Faster, 2.5});

    const QString small = bench.map("render-map", 256);
    const QString picture = out.filePath("map.png");
    const auto render = [&](const QStringList& command) {
        const ProgramRun run = isInstalled(command.first()) ? runProgram(command, 5, clear) : ProgramRun();
        return std::pair(run, run.ms > 0 ? mebibytesOf(picture) : 0);
    };
    const auto [rendered, size] = render({TILESTRIDE_PROGRAM, "render", small, "-o", picture});
    const auto [rasterized, otherSize] = render({"tmxrasterizer", small, picture});
    bench.rows.push_back(
        {"`render` of the small map", rendered.ms, "ms", "tmxrasterizer", ifThere(rasterized.ms), Row::Faster, 4});
    bench.rows.push_back(
        {"Its peak memory", rendered.peakMiB, "MiB", "tmxrasterizer", ifThere(rasterized.peakMiB), Row::Faster, 1});
    bench.rows.push_back({"Its file", size, "MiB", "tmxrasterizer", ifThere(otherSize), Row::Within});
}

void benchKeyExport(Bench& bench)
{
    const Project project = benchProject(bench, {.side = 4096, .layers = 1});
    const QString path = bench.folder.filePath("keys.png");
    const double ours = medianTime(
        3,
        [&] {
            needed(writeFiles(needed(planExport(project, project.startLevel, {"png", path})).files));
        },
        [&] { QFile::remove(path); });
    const QImage image(path);
    bench.rows.push_back({"Export of a colour-key layer, 4096²", ours, "ms", "QImage::save",
                          medianTime(3, [&] { image.save(bench.folder.filePath("qt.png")); }), Row::Faster, 4});
    bench.rows.push_back({"Its file", mebibytesOf(path), "MiB", "QImage::save",
                          mebibytesOf(bench.folder.filePath("qt.png")), Row::Within});
}

void benchStart(Bench& bench)
{
    if (!isInstalled("Xvfb"))
        return;
    BenchScreen screen(bench.folder.path());
    const std::array<QStringList, 2> commands{
        QStringList{TILESTRIDE_PROGRAM, TILESTRIDE_SOURCE_DIR "/sample_maps/world.tilestride"},
        {"tiled", "--new-instance"}};
    const bool peer = isInstalled("tiled");
    const auto [ours, tiled] = medianTimes(
        9, [&](int which) { screen.launch(commands.at(peer ? which : 0)); }, [&](int) { screen.clear(); });
    screen.clear();
    bench.rows.push_back(
        {"Start to the painted sample", ours, "ms", "Tiled, empty", ifThere(peer ? tiled : 0), Row::Faster, 1.5});
}

} // namespace tilestride
