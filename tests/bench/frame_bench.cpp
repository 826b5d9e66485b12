#include "core/load_save/reading.h"
#include "tests/bench/bench_maps.h"
#include "tests/bench/measures.h"
#include "widgets/canvas/canvas.h"

#include "core/edits/level_edits.h"
#include "core/load_save/exporting.h"
#include <QApplication>
#include <QJsonDocument>

namespace tilestride {

namespace {

constexpr QSize benchFrame(1920, 1080);

/// The real canvas, as a window of its own.
struct ShownCanvas {
    explicit ShownCanvas(const Project& project)
    {
        editor.document.reset(project);
        canvas.setFixedSize(benchFrame);
        canvas.show();
        settle();
    }

    void settle()
    {
        do {
            idleFor(5);
            canvas.repaint();
        } while (canvas.isRefining());
    }

    /// Until no stand-in is left. The worker's news leads to the next frame, as in the editor.
    void finishPicture()
    {
        for (canvas.repaint(); canvas.isRefining();)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    Editor editor;
    Checker checker{editor};
    ItemLinks links{editor};
    Canvas canvas{editor, checker, links};
};

/// As on a screen, time passes between two frames, and the processor's caches go cold.
void betweenFrames()
{
    QThread::msleep(8);
}

double frameCopyTime(const Step& before)
{
    QImage from(benchFrame, QImage::Format_RGB32);
    from.fill(Qt::red);
    QImage to = from.copy();
    return medianTime(
        101, [&] { std::memcpy(to.bits(), from.constBits(), from.sizeInBytes()); }, before);
}

struct Zoom {
    const char* work;
    double zoom; ///< 0 fits the level.
    const char* peerKey;
    double target;
};

constexpr std::array<Zoom, 4> benchZooms{{{"at 200%", 2, "zoom_200_ms", 2},
                                          {"at 100%", 1, "zoom_100_ms", 2},
                                          {"at 25%", 0.25, "zoom_25_ms", 20},
                                          {"with the level fitted", 0, "fit_ms", 300}}};

/// The mean, since only some frames reach new blocks.
double frameTime(ShownCanvas& shown, double zoom)
{
    constexpr int pixelsEachFrame = 8;
    Canvas& canvas = shown.canvas;
    canvas.fit();
    canvas.setViewpoint({canvas.viewpoint().centre, zoom > 0 ? zoom : canvas.viewpoint().zoom, false});
    shown.settle();
    const std::vector<double> times = timesOf(
        201, [&] { canvas.repaint(); },
        [&] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
            canvas.centreOn(canvas.viewpoint().centre + canvas.inBoxes({pixelsEachFrame / canvas.viewpoint().zoom, 0}));
        });
    return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
}

QJsonObject peerFrames(const Bench& bench, const QString& map)
{
    if (!bench.options.isSet("peer-frames"))
        return {};
    return QJsonDocument::fromJson(runProgram({bench.options.value("peer-frames"), map}, 1).output).object();
}

std::optional<double> peerTime(const QJsonObject& peer, const Zoom& zoom)
{
    return peer.contains(zoom.peerKey) ? std::optional(peer[zoom.peerKey].toDouble()) : std::nullopt;
}

} // namespace

void benchFrames(Bench& bench)
{
    const QString map = bench.map("map", 2048);
    const QJsonObject peer = peerFrames(bench, map);
    const Project project = needed(readInputs({map})).project;
    for (const auto& [zoom, target] : {std::pair(benchZooms[1], 3), std::pair(benchZooms[3], 50)}) {
        const auto add = [&, &zoom = zoom, target = target](const QString& when, double time) {
            bench.rows.push_back({fmt("Finished picture %1, %2", QString(zoom.work), when), time, "ms", "Tiled",
                                  peerTime(peer, zoom), Row::Faster, static_cast<double>(target)});
        };
        std::optional<ShownCanvas> shown;
        const auto look = [&](QPointF centre, double scale) {
            scale > 0 ? shown->canvas.setViewpoint({centre, scale, false}) : shown->canvas.fit();
        };
        const QPointF middle = project.levels.at(0).bounds().center();
        const auto finish = [&] { shown->finishPicture(); };
        add("after opening", medianTime(9, finish, [&, scale = zoom.zoom] {
                shown.emplace(newProject({"Empty"}));
                shown->editor.document.reset(project);
                look(middle, scale);
            }));
        int jumps = 0;
        if (zoom.zoom > 0)
            add("after a jump", medianTime(21, finish, [&, scale = zoom.zoom] {
                    ++jumps;
                    look(middle * (0.2 + jumps / 14.0), scale);
                }));
        add("after a zoom", medianTime(9, finish, [&, scale = zoom.zoom] {
                look(middle, scale > 0 ? 2 * scale : 0.25);
                shown->settle();
                look(middle, scale);
            }));
    }
    ShownCanvas shown(project);
    for (const Zoom& each : benchZooms)
        bench.rows.push_back({fmt("Frame of a pan %1, from a warm cache", QString(each.work)),
                              frameTime(shown, each.zoom), "ms", "Tiled", peerTime(peer, each), Row::Faster,
                              each.target});
}

void benchIsometric(Bench& bench)
{
    const std::array projects{benchProject(bench, {.side = 2048, .isometric = true}),
                              benchProject(bench, {.side = 2048})};
    const QString map = bench.folder.filePath("isometric.tmx");
    needed(writeFiles(needed(planExport(projects[0], projects[0].startLevel, {"tmx", map})).files));
    const QJsonObject peer = peerFrames(bench, map);
    std::array shown{ShownCanvas(projects[0]), ShownCanvas(projects[1])};
    for (const Zoom& each : benchZooms) {
        const double ours = frameTime(shown[0], each.zoom);
        bench.rows.push_back({fmt("Isometric frame %1", QString(each.work)), ours, "ms", "squares",
                              frameTime(shown[1], each.zoom), Row::Within, 2});
        if (peerTime(peer, each))
            bench.rows.push_back({"The same frame", ours, "ms", "Tiled", peerTime(peer, each), Row::Faster});
    }
    QImage frame(benchFrame, QImage::Format_RGB32);
    SheetImages images;
    const auto [slanted, square] = medianTimes(31, [&](int which) {
        const Level& level = projects.at(which).levels.at(0);
        Renderer renderer(images);
        renderer.show(projects.at(which), level.id);
        QPainter painter(&frame);
        renderer.draw(painter,
                      Projection::of(level.lattice(), 1, -level.lattice().boxOf(level.bounds().center()).topLeft()),
                      frame.rect(), 0);
    });
    bench.rows.push_back(
        {"Isometric frame at 100% with nothing cached", slanted, "ms", "squares", square, Row::Within, 2});
}

void benchZooming(Bench& bench)
{
    ShownCanvas shown(benchProject(bench, {.side = 4096, .lively = true}));
    Canvas& canvas = shown.canvas;
    const auto zoomThrough = [&](const std::function<void()>& frame) {
        for (const int way : {1, -1}) {
            for (double before = 0; before != canvas.viewpoint().zoom;) {
                before = canvas.viewpoint().zoom;
                canvas.zoomBy(way, QRectF(canvas.rect()).center());
                frame();
            }
        }
    };
    std::vector<double> slowest;
    double longestWait = 0;
    for (int sweep = 0; sweep < 5; ++sweep) {
        slowest.push_back(0);
        zoomThrough([&] {
            QElapsedTimer sinceZoom;
            sinceZoom.start();
            do {
                slowest.back() = std::max(slowest.back(), medianTime(1, [&] { canvas.repaint(); }));
                QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
                betweenFrames();
            } while (canvas.isRefining() && !sinceZoom.hasExpired(2000));
            longestWait = std::max(longestWait, static_cast<double>(sinceZoom.elapsed()));
        });
    }
    bench.rows.push_back({"Slowest frame while zooming, 4096²", medianOf(slowest), "ms", "frame copy, same pace",
                          frameCopyTime(betweenFrames), Row::Within, 20});
    bench.rows.push_back(
        {"The same frame", medianOf(slowest), "ms", "frame copy, back to back", frameCopyTime({}), Row::Within});
    bench.rows.push_back({"Longest that a stand-in showed", longestWait});
}

} // namespace tilestride
