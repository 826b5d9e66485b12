#include "app/cli/invocation.h"
#include "core/formats/json/json_text.h"
#include "core/playtests/suite.h"

namespace tilestride {
namespace {

QString replayTestJson(const ReplayTest& test)
{
    constexpr std::array outcomeNames{"passes", "strays", "fails", "unverifiable"};
    Record record;
    record.add("replay", test.path).add("outcome", outcomeNames.at(test.outcome));
    if (test.divergence)
        record.add("level", test.divergence->last.level)
            .add("cell", toJson(test.divergence->last.cell))
            .add("tick", test.divergence->last.tick);
    return record.addIf(!test.message.isEmpty(), "message", test.message).text();
}

Result<Outcome> runVerify(const Invocation& call)
{
    const auto loaded = call.load();
    TILESTRIDE_CHECK(loaded);
    const auto tests = call.testReplays(loaded->project);
    TILESTRIDE_CHECK(tests);
    QStringList records;
    for (const ReplayTest& test : *tests) {
        records << replayTestJson(test);
        if (!call.parser.isSet("json") && !test.message.isEmpty())
            call.report({{.code = "replay-differs",
                          .message = test.message,
                          .file = test.path,
                          .severity = test.isBad() ? Severity::Error : Severity::Warning}});
    }
    call.out << (call.parser.isSet("json") ? Record().addJson("replays", jsonBlock(records, 1)).block(0)
                                           : summaryOf(*tests))
             << Qt::endl;
    return std::ranges::any_of(*tests, &ReplayTest::isBad) ? Failure : Success;
}

} // namespace

Command verifyCommand()
{
    return {"verify",
            "INPUT... [--replays PATH] [--json]",
            Tr::tr("Plays every saved replay, and says where each that differs first leaves its old path."),
            {replaysOption(), {"json", Tr::tr("Prints the outcomes as JSON.")}},
            runVerify};
}

} // namespace tilestride
