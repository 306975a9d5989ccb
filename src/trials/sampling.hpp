#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

/// Taking many measurements, and summing them up.
namespace pothole::trials {

/// Calls `work` once with each number below `count`, on every core.
void forEachInParallel(int count, const std::function<void(int)>& work);

/// `measure(0)`, `measure(1)` and so on. The results do not depend on the number of cores.
template <class Measure>
auto measureAll(int count, Measure measure) {
    using Result = decltype(measure(0));
    static_assert(!std::same_as<Result, bool>, "threads cannot share a vector<bool>");
    std::vector<Result> results(static_cast<std::size_t>(count));
    forEachInParallel(count,
                      [&](int sample) { results[static_cast<std::size_t>(sample)] = measure(sample); });
    return results;
}

/// How many of some samples had a property.
struct Share {
    std::ptrdiff_t count = 0;
    std::ptrdiff_t total = 0;

    double percent() const { return 100.0 * static_cast<double>(count) / static_cast<double>(total); }
    std::string text() const { return fmt::format("{:.1f}% ({} of {})", percent(), count, total); }
};

template <class Sample, class Test>
Share shareOf(const std::vector<Sample>& samples, Test test) {
    return {std::ranges::count_if(samples, test), std::ssize(samples)};
}

template <class Samples, class Figure = std::identity>
double meanOf(const Samples& samples, Figure figure = {}) {
    double sum = 0;
    for (const auto& sample : samples) sum += std::invoke(figure, sample);
    return sum / static_cast<double>(std::size(samples));
}

/// The value that `percent` of the others lie below.
double percentile(std::vector<double> values, std::size_t percent);

} // namespace pothole::trials
