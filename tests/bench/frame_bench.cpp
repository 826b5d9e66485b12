#include "core/load_save/reading.h"
#include "tests/bench/bench_maps.h"
#include "tests/bench/measures.h"
#include "widgets/canvas/canvas.h"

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

} // namespace

void benchFrames(Bench& bench)
{
    const QString map = bench.map("map", 2048);
    QJsonObject peer;
    if (bench.options.isSet("peer-frames"))
        peer = QJsonDocument::fromJson(runProgram({bench.options.value("peer-frames"), map}, 1).output).object();
    ShownCanvas shown(needed(readInputs({map})).project);
    Canvas& canvas = shown.canvas;
    const Viewpoint fitted = canvas.viewpoint();
    const int tileWidth = shown.editor.document.level().settings.tileSize.width();
    const auto pan = [&](const QString& work, double zoom, const QString& key, double target) {
        constexpr int pixelsEachFrame = 8;
        canvas.setViewpoint({fitted.centre, zoom, false});
        shown.settle();
        const std::vector<double> times = timesOf(
            201, [&] { canvas.repaint(); },
            [&] {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
                canvas.centreOn(canvas.viewpoint().centre + QPointF(pixelsEachFrame / zoom / tileWidth, 0));
            });
        // The mean, since only some frames reach new blocks.
        const double mean = std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
        bench.rows.push_back({work, mean, "ms", "Tiled",
                              peer.contains(key) ? std::optional(peer[key].toDouble()) : std::nullopt, Row::Faster,
                              target});
    };
    pan("Frame at 200%", 2, "zoom_200_ms", 2);
    pan("Frame at 100%", 1, "zoom_100_ms", 2);
    pan("Frame at 25%", 0.25, "zoom_25_ms", 20);
    pan("Frame with the level fitted", fitted.zoom, "fit_ms", 300);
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
