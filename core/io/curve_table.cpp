#include "core/io/curve_table.h"

#include "core/base/error.h"
#include "core/io/cells.h"
#include "core/io/text.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace sinew {
namespace {

/// Seconds. A day; a longer clip means that the times are in another unit.
constexpr double longestTable = 86'400;

/// In the order in which one is preferred to another.
enum class ClockUnit { Seconds, Milliseconds, Frames };

std::optional<ClockUnit> clockUnitOf(const std::string& heading) {
    std::string key = lowerCase(heading);
    std::erase_if(key, [](char letter) { return letter < 'a' || letter > 'z'; });
    const auto isAmong = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::count(keys, key) > 0;
    };
    if (isAmong({"t", "time", "times", "timesec", "timeseconds", "seconds", "timecode", "timestamp", "timestamps"}))
        return ClockUnit::Seconds;
    if (isAmong({"ms", "timems", "timestampms", "milliseconds"}))
        return ClockUnit::Milliseconds;
    if (isAmong({"frame", "frames", "framenumber", "frameindex"}))
        return ClockUnit::Frames;
    return std::nullopt;
}

std::size_t filledCells(const std::vector<std::string>& row) {
    return std::ranges::count_if(row, [](const std::string& cell) { return !cell.empty(); });
}

std::optional<double> amountIn(std::string_view cell) {
    if (!cell.ends_with('%'))
        return parseNumber(cell);
    const auto percent = parseNumber(trimmedCell(cell.substr(0, cell.size() - 1)));
    return percent ? std::optional(*percent / 100) : std::nullopt;
}

bool isOfNumbers(const std::vector<std::string>& row) {
    const auto numbers = std::ranges::count_if(row, [](const std::string& cell) { return amountIn(cell).has_value(); });
    return numbers > 0 && 2 * static_cast<std::size_t>(numbers) >= filledCells(row);
}

struct Sheet {
    Cells cells;
    std::size_t heading = 0; ///< The row above the numbers with the most different cells. Others are titles or units.
    std::size_t width = 0;   ///< How many it has.
    std::size_t first = 0;   ///< The first row of numbers.
};

Sheet sheetOf(std::string_view text, char separator) {
    Sheet sheet{readCells(text, separator)};
    for (std::vector<std::string>& row : sheet.cells)
        std::ranges::transform(row, row.begin(), trimmedCell);
    for (std::size_t row = 0; row < sheet.cells.size(); ++row) {
        const std::vector<std::string>& cells = sheet.cells[row];
        sheet.first = row;
        if (isOfNumbers(cells) && sheet.width > 0)
            return sheet;
        std::set<std::string_view> words(cells.begin(), cells.end());
        words.erase("");
        if (!isOfNumbers(cells) && words.size() >= sheet.width)
            std::tie(sheet.heading, sheet.width) = std::pair(row, words.size());
    }
    sheet.width = 0;
    return sheet;
}

struct Timecode {
    double seconds = 0;
    std::optional<double> frame;
};

/// Hours, minutes and seconds, and perhaps a frame; or minutes and seconds.
std::optional<Timecode> timecodeIn(std::string cell) {
    std::ranges::replace(cell, ';', ':');
    const std::vector<std::string> parts = readCells(cell, ':').front();
    Timecode code;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const auto number = parseNumber(parts[part]);
        if (!number || part > 3)
            return std::nullopt;
        if (part == 3)
            code.frame = number;
        else
            code.seconds = 60 * code.seconds + *number;
    }
    return code;
}

/// The least usual rate that holds every frame. Within one second nothing tells it, and Live Link Face's is taken.
double rateOfTimecodes(std::span<const Timecode> codes) {
    double highest = 0;
    for (const Timecode& code : codes)
        highest = std::max(highest, code.frame.value_or(0));
    const bool wraps = codes.front().seconds != codes.back().seconds;
    for (const double rate : {24, 25, 30, 50, 60, 100, 120})
        if (highest < rate && (wraps || rate >= 60))
            return rate;
    return std::floor(highest) + 1;
}

class TableReader {
public:
    explicit TableReader(Sheet sheet) : cells_(std::move(sheet.cells)), headings_(cells_[sheet.heading]) {
        for (std::size_t row = sheet.first; row < cells_.size(); ++row) {
            if (filledCells(cells_[row]) == 0 || cells_[row] == headings_ || cells_[row].front().starts_with("# "))
                continue;
            if (std::ranges::any_of(cells_[row] | std::views::drop(headings_.size()), std::not_fn(&std::string::empty)))
                throw Error(Message::tr("Row %1 has more cells than there are headings.").arg(row + 1));
            cells_[row].resize(headings_.size());
            rows_.push_back(row);
        }
        if (rows_.empty())
            throw Error(Message::tr("It needs a row of the shapes' names, and rows of numbers under it."));
    }

    CurveTable read(std::optional<double> rate) const {
        CurveTable table;
        const std::vector<double> times = readTimes(rate);
        table.length = times.back();
        const double steps =
            std::round(static_cast<double>(times.size() - 1) / std::max(table.length, keyTimeTolerance));
        table.framesPerSecond = rate.value_or(steps >= 10 && steps <= 240 ? steps : table.framesPerSecond);

        for (std::size_t column = 0; column < headings_.size(); ++column) {
            const std::string& name = headings_[column];
            const bool isText =
                std::ranges::none_of(rows_, [&](std::size_t row) { return amountIn(cells_[row][column]).has_value(); });
            if (name.empty() || isText || clockUnitOf(name) || lowerCase(name) == "blendshapecount")
                continue;
            const Curve curve = readColumn(column, times);
            if (!table.curves.emplace(name, curve).second)
                throw Error(Message::tr("Two columns are headed “%1”.").arg(name));
        }

        return table;
    }

private:
    Error notANumber(std::size_t row, std::size_t column) const {
        return Error(Message::tr("“%1” in row %2, under “%3”, is not a number.")
                         .arg(cells_[row][column], row + 1, headings_[column]));
    }

    std::vector<Timecode> readClock(std::size_t column, ClockUnit unit) const {
        std::vector<Timecode> codes;
        for (const std::size_t row : rows_) {
            const auto code = cells_[row][column].empty() ? std::nullopt : timecodeIn(cells_[row][column]);
            if (!code)
                throw notANumber(row, column);
            if (unit == ClockUnit::Frames)
                codes.push_back({0, code->seconds});
            else
                codes.push_back({code->seconds / (unit == ClockUnit::Milliseconds ? 1000 : 1), code->frame});
        }
        return codes;
    }

    /// Sets `rate` where the times are in frames.
    std::vector<double> readTimes(std::optional<double>& rate) const {
        const auto preference = [](const std::string& heading) {
            const auto unit = clockUnitOf(heading);
            return unit ? static_cast<int>(*unit) : std::numeric_limits<int>::max();
        };
        const auto clock = std::ranges::min_element(headings_, {}, preference);
        const auto unit = clockUnitOf(*clock);
        std::vector<Timecode> codes = unit ? readClock(clock - headings_.begin(), *unit) : std::vector<Timecode>();
        while (codes.size() < rows_.size())
            codes.push_back({0, static_cast<double>(codes.size())});
        if (!rate && codes.front().frame)
            rate = unit == ClockUnit::Seconds ? rateOfTimecodes(codes) : CurveTable().framesPerSecond;

        std::vector<double> times;
        for (const Timecode& code : codes) {
            const double time = code.seconds - codes.front().seconds +
                                (code.frame.value_or(0) - codes.front().frame.value_or(0)) / rate.value_or(1);
            if (!times.empty() && time < times.back())
                throw Error(Message::tr("Row %1 is earlier than the one before it.").arg(rows_[times.size()] + 1));
            times.push_back(time);
        }
        if (times.back() > longestTable)
            throw Error(Message::tr("Its times span more than a day. Head a column of milliseconds “ms”."));
        return times;
    }

    /// An empty cell makes no key, nor does one amid a run of the same value, nor a row that repeats a time.
    Curve readColumn(std::size_t column, std::span<const double> times) const {
        std::vector<Key> keys;
        for (std::size_t place = 0; place < rows_.size(); ++place) {
            const std::string& cell = cells_[rows_[place]][column];
            if (cell.empty() || (!keys.empty() && times[place] - keys.back().time < 2 * keyTimeTolerance))
                continue;
            const auto amount = amountIn(cell);
            if (!amount)
                throw notANumber(rows_[place], column);
            if (keys.size() > 1 && keys.back().value == *amount && keys[keys.size() - 2].value == *amount)
                keys.pop_back();
            keys.push_back({.time = times[place], .value = *amount, .interpolation = Interpolation::Linear});
        }
        return Curve(std::move(keys));
    }

    Cells cells_;
    std::vector<std::string> headings_;
    std::vector<std::size_t> rows_; ///< Those that hold numbers.
};

} // namespace

CurveTable readCurveTable(std::string_view text, std::optional<double> framesPerSecond) {
    // The separator is the one that parts the headings.
    Sheet best;
    for (const char separator : {'\t', ';', ',', '|'})
        if (Sheet sheet = sheetOf(text, separator); sheet.width > best.width)
            best = std::move(sheet);
    if (best.width == 0)
        throw Error(Message::tr("It needs a row of the shapes' names, and rows of numbers under it."));
    return TableReader(std::move(best)).read(framesPerSecond);
}

} // namespace sinew
