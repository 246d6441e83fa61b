#pragma once

#include "core/ops/export/request.h"
#include "core/ops/operation.h"

namespace sinew::cli {

class Console;

inline constexpr const char* programSummary =
    "Sinew's command line: rigs, binds, animates and converts game characters.";

/// Which of the shared flags a command takes.
enum class Access { None, Reads, ReadsAndWrites };

/// What the commands share: their files, and how to read and write them.
struct Job {
    std::string input;
    std::string output;
    ImportOptions reading;
    ops::ExportRequest writing;
    bool asJson = false;

    Report report; ///< Printed at the end.
    Progress progress;
    std::atomic<const char*> stage = "Working"; ///< What `progress` is of.
    Console* console = nullptr;
    bool passed = true; ///< False makes the exit status 1.

    std::vector<Shared<Clip>> inputClips; ///< To tell what the command has made or changed.

    Fields flagsFor(Access access);
    /// Reads `input`, and remembers its clips.
    Document read();
    Document read(const std::filesystem::path& file);
    Document run(const Operation& operation, const Document& from) { return operation.run(from, report, progress); }
    std::vector<Receipt> write(const Document& document);

private:
    /// Names the stage for as long as the work takes.
    auto during(const char* name, const auto& work);
};

/// Thrown by a command whose arguments make no sense together.
struct Misuse : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A command, described without the parser, which is slow to compile. Its help and its manual derive from this.
struct Command {
    /// Positional, unless its name begins with dashes.
    struct Argument {
        std::string name;
        std::string help;
        std::variant<std::string*, std::vector<std::string>*, bool*> value; ///< A switch is never required.
        bool required = true;
    };

    std::string name;
    std::string summary;
    std::vector<Argument> arguments;
    Fields flags;              ///< They hide shared flags of the same name.
    std::function<void()> run; ///< Owns whatever the arguments and flags point into.
    Access access = Access::ReadsAndWrites;
    bool isOperation = false;
};

/// The arguments that many commands have.
Command::Argument inputArgument(Job& job, std::string name = "IN");
Command::Argument outputArgument(Job& job);
Command::Argument jsonSwitch(Job& job);

/// In the order of the help.
std::vector<Command> allCommands(Job& job);

/// The parts of that list.
std::vector<Command> inspectingCommands(Job& job);
std::vector<Command> exportCommands(Job& job);
std::vector<Command> captureCommands(Job& job);
std::vector<Command> synthesisCommands(Job& job);
std::vector<Command> sampleCommands(Job& job);
std::vector<Command> manualCommands(Job& job);
std::vector<Command> operationCommands(Job& job);

} // namespace sinew::cli
