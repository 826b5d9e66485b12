#include "disk.h"

#include "failure.h"

#include <filesystem>
#include <fstream>

namespace tilestride::library {
namespace {

std::filesystem::path pathOf(const std::string& text)
{
    return std::u8string(text.begin(), text.end());
}

} // namespace

std::string readBytes(const std::string& path)
{
    constexpr std::uintmax_t mostBytes = 1U << 30;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(pathOf(path), error);
    if (error)
        throw Failure(TilestrideFileError, path + ": " + error.message());
    if (size > mostBytes)
        throw Failure(TilestrideBadFile, path + ": it is larger than 1 GiB");
    std::string bytes(size, '\0');
    if (!std::ifstream(pathOf(path), std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        throw Failure(TilestrideFileError, path + ": it could not be read");
    return bytes;
}

void writeBytes(const std::string& path, const std::string& bytes)
{
    const std::filesystem::path unfinished = pathOf(path + ".unfinished");
    std::ofstream file(unfinished, std::ios::binary);
    file.write(bytes.data(), std::ssize(bytes));
    file.close();
    std::error_code error;
    if (file)
        std::filesystem::rename(unfinished, pathOf(path), error);
    if (file && !error)
        return;
    std::filesystem::remove(unfinished, error);
    throw Failure(TilestrideFileError, path + ": it could not be written");
}

} // namespace tilestride::library
