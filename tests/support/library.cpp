#include "tests/support/library.h"

namespace tilestride {

GameFiles gameFilesOf(const Project& project)
{
    const QString folder = "/nowhere/game";
    GameFiles files;
    const WritePlan plan = must(planExport(project, project.startLevel, {"game", folder}));
    for (const FileContent& file : plan.files)
        files[file.path.mid(folder.size() + 1)] = file.bytes;
    return files;
}

Project frozenYard()
{
    return must(readProject(TILESTRIDE_SOURCE_DIR "/tests/formats/version_11/yard.tilestride")).project;
}

LibraryGame::LibraryGame(const GameFiles& files)
{
    const auto read = [](void* context, const char* name, int64_t* size) -> const char* {
        const GameFiles& all = **static_cast<const GameFiles**>(context);
        const auto file = all.constFind(name);
        *size = file == all.constEnd() ? 0 : file->size();
        return file == all.constEnd() ? nullptr : file->constData();
    };
    const GameFiles* context = &files;
    TilestrideGame* game = nullptr;
    status = tilestrideOpenWith(TILESTRIDE_INTERFACE, read, &context, &game);
    m_game.reset(game);
}

TilestrideState LibraryGame::state() const
{
    TilestrideState state;
    if (tilestrideState(get(), &state) != TilestrideOk)
        throw std::runtime_error(tilestrideError());
    return state;
}

Items LibraryGame::carried() const
{
    Items items;
    for (int item = 0; item < tilestrideItemCount(get()); ++item)
        if (tilestrideCarried(get(), item) != 0)
            items[tilestrideItemName(get(), item)] = tilestrideCarried(get(), item);
    return items;
}

std::vector<TilestrideEvent> LibraryGame::tick(Input input) const
{
    const TilestrideEvent* events = nullptr;
    int count = 0;
    if (tilestrideTick(get(), input) != TilestrideOk || tilestrideEvents(get(), &events, &count) != TilestrideOk)
        throw std::runtime_error(tilestrideError());
    return {events, events + count};
}

std::vector<TilestrideSprite> LibraryGame::sprites() const
{
    const TilestrideSprite* sprites = nullptr;
    int count = 0;
    if (tilestrideSprites(get(), &sprites, &count) != TilestrideOk)
        throw std::runtime_error(tilestrideError());
    return {sprites, sprites + count};
}

int LibraryGame::startReplay(const QByteArray& text) const
{
    return tilestrideParseReplay(get(), text.constData(), text.size());
}

} // namespace tilestride
