// It takes bare arguments, so that it builds wherever the library does.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include "tiller/limits.hpp"
#include "workload.hpp"

int main(int argc, char** argv) {
    using bench::Load;
    const std::map<std::string, Load> loads{{"idle", Load::idle}, {"events", Load::events}, {"mouse", Load::mouse}};
    const std::map<std::string, decltype(&bench::run_tiller)> contenders{
        {"tiller", bench::run_tiller}, {"strings", bench::run_string_map}, {"arrays", bench::run_bare_arrays}};

    std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 3) words.emplace_back("tiller");
    const bool named = words.size() == 4 && loads.contains(words[0]) && contenders.contains(words[3]);
    const long actions = named ? std::strtol(words[1].c_str(), nullptr, 10) : 0;
    const long frames = named ? std::strtol(words[2].c_str(), nullptr, 10) : 0;
    if (actions < 1 || actions > static_cast<long>(tiller::limits::actions) || frames < 1) {
        std::fputs("usage: tiller-workload idle|events|mouse ACTIONS FRAMES [tiller|strings|arrays]\n", stderr);
        return 2;
    }

    const auto start = std::chrono::steady_clock::now();
    const double sum = contenders.at(words[3])(loads.at(words[0]), static_cast<int>(actions), frames);
    const std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - start;
    std::printf("%.1f ns a frame; all that was read adds up to %.6g\n", took.count() / static_cast<double>(frames),
                sum);
}
