#include "base/system/streams.hpp"
#include "cli/command_line.hpp"
#include "cli/console.hpp"

#include <iostream>
#include <new>
#include <stdexcept>

namespace {

constexpr int could_not_be_done = 1;
constexpr int wrong_usage = 2;

int fail(int status, std::string_view cause) {
    hexplanet::print_message(cause);
    return status;
}

} // namespace

int main(int argc, char** argv) {
    hexplanet::make_standard_streams_binary();
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    try {
        hexplanet::run_command_line(argc, argv);
        hexplanet::flush_results();
        return 0;
    } catch (const std::invalid_argument& error) {
        return fail(wrong_usage, error.what());
    } catch (const std::out_of_range& error) {
        return fail(wrong_usage, error.what());
    } catch (const std::bad_alloc&) {
        return fail(could_not_be_done, "out of memory; try a lower N or a smaller image");
    } catch (const std::exception& error) {
        return fail(could_not_be_done, error.what());
    }
}
