#include "core/document/intake_log.h"

namespace tilestride {

IntakeLog::IntakeLog(QUndoStack& history) : m_history(history)
{
    connect(&history, &QUndoStack::indexChanged, this, [this] {
        for (Entry& entry : m_entries)
            if (m_history.command(entry.index) != entry.step)
                entry.step = nullptr;
    });
}

void IntakeLog::add(Intake intake)
{
    const int index = m_history.index() - 1;
    m_entries.push_back({std::move(intake), index, m_history.command(index)});
}

std::vector<Intake> IntakeLog::undone() const
{
    std::vector<Intake> intakes;
    for (const Entry& entry : m_entries)
        if (isUndone(entry))
            intakes.push_back(entry.intake);
    return intakes;
}

void IntakeLog::forgetUndone()
{
    std::erase_if(m_entries, [this](const Entry& entry) { return isUndone(entry); });
}

} // namespace tilestride
