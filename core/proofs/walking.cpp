#include "core/proofs/walking.h"

#include "core/proofs/move_playing.h"
#include "core/proofs/strides.h"
#include "core/runtime/slanted_movement.h"
#include "core/runtime/tick.h"

namespace tilestride {
namespace {

class Walker {
public:
    Walker(const SearchGround& ground, Spot start, std::optional<Spot> target, bool withMobs)
        : m_ground(ground), m_target(target),
          m_walk{.withMobs = withMobs, .end = beginPlay(ground.world, start, withMobs)}, m_state(m_walk.end)
    {
    }

    std::optional<Walk> run(const std::vector<Stride>& strides)
    {
        for (auto stride = strides.begin(); stride != strides.end() && !m_state.isFinished();) {
            const Leg& leg = stride->leg;
            const int deaths = m_state.deaths;
            auto next = stride + 1;
            if (leg.move && m_ground.world[leg.from.level].isSideOn()) {
                const SideScene& scene = m_ground.terracesOf(stride->mode, m_target).scene;
                const auto followsAtOnce = [&](const Leg& other) {
                    return other.hop > 0 || (other.move && m_ground.world[other.from.level].isSideOn() &&
                                             !canWaitAt(scene, other.move->from));
                };
                std::vector<MovePtr> moves{leg.move};
                for (; next != strides.end() && followsAtOnce(next->leg); ++next)
                    if (next->leg.hop == 0)
                        moves.push_back(next->leg.move);
                if (!play(inputsForMoves(scene, m_state, moves)))
                    return std::nullopt;
            } else if (leg.from.carried == Direction::None && !step(leg)) { // The step that began a ride has played it.
                return std::nullopt;
            }
            for (int waited = 0; (next - 1)->caught && m_state.deaths == deaths && waited <= ticksPerSecond; ++waited)
                hold(0);
            stride = next;
        }
        return std::move(m_walk);
    }

private:
    void hold(Input input)
    {
        tick(m_ground.world, m_state, input);
        m_walk.inputs.push_back(static_cast<std::uint8_t>(input));
    }

    /// It ends early if a mob catches him, and lets any ride end.
    bool play(const std::optional<std::vector<std::uint8_t>>& inputs)
    {
        const int deaths = m_state.deaths;
        for (std::size_t next = 0; inputs && next < inputs->size() && m_state.deaths == deaths; ++next)
            hold((*inputs)[next]);
        letRideEnd(m_ground.world, m_state,
                   [this](Input input) { m_walk.inputs.push_back(static_cast<std::uint8_t>(input)); });
        return inputs.has_value();
    }

    bool step(const Leg& leg)
    {
        if (m_state.stance.spot() != leg.from.spot())
            return false;
        if (leg.move)
            return play(m_ground.nooks.inputsFor(m_state, *leg.move));
        // A mob catches him anywhere near, a shape may catch a corner, and a slanted side is missed from the rim of a
        // cell.
        // So he then keeps to the middle of the cells.
        const Tiling& tiling = m_ground.world[m_state.level()].tiling();
        const bool keepsToMiddle =
            m_walk.withMobs || !tiling.isSquare() || m_ground.world.hasShapesNear(m_state.level());
        advanceOneCell(m_ground.world, m_state, leg.direction,
                       [this](Input input) { m_walk.inputs.push_back(static_cast<std::uint8_t>(input)); });
        const int halfAStep =
            std::min(unitsPerCell / 4, speedsIn(m_ground.world[m_state.level()], m_state.ledger).walk) / 2;
        const auto isShort = [&] {
            const Point toMiddle = middleOf(m_state.stance.cell) - m_state.hero.position;
            if (!tiling.isSquare())
                return progressTowards(tiling, toMiddle, leg.direction) > halfAStep;
            const Point along = offsetOf(leg.direction);
            return directionAlong({toMiddle.x * std::abs(along.x), toMiddle.y * std::abs(along.y)}) == leg.direction;
        };
        while (keepsToMiddle && m_state.happening == Happening::Nothing && m_state.hero.moving && isShort() &&
               !m_ground.world[m_state.level()].isSideOn())
            hold(buttonOf(leg.direction));
        return true;
    }

    const SearchGround& m_ground;
    std::optional<Spot> m_target;
    Walk m_walk;
    GameState& m_state;
};

} // namespace

std::optional<Walk> walkItinerary(const SearchGround& ground, Spot start, const Itinerary& itinerary,
                                  std::optional<Spot> target)
{
    const std::optional<std::vector<Stride>> strides = stridesOf(ground, start, itinerary, target);
    if (!strides)
        return std::nullopt;
    return Walker(ground, start, target, std::ranges::any_of(*strides, &Stride::caught)).run(*strides);
}

} // namespace tilestride
