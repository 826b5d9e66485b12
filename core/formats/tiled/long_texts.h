#pragma once

#include <QByteArray>

#include <vector>

namespace tilestride::tiled {

/// QXmlStreamReader reads a character at a time, which takes longer than all else that a large map needs. So each long
/// plain text of a `<data>` element is cut out beforehand, and `<?cut POSITION?>` is left in its place.
inline constexpr char16_t cutInstruction[] = u"cut";

/// Gives the texts. It cuts nothing from a file with comments, CDATA or instructions, where `<data` may be no tag.
[[nodiscard]] std::vector<QByteArray> cutLongTexts(QByteArray& xml);

} // namespace tilestride::tiled
