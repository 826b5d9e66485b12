#include "core/formats/tiled/long_texts.h"

#include <string_view>

namespace tilestride::tiled {
namespace {

/// Whether it means the same with or without a parser.
bool isPlainText(std::string_view text)
{
    // With no branches, the compiler looks at many letters at a time.
    unsigned char others = 0;
    for (const char letter : text) {
        const auto is = [letter](char other) { return static_cast<unsigned char>(letter == other); };
        const auto visible = static_cast<unsigned char>(static_cast<unsigned char>(letter - ' ') <= 'z' - ' ');
        others |= ((visible | is('\n') | is('\r') | is('\t')) ^ 1) | is('&') | is('>');
    }
    return others == 0;
}

} // namespace

std::vector<QByteArray> cutLongTexts(QByteArray& xml)
{
    constexpr std::size_t shortest = 4096;
    const std::string_view all(xml.constData(), xml.size());
    constexpr std::size_t none = std::string_view::npos;
    constexpr std::size_t longestMark = 3;
    if (all.find("<!") != none || all.find("<?", longestMark + 1) != none)
        return {};
    std::vector<QByteArray> texts;
    QByteArray rest;
    std::size_t taken = 0;
    for (std::size_t tag = all.find("<data "); tag != none; tag = all.find("<data ", tag + 1)) {
        const std::size_t past = all.find('<', tag + 1);
        const std::size_t close = all.substr(0, past).find('>', tag);
        if (past == none || close == none || past - close < shortest)
            continue;
        const std::string_view text = all.substr(close + 1, past - close - 1);
        if (!isPlainText(text))
            continue;
        rest.append(all.substr(taken, close + 1 - taken))
            .append("<?cut " + QByteArray::number(std::ssize(texts)) + "?>");
        texts.emplace_back(text.data(), std::ssize(text));
        taken = past;
    }
    if (!texts.empty())
        xml = rest.append(all.substr(taken));
    return texts;
}

} // namespace tilestride::tiled
