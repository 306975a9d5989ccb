#include "pothole/base/os.hpp"
#include "pothole/cli/run.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace pothole;
    base::os::occupyClosedStandardStreams();
    return cli::run({argv + 1, argv + argc}, cli::findAssetFolder(), {std::cin, std::cout, std::cerr});
}
