#include "pothole/ui/work_queue.hpp"

#include <doctest/doctest.h>

#include <optional>
#include <vector>

namespace pothole::ui {

TEST_CASE("work is done in order on another thread, and finished on this one without waiting") {
    WorkQueue queue;
    const WorkOwner owner;
    std::promise<void> gate;
    std::vector<int> finished;
    const auto work = [open = gate.get_future().share()] {
        open.wait();
        return std::this_thread::get_id();
    };
    for (const int number : {1, 2, 3}) {
        owner.post(queue, work, [&, number](std::thread::id worker) {
            if (worker != std::this_thread::get_id()) finished.push_back(number);
        });
    }
    CHECK_FALSE(queue.poll());
    gate.set_value();
    queue.wait();
    CHECK(finished == std::vector{1, 2, 3});
}

TEST_CASE("a queue does all its work before it ends, but for an owner that has gone") {
    int written = 0;
    int read = 0;
    {
        std::promise<void> gate;
        WorkQueue queue;
        std::optional<WorkOwner> owner(std::in_place);
        const auto write = [&, open = gate.get_future().share()]() -> WorkQueue::Finish {
            open.wait();
            ++written;
            return [] {};
        };
        queue.post(write);
        owner->post(queue, [&] { return ++read; }, [](int /*count*/) {});
        queue.post(write);
        owner.reset();
        gate.set_value();
    }
    CHECK(written == 2);
    CHECK(read == 0);
}

} // namespace pothole::ui
