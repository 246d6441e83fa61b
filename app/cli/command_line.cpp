#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/describe.h"
#include "core/base/overloaded.h"
#include "core/ops/field_json.h"

#include <CLI/CLI.hpp>
#include <numeric>

namespace sinew::cli {
namespace {

void addFlag(CLI::App& parser, const Field& field) {
    const auto take = [field](const std::vector<std::string>& words) {
        try {
            fieldFromWords(field, words);
        } catch (const Error& error) {
            throw CLI::ValidationError(error.what());
        }
        return true;
    };
    parser.add_option("--" + std::string(field.name), take, helpOf(field))
        ->type_name("VALUE")
        ->multi_option_policy(isList(field) ? CLI::MultiOptionPolicy::TakeAll : CLI::MultiOptionPolicy::Throw)
        ->allow_extra_args(field.name == "takes"); // files that a shell lists; other lists leave IN and OUT alone
}

void addCommand(CLI::App& program, const Command& command, Job& job) {
    CLI::App& parser = *program.add_subcommand(command.name, command.summary);
    if (command.isOperation)
        parser.group("Operations");
    for (const Command::Argument& argument : command.arguments) {
        const auto addSwitch = [&](bool* value) { parser.add_flag(argument.name, *value, argument.help); };
        const auto addWords = [&](auto* value) {
            parser.add_option(argument.name, *value, argument.help)->required(argument.required);
        };
        std::visit(Overloaded{addSwitch, addWords}, argument.value);
    }
    for (const Fields& fields : {command.flags, job.flagsFor(command.access)})
        for (const Field& field : fields)
            if (parser.get_option_no_throw("--" + std::string(field.name)) == nullptr)
                addFlag(parser, field);
    parser.callback([&] {
        try {
            command.run();
        } catch (const Misuse& misuse) {
            throw CLI::ValidationError(misuse.what());
        }
    });
}

/// Levenshtein's: how many letters must be added, dropped or changed.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at)
            diagonal = std::exchange(
                row[at], std::min({row[at] + 1, row[at - 1] + 1, diagonal + (letter == to[at - 1] ? 0 : 1)}));
    }
    return row.back();
}

void requireCommand(const std::string& word, std::span<const Command> commands) {
    const auto distanceTo = [&](const Command& command) { return editDistance(word, command.name); };
    const Command& nearest = *std::ranges::min_element(commands, {}, distanceTo);
    if (word.starts_with('-') || nearest.name == word)
        return;
    const std::size_t mostSlips = word.size() > 5 ? 2 : 1;
    const Message words = distanceTo(nearest) <= mostSlips
                              ? Message::tr("There is no command “%1”. Did you mean “%2”?").arg(word, nearest.name)
                              : Message::tr("There is no command “%1”.").arg(word);
    throw CLI::ValidationError(printable(words.text()));
}

ExitStatus runCommand(std::vector<std::string> arguments, std::ostream& out, std::ostream& err, bool showsProgress) {
    Job job;
    Console console(out, err, showsProgress ? &job : nullptr);
    job.console = &console;
    const std::vector<Command> commands = allCommands(job);

    CLI::App program(programSummary, "sinew-cli");
    program.allow_windows_style_options(false); // or a path that begins with a slash would be a flag there
    program.set_version_flag("--version", "Sinew " SINEW_VERSION);
    program.require_subcommand(0, 1);
    for (const Command& command : commands)
        addCommand(program, command, job);

    std::ranges::reverse(arguments);
    std::optional<std::string> failure;
    try {
        if (!arguments.empty())
            requireCommand(arguments.back(), commands);
        program.parse(arguments);
        if (program.get_subcommands().empty())
            throw CLI::RequiredError("A command");
    } catch (const CLI::ParseError& error) {
        console.stopProgress();
        return program.exit(error, out, err) == 0 ? ExitStatus::Success : ExitStatus::WrongUsage;
    } catch (const std::bad_alloc&) {
        failure = Message::tr("There is not enough memory.").text();
    } catch (const std::exception& error) {
        failure = error.what();
    }
    if (failure)
        job.report.notes.clear();
    console.report(job.report, failure);
    return failure || !job.passed ? ExitStatus::BadInput : ExitStatus::Success;
}

} // namespace

ExitStatus runCommandLine(std::vector<std::string> arguments, std::ostream& out, std::ostream& err,
                          bool showsProgress) {
    const ExitStatus status = runCommand(std::move(arguments), out, err, showsProgress);
    if (out.flush())
        return status;
    err << "error: " << Message::tr("Standard output cannot be written, so the results are incomplete.").text() << '\n';
    return ExitStatus::BadInput;
}

} // namespace sinew::cli
