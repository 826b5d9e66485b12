#include "tests/fuzz/fuzz_targets.h"
#include "tests/support/files.h"

#include <QDir>

namespace tilestride {

namespace {

TEST(FuzzInputs, TheSeedsAndAllThatOnceFoundAFaultPass)
{
    for (const FuzzTarget& target : fuzzTargets()) {
        SCOPED_TRACE(target.name.toStdString());
        QByteArrayList inputs = target.seeds();
        EXPECT_FALSE(inputs.isEmpty());
        for (const QFileInfo& file :
             QDir(TILESTRIDE_SOURCE_DIR "/tests/fuzz/found").entryInfoList({target.name + "-*"}))
            inputs << must(readFile(file.filePath()));
        for (const QByteArray& input : inputs)
            EXPECT_NO_THROW(target.run(input));
    }
}

} // namespace

} // namespace tilestride
