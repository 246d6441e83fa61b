#include "core/document/validity.h"
#include "core/io/bvh/bvh.h"
#include "core/io/bvh/scanner.h"
#include "core/io/encoding.h"
#include "core/io/names.h"
#include "core/io/text.h"
#include "core/math/quaternion.h"

namespace sinew::bvh {
namespace {

/// In seconds. Files print six decimals, so anything less stands for none.
constexpr double shortestFrameTime = 1e-6;

enum class Quantity { Position, Rotation, Scale };

struct Column {
    Quantity quantity;
    int axis;
    std::size_t index; ///< Within a row.
};

/// Rotations multiply in the order of their channels, so the last one listed is applied first.
EulerOrder orderOf(std::span<const Column> columns) {
    std::string name;
    for (const Column& column : columns)
        if (column.quantity == Quantity::Rotation)
            name.insert(0, 1, static_cast<char>('X' + column.axis));
    const auto* const found = std::ranges::find(eulerOrderNames, name);
    return found == eulerOrderNames.end() ? EulerOrder::XYZ : static_cast<EulerOrder>(found - eulerOrderNames.begin());
}

class Parser {
public:
    Parser(std::string_view text, Reading& reading) : scanner_(text), reading_(&reading) {}

    Document parse(const std::string& clipName) {
        if (!scanner_.accept("hierarchy"))
            throw Error(Message::tr("It is not a BVH file: it does not begin with HIERARCHY."));
        scanner_.expect("root");
        do
            parseJoint({}, 1);
        while (scanner_.accept("root"));
        if (!scanner_.atEnd())
            parseMotion();
        if (values_.empty())
            reading_->report.warn(Message::tr("The file holds a skeleton and no motion."));
        else
            addClip(clipName);
        completeNames(document_, reading_->report);
        return std::move(document_);
    }

private:
    Node& addJoint(std::string name, NodeId parent) {
        reading_->allowance.takeNodes(1);
        document_.nodes.edit().push_back({document_.newId<NodeId>(), parent, std::move(name), NodeKind::Joint});
        return document_.nodes.edit().back();
    }

    Vec3 parseOffset() {
        scanner_.expect("{");
        scanner_.expect("offset");
        Vec3 offset;
        for (double& component : offset)
            component = scanner_.number();
        return offset;
    }

    void parseJoint(NodeId parent, std::size_t depth) {
        reading_->allowance.requireDepth(depth);
        // At once, since a letter of another encoding can hold the byte of a brace.
        if (hasInvalidBytes(scanner_.restOfLine()))
            throw MisencodedNames({std::string(scanner_.restOfLine())}, reading_->encoding);
        const std::string name = scanner_.name();
        Node& node = addJoint(name, parent);
        const NodeId id = node.id;
        node.rest.translation = parseOffset();
        if (scanner_.accept("channels"))
            node.rotationOrder = orderOf(columns_[id] = parseChannels());
        while (!scanner_.accept("}")) {
            if (scanner_.accept("joint"))
                parseJoint(id, depth + 1);
            else if (scanner_.accept("end") || scanner_.accept("endsite"))
                parseEndSite(name, id);
            else
                throw scanner_.unexpected(Message::tr("JOINT, End Site or a closing brace"));
        }
    }

    void parseEndSite(const std::string& parentName, NodeId parent) {
        scanner_.name();
        // The format ends every chain with one. With no length it marks nothing.
        if (const Vec3 offset = parseOffset(); offset != Vec3::Zero()) {
            reading_->allowance.takeBytes(parentName.size());
            addJoint(parentName + std::string(endSiteSuffix), parent).rest.translation = offset;
        }
        scanner_.expect("}");
    }

    std::vector<Column> parseChannels() {
        const std::size_t line = scanner_.line();
        const double stated = scanner_.number();
        std::vector<Column> columns;
        while (const auto column = acceptChannel())
            columns.push_back(*column);
        if (static_cast<double>(columns.size()) < stated)
            throw scanner_.unexpected(Message::tr("a channel such as Xrotation"));
        if (static_cast<double>(columns.size()) != stated)
            throw Error(Message::tr("Line %1 promises %2 channels and names %3.").arg(line, stated, columns.size()));
        return columns;
    }

    std::optional<Column> acceptChannel() {
        for (const auto& [name, quantity] :
             {std::pair("position", Quantity::Position), {"rotation", Quantity::Rotation}, {"scale", Quantity::Scale}})
            for (int axis = 0; axis < 3; ++axis)
                if (scanner_.accept(static_cast<char>('x' + axis) + std::string(name)))
                    return Column{quantity, axis, width_++};
        return std::nullopt;
    }

    void parseMotion() {
        scanner_.expect("motion");
        scanner_.expect("frames");
        scanner_.accept(":");
        const double stated = scanner_.number();
        if (!scanner_.accept("frametime")) {
            scanner_.expect("frame");
            scanner_.expect("time");
        }
        scanner_.accept(":");
        const std::size_t line = scanner_.line();
        frameTime_ = scanner_.number();
        parseRows();
        if (frameTime_ < shortestFrameTime && rowCount() > 1)
            throw Error(
                Message::tr("Line %1 gives a frame time of %2 s, which cannot be played.").arg(line, frameTime_));
        if (frameTime_ < shortestFrameTime)
            frameTime_ = 1 / Clip().framesPerSecond;
        if (width_ > 0 && static_cast<double>(rowCount()) != stated)
            reading_->report.warn(Message::tr("The header promises %1 frames and the file holds %2. All %2 were read.")
                                      .arg(stated, rowCount()));
    }

    /// A row may be wrapped over lines, but none starts in mid-line: one lost value would shift all that follow.
    void parseRows() {
        const std::size_t bytes = scanner_.remaining() + 1;
        std::size_t rowLine = 0;
        while (!scanner_.atEnd()) {
            if (width_ == 0)
                throw scanner_.unexpected(Message::tr("the end of the file"));
            const std::size_t line = scanner_.line();
            const std::size_t before = values_.size();
            const std::size_t carriedOver = before % width_;
            rowLine = carriedOver == 0 ? line : rowLine;
            while (!scanner_.atEnd() && scanner_.line() == line) {
                reading_->allowance.takeKeys(1);
                values_.push_back(scanner_.number());
            }
            if (const std::size_t count = values_.size() - before; carriedOver + count > width_)
                throw Error(Message::tr("The frame on line %1 has %2 values, but the skeleton has %3 channels.")
                                .arg(rowLine, carriedOver == 0 ? count : carriedOver, width_));
            reading_->progress.part(0, 0.6).step(bytes - 1 - scanner_.remaining(), bytes);
        }
        if (width_ > 0 && values_.size() % width_ != 0) {
            reading_->report.warn(
                Message::tr("The last frame, on line %1, is cut short and was dropped.").arg(rowLine));
            values_.resize(rowCount() * width_);
        }
    }

    std::size_t rowCount() const { return width_ == 0 ? 0 : values_.size() / width_; }
    double timeOf(std::size_t row) const { return static_cast<double>(row) * frameTime_; }

    Curve curveOf(const Column& column, double rest) const {
        std::vector<Key> keys(rowCount());
        for (std::size_t row = 0; row < keys.size(); ++row)
            keys[row] = {.time = timeOf(row),
                         .value = values_[row * width_ + column.index] - rest,
                         .interpolation = Interpolation::Linear};
        return Curve(std::move(keys));
    }

    NodeTrack trackOf(const Node& node, std::span<const Column> columns) const {
        NodeTrack track;
        QuaternionTrack turns;
        for (const Column& column : columns) {
            // A position channel replaces the joint's offset; it is not added to it.
            if (column.quantity == Quantity::Position) {
                track.offset[column.axis] = curveOf(column, node.rest.translation[column.axis]);
            } else if (column.quantity == Quantity::Scale) {
                track.scale[column.axis] = curveOf(column, 0);
            } else {
                turns.keys.resize(rowCount());
                for (std::size_t row = 0; row < rowCount(); ++row) {
                    const double angle = values_[row * width_ + column.index] * radiansPerDegree;
                    turns.keys[row] = {timeOf(row),
                                       turns.keys[row].value * fromAxisAngle(Vec3::Unit(column.axis), angle)};
                }
            }
        }
        if (!turns.keys.empty())
            track.turn = std::move(turns);
        return track;
    }

    void addClip(const std::string& name) {
        Clip clip{.id = document_.newId<ClipId>(),
                  .name = name,
                  .framesPerSecond = 1 / frameTime_,
                  .end = timeOf(rowCount() - 1)};
        for (std::size_t done = 0; const Node& node : *document_.nodes) {
            reading_->progress.part(0.6, 1).step(done++, document_.nodes->size());
            if (const std::vector<Column>& columns = columns_[node.id]; !columns.empty())
                clip.tracks[node.id] = trackOf(node, columns);
        }
        document_.clips.emplace_back(std::move(clip));
    }

    Scanner scanner_;
    Reading* reading_;
    Document document_;
    std::map<NodeId, std::vector<Column>> columns_;
    std::size_t width_ = 0;
    double frameTime_ = 0;
    std::vector<double> values_; ///< Row after row.
};

} // namespace

Document read(ByteView file, const std::string& clipName, Reading& reading) {
    const std::string text = withPlainSpaces(decodeText(file, reading.encoding));
    Document document = Parser(text, reading).parse(clipName);
    requireValid(document);
    return document;
}

} // namespace sinew::bvh
