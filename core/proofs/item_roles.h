#pragma once

#include "core/runtime/rules.h"

namespace tilestride {

/// What a world does with each item, and so which of its rules a search may ignore or apply at once.
class ItemRoles {
public:
    struct Role {
        bool needed = false;   ///< By a lock, a goal or a finish.
        bool opens = false;    ///< By a lock.
        bool mayHarm = false;  ///< Having more of it can close a way.
        bool given = false;    ///< By something that is then gone.
        bool switched = false; ///< By a switch or by plates.
        bool spent = false;
        int givers = 0;
        int mostHeld = 0;                        ///< The largest need that does not spend it.
        std::vector<std::pair<int, int>> prices; ///< The things that spend it, and how many each.
    };

    explicit ItemRoles(const World& world);

    [[nodiscard]] const Role& operator[](int item) const { return m_roles[item]; }
    /// Whether it goes on and off, and is neither given nor spent.
    [[nodiscard]] bool isSwitch(int item) const;
    /// Whether having more of it never does harm.
    [[nodiscard]] bool onlyHelps(int item) const;
    /// How many he can still have a use for.
    [[nodiscard]] std::int64_t demandFor(int item, const Ledger& ledger) const;

    /// Whether a step onto it goes the same way whatever he has, and changes nothing that is ever asked about.
    [[nodiscard]] bool isInert(const CompiledLevel& level, const Rule& rule) const;
    /// Whether it lies open to be taken, and can only help.
    [[nodiscard]] bool isLoot(const CompiledLevel& level, const Rule& rule) const;
    /// Whether using up a thing loses him nothing: it only helps, and if it costs, he can pay for all that still do.
    [[nodiscard]] bool isHarmless(int thing, const Ledger& ledger) const;

    /// Drops from a ledger what no rule asks about, so that states which differ only in that are one.
    void forgetInert(Ledger& ledger) const;

private:
    void noteNeeds(const Amounts& needs, bool spends);
    void noteRules(const World& world, int level);
    [[nodiscard]] bool onlyGivesHelp(const Rule& rule) const;

    std::vector<Role> m_roles;
    std::vector<const Rule*> m_rulesOfThings;
    std::vector<bool> m_helpsWhileShut; ///< By thing.
    Ledger m_tracked;                   ///< Its things are gone where they are not inert.
};

} // namespace tilestride
