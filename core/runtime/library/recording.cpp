#include "recording.h"

namespace tilestride::library {
namespace {

/// In the order of the buttons' bits.
constexpr std::string_view buttonLetters = "LRUDJNX";
constexpr std::string_view smallButtonLetters = "lrudjnx";

std::uint8_t buttonsOf(const Json& letters)
{
    std::uint8_t buttons = 0;
    for (const char letter : letters.text()) {
        const std::size_t bit = std::min(buttonLetters.find(letter), smallButtonLetters.find(letter));
        letters.require(bit != std::string_view::npos, "pairs of letters from LRUDJNX and a number of ticks");
        buttons |= 1U << bit;
    }
    return buttons;
}

std::map<std::string, int> itemsOf(const Json& value)
{
    std::map<std::string, int> items;
    if (value.isObject())
        for (const auto& [name, count] : value.members())
            items[name] = count.integer(0, mostOfAnItem);
    else if (value.exists())
        for (const Json& name : value.isList() ? value.items() : std::vector{value})
            ++items[name.text()];
    return items;
}

class ReplayWriter {
public:
    explicit ReplayWriter(const GameFolder& folder) : m_folder(folder)
    {
        m_json.SetIndent(' ', 2);
        m_json.SetFormatOptions(rapidjson::kFormatSingleLineArray);
    }

    std::string write(const Recording& recording, const GameState* end)
    {
        m_json.StartObject();
        m_json.Key("replay");
        m_json.Int(recording.items.empty() ? 1 : 2);
        writeSpot(recording.start);
        m_json.Key("mobs");
        m_json.Bool(recording.withMobs);
        if (!recording.items.empty())
            writeObject("items", [&] {
                for (const auto& [name, count] : recording.items) {
                    writeText(name);
                    m_json.Int(count);
                }
            });
        if (end)
            writeObject("end", [&] {
                writeSpot(end->stance.spot());
                m_json.Key("finished");
                m_json.Bool(end->isFinished());
            });
        writeObject("corners", [&] {
            for (const int level :
                 {recording.start.level, end && end->level() != recording.start.level ? end->level() : none})
                if (level != none && !m_folder.levels[level].id.empty())
                    writePoint(m_folder.levels[level].id, m_folder.levels[level].corner);
        });
        writeInputs(recording.inputs);
        m_json.EndObject();
        return std::string(m_buffer.GetString()) + '\n';
    }

private:
    void writeText(const std::string& text)
    {
        m_json.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
    }

    template <typename WriteMembers>
    void writeObject(const char* key, const WriteMembers& writeMembers)
    {
        m_json.Key(key);
        m_json.StartObject();
        writeMembers();
        m_json.EndObject();
    }

    void writePoint(const std::string& key, Point point)
    {
        writeText(key);
        m_json.StartArray();
        m_json.Int(point.x);
        m_json.Int(point.y);
        m_json.EndArray();
    }

    void writeSpot(Spot spot)
    {
        m_json.Key("level");
        writeText(m_folder.levels[spot.level].name);
        writePoint("cell", spot.cell);
    }

    void writeInputs(const std::vector<std::uint8_t>& inputs)
    {
        m_json.Key("inputs");
        m_json.StartArray();
        for (auto from = inputs.begin(); from != inputs.end();) {
            const auto to = std::find_if(from, inputs.end(), [&](std::uint8_t input) { return input != *from; });
            std::string letters;
            for (std::size_t bit = 0; bit < buttonLetters.size(); ++bit)
                if (*from >> bit & 1)
                    letters += buttonLetters[bit];
            m_json.StartArray();
            writeText(letters);
            m_json.Int64(to - from);
            m_json.EndArray();
            from = to;
        }
        m_json.EndArray();
    }

    const GameFolder& m_folder;
    rapidjson::StringBuffer m_buffer;
    rapidjson::PrettyWriter<rapidjson::StringBuffer> m_json{m_buffer};
};

} // namespace

Recording parseReplay(const GameFolder& folder, const std::string& name, std::string_view bytes)
{
    const JsonFile file(name, bytes);
    file.checkKind("replay", 2, "a replay");
    const Json record = file.root();
    const int level = folder.levels.size() == 1 ? 0 : folder.levelNamed(record["level"].text());
    Recording recording{
        {level, record["cell"].point(-farthestPixel, farthestPixel)}, record["mobs"].flag(), itemsOf(record["items"])};
    // The level may have been resized since.
    if (const Json then = record["corners"][folder.levels[level].id.c_str()]; then.exists())
        recording.start.cell += then.point(-farthestPixel, farthestPixel) - folder.levels[level].corner;
    record["inputs"].require(record["inputs"].exists(), "a list of what is pressed, and for how many ticks");
    for (const Json& run : record["inputs"].items()) {
        const std::vector<Json> pair = run.items();
        run.require(pair.size() >= 2, "pairs of letters and a number of ticks");
        const int ticks = pair[1].integer(0, Recording::mostTicks);
        run.require(ticks <= Recording::mostTicks - std::ssize(recording.inputs), "no longer than 24 hours");
        recording.inputs.insert(recording.inputs.end(), ticks, buttonsOf(pair[0]));
    }
    return recording;
}

std::string replayText(const GameFolder& folder, const Recording& recording, const GameState* end)
{
    return ReplayWriter(folder).write(recording, end);
}

} // namespace tilestride::library
