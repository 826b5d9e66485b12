#include "core/base/text.h"
#include "core/files/files.h"
#include "tests/fuzz/fuzz_targets.h"

#include <QCoreApplication>

namespace {

const tilestride::FuzzTarget* chosenTarget = nullptr;

} // namespace

/// FUZZ_TARGET names the parser, and its seeds are written to FUZZ_CORPUS. With no target, it lists them.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    using namespace tilestride;
    static const QCoreApplication application(*argc, *argv);
    const auto named = std::ranges::find(fuzzTargets(), qEnvironmentVariable("FUZZ_TARGET"), &FuzzTarget::name);
    if (named == fuzzTargets().end()) {
        for (const FuzzTarget& target : fuzzTargets())
            std::puts(qPrintable(target.name));
        std::exit(qEnvironmentVariableIsSet("FUZZ_TARGET") ? 2 : 0);
    }
    chosenTarget = &*named;
    std::vector<FileContent> files;
    if (const QString corpus = qEnvironmentVariable("FUZZ_CORPUS"); !corpus.isEmpty())
        for (const QByteArray& seed : named->seeds())
            files.push_back({fmt("%1/seed-%2", corpus, files.size()), seed});
    return writeFiles(files) ? 0 : 1;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    chosenTarget->run({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    return 0;
}
