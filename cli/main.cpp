// The command line's grammar. The only file that sees CLI11.

#include "failure.hpp"
#include "run.hpp"

#include <brigade/descriptions.hpp>

#include <CLI/CLI.hpp>

#include <charconv>
#include <iostream>
#include <new>

namespace brigade::cli {
namespace {

/// CLI11's own conversion would read 010 as eight.
CLI::Option* add_ticks_option(CLI::App& command, const std::string& name, std::optional<Tick>& target, Tick least,
                              const std::string& help) {
    const auto read = [name, &target, least](const std::string& text) {
        Tick ticks = 0;
        const char* const end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, ticks);
        if (error != std::errc{} || stop != end || ticks < least || ticks > last_tick)
            throw CLI::ValidationError(name + " must be a whole number from " + std::to_string(least) + " to " +
                                       std::to_string(last_tick) + ", not \"" + text + '"');
        target = ticks;
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of a std::function inside CLI11
    return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

void add_run_command(CLI::App& app, RunOptions& options) {
    CLI::App& command = *app.add_subcommand("run", "Run a scenario and report on it");
    command.add_option("FILE", options.file, "The scenario, a TOML file")->required()->type_name("");
    add_ticks_option(command, "--ticks", options.ticks, 0, "How long to run (default: the file's run_seconds)");
    command.add_flag("--json", options.json, "Print the report as JSON");
    command.add_flag("--all", options.all_rows, "List every row of the report, and each copy of a repeat");
    const auto set_csv_file = [&options](const std::string& file) { options.csv_file = file; };
    CLI::Option* csv =
        command.add_option_function<std::string>("--csv", set_csv_file, "Write each resource's books over time")
            ->type_name("FILE");
    add_ticks_option(command, "--every", options.csv_every, 1, "Ticks between the CSV's samples")->needs(csv);
    command.add_flag("-q,--quiet", options.quiet, "Show no progress");
    command.callback([&options] { run(options); });
}

Exit execute(int argc, char** argv) {
    CLI::App app("Brigade simulates workers, stations and the goods between them.", "brigade");
    app.set_version_flag("--version", "brigade " BRIGADE_VERSION);
    app.footer("Example: brigade run level.toml --ticks 9000");
    RunOptions run_options;
    add_run_command(app, run_options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::success : Exit::bad_input;
    }
    if (!app.get_subcommands().empty()) return Exit::success;
    std::cerr << app.help();
    return Exit::bad_input;
}

} // namespace
} // namespace brigade::cli

int main(int argc, char** argv) {
    using brigade::cli::Exit;
    try {
        return static_cast<int>(brigade::cli::execute(argc, argv));
    } catch (const brigade::cli::Failure& failure) {
        std::cerr << failure.what() << '\n';
        return static_cast<int>(failure.status);
    } catch (const std::bad_alloc&) {
        std::cerr << "brigade: out of memory\n";
    } catch (const std::exception& error) {
        std::cerr << "brigade: " << error.what() << '\n';
    }
    return static_cast<int>(Exit::run_failed);
}
