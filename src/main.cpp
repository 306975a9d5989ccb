#include "pothole/base/os.hpp"
#include "pothole/cli/run.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace pothole;
    const auto arguments = base::os::startProgram(argc, argv);
    return cli::run(arguments, cli::findAssetFolder(), {std::cin, std::cout, std::cerr});
}
