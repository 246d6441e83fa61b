#include "tests/support/any_sequence.h"

#include "core/base/overloaded.h"
#include "core/document/validity.h"
#include "core/edit/history.h"
#include "core/edit/shape_edit.h"
#include "core/edit/skin_edit.h"
#include "core/export/writing.h"
#include "core/io/files.h"
#include "core/io/project/project.h"
#include "core/ops/recipe.h"
#include "core/ops/table.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"

#include <rapidcheck.h>

namespace sinew::test {
namespace {

std::size_t below(std::size_t count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
}

bool oneIn(std::size_t count) {
    return below(count) == count - 1;
}

/// Gives each parameter of any operation a value that mostly suits the Document, going only by its field.
class ParameterMaker {
public:
    ParameterMaker(const Document& document, const Field& field, const std::string& modelFile)
        : document_(&document), field_(&field), modelFile_(&modelFile) {}

    static void make(bool& flag) { flag = oneIn(2) ? flag : !flag; }
    void make(int& number) const { number = static_cast<int>(clamped(static_cast<double>(below(5)))); }
    void make(double& number) const {
        constexpr std::array usual{0.5, 1.0, 0.0, 1.5, -1.0, 0.05, 2.0, -0.3};
        number = clamped(usual[below(usual.size())] * (field_->unit == Unit::Degrees ? 90 : 1));
    }
    void make(Vec3& vector) const {
        for (double& number : vector)
            make(number);
    }
    void make(std::string& text) const {
        constexpr std::array usual{"arm_L", "Right leg", "骨", "", "*_#", "<b>%1"};
        if (field_->name.ends_with("file"))
            text = field_->name == "file" || oneIn(4) ? *modelFile_ : "";
        else if (const auto kept = snapshotNames(*document_, firstCharacter);
                 field_->name == "snapshot" && !kept.empty())
            text = kept[below(kept.size())];
        else if (const auto shapes = shapeNames(*document_, firstCharacter);
                 field_->name.ends_with("shape") && !shapes.empty() && !oneIn(4))
            text = shapes[below(shapes.size())];
        else if (field_->name == "with" && oneIn(2))
            text.clear();
        else
            text = usual[below(usual.size())];
    }
    void make(NodeRef& node) const {
        node = document_->nodes->empty() ? NodeId() : (*document_->nodes)[below(document_->nodes->size())].id;
    }
    void make(ClipRef& clip) const {
        if (document_->clips.empty())
            return;
        const Clip& chosen = *document_->clips[below(document_->clips.size())];
        const bool wantsLayer = !chosen.layers.empty() && (field_->name == "layer" || oneIn(4));
        clip = wantsLayer ? chosen.layers[below(chosen.layers.size())].keys->id : chosen.id;
    }
    void make(CharacterRef& character) const {
        character = document_->characters[below(document_->characters.size())].id;
    }

    static void make(TrackChannel& channel) {
        channel = {static_cast<PoseProperty>(below(5)), static_cast<int>(below(3))};
    }
    void make(KeyRef& key) const {
        make(key.node);
        make(key.channel);
        if (const NodeTrack* track = document_->clips.empty() ? nullptr : document_->clips.front()->track(key.node.id);
            track && !track->empty())
            key.time = track->keyTimes()[below(track->keyTimes().size())];
    }
    template <class T>
    void make(std::optional<T>& value) const {
        if (oneIn(2))
            make(value.emplace());
    }
    template <class T>
    void make(std::vector<T>& values) const {
        values.resize(oneIn(2) ? 1 : below(4));
        for (T& value : values)
            make(value);
    }

private:
    double clamped(double number) const {
        return std::clamp(number, field_->range.least > 0 ? std::max(field_->range.least, 0.05) : field_->range.least,
                          field_->range.most);
    }

    const Document* document_;
    const Field* field_;
    const std::string* modelFile_;
};

void fill(Operation& operation, const Document& document, const std::string& modelFile) {
    for (const Field& field : operation.fields())
        if (!oneIn(5))
            std::visit(
                Overloaded{[](const Choice& choice) { choice.set(static_cast<int>(below(choice.options.size()))); },
                           [&](auto* member) { ParameterMaker(document, field, modelFile).make(*member); }},
                field.member);
}

/// An edit that is in the history.
struct DoneStep {
    Operation operation;
    std::uint32_t lastIdBefore; ///< Undo does not rewind the counter, so a replay has to skip the ids that were undone.
    Bytes result;               ///< As saved at the time, to show that no later edit has reached into it.
};

Bytes savedWithoutCounter(Document document) {
    document.lastId = 0;
    return project::write(document);
}

} // namespace

void expectAnySequenceIsSound(const Document& start, std::span<const Operation> subjects, int sequences,
                              const std::set<std::string_view>& exempt) {
    const ScratchFolder folder;
    const std::string modelFile = (folder / "guest.glb").string();
    const std::vector<Operation> table = allOperations();
    Report report;
    Progress progress;
    const Bytes untouched = savedWithoutCounter(start);
    writeDocument(start, modelFile, {}, report, progress);
    std::set<std::string_view> succeeded;

    const auto property = [&] {
        History history({}, start);
        std::vector<DoneStep> done;
        const auto moveTo = [&](std::size_t position) {
            RC_LOG() << "Undo or redo to step " << position << '\n';
            history.moveTo(position);
            RC_ASSERT(static_cast<bool>(savedWithoutCounter(history.current().document) ==
                                        (position == 0 ? untouched : done[position - 1].result)));
        };
        for (std::size_t steps = 1 + below(24); steps > 0; --steps) {
            if (oneIn(10)) {
                moveTo(below(done.size() + 1));
                if (oneIn(2))
                    moveTo(history.position() + below(done.size() + 1 - history.position()));
            }
            Operation operation = oneIn(5) ? table[below(table.size())] : subjects[below(subjects.size())];
            fill(operation, history.current().document, modelFile);
            Document result;
            if (!errorOf([&] { result = operation.run(history.current().document, report, progress); }).empty())
                continue;
            done.erase(done.begin() + static_cast<std::ptrdiff_t>(history.position()), done.end());
            done.push_back({operation, history.current().document.lastId, savedWithoutCounter(result)});
            RC_LOG() << recipeToJson({{operation}});
            requireValid(result);
            succeeded.insert(operation.info().name);
            history.push({}, result, {});
        }
        const Document last = history.current().document;
        writeDocument(last, folder / "saved.sinew", {}, report, progress);
        RC_ASSERT(static_cast<bool>(readDocument(folder / "saved.sinew", {}, report, progress) == last));
        Document replayed = start;
        for (const DoneStep& step : std::span(done).first(history.position())) {
            replayed.lastId = step.lastIdBefore;
            replayed = runRecipe(parseRecipe(recipeToJson({{step.operation}})), replayed, report, progress);
        }
        RC_ASSERT(static_cast<bool>(replayed == last));
        moveTo(0);
    };
    // Otherwise an operation that always refused its parameters would pass unseen.
    const auto untried = [&] {
        std::vector<std::string_view> names;
        for (const Operation& operation : subjects)
            if (const std::string_view name = operation.info().name;
                !succeeded.contains(name) && !exempt.contains(name))
                names.push_back(name);
        return names;
    };
    rc::detail::TestParams parameters;
    parameters.maxSuccess = sequences;
    constexpr std::uint64_t mostSeeds = 6;
    for (parameters.seed = 1; parameters.seed <= mostSeeds && !untried().empty(); ++parameters.seed) {
        std::ostringstream failure;
        const rc::detail::TestResult result =
            rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
        rc::detail::printResultMessage(result, failure);
        ASSERT_TRUE(result.is<rc::detail::SuccessResult>()) << failure.str();
    }
    EXPECT_THAT(untried(), testing::IsEmpty());
}

} // namespace sinew::test
