#include "pothole/cli/run.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace pothole;
    return cli::run({argv + 1, argv + argc}, cli::findAssetFolder(), {std::cin, std::cout, std::cerr});
}
