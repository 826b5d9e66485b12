#include "widgets/editor/review.h"

#include "core/base/paths.h"
#include "core/review/diff_text.h"
#include <QtConcurrent>

namespace tilestride {

namespace {

/// Nothing, if it was stopped or ran out of memory.
template <typename Job>
auto unlessStopped(const StopToken& stop, const Job& job)
{
    std::optional<decltype(job())> result;
    std::ignore = withinMemory([&]() -> Status {
        std::ignore = runWithProgress([&](double) { return !stop.isRequested(); }, [&] { result = job(); });
        return {};
    });
    return result;
}

} // namespace

Review::Review(Document& document, const Storage& storage) : m_document(document), m_storage(storage)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(60);
    connect(&m_pause, &QTimer::timeout, this, &Review::start);
    connect(&document, &Document::changed, this, &Review::schedule);
    connect(&document, &Document::wasReset, this, &Review::end);
    connect(&document.history(), &QUndoStack::indexChanged, this, [this](int step) {
        if (m_mode == Merging && step < m_firstStep)
            end();
    });
    connect(&storage, &Storage::stateChanged, this, [this] {
        if (m_mode == SinceSave && m_base.before != m_storage.saved())
            compareWithSave();
    });
    connect(&m_finding, &QFutureWatcherBase::finished, this, [this] {
        m_isWorking = false;
        if (const std::optional<Found> found = m_finding.result(); found && !m_stop.isRequested())
            takeFound(*found);
    });
    connect(&m_judging, &QFutureWatcherBase::finished, this, [this] {
        const std::optional<Judged> judged = m_judging.result();
        if (!judged || m_stop.isRequested() || isBusy())
            return;
        m_earlierJudgement = judged->earlier;
        m_verdicts = judged->lines;
        emit updated();
    });
}

Review::~Review()
{
    m_stop.request();
}

void Review::begin(Mode mode, Comparison base)
{
    m_stop.request();
    m_mode = mode;
    ++m_begun;
    m_base = std::move(base);
    m_earlier = m_base.before;
    m_places.clear();
    m_chosen = -1;
    m_verdicts.reset();
    m_earlierJudgement.reset();
    m_clashes = {};
    m_sides.clear();
    m_choices.clear();
    m_cache = mode == Off ? nullptr : std::make_shared<SearchCache>();
    schedule();
}

void Review::end()
{
    if (m_mode == Off)
        return;
    begin(Off, {});
    emit updated();
}

void Review::choose(int place)
{
    m_chosen = place < std::ssize(m_places) ? place : -1;
    emit updated();
    if (m_chosen >= 0)
        emit placeChosen();
}

void Review::schedule()
{
    m_stop.request();
    m_mode == Off ? m_pause.stop() : m_pause.start();
}

void Review::start()
{
    m_stop = {};
    m_isWorking = true;
    Comparison sides = m_base;
    sides.after = m_document.project();
    m_finding.setFuture(
        m_workers.run([sides, clashes = m_clashes, isMerging = m_mode == Merging, stop = m_stop.token()] {
            return unlessStopped(stop, [&] {
                return isMerging ? Found{{sides}, clashes.sidesIn(sides.after)} : Found{diffOf(sides)};
            });
        }));
}

void Review::takeFound(const Found& found)
{
    if (m_mode == Merging) {
        m_sides = found.sides;
        for (std::size_t place = 0; place < m_places.size(); ++place)
            m_places[place].marks = m_clashes.cellsIn(found.diff.sides.after, m_clashes.places[place]);
    } else {
        const std::optional<Part> part = m_chosen < 0 ? std::nullopt : std::optional(m_places[m_chosen].part);
        m_places = found.diff.differences;
        m_earlier = found.diff.linedUp;
        const auto same = std::ranges::find_if(m_places, [&](const Difference& each) { return each.part == part; });
        m_chosen = same == m_places.end() ? -1 : static_cast<int>(same - m_places.begin());
        m_verdicts.reset();
        if (!m_places.empty())
            judge(found.diff.sides);
    }
    emit updated();
}

void Review::judge(const Comparison& sides)
{
    m_judging.setFuture(m_workers.run([sides, known = m_earlierJudgement, cache = m_cache, stop = m_stop.token()] {
        const auto judged = unlessStopped(stop, [&] {
            const auto judgementOf = [&](const Project& project) {
                return Judgement::of(Survey(compileProject(project), {.stop = stop}, cache));
            };
            const Judgement earlier = known ? *known : judgementOf(sides.before);
            const Judgement later = judgementOf(sides.after);
            return Judged{earlier, linesOf(verdictChanges(sides, earlier, later), later.ending)};
        });
        // A search that is stopped ends as undecided.
        return stop.isRequested() ? std::nullopt : judged;
    }));
}

} // namespace tilestride
