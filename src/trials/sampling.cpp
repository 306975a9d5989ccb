#include "sampling.hpp"

#include <atomic>
#include <future>
#include <thread>

namespace pothole::trials {

void forEachInParallel(int count, const std::function<void(int)>& work) {
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int sample = next++; sample < count; sample = next++) work(sample);
    };
    std::vector<std::future<void>> others;
    for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) {
        others.push_back(std::async(std::launch::async, drain));
    }
    drain();
    for (std::future<void>& other : others) other.get();
}

double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values.at(values.size() * percent / 100);
}

} // namespace pothole::trials
