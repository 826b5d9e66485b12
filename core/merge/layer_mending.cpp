#include "core/merge/layer_mending.h"

#include "core/base/text.h"
#include "core/formats/project/level_file.h"

namespace tilestride {

void liftOrphans(RecordNode& root)
{
    int deepest = 0;
    for (RecordNode& node : root.children) {
        QJsonObject fields = node.fields;
        const int depth = std::clamp(fields.value("depth").toInt(), 0, deepest);
        if (depth < fields.take("depth").toInt()) {
            if (depth > 0)
                fields["depth"] = depth;
            setFields(node, fields);
        }
        deepest = depth + (node.keyword == "group" ? 1 : 0);
    }
}

void giveLayersOwnIds(RecordNode& root, Conflicts& conflicts)
{
    QSet<LayerId> taken;
    // By kind, so that the same layer gets the same id whichever side is ours.
    for (const char* keyword : layerKeywords) {
        for (RecordNode& node : root.children) {
            LayerId id = node.keyword == keyword ? LayerId::fromText(node.fields.value("id").toString()) : LayerId();
            if (id && taken.contains(id)) {
                while (taken.contains(id))
                    id.value = id.value % LayerId::last().value + 1;
                QJsonObject fields = node.fields;
                fields["id"] = id.text();
                setFields(node, fields);
                if (node.keyword != "rules") // Those stayed because they were changed, which is a conflict already.
                    conflicts.push_back({.what = fmt(Tr::tr("%1 became plain cells on both sides"), node.title()),
                                         .outcome = Tr::tr("both are kept"),
                                         .leavesNoChoice = true});
            }
            taken.insert(id);
        }
    }
}

} // namespace tilestride
