find_package(fmt REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Threads REQUIRED)

# Debian ships no CMake package for utf8proc.
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
add_library(Utf8proc::Utf8proc UNKNOWN IMPORTED)
set_target_properties(Utf8proc::Utf8proc PROPERTIES
    IMPORTED_LOCATION "${UTF8PROC_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${UTF8PROC_INCLUDE_DIR}")

if(POTHOLE_RULES_ONLY)
    return()
endif()

find_package(CLI11 REQUIRED)
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
    set(SFML_GRAPHICS SFML::Graphics)
    set(SFML_AUDIO SFML::Audio)
else()
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
    set(SFML_GRAPHICS sfml-graphics)
    set(SFML_AUDIO sfml-audio)
endif()
