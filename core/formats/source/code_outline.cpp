#include "core/formats/source/code_outline.h"

#include "core/formats/source/cell_spelling.h"

namespace tilestride::source {
namespace {

/// No name stands further from its value than this many tokens.
constexpr int longestHead = 24;

} // namespace

QString CodeOutline::wordAt(int token) const
{
    constexpr int longest = 200;
    const Span content = token < 0 ? Span() : tokens[token].content();
    return token < 0 ? QString() : textOf(content.in(text).first(std::min(longest, content.size())), quotingOf(token));
}

Quoting CodeOutline::quotingOf(int token) const
{
    if (tokens[token].kind != Token::String)
        return {};
    const char quote = text[tokens[token].content().end];
    return {quote, tokens[token].hasEscapes,
            quote == '`'    ? "$"
            : quote == '\'' ? ""
                            : dialect.interpolating,
            dialect.is({"c", "h", "cc", "cpp", "cxx", "hh", "hpp", "ino", "cs"})};
}

int CodeOutline::before(int token) const
{
    if (token == 0 || tokens[token - 1].kind == Token::Open)
        return -1;
    return tokens[token - 1].kind == Token::Close ? tokens[token - 1].partner : token - 1;
}

std::vector<CodeOutline::Item> CodeOutline::itemsOf(int open) const
{
    std::vector<Item> items;
    for (int token = open + 1; token < tokens[open].partner; token = items.back().last + 1) {
        if (items.empty() || tokens[token].followsComma)
            items.push_back({token});
        items.back().last = endOf(token);
    }
    return items;
}

int CodeOutline::nameOf(int token) const
{
    const auto isName = [&](int each) {
        return each >= 0 && (tokens[each].kind == Token::Word || tokens[each].kind == Token::String);
    };
    for (int steps = 0; textAt(token) != "=" && textAt(token) != ":"; ++steps) {
        const bool startsStatement =
            steps > 0 && tokens[token].startsLine && textAt(token - 1) != "=" && textAt(token - 1) != ":";
        if (tokens[token].followsComma || startsStatement || steps > longestHead)
            return -1;
        token = before(token);
        if (token < 0 || textAt(token) == ";")
            return -1;
    }
    // Between a name and its "=" there may be sizes in brackets, or a colon and a type.
    int name = -1;
    const bool mayHaveType = textAt(token) == "=";
    for (int steps = 0;
         steps < longestHead && (steps == 0 || !(tokens[token].startsLine || tokens[token].followsComma)); ++steps) {
        const bool followsColon = textAt(token) == ":";
        token = before(token);
        if (token < 0 || textAt(token) == ";" || textAt(token) == "=")
            break;
        const bool isAttribute = textAt(token).startsWith("__attribute") || textAt(token) == "PROGMEM";
        if (isName(token) && !isAttribute && (name < 0 || followsColon))
            name = token;
        if (name >= 0 && (followsColon || !mayHaveType))
            break;
    }
    return name;
}

int CodeOutline::startOfDeclaration(int name) const
{
    int first = name;
    for (int steps = 0;
         steps < longestHead && !tokens[first].startsLine && before(first) >= 0 && textAt(before(first)) != ";";
         ++steps)
        first = before(first);
    return first;
}

void CodeOutline::takeTitle(Holder& holder, int open) const
{
    for (int token = open + 1; token < tokens[open].partner; token = endOf(token) + 1) {
        if (textAt(token) != ":" && textAt(token) != "=")
            continue;
        holder.isRecord = true;
        const bool isTitle = tokens[token + 1].kind == Token::String &&
                             QStringList{"name", "title", "id"}.contains(wordAt(token - 1).toLower());
        if (isTitle && holder.name.isEmpty()) {
            holder.name = wordAt(token + 1);
            holder.nameText = tokens[token + 1].content();
            holder.nameQuoting = quotingOf(token + 1);
        }
    }
}

Holder CodeOutline::describe(Item value) const
{
    const int name = nameOf(value.first);
    const int parent = tokens[value.first].parent;
    Holder holder;
    if (name >= 0) {
        holder = {.name = wordAt(name), .nameText = tokens[name].content(), .nameQuoting = quotingOf(name)};
        holder.name = tokens[name].kind == Token::Word ? holder.name.section(u'.', -1) : holder.name;
    }
    if (isGroup(value.first))
        takeTitle(holder, value.first);

    Item item{name >= 0 ? name : value.first, value.last};
    for (int steps = 0; name < 0 && steps < 4 && !tokens[item.first].followsComma && before(item.first) >= 0; ++steps)
        item.first = before(item.first);
    const int next = item.last + 1;
    const bool endsList = parent >= 0 && next == tokens[parent].partner;
    const bool hasNext = !endsList && next < count() && tokens[next].followsComma;
    const bool hasPrevious = tokens[item.first].followsComma;
    if (parent >= 0 && (hasPrevious || item.first == parent + 1) && (endsList || hasNext)) {
        holder.kind = name >= 0                                           ? Holder::Member
                      : textAt(parent) == "(" && !hasNext && !hasPrevious ? Holder::Fixed
                                                                          : Holder::Item;
        holder.previousEnd = hasPrevious ? tokens[item.first - 1].span.end : -1;
        holder.nextBegin = hasNext ? tokens[next].span.begin : -1;
    } else if (name >= 0) {
        item = {startOfDeclaration(name), textAt(next) == ";" ? next : item.last};
        const bool hasOwnLines =
            tokens[item.first].startsLine && (item.last + 1 == count() || tokens[item.last + 1].startsLine);
        holder.kind = hasOwnLines ? Holder::Declaration : Holder::Fixed;
    }
    holder.whole = holder.copied = {tokens[item.first].span.begin, tokens[item.last].span.end};
    return holder;
}

int CodeOutline::holderOf(Item value, std::vector<Holder>& holders)
{
    if (const auto known = m_holders.constFind(value.first); known != m_holders.cend() && isGroup(value.first))
        return *known;
    Holder holder = describe(value);
    if (const int open = tokens[value.first].parent; open >= 0 && isGroup(open))
        holder.parent = holderOf({open, endOf(open)}, holders);
    holders.push_back(holder);
    return m_holders[value.first] = static_cast<int>(holders.size()) - 1;
}

} // namespace tilestride::source
