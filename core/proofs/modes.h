#pragma once

#include "core/proofs/item_roles.h"
#include "core/proofs/itinerary.h"
#include <set>

namespace tilestride {

/// A *mode* is all of a ledger that bears on running and jumping: his abilities, and what is open or gone in levels
/// seen from the side. A world without any of that has one mode.
class Modes {
public:
    explicit Modes(const World& world);

    [[nodiscard]] int modeOf(const Ledger& ledger, int withheld = none);
    [[nodiscard]] bool hasSeveral() const { return !m_isTrivial; }
    /// With every ability that anything gives, and every lock open.
    [[nodiscard]] int openMode() const { return m_openMode; }
    /// With every lock open, and the abilities of these items.
    [[nodiscard]] int openModeWith(const std::set<int>& items);
    [[nodiscard]] bool isAbility(int item) const { return m_isAbility[item]; }
    [[nodiscard]] bool opensAll(int mode) const { return mode <= firstOpenMode; }
    /// One that stands for the mode. Things that do not bear on it are gone.
    [[nodiscard]] const Ledger& ledgerOf(int mode) const
    {
        return opensAll(mode) ? m_openLedgers[firstOpenMode - mode] : m_ledgers[mode];
    }
    /// Whether it makes a difference to the mode that a thing is gone.
    [[nodiscard]] bool follows(int thing) const { return thing != none && !m_ignored.isGone(thing); }

private:
    /// In a world with locks, the open modes count down from here.
    static constexpr int firstOpenMode = -2;

    void noteLevel(int level);
    void follow(int thing);

    const World& m_world;
    std::vector<std::vector<int>> m_thresholds; ///< By item, the counts at which something changes, falling.
    std::vector<bool> m_isAbility;
    std::vector<std::vector<int>> m_givers; ///< By item that is an ability.
    Ledger m_ignored;                       ///< Its things are gone unless they are followed.

    Ledger m_scratch;
    LedgerPool m_ledgers;
    LedgerPool m_openLedgers;
    bool m_hasGates = false;
    bool m_isTrivial = true;
    int m_openMode = 0;
};

} // namespace tilestride
