#include "game_folder.h"

#include <set>

namespace tilestride::library {
namespace {

std::string nameInFolder(const Json& value)
{
    const std::string name = value.text();
    const std::string enclosed = '/' + name + '/';
    const bool leaves = enclosed.find("/../") != std::string::npos || enclosed.find("//") != std::string::npos ||
                        name.find_first_of(std::string_view("\\:\0", 3)) != std::string::npos;
    value.require(!leaves, "a file inside the folder");
    return name;
}

char lowered(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

int GameFolder::levelNamed(const std::string& name) const
{
    auto found = std::ranges::find(levels, name, &FolderLevel::name);
    if (found == levels.end())
        found = std::ranges::find_if(levels, [&](const FolderLevel& level) {
            return std::ranges::equal(level.name, name, {}, lowered, lowered);
        });
    if (found == levels.end())
        throw Failure(TilestrideNoSuchLevel, "the game has no level \"" + name + '"');
    return static_cast<int>(found - levels.begin());
}

GameFolder readGameFolder(const std::function<std::string(const std::string&)>& read, const std::string& prefix)
{
    const JsonFile indexFile(prefix + "game.json", read("game.json"));
    indexFile.checkKind("game", 1, "the index of a game folder");
    const Json index = indexFile.root();
    GameFolder folder{.atlas = nameInFolder(index["atlas"]), .start = none};
    const Point atlasSize = index["atlasSize"].point(1, 1 << 15);
    std::set<std::string> seen;
    for (const Json& entry : index["levels"].items()) {
        const std::string name = nameInFolder(entry["runtime"]);
        entry["runtime"].require(seen.insert(name).second, "another file for each level");
        const JsonFile file(prefix + name, read(name));
        file.checkKind("runtime", 1, "a level for the runtime");
        const Json record = file.root();
        const int position = static_cast<int>(folder.levels.size());
        const auto level = std::make_shared<const CompiledLevel>(readLevel(record, position, folder.items));
        folder.compiled.push_back(level);
        folder.levels.push_back({entry["name"].text(), nameInFolder(entry["file"]), record["id"].text(),
                                 record["corner"].point(-farthestPixel, farthestPixel),
                                 readScene(record["scene"], *level, atlasSize)});
        if (folder.start == none && entry["name"].text() == index["start"].text())
            folder.start = position;
    }
    index["start"].require(folder.start != none, "the name of one of the levels");
    return folder;
}

} // namespace tilestride::library
