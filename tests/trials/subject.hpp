#pragma once

#include "pothole/trials/trials.hpp"
#include "support/files.hpp"

namespace pothole::trials {

inline Subject quickSubject() {
    return loadSubject(test::assetFolder(), Scale::Quick);
}

} // namespace pothole::trials
