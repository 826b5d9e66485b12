#include "widgets/playtest/play_keys.h"

#include "core/base/text.h"

namespace tilestride {

int playKeyOf(const QKeyEvent& event)
{
    constexpr std::array letters{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_X};
#if defined(Q_OS_MACOS) // It has no scan codes, but its virtual keys go by position.
    constexpr std::array<quint32, 5> places{13, 0, 1, 2, 7};
    const quint32 place = event.nativeVirtualKey();
#elif defined(Q_OS_WIN)
    constexpr std::array<quint32, 5> places{17, 30, 31, 32, 45};
    const quint32 place = event.nativeScanCode();
#else
    constexpr std::array<quint32, 5> places{25, 38, 39, 40, 53};
    const quint32 place = event.nativeScanCode();
#endif
    if (event.nativeScanCode() == 0 && event.nativeVirtualKey() == 0) // No keyboard has sent it.
        return event.key();
    if (const auto* found = std::ranges::find(places, place); found != places.end())
        return letters.at(found - places.begin());
    return std::ranges::count(letters, event.key()) > 0 ? Qt::Key_unknown : event.key();
}

Input buttonOfKey(int key)
{
    static const QHash<int, Input> buttons{
        {Qt::Key_Left, ButtonLeft},  {Qt::Key_A, ButtonLeft}, {Qt::Key_Right, ButtonRight}, {Qt::Key_D, ButtonRight},
        {Qt::Key_Up, ButtonUp},      {Qt::Key_W, ButtonUp},   {Qt::Key_Down, ButtonDown},   {Qt::Key_S, ButtonDown},
        {Qt::Key_Space, ButtonJump}, {Qt::Key_X, ButtonDash}, {Qt::Key_Shift, ButtonDash}};
    return buttons.value(key);
}

QString keysHint(const Run& run)
{
    const CompiledLevel& level = run.game().world()[run.state().level()];
    if (!level.tiling().isSquare() && !level.flies())
        return Tr::tr("Arrows or WASD go the way they point, and two together go aslant.");
    if (!level.isSideOn())
        return level.flies()                      ? Tr::tr("Arrows or WASD fly over the level.")
               : level.movement == Movement::Step ? Tr::tr("Arrows or WASD step from cell to cell.")
                                                  : Tr::tr("Arrows or WASD walk.");
    const Speeds speeds = speedsIn(level, run.state().ledger);
    const QString jumps = speeds.airJumps > 0 && speeds.wallJump != 0
                              ? Tr::tr("Space jumps, also in the air and off walls.")
                          : speeds.airJumps > 0  ? Tr::tr("Space jumps, also in the air.")
                          : speeds.wallJump != 0 ? Tr::tr("Space jumps, also off walls.")
                                                 : Tr::tr("Space jumps.");
    return fmt(speeds.dash > 0 ? Tr::tr("Arrows or WASD run and climb. %1 Shift dashes.")
                               : Tr::tr("Arrows or WASD run and climb. %1"),
               jumps);
}

} // namespace tilestride
