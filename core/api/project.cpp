#include "core/api/calls.h"
#include "core/api/state.h"
#include "core/document/export_settings.h"
#include "core/export/writing.h"
#include "core/io/delivery.h"
#include "core/ops/export/check.h"
#include "core/ops/export/request.h"
#include "core/ops/field_json.h"
#include "core/ops/recipe.h"
#include "core/ops/scene/import.h"

namespace sinew {
namespace {

void setFields(const Fields& fields, const std::vector<Option>& options) {
    std::map<std::string_view, std::vector<std::string>> values;
    for (const auto& [name, value] : options)
        values[name].push_back(value);
    for (const auto& [name, words] : values) {
        const auto field = std::ranges::find(fields, name, &Field::name);
        if (field == fields.end())
            throw Error(Message::tr("There is no option named “%1” here.").arg(name));
        fieldFromWords(*field, words);
    }
}

ops::ExportRequest requestFor(const Document& document, const std::vector<Option>& options) {
    ops::ExportRequest request{savedExportOptions(document)};
    // Saving keeps a hidden mesh, unless it was left out by choice.
    request.options.leftOutMeshes = document.exportSettings->shown().leftOutMeshes;
    // A list of all clips would pose an OBJ in the first.
    const bool namesClips = std::ranges::count(options, std::string_view("clip"), &Option::name) > 0;
    if (document.exportSettings->shown().leftOut.empty() || namesClips) {
        request.options.clips.clear();
        request.options.withClips = true;
    }
    ImportOptions space;
    Fields fields = ops::importFields(space);
    std::erase_if(fields, [](const Field& field) { return field.name != "unit"; });
    std::ranges::move(request.fields(), std::back_inserter(fields));
    std::ranges::move(request.clipFields(), std::back_inserter(fields));
    setFields(fields, options);
    request.options.unit = space.unit;
    return request;
}

void edit(Document& document, std::vector<FileRead>& inputs, Monitor* monitor,
          const std::function<Document(Report&, const Progress&)>& change) {
    MonitoredCall::run(monitor, [&](Report& report, const Progress& progress) {
        Document changed = change(report, progress);
        progress.reach(1);
        document = std::move(changed);
        std::ranges::move(report.filesRead, std::back_inserter(inputs));
    });
}

} // namespace

Project::Project() : state_(std::make_unique<State>()) {}
Project::~Project() = default;

Project::Project(const Project& other) : Project() {
    *this = other;
}

Project& Project::operator=(const Project& other) {
    if (this == &other)
        return *this;
    const std::scoped_lock lock(other.state_->mutex);
    state_->document = other.state_->document;
    state_->inputs = other.state_->inputs;
    state_->guessedUnit = other.state_->guessedUnit;
    return *this;
}

Project Project::open(const std::filesystem::path& file, const std::vector<Option>& options, Monitor* monitor) {
    Project project;
    edit(project.state_->document, project.state_->inputs, monitor, [&](Report& report, const Progress& progress) {
        ImportOptions reading;
        setFields(ops::importFields(reading), options);
        return readDocument(file, reading, report, progress);
    });
    project.state_->guessedUnit = project.state_->inputs.front().guessedUnit;
    return project;
}

void Project::save(const std::filesystem::path& file, const std::vector<Option>& options, Monitor* monitor) const {
    MonitoredCall::run(monitor, [&](Report& report, const Progress& progress) {
        ops::ExportRequest request = requestFor(state_->document, options);
        if (!request.options.unit)
            request.options.unit = state_->guessedUnit;
        std::unique_lock lock(state_->mutex);
        report.filesRead = state_->inputs;
        lock.unlock();
        request.write(state_->document, file, report, progress);
        lock.lock();
        forgetReplaced(state_->inputs, report);
    });
}

std::vector<Problem> Project::check(const std::vector<Option>& options) const {
    return guarded([&] {
        const Document& document = state_->document;
        std::vector<Problem> problems;
        for (const ops::ExportProblem& found :
             ops::checkExport(document, requestFor(document, options).optionsFor(document)))
            problems.push_back({std::string(found.kind), found.gravity == ops::Gravity::Fault, found.description.text(),
                                found.fix ? operationToJson(*found.fix) : std::string()});
        return problems;
    });
}

void Project::apply(std::string_view operation, Monitor* monitor) {
    edit(state_->document, state_->inputs, monitor, [&](Report& report, const Progress& progress) {
        return parseOperation(operation).run(state_->document, report, progress);
    });
}

void Project::run(std::string_view recipe, Monitor* monitor) {
    edit(state_->document, state_->inputs, monitor, [&](Report& report, const Progress& progress) {
        return runRecipe(parseRecipe(recipe), state_->document, report, progress);
    });
}

} // namespace sinew
