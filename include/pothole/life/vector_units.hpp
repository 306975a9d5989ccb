#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pothole::life {

/// The instruction sets that this processor can run the kernel on, such as "AVX2". The first is the best,
/// and is used unless another is chosen.
std::vector<std::string> vectorUnits();

/// Makes the whole process use one of vectorUnits() while it lives, so that tests reach them all.
class VectorUnitChoice {
public:
    explicit VectorUnitChoice(std::string_view unit);
    ~VectorUnitChoice();
    VectorUnitChoice(const VectorUnitChoice&) = delete;
    VectorUnitChoice& operator=(const VectorUnitChoice&) = delete;
};

} // namespace pothole::life
