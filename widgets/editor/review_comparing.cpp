#include "core/base/paths.h"
#include "core/edits/cell_edits.h"
#include "core/review/revisions.h"
#include "core/review/taking.h"
#include "widgets/editor/review.h"

namespace tilestride {

void Review::compareWithSave()
{
    const QString folder = folderOf(realPath(m_storage.path()));
    begin(SinceSave, {m_storage.saved(), {}, folder, folder});
    emit updated();
}

Status Review::compareWithCommit()
{
    const auto repository = Repository::around(m_storage.path());
    TILESTRIDE_CHECK(repository);
    const auto commit = repository->commitNamed("HEAD");
    TILESTRIDE_CHECK(commit);
    const auto base =
        resultOf(m_document.runner(), Tr::tr("Reading the last commit…"),
                 [&, source = m_storage.source(), saved = m_storage.saved()] {
                     return repository->read(source, *commit).map([&](const Loaded& loaded) {
                         return comparisonOf(loaded.project, source.inputs.first(), saved, source.inputs.first());
                     });
                 });
    TILESTRIDE_CHECK(base);
    m_commit = *commit;
    begin(SinceCommit, *base);
    emit updated();
    return {};
}

void Review::followCommits()
{
    if (m_mode != SinceCommit)
        return;
    const auto commit = Repository::around(m_storage.path()).and_then([](const Repository& repository) {
        return repository.commitNamed("HEAD");
    });
    if (commit != m_commit && !compareWithCommit())
        end();
}

Status Review::revertParts(const std::vector<Part>& parts)
{
    return m_document.editAtLength(Tr::tr("Revert"), [&, base = m_base](EditState& state) -> Status {
        TILESTRIDE_CHECK(takeParts(state, base.before, parts));
        // With the last difference goes all that is no difference in meaning, so that nothing is left to save.
        if (base.isExact && base.before.unread == state.project.unread &&
            diffOf({base.before, state.project, base.folderBefore, base.folderAfter}).differences.empty())
            state.project = base.before;
        return {};
    });
}

Status Review::revert(int place)
{
    return revertParts({m_places.at(place).part});
}

Status Review::revertSelection()
{
    const EditState& state = m_document.state();
    const QRegion selected =
        isOnOwnCells(state) ? inLevelCells(state, state.selection.boundingRect()) : state.selection;
    std::vector<Part> parts;
    for (const Difference& place : m_places) {
        Part part = place.part;
        const Layer* layer = part.level == state.level && part.kind == Part::Cells
                                 ? findLayer(m_document.level().layers, part.layer)
                                 : nullptr;
        if (layer && layer->tiles() && layer->tiles()->cellSize == m_document.layer().tiles()->cellSize)
            part.cells &= state.selection;
        const bool isInSelection = layer && part.cells != place.part.cells
                                       ? !part.cells.isEmpty()
                                       : (place.marks + place.formerMarks).intersects(selected);
        if (part.level == state.level && part.kind != Part::Frame &&
            (isInSelection || (part.kind == Part::OfObject && state.objects.contains(ObjectId{part.id}))))
            parts.push_back(part);
    }
    return parts.empty() ? fail("nothing", Tr::tr("nothing in the selection has changed")) : revertParts(parts);
}

Status Review::revertAll()
{
    std::vector<Part> parts;
    for (const Difference& place : m_places)
        parts.push_back(place.part);
    return revertParts(parts);
}

} // namespace tilestride
