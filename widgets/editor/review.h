#pragma once

#include "core/document/storage.h"
#include "core/review/clashes.h"
#include "core/review/verdict_changes.h"
#include "widgets/editor/background_pool.h"
#include <QFutureWatcher>
#include <QTimer>

namespace tilestride {

/// The places that are marked on the canvas: what differs from an earlier version, or where a merge has conflicts. It
/// follows each edit, on another thread.
class Review : public QObject {
    Q_OBJECT
public:
    Review(Document& document, const Storage& storage);
    ~Review() override;

    enum Mode { Off, SinceSave, SinceCommit, Merging };

    [[nodiscard]] Mode mode() const { return m_mode; }
    [[nodiscard]] const Differences& places() const { return m_places; }
    [[nodiscard]] bool isBusy() const { return m_pause.isActive() || m_isWorking; }
    /// -1 is none.
    [[nodiscard]] int chosen() const { return m_chosen; }
    void choose(int place);
    void end();

    void compareWithSave();
    [[nodiscard]] Status compareWithCommit();
    /// If there has been another commit since.
    void followCommits();
    /// What the places are compared with, lined up with the open project.
    [[nodiscard]] const Project& earlier() const { return m_earlier; }
    /// Nothing, while they are being worked out.
    [[nodiscard]] const std::optional<QStringList>& verdicts() const { return m_verdicts; }
    /// Each is one undo step.
    [[nodiscard]] Status revert(int place);
    [[nodiscard]] Status revertSelection();
    [[nodiscard]] Status revertAll();

    /// The open project has the ids of both sides. Undoing further than this ends the review.
    void settle(Clashes clashes);
    [[nodiscard]] const Clashes& clashes() const { return m_clashes; }
    /// What the project has at a place now.
    [[nodiscard]] Whose sideAt(int place) const { return m_sides.at(place); }
    /// The user has chosen a side there and not undone that, or has put something else there.
    [[nodiscard]] bool isSettled(int place) const;
    [[nodiscard]] std::vector<int> unsettled() const;
    /// As one undo step. The next place that is not settled is then the chosen one.
    [[nodiscard]] Status take(const std::vector<int>& places, Whose side);
    /// One that is not settled. -1 if there is none.
    [[nodiscard]] int conflictAt(LevelId level, Cell cell) const;

signals:
    void updated();
    void placeChosen();

private:
    class Choice;
    struct Found {
        Diff diff;
        std::vector<Whose> sides;
    };
    struct Judged {
        std::optional<Judgement> earlier;
        QStringList lines;
    };

    void begin(Mode mode, Comparison base);
    void schedule();
    void start();
    void takeFound(const Found& found);
    void judge(const Comparison& sides);
    [[nodiscard]] Status revertParts(const std::vector<Part>& parts);

    Document& m_document;
    const Storage& m_storage;
    Mode m_mode = Off;
    int m_begun = 0;     ///< How many reviews there have been.
    int m_firstStep = 0; ///< Of the history, when settling began.
    Comparison m_base;   ///< Its `after` is not used.
    QString m_commit;
    Project m_earlier;
    Differences m_places;
    int m_chosen = -1;
    std::optional<QStringList> m_verdicts;
    std::optional<Judgement> m_earlierJudgement;
    Clashes m_clashes;
    std::vector<Whose> m_sides;
    std::vector<Whose> m_choices;
    std::shared_ptr<SearchCache> m_cache;
    bool m_isWorking = false;
    QTimer m_pause;
    StopSource m_stop;
    QFutureWatcher<std::optional<Found>> m_finding;
    QFutureWatcher<std::optional<Judged>> m_judging;
    BackgroundPool m_workers{2};
};

} // namespace tilestride
