#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/describe.h"
#include "core/export/engines.h"
#include "core/export/writing.h"
#include "core/ops/export/check.h"
#include "core/ops/export/settings.h"
#include "core/ops/skin/findings.h"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <sstream>

namespace sinew::cli {
namespace {

OrderedJson fixAsJson(std::optional<Operation> fix) {
    if (!fix)
        return {};
    OrderedJson step{{"op", fix->info().name}};
    for (const Field& field : fix->fields())
        if (!valueOf(field).empty())
            step[std::string(field.name)] = fieldToJson(field);
    return step;
}

void check(Job& job, std::optional<ExportPreset> preset, const CharacterRef& character) {
    const Document document = job.read();
    ExportOptions options = savedExportOptions(document);
    options.preset = preset.value_or(options.preset);
    // `convert` writes hidden meshes too.
    options.leftOutMeshes = document.exportSettings->shown().leftOutMeshes;
    if (!character.empty())
        options.characters = {resolve(document, character)};
    const std::vector<ops::ExportProblem> problems = ops::checkExport(document, options);
    job.passed = std::ranges::count(problems, ops::Gravity::Fault, &ops::ExportProblem::gravity) == 0;
    OrderedJson list = OrderedJson::array();
    std::ostringstream text;
    for (const ops::ExportProblem& problem : problems) {
        const char* gravity = problem.gravity == ops::Gravity::Fault ? "fault" : "advice";
        text << gravity << ": " << printable(problem.description.text());
        if (problem.fix)
            text << ' ' << Message::tr("Fix: %1").arg(problem.fix->info().name).text();
        text << '\n';
        list.push_back({{"kind", problem.kind},
                        {"gravity", gravity},
                        {"message", problem.description.text()},
                        {"node", problem.subject ? OrderedJson(document.node(problem.subject).name) : OrderedJson()},
                        {"fix", fixAsJson(problem.fix)}});
    }
    if (job.passed)
        text << Message::tr("Ready for %1.").arg(engineOf(options.preset).name).text() << '\n';
    const std::string_view presetName = ops::presetOptions().at(static_cast<std::size_t>(options.preset)).name;
    job.console->print(job.asJson ? jsonAsText({{"preset", presetName}, {"passed", job.passed}, {"problems", list}})
                                  : text.str());
}

void listDeformation(Job& job, const CharacterRef& character) {
    std::ostringstream text;
    for (const ops::Finding& finding : ops::checkDeformation(job.read(), job.progress, character))
        text << std::fixed << std::setprecision(1) << finding.severity << '\t' << printable(finding.description.text())
             << '\n';
    job.console->print(text.str());
}

} // namespace

std::vector<Command> inspectingCommands(Job& job) {
    const auto preset = std::make_shared<std::optional<ExportPreset>>();
    const auto character = std::make_shared<CharacterRef>();
    return {
        {"info",
         "Lists what a file holds.",
         {inputArgument(job, "FILE"), jsonSwitch(job)},
         {},
         [&job] { job.console->print((job.asJson ? documentAsJson : documentAsText)(job.read())); },
         Access::Reads},
        {"check",
         "Lists what an engine would reject or play wrongly.",
         {inputArgument(job, "FILE"), jsonSwitch(job)},
         {{"preset", Message::tr("Engine to check for; else the project's own"), Choice(*preset, ops::presetOptions())},
          characterField(*character)},
         [&job, preset, character] { check(job, *preset, *character); },
         Access::Reads},
        {"deformation",
         "Bends every joint and lists where the skin fails, worst first.",
         {inputArgument(job, "FILE")},
         {characterField(*character)},
         [&job, character] { listDeformation(job, *character); },
         Access::Reads}};
}

} // namespace sinew::cli
