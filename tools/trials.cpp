#include "pothole/base/os.hpp"
#include "pothole/trials/program.hpp"

#include <iostream>
#include <vector>

int main(int argc, char** argv) {
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    return pothole::trials::runProgram(arguments, pothole::base::os::programFolder() / "assets", std::cout,
                                       std::cerr);
}
